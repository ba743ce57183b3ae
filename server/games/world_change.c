#include "games/world_change.h"

#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/change/mend.h"
#include "games/adventure/change/prospects.h"
#include "games/adventure/change/stock.h"
#include "games/adventure/core/player.h"
#include "games/world_summary.h"
#include "sim/carry_over.h"
#include "sim/room_match.h"

enum { LARGE_WORLD_ROOMS = 20 };

struct world_change *world_change_new(struct world *from, struct world *to)
{
    assert(world_is_same(from, to));
    struct world_change *change = memory_new(1, sizeof *change);
    change->from = world_retain(from);
    change->to = world_retain(to);
    const struct rooms *old = world_rooms(from);
    if (old) {
        change->matches = rooms_match(old, world_rooms(to));
        change->stock = stock_change_new(from, to, change->matches);
        for (int32_t room = 0; room < old->count; room++) {
            change->rooms_before += room_exists(old, room);
            change->rooms_removed += room_exists(old, room) && change->matches[room] == NO_ROOM;
        }
    }
    world_summarise_change(from, to, change->matches, &change->summary);
    return change;
}

void world_change_free(struct world_change *change)
{
    if (!change)
        return;
    stock_change_free(change->stock);
    free(change->matches);
    buffer_free(&change->summary);
    world_release(change->from);
    world_release(change->to);
    free(change);
}

bool world_change_is_drastic(const struct world_change *change)
{
    return change->rooms_before >= LARGE_WORLD_ROOMS &&
           change->rooms_removed > change->rooms_before / 2;
}

static bool is_outdated_board(const struct entity *entity, const struct world *world)
{
    if (!entity->ground || entity->ground->stage->rooms)
        return false;
    return !stage_is_same_board(entity->ground->stage,
                                world_stage(world, entity->ground->stage->name));
}

/* A copy of the game, in its old world, in which the games on boards that are changed or gone have
 * ended; or NULL if there are none. */
static struct sim *without_outdated_boards(const struct world_change *change, const struct sim *old,
                                           struct buffer *report)
{
    const struct entity *entity = old->entities;
    while (entity && !is_outdated_board(entity, change->to))
        entity = entity->by_id.next;
    if (!entity)
        return NULL;
    struct sim *copy = carry_over(old, old->world, (struct room_mapping){0}, report);
    size_t count = 0;
    for (; copy && entity; entity = entity->by_id.next) {
        if (is_outdated_board(entity, change->to)) {
            entity->ground->stage->rules->close(sim_entity(copy, entity->id));
            count++;
        }
    }
    if (count)
        buffer_format(report, "Tile games ended, since their boards changed: %zu.\n", count);
    return copy;
}

static void note_ended_games(struct sim *sim, const struct sim *old)
{
    for (const struct entity *was = NULL; (was = sim_next_player(old, was));)
        if (was->focus && is_outdated_board(was->focus, sim->world))
            adventurer_note_displacement(sim_entity(sim, was->id), BOARD_CHANGED);
}

struct sim *world_change_apply(const struct world_change *change, const struct sim *old,
                               struct buffer *report)
{
    assert(old->world == change->from);
    struct sim *closed = without_outdated_boards(change, old, report);
    struct room_mapping mapping = {change->matches, NO_ROOM};
    if (change->matches)
        mapping.last_resort = plan_of(change->to->stages[0])->entrance;
    struct sim *sim = carry_over(closed ? closed : old, change->to, mapping, report);
    for (size_t i = 0; sim && closed && i < closed->score_count; i++) {
        const struct score *score = &closed->scores[i];
        score_record(sim, score->name, score->game, score->score, score->moves);
    }
    sim_free(closed);
    if (sim && change->matches) {
        note_ended_games(sim, old);
        mend_adventure(sim, old, change->matches, change->stock, report);
    }
    return sim;
}

bool world_change_strands(const struct sim *sim, const struct sim *old, struct buffer *report)
{
    struct listing stuck = {0};
    if (world_rooms(sim->world))
        prospects_list_stuck(sim, old, &stuck);
    bool strands = stuck.count;
    listing_finish(&stuck, "With what they hold and have done, these could no longer win", report);
    return strands;
}
