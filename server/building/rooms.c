/* Edits of rooms, their doors and their contents. */
#include <strings.h>

#include "building/internal.h"
#include "common/memory.h"
#include "common/text.h"
#include "games/names.h"
#include "load/manifest/exits.h"

bool put_room(struct build_request *request, const char *file, const char *key)
{
    const struct rooms *rooms = world_rooms(request->world);
    if (!name_is_key(key))
        return build_refuse(request,
                            "\"%.80s\" cannot be a room's key, which is one word of up to %d plain "
                            "letters, digits, _ and -.",
                            key, LONGEST_KEY);
    int32_t other = rooms_find(rooms, key);
    if (other != NO_ROOM && !strcasecmp(ROOM_KEY(rooms, other), key))
        return build_refuse(request,
                            "There is a room with the key %s already. Choose another key, or use "
                            "\"link\" to make an exit to it.",
                            key);
    json_t *room = json_object();
    if (*asked_text(request, "name"))
        json_object_set(room, "name", json_object_get(request->asked, "name"));
    json_object_set(room, "at", json_object_get(request->asked, "at"));
    return put_value(request, PATH(file, "rooms", key), room);
}

bool edit_add_room(struct build_request *request)
{
    int32_t zone;
    const char *key = asked_text(request, "key");
    if (!find_own_zone(request, &zone) || !put_room(request, zone_file(request, zone), key))
        return false;
    return build_did(request, "added the room %s", key);
}

bool edit_dig(struct build_request *request)
{
    struct place from;
    const char *key = asked_text(request, "key");
    if (!find_own_room(request, &from) || !put_room(request, from.file, key))
        return false;
    struct place to = from;
    to.room = NO_ROOM;
    memcpy(to.key, key, strlen(key) + 1);
    if (!join_rooms(request, &from, &to))
        return false;
    buffer_clear(&request->text);
    const char *name = full_exit_name(request, asked_text(request, "exit"));
    return build_did(request, "dug %s from %s to %s", name, from.key, key);
}

/* A rule that was for this room alone goes with it. */
static void forget_room_in_rules(struct build_request *request, const struct place *place)
{
    json_t *rules = json_object_get(json_object_get(request->tree, place->file), "rules");
    size_t gone = 0;
    for (size_t i = json_array_size(rules); i-- > 0;) {
        const json_t *rooms = json_object_get(json_array_get(rules, i), "in");
        for (size_t j = 0; j < json_array_size(rooms); j++) {
            if (strcasecmp(path_step(rooms, j), place->key) != 0)
                continue;
            json_t *path = json_pack("[ssi]", place->file, "rules", (int)i);
            if (json_array_size(rooms) > 1) {
                json_array_append_new(path, json_string("in"));
                json_array_append_new(path, json_integer((json_int_t)j));
            }
            gone += json_array_size(rooms) == 1;
            put_value(request, path, NULL);
            break;
        }
    }
    if (gone)
        buffer_format(&request->text, "Rules that went with it: %zu.\n", gone);
}

bool edit_remove_room(struct build_request *request)
{
    struct place place;
    if (!find_own_room(request, &place))
        return false;
    if (!strcmp(text_in(json_object_get(request->tree, TREE_MANIFEST), "entrance"), place.key))
        return build_refuse(request, "That is the entrance. First choose another, with \"set "
                                     "world entrance ROOM\".");
    const struct rooms *rooms = world_rooms(request->world);
    for (size_t i = 0; i < rooms->exit_count; i++)
        if (rooms->exits[i].to == place.room)
            put_value(request, exit_path(request, &rooms->exits[i]), NULL);
    put_value(request, PATH(place.file, "rooms", place.key), NULL);
    forget_room_in_rules(request, &place);
    return build_did(request, "removed the room %s", place.key);
}

static bool is_one_way(const struct build_request *request, const struct exit *exit)
{
    json_t *path = exit_path(request, exit);
    bool one_way = json_object_get(value_at(request->tree, path), "one_way");
    json_decref(path);
    return one_way;
}

void put_door_field(struct build_request *request, const struct exit *exit, const char *field,
                    json_t *value)
{
    const struct exit *sides[] = {exit, exit_back(world_rooms(request->world), exit)};
    if (sides[1] && (is_one_way(request, sides[0]) || is_one_way(request, sides[1])))
        sides[1] = NULL;
    for (size_t i = 0; i < COUNT_OF(sides) && sides[i]; i++) {
        json_t *path = exit_path(request, sides[i]);
        json_array_append_new(path, json_string(field));
        put_value(request, path, json_incref(value));
    }
    json_decref(value);
}

bool edit_door(struct build_request *request)
{
    struct place place;
    if (!find_own_room(request, &place))
        return false;
    const struct exit *exit = find_exit(request, &place);
    if (!exit)
        return false;
    bool has_door = false;
    for (size_t i = 0; i < DOOR_FIELDS; i++) {
        json_t *value = json_object_get(request->asked, door_keys[i]);
        if (json_is_null(value))
            value = NULL;
        has_door |= value != NULL;
        put_door_field(request, exit, door_keys[i], json_incref(value));
    }
    const char *name = exit_name(world_rooms(request->world), exit);
    if (!has_door)
        return build_did(request, "took the door out of %s's exit %s", place.key, name);
    if (*asked_text(request, "key"))
        return build_did(request, "locked %s's exit %s with %s", place.key, name,
                         asked_text(request, "key"));
    return build_did(request, "put a door in %s's exit %s", place.key, name);
}

int64_t count_of(const json_t *entry)
{
    const char *text = json_string_value(entry);
    if (text && strchr(text, ' '))
        return strtol(text, NULL, 10);
    const json_t *count = json_object_get(entry, "count");
    return count ? json_integer_value(count) : 1;
}

/* Takes the kind out of a list of entries such as "lamp" and "3 apple", and says how many. */
static int64_t take_out(json_t *contents, const char *kind, size_t *at)
{
    for (*at = 0; *at < json_array_size(contents); ++*at) {
        const char *entry = path_step(contents, *at);
        if (strcasecmp(strchr(entry, ' ') ? word_after(entry) : entry, kind) != 0)
            continue;
        int64_t count = count_of(json_array_get(contents, *at));
        json_array_remove(contents, *at);
        return count;
    }
    return 0;
}

static bool stock_container(struct build_request *request, const struct place *place, int64_t count)
{
    const char *kind = asked_text(request, "kind");
    const char *inside = asked_text(request, "inside");
    const json_t *all = json_object_get(json_object_get(request->tree, place->file), "place");
    size_t at = 0;
    while (at < json_array_size(all) &&
           (strcasecmp(text_in(json_array_get(all, at), "kind"), kind) != 0 ||
            strcasecmp(text_in(json_array_get(all, at), "inside"), inside) != 0))
        at++;
    const json_t *old = json_array_get(all, at);
    if (!old && count < 0)
        return build_refuse(request, "No %s starts in %s.", kind, inside);
    if (old)
        count += count_of(old);
    json_t *entry = NULL;
    if (count > 0)
        entry = json_pack("{ss sI ss}", "kind", kind, "count", (json_int_t)count, "inside", inside);
    return put_value(request, json_pack("[ssi]", place->file, "place", (int)at), entry);
}

static bool stock_room(struct build_request *request, const struct place *place, int64_t count)
{
    const char *kind = asked_text(request, "kind");
    json_t *path = PATH(place->file, "rooms", place->key, "contents");
    json_t *contents = json_array();
    json_array_extend(contents, value_at(request->tree, path));
    size_t at;
    int64_t had = take_out(contents, kind, &at);
    if (had + count > 0)
        json_array_insert_new(contents, at, json_sprintf("%d %s", (int)(had + count), kind));
    put_value(request, path, contents);
    if (!had && count < 0)
        return build_refuse(request, "No %s starts in %s.", kind, place->key);
    return true;
}

bool edit_stock(struct build_request *request)
{
    enum { MOST_AT_ONCE = 10000 };
    struct place place;
    if (!find_own_room(request, &place))
        return false;
    const json_t *given = json_object_get(request->asked, "count");
    int64_t count = given ? json_integer_value(given) : 1;
    if (!count || count > MOST_AT_ONCE || count < -MOST_AT_ONCE)
        return build_refuse(request, "A count is from 1 to %d.", MOST_AT_ONCE);
    const char *inside = asked_text(request, "inside");
    bool is_stocked =
        *inside ? stock_container(request, &place, count) : stock_room(request, &place, count);
    if (!is_stocked)
        return false;
    return build_did(request, count > 0 ? "put %d %s in %s" : "took %d %s out of %s",
                     abs((int)count), asked_text(request, "kind"), *inside ? inside : place.key);
}
