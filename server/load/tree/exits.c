/* A room's exits in a world tree. A world does not keep which exits were written as two sides of
 * one way, so this finds a way to write them from which manifest/exits.c makes the same doors. */
#include "load/manifest/exits.h"
#include "load/manifest/rules/spelling.h"
#include "load/tree/writing.h"
#include "sim/layout.h"

/* All the exits between an exit's two rooms, in either direction. */
struct parallels {
    const struct exit *first;
    size_t sharing; /* how many have its door, itself included */
    bool any_door;
};

static void count_from(const struct rooms *rooms, int32_t from, int32_t to, int32_t door,
                       struct parallels *parallels)
{
    EACH_EXIT (other, rooms, from) {
        if (other->to != to)
            continue;
        if (!parallels->first || other < parallels->first)
            parallels->first = other;
        parallels->sharing += exit_shared_door(rooms, other) == door;
        parallels->any_door |= exit_shared_door(rooms, other) != 0;
    }
}

static struct parallels parallels_of(const struct rooms *rooms, const struct exit *exit)
{
    struct parallels parallels = {0};
    count_from(rooms, exit->from, exit->to, exit_shared_door(rooms, exit), &parallels);
    if (exit->from != exit->to)
        count_from(rooms, exit->to, exit->from, exit_shared_door(rooms, exit), &parallels);
    return parallels;
}

static bool are_opposite(const struct exit *one, const struct exit *other)
{
    return one->name < STANDARD_EXITS && other->name == standard_exit_opposite(one->name);
}

/* The exit that leads back through the same door, or through none; or NULL. */
static const struct exit *other_side(const struct rooms *rooms, const struct exit *exit)
{
    const struct exit *back = exit_back(rooms, exit);
    if (!back || exit_shared_door(rooms, back) != exit_shared_door(rooms, exit))
        return NULL;
    return exit->from != exit->to || are_opposite(exit, back) ? back : NULL;
}

/* Without "one_way", would it be given a way back, or be taken for a side of another's door? */
static bool needs_one_way(const struct rooms *rooms, const struct exit *exit,
                          struct parallels parallels)
{
    if (!exit->two_way)
        return exit->name < STANDARD_EXITS;
    if (!parallels.any_door)
        return false;
    const struct exit *back = other_side(rooms, exit);
    return !back || (!exit_shared_door(rooms, exit) && !are_opposite(exit, back));
}

/* Only the section "locks" can put one door on more exits than the two sides of a way. */
static bool is_in_locks(const struct rooms *rooms, const struct exit *exit,
                        struct parallels parallels)
{
    size_t sides = other_side(rooms, exit) ? 2 : 1;
    return exit_shared_door(rooms, exit) && parallels.sharing > sides;
}

static void write_door(json_t *entry, const struct door *door)
{
    if (door->noun)
        tree_set(entry, "door", strcmp(door->noun, "door") ? json_string(door->noun) : json_true());
    if (door->key)
        tree_set(entry, "key", json_string(door->key->name));
    if (door->noun && door->start != (door->key ? DOOR_LOCKED : DOOR_CLOSED))
        tree_set(entry, "state", json_string(door_states[door->start]));
}

static json_t *write_exit(struct tree_writer *writer, const struct exit *exit)
{
    const struct rooms *rooms = writer->rooms;
    const struct door *door = exit_door(rooms, exit);
    struct parallels parallels = parallels_of(rooms, exit);
    json_t *entry = json_object();
    tree_set(entry, "to", tree_room_key(rooms, exit->to));
    if (needs_one_way(rooms, exit, parallels))
        tree_set(entry, "one_way", json_true());
    if (!door)
        return entry;
    if (!is_in_locks(rooms, exit, parallels))
        write_door(entry, door);
    else if (exit == parallels.first && door->key)
        tree_append(writer, room_zone(rooms, exit->from), "locks",
                    json_pack("{s[oo] ss}", "between", tree_room_key(rooms, exit->from),
                              tree_room_key(rooms, exit->to), "key", door->key->name));
    tree_set(entry, "if", spell_conditions(door->conditions));
    tree_set(entry, "else", json_string(door->refusal));
    if (door->hidden)
        tree_set(entry, "hidden", json_true());
    return entry;
}

/* Sides whose names do not match are paired in the order written. So the room that comes later
 * lists those last, in the order of their other sides. */
static const struct exit *side_to_follow(const struct rooms *rooms, const struct exit *exit)
{
    if (exit->to >= exit->from || !exit_shared_door(rooms, exit) ||
        is_in_locks(rooms, exit, parallels_of(rooms, exit)))
        return NULL;
    const struct exit *back = other_side(rooms, exit);
    return back && !are_opposite(exit, back) && back->name != exit->name ? back : NULL;
}

json_t *tree_write_exits(struct tree_writer *writer, int32_t room)
{
    const struct rooms *rooms = writer->rooms;
    json_t *exits = NULL;
    EACH_EXIT (exit, rooms, room) {
        if (!exits)
            exits = json_object();
        if (!side_to_follow(rooms, exit))
            tree_set(exits, exit_name(rooms, exit), write_exit(writer, exit));
    }
    EACH_EXIT (exit, rooms, room) {
        if (json_object_get(exits, exit_name(rooms, exit)))
            continue;
        EACH_EXIT (back, rooms, exit->to) {
            const struct exit *side = back->to == room ? other_side(rooms, back) : NULL;
            if (side && side_to_follow(rooms, side) == back)
                tree_set(exits, exit_name(rooms, side), write_exit(writer, side));
        }
    }
    return exits;
}
