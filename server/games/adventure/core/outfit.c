#include "games/adventure/core/outfit.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

static bool is_thing(const struct kind *kind)
{
    return kind_is_object(kind) && kind->behaviour->category == CATEGORY_THING;
}

static bool is_containable(const struct kind *kind)
{
    return is_thing(kind) && !kind_has(kind, TRAIT_BOX);
}

const struct kind_filter listed_kinds = {"a kind of thing", is_thing, false};
const struct kind_filter contained_kinds = {"a kind of thing that goes in a container",
                                            is_containable, false};

const char *const outfit_keys[] = {"carries", "wears", "holds"};

const struct extension outfit_extension = {
    .categories = 1 << CATEGORY_CHARACTER | 1 << CATEGORY_THING,
    .parameters =
        (const struct parameter[]){
            [OUTFIT_CARRIES] = {.name = "carries", .type = PARAMETER_TEXT, .filter = &listed_kinds},
            [OUTFIT_WEARS] = {.name = "wears", .type = PARAMETER_TEXT, .filter = &listed_kinds},
            [OUTFIT_HOLDS] = {.name = "holds", .type = PARAMETER_TEXT, .filter = &contained_kinds},
            {0},
        },
};

const struct kind *kind_list_next(const struct world *world, const char **list, int32_t *count)
{
    while (*list && *(*list += strspn(*list, ", "))) {
        const char *entry = *list;
        *list += strcspn(entry, ",");
        *count = 1;
        size_t digits = strspn(entry, "0123456789");
        if (digits && entry[digits] == ' ') {
            long number = strtol(entry, NULL, 10);
            *count = (int32_t)MIN(number, MOST_IN_KIND_LIST);
            entry += digits + 1;
        }
        char name[LONGEST_KEY + 2];
        snprintf(name, sizeof name, "%.*s", (int)(*list - entry), entry);
        const struct kind *kind = world_kind(world, name);
        if (kind && is_thing(kind) && !kind->retired)
            return kind;
    }
    return NULL;
}

const struct outfit *outfit_of_copy(const struct rooms *rooms, int32_t room,
                                    const struct kind *kind, int64_t copy)
{
    const struct room_details *details = room_details(rooms, room);
    for (size_t i = 0; i < details->outfit_count; i++) {
        if (details->outfits[i].kind != kind)
            continue;
        copy -= details->outfits[i].count;
        if (copy < 0)
            return &details->outfits[i];
    }
    return NULL;
}

const char *outfit_list(const struct kind *kind, const struct outfit *outfit,
                        enum outfit_list which)
{
    bool is_character = kind->behaviour->category == CATEGORY_CHARACTER;
    if (which == OUTFIT_HOLDS ? !kind_has(kind, TRAIT_CONTAINER) : !is_character)
        return NULL;
    if (outfit && outfit->lists[which])
        return outfit->lists[which];
    return kind->values[kind_extension(kind, &outfit_extension)->parameter + (int)which].text;
}

/* A walk through one list. A stored list is unchecked, so its limits are kept here. */
struct walk {
    const char *rest;
    enum outfit_list which;
    int32_t total;
    int32_t count; /* of the kind that was last returned */
};

static struct walk walk_list(const struct kind *kind, const struct outfit *outfit,
                             enum outfit_list which)
{
    return (struct walk){.rest = outfit_list(kind, outfit, which), .which = which};
}

static const struct kind *walk_next(const struct world *world, struct walk *walk)
{
    for (const struct kind *kind; (kind = kind_list_next(world, &walk->rest, &walk->count));) {
        if (walk->which == OUTFIT_HOLDS && !is_containable(kind))
            continue;
        walk->count = MIN(walk->count, MOST_IN_KIND_LIST - walk->total);
        walk->total += walk->count;
        return kind;
    }
    return NULL;
}

static void give_list(struct entity *holder, const struct outfit *outfit, enum outfit_list which)
{
    struct walk walk = walk_list(holder->kind, outfit, which);
    for (const struct kind *kind; (kind = walk_next(holder->sim->world, &walk));)
        for (int32_t i = 0; i < walk.count; i++)
            object_set_worn(entity_spawn_held(kind, holder), which == OUTFIT_WEARS);
}

void outfit_give(struct entity *object, const struct outfit *outfit)
{
    if (!adventure_plan(object->sim)->resets)
        return;
    give_list(object, outfit, OUTFIT_WEARS);
    give_list(object, outfit, OUTFIT_CARRIES);
    EACH_ENTITY (held, object->contents)
        give_list(held, NULL, OUTFIT_HOLDS);
    give_list(object, outfit, OUTFIT_HOLDS);
}

static int64_t count_held(const struct world *world, const struct kind *kind,
                          const struct outfit *outfit)
{
    struct walk walk = walk_list(kind, outfit, OUTFIT_HOLDS);
    while (walk_next(world, &walk))
        continue;
    return walk.total;
}

static int64_t count_given(const struct world *world, const struct kind *kind,
                           const struct outfit *outfit)
{
    int64_t total = count_held(world, kind, outfit);
    for (enum outfit_list which = OUTFIT_CARRIES; which <= OUTFIT_WEARS; which++) {
        struct walk walk = walk_list(kind, outfit, which);
        for (const struct kind *thing; (thing = walk_next(world, &walk));)
            total += walk.count * (1 + count_held(world, thing, NULL));
    }
    return total;
}

static int64_t count_in_content(const struct world *world, const struct content *content)
{
    const struct room_details *details = room_details(world_rooms(world), content->room);
    int64_t left = content->count;
    int64_t total = 0;
    for (size_t i = 0; i < details->outfit_count && left; i++) {
        const struct outfit *outfit = &details->outfits[i];
        if (outfit->kind != content->kind)
            continue;
        int64_t copies = MIN(left, outfit->count);
        total += copies * count_given(world, content->kind, outfit);
        left -= copies;
    }
    return total + left * count_given(world, content->kind, NULL);
}

int64_t outfit_count_things(const struct world *world)
{
    const struct rooms *rooms = world_rooms(world);
    const struct plan *plan = plan_of(world->stages[0]);
    if (!plan->resets)
        return 0;
    int64_t total = 0;
    for (size_t i = 0; i < rooms->content_count && total <= MOST_OBJECTS; i++)
        total += count_in_content(world, &rooms->contents[i]);
    for (size_t i = 0; i < plan->placement_count && total <= MOST_OBJECTS; i++)
        total += plan->placements[i].count * count_given(world, plan->placements[i].kind, NULL);
    return total;
}
