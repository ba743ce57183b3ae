/* Proves that an adventure can be won, or says what stands in the way. */
#include <assert.h>
#include <stdlib.h>
#include <sys/param.h>

#include "games/adventure/solver/deal.h"
#include "games/adventure/solver/explorer.h"
#include "games/adventure/solver/solve.h"
#include "load/draft.h"

enum { MOST_DRAWS = 400, ROOMS_IN_ALL_DRAWS = 4000000 };

/* Why a token cannot be had. */
struct obstacle {
    enum { NOWHERE, WALLED_OFF, LOCKED_DOOR, LOCKED_BOX } cause;
    int32_t room;            /* where it lies */
    const struct exit *exit; /* for LOCKED_DOOR */
    int needs;               /* the key to that door or box, or NO_TOKEN */
};

struct diagnosis {
    const struct draft *draft;
    struct explorer explorer; /* `held` is all that any player could come by */
    struct obstacle obstacles[MOST_KEY_KINDS + 1];
};

/* The first door on the shortest way to `room` that stays locked. */
static void find_locked_door(const struct diagnosis *diagnosis, const struct search *unhindered,
                             struct obstacle *obstacle)
{
    const struct explorer *explorer = &diagnosis->explorer;
    struct route route = {0};
    search_route(unhindered, obstacle->room, &route);
    for (size_t i = 0; i < route.count && !obstacle->exit; i++) {
        obstacle->needs = explorer_door_token(explorer, route.steps[i]);
        if (!tokens_have(&explorer->held, obstacle->needs))
            obstacle->exit = route.steps[i];
    }
    route_free(&route);
    assert(obstacle->exit);
}

static void find_obstacles(struct diagnosis *diagnosis)
{
    const struct explorer *explorer = &diagnosis->explorer;
    struct search unhindered = {0};
    search_rooms(&unhindered, explorer->stage->rooms, diagnosis->draft->plan->entrance, NULL);
    for (int token = 0; token < explorer->token_count; token++)
        diagnosis->obstacles[token] = (struct obstacle){.cause = NOWHERE, .needs = NO_TOKEN};
    for (size_t i = 0; i < explorer->pickup_count; i++) {
        const struct pickup *pickup = &explorer->pickups[i];
        struct obstacle *obstacle = &diagnosis->obstacles[pickup->token];
        if (tokens_have(&explorer->held, pickup->token) || obstacle->needs != NO_TOKEN)
            continue;
        obstacle->room = explorer_room(explorer, pickup);
        if (search_distance(&unhindered, obstacle->room) < 0) {
            obstacle->cause = WALLED_OFF;
        } else if (explorer_is_ahead(explorer, obstacle->room)) {
            obstacle->cause = LOCKED_BOX;
            obstacle->needs = explorer_box_token(explorer, pickup);
        } else {
            obstacle->cause = LOCKED_DOOR;
            find_locked_door(diagnosis, &unhindered, obstacle);
        }
    }
    search_free(&unhindered);
}

static bool needs_itself(const struct diagnosis *diagnosis, int token)
{
    int needed = diagnosis->obstacles[token].needs;
    for (int i = 0; i < diagnosis->explorer.token_count && needed != NO_TOKEN && needed != token;
         i++)
        needed = diagnosis->obstacles[needed].needs;
    return needed == token;
}

static const char *token_noun(int token)
{
    return token == GOAL_TOKEN ? "goal" : "key";
}

static void explain_door(const struct diagnosis *diagnosis, int token, struct faults *faults)
{
    const struct draft *draft = diagnosis->draft;
    const struct rooms *rooms = draft->stage->rooms;
    const struct obstacle *obstacle = &diagnosis->obstacles[token];
    const struct exit *exit = obstacle->exit;
    struct buffer door = {0};
    if (obstacle->needs == token)
        buffer_add_text(&door, "its own door");
    else
        buffer_format(&door, "a door that needs \"%s\"%s", exit_key(rooms, exit)->name,
                      needs_itself(diagnosis, token) ? ", and so behind its own door" : "");
    fault_at(faults, draft->door_origins[exit->door - 1],
             "the %s \"%s\" in %s is locked behind %s, between rooms %s and %s", token_noun(token),
             diagnosis->explorer.kinds[token]->name, ROOM_LABEL(rooms, obstacle->room),
             buffer_text(&door), ROOM_KEY(rooms, exit->from), ROOM_KEY(rooms, exit->to));
    buffer_free(&door);
}

/* The line that asks for a key or the goal. */
static struct origin origin_of_need(const struct draft *draft, const struct kind *kind)
{
    const struct rooms *rooms = draft->stage->rooms;
    for (size_t i = 0; i < rooms->door_count; i++)
        if (rooms->doors[i].key == kind)
            return draft->door_origins[i];
    return draft_goal_origin(draft);
}

static void explain(const struct diagnosis *diagnosis, int token, struct faults *faults)
{
    const struct draft *draft = diagnosis->draft;
    const struct obstacle *obstacle = &diagnosis->obstacles[token];
    const struct kind *kind = diagnosis->explorer.kinds[token];
    const char *noun = token_noun(token);
    if (kind_is_fixed(kind))
        fault_at(faults, origin_of_need(draft, kind),
                 "the %s \"%s\" is \"fixed\", so nobody can pick it up", noun, kind->name);
    else if (obstacle->cause == NOWHERE)
        fault_at(faults, origin_of_need(draft, kind),
                 "the %s \"%s\" is nowhere in the world; add it %sunder \"place\"", noun,
                 kind->name, draft->stage->rooms->columns ? "" : "to a room's \"contents\", or ");
    else if (obstacle->cause == WALLED_OFF)
        fault_at(faults, draft_room_origin(draft, obstacle->room),
                 "the %s \"%s\" is unreachable: no doors lead from the entrance to %s", noun,
                 kind->name, DRAFT_LABEL(draft, obstacle->room));
    else if (obstacle->cause == LOCKED_BOX)
        fault_at(faults, draft_room_origin(draft, obstacle->room),
                 "the %s \"%s\" in %s is locked in %s box that needs \"%s\"", noun, kind->name,
                 DRAFT_LABEL(draft, obstacle->room),
                 needs_itself(diagnosis, token) ? "its own" : "a",
                 diagnosis->explorer.kinds[obstacle->needs]->name);
    else
        explain_door(diagnosis, token, faults);
}

/* Explains a missing goal, the keys that it waits for, and every key that waits for itself. */
static void explain_missing_tokens(struct diagnosis *diagnosis, struct faults *faults)
{
    const struct explorer *explorer = &diagnosis->explorer;
    find_obstacles(diagnosis);
    struct tokens explained = explorer->held;
    int token = diagnosis->draft->plan->goal ? GOAL_TOKEN : NO_TOKEN;
    for (; !tokens_have(&explained, token); token = diagnosis->obstacles[token].needs) {
        explain(diagnosis, token, faults);
        tokens_add(&explained, token);
    }
    for (token = GOAL_TOKEN + 1; token < explorer->token_count; token++)
        if (!tokens_have(&explained, token) && needs_itself(diagnosis, token))
            explain(diagnosis, token, faults);
}

static void explain_no_return(struct diagnosis *diagnosis, enum verdict verdict,
                              struct faults *faults)
{
    const struct draft *draft = diagnosis->draft;
    struct explorer *explorer = &diagnosis->explorer;
    explorer_look_back(explorer, draft->plan->entrance);
    int32_t room = NO_ROOM;
    for (size_t i = 0; i < explorer->pickup_count; i++) {
        int32_t place = explorer_room(explorer, &explorer->pickups[i]);
        if (explorer->pickups[i].token == GOAL_TOKEN && explorer_is_ahead(explorer, place) &&
            (room == NO_ROOM || explorer_is_behind(explorer, place)))
            room = place;
    }
    const char *cause = "one-way doors keep a player from holding all the keys that it takes";
    if (!explorer_is_behind(explorer, room))
        cause = "every way there goes through a one-way door, and nothing open leads out";
    fault_at(faults, draft_exits_origin(draft, room),
             "%s way back to the entrance with the goal \"%s\" from %s: %s",
             verdict == TOO_TANGLED ? "the search gave up before it found a" : "there is no",
             draft->plan->goal->name, DRAFT_LABEL(draft, room),
             verdict == TOO_TANGLED ? "too many keys lie beyond one-way doors" : cause);
}

static void examine(const struct draft *draft, uint64_t seed, int64_t effort, struct faults *faults)
{
    size_t count;
    struct dealt *objects = deal_draw(draft->stage, seed, &count);
    enum verdict verdict =
        draft->plan->goal ? solve(draft->stage, objects, count, effort, NULL) : WINNABLE;
    struct diagnosis diagnosis = {.draft = draft};
    explorer_start(&diagnosis.explorer, draft->stage, objects, count);
    if (verdict != WINNABLE || diagnosis.explorer.token_count > 1) {
        explorer_spread(&diagnosis.explorer, draft->plan->entrance, ANY_ROOM);
        explain_missing_tokens(&diagnosis, faults);
        if (verdict != WINNABLE && tokens_have(&diagnosis.explorer.held, GOAL_TOKEN))
            explain_no_return(&diagnosis, verdict, faults);
    }
    explorer_free(&diagnosis.explorer);
    free(objects);
}

static bool find_sound_draw(struct draft *draft)
{
    int64_t size = rooms_total(draft->stage->rooms) + draft->object_count;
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
    bool is_sound = plan_varies(draft->stage) && find_sound_draw(draft);
    /* With no goal, a key that is out of reach spoils nothing, and gets only a warning. */
    if (!is_sound && draft->plan->goal)
        examine(draft, 0, FULL_EFFORT, faults);
    return !faults->count;
}
