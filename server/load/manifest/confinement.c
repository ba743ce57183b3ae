#include "load/manifest/confinement.h"

#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/rulebook.h"
#include "games/names.h"
#include "load/manifest/rules/rules.h"
#include "sim/layout.h"

enum { MOST_MADE_AT_ONCE = 10 };

/* The room, rule, kind or other part of the world whose references are being checked. */
struct part {
    struct manifest *manifest;
    const struct rooms *rooms;
    int32_t zone;
    struct origin origin;
};

#define REFUSE(part, ...)                                                                          \
    fault_at(&(part)->manifest->document.reading->faults, (part)->origin, __VA_ARGS__)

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

static bool is_confined(const struct part *part)
{
    return part->rooms->zones[part->zone].is_confined;
}

/* Nothing is shared with a confined zone, in either direction. */
static void use(const struct part *part, const char *what, const char *name, int32_t zone)
{
    if (zone != part->zone && is_confined(part))
        REFUSE(part, "a confined zone can use only its own %ss, and \"%s\" is not one", what, name);
    else if (zone != part->zone && part->rooms->zones[zone].is_confined)
        REFUSE(part, "the %s \"%s\" is confined to the zone %s", what, name,
               part->rooms->zones[zone].name);
}

static void use_kind(const struct part *part, const struct kind *kind)
{
    if (kind)
        use(part, "kind", kind->name, kind->zone);
}

static void use_kind_list(const struct part *part, const char *list)
{
    const struct world *world = manifest_world(part->manifest);
    int32_t count = 0;
    for (const struct kind *kind; (kind = kind_list_next(world, &list, &count));)
        use_kind(part, kind);
}

static void use_flag(const struct part *part, const struct flag *flag)
{
    if (flag)
        use(part, "flag", flag->name, flag->zone);
}

static void use_room(const struct part *part, int32_t room)
{
    int32_t zone = room == NO_ROOM ? part->zone : room_zone(part->rooms, room);
    if (zone == part->zone)
        return;
    if (part->rooms->zones[part->zone].is_private && !is_confined(part))
        REFUSE(part, "a private zone can name only its own rooms until it is opened");
    else if (part->rooms->zones[zone].is_private)
        REFUSE(part, "it names a room of %s, which is a private zone",
               part->rooms->zones[zone].name);
    else
        use(part, "room", ROOM_KEY(part->rooms, room), zone);
}

static void use_rooms(const struct part *part, const int32_t *rooms, size_t count)
{
    for (size_t i = 0; i < count; i++)
        use_room(part, rooms[i]);
}

static void use_conditions(const struct part *part, const struct conditions *conditions)
{
    for (size_t i = 0; conditions && i < conditions->count; i++) {
        use_flag(part, conditions->all[i].flag);
        if (!conditions->all[i].is_implied)
            use_kind(part, conditions->all[i].kind);
    }
}

static void use_variants(const struct part *part, const struct variants *variants)
{
    for (size_t i = 0; i < variants->count; i++)
        use_conditions(part, &variants->all[i].conditions);
}

static void use_effects(const struct part *part, const struct effects *effects)
{
    for (const struct effect *effect = effects->all; effect < effects->all + effects->count;
         effect++) {
        if (is_confined(part) && !confinement_allows_effect(effect_keys[effect->type]))
            REFUSE(part, "\"%s\" reaches beyond the zone, so a confined zone cannot use it",
                   effect_keys[effect->type]);
        if (is_confined(part) && effect->kind && effect->number > MOST_MADE_AT_ONCE)
            REFUSE(part, "in a confined zone, an effect is for at most %d things",
                   MOST_MADE_AT_ONCE);
        use_flag(part, effect->flag);
        use_kind(part, effect->kind);
        if (effect->type == EFFECT_MOVE || effect->type == EFFECT_PLACE)
            use_room(part, effect->room);
    }
}

static void check_rule(struct part part, const struct rule *rule)
{
    part.zone = rule->zone;
    const struct source file = {.name = rule->file};
    part.origin = (struct origin){&file, rule->line};
    if (zone_is_enclosed(&part.rooms->zones[part.zone]) && !rule->room_count && !rule->topic_of)
        REFUSE(&part, "a rule of this zone must say which of its rooms it is \"in\"");
    use_rooms(&part, rule->rooms, rule->room_count);
    use_conditions(&part, &rule->conditions);
    use_effects(&part, &rule->effects);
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

static void check_quest(struct part part, const struct quest *quest)
{
    part.zone = quest->counter->zone;
    const struct source file = {.name = quest->file};
    part.origin = (struct origin){&file, quest->line};
    if (zone_is_enclosed(&part.rooms->zones[part.zone]) && !needs_a_visit(&quest->begins))
        REFUSE(&part, "a quest of this zone is only for its visitors: give it an \"if\" with one "
                      "of the zone's player flags, or \"has\" one of its things");
    use_conditions(&part, &quest->begins);
    for (size_t i = 0; i < quest->step_count; i++)
        use_conditions(&part, &quest->steps[i].done);
    use_effects(&part, &quest->reward);
}

static void check_parameters(const struct part *part, const struct kind *kind)
{
    const struct kind *usual = world_kind_of(manifest_world(part->manifest), kind->behaviour);
    for (size_t i = 0; i < kind->parameter_count; i++) {
        const struct parameter *parameter = kind->parameters[i];
        if (!memcmp(&kind->values[i], &usual->values[i], sizeof *kind->values))
            continue;
        if (is_confined(part) && !confinement_allows_parameter(parameter->name))
            REFUSE(part, "a confined zone cannot set \"%s\"", parameter->name);
        else if (parameter->type == PARAMETER_KIND)
            use_kind(part, kind->values[i].kind);
        else if (parameter->type == PARAMETER_TEXT && parameter->filter)
            use_kind_list(part, kind->values[i].text);
    }
}

static void check_kind(struct part part, struct pair entry)
{
    const struct world *world = manifest_world(part.manifest);
    const struct kind *kind = world_kind(world, entry.key->text);
    part.zone = manifest_zone_of(part.manifest, entry.key);
    part.origin = node_origin(entry.key);
    if (!kind)
        return;
    if (is_confined(&part) && (!kind->own || world_default_kind(world, kind->name)))
        REFUSE(&part, "\"%s\" is built in, and shared by the whole world; make a kind of your own",
               kind->name);
    else if (is_confined(&part) && !confinement_allows_model(kind))
        REFUSE(&part,
               "a confined zone's kinds are like thing, key, container, surface or character");
    else
        check_parameters(&part, kind);
    use_kind(&part, kind->model);
    const struct habits *habits = rulebook_habits(part.manifest->draft.plan->rulebook, kind);
    if (habits) {
        use_variants(&part, &habits->descriptions);
        use_variants(&part, &habits->greetings);
        use_rooms(&part, habits->rooms, habits->room_count);
    }
}

static void check_exit(struct part part, const struct exit *exit)
{
    const struct zone *near = &part.rooms->zones[part.zone];
    const struct zone *far = &part.rooms->zones[room_zone(part.rooms, exit->to)];
    const struct door *door = exit_door(part.rooms, exit);
    part.origin = draft_exit_origin(&part.manifest->draft, exit);
    if (near != far && (near->is_private || far->is_private))
        REFUSE(&part, "the zone %s is private, so no exit can lead into it or out of it",
               near->is_private ? near->name : far->name);
    if (near->is_confined && word_is_among(exit_name(part.rooms, exit), "give"))
        REFUSE(&part,
               "\"give up\" always leads out of a confined zone, so this needs another name");
    if (!door)
        return;
    use_conditions(&part, door->conditions);
    /* The world outside may lock the way in. */
    if (door->key && (near == far || part.rooms->zones[door->key->zone].is_confined))
        use_kind(&part, door->key);
}

static void check_room(struct part part, int32_t room)
{
    const struct room_details *details = room_details(part.rooms, room);
    part.zone = details->zone;
    part.origin = draft_room_origin(&part.manifest->draft, room);
    if (is_confined(&part) && details->outfit_count)
        REFUSE(&part, "a confined zone cannot equip or fill what it places");
    for (size_t i = 0; i < details->outfit_count; i++)
        for (int which = 0; which < OUTFIT_LISTS; which++)
            use_kind_list(&part, details->outfits[i].lists[which]);
    use_variants(&part, &details->variants);
    for (size_t i = 0; i < details->scenery_count; i++)
        use_variants(&part, &details->scenery[i].variants);
    EACH_CONTENT (content, part.rooms, room)
        use_kind(&part, content->kind);
    EACH_EXIT (exit, part.rooms, room)
        check_exit(part, exit);
}

static void check_placement(struct part part, const struct placement *placement)
{
    part.zone = placement->zone;
    part.origin = node_origin(part.manifest->files[part.zone].sections[SECTION_PLACE]);
    if (zone_is_enclosed(&part.rooms->zones[part.zone]) && !placement->inside &&
        !placement->room_count)
        REFUSE(&part, "this zone must say in which of its rooms \"%s\" goes",
               placement->kind->name);
    use_kind(&part, placement->kind);
    use_kind(&part, placement->inside);
    use_rooms(&part, placement->rooms, placement->room_count);
}

static void check_cabinet(struct part part, const struct stage *stage)
{
    part.zone = stage->zone;
    part.origin = node_origin(part.manifest->files[part.zone].sections[SECTION_CABINETS]);
    use_room(&part, stage->cabinet);
}

static void check_sections(struct part part, int32_t zone)
{
    static const enum section others[] = {SECTION_DESCRIPTIONS, SECTION_LOCKS, SECTION_CABINETS,
                                          SECTION_SCENERY,      SECTION_DARK,  SECTION_CREDITS};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const struct node *node = part.manifest->files[zone].sections[others[i]];
        if (node && part.rooms->zones[zone].is_confined)
            MANIFEST_FAULT(part.manifest, node, "a confined zone cannot have this section");
    }
}

static void check_ways_out(struct part part)
{
    struct search ahead = {0};
    struct search behind = {0};
    int32_t entrance = part.manifest->draft.plan->entrance;
    search_rooms(&ahead, part.rooms, entrance, NULL);
    search_rooms(&behind, part.rooms, entrance, &(struct search_terms){.backwards = true});
    for (int32_t i = 0; i < ahead.reached_count; i++) {
        int32_t room = ahead.reached[i];
        part.zone = room_zone(part.rooms, room);
        part.origin = draft_room_origin(&part.manifest->draft, room);
        if (is_confined(&part) && search_distance(&behind, room) < 0)
            REFUSE(&part, "players can come here, and no exits lead back out of the zone");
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
    struct part part = {manifest, rooms, 0, node_origin(manifest->files[0].top)};
    use_room(&part, plan->entrance);
    use_kind(&part, plan->goal);
    for (size_t i = 1; i < manifest_world(manifest)->stage_count; i++)
        check_cabinet(part, manifest_world(manifest)->stages[i]);
    for (int32_t zone = 0; zone < (int32_t)rooms->zone_count; zone++)
        check_sections(part, zone);
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room))
            check_room(part, room);
    size_t count;
    struct pair *kinds = manifest_entries(manifest, SECTION_KINDS, SIZE_MAX, &count);
    for (size_t i = 0; i < count; i++)
        check_kind(part, kinds[i]);
    free(kinds);
    for (size_t i = 0; i < plan->placement_count; i++)
        check_placement(part, &plan->placements[i]);
    for (size_t i = 0; plan->rulebook && i < plan->rulebook->rule_count; i++)
        check_rule(part, &plan->rulebook->rules[i]);
    for (size_t i = 0; plan->rulebook && i < plan->rulebook->quest_count; i++)
        check_quest(part, &plan->rulebook->quests[i]);
    check_ways_out(part);
}
