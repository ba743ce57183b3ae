/* The part of the world that lies around one room, so that a map costs little in any world. */
#include <stdlib.h>

#include "common/json_text.h"
#include "host/console/internal.h"
#include "sim/explored.h"
#include "sim/layout.h"

enum { REACH = 12, MOST_FLOORS = 2000 };

static void add_place(struct buffer *out, const struct world *world, int32_t room)
{
    const struct rooms *rooms = world_rooms(world);
    int32_t zone = room_zone(rooms, room);
    json_text_number(out, "num", room + 1);
    json_text_string(out, "area", zone_title(world, zone));
    json_text_string(out, "zone", rooms->zones[zone].name);
    json_text_number(out, "floor", room_position(rooms, room).floor);
}

static void add_room(struct buffer *out, const struct world *world, int32_t room)
{
    const struct rooms *rooms = world_rooms(world);
    json_text_open(out, NULL, '{');
    add_place(out, world, room);
    json_text_string(out, "name", room_name(rooms, room));
    json_text_number(out, "row", room_position(rooms, room).row);
    json_text_number(out, "column", room_position(rooms, room).column);
    json_text_open(out, "exits", '{');
    EACH_EXIT (exit, rooms, room) {
        json_text_string(out, NULL, exit_short_name(rooms, exit));
        buffer_format(out, ":%d", exit->to + 1);
    }
    buffer_add_text(out, "}}");
}

static void add_rooms_around(struct buffer *out, const struct world *world, int32_t middle)
{
    const struct rooms *rooms = world_rooms(world);
    struct position centre = room_position(rooms, middle);
    /* A room file's rooms are in rows, so most of them need not be looked at. */
    int64_t span = rooms->columns ? (int64_t)REACH * rooms->columns + REACH : rooms->count;
    int32_t first = middle > span ? (int32_t)(middle - span) : 0;
    for (int32_t room = first; room < rooms->count && room <= middle + span; room++) {
        struct position at = room_position(rooms, room);
        if (abs(at.row - centre.row) <= REACH && abs(at.column - centre.column) <= REACH &&
            at.floor == centre.floor && room_exists(rooms, room) &&
            room_zone(rooms, room) == room_zone(rooms, middle))
            add_room(out, world, room);
    }
}

/* One room of each floor of each zone. */
static void add_floors(struct buffer *out, const struct world *world)
{
    const struct rooms *rooms = world_rooms(world);
    json_t *seen = json_object();
    int32_t last[2] = {-1, 0};
    for (int32_t room = 0; room < rooms->count && json_object_size(seen) < MOST_FLOORS; room++) {
        if (!room_exists(rooms, room))
            continue;
        const int32_t floor[2] = {room_zone(rooms, room), room_position(rooms, room).floor};
        if (memcmp(floor, last, sizeof floor) == 0 ||
            json_object_getn(seen, (const char *)floor, sizeof floor))
            continue;
        memcpy(last, floor, sizeof floor);
        json_object_setn_new_nocheck(seen, (const char *)floor, sizeof floor, json_true());
        json_text_open(out, NULL, '{');
        add_place(out, world, room);
        buffer_add_char(out, '}');
        if (rooms->columns)
            break;
    }
    json_decref(seen);
}

static int32_t choose_middle(const struct rooms *rooms, json_int_t number)
{
    if (number > 0 && room_exists(rooms, number - 1))
        return (int32_t)(number - 1);
    int32_t room = 0;
    while (!room_exists(rooms, room))
        room++;
    return room;
}

/* It is the backdrop to "who", and is for those who may ask that. */
void console_map(struct console_request *request)
{
    if (!console_begin_call(request, OPERATION_WHO))
        return;
    const struct sim *sim = request->host->sim;
    if (!sim->home || !sim_rooms(sim)) {
        console_answer(request, json_pack("{s[] s[]}", "rooms", "floors"));
        return;
    }
    struct buffer *out = &request->bytes;
    int32_t middle =
        choose_middle(sim_rooms(sim), json_integer_value(json_object_get(request->fields, "room")));
    json_text_open(out, NULL, '{');
    json_text_number(out, "middle", middle + 1);
    json_text_open(out, "rooms", '[');
    add_rooms_around(out, sim->world, middle);
    buffer_add_char(out, ']');
    json_text_open(out, "floors", '[');
    if (json_is_true(json_object_get(request->fields, "floors")))
        add_floors(out, sim->world);
    buffer_add_text(out, "]}");
    web_reply_json(request->web, WEB_OK, out);
    console_request_free(request);
}
