/* The checker, for the world being played or for one zone by itself. */
#include <stdlib.h>

#include "building/internal.h"
#include "check/check.h"
#include "common/memory.h"
#include "load/report.h"
#include "sim/layout.h"

int32_t build_zone_entrance(const struct world *world, int32_t zone)
{
    const struct rooms *rooms = world_rooms(world);
    for (const struct exit *exit = rooms->exits; exit < rooms->exits + rooms->exit_count; exit++)
        if (room_zone(rooms, exit->to) == zone && room_zone(rooms, exit->from) != zone)
            return exit->to;
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room) && room_zone(rooms, room) == zone)
            return room;
    return NO_ROOM;
}

static void cut_links(json_t *rooms)
{
    const char *key;
    json_t *room;
    json_object_foreach (rooms, key, room) {
        json_t *exits = json_object_get(room, "exits");
        const char *name;
        json_t *exit;
        void *next;
        json_object_foreach_safe(exits, next, name, exit)
        {
            if (!json_object_get(rooms, text_in(exit, "to")))
                json_object_del(exits, name);
        }
    }
}

/* The tree of a world that starts in the zone. A confined one needs nothing beyond itself, and its
 * builder is to learn nothing of the rest. */
static json_t *tree_from_zone(const struct build_request *request, int32_t zone)
{
    const char *file = zone_file(request, zone);
    json_t *tree = json_copy(request->edited);
    json_t *content = json_deep_copy(json_object_get(tree, file));
    json_t *manifest = json_copy(json_object_get(tree, TREE_MANIFEST));
    json_object_del(content, "private");
    json_object_del(content, "confined");
    if (zone_at(request, zone)->is_confined) {
        cut_links(json_object_get(content, "rooms"));
        json_object_clear(manifest);
        json_object_set_new(manifest, "include", PATH(file));
    }
    int32_t start = build_zone_entrance(request->world, zone);
    json_object_del(manifest, "entrance");
    if (start != NO_ROOM &&
        json_object_get(json_object_get(content, "rooms"), place_of(request, start).key))
        json_object_set_new(manifest, "entrance", json_string(place_of(request, start).key));
    json_object_set_new(tree, file, content);
    json_object_set_new(tree, TREE_MANIFEST, manifest);
    return tree;
}

/* Gives each finding the keys of the rooms that it is about, and drops those of other files. */
static json_t *place_findings(const struct build_request *request, json_t *findings,
                              const char *only_file)
{
    json_t *placed = json_array();
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        const json_t *path = json_object_get(finding, "path");
        const char *file = path_step(path, 0);
        const char *text = text_in(finding, "text");
        if (only_file ? strcmp(file, only_file) != 0
                      : !builder_may_see(request, request->builder,
                                         zone_of_file(request, request->tree, file)))
            continue;
        json_t *rooms = json_array();
        const json_t *rules = json_object_get(json_object_get(request->edited, file), "rules");
        const json_t *index = json_array_get(path, 2);
        if (!strcmp(path_step(path, 1), "rooms"))
            json_array_append(rooms, json_array_get(path, 2));
        else if (!strcmp(path_step(path, 1), "rules") && index)
            json_array_extend(
                rooms,
                json_object_get(json_array_get(rules, (size_t)json_integer_value(index)), "in"));
        json_object_set_new(finding, "rooms", rooms);
        if (!strncmp(text, "warning: ", strlen("warning: ")))
            json_object_set_new(finding, "text", json_string(text + strlen("warning: ")));
        json_array_append(placed, finding);
    }
    json_decref(findings);
    return placed;
}

/* Faults count as warnings here. Returns the world, if it loads. */
static struct world *load_and_warn(struct build_request *request, int32_t zone)
{
    json_t *tree = zone == NO_ZONE ? json_incref(request->tree) : tree_from_zone(request, zone);
    json_t *findings = json_array();
    struct world *world = load_world_tree(tree, NULL, findings, findings);
    findings = place_findings(request, findings, zone == NO_ZONE ? NULL : zone_file(request, zone));
    if (json_array_size(findings))
        buffer_add_text(&request->text, "Warnings:\n");
    reword_faults(request, findings);
    describe_faults(findings, &request->text);
    json_object_set_new(request->reply, "warnings", findings);
    json_decref(tree);
    return world;
}

void warn_of_zone(struct build_request *request, int32_t zone)
{
    world_release(load_and_warn(request, zone));
}

static void add_walkthrough(struct build_request *request, struct world *world,
                            const json_t *commands)
{
    enum { MOST_STEPS = 2000, MOST_STEPS_TOLD = 200 };
    size_t count = json_array_size(commands);
    struct buffer lines = {0};
    buffer_format(&request->text, "Winnable in %zu command%s", count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count && i < MOST_STEPS; i++) {
        buffer_format(&lines, "%s\n", path_step(commands, i));
        if (i < MOST_STEPS_TOLD)
            buffer_format(&request->text, "%s%s", i ? "; " : ": ", path_step(commands, i));
    }
    buffer_add_text(&request->text, count > MOST_STEPS_TOLD ? "; and so on.\n" : ".\n");
    int32_t *rooms = memory_new(count + 1, sizeof *rooms);
    size_t played = check_walkthrough_rooms(world, buffer_text(&lines), rooms);
    json_t *steps = json_array();
    for (size_t i = 0; i < played; i++)
        json_array_append_new(steps, json_pack("{ss ss}", "command", path_step(commands, i), "room",
                                               ROOM_KEY(world_rooms(world), rooms[i])));
    json_object_set_new(request->reply, "walkthrough", steps);
    free(rooms);
    buffer_free(&lines);
}

static void add_verdict(struct build_request *request, struct world *world)
{
    struct buffer unread = {0};
    json_t *report = json_pack("{s[]}", "warnings");
    report_adventure(world, check_walkthrough, &unread, report);
    json_t *winnable = json_object_get(report, "winnable");
    json_object_set(request->reply, "winnable", winnable);
    if (json_is_true(winnable))
        add_walkthrough(request, world, json_object_get(report, "walkthrough"));
    else if (json_is_false(winnable))
        buffer_add_text(&request->text, "There is nothing to win yet: a place to explore.\n");
    else
        buffer_add_text(&request->text, "Whether it can be won is not proved.\n");
    json_decref(report);
    buffer_free(&unread);
}

/* A walkthrough of the whole world is only for those who could change it anyway. */
bool show_check(struct build_request *request)
{
    int32_t zone = 0;
    if (*asked_text(request, "zone") && !find_zone(request, &zone))
        return false;
    if (!check_may_edit(request, zone))
        return false;
    const struct zone *checked = zone_at(request, zone);
    bool is_alone = checked->is_private || checked->is_confined;
    struct world *world = load_and_warn(request, is_alone ? zone : NO_ZONE);
    if (world && !checked->is_confined)
        add_verdict(request, world);
    else if (!request->text.length)
        buffer_format(&request->text, "The checker finds nothing wrong with the zone %s.",
                      checked->name);
    world_release(world);
    return true;
}
