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

static void give_list(struct entity *holder, const struct outfit *outfit, enum outfit_list which)
{
    const char *list = outfit_list(holder->kind, outfit, which);
    int32_t count = 0;
    int left = MOST_IN_KIND_LIST;
    for (const struct kind *kind; (kind = kind_list_next(holder->sim->world, &list, &count));) {
        if (which == OUTFIT_HOLDS && !is_containable(kind))
            continue;
        for (; count > 0 && left > 0; count--, left--)
            object_set_worn(entity_spawn_held(kind, holder), which == OUTFIT_WEARS);
    }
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
