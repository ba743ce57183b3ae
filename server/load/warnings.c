/* What looks wrong in an adventure that can still be won. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/solver/deal.h"
#include "games/adventure/solver/explorer.h"
#include "load/draft.h"

/* Trying the world without each key in turn stops after this many rooms are visited. */
enum { MOST_VISITS = 50000000 };

static void warn_of_unreachable_rooms(const struct draft *draft, const struct explorer *explorer)
{
    struct faults *warnings = draft->reading->warnings;
    const struct rooms *rooms = draft->stage->rooms;
    for (int32_t room = 0; room < rooms->count && !faults_are_full(warnings); room++)
        if (!explorer_is_ahead(explorer, room) && room_exists(rooms, room))
            fault_at(warnings, draft_room_origin(draft, room),
                     "warning: %s is unreachable from the entrance", ROOM_LABEL(rooms, room));
}

static void warn_of_missing_keys(const struct draft *draft, const struct explorer *explorer)
{
    const struct rooms *rooms = draft->stage->rooms;
    for (size_t i = 0; i < rooms->door_count; i++) {
        const struct door *door = &rooms->doors[i];
        if (door->start == DOOR_LOCKED && !tokens_have(&explorer->held, explorer->door_tokens[i]))
            fault_at(draft->reading->warnings, draft->door_origins[i],
                     "warning: this door never opens, since no player can get the key \"%s\"",
                     door->key->name);
    }
}

/* True if a player who goes into `room` with what is held finds no way to the entrance. */
static bool is_stuck(const struct draft *draft, struct explorer *explorer, int32_t room)
{
    struct tokens held = explorer->held;
    explorer_spread(explorer, room, ANY_ROOM);
    explorer->held = held;
    return !explorer_is_ahead(explorer, draft->plan->entrance);
}

static void warn_of_trap(const struct draft *draft, const struct exit *exit,
                         const struct kind *lacking)
{
    const struct rooms *rooms = draft->stage->rooms;
    struct buffer text = {0};
    if (rooms->columns)
        buffer_add_text(&text, "the one-way door");
    else
        buffer_format(&text, "the exit \"%s\"", exit_name(rooms, exit));
    buffer_format(&text, " from %s to %s is a trap, with no way back to the entrance",
                  ROOM_LABEL(rooms, exit->from), ROOM_LABEL(rooms, exit->to));
    if (lacking)
        buffer_format(&text, " without the key \"%s\"", lacking->name);
    fault_at(draft->reading->warnings, draft_exit_origin(draft, exit), "warning: %s",
             buffer_text(&text));
    buffer_free(&text);
}

/* Finds the exits that lead out of the rooms from which the entrance can be reached, for a player
 * who holds all that can be had, or all but `lacking`. `warned` has a flag for each exit. */
static void warn_of_traps(const struct draft *draft, struct explorer *explorer,
                          const struct kind *lacking, bool *warned)
{
    const struct rooms *rooms = draft->stage->rooms;
    explorer_look_back(explorer, draft->plan->entrance);
    if (explorer->behind.reached_count == rooms->count)
        return;
    explorer_walk(explorer, draft->plan->entrance, ROOMS_BEHIND, NULL);
    struct search safe = explorer->ahead;
    explorer->ahead = (struct search){0};
    for (int32_t i = 0; i < safe.reached_count && explorer->visits < MOST_VISITS; i++) {
        EACH_EXIT (exit, rooms, safe.reached[i]) {
            if (explorer_is_behind(explorer, exit->to) || warned[exit - rooms->exits] ||
                !tokens_have(&explorer->held, explorer_door_token(explorer, exit)) ||
                (lacking && !is_stuck(draft, explorer, exit->to)))
                continue;
            warned[exit - rooms->exits] = true;
            warn_of_trap(draft, exit, lacking);
        }
    }
    search_free(&safe);
}

void draft_warn(const struct draft *draft)
{
    size_t count;
    struct dealt *objects = deal_draw(draft->stage, draft->plan->proven_seed, &count);
    struct explorer explorer;
    explorer_start(&explorer, draft->stage, objects, count);
    explorer_spread(&explorer, draft->plan->entrance, ANY_ROOM);
    warn_of_missing_keys(draft, &explorer);
    warn_of_unreachable_rooms(draft, &explorer);

    bool *warned = memory_new(draft->stage->rooms->exit_count, sizeof *warned);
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
    free(objects);
}
