#include "client/window/atlas.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/window/fields.h"
#include "common/memory.h"

struct key {
    char text[24];
};

static struct key key_of(int first, int second)
{
    struct key key;
    snprintf(key.text, sizeof key.text, "%d,%d", first, second);
    return key;
}

static bool is_in_zone(const struct floor *floor, const json_t *room)
{
    return field_is(floor->first, "zone", field_text(room, "zone"));
}

/* The index of the room's floor, which is added if it is new. */
static size_t floor_of(struct atlas *atlas, json_t *room)
{
    for (size_t i = 0; i < atlas->floor_count; i++)
        if (is_in_zone(&atlas->floors[i], room) &&
            field_number(atlas->floors[i].first, "floor") == field_number(room, "floor"))
            return i;
    int row = field_number(room, "row"), column = field_number(room, "column");
    atlas->floors = memory_grow(atlas->floors, atlas->floor_count, &atlas->floor_capacity,
                                sizeof *atlas->floors);
    atlas->floors[atlas->floor_count] =
        (struct floor){json_incref(room), json_object(), row, column, row, column};
    return atlas->floor_count++;
}

static size_t add_room(struct atlas *atlas, json_t *room)
{
    size_t index = floor_of(atlas, room);
    struct floor *floor = &atlas->floors[index];
    int row = field_number(room, "row"), column = field_number(room, "column");
    if (row < floor->top)
        floor->top = row;
    if (row > floor->bottom)
        floor->bottom = row;
    if (column < floor->left)
        floor->left = column;
    if (column > floor->right)
        floor->right = column;
    json_object_set(floor->rooms, key_of(row, column).text, room);
    if (!atlas->rooms)
        atlas->rooms = json_object();
    json_object_set(atlas->rooms, key_of(field_number(room, "num"), 0).text, room);
    return index;
}

void atlas_learn_room(struct atlas *atlas, json_t *room)
{
    atlas->here = add_room(atlas, room);
    if (field_number(room, "num") != atlas->room)
        atlas->shown = atlas->here;
    atlas->room = field_number(room, "num");
}

void atlas_learn_map(struct atlas *atlas, const json_t *map)
{
    int own_room = atlas->room;
    if (json_is_true(json_object_get(map, "reset")))
        atlas_clear(atlas);
    json_t *rooms = json_object_get(map, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        json_t *room = json_array_get(rooms, i);
        if (field_number(room, "num") == own_room)
            atlas_learn_room(atlas, room);
        else
            add_room(atlas, room);
    }
}

void atlas_clear(struct atlas *atlas)
{
    for (size_t i = 0; i < atlas->floor_count; i++) {
        json_decref(atlas->floors[i].first);
        json_decref(atlas->floors[i].rooms);
    }
    free(atlas->floors);
    json_decref(atlas->rooms);
    memset(atlas, 0, sizeof *atlas);
}

json_t *atlas_room(const struct atlas *atlas, int number)
{
    return json_object_get(atlas->rooms, key_of(number, 0).text);
}

json_t *floor_room_at(const struct floor *floor, int row, int column)
{
    return json_object_get(floor->rooms, key_of(row, column).text);
}

size_t atlas_next_floor(const struct atlas *atlas, int way)
{
    size_t nearest = atlas->shown;
    int least = INT_MAX;
    for (size_t i = 0; i < atlas->floor_count; i++) {
        const json_t *shown = atlas->floors[atlas->shown].first;
        int gap =
            way * (field_number(atlas->floors[i].first, "floor") - field_number(shown, "floor"));
        if (is_in_zone(&atlas->floors[i], shown) && gap > 0 && gap < least) {
            nearest = i;
            least = gap;
        }
    }
    return nearest;
}

static size_t first_of_zone(const struct atlas *atlas, size_t index)
{
    size_t first = 0;
    while (!is_in_zone(&atlas->floors[first], atlas->floors[index].first))
        first++;
    return first;
}

size_t atlas_next_zone(const struct atlas *atlas)
{
    if (!atlas->floor_count)
        return 0;
    size_t start = first_of_zone(atlas, atlas->shown);
    for (size_t step = 1; step < atlas->floor_count; step++) {
        size_t index = (start + step) % atlas->floor_count;
        if (first_of_zone(atlas, index) == index)
            return index == first_of_zone(atlas, atlas->here) ? atlas->here : index;
    }
    return atlas->shown;
}
