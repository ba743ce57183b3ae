#include "store/parts/sections.h"

json_t *placements_write(const struct plan *plan)
{
    json_t *list = json_array();
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct placement *placement = &plan->placements[i];
        json_t *rooms = json_array();
        for (size_t j = 0; !placement->inside && j < placement->room_count; j++)
            json_array_append_new(rooms, json_integer(placement->rooms[j] + 1));
        json_array_append_new(list,
                              json_pack("{ss si so* ss*}", "kind", placement->kind->name, "count",
                                        placement->count, "rooms", unless_empty(rooms), "inside",
                                        kind_name(placement->inside)));
    }
    return unless_empty(list);
}

static bool read_rooms(struct part_reader *reader, json_t *list, struct placement *placement)
{
    if (!reader_expect_list(reader, list, "rooms of a placement", MOST_LISTED_ROOMS))
        return false;
    if (!json_array_size(list))
        return true;
    int32_t *rooms = world_allocate(reader->world, json_array_size(list), sizeof *rooms);
    placement->rooms = rooms;
    placement->room_count = json_array_size(list);
    for (size_t i = 0; i < placement->room_count; i++)
        if (!reader_find_room(reader, json_integer_value(json_array_get(list, i)), &rooms[i]))
            return false;
    return true;
}

static bool read_placement(struct part_reader *reader, json_t *entry, struct placement *placement)
{
    const char *kind, *inside = NULL;
    json_int_t count;
    json_t *rooms = NULL;
    if (!reader_unpack(reader, entry, "{ss sI s?o s?s}", "kind", &kind, "count", &count, "rooms",
                       &rooms, "inside", &inside) ||
        !reader_count_objects(reader, count))
        return false;
    if (rooms && inside)
        return reader_refuse(reader, "\"%.60s\" is placed both in a room and in a box", kind);
    placement->count = (int32_t)count;
    return reader_find_kind(reader, kind, inside ? &boxable_kinds : &object_kinds,
                            &placement->kind) &&
           reader_find_kind(reader, inside, &box_kinds, &placement->inside) &&
           read_rooms(reader, rooms, placement);
}

/* A deal draws a box from those that it has dealt so far. `next` is not yet counted in the plan. */
static bool may_come_next(struct part_reader *reader, const struct placement *next)
{
    const struct plan *plan = reader->plan;
    const struct kind *last_box = plan->placement_count ? next[-1].inside : NULL;
    if (next->inside == last_box)
        return true;
    if (!next->inside)
        return reader_refuse(reader, "what starts in a box must be placed last");
    for (size_t i = 0; i < plan->placement_count; i++)
        if (plan->placements[i].inside == next->inside)
            return reader_refuse(reader, "what starts in \"%s\" must be placed together",
                                 next->inside->name);
    if (!plan_count(reader->world->stages[0], next->inside))
        return reader_refuse(reader, "there is no \"%s\" to put \"%s\" inside", next->inside->name,
                             next->kind->name);
    return true;
}

bool placements_read(struct part_reader *reader, json_t *list)
{
    if (!reader_expect_list(reader, list, "placements", MOST_PLACEMENTS))
        return false;
    struct placement *placements =
        world_allocate(reader->world, json_array_size(list), sizeof *placements);
    reader->plan->placements = placements;
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read_placement(reader, json_array_get(list, i), &placements[i]) ||
            !may_come_next(reader, &placements[i]))
            return false;
        reader->plan->placement_count++;
    }
    return true;
}
