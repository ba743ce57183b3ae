#include "games/world_summary.h"

#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/core/module.h"
#include "games/adventure/core/plan.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/scriptbook.h"
#include "games/listing.h"

static bool same_text(const char *one, const char *other)
{
    return one && other ? !strcmp(one, other) : one == other;
}

static bool same_conditions(const struct conditions *one, const struct conditions *other)
{
    if (!one || !other)
        return one == other;
    bool same = one->count == other->count;
    for (size_t i = 0; same && i < one->count; i++)
        same = same_text(one->all[i].text, other->all[i].text);
    return same;
}

static bool same_variants(const struct variants *one, const struct variants *other)
{
    bool same = one->count == other->count;
    for (size_t i = 0; same && i < one->count; i++)
        same = same_text(one->all[i].text, other->all[i].text) &&
               same_conditions(&one->all[i].conditions, &other->all[i].conditions);
    return same;
}

static bool same_looks(const struct room_details *one, const struct room_details *other)
{
    bool same = same_text(one->description, other->description) && one->dark == other->dark &&
                same_variants(&one->variants, &other->variants) &&
                one->scenery_count == other->scenery_count;
    for (size_t i = 0; same && i < one->scenery_count; i++)
        same = same_text(one->scenery[i].words, other->scenery[i].words) &&
               same_text(one->scenery[i].text, other->scenery[i].text) &&
               same_variants(&one->scenery[i].variants, &other->scenery[i].variants);
    return same;
}

static bool same_door(const struct door *one, const struct door *other)
{
    if (!one || !other)
        return one == other;
    return same_text(one->noun, other->noun) && kinds_share_name(one->key, other->key) &&
           one->start == other->start && same_conditions(one->conditions, other->conditions) &&
           same_text(one->refusal, other->refusal) && one->hidden == other->hidden;
}

static bool same_exits(const struct rooms *old, const struct rooms *new, const int32_t *matches,
                       int32_t room)
{
    const struct room *counterpart = &new->all[matches[room]];
    const struct exit *other = &new->exits[counterpart->first_exit];
    const struct exit *end = &new->exits[counterpart[1].first_exit];
    EACH_EXIT (exit, old, room) {
        if (other == end || other->to != matches[exit->to] ||
            strcmp(exit_name(old, exit), exit_name(new, other)) != 0 ||
            !same_door(exit_door(old, exit), exit_door(new, other)))
            return false;
        other++;
    }
    return other == end;
}

static void summarise_rooms(const struct rooms *old, const struct rooms *new,
                            const int32_t *matches, struct buffer *out)
{
    struct listing added = {0}, removed = {0}, renamed = {0}, described = {0}, joined = {0};
    struct listing rezoned = {0};
    bool *kept = memory_new((size_t) new->count, sizeof *kept);
    for (int32_t room = 0; room < old->count; room++) {
        int32_t match = matches[room];
        if (match == NO_ROOM) {
            if (room_exists(old, room))
                listing_add(&removed, "%s", room_name(old, room));
            continue;
        }
        const char *name = room_name(new, match);
        kept[match] = true;
        if (!same_text(room_name(old, room), name))
            listing_add(&renamed, "%s to %s", room_name(old, room), name);
        if (!same_looks(room_details(old, room), room_details(new, match)))
            listing_add(&described, "%s", name);
        if (!same_exits(old, new, matches, room))
            listing_add(&joined, "%s", name);
        if (!same_text(zone_of_room(old, room)->name, zone_of_room(new, match)->name))
            listing_add(&rezoned, "%s", name);
    }
    for (int32_t room = 0; room < new->count; room++)
        if (room_exists(new, room) && !kept[room])
            listing_add(&added, "%s", room_name(new, room));
    free(kept);
    listing_finish(&added, "Rooms added", out);
    listing_finish(&removed, "Rooms removed", out);
    listing_finish(&renamed, "Rooms renamed", out);
    listing_finish(&described, "Descriptions changed", out);
    listing_finish(&joined, "Exits changed", out);
    listing_finish(&rezoned, "Rooms whose zone changed", out);
}

static bool same_value(const struct parameter *parameter, union parameter_value one,
                       union parameter_value other)
{
    if (parameter->type == PARAMETER_KIND)
        return kinds_share_name(one.kind, other.kind);
    if (parameter->type == PARAMETER_TEXT)
        return same_text(one.text, other.text);
    return one.number == other.number;
}

/* The world's own wording, or NULL for one that is the default or that a module has brought. */
static const char *own_wording(const struct world *world, const struct kind *kind, size_t event)
{
    const char *wording = kind->wordings[event];
    if (same_text(wording, kind->events[event]->wording))
        return NULL;
    if (!world_rooms(world))
        return wording;
    for (const struct module *const *module = plan_of(world->stages[0])->modules; *module; module++)
        for (const struct rewording *each = (*module)->rewordings; each && each->word; each++)
            if (same_text(wording, each->wording))
                return NULL;
    return wording;
}

static bool same_appearance(const struct appearance *one, const struct appearance *other)
{
    return same_text(one->noun, other->noun) && same_text(one->article, other->article) &&
           same_text(one->plural, other->plural) && same_text(one->aliases, other->aliases) &&
           same_text(one->description, other->description);
}

static bool same_definition(const struct world *from, const struct kind *old,
                            const struct world *to, const struct kind *new)
{
    if (old->behaviour != new->behaviour)
        return false;
    bool same = same_appearance(&old->appearance, &new->appearance);
    for (size_t i = 0; same && i < old->parameter_count; i++)
        same = same_value(old->parameters[i], old->values[i], new->values[i]);
    for (size_t i = 0; same && i < old->event_count; i++)
        same = same_text(own_wording(from, old, i), own_wording(to, new, i));
    return same;
}

/* NULL unless the world's files have a kind of that name. */
static const struct kind *current_kind(const struct world *world, const char *name)
{
    const struct kind *kind = world_kind(world, name);
    return kind && !kind->retired ? kind : NULL;
}

static void summarise_kinds(const struct world *from, const struct world *to, struct buffer *out)
{
    struct listing added = {0}, removed = {0}, changed = {0};
    for (size_t i = 0; i < from->kind_count; i++) {
        const struct kind *old = from->kinds[i];
        const struct kind *new = current_kind(to, old->name);
        if (old != current_kind(from, old->name))
            continue;
        if (!new && old->own)
            listing_add(&removed, "%s", old->name);
        else if (new && !same_definition(from, old, to, new))
            listing_add(&changed, "%s", new->name);
    }
    for (size_t i = 0; i < to->kind_count; i++)
        if (to->kinds[i]->own && !to->kinds[i]->retired && !current_kind(from, to->kinds[i]->name))
            listing_add(&added, "%s", to->kinds[i]->name);
    listing_finish(&added, "Kinds added", out);
    listing_finish(&removed, "Kinds removed", out);
    listing_finish(&changed, "Kinds changed", out);
}

static void summarise_boards(const struct world *from, const struct world *to, struct buffer *out)
{
    struct listing added = {0}, removed = {0}, changed = {0};
    for (size_t i = 0; i < from->stage_count; i++) {
        const struct stage *old = from->stages[i];
        const struct stage *new = world_stage(to, old->name);
        if (!new)
            listing_add(&removed, "%s", old->name);
        else if (!old->rooms && !stage_is_same_board(old, new))
            listing_add(&changed, "%s", old->name);
    }
    for (size_t i = 0; i < to->stage_count; i++)
        if (!world_stage(from, to->stages[i]->name))
            listing_add(&added, "%s", to->stages[i]->name);
    listing_finish(&added, "Boards added", out);
    listing_finish(&removed, "Boards removed", out);
    listing_finish(&changed, "Boards changed", out);
}

static void summarise_cabinets(const struct world *from, const struct world *to,
                               const int32_t *matches, struct buffer *out)
{
    struct listing changed = {0};
    for (size_t i = 1; i < from->stage_count; i++) {
        const struct stage *old = from->stages[i];
        const struct stage *new = world_stage(to, old->name);
        if (new && (matches[old->cabinet] != new->cabinet || !same_text(old->title, new->title)))
            listing_add(&changed, "%s", new->name);
    }
    listing_finish(&changed, "Cabinets changed", out);
}

static void list_modules_only_in(const struct plan *plan, const struct plan *other,
                                 const char *heading, struct buffer *out)
{
    struct listing listing = {0};
    for (const struct module *const *module = plan->modules; *module; module++)
        if (!plan_uses(other, *module))
            listing_add(&listing, "%s", (*module)->name);
    listing_finish(&listing, heading, out);
}

static void summarise_plan(const struct world *from, const struct world *to, const int32_t *matches,
                           struct buffer *out)
{
    const struct plan *old = plan_of(from->stages[0]);
    const struct plan *new = plan_of(to->stages[0]);
    struct listing changed = {0};
    if (!same_text(from->title, to->title))
        listing_add(&changed, "the title");
    if (!same_text(old->story, new->story) || !same_text(old->ending, new->ending))
        listing_add(&changed, "the story");
    if (matches[old->entrance] != new->entrance)
        listing_add(&changed, "the entrance");
    if (!kinds_share_name(old->goal, new->goal))
        listing_add(&changed, "the goal");
    if (!same_text(old->rulebook ? old->rulebook->text : NULL,
                   new->rulebook ? new->rulebook->text : NULL))
        listing_add(&changed, "the flags, rules, quests or topics");
    listing_finish(&changed, "Also changed", out);
    list_modules_only_in(new, old, "Turned on", out);
    list_modules_only_in(old, new, "Turned off", out);
}

static void summarise_scripts(const struct scriptbook *from, const struct scriptbook *to,
                              struct buffer *out)
{
    struct listing added = {0}, changed = {0}, removed = {0};
    for (size_t i = 0; to && i < to->script_count; i++) {
        const struct script *was = scriptbook_script(from, to->scripts[i].name);
        if (!was)
            listing_add(&added, "%s", to->scripts[i].name);
        else if (strcmp(was->text, to->scripts[i].text) != 0)
            listing_add(&changed, "%s", was->name);
    }
    for (size_t i = 0; from && i < from->script_count; i++)
        if (!scriptbook_script(to, from->scripts[i].name))
            listing_add(&removed, "%s", from->scripts[i].name);
    listing_finish(&added, "Scripts added", out);
    listing_finish(&changed, "Scripts changed", out);
    listing_finish(&removed, "Scripts removed", out);
}

void world_summarise_change(const struct world *from, const struct world *to,
                            const int32_t *matches, struct buffer *out)
{
    if (matches)
        summarise_rooms(world_rooms(from), world_rooms(to), matches, out);
    summarise_kinds(from, to, out);
    summarise_boards(from, to, out);
    if (matches) {
        summarise_cabinets(from, to, matches, out);
        summarise_plan(from, to, matches, out);
        summarise_scripts(plan_of(from->stages[0])->scripts, plan_of(to->stages[0])->scripts, out);
    }
}
