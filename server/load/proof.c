/* Proves that an adventure can be won, or says what stands in the way. */
#include <stdlib.h>
#include <sys/param.h>

#include "games/adventure/plan/explorer.h"
#include "load/draft.h"

enum { MOST_DRAWS = 400, ROOMS_IN_ALL_DRAWS = 4000000 };

/* Why a token cannot be had. */
struct obstacle {
    enum { NOWHERE, WALLED_OFF, LOCKED_DOOR, LOCKED_BOX } cause;
    int32_t cell;            /* where it lies */
    const struct lock *lock; /* for LOCKED_DOOR */
    int needs;               /* the key to that door or box, or NO_TOKEN */
};

struct inquiry {
    const struct draft *draft;
    struct explorer explorer; /* `held` is all that any player could come by */
    struct obstacle obstacles[MOST_KINDS + 1];
};

/* The first door on the shortest way to `cell` that stays locked. */
static void find_locked_door(const struct inquiry *inquiry, const struct search *unhindered,
                             struct obstacle *obstacle)
{
    const struct explorer *explorer = &inquiry->explorer;
    const struct plan *plan = inquiry->draft->plan;
    struct buffer route = {0};
    search_route(unhindered, obstacle->cell, &route);
    int32_t cell = plan->entrance;
    for (size_t i = 0; i < route.length && !obstacle->lock; i++) {
        enum direction direction = direction_from_letter(route.data[i]);
        obstacle->needs = explorer_door_token(explorer, cell, direction);
        if (!tokens_have(&explorer->held, obstacle->needs))
            obstacle->lock = plan_lock(plan, cell, direction);
        cell = grid_step(unhindered->grid, cell, direction);
    }
    buffer_free(&route);
}

static void find_obstacles(struct inquiry *inquiry)
{
    const struct explorer *explorer = &inquiry->explorer;
    struct search unhindered = {0};
    search_run(&unhindered, &explorer->stage->grid, inquiry->draft->plan->entrance, NULL);
    for (int token = 0; token < explorer->token_count; token++)
        inquiry->obstacles[token] = (struct obstacle){.cause = NOWHERE, .needs = NO_TOKEN};
    for (size_t i = 0; i < explorer->prize_count; i++) {
        const struct prize *prize = &explorer->prizes[i];
        struct obstacle *obstacle = &inquiry->obstacles[prize->token];
        if (tokens_have(&explorer->held, prize->token) || obstacle->needs != NO_TOKEN)
            continue;
        obstacle->cell = explorer_room(explorer, prize);
        if (search_distance(&unhindered, obstacle->cell) < 0) {
            obstacle->cause = WALLED_OFF;
        } else if (explorer_is_ahead(explorer, obstacle->cell)) {
            obstacle->cause = LOCKED_BOX;
            obstacle->needs = explorer_box_token(explorer, prize);
        } else {
            obstacle->cause = LOCKED_DOOR;
            find_locked_door(inquiry, &unhindered, obstacle);
        }
    }
    search_free(&unhindered);
}

static bool needs_itself(const struct inquiry *inquiry, int token)
{
    int needed = inquiry->obstacles[token].needs;
    for (int i = 0; i < inquiry->explorer.token_count && needed != NO_TOKEN && needed != token; i++)
        needed = inquiry->obstacles[needed].needs;
    return needed == token;
}

static void explain_door(const struct inquiry *inquiry, int token, struct faults *faults)
{
    const struct draft *draft = inquiry->draft;
    const struct obstacle *obstacle = &inquiry->obstacles[token];
    const struct lock *lock = obstacle->lock;
    struct buffer door = {0};
    if (obstacle->needs == token)
        buffer_add_text(&door, "its own door");
    else
        buffer_format(&door, "a door that needs \"%s\"%s", lock->key->name,
                      needs_itself(inquiry, token) ? ", and so behind its own door" : "");
    fault_add(faults, &draft->manifest, draft->lock_lines[lock - draft->plan->locks],
              "the %s \"%s\" in " ROOM " is locked behind %s, between rooms %d and %d",
              token == GOAL_TOKEN ? "goal" : "key", inquiry->explorer.kinds[token]->name,
              ROOM_OF(draft, obstacle->cell), buffer_text(&door), lock->cell + 1,
              grid_beside(&draft->stage->grid, lock->cell, lock->direction) + 1);
    buffer_free(&door);
}

/* The manifest's line that asks for the token. */
static size_t line_needing(const struct draft *draft, const struct kind *kind)
{
    for (size_t i = 0; i < draft->plan->lock_count; i++)
        if (draft->plan->locks[i].key == kind)
            return draft->lock_lines[i];
    return MAX(draft->goal_line, 1);
}

static void explain(const struct inquiry *inquiry, int token, struct faults *faults)
{
    const struct draft *draft = inquiry->draft;
    const struct obstacle *obstacle = &inquiry->obstacles[token];
    const struct kind *kind = inquiry->explorer.kinds[token];
    const char *role = token == GOAL_TOKEN ? "goal" : "key";
    size_t room_line = draft->rooms.rooms[obstacle->cell].line;
    if (obstacle->cause == NOWHERE)
        fault_add(faults, &draft->manifest, line_needing(draft, kind),
                  "the %s \"%s\" is nowhere in the world; add it under \"place\"", role,
                  kind->name);
    else if (obstacle->cause == WALLED_OFF)
        fault_add(faults, &draft->rooms.source, room_line,
                  "the %s \"%s\" is unreachable: no doors lead from the entrance to " ROOM, role,
                  kind->name, ROOM_OF(draft, obstacle->cell));
    else if (obstacle->cause == LOCKED_BOX)
        fault_add(faults, &draft->rooms.source, room_line,
                  "the %s \"%s\" in " ROOM " is locked in %s box that needs \"%s\"", role,
                  kind->name, ROOM_OF(draft, obstacle->cell),
                  needs_itself(inquiry, token) ? "its own" : "a",
                  inquiry->explorer.kinds[obstacle->needs]->name);
    else
        explain_door(inquiry, token, faults);
}

/* Explains a missing goal, the keys that it waits for, and every key that waits for itself. */
static void explain_missing_tokens(struct inquiry *inquiry, struct faults *faults)
{
    const struct explorer *explorer = &inquiry->explorer;
    find_obstacles(inquiry);
    struct tokens explained = explorer->held;
    int token = inquiry->draft->plan->goal ? GOAL_TOKEN : NO_TOKEN;
    for (; !tokens_have(&explained, token); token = inquiry->obstacles[token].needs) {
        explain(inquiry, token, faults);
        tokens_add(&explained, token);
    }
    for (token = GOAL_TOKEN + 1; token < explorer->token_count; token++)
        if (!tokens_have(&explained, token) && needs_itself(inquiry, token))
            explain(inquiry, token, faults);
}

static void explain_no_return(struct inquiry *inquiry, enum verdict verdict, struct faults *faults)
{
    const struct draft *draft = inquiry->draft;
    struct explorer *explorer = &inquiry->explorer;
    explorer_look_back(explorer, draft->plan->entrance);
    int32_t cell = NO_CELL;
    for (size_t i = 0; i < explorer->prize_count; i++) {
        int32_t room = explorer_room(explorer, &explorer->prizes[i]);
        if (explorer->prizes[i].token == GOAL_TOKEN && explorer_is_ahead(explorer, room) &&
            (cell == NO_CELL || explorer_is_behind(explorer, room)))
            cell = room;
    }
    const char *cause = "one-way doors keep a player from holding all the keys that it takes";
    if (!explorer_is_behind(explorer, cell))
        cause = "every way there goes through a one-way door, and nothing open leads out";
    fault_add(faults, &draft->rooms.source, draft->rooms.rooms[cell].door_line,
              "%s way back to the entrance with the goal \"%s\" from " ROOM ": %s",
              verdict == TOO_TANGLED ? "the search gave up before it found a" : "there is no",
              draft->plan->goal->name, ROOM_OF(draft, cell),
              verdict == TOO_TANGLED ? "too many keys lie beyond one-way doors" : cause);
}

static void examine(const struct draft *draft, uint64_t seed, int64_t effort, struct faults *faults)
{
    size_t count;
    struct piece *pieces = plan_draw(draft->stage, seed, &count);
    enum verdict verdict =
        draft->plan->goal ? plan_judge(draft->stage, pieces, count, effort, NULL) : WINNABLE;
    struct inquiry inquiry = {.draft = draft};
    explorer_start(&inquiry.explorer, draft->stage, pieces, count);
    if (verdict != WINNABLE || inquiry.explorer.token_count > 1) {
        explorer_spread(&inquiry.explorer, draft->plan->entrance, ANY_ROOM);
        explain_missing_tokens(&inquiry, faults);
        if (verdict != WINNABLE && tokens_have(&inquiry.explorer.held, GOAL_TOKEN))
            explain_no_return(&inquiry, verdict, faults);
    }
    explorer_free(&inquiry.explorer);
    free(pieces);
}

static bool find_sound_draw(struct draft *draft)
{
    int64_t size = draft->rooms.room_count + draft->piece_count;
    int64_t draws = MIN(MOST_DRAWS, ROOMS_IN_ALL_DRAWS / size);
    struct buffer unheard = {0};
    bool found = false;
    for (int64_t seed = 0; seed < draws && !found; seed++) {
        struct faults faults = {.text = &unheard};
        examine(draft, (uint64_t)seed, BRIEF_EFFORT, &faults);
        found = !faults.count;
        draft->plan->proven_seed = found ? (uint64_t)seed : 0;
    }
    buffer_free(&unheard);
    return found;
}

bool draft_prove(struct draft *draft)
{
    struct faults *faults = &draft->reading->faults;
    if (!plan_varies(draft->plan) || !find_sound_draw(draft))
        examine(draft, 0, FULL_EFFORT, faults);
    return !faults->count;
}
