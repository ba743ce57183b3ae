#include "games/adventure/essentials.h"

#include "games/adventure/carrying.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"
#include "games/adventure/round.h"
#include "games/adventure/walking.h"
#include "games/players.h"

enum { WATCH_SECONDS = 2, REST_SECONDS = 10, WARNING_SECONDS = 60, SHUN_SECONDS = 60 };

enum { PIECE, ORIGIN, SAFE_ROOM, KEEPER, KEPT_SECONDS, IDLE_SECONDS, SHUN_UNTIL, SHUNNED };
static const struct attribute attributes[] = {
    [PIECE] = {.name = "piece"},
    [ORIGIN] = {"origin", 0, 0, INT32_MAX},
    [SAFE_ROOM] = {"safe_room", 0, 0, INT32_MAX}, /* the last that it was proved reachable in */
    [KEEPER] = {.name = "keeper"},                /* the last player to have it */
    [KEPT_SECONDS] = {"kept_seconds", 0, 0, INT32_MAX},
    [IDLE_SECONDS] = {"idle_seconds", 0, 0, INT32_MAX},
    [SHUN_UNTIL] = {.name = "shun_until"},
    [SHUNNED] = {.name = "shunned"},
    {0},
};

bool essential_kind(const struct sim *sim, const struct kind *kind)
{
    return kind == adventure_plan(sim)->goal || kind->behaviour == &key_behaviour.base ||
           kind->behaviour == &companion_behaviour.base;
}

static struct entity *ledger(const struct sim *sim)
{
    return sim_entity(sim, entity_get(sim->home, ROUND_LEDGER));
}

static struct entity *first_tether(const struct sim *sim)
{
    const struct entity *holder = ledger(sim);
    return holder ? holder->contents : NULL;
}

static bool is_tether(const struct entity *entity)
{
    return entity->kind->behaviour == &tether_behaviour;
}

/* NULL too if an edit has tied it to something that must not be moved about. */
static struct entity *piece_of(const struct entity *tether)
{
    struct entity *piece =
        is_tether(tether) ? sim_entity(tether->sim, entity_get(tether, PIECE)) : NULL;
    return piece && hooks_of(piece)->base.name ? piece : NULL;
}

static struct entity *tether_of(const struct entity *piece)
{
    EACH_ENTITY (tether, first_tether(piece->sim))
        if (is_tether(tether) && entity_get(tether, PIECE) == piece->id)
            return tether;
    return NULL;
}

static void tie(struct entity *piece)
{
    const struct kind *kind = world_kind(piece->sim->world, tether_behaviour.name);
    struct entity *tether = entity_spawn_held(kind, ledger(piece->sim));
    entity_set(tether, PIECE, piece->id);
    entity_set(tether, ORIGIN, entity_outermost(piece)->cell);
    entity_set(tether, SAFE_ROOM, entity_outermost(piece)->cell);
    entity_think_in(tether, seconds(REST_SECONDS));
}

void essentials_begin(struct sim *sim, struct entity *const *dealt, size_t count)
{
    const struct kind *ledger_kind = world_kind(sim->world, ledger_behaviour.name);
    entity_set(sim->home, ROUND_LEDGER, entity_spawn(sim, ledger_kind, NULL, NO_CELL)->id);
    for (size_t i = 0; i < count; i++)
        if (essential_kind(sim, dealt[i]->kind))
            tie(dealt[i]);
}

struct entity *essential_find(const struct sim *sim, const struct kind *kind)
{
    EACH_ENTITY (tether, first_tether(sim)) {
        struct entity *piece = piece_of(tether);
        if (piece && piece->kind == kind)
            return piece;
    }
    return NULL;
}

bool essential_shuns(const struct entity *piece, const struct entity *player)
{
    const struct entity *tether = tether_of(piece);
    return tether && entity_get(tether, SHUNNED) == player->id &&
           piece->sim->tick < entity_get(tether, SHUN_UNTIL);
}

/* Dropping it and taking it again does not start a hoarder's time afresh. */
static void note_keeper(struct entity *tether, const struct entity *player)
{
    if (entity_get(tether, KEEPER) != player->id)
        entity_set(tether, KEPT_SECONDS, 0);
    entity_set(tether, KEEPER, player->id);
}

void essential_claimed(struct entity *piece, struct entity *player)
{
    struct sim *sim = piece->sim;
    const struct plan *plan = adventure_plan(sim);
    struct entity *tether = tether_of(piece);
    struct event event = {.actor = player, .thing = piece, .text = room_name(sim, plan->entrance)};
    entity_set(player, PLAYER_HELPED, true);
    if (piece->kind == plan->goal && tether && !entity_get(tether, KEEPER))
        narrate(sim, SAY_GOAL_FOUND, event);
    if (piece->kind == plan->goal)
        narrate(sim, SAY_FOUND_GOAL, event);
    if (!tether)
        return;
    note_keeper(tether, player);
    entity_set(tether, IDLE_SECONDS, 0);
    entity_think_in(tether, seconds(WATCH_SECONDS));
}

/* The round was dealt winnable, and stays so while each essential is joined by plain doors to where
 * it was dealt, or to the entrance. */
static bool lies_within_reach(struct entity *tether, const struct entity *piece)
{
    struct sim *sim = piece->sim;
    const struct entity *placed = entity_outermost(piece);
    if (placed->area != sim->home || (piece->holder && !piece_is(piece->holder, &box_behaviour)))
        return false;
    struct search_terms plain = {.passable = door_is_plain, .context = sim};
    if (!walk_find_way(sim, placed->cell, (int32_t)entity_get(tether, SAFE_ROOM), plain) &&
        !walk_find_way(sim, placed->cell, (int32_t)entity_get(tether, ORIGIN), plain) &&
        !walk_find_way(sim, placed->cell, adventure_plan(sim)->entrance, plain))
        return false;
    entity_set(tether, SAFE_ROOM, placed->cell);
    return true;
}

static void send_back(struct entity *tether, struct entity *piece)
{
    carrying_release(piece);
    entity_move(piece, piece->sim->home, (int32_t)entity_get(tether, ORIGIN));
    entity_set(tether, KEEPER, 0);
    entity_set(tether, IDLE_SECONDS, 0);
    narrate(piece->sim, SAY_GOES_BACK, (struct event){.thing = piece});
}

void essential_abandoned(struct entity *piece)
{
    struct entity *tether = tether_of(piece);
    if (tether && !lies_within_reach(tether, piece))
        send_back(tether, piece);
    else
        narrate(piece->sim, SAY_LEFT_BEHIND, (struct event){.thing = piece});
}

/* Counts one more watch with the piece out of play, and returns true when that has lasted too long.
 */
static bool stays_idle(struct entity *tether)
{
    entity_add(tether, IDLE_SECONDS, WATCH_SECONDS);
    return entity_get(tether, IDLE_SECONDS) >
           entity_parameter(tether->sim->home, ROUND_AWAY_SECONDS);
}

/* Someone who plays alone keeps nobody waiting. */
static void watch_for_hoarding(struct entity *tether, struct entity *piece, struct entity *player)
{
    struct sim *sim = piece->sim;
    if (sim->present_count < 2)
        return;
    entity_add(tether, KEPT_SECONDS, WATCH_SECONDS);
    int64_t left =
        entity_parameter(sim->home, ROUND_HOARD_SECONDS) - entity_get(tether, KEPT_SECONDS);
    if (left <= 0) {
        narrate_deed(player, SAY_SLIPS_AWAY, piece);
        entity_set(tether, SHUNNED, player->id);
        entity_set(tether, SHUN_UNTIL, sim->tick + seconds(SHUN_SECONDS));
        send_back(tether, piece);
    } else if (left <= WARNING_SECONDS && left > WARNING_SECONDS - WATCH_SECONDS) {
        narrate_deed(player, SAY_HOARD_WARNING, piece);
    }
}

static void watch_player(struct entity *tether, struct entity *piece, struct entity *player)
{
    note_keeper(tether, player);
    if (player->present && !player_is_at_board(player)) {
        entity_set(tether, IDLE_SECONDS, 0);
        watch_for_hoarding(tether, piece, player);
    } else if (stays_idle(tether)) {
        entity_set(player, PLAYER_LOST_SOMETHING, !player->present);
        entity_set(tether, IDLE_SECONDS, 0);
        carrying_release(piece);
        essential_abandoned(piece);
    }
}

static void watch(struct entity *tether)
{
    struct sim *sim = tether->sim;
    if (round_is_over(sim))
        return;
    struct entity *piece = piece_of(tether);
    if (!piece) {
        /* Only an edit can destroy an essential, and then the round may be past winning. */
        round_end(sim);
        return;
    }
    struct entity *keeper = carrying_keeper(piece);
    int64_t wait = WATCH_SECONDS;
    if (keeper && keeper->name) {
        watch_player(tether, piece, keeper);
    } else if (lies_within_reach(tether, piece)) {
        entity_set(tether, IDLE_SECONDS, 0);
        wait = REST_SECONDS;
    } else if (stays_idle(tether)) {
        send_back(tether, piece);
    }
    entity_think_in(tether, seconds(wait));
}

static const char *fault(const struct entity *tether)
{
    bool exists = entity_get(tether, ORIGIN) < grid_size(area_grid(tether->sim->home));
    return exists ? NULL : "leads back to a room that does not exist";
}

const struct behaviour ledger_behaviour = {.name = "ledger"};
const struct behaviour tether_behaviour = {
    .name = "tether", .attributes = attributes, .think = watch, .fault = fault};
