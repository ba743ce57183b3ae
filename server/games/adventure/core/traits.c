#include "games/adventure/core/traits.h"

#include "common/memory.h"

static const struct parameter thing_parameters[] = {
    [THING_FIXED] = {.name = "fixed", .type = PARAMETER_BOOLEAN},
    [THING_LIGHT] = {.name = "light", .type = PARAMETER_BOOLEAN},
    [THING_TEXT] = {.name = "text", .type = PARAMETER_TEXT},
    [THING_WEARABLE] = {.name = "wearable", .type = PARAMETER_BOOLEAN},
    {0},
};

const struct extension thing_extension = {
    .categories = 1 << CATEGORY_THING,
    .attributes = (const struct attribute[]){[THING_WORN] = NUMBER_ATTRIBUTE("worn", 0, 0, 1), {0}},
    .parameters = thing_parameters,
};

const struct extension room_line_extension = {
    .categories = 1 << CATEGORY_THING | 1 << CATEGORY_CHARACTER,
    .parameters = (const struct parameter[]){{.name = "room_line", .type = PARAMETER_TEXT}, {0}},
};

const char *kind_room_line(const struct kind *kind)
{
    const struct extension_place *place = kind_extension(kind, &room_line_extension);
    return place ? kind->values[place->parameter].text : NULL;
}

union parameter_value kind_thing_value(const struct kind *kind, int parameter)
{
    if (parameter == THING_WEARABLE && kind_has(kind, TRAIT_WEARABLE))
        return (union parameter_value){true};
    const struct extension_place *thing = kind_extension(kind, &thing_extension);
    return thing ? kind->values[thing->parameter + parameter] : (union parameter_value){0};
}

const struct object_behaviour *kind_hooks(const struct kind *kind)
{
    static const struct object_behaviour none;
    if (!kind_is_object(kind))
        return &none;
    return CONTAINER_OF(kind->behaviour, const struct object_behaviour, base);
}

bool kind_is_fixed(const struct kind *kind)
{
    return kind_has(kind, TRAIT_FIXED) || kind_thing_value(kind, THING_FIXED).number;
}

const struct kind *kind_box_key(const struct kind *kind)
{
    if (!kind_has(kind, TRAIT_BOX) || kind_has(kind, TRAIT_SURFACE))
        return NULL;
    return kind->values[BOX_KEY].kind;
}

bool kind_box_starts_shut(const struct kind *kind)
{
    if (!kind_has(kind, TRAIT_CONTAINER))
        return kind_has(kind, TRAIT_BOX);
    return !kind_has(kind, TRAIT_SURFACE) &&
           (kind_box_key(kind) || kind->values[CONTAINER_CLOSED].number);
}

static bool is_key(const struct kind *kind)
{
    return kind_has(kind, TRAIT_KEY);
}

static bool is_box(const struct kind *kind)
{
    return kind_has(kind, TRAIT_BOX);
}

static bool is_boxable(const struct kind *kind)
{
    if (kind->behaviour->category == CATEGORY_THING)
        return kind_is_object(kind) && !kind_is_fixed(kind) && !is_box(kind);
    return kind_has(kind, TRAIT_FOLLOWS);
}

static bool is_goal(const struct kind *kind)
{
    return kind_has(kind, TRAIT_GOAL);
}

size_t kinds_count_keys(const struct world *world)
{
    size_t count = 0;
    for (size_t i = 0; i < world->kind_count; i++)
        count += !world->kinds[i]->retired && is_key(world->kinds[i]);
    return count;
}

const struct kind_filter object_kinds = {"a kind of character or thing", kind_is_object, false};
const struct kind_filter key_kinds = {"a kind of key", is_key, false};
const struct kind_filter optional_key_kinds = {"a kind of key", is_key, true};
const struct kind_filter box_kinds = {"a kind of box", is_box, false};
const struct kind_filter boxable_kinds = {
    "a kind that fits in a box (a companion, or a thing that is not fixed and not a box itself)",
    is_boxable, false};
const struct kind_filter goal_kinds = {"a kind of goal (one like thing or companion)", is_goal,
                                       false};

static bool is_model(const struct kind *kind)
{
    return kind_is_object(kind) || kind->behaviour->is_model;
}

const struct kind_filter model_kinds = {"a kind of character or thing", is_model, false};
