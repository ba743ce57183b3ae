/* One game in progress. Deterministic: it has game ticks and a seeded stream, and no wall clock. */
#pragma once

#include "sim/entity.h"
#include "sim/random.h"
#include "sim/score.h"
#include "sim/search.h"

enum { TICKS_PER_SECOND = 20, LONGEST_PLAYER_NAME = 20 };

struct rule;

struct sim {
    struct world *world;

    /* Saved. */
    int64_t tick;
    int64_t next_id;
    struct random random;
    struct entity *entities; /* a uthash table by id, oldest first: walk it by `by_id.next` */

    struct entity *home; /* the hosted area if everyone shares it, as in an adventure; or NULL */
    size_t present_count;

    struct search search; /* scratch: it means nothing once the function that ran it has returned */

    /* For the actions under way. */
    struct buffer reactions; /* what has been done, and is still to be reacted to */
    int action_depth;
    uint64_t actions_finished; /* outermost ones, with their reactions */
    size_t extra_thinks;       /* how many more a slow think counts as, for sim_advance() */

    /* What a game works out from the saved state and keeps to hand; or NULL. */
    void *cache;
    void (*free_cache)(void *cache);

    /* What the next commit must write. */
    struct entity *changed; /* linked by `next_changed`, in the order first changed */
    struct score *scores;
    size_t score_count;

    /* Whoever runs the game sets these. */
    void (*observe)(void *observer, const struct event *event);
    void *observer; /* a journal, or a count of events, stands in for these two while it is open */
    void (*observe_leaving)(const struct entity *entity); /* is about to leave its room or holder */
    /* Optional: the rule has been set off for the player, and runs unless its conditions fail. */
    void (*trace)(struct entity *player, const struct rule *rule, bool runs);
    score_reader *read_scores;
    void *score_source;
    const struct script_host *script_host; /* or NULL */
    bool read_only; /* the turn does not hold the lock, so any change is a bug */
    bool unopposed; /* the checker is playing, so dangers that its proof leaves out stay away */
    bool solo;      /* played alone, so that leaving the hosted game ends it */

    /* Private. */
    struct entity **changed_end;
    struct player_entry *players, *present;
    struct entity **schedule;
    size_t scheduled_count, schedule_capacity, score_capacity;
    int64_t next_placed;
    struct journal *journal;
    int journal_depth;
};

/* Empty: follow with the hosted rules' `start`, or load into it (restore.h). Retains `world`. */
struct sim *sim_new(struct world *world, uint64_t seed);
void sim_free(struct sim *sim);

/* NULL if it is gone, or for id 0. */
struct entity *sim_entity(const struct sim *sim, int64_t id);
/* Present or not, in any case; else NULL. */
struct entity *sim_player(const struct sim *sim, const char *name);
/* 2 to 20 letters or digits, starting with a letter. */
bool sim_is_player_name(const char *name);
/* Walks every player, oldest first, from NULL to NULL. */
struct entity *sim_next_player(const struct sim *sim, const struct entity *player);
/* The same for those who are present, at no cost for the others. */
struct entity *sim_next_present(const struct sim *sim, const struct entity *player);

static inline const struct rules *sim_rules(const struct sim *sim)
{
    return sim->world->stages[0]->rules;
}

/* NULL if a tile game is hosted. */
static inline const struct rooms *sim_rooms(const struct sim *sim)
{
    return world_rooms(sim->world);
}

/* How the exit looks to the player. */
static inline enum exit_state exit_state(const struct entity *player, const struct exit *exit)
{
    return exit->door ? sim_rules(player->sim)->exit_state(player, exit) : EXIT_OPEN;
}

/* What an enclosed zone's rules do is only for those who are in it. */
static inline bool zone_reaches(int32_t zone, const struct entity *player)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    return !zone_is_enclosed(&rooms->zones[zone]) ||
           room_details(rooms, player->cell)->zone == zone;
}

/* Can the player see the room that they are in? */
static inline bool player_can_see(const struct entity *player)
{
    return !room_details(sim_rooms(player->sim), player->cell)->dark ||
           sim_rules(player->sim)->can_see(player);
}

/* The description of the player's room as it is for them, or NULL. */
static inline const char *room_description_for(const struct entity *player)
{
    const struct room_details *details = room_details(sim_rooms(player->sim), player->cell);
    return details->variants.count || details->dark ? sim_rules(player->sim)->describe(player)
                                                    : details->description;
}

/* The tick of the next think, or 0 if none is due. */
int64_t sim_next_due(const struct sim *sim);
/* Runs the clock up to `tick`, each think at its own tick. After `most_thinks` it stops early, so
 * that a busy world cannot hold up the loop, and returns false. */
bool sim_advance(struct sim *sim, int64_t tick, size_t most_thinks);
/* After a commit: clears the change marks and frees what was destroyed. */
void sim_forget_changes(struct sim *sim);
