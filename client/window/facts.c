#include "client/window/facts.h"

#include "client/window/fields.h"
#include "common/memory.h"

static void put(json_t **table, const char *key, json_t *value)
{
    if (!*table)
        *table = json_object();
    json_object_set(*table, key, value);
}

void facts_learn(struct facts *facts, const char *package, json_t *data)
{
    static const char *const kept[] = {"Char.Vitals",      "Room.Info",         "Rookery.Here",
                                       "Rookery.Gauges",   "Rookery.Questions", "Rookery.Actions",
                                       "Rookery.Commands", "Rookery.Session",   "Rookery.Quests"};
    if (strcmp(package, "Rookery.Map") == 0)
        atlas_learn_map(&facts->atlas, data);
    if (strcmp(package, "Char.Items.List") == 0)
        put(&facts->latest, field_is(data, "location", "inv") ? "inv" : "room",
            json_object_get(data, "items"));
    if (strcmp(package, "Room.Info") == 0)
        atlas_learn_room(&facts->atlas, data);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (strcmp(package, kept[i]) == 0)
            put(&facts->latest, package, data);
}

json_t *facts_entity(const struct facts *facts, json_int_t id)
{
    const json_t *here = facts_get(facts, "Rookery.Here");
    const json_t *lists[] = {facts_get(facts, "inv"), facts_get(facts, "room"),
                             json_object_get(here, "characters"), json_object_get(here, "people")};
    for (size_t list = 0; id && list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < json_array_size(lists[list]); i++)
            if (json_integer_value(json_object_get(json_array_get(lists[list], i), "id")) == id)
                return json_array_get(lists[list], i);
    return NULL;
}

void facts_clear(struct facts *facts)
{
    json_decref(facts->latest);
    atlas_clear(&facts->atlas);
    *facts = (struct facts){0};
}

json_t *facts_get(const struct facts *facts, const char *package)
{
    return json_object_get(facts->latest, package);
}
