#include "tests/fuzz/worlds.h"

#include <stdlib.h>

#include "common/file.h"
#include "common/memory.h"
#include "games/arcade/arcade.h"
#include "load/boards/boards.h"
#include "load/load.h"
#include "load/report.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

/* Larger worlds are within the limits, but too slow to try many of. */
enum { MOST_OBJECTS_PLAYED = 300, MOST_PRIZES_ANALYSED = 10 };

static void play_briefly(struct world *world, const char *script)
{
    char *copy = memory_copy_text(script);
    play_world(world, 1, copy);
    free(copy);
}

static void try_adventure(struct world *world, struct buffer *report, json_t *json)
{
    int64_t objects = 0;
    for (size_t i = 0; i < world->kind_count; i++)
        objects += plan_count(world->stages[0], world->kinds[i]);
    if (objects > MOST_OBJECTS_PLAYED)
        return;
    report_adventure(world, NULL, report, json);
    play_briefly(world, "1 mission\n2 take all\n3 e\n3 talk\n3 accept\n2 s\n2 buy\n2 open\n2 eat\n"
                        "+400\n1 e\n1 take all\n1 map\n3 map\n1 play\n1 leave\n=\n");
}

static void try_board(struct world *world, struct buffer *report, json_t *json)
{
    const struct tile_plan *plan = world->stages[0]->plan;
    if (plan->prize_count <= MOST_PRIZES_ANALYSED)
        world_analyse(world);
    board_report(world->stages[0], report, json);
    play_briefly(world, "1 play\n3 play\n2 watch Ann\n1:dd\n3 w\n+30\n1:sa\n3 look\n+60\n");
}

void try_world(struct world *world, struct buffer *faults)
{
    REQUIRE(!world == (faults->length > 0), buffer_text(faults));
    require_text(faults->data, faults->length, "\n");
    buffer_free(faults);
    if (!world)
        return;
    struct buffer report = {0};
    json_t *json = json_object();
    (world_rooms(world) ? try_adventure : try_board)(world, &report, json);
    require_text(report.data, report.length, "\n");
    buffer_free(&report);
    json_decref(json);
    world_release(world);
}

void try_world_file(const char *name, const uint8_t *data, size_t size)
{
    static const char *const others[] = {"school.txt", "yard.ber", "ring.maze", "cellar.yaml"};
    static struct buffer bytes[COUNT_OF(others)];
    struct source sources[1 + COUNT_OF(others)] = {{name, (const char *)data, size}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        struct buffer path = {0};
        buffer_format(&path, "%s/%s", FIXTURES, others[i]);
        if (!bytes[i].length)
            REQUIRE(!file_read(buffer_text(&path), SIZE_MAX, &bytes[i]), others[i]);
        sources[1 + i] = (struct source){others[i], bytes[i].data, bytes[i].length};
        buffer_free(&path);
    }
    /* With the same id, it is a new version of the fixture. */
    struct buffer faults = {0};
    const struct world *previous = fixture_world(FIXTURE_ADVENTURE);
    try_world(load_world_sources(sources, COUNT_OF(sources), previous, &faults), &faults);
}
