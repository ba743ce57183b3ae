/* State as GMCP. Each part has a cheap fingerprint, and is built and sent only when that changes.
 */
#include <jansson.h>

#include "common/memory.h"
#include "sim/wording.h"
#include "view/internal.h"
#include "view/tally.h"

/* A player who has seen more of a huge world is sent only the rooms this near, and the rest as
 * they walk. */
enum { MAP_REACH = 16 };

enum part { VITALS, INVENTORY, ROOM_ITEMS, ROOM, HERE, MAP, PART_COUNT };

static const struct {
    const char *attribute, *key, *most_key;
} gauges[] = {
    {"health", "hp", "maxhp"}, {"battery", "energy", "maxenergy"}, {"money", "money", NULL}};

struct gmcp_memory {
    int gauge_attributes[COUNT_OF(gauges)];
    uint64_t fingerprints[PART_COUNT];
    uint32_t rooms_sent;
};

static uint64_t mix(uint64_t fingerprint, int64_t value)
{
    fingerprint = (fingerprint ^ (uint64_t)value) * 0x9e3779b97f4a7c15U;
    return (fingerprint ^ fingerprint >> 29) + 1;
}

static bool is_news(struct viewer *viewer, enum part part, uint64_t fingerprint)
{
    bool changed = viewer->sent->fingerprints[part] != fingerprint;
    viewer->sent->fingerprints[part] = fingerprint;
    return changed;
}

static uint64_t list_fingerprint(const struct entity *list, enum category category)
{
    uint64_t fingerprint = 1;
    for (const struct entity *entity = list; entity; entity = entity->next)
        if (entity_category(entity) == category)
            fingerprint = mix(fingerprint, entity->id);
    return fingerprint;
}

static json_t *list_json(struct buffer *name, const struct entity *list, enum category category)
{
    struct tally tally;
    tally_count(&tally, list, category);
    json_t *items = json_array();
    for (size_t i = 0; i < tally.group_count; i++) {
        const struct entity *first = tally.groups[i].first;
        buffer_clear(name);
        wording_name(name, first, INDEFINITE);
        json_array_append_new(items, json_pack("{sI ss ss sI so}", "id", (json_int_t)first->id,
                                               "name", buffer_text(name), "kind", first->kind->name,
                                               "count", (json_int_t)tally.groups[i].count, "verbs",
                                               gmcp_word_list(first->kind->behaviour->verbs)));
    }
    return items;
}

static void show_vitals(struct viewer *viewer)
{
    const struct entity *player = viewer->player;
    const int *attributes = viewer->sent->gauge_attributes;
    uint64_t fingerprint = 1;
    for (size_t i = 0; i < COUNT_OF(gauges); i++)
        if (attributes[i] >= 0)
            fingerprint = mix(fingerprint, entity_get(player, attributes[i]));
    if (!is_news(viewer, VITALS, fingerprint))
        return;
    json_t *vitals = json_object();
    for (size_t i = 0; i < COUNT_OF(gauges); i++) {
        if (attributes[i] < 0)
            continue;
        json_object_set_new(vitals, gauges[i].key, json_integer(entity_get(player, attributes[i])));
        if (gauges[i].most_key)
            json_object_set_new(
                vitals, gauges[i].most_key,
                json_integer(player->kind->behaviour->attributes[attributes[i]].most));
    }
    viewer_send_json(viewer, "Char.Vitals", vitals);
}

static void show_items(struct viewer *viewer, enum part part, const struct entity *list)
{
    if (is_news(viewer, part, list_fingerprint(list, CATEGORY_THING)))
        viewer_send_json(viewer, "Char.Items.List",
                         json_pack("{ss so}", "location", part == INVENTORY ? "inv" : "room",
                                   "items",
                                   list_json(&viewer->view->scratch, list, CATEGORY_THING)));
}

static json_t *room_json(const struct entity *area, int32_t cell)
{
    const struct stage *stage = area->ground->stage;
    unsigned locks = room_locks(area, cell);
    json_t *exits = json_object();
    json_t *locked = json_array();
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        const char letter[] = {direction_name(way)[0], '\0'};
        if (grid_has_exit(&stage->grid, cell, way))
            json_object_set_new(exits, letter,
                                json_integer(grid_step(&stage->grid, cell, way) + 1));
        if (locks >> way & 1)
            json_array_append_new(locked, json_string(letter));
    }
    const char *title = area->sim->world->title;
    return json_pack("{si ss ss so so si si}", "num", cell + 1, "name", stage->room_names[cell],
                     "area", title ? title : stage->title, "exits", exits, "locked", locked, "row",
                     cell / stage->grid.columns, "column", cell % stage->grid.columns);
}

static void show_map(struct viewer *viewer, uint64_t room)
{
    const struct entity *player = viewer->player;
    const struct marks *seen = &player->marks;
    const struct grid *grid = area_grid(player->area);
    struct gmcp_memory *sent = viewer->sent;
    bool reset = !sent->fingerprints[MAP] || player->changes & CHANGED_MARKS_CLEARED ||
                 sent->rooms_sent > seen->count;
    if (!is_news(viewer, MAP, mix(room, seen->count)) && !reset)
        return;
    json_t *rooms = json_array();
    for (uint32_t i = reset ? 0 : sent->rooms_sent; i < seen->count; i++) {
        int32_t cell = seen->values[i];
        bool near = abs(cell / grid->columns - player->cell / grid->columns) <= MAP_REACH &&
                    abs(cell % grid->columns - player->cell % grid->columns) <= MAP_REACH;
        if (near && cell >= 0 && cell < grid_size(grid) && cell != player->cell)
            json_array_append_new(rooms, room_json(player->area, cell));
    }
    json_array_append_new(rooms, room_json(player->area, player->cell));
    sent->rooms_sent = seen->count;
    viewer_send_json(viewer, "Rookery.Map", json_pack("{sb so}", "reset", reset, "rooms", rooms));
}

static void show_here(struct viewer *viewer, const struct cell *cell)
{
    const struct entity *self = viewer->player;
    const struct entity *named = cell->player_count > CROWD_SIZE ? NULL : cell->players;
    uint64_t fingerprint = mix(list_fingerprint(cell->others, CATEGORY_CHARACTER),
                               (int64_t)list_fingerprint(named, CATEGORY_PLAYER));
    if (!is_news(viewer, HERE, mix(mix(fingerprint, self->cell), cell->player_count)))
        return;
    json_t *players = json_array();
    for (const struct entity *player = named; player; player = player->next)
        if (player != self)
            json_array_append_new(players, json_string(player->name));
    json_t *cabinets = json_array();
    const struct world *world = self->sim->world;
    for (size_t i = 1; i < world->stage_count; i++)
        if (world->stages[i]->cabinet == self->cell)
            json_array_append_new(cabinets, json_pack("{ss ss}", "name", world->stages[i]->name,
                                                      "title", world->stages[i]->title));
    viewer_send_json(viewer, "Rookery.Here",
                     json_pack("{so si so so}", "players", players, "more",
                               named ? 0 : cell->player_count - 1, "characters",
                               list_json(&viewer->view->scratch, cell->others, CATEGORY_CHARACTER),
                               "cabinets", cabinets));
}

void gmcp_show_state(struct viewer *viewer, bool whole_room)
{
    const struct entity *player = viewer->player;
    if (!player->area || !player->area->ground->stage->room_names)
        return;
    if (!viewer->sent) {
        viewer->sent = memory_new(1, sizeof *viewer->sent);
        for (size_t i = 0; i < COUNT_OF(gauges); i++)
            viewer->sent->gauge_attributes[i] =
                behaviour_attribute(player->kind->behaviour, gauges[i].attribute);
    }
    const struct cell *cell = area_cell(player->area, player->cell);
    uint64_t room = mix(mix(1, player->cell), room_locks(player->area, player->cell));
    if (viewer->packages & PACKAGE_ROOM && (is_news(viewer, ROOM, room) || whole_room))
        viewer_send_json(viewer, "Room.Info", room_json(player->area, player->cell));
    if (viewer->packages & PACKAGE_VITALS)
        show_vitals(viewer);
    if (viewer->packages & PACKAGE_ITEMS) {
        show_items(viewer, INVENTORY, player->contents);
        show_items(viewer, ROOM_ITEMS, cell->others);
    }
    if (viewer->packages & PACKAGE_ROOKERY) {
        show_map(viewer, room);
        show_here(viewer, cell);
    }
}
