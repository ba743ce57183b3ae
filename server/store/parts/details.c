/* What most rooms of a huge room file do without. A block is a list with null or this for each
 * room:
 *
 *   {"key":"hall","description":"...","zone":"wing","doors":{"up":{"noun":"hatch","key":"key"}}}
 *
 * The first zone is left out. Where exits share a door, each but the first says which that is, as
 * "shares":[3,"down"], and repeats the rest for the view `exits`. A door's "if", "else" and
 * "hidden" are its own side's. These, "variants" and "scenery" are read by rules.c. */
#include <inttypes.h>
#include <sys/param.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "load/manifest/exits.h"
#include "load/manifest/rules/spelling.h"
#include "store/parts/sections.h"

struct details_reader {
    struct part_reader *reader;
    size_t last_zone; /* which the next room is most likely in too */
};

/* The first of the room's exits that has the door, or NULL. */
static const struct exit *exit_with_door(const struct rooms *rooms, int32_t room, int32_t door)
{
    EACH_EXIT (exit, rooms, room)
        if (exit_shared_door(rooms, exit) == door)
            return exit;
    return NULL;
}

/* NULL for the first exit that has its door. */
static json_t *write_sharing(const struct rooms *rooms, const struct exit *exit)
{
    int32_t door = exit_shared_door(rooms, exit);
    const struct exit *first = exit_with_door(rooms, MIN(exit->from, exit->to), door);
    if (!first)
        first = exit_with_door(rooms, exit->from, door);
    if (!door || first == exit)
        return NULL;
    return json_pack("[is]", first->from + 1, exit_name(rooms, first));
}

static json_t *write_door(const struct rooms *rooms, const struct exit *exit)
{
    const struct door *door = exit_door(rooms, exit);
    return json_pack("{ss* ss* ss so* so* ss* so*}", "noun", door->noun, "key",
                     kind_name(door->key), "start", door_states[door->start], "shares",
                     write_sharing(rooms, exit), "if", spell_conditions(door->conditions), "else",
                     door->refusal, "hidden", door->hidden ? json_true() : NULL);
}

/* The exits have been read in order of room, but rooms_finish() has yet to index them. Returns the
 * first of the room's, and sets `end`. */
static struct exit *find_exits(const struct rooms *rooms, int32_t room, struct exit **end)
{
    struct exit *first = rooms->exits;
    struct exit *last = rooms->exits + rooms->exit_count;
    for (struct exit *beyond = last; first < beyond;) {
        struct exit *middle = first + (beyond - first) / 2;
        if (middle->from < room)
            first = middle + 1;
        else
            beyond = middle;
    }
    for (*end = first; *end < last && (*end)->from == room;)
        ++*end;
    return first;
}

static bool share_door(struct part_reader *reader, json_t *shares, struct exit *exit)
{
    json_int_t number;
    const char *name;
    int32_t room;
    if (!reader_unpack(reader, shares, "[Is]", &number, &name) ||
        !reader_find_room(reader, number, &room))
        return false;
    for (struct exit *end, *first = find_exits(reader->rooms, room, &end); first < end; first++) {
        bool same_rooms = (first->from == exit->from && first->to == exit->to) ||
                          (first->from == exit->to && first->to == exit->from);
        if (same_rooms && !strcmp(exit_name(reader->rooms, first), name))
            exit->door = exit_shared_door(reader->rooms, first);
    }
    if (!exit->door)
        return reader_refuse(reader, "room %d shares a door with nothing", exit->from + 1);
    return true;
}

static bool add_door(struct part_reader *reader, const char *noun, const char *key,
                     const char *start, struct exit *exit)
{
    struct door door = {.noun = noun};
    if (!reader_keep_text(reader, &door.noun, TEXT_NAME, "a door's noun") ||
        !reader_find_kind(reader, key, &key_kinds, &door.key))
        return false;
    while (door_states[door.start] && strcmp(door_states[door.start], start) != 0)
        door.start++;
    if (!door_states[door.start])
        return reader_refuse(reader, "no door starts as \"%.60s\"", start);
    if (door.noun ? !*door.noun : !door.key)
        return reader_refuse(reader, "a door of room %d has neither noun nor key", exit->from + 1);
    if (door.start == DOOR_LOCKED && !door.key && !reader->has_resets)
        return reader_refuse(reader, "a door of room %d is locked, with no key", exit->from + 1);
    exit->door = rooms_add_door(reader->rooms, door);
    return true;
}

static bool read_door(struct part_reader *reader, json_t *value, struct exit *exit)
{
    const char *noun = NULL, *key = NULL, *start;
    json_t *shares = NULL, *conditions = NULL, *refusal = NULL, *hidden = NULL;
    if (!reader_unpack(reader, value, "{s?s s?s ss s?o s?o s?o s?o}", "noun", &noun, "key", &key,
                       "start", &start, "shares", &shares, "if", &conditions, "else", &refusal,
                       "hidden", &hidden))
        return false;
    if (shares && !share_door(reader, shares, exit))
        return false;
    bool has_only_conditions = json_array_size(conditions) && !noun && !key;
    if (!shares && !has_only_conditions && !add_door(reader, noun, key, start, exit))
        return false;
    return rules_read_barrier(reader, conditions, refusal, hidden, exit);
}

static json_t *write_doors(const struct rooms *rooms, int32_t room)
{
    json_t *doors = NULL;
    EACH_EXIT (exit, rooms, room) {
        if (!exit->door)
            continue;
        if (!doors)
            doors = json_object();
        json_object_set_new(doors, exit_name(rooms, exit), write_door(rooms, exit));
    }
    return doors;
}

static bool read_doors(struct part_reader *reader, json_t *doors, int32_t room)
{
    size_t found = 0;
    for (struct exit *end, *exit = find_exits(reader->rooms, room, &end); exit < end; exit++) {
        json_t *door = json_object_get(doors, exit_name(reader->rooms, exit));
        if (door && !read_door(reader, door, exit))
            return false;
        found += door != NULL;
    }
    if (!found || found != json_object_size(doors))
        return reader_refuse(reader, "room %d has a door where it has no exit", room + 1);
    return true;
}

static json_t *write_outfits(const struct rooms *rooms, int32_t room)
{
    json_t *list = NULL;
    EACH_CONTENT (content, rooms, room)
        spell_outfits(room_details(rooms, room), content->kind, &list);
    return list;
}

/* The lists are checked as they are used. */
static bool read_outfits(struct part_reader *reader, json_t *list, struct room_details *details)
{
    if (!reader_expect_list(reader, list, "outfits", MOST_OBJECTS))
        return false;
    struct outfit *outfits = world_allocate(reader->world, json_array_size(list), sizeof *outfits);
    details->outfits = outfits;
    details->outfit_count = json_array_size(list);
    for (size_t i = 0; i < details->outfit_count; i++) {
        const char *kind, **lists = outfits[i].lists;
        json_int_t count = 1;
        if (!reader_unpack(reader, json_array_get(list, i), "{ss s?I s?s s?s s?s}", "kind", &kind,
                           "count", &count, "carries", &lists[OUTFIT_CARRIES], "wears",
                           &lists[OUTFIT_WEARS], "holds", &lists[OUTFIT_HOLDS]) ||
            !reader_find_kind(reader, kind, &object_kinds, &outfits[i].kind))
            return false;
        if (count < 1 || count > MOST_OBJECTS)
            return reader_refuse(reader, "an outfit's count is out of range");
        outfits[i].count = (int32_t)count;
        for (int which = 0; which < OUTFIT_LISTS; which++)
            if (!reader_keep_text(reader, &lists[which], TEXT_LINE, "a list of things"))
                return false;
    }
    return true;
}

/* NULL if there is nothing to say. */
static json_t *write_room(const struct rooms *rooms, int32_t room)
{
    json_t *doors = write_doors(rooms, room);
    const struct room_details *details = room_details(rooms, room);
    if (!room_exists(rooms, room) || (!doors && !rooms->all[room].details))
        return NULL;
    const char *zone = details->zone ? rooms->zones[details->zone].name : NULL;
    return unless_empty(json_pack(
        "{ss* ss* ss* so* so* so* so* so* so* so* so*}", "key", details->key, "description",
        details->description, "zone", zone, "doors", doors, "variants",
        spell_description(NULL, &details->variants), "scenery", spell_scenery(details), "dark",
        details->dark ? json_true() : NULL, "at",
        details->is_pinned ? spell_position(details->at) : NULL, "peaceful",
        details->peaceful ? json_true() : NULL, "no_wandering",
        details->no_wandering ? json_true() : NULL, "outfits", write_outfits(rooms, room)));
}

static bool find_zone(struct details_reader *in, const char *name, int32_t *zone)
{
    const struct rooms *rooms = in->reader->rooms;
    for (size_t tried = 0; tried < rooms->zone_count; tried++) {
        if (!strcmp(rooms->zones[in->last_zone].name, name)) {
            *zone = (int32_t)in->last_zone;
            return true;
        }
        in->last_zone = (in->last_zone + 1) % rooms->zone_count;
    }
    return reader_refuse(in->reader, "there is no zone \"%.60s\"", name);
}

static bool read_position(struct part_reader *reader, json_t *list, struct room_details *details)
{
    json_int_t at[3];
    if (!reader_unpack(reader, list, "[III]", &at[0], &at[1], &at[2]))
        return false;
    for (size_t i = 0; i < COUNT_OF(at); i++)
        if (at[i] < -FARTHEST_POSITION || at[i] > FARTHEST_POSITION)
            return reader_refuse(reader, "a room is too far away on the map");
    details->is_pinned = true;
    details->at = (struct position){(int32_t)at[1], (int32_t)at[0], (int32_t)at[2]};
    return true;
}

static bool read_room(struct details_reader *in, json_t *value, int32_t room)
{
    struct part_reader *reader = in->reader;
    struct room_details details = {0};
    const char *zone = NULL;
    json_t *doors = NULL, *variants = NULL, *scenery = NULL, *at = NULL, *outfits = NULL;
    int dark = false, peaceful = false, no_wandering = false;
    if (!room_exists(reader->rooms, room))
        return reader_refuse(reader, "room %d does not exist", room + 1);
    if (!reader_unpack(reader, value, "{s?s s?s s?s s?o s?o s?o s?b s?o s?b s?b s?o}", "key",
                       &details.key, "description", &details.description, "zone", &zone, "doors",
                       &doors, "variants", &variants, "scenery", &scenery, "dark", &dark, "at", &at,
                       "peaceful", &peaceful, "no_wandering", &no_wandering, "outfits", &outfits) ||
        !reader_keep_text(reader, &details.key, TEXT_WORD, "a room's key") ||
        !reader_keep_text(reader, &details.description, TEXT_PROSE, "a room's description"))
        return false;
    if (reader->rooms->columns && (details.key || zone))
        return reader_refuse(reader, "room %d is of a room file, but has a key or zone", room + 1);
    if (zone && !find_zone(in, zone, &details.zone))
        return false;
    if (at && !read_position(reader, at, &details))
        return false;
    details.dark = dark;
    details.peaceful = peaceful;
    details.no_wandering = no_wandering;
    if (outfits && !read_outfits(reader, outfits, &details))
        return false;
    if ((variants || scenery) && !rules_read_details(reader, variants, scenery, &details))
        return false;
    struct room_details *kept = world_allocate(reader->world, 1, sizeof *kept);
    *kept = details;
    reader->rooms->all[room].details = kept;
    return !doors || read_doors(reader, doors, room);
}

void details_write(struct world_image *image, const struct rooms *rooms)
{
    for (int32_t block = 0; rooms_in_block(rooms, block); block++) {
        json_t *objects[ROOMS_PER_BLOCK];
        int32_t count = rooms_in_block(rooms, block);
        bool needed = false;
        for (int32_t i = 0; i < count; i++) {
            objects[i] = write_room(rooms, block * ROOMS_PER_BLOCK + i);
            needed |= objects[i] != NULL;
        }
        if (!needed)
            continue;
        json_t *list = json_array();
        for (int32_t i = 0; i < count; i++)
            json_array_append_new(list, objects[i] ? objects[i] : json_null());
        image_add_json(image, "details", block, list);
    }
}

static bool read_block(void *context, const struct world_part *part)
{
    struct details_reader *in = context;
    int32_t count = rooms_in_block(in->reader->rooms, part->block);
    json_t *list = reader_parse(in->reader, part);
    bool read = list;
    if (read && (!count || json_array_size(list) != (size_t)count))
        read = reader_refuse(in->reader, "block %" PRId64 " is not a list of %d rooms", part->block,
                             count);
    for (int32_t i = 0; read && i < count; i++) {
        json_t *value = json_array_get(list, (size_t)i);
        if (!json_is_null(value))
            read = read_room(in, value, (int32_t)part->block * ROOMS_PER_BLOCK + i);
    }
    json_decref(list);
    return read;
}

static bool check_keys(struct part_reader *reader)
{
    const struct rooms *rooms = reader->rooms;
    struct name_index *keys = name_index_new();
    bool sound = true;
    for (int32_t room = 0; sound && room < rooms->count; room++) {
        const char *key = room_details(rooms, room)->key;
        if (room_exists(rooms, room) && (!key || name_index_add(keys, key, room) != NAME_UNKNOWN))
            sound = reader_refuse(reader, "room %d has no key of its own", room + 1);
    }
    name_index_free(keys);
    return sound;
}

bool details_read(struct part_reader *reader)
{
    struct details_reader in = {.reader = reader};
    if (!reader_each_block(reader, "details", read_block, &in))
        return false;
    if (!reader->rooms->columns && !check_keys(reader))
        return false;
    rooms_finish(reader->rooms);
    return true;
}
