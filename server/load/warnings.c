/* What looks wrong in an adventure that can still be won. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/plan/explorer.h"
#include "load/draft.h"

/* Trying the world without each key in turn stops after this many rooms are visited. */
enum { MOST_VISITS = 50000000 };

static void warn_of_unreachable_rooms(const struct draft *draft, const struct explorer *explorer)
{
    struct faults *warnings = draft->reading->warnings;
    for (int32_t cell = 0; cell < draft->rooms.room_count && !faults_are_full(warnings); cell++)
        if (!explorer_is_ahead(explorer, cell))
            fault_add(warnings, &draft->rooms.source, draft->rooms.rooms[cell].line,
                      "warning: " ROOM " is unreachable from the entrance", ROOM_OF(draft, cell));
}

static void warn_of_missing_keys(const struct draft *draft, const struct explorer *explorer)
{
    for (size_t i = 0; i < draft->plan->lock_count; i++) {
        const struct lock *lock = &draft->plan->locks[i];
        if (!tokens_have(&explorer->held,
                         explorer_door_token(explorer, lock->cell, lock->direction)))
            fault_add(draft->reading->warnings, &draft->manifest, draft->lock_lines[i],
                      "warning: this door never opens, since no player can get the key \"%s\"",
                      lock->key->name);
    }
}

/* True if a player who goes into `cell` with what is held finds no way to the entrance. */
static bool is_stuck(const struct draft *draft, struct explorer *explorer, int32_t cell)
{
    struct tokens held = explorer->held;
    explorer_spread(explorer, cell, ANY_ROOM);
    explorer->held = held;
    return !explorer_is_ahead(explorer, draft->plan->entrance);
}

static void warn_of_trap(const struct draft *draft, int32_t from, int32_t to,
                         const struct kind *lacking)
{
    fault_add(draft->reading->warnings, &draft->rooms.source, draft->rooms.rooms[from].door_line,
              "warning: the one-way door from " ROOM " to " ROOM
              " is a trap, with no way back to the entrance%s%s%s",
              ROOM_OF(draft, from), ROOM_OF(draft, to), lacking ? " without the key \"" : "",
              lacking ? lacking->name : "", lacking ? "\"" : "");
}

/* Finds the doors that lead out of the rooms from which the entrance can be reached, for a player
 * who holds all that can be had, or all but `lacking`. `warned` has a bit for each door. */
static void warn_of_traps(const struct draft *draft, struct explorer *explorer,
                          const struct kind *lacking, uint8_t *warned)
{
    const struct grid *grid = &draft->stage->grid;
    explorer_look_back(explorer, draft->plan->entrance);
    explorer_walk(explorer, draft->plan->entrance, ROOMS_BEHIND, NULL);
    struct search safe = explorer->ahead;
    explorer->ahead = (struct search){0};
    for (int32_t i = 0; i < safe.reached_count && explorer->visits < MOST_VISITS; i++) {
        int32_t from = safe.reached[i];
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            int32_t to = grid_step(grid, from, direction);
            if (to == NO_CELL || explorer_is_behind(explorer, to) ||
                warned[from] >> direction & 1 ||
                !tokens_have(&explorer->held, explorer_door_token(explorer, from, direction)) ||
                (lacking && !is_stuck(draft, explorer, to)))
                continue;
            warned[from] |= 1 << direction;
            warn_of_trap(draft, from, to, lacking);
        }
    }
    search_free(&safe);
}

void draft_warn(const struct draft *draft)
{
    size_t count;
    struct piece *pieces = plan_draw(draft->stage, draft->plan->proven_seed, &count);
    struct explorer explorer;
    explorer_start(&explorer, draft->stage, pieces, count);
    explorer_spread(&explorer, draft->plan->entrance, ANY_ROOM);
    warn_of_missing_keys(draft, &explorer);
    warn_of_unreachable_rooms(draft, &explorer);

    uint8_t *warned = memory_new((size_t)draft->rooms.room_count, 1);
    struct tokens all = explorer.held;
    explorer.visits = 0;
    warn_of_traps(draft, &explorer, NULL, warned);
    for (int key = GOAL_TOKEN + 1; key < explorer.token_count && explorer.visits < MOST_VISITS;
         key++) {
        explorer.held = all;
        tokens_remove(&explorer.held, key);
        warn_of_traps(draft, &explorer, explorer.kinds[key], warned);
    }
    free(warned);
    explorer_free(&explorer);
    free(pieces);
}
