#include "load/manifest/confinement.h"

#include <stdlib.h>
#include <strings.h>

#include "games/adventure/core/rulebook.h"
#include "games/names.h"
#include "load/manifest/rules/rules.h"
#include "sim/layout.h"

enum { MOST_MADE_AT_ONCE = 10 };

/* A part of the world that is being looked at. */
struct user {
    struct manifest *manifest;
    const struct rooms *rooms;
    int32_t zone;
    struct origin origin;
};

#define REFUSE(user, ...)                                                                          \
    fault_at(&(user)->manifest->document.reading->faults, (user)->origin, __VA_ARGS__)

bool confinement_allows_effect(const char *name)
{
    return word_is_among(name, "tell others set clear add give take place remove move wait call");
}

bool confinement_allows_model(const struct kind *kind)
{
    return word_is_among(kind->behaviour->name, "thing key container surface character");
}

bool confinement_allows_parameter(const char *name)
{
    return word_is_among(
        name, "fixed light text wearable closed key comes_back own_copy greeting room_line "
              "step_seconds line_seconds");
}

static bool is_confined(const struct user *user)
{
    return user->rooms->zones[user->zone].is_confined;
}

/* Nothing is shared with a confined zone, in either direction. */
static void use(const struct user *user, const char *what, const char *name, int32_t zone)
{
    if (zone != user->zone && is_confined(user))
        REFUSE(user, "a confined zone can use only its own %ss, and \"%s\" is not one", what, name);
    else if (zone != user->zone && user->rooms->zones[zone].is_confined)
        REFUSE(user, "the %s \"%s\" is confined to the zone %s", what, name,
               user->rooms->zones[zone].name);
}

static void use_kind(const struct user *user, const struct kind *kind)
{
    if (kind)
        use(user, "kind", kind->name, kind->zone);
}

static void use_flag(const struct user *user, const struct flag *flag)
{
    if (flag)
        use(user, "flag", flag->name, flag->zone);
}

static void use_room(const struct user *user, int32_t room)
{
    int32_t zone = room == NO_ROOM ? user->zone : room_zone(user->rooms, room);
    if (zone == user->zone)
        return;
    if (user->rooms->zones[user->zone].is_private && !is_confined(user))
        REFUSE(user, "a private zone can name only its own rooms until it is opened");
    else if (user->rooms->zones[zone].is_private && !is_confined(user))
        REFUSE(user, "the room \"%s\" is in a private zone", ROOM_KEY(user->rooms, room));
    else
        use(user, "room", ROOM_KEY(user->rooms, room), zone);
}

static void use_rooms(const struct user *user, const int32_t *rooms, size_t count)
{
    for (size_t i = 0; i < count; i++)
        use_room(user, rooms[i]);
}

static void use_conditions(const struct user *user, const struct conditions *conditions)
{
    for (size_t i = 0; conditions && i < conditions->count; i++) {
        use_flag(user, conditions->all[i].flag);
        if (!conditions->all[i].is_implied)
            use_kind(user, conditions->all[i].kind);
    }
}

static void use_variants(const struct user *user, const struct variants *variants)
{
    for (size_t i = 0; i < variants->count; i++)
        use_conditions(user, &variants->all[i].conditions);
}

static void use_effects(const struct user *user, const struct effects *effects)
{
    for (const struct effect *effect = effects->all; effect < effects->all + effects->count;
         effect++) {
        if (is_confined(user) && !confinement_allows_effect(effect_keys[effect->type]))
            REFUSE(user, "\"%s\" reaches beyond the zone, so a confined zone cannot use it",
                   effect_keys[effect->type]);
        if (is_confined(user) && effect->kind && effect->number > MOST_MADE_AT_ONCE)
            REFUSE(user, "in a confined zone, an effect is for at most %d things",
                   MOST_MADE_AT_ONCE);
        use_flag(user, effect->flag);
        use_kind(user, effect->kind);
        if (effect->type == EFFECT_MOVE || effect->type == EFFECT_PLACE)
            use_room(user, effect->room);
    }
}

static void check_rule(struct user user, const struct rule *rule)
{
    user.zone = rule->zone;
    const struct source file = {.name = rule->file};
    user.origin = (struct origin){&file, rule->line};
    if (zone_is_enclosed(&user.rooms->zones[user.zone]) && !rule->room_count && !rule->topic_of)
        REFUSE(&user, "a rule of this zone must say which of its rooms it is \"in\"");
    use_rooms(&user, rule->rooms, rule->room_count);
    use_conditions(&user, &rule->conditions);
    use_effects(&user, &rule->effects);
}

static bool needs_a_visit(const struct conditions *conditions)
{
    for (size_t i = 0; i < conditions->count; i++) {
        const struct condition *each = &conditions->all[i];
        if (!each->negated && each->least > 0 &&
            (each->kind || (each->flag && each->flag->of_player)))
            return true;
    }
    return false;
}

static void check_quest(struct user user, const struct quest *quest)
{
    user.zone = quest->counter->zone;
    const struct source file = {.name = quest->file};
    user.origin = (struct origin){&file, quest->line};
    if (zone_is_enclosed(&user.rooms->zones[user.zone]) && !needs_a_visit(&quest->begins))
        REFUSE(&user, "a quest of this zone is only for its visitors: give it an \"if\" with one "
                      "of the zone's player flags, or \"has\" one of its things");
    use_conditions(&user, &quest->begins);
    for (size_t i = 0; i < quest->step_count; i++)
        use_conditions(&user, &quest->steps[i].done);
    use_effects(&user, &quest->reward);
}

static void check_parameters(const struct user *user, const struct kind *kind)
{
    const struct kind *usual = world_kind_of(manifest_world(user->manifest), kind->behaviour);
    for (size_t i = 0; i < kind->parameter_count; i++) {
        const struct parameter *parameter = kind->parameters[i];
        if (!memcmp(&kind->values[i], &usual->values[i], sizeof *kind->values))
            continue;
        if (is_confined(user) && !confinement_allows_parameter(parameter->name))
            REFUSE(user, "a confined zone cannot set \"%s\"", parameter->name);
        else if (parameter->type == PARAMETER_KIND)
            use_kind(user, kind->values[i].kind);
    }
}

static void check_kind(struct user user, struct pair entry)
{
    const struct world *world = manifest_world(user.manifest);
    const struct kind *kind = world_kind(world, entry.key->text);
    user.zone = manifest_zone_of(user.manifest, entry.key);
    user.origin = node_origin(entry.key);
    if (!kind)
        return;
    if (is_confined(&user) && (!kind->own || world_default_kind(world, kind->name)))
        REFUSE(&user, "\"%s\" is built in, and shared by the whole world; make a kind of your own",
               kind->name);
    else if (is_confined(&user) && !confinement_allows_model(kind))
        REFUSE(&user,
               "a confined zone's kinds are like thing, key, container, surface or character");
    else
        check_parameters(&user, kind);
    use_kind(&user, kind->model);
    const struct habits *habits = rulebook_habits(user.manifest->draft.plan->rulebook, kind);
    if (habits) {
        use_variants(&user, &habits->descriptions);
        use_variants(&user, &habits->greetings);
        use_rooms(&user, habits->rooms, habits->room_count);
    }
}

static void check_exit(struct user user, const struct exit *exit)
{
    const struct zone *near = &user.rooms->zones[user.zone];
    const struct zone *far = &user.rooms->zones[room_zone(user.rooms, exit->to)];
    const struct door *door = exit_door(user.rooms, exit);
    user.origin = draft_exit_origin(&user.manifest->draft, exit);
    if (near != far && (near->is_private || far->is_private))
        REFUSE(&user, "the zone %s is private, so no exit can lead into it or out of it",
               near->is_private ? near->name : far->name);
    if (near->is_confined && word_is_among(exit_name(user.rooms, exit), "give"))
        REFUSE(&user,
               "\"give up\" always leads out of a confined zone, so this needs another name");
    if (!door)
        return;
    use_conditions(&user, door->conditions);
    /* The world outside may lock the way in. */
    if (door->key && (near == far || user.rooms->zones[door->key->zone].is_confined))
        use_kind(&user, door->key);
}

static void check_room(struct user user, int32_t room)
{
    const struct room_details *details = room_details(user.rooms, room);
    user.zone = details->zone;
    user.origin = draft_room_origin(&user.manifest->draft, room);
    if (is_confined(&user) && details->outfit_count)
        REFUSE(&user, "a confined zone cannot equip or fill what it places");
    use_variants(&user, &details->variants);
    for (size_t i = 0; i < details->scenery_count; i++)
        use_variants(&user, &details->scenery[i].variants);
    EACH_CONTENT (content, user.rooms, room)
        use_kind(&user, content->kind);
    EACH_EXIT (exit, user.rooms, room)
        check_exit(user, exit);
}

static void check_placement(struct user user, const struct placement *placement)
{
    user.zone = placement->zone;
    user.origin = node_origin(user.manifest->files[user.zone].sections[SECTION_PLACE]);
    if (zone_is_enclosed(&user.rooms->zones[user.zone]) && !placement->inside &&
        !placement->room_count)
        REFUSE(&user, "this zone must say in which of its rooms \"%s\" goes",
               placement->kind->name);
    use_kind(&user, placement->kind);
    use_kind(&user, placement->inside);
    use_rooms(&user, placement->rooms, placement->room_count);
}

static void check_sections(struct user user, int32_t zone)
{
    static const enum section others[] = {SECTION_DESCRIPTIONS, SECTION_LOCKS, SECTION_CABINETS,
                                          SECTION_SCENERY,      SECTION_DARK,  SECTION_CREDITS};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        const struct node *node = user.manifest->files[zone].sections[others[i]];
        if (node && user.rooms->zones[zone].is_confined)
            MANIFEST_FAULT(user.manifest, node, "a confined zone cannot have this section");
    }
}

static void check_ways_out(struct user user)
{
    struct search ahead = {0};
    struct search behind = {0};
    int32_t entrance = user.manifest->draft.plan->entrance;
    search_rooms(&ahead, user.rooms, entrance, NULL);
    search_rooms(&behind, user.rooms, entrance, &(struct search_terms){.backwards = true});
    for (int32_t i = 0; i < ahead.reached_count; i++) {
        int32_t room = ahead.reached[i];
        user.zone = room_zone(user.rooms, room);
        user.origin = draft_room_origin(&user.manifest->draft, room);
        if (is_confined(&user) && search_distance(&behind, room) < 0)
            REFUSE(&user, "players can come here, and no exits lead back out of the zone");
    }
    search_free(&ahead);
    search_free(&behind);
}

void manifest_check_confinement(struct manifest *manifest)
{
    const struct rooms *rooms = manifest_rooms(manifest);
    const struct plan *plan = manifest->draft.plan;
    if (!rooms_have_enclosed_zone(rooms) || manifest_fault_count(manifest))
        return;
    struct user user = {manifest, rooms, 0, node_origin(manifest->files[0].top)};
    use_room(&user, plan->entrance);
    use_kind(&user, plan->goal);
    for (size_t i = 1; i < manifest_world(manifest)->stage_count; i++)
        if (!manifest_world(manifest)->stages[i]->zone)
            use_room(&user, manifest_world(manifest)->stages[i]->cabinet);
    for (int32_t zone = 0; zone < (int32_t)rooms->zone_count; zone++)
        check_sections(user, zone);
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room))
            check_room(user, room);
    size_t count;
    struct pair *kinds = manifest_entries(manifest, SECTION_KINDS, SIZE_MAX, &count);
    for (size_t i = 0; i < count; i++)
        check_kind(user, kinds[i]);
    free(kinds);
    for (size_t i = 0; i < plan->placement_count; i++)
        check_placement(user, &plan->placements[i]);
    for (size_t i = 0; plan->rulebook && i < plan->rulebook->rule_count; i++)
        check_rule(user, &plan->rulebook->rules[i]);
    for (size_t i = 0; plan->rulebook && i < plan->rulebook->quest_count; i++)
        check_quest(user, &plan->rulebook->quests[i]);
    check_ways_out(user);
}
