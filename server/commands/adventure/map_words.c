/* Explored rooms and their exits, in words. */
#include "commands/adventure/map.h"
#include "common/name_index.h"

enum { MOST_EXITS_IN_WORDS = 24 };

struct room_labels room_labels_new(const struct entity *player, const int32_t *rooms, size_t count)
{
    const struct rooms *all = sim_rooms(player->sim);
    struct room_labels list = {.player = player};
    struct name_index *names = name_index_new();
    struct marks named = {0};
    for (size_t i = 0; i < count; i++) {
        marks_add(&named, rooms[i]);
        EACH_EXIT (exit, all, rooms[i])
            if (exit_leads_to_explored(player, exit))
                marks_add(&named, exit->to);
    }
    for (uint32_t i = 0; i < named.count; i++) {
        int32_t earlier = name_index_add(names, room_name(all, named.values[i]), named.values[i]);
        if (earlier == NAME_UNKNOWN)
            continue;
        marks_add(&list.namesakes, earlier);
        marks_add(&list.namesakes, named.values[i]);
    }
    name_index_free(names);
    marks_free(&named);
    return list;
}

void room_labels_free(struct room_labels *list)
{
    marks_free(&list->namesakes);
}

bool room_labels_has_namesake(const struct room_labels *list, int32_t room)
{
    return marks_have(&list->namesakes, room);
}

static void add_name(struct buffer *out, const struct room_labels *list, int32_t room)
{
    buffer_add_text(out, room_name(sim_rooms(list->player->sim), room));
    if (room_labels_has_namesake(list, room))
        buffer_format(out, " #%d", room + 1);
}

bool is_known_one_way(const struct entity *player, const struct exit *exit)
{
    if (!room_is_explored(player, exit->to))
        return false;
    EACH_EXIT (back, sim_rooms(player->sim), exit->to)
        if (back->to == exit->from && exit_state(player, back) != EXIT_HIDDEN)
            return false;
    return true;
}

static void describe_exit(struct buffer *out, const struct room_labels *list,
                          const struct exit *exit)
{
    const struct entity *player = list->player;
    const struct rooms *rooms = sim_rooms(player->sim);
    buffer_add_text(out, exit_name(rooms, exit));
    if (exit->to == exit->from) {
        buffer_add_text(out, " back to the same room");
    } else if (room_is_explored(player, exit->to)) {
        buffer_add_text(out, " to ");
        add_name(out, list, exit->to);
        if (room_zone(rooms, exit->to) != room_zone(rooms, exit->from))
            buffer_format(out, ", in %s",
                          zone_title(player->sim->world, room_zone(rooms, exit->to)));
    } else {
        buffer_add_text(out, " unexplored");
    }
    enum exit_state state = exit_state(player, exit);
    if (state != EXIT_OPEN)
        buffer_add_text(out, state == EXIT_LOCKED ? " (locked)" : " (closed)");
    if (is_known_one_way(player, exit))
        buffer_add_text(out, " (one way)");
}

void describe_room(struct buffer *out, const struct room_labels *list, int32_t room,
                   bool (*wanted)(const void *context, const struct exit *exit),
                   const void *context)
{
    const struct entity *player = list->player;
    add_name(out, list, room);
    if (room == player->cell)
        buffer_add_text(out, ", where you are");
    int count = 0;
    EACH_EXIT (exit, sim_rooms(player->sim), room) {
        if (exit_state(player, exit) == EXIT_HIDDEN || (wanted && !wanted(context, exit)))
            continue;
        if (++count > MOST_EXITS_IN_WORDS)
            continue;
        buffer_add_text(out, count == 1 ? ": " : "; ");
        describe_exit(out, list, exit);
    }
    if (count > MOST_EXITS_IN_WORDS)
        buffer_format(out, "; and %d more", count - MOST_EXITS_IN_WORDS);
    buffer_add_char(out, '.');
}
