#include "tests/fuzz/worlds.h"

#include "common/memory.h"
#include "games/arcade/arcade.h"
#include "load/boards/boards.h"
#include "load/load.h"
#include "load/report.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

/* Larger worlds are within the limits, but too slow to try many of. */
enum { MOST_PIECES_PLAYED = 300, MOST_PRIZES_STUDIED = 10 };

static void play_briefly(struct world *world, const char *script)
{
    char *copy = memory_copy_text(script);
    play_world(world, 1, copy);
    free(copy);
}

static void try_adventure(struct world *world, struct buffer *report, json_t *json)
{
    const struct plan *plan = world->stages[0]->plan;
    int64_t pieces = 0;
    for (size_t i = 0; i < plan->placement_count; i++)
        pieces += plan->placements[i].count;
    if (pieces > MOST_PIECES_PLAYED)
        return;
    report_adventure(world, report, json);
    play_briefly(world, "1 mission\n2 take all\n3 e\n3 talk\n3 accept\n2 s\n2 buy\n2 open\n2 eat\n"
                        "+400\n1 e\n1 take all\n1 map\n3 map\n1 play\n1 leave\n=\n");
}

static void try_board(struct world *world, struct buffer *report, json_t *json)
{
    const struct tile_plan *plan = world->stages[0]->plan;
    if (plan->prize_count <= MOST_PRIZES_STUDIED)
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
    struct world *again = load_world_sources(world->sources, world->source_count, &report);
    REQUIRE(again, buffer_text(&report));
    world_release(again);
    (world->stages[0]->room_names ? try_adventure : try_board)(world, &report, json);
    require_text(report.data, report.length, "\n");
    buffer_free(&report);
    json_decref(json);
    world_release(world);
}

void try_world_file(const char *name, const uint8_t *data, size_t size)
{
    const struct world *shelf = fixture_world(FIXTURE_ADVENTURE);
    struct source *sources = memory_new(shelf->source_count, sizeof *sources);
    struct buffer faults = {0};
    memcpy(sources, shelf->sources, shelf->source_count * sizeof *sources);
    sources[0] = (struct source){name, (const char *)data, size};
    try_world(load_world_sources(sources, shelf->source_count, &faults), &faults);
    free(sources);
}
