/* Whether a builder may make a difference to the world, whichever op it came from. What a confined
 * zone may hold is the loader's business: see load/manifest/confinement.c. */
#include <inttypes.h>
#include <stdlib.h>

#include "building/internal.h"
#include "common/memory.h"
#include "games/names.h"

static bool is_own_room(const struct build_request *request, const char *key)
{
    /* One that only the edited world has is in a zone that they are changing, and so is theirs. */
    for (int32_t zone = 0; zone < (int32_t)world_rooms(request->world)->zone_count; zone++) {
        const json_t *content = json_object_get(request->tree, zone_file(request, zone));
        if (json_object_get(json_object_get(content, "rooms"), key))
            return may_edit(request, zone);
    }
    return true;
}

static json_t *room_in(json_t *tree, const json_t *path)
{
    json_t *rooms = json_object_get(json_object_get(tree, path_step(path, 0)), "rooms");
    return json_object_get(rooms, path_step(path, 2));
}

/* A link needs the consent of both sides, which only the ops "link" and "accept" can show. */
static bool check_own_exits(struct build_request *request, const json_t *path)
{
    const json_t *old = json_object_get(room_in(request->tree, path), "exits");
    const char *name;
    json_t *exit;
    json_object_foreach (json_object_get(room_in(request->edited, path), "exits"), name, exit) {
        const char *to = text_in(exit, "to");
        if (strcmp(text_in(json_object_get(old, name), "to"), to) != 0 && !is_own_room(request, to))
            return build_refuse(request,
                                "An exit to %s needs the consent of its zone's builders. Ask for "
                                "it with \"link\".",
                                to);
    }
    return true;
}

/* All that a builder may do to another's room is to remove an exit into their own, or to leave it
 * with no way back. */
static bool only_ends_links(const struct build_request *request, const json_t *path)
{
    json_t *expected = json_deep_copy(room_in(request->tree, path));
    const json_t *found = room_in(request->edited, path);
    json_t *exits = json_object_get(expected, "exits");
    const char *name;
    json_t *exit;
    void *next;
    json_object_foreach_safe(exits, next, name, exit)
    {
        const json_t *now = json_object_get(json_object_get(found, "exits"), name);
        if (!now && is_own_room(request, text_in(exit, "to")))
            json_object_del(exits, name);
        else if (is_own_room(request, text_in(exit, "to")))
            json_object_set(exit, "one_way", json_object_get(now, "one_way"));
    }
    if (!json_object_size(exits))
        json_object_del(expected, "exits");
    bool is_so = json_equal(expected, found);
    json_decref(expected);
    return is_so;
}

static bool check_change(struct build_request *request, const json_t *change)
{
    const json_t *path = json_object_get(change, "path");
    const char *section = path_step(path, 1);
    int32_t zone = zone_of_file(request, request->tree, path_step(path, 0));
    if (json_is_string(json_object_get(request->edited, path_step(path, 0))))
        return build_refuse(request,
                            "A script needs an admin's approval. Send it with \"script\".");
    if (!may_edit(request, zone)) {
        if (zone != NO_ZONE && !strcmp(section, "rooms") && only_ends_links(request, path))
            return true;
        return refuse_zone(request, zone);
    }
    if (!strcmp(section, "rooms"))
        return check_own_exits(request, path);
    bool is_whole_zone = !*section && !strcmp(path_step(path, 0), zone_file(request, zone));
    if (is_whole_zone || word_is_among(section, "include cabinets confined"))
        return refuse_zone(request, NO_ZONE);
    return true;
}

/* A script that has been approved for one zone is not approved for another. */
static bool check_scripts_stay(struct build_request *request)
{
    const char *file;
    json_t *content;
    json_object_foreach (request->edited, file, content) {
        if (json_is_string(content) && zone_of_file(request, request->edited, file) !=
                                           zone_of_file(request, request->tree, file))
            return refuse_zone(request, NO_ZONE);
    }
    return true;
}

bool check_permission(struct build_request *request)
{
    for (size_t i = 0; i < json_array_size(request->changes); i++) {
        const json_t *change = json_array_get(request->changes, i);
        const char *section = path_step(json_object_get(change, "path"), 1);
        if (!strcmp(section, "private"))
            return build_refuse(request, "Use \"zone open\" or \"zone close\" for that.");
        if (!request->builder.is_admin && !check_change(request, change))
            return false;
        if (!request->builder.is_admin && !strcmp(section, "scripts") &&
            !check_scripts_stay(request))
            return false;
    }
    return true;
}

static int64_t count_things(const json_t *zone)
{
    int64_t count = 0;
    const char *key;
    json_t *room;
    json_object_foreach (json_object_get(zone, "rooms"), key, room) {
        const json_t *contents = json_object_get(room, "contents");
        for (size_t i = 0; i < json_array_size(contents); i++)
            count += count_of(json_array_get(contents, i));
    }
    const json_t *placements = json_object_get(zone, "place");
    for (size_t i = 0; i < json_array_size(placements); i++)
        count += count_of(json_array_get(placements, i));
    return count;
}

static int64_t measure(const json_t *zone, const char *what)
{
    if (!strcmp(what, "things"))
        return count_things(zone);
    if (!strcmp(what, "kilobytes"))
        return (int64_t)json_dumpb(zone, NULL, 0, JSON_COMPACT) / 1024;
    const json_t *section = json_object_get(zone, what);
    return (int64_t)(json_object_size(section) + json_array_size(section));
}

/* A zone that is over its quota may still shrink. */
static bool check_quota(struct build_request *request, int32_t zone)
{
    /* For the usual quota. They grow with it. */
    static const struct {
        const char *what;
        int64_t most;
    } limits[] = {{"rooms", USUAL_QUOTA}, {"kinds", 30},   {"flags", 25},     {"rules", 100},
                  {"quests", 3},          {"things", 200}, {"kilobytes", 200}};
    const char *file = zone_file(request, zone);
    const json_t *before = json_object_get(request->tree, file);
    const json_t *after = json_object_get(request->edited, file);
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        int64_t most = (limits[i].most * quota_of(request, zone) + USUAL_QUOTA - 1) / USUAL_QUOTA;
        int64_t size = measure(after, limits[i].what);
        if (size > most && size > measure(before, limits[i].what))
            return build_refuse(request,
                                "The zone %s may have at most %" PRId64 " %s. An admin can raise "
                                "its quota.",
                                zone_at(request, zone)->name, most, limits[i].what);
    }
    return true;
}

bool check_quotas(struct build_request *request)
{
    if (request->builder.is_admin)
        return true;
    for (int32_t zone = 0; zone < (int32_t)world_rooms(request->world)->zone_count; zone++)
        if (may_edit(request, zone) && !check_quota(request, zone))
            return false;
    return true;
}
