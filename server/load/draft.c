#include "load/draft.h"

#include <stdlib.h>

#include "common/memory.h"
#include "games/players.h"

static const char *const default_columns[COUNT_LINES][5] = {
    {"humanities", "physics", "business", "nefarious", "cs"},
    {"outlet", "food", "rodney", "vending", "spinner"},
};

bool draft_start(struct draft *draft, const struct source *room_source)
{
    struct reading *reading = draft->reading;
    struct world *world = reading->world;
    draft->rooms.source = *room_source;
    if (!room_file_read(&draft->rooms, reading))
        return false;
    draft->stage = room_file_add_stage(&draft->rooms, reading);
    if (!draft->stage)
        return false;
    world_add_behaviours(world, common_behaviours);
    draft->stage->title = reading_stem(reading, world->sources[0].name);
    draft->stage->plan = draft->plan = world_allocate(world, 1, sizeof *draft->plan);
    for (size_t line = 0; line < COUNT_LINES; line++)
        for (size_t column = 0; column < COUNT_OF(default_columns[line]); column++)
            draft->columns[line][column] = world_kind(world, default_columns[line][column]);
    return true;
}

void draft_place_counts(struct draft *draft, size_t extra)
{
    const struct room_file *file = &draft->rooms;
    struct world *world = draft->reading->world;
    int32_t *cells = world_allocate(world, file->tally_count, sizeof *cells);
    draft->plan->placements = draft->placements =
        world_allocate(world, file->tally_count + extra, sizeof *draft->placements);
    for (size_t i = 0; i < file->tally_count; i++) {
        const struct tally *tally = &file->tallies[i];
        const struct kind *kind = draft->columns[tally->count_line][tally->column];
        if (!kind) {
            fault_add(&draft->reading->faults, &file->source, tally->line,
                      "room %d counts something in %s column %d, which has no meaning; a "
                      "manifest's \"columns\" can give it one",
                      tally->cell + 1, tally->count_line == PLAYER_COUNTS ? "player" : "thing",
                      tally->column + 1);
            continue;
        }
        cells[i] = tally->cell;
        draft->piece_count += tally->count;
        draft->placements[draft->plan->placement_count++] = (struct placement){
            .kind = kind, .count = tally->count, .rooms = &cells[i], .room_count = 1};
    }
}

void draft_finish(struct draft *draft)
{
    struct reading *reading = draft->reading;
    if (reading->faults.count)
        return;
    const struct kind *rodney = world_kind(reading->world, "rodney");
    if (!draft->goal_line && plan_count(draft->plan, rodney))
        draft->plan->goal = rodney;
    if (draft_prove(draft) && reading->warnings)
        draft_warn(draft);
}

void draft_free(struct draft *draft)
{
    room_file_free(&draft->rooms);
    free(draft->lock_lines);
}
