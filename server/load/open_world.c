/* What can be said of a world whose fights put it beyond proof. Every fight is taken to be
 * won and every condition to hold, so whatever is still out of reach is surely so. */
#include <stdlib.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "games/adventure/core/module.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/prover/prover.h"
#include "load/draft.h"

struct survey {
    const struct world *world;
    const struct rooms *rooms;
    struct name_index *found; /* the kinds that a player could come by */
    bool has_new_key;
};

static void find_list(struct survey *survey, const char *list);

/* With all that the kind's own lists name: what it carries, holds or sells. */
// NOLINTNEXTLINE(misc-no-recursion): only a character lists containers, which list none.
static void find_kind(struct survey *survey, const struct kind *kind)
{
    if (name_index_find(survey->found, kind->name) != NAME_UNKNOWN)
        return;
    name_index_add(survey->found, kind->name, 0);
    survey->has_new_key |= kind_has(kind, TRAIT_KEY);
    for (size_t i = 0; i < kind->parameter_count; i++)
        if (kind->parameters[i]->type == PARAMETER_TEXT && kind->parameters[i]->filter)
            find_list(survey, kind->values[i].text);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void find_list(struct survey *survey, const char *list)
{
    int32_t count = 0;
    for (const struct kind *kind; (kind = kind_list_next(survey->world, &list, &count));)
        find_kind(survey, kind);
}

static void find_made(struct survey *survey, const struct effects *effects, bool *is_start)
{
    for (size_t i = 0; i < effects->count; i++) {
        const struct effect *effect = &effects->all[i];
        if (effect->type == EFFECT_GIVE || effect->type == EFFECT_PLACE)
            find_kind(survey, effect->kind);
        if (effect->type == EFFECT_MOVE)
            is_start[effect->room] = true;
    }
}

static void search_room(struct survey *survey, int32_t room)
{
    EACH_CONTENT (content, survey->rooms, room)
        find_kind(survey, content->kind);
    const struct room_details *details = room_details(survey->rooms, room);
    for (size_t i = 0; i < details->outfit_count; i++)
        for (int which = 0; which < OUTFIT_LISTS; which++)
            find_list(survey, details->outfits[i].lists[which]);
}

static bool is_passable(const struct survey *survey, const struct exit *exit)
{
    const struct door *door = exit_door(survey->rooms, exit);
    if (!door || door->start != DOOR_LOCKED)
        return true;
    return door->key && name_index_find(survey->found, door->key->name) != NAME_UNKNOWN;
}

/* Spreads from the rooms that are marked. Each new key sends it over those reached once more. */
static void spread(struct survey *survey, bool *reached)
{
    const struct rooms *rooms = survey->rooms;
    int32_t *queue = memory_new((size_t)rooms->count, sizeof *queue);
    int32_t count = 0, searched = 0;
    for (int32_t room = 0; room < rooms->count; room++)
        if (reached[room])
            queue[count++] = room;
    do {
        survey->has_new_key = false;
        for (int32_t at = 0; at < count; at++) {
            if (at == searched)
                search_room(survey, queue[searched++]);
            EACH_EXIT (exit, rooms, queue[at]) {
                if (!reached[exit->to] && is_passable(survey, exit)) {
                    reached[exit->to] = true;
                    queue[count++] = exit->to;
                }
            }
        }
    } while (survey->has_new_key);
    free(queue);
}

static void warn_of_doors(const struct draft *draft, const struct survey *survey,
                          const bool *reached)
{
    const struct rooms *rooms = survey->rooms;
    bool *warned = memory_new(rooms->door_count + 1, sizeof *warned);
    for (const struct exit *exit = rooms->exits; exit < rooms->exits + rooms->exit_count; exit++) {
        int32_t door = exit_shared_door(rooms, exit);
        if (!reached[exit->from] || is_passable(survey, exit) || warned[door])
            continue;
        warned[door] = true;
        struct origin origin = draft->door_origins[door - 1];
        if (exit_key(rooms, exit))
            fault_at(draft->reading->warnings, origin,
                     "warning: this door never opens, since no player can get the key \"%s\"",
                     exit_key(rooms, exit)->name);
        else
            fault_at(draft->reading->warnings, origin,
                     "warning: this door never opens, since it is locked and has no key");
    }
    free(warned);
}

static void warn_of_slip(const struct draft *draft, const struct kind *kind, int32_t room,
                         struct origin origin)
{
    for (const struct module *const *module = draft->plan->modules; *module; module++) {
        if (!(*module)->find_slip)
            continue;
        const char *slip = (*module)->find_slip(kind, draft->stage->rooms, room);
        if (slip)
            fault_at(draft->reading->warnings, origin, "warning: \"%s\" %s", kind->name, slip);
    }
}

static void warn_of_slips(const struct draft *draft)
{
    const struct rooms *rooms = draft->stage->rooms;
    bool *seen = memory_new(draft->reading->world->kind_count, sizeof *seen);
    for (size_t i = 0; i < rooms->content_count; i++) {
        const struct kind *kind = rooms->contents[i].kind;
        struct origin origin = draft_room_origin(draft, rooms->contents[i].room);
        if (!seen[kind->index])
            warn_of_slip(draft, kind, NO_ROOM, origin);
        seen[kind->index] = true;
        warn_of_slip(draft, kind, rooms->contents[i].room, origin);
    }
    free(seen);
}

void draft_warn_of_open_world(const struct draft *draft)
{
    const struct plan *plan = draft->plan;
    const struct rulebook *rulebook = plan->rulebook;
    struct faults *warnings = draft->reading->warnings;
    if (prover_has_win(draft->stage))
        fault_at(warnings, draft_goal_origin(draft),
                 "warning: whether this world can be won is not proved, since that depends on its "
                 "%s",
                 plan->beyond_proof);
    warn_of_slips(draft);
    /* Such a script may take a player anywhere, and open any door. */
    if (plan_decisive_script(plan))
        return;
    struct survey survey = {draft->reading->world, draft->stage->rooms, name_index_new(), false};
    bool *reached = memory_new((size_t)survey.rooms->count, sizeof *reached);
    reached[plan->entrance] = true;
    for (size_t i = 0; i < plan->placement_count; i++)
        find_kind(&survey, plan->placements[i].kind);
    for (size_t i = 0; rulebook && i < rulebook->rule_count; i++)
        find_made(&survey, &rulebook->rules[i].effects, reached);
    for (size_t i = 0; rulebook && i < rulebook->quest_count; i++)
        find_made(&survey, &rulebook->quests[i].reward, reached);
    spread(&survey, reached);
    warn_of_doors(draft, &survey, reached);
    for (int32_t room = 0; room < survey.rooms->count && !faults_are_full(warnings); room++)
        if (!reached[room] && room_exists(survey.rooms, room))
            fault_at(warnings, draft_room_origin(draft, room),
                     "warning: %s is unreachable from the entrance", DRAFT_LABEL(draft, room));
    free(reached);
    name_index_free(survey.found);
}
