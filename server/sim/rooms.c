#include "sim/rooms.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "common/text.h"
#include "sim/layout.h"

static const struct {
    const char *name, *short_name;
    int32_t opposite;
} standard_exits[STANDARD_EXITS] = {
    [NORTH] = {"north", "n", SOUTH},
    [EAST] = {"east", "e", WEST},
    [SOUTH] = {"south", "s", NORTH},
    [WEST] = {"west", "w", EAST},
    [NORTHEAST] = {"northeast", "ne", SOUTHWEST},
    [SOUTHEAST] = {"southeast", "se", NORTHWEST},
    [SOUTHWEST] = {"southwest", "sw", NORTHEAST},
    [NORTHWEST] = {"northwest", "nw", SOUTHEAST},
    [UP] = {"up", "u", DOWN},
    [DOWN] = {"down", "d", UP},
    [IN] = {"in", "in", OUT},
    [OUT] = {"out", "out", IN},
};

struct rooms *rooms_new(int32_t count)
{
    struct rooms *rooms = memory_new(1, sizeof *rooms);
    rooms->count = count;
    /* One more marks the end of the last room's exits and contents. */
    rooms->all = memory_new((size_t)count + 1, sizeof *rooms->all);
    rooms->exits = memory_grow(NULL, 0, &rooms->exit_capacity, sizeof *rooms->exits);
    rooms->contents = memory_grow(NULL, 0, &rooms->content_capacity, sizeof *rooms->contents);
    rooms->exit_name_index = name_index_new();
    for (int name = 0; name < STANDARD_EXITS; name++)
        rooms_add_exit_name(rooms, standard_exits[name].name);
    return rooms;
}

void rooms_free(struct rooms *rooms)
{
    if (!rooms)
        return;
    name_index_free(rooms->exit_name_index);
    free(rooms->all);
    free(rooms->exits);
    free(rooms->contents);
    free(rooms->doors);
    free(rooms->exit_names);
    free(rooms->zones);
    free(rooms->entries);
    free(rooms->first_entry);
    free(rooms->positions);
    free(rooms);
}

int32_t rooms_add_zone(struct rooms *rooms, struct zone zone)
{
    rooms->zones = memory_grow(rooms->zones, rooms->zone_count, &rooms->zone_capacity, sizeof zone);
    rooms->zones[rooms->zone_count] = zone;
    return (int32_t)rooms->zone_count++;
}

int32_t rooms_add_exit_name(struct rooms *rooms, const char *name)
{
    int32_t next = (int32_t)rooms->exit_name_count;
    int32_t earlier = name_index_add(rooms->exit_name_index, name, next);
    if (earlier != NAME_UNKNOWN)
        return earlier;
    rooms->exit_names = memory_grow(rooms->exit_names, rooms->exit_name_count,
                                    &rooms->exit_name_capacity, sizeof name);
    rooms->exit_names[rooms->exit_name_count++] = name;
    return next;
}

int32_t rooms_add_door(struct rooms *rooms, struct door door)
{
    rooms->doors = memory_grow(rooms->doors, rooms->door_count, &rooms->door_capacity, sizeof door);
    rooms->doors[rooms->door_count++] = door;
    return (int32_t)rooms->door_count;
}

void rooms_add_exit(struct rooms *rooms, int32_t from, int32_t name, int32_t to, int32_t door)
{
    assert(from >= 0 && from < rooms->count && to >= 0 && to < rooms->count);
    if (rooms->exit_count == rooms->exit_capacity)
        rooms->exits = memory_grow(rooms->exits, rooms->exit_count, &rooms->exit_capacity,
                                   sizeof *rooms->exits);
    rooms->exits[rooms->exit_count++] =
        (struct exit){.from = from, .to = to, .door = door, .name = name};
}

void rooms_add_content(struct rooms *rooms, int32_t room, const struct kind *kind, int32_t count)
{
    assert(room >= 0 && room < rooms->count && count > 0);
    rooms->contents = memory_grow(rooms->contents, rooms->content_count, &rooms->content_capacity,
                                  sizeof *rooms->contents);
    rooms->contents[rooms->content_count++] = (struct content){kind, room, count};
}

/* The world's own names go by the alphabet, since their indexes depend on how it was read. */
static int compare_exits(const void *left, const void *right, void *names)
{
    const struct exit *a = left;
    const struct exit *b = right;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    if (a->name >= STANDARD_EXITS && b->name >= STANDARD_EXITS)
        return strcasecmp(((const char **)names)[a->name], ((const char **)names)[b->name]);
    return (int)a->name - (int)b->name;
}

static void order_exits(struct rooms *rooms)
{
    struct exit *exits = rooms->exits;
    size_t ordered = 1;
    while (ordered < rooms->exit_count &&
           compare_exits(&exits[ordered - 1], &exits[ordered], rooms->exit_names) <= 0)
        ordered++;
    if (ordered < rooms->exit_count)
        qsort_r(exits, rooms->exit_count, sizeof *exits, compare_exits, rooms->exit_names);
    size_t next = 0;
    for (int32_t room = 0; room <= rooms->count; room++) {
        rooms->all[room].first_exit = (int32_t)next;
        while (next < rooms->exit_count && exits[next].from == room)
            next++;
    }
}

/* A counting sort, which keeps each room's contents in the order that they were written. */
static void order_contents(struct rooms *rooms)
{
    struct content *ordered = memory_new(rooms->content_count + 1, sizeof *ordered);
    for (int32_t room = 0; room <= rooms->count; room++)
        rooms->all[room].first_content = 0;
    for (size_t i = 0; i < rooms->content_count; i++)
        rooms->all[rooms->contents[i].room].first_content++;
    for (int32_t room = 1; room <= rooms->count; room++)
        rooms->all[room].first_content += rooms->all[room - 1].first_content;
    for (size_t i = rooms->content_count; i-- > 0;)
        ordered[--rooms->all[rooms->contents[i].room].first_content] = rooms->contents[i];
    free(rooms->contents);
    rooms->contents = ordered;
    rooms->content_capacity = rooms->content_count + 1;
}

static void list_entries(struct rooms *rooms)
{
    free(rooms->entries);
    free(rooms->first_entry);
    rooms->entries = memory_new(rooms->exit_count + 1, sizeof *rooms->entries);
    int32_t *first = rooms->first_entry = memory_new((size_t)rooms->count + 1, sizeof *first);
    for (size_t i = 0; i < rooms->exit_count; i++)
        first[rooms->exits[i].to]++;
    for (int32_t room = 1; room <= rooms->count; room++)
        first[room] += first[room - 1];
    for (size_t i = rooms->exit_count; i-- > 0;)
        rooms->entries[--first[rooms->exits[i].to]] = (int32_t)i;
}

static bool stops_nobody(const struct rooms *rooms, const struct exit *exit)
{
    const struct door *door = exit_door(rooms, exit);
    return !door || (!door->key && !door->conditions);
}

static void find_ways_back(struct rooms *rooms)
{
    for (struct exit *exit = rooms->exits; exit < rooms->exits + rooms->exit_count; exit++) {
        bool two_way = false;
        bool reversible = false;
        EACH_EXIT (back, rooms, exit->to) {
            if (back->to != exit->from)
                continue;
            two_way = true;
            reversible = stops_nobody(rooms, back);
            if (reversible)
                break;
        }
        exit->two_way = two_way;
        exit->reversible = reversible && stops_nobody(rooms, exit);
    }
}

static size_t count_mapped_zones(const struct rooms *rooms)
{
    bool *has_rooms = memory_new(rooms->zone_count, sizeof *has_rooms);
    size_t count = 1;
    for (int32_t room = 0; room < rooms->count && count < rooms->zone_count; room++) {
        int32_t zone = room_zone(rooms, room);
        count += zone && !has_rooms[zone];
        has_rooms[zone] = true;
    }
    free(has_rooms);
    return count;
}

void rooms_finish(struct rooms *rooms)
{
    assert(rooms->zone_count);
    order_exits(rooms);
    order_contents(rooms);
    list_entries(rooms);
    find_ways_back(rooms);
    rooms->mapped_zone_count = count_mapped_zones(rooms);
    free(rooms->positions);
    rooms->positions = rooms->columns ? NULL : layout_rooms(rooms);
}

const char *room_key(const struct rooms *rooms, int32_t room, char space[ROOM_LABEL_SIZE])
{
    if (room_details(rooms, room)->key)
        return room_details(rooms, room)->key;
    snprintf(space, ROOM_LABEL_SIZE, "%d", room + 1);
    return space;
}

const char *room_label(const struct rooms *rooms, int32_t room, char space[ROOM_LABEL_SIZE])
{
    const char *key = room_details(rooms, room)->key;
    if (key)
        snprintf(space, ROOM_LABEL_SIZE, "room \"%s\" (%s)", key, room_name(rooms, room));
    else
        snprintf(space, ROOM_LABEL_SIZE, "room %d (%s)", room + 1, room_name(rooms, room));
    return space;
}

int32_t rooms_find(const struct rooms *rooms, const char *words)
{
    for (int32_t room = 0; !rooms->columns && room < rooms->count; room++)
        if (room_exists(rooms, room) && !strcasecmp(room_details(rooms, room)->key, words))
            return room;
    int64_t number;
    if (text_to_number(words, 1, rooms->count, &number) && room_exists(rooms, number - 1))
        return (int32_t)number - 1;
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room) && !strcasecmp(room_name(rooms, room), words))
            return room;
    return NO_ROOM;
}

int32_t rooms_total(const struct rooms *rooms)
{
    int32_t total = 0;
    for (int32_t room = 0; room < rooms->count; room++)
        total += room_exists(rooms, room);
    return total;
}

const char *exit_short_name(const struct rooms *rooms, const struct exit *exit)
{
    if (exit->name < STANDARD_EXITS)
        return standard_exits[exit->name].short_name;
    return exit_name(rooms, exit);
}

/* "north-east" or "north east". */
static int32_t diagonal_from_parts(const char *word)
{
    size_t half = strlen("north");
    if (strnlen(word, half) < half || (word[half] != '-' && word[half] != ' '))
        return NO_DIRECTION;
    for (int32_t name = DIRECTION_COUNT; name < COMPASS_EXITS; name++)
        if (!strncasecmp(word, standard_exits[name].name, half) &&
            !strcasecmp(word + half + 1, standard_exits[name].name + half))
            return name;
    return NO_DIRECTION;
}

int32_t standard_exit_from_word(const char *word)
{
    for (int32_t name = 0; name < STANDARD_EXITS; name++)
        if (tolower((unsigned char)*word) == *standard_exits[name].name &&
            (!strcasecmp(word, standard_exits[name].name) ||
             !strcasecmp(word, standard_exits[name].short_name)))
            return name;
    return diagonal_from_parts(word);
}

int32_t standard_exit_opposite(int32_t name)
{
    assert(name >= 0 && name < STANDARD_EXITS);
    return standard_exits[name].opposite;
}

const struct exit *room_exit(const struct rooms *rooms, int32_t room, int32_t name)
{
    EACH_EXIT (exit, rooms, room)
        if ((int32_t)exit->name == name)
            return exit;
    return NULL;
}

const struct exit *room_exit_called(const struct rooms *rooms, int32_t room, const char *words)
{
    int32_t name = standard_exit_from_word(words);
    if (name == NO_DIRECTION)
        name = name_index_find(rooms->exit_name_index, words);
    return room_exit(rooms, room, name);
}

const struct exit *exit_back(const struct rooms *rooms, const struct exit *exit)
{
    int32_t name = (int32_t)exit->name;
    int32_t opposite = name < STANDARD_EXITS ? standard_exit_opposite(name) : NO_DIRECTION;
    const struct exit *found = NULL;
    int best = -1;
    EACH_EXIT (back, rooms, exit->to) {
        bool shares_door = exit_shared_door(rooms, back) == exit_shared_door(rooms, exit);
        int likeness = 2 * shares_door + ((int32_t)back->name == opposite);
        if (back->to == exit->from && back != exit && likeness > best) {
            found = back;
            best = likeness;
        }
    }
    return found;
}

bool rooms_have_enclosed_zone(const struct rooms *rooms)
{
    for (size_t i = 0; i < rooms->zone_count; i++)
        if (zone_is_enclosed(&rooms->zones[i]))
            return true;
    return false;
}
