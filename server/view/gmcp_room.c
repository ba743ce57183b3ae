/* The player's room and map as GMCP. Only what the player could see by looking is sent: no hidden
 * exit, and of an unexplored room only its number. */
#include <stdlib.h>

#include "common/json_text.h"
#include "common/memory.h"
#include "sim/explored.h"
#include "view/internal.h"

/* A player who has explored more rooms than MOST_MAP_ROOMS is sent only those of their own zone
 * that are this near, and the rest as they walk. */
enum { MAP_REACH = 16, MAP_FLOOR_REACH = 1, MOST_MAP_ROOMS = 1000 };
/* Half of what a client may leave unread. */
enum { MOST_MAP_BYTES = 256 * 1024 };

/* What the client has been sent. A fingerprint is 0 before the first time. */
struct room_memory {
    uint64_t room_fingerprint, map_fingerprint;
    uint32_t rooms_sent; /* of the player's marks */
};

static struct room_memory *memory_of(struct viewer *viewer)
{
    if (!viewer->rooms_sent)
        viewer->rooms_sent = memory_new(1, sizeof *viewer->rooms_sent);
    return viewer->rooms_sent;
}

/* Changes when the player moves, or one of the room's doors does. */
static uint64_t room_fingerprint(const struct entity *player)
{
    uint64_t fingerprint = (uint64_t)player->cell + 1;
    EACH_EXIT (exit, sim_rooms(player->sim), player->cell)
        if (exit->door)
            fingerprint = (fingerprint * 0x9e3779b97f4a7c15U) ^ exit_state(player, exit);
    return fingerprint;
}

/* An exit's name is a builder's text, so unlike other keys it must be quoted. */
static void add_exit_key(struct buffer *out, const struct rooms *rooms, const struct exit *exit)
{
    json_text_string(out, NULL, exit_short_name(rooms, exit));
    buffer_add_char(out, ':');
}

static void add_exits(struct buffer *out, const struct entity *player, int32_t room)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    json_text_open(out, "exits", '{');
    EACH_EXIT (exit, rooms, room) {
        if (exit_state(player, exit) != EXIT_HIDDEN) {
            add_exit_key(out, rooms, exit);
            buffer_add_number(out, exit->to + 1);
        }
    }
    buffer_add_char(out, '}');
    json_text_open(out, "locked", '[');
    EACH_EXIT (exit, rooms, room)
        if (exit_state(player, exit) == EXIT_LOCKED)
            json_text_string(out, NULL, exit_short_name(rooms, exit));
    buffer_add_char(out, ']');
}

static void add_doors(struct buffer *out, const struct entity *player, int32_t room)
{
    static const char *const states[] = {
        [EXIT_OPEN] = "open", [EXIT_CLOSED] = "closed", [EXIT_LOCKED] = "locked"};
    const struct rooms *rooms = sim_rooms(player->sim);
    json_text_open(out, "doors", '{');
    EACH_EXIT (exit, rooms, room) {
        const struct door *door = exit_door(rooms, exit);
        if (!door || !door->noun || exit_state(player, exit) == EXIT_HIDDEN)
            continue;
        add_exit_key(out, rooms, exit);
        buffer_add_char(out, '{');
        json_text_string(out, "name", door->noun);
        json_text_string(out, "state", states[exit_state(player, exit)]);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, '}');
}

/* In Iron Realms' form, which mappers know: "zone,east,north,up". */
static void add_coordinates(struct buffer *out, int32_t zone, struct position at)
{
    const int32_t parts[] = {zone + 1, at.column, -at.row, at.floor};
    json_text_next(out, "coords");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add_char(out, i ? ',' : '"');
        buffer_add_number(out, parts[i]);
    }
    buffer_add_char(out, '"');
}

static void add_room(struct buffer *out, const struct entity *player, int32_t room)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    struct position at = room_position(rooms, room);
    int32_t zone = room_zone(rooms, room);
    json_text_open(out, NULL, '{');
    json_text_number(out, "num", room + 1);
    json_text_string(out, "name", room_name(rooms, room));
    json_text_string(out, "key", ROOM_KEY(rooms, room));
    json_text_string(out, "area", zone_title(player->sim->world, zone));
    json_text_string(out, "zone", rooms->zones[zone].name);
    add_exits(out, player, room);
    add_doors(out, player, room);
    json_text_number(out, "row", at.row);
    json_text_number(out, "column", at.column);
    json_text_number(out, "floor", at.floor);
    add_coordinates(out, zone, at);
    buffer_add_char(out, '}');
}

void gmcp_show_room(struct viewer *viewer, bool whole_room)
{
    struct room_memory *sent = memory_of(viewer);
    uint64_t fingerprint = room_fingerprint(viewer->player);
    if (!whole_room && fingerprint == sent->room_fingerprint)
        return;
    sent->room_fingerprint = fingerprint;
    struct buffer *out = &viewer->view->message;
    buffer_clear(out);
    add_room(out, viewer->player, viewer->player->cell);
    viewer_send_gmcp(viewer, "Room.Info", out->data, out->length);
}

static bool is_near(const struct rooms *rooms, int32_t room, int32_t other)
{
    struct position gap =
        position_after(room_position(rooms, room), room_position(rooms, other), -1);
    return abs(gap.row) <= MAP_REACH && abs(gap.column) <= MAP_REACH &&
           abs(gap.floor) <= MAP_FLOOR_REACH && room_zone(rooms, room) == room_zone(rooms, other);
}

static void add_explored(struct buffer *out, const struct entity *player, uint32_t first)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    const struct marks *seen = &player->marks;
    bool all_fit = seen->count - first <= MOST_MAP_ROOMS;
    for (uint32_t i = first; i < seen->count && out->length < MOST_MAP_BYTES; i++) {
        int32_t room = seen->values[i];
        if (room != player->cell && room_exists(rooms, room) &&
            (all_fit || is_near(rooms, room, player->cell)))
            add_room(out, player, room);
    }
}

/* A door has two sides, and the client's copy of the far one must keep in step. */
static void add_rooms_behind_doors(struct buffer *out, const struct entity *player)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    EACH_EXIT (exit, rooms, player->cell)
        if (exit->door && exit_door(rooms, exit)->noun && exit->to != player->cell &&
            exit_leads_to_explored(player, exit))
            add_room(out, player, exit->to);
}

static void add_known_rooms(struct buffer *out, const struct entity *player)
{
    add_explored(out, player, 0);
    add_room(out, player, player->cell);
}

bool gmcp_rooms_are_alike(const struct entity *player, const struct entity *was)
{
    if (!player->area || !was->area || !player->area->ground->cells ||
        player->marks.count > MOST_MAP_ROOMS)
        return false;
    struct buffer now = {0};
    struct buffer before = {0};
    add_known_rooms(&now, player);
    add_known_rooms(&before, was);
    bool are_alike =
        now.length < MOST_MAP_BYTES && !strcmp(buffer_text(&now), buffer_text(&before));
    buffer_free(&now);
    buffer_free(&before);
    return are_alike;
}

void gmcp_show_map(struct viewer *viewer)
{
    const struct entity *player = viewer->player;
    struct room_memory *sent = memory_of(viewer);
    uint64_t fingerprint = room_fingerprint(player);
    bool reset = !sent->map_fingerprint || player->changes & CHANGED_MARKS_CLEARED ||
                 sent->rooms_sent > player->marks.count;
    if (!reset && fingerprint == sent->map_fingerprint && sent->rooms_sent == player->marks.count)
        return;
    struct buffer *out = &viewer->view->message;
    buffer_clear(out);
    json_text_open(out, NULL, '{');
    json_text_boolean(out, "reset", reset);
    json_text_open(out, "rooms", '[');
    add_explored(out, player, reset ? 0 : sent->rooms_sent);
    if (!reset)
        add_rooms_behind_doors(out, player);
    add_room(out, player, player->cell);
    buffer_add_text(out, "]}");
    sent->map_fingerprint = fingerprint;
    sent->rooms_sent = player->marks.count;
    viewer_send_gmcp(viewer, "Rookery.Map", out->data, out->length);
}
