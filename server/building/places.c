/* Finds the zones, rooms and entries that a request names, and says whose they are. */
#include <stdio.h>
#include <strings.h>

#include "building/internal.h"
#include "common/memory.h"

const char *zone_file(const struct build_request *request, int32_t zone)
{
    struct buffer name = {0};
    tree_zone_file(request->world, zone, &name);
    const char *file = json_object_iter_key(json_object_iter_at(request->tree, buffer_text(&name)));
    buffer_free(&name);
    assert(file);
    return file;
}

int32_t zone_named(const struct world *world, const char *name)
{
    const struct rooms *rooms = world_rooms(world);
    for (size_t zone = 0; zone < rooms->zone_count; zone++)
        if (!strcasecmp(rooms->zones[zone].name, name))
            return (int32_t)zone;
    return NO_ZONE;
}

static bool has_script(const json_t *zone, const char *file)
{
    const json_t *scripts = json_object_get(zone, "scripts");
    for (size_t i = 0; i < json_array_size(scripts); i++)
        if (!strcasecmp(path_step(scripts, i), file))
            return true;
    return false;
}

int32_t zone_of_file(const struct build_request *request, json_t *tree, const char *file)
{
    for (int32_t zone = 0; zone < (int32_t)world_rooms(request->world)->zone_count; zone++) {
        const char *own = zone_file(request, zone);
        if (!strcmp(own, file) || has_script(json_object_get(tree, own), file))
            return zone;
    }
    return NO_ZONE;
}

bool builder_has_zone(const struct build_request *request, struct builder builder, int32_t zone)
{
    const json_t *rows = json_object_get(request->records, "builders");
    for (size_t i = 0; zone != NO_ZONE && i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (number_in(row, "account") == builder.account &&
            !strcasecmp(text_in(row, "zone"), zone_at(request, zone)->name))
            return true;
    }
    return false;
}

bool may_edit(const struct build_request *request, int32_t zone)
{
    return request->builder.is_admin || builder_has_zone(request, request->builder, zone);
}

bool builder_may_see(const struct build_request *request, struct builder builder, int32_t zone)
{
    if (builder.is_admin || builder_has_zone(request, builder, zone))
        return true;
    return zone != NO_ZONE && !zone_at(request, zone)->is_private &&
           builder_has_zone(request, builder, 0);
}

int64_t quota_of(const struct build_request *request, int32_t zone)
{
    const json_t *rows = json_object_get(request->records, "quotas");
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!strcasecmp(text_in(json_array_get(rows, i), "zone"), zone_at(request, zone)->name))
            return json_integer_value(json_object_get(json_array_get(rows, i), "rooms"));
    /* The first zone is where a host and their friends build the game itself. */
    return zone ? USUAL_QUOTA : 20 * USUAL_QUOTA;
}

bool refuse_zone(struct build_request *request, int32_t zone)
{
    if (zone == NO_ZONE)
        return build_refuse(request, "Only an admin can change that.");
    return build_refuse(request, "The zone %s is not yours. \"zones\" lists those that are.",
                        zone_at(request, zone)->name);
}

bool check_may_edit(struct build_request *request, int32_t zone)
{
    if (!may_edit(request, zone))
        return refuse_zone(request, zone);
    return true;
}

bool find_zone(struct build_request *request, int32_t *zone)
{
    *zone = zone_named(request->world, asked_text(request, "zone"));
    if (*zone == NO_ZONE)
        return build_refuse(request, "There is no zone called \"%.80s\". \"zones\" lists them.",
                            asked_text(request, "zone"));
    request->zone = zone_at(request, *zone)->name;
    return true;
}

bool find_own_zone(struct build_request *request, int32_t *zone)
{
    if (!find_zone(request, zone))
        return false;
    return check_may_edit(request, *zone);
}

struct place place_of(const struct build_request *request, int32_t room)
{
    const struct rooms *rooms = world_rooms(request->world);
    struct place place = {.room = room, .zone = room_details(rooms, room)->zone};
    snprintf(place.key, sizeof place.key, "%.*s", LONGEST_KEY, ROOM_KEY(rooms, room));
    place.file = zone_file(request, place.zone);
    return place;
}

/* A room is also found by its number or its name, and replies give its key. So one in somebody
 * else's private zone is found only by a builder who knows that key. */
static bool is_hidden(const struct build_request *request, int32_t room, const char *words)
{
    const struct rooms *rooms = world_rooms(request->world);
    int32_t zone = room_zone(rooms, room);
    return zone_at(request, zone)->is_private && !may_edit(request, zone) &&
           strcasecmp(ROOM_KEY(rooms, room), words) != 0;
}

bool find_room(struct build_request *request, const char *field, struct place *place)
{
    const char *words = asked_text(request, field);
    int32_t room = rooms_find(world_rooms(request->world), words);
    if (room == NO_ROOM || is_hidden(request, room, words))
        return build_refuse(request, "There is no room called \"%.80s\".", words);
    *place = place_of(request, room);
    if (!request->zone)
        request->zone = zone_at(request, place->zone)->name;
    return true;
}

bool find_own_room(struct build_request *request, struct place *place)
{
    if (!find_room(request, "room", place))
        return false;
    return check_may_edit(request, place->zone);
}

const struct exit *find_exit(struct build_request *request, const struct place *place)
{
    const char *name = asked_text(request, "exit");
    const struct exit *exit = room_exit_called(world_rooms(request->world), place->room, name);
    if (!exit)
        build_refuse(request, "The room %s has no exit called \"%.80s\".", place->key, name);
    return exit;
}

json_t *exit_path(const struct build_request *request, const struct exit *exit)
{
    struct place from = place_of(request, exit->from);
    return PATH(from.file, "rooms", from.key, "exits",
                exit_name(world_rooms(request->world), exit));
}

/* The path of a kind, a flag or a quest, in whichever zone has it; or NULL. */
static json_t *find_entry(const struct build_request *request, const char *section,
                          const char *name)
{
    const char *file;
    json_t *content;
    json_object_foreach (request->tree, file, content) {
        const char *key;
        json_t *entry;
        json_object_foreach (json_object_get(content, section), key, entry) {
            if (!strcasecmp(key, name))
                return PATH(file, section, key);
        }
    }
    return NULL;
}

/* An entry that no zone has yet belongs in the one that was named. */
static json_t *find_start(struct build_request *request)
{
    static const char *const sections[][2] = {
        {"kind", "kinds"}, {"flag", "flags"}, {"quest", "quests"}};
    int32_t zone;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const char *name = asked_text(request, sections[i][0]);
        if (!*name)
            continue;
        json_t *path = find_entry(request, sections[i][1], name);
        if (!path && find_zone(request, &zone))
            path = PATH(zone_file(request, zone), sections[i][1], name);
        return path;
    }
    struct place place = {0};
    if (*asked_text(request, "room")) {
        if (!find_room(request, "room", &place))
            return NULL;
        if (!*asked_text(request, "exit"))
            return PATH(place.file, "rooms", place.key);
        const struct exit *exit = find_exit(request, &place);
        return exit ? exit_path(request, exit) : NULL;
    }
    if (!*asked_text(request, "zone"))
        return json_array();
    return find_zone(request, &zone) ? PATH(zone_file(request, zone)) : NULL;
}

json_t *find_path(struct build_request *request)
{
    json_t *path = find_start(request);
    if (!path)
        return NULL;
    json_array_extend(path, json_object_get(request->asked, "path"));
    if (!json_object_get(request->tree, path_step(path, 0))) {
        json_decref(path);
        build_refuse(request, "A path must start with one of the world's files.");
        return NULL;
    }
    int32_t zone = zone_of_file(request, request->tree, path_step(path, 0));
    if (zone != NO_ZONE)
        request->zone = zone_at(request, zone)->name;
    return path;
}
