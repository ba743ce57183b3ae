#include "client/window/facts.h"

#include <stdio.h>

#include "client/window/fields.h"
#include "common/memory.h"

struct place {
    char key[24];
};

static struct place place(int row, int column)
{
    struct place named;
    snprintf(named.key, sizeof named.key, "%d,%d", row, column);
    return named;
}

static void put(json_t **table, const char *key, json_t *value)
{
    if (!*table)
        *table = json_object();
    json_object_set(*table, key, value);
}

static void add_room(struct facts *facts, json_t *room)
{
    int row = field_number(room, "row"), column = field_number(room, "column");
    bool first = json_object_size(facts->rooms) == 0;
    if (first || row < facts->top)
        facts->top = row;
    if (first || row > facts->bottom)
        facts->bottom = row;
    if (first || column < facts->left)
        facts->left = column;
    if (first || column > facts->right)
        facts->right = column;
    put(&facts->rooms, place(row, column).key, room);
}

static void learn_map(struct facts *facts, json_t *data)
{
    if (json_is_true(json_object_get(data, "reset")))
        json_object_clear(facts->rooms);
    json_t *rooms = json_object_get(data, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++)
        add_room(facts, json_array_get(rooms, i));
}

void facts_learn(struct facts *facts, const char *package, json_t *data)
{
    static const char *const kept[] = {"Char.Vitals",      "Room.Info",         "Rookery.Here",
                                       "Rookery.Gauges",   "Rookery.Questions", "Rookery.Actions",
                                       "Rookery.Commands", "Rookery.Session"};
    if (strcmp(package, "Rookery.Map") == 0)
        learn_map(facts, data);
    if (strcmp(package, "Char.Items.List") == 0)
        put(&facts->latest, field_is(data, "location", "inv") ? "inv" : "room",
            json_object_get(data, "items"));
    if (strcmp(package, "Room.Info") == 0)
        add_room(facts, data);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (strcmp(package, kept[i]) == 0)
            put(&facts->latest, package, data);
}

json_t *facts_entity(const struct facts *facts, json_int_t id)
{
    const json_t *lists[] = {facts_get(facts, "inv"), facts_get(facts, "room"),
                             json_object_get(facts_get(facts, "Rookery.Here"), "characters")};
    for (size_t list = 0; id && list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < json_array_size(lists[list]); i++)
            if (json_integer_value(json_object_get(json_array_get(lists[list], i), "id")) == id)
                return json_array_get(lists[list], i);
    return NULL;
}

void facts_clear(struct facts *facts)
{
    json_decref(facts->latest);
    json_decref(facts->rooms);
    *facts = (struct facts){0};
}

json_t *facts_get(const struct facts *facts, const char *package)
{
    return json_object_get(facts->latest, package);
}

json_t *facts_room_at(const struct facts *facts, int row, int column)
{
    return json_object_get(facts->rooms, place(row, column).key);
}
