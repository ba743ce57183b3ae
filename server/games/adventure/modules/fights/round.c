#include "games/adventure/modules/fights/round.h"

#include <stdlib.h>
#include <sys/param.h>

#include "games/adventure/modules/fights/combat.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/fights/words.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/shops/currency.h"

enum { FLEE_PERCENT = 50, THEFT_PERCENT = 15, HEAL_PERCENT = 4 };

static struct entity *players_beside(const struct entity *entity)
{
    return area_cell(entity->area, entity->cell)->players;
}

static bool is_in_room(const struct entity *fighter, const struct entity *timer)
{
    return !entity_is_gone(fighter) && in_same_room(fighter, timer);
}

static bool is_fair_game(const struct entity *player)
{
    return combat_is_active(player) && !stats_get(player, PLAYER_OVERLOOKED);
}

static bool has_business(const struct entity *character)
{
    if (combat_foe(character) || (stats_get(character, CHARACTER_WOUNDS) && !stats_foe(character)))
        return true;
    return object_first(players_beside(character), is_fair_game) && !character->sim->unopposed &&
           !combat_room_is_peaceful(character->sim, character->cell) &&
           (stats_parameter(character, CHARACTER_AGGRESSIVE) ||
            stats_parameter(character, CHARACTER_STEAL_PERCENT));
}

static bool is_busy(const struct sim *sim, int32_t room)
{
    EACH_ENTITY (player, area_cell(sim->home, room)->players)
        if (stats_foe(player))
            return true;
    EACH_ENTITY (other, objects_in(sim, room))
        if (stats_is_fighter(other) && has_business(other))
            return true;
    return false;
}

/* Whoever has just come in gets at least half a round to see what is there. */
static void await_beat(struct entity *timer)
{
    int64_t round = stats_round_ticks(timer->sim);
    int64_t wait = round - timer->sim->tick % round;
    entity_think_in(timer, wait < round / 2 ? wait + round : wait);
}

void fight_round_wake(struct sim *sim, int32_t room)
{
    EACH_ENTITY (other, objects_in(sim, room))
        if (other->kind->behaviour == &fight_timer_behaviour && other->due)
            return;
    if (is_busy(sim, room))
        await_beat(
            entity_spawn(sim, world_kind(sim->world, fight_timer_behaviour.name), sim->home, room));
}

/* NULL if none is fair game. */
static struct entity *draw_player(const struct entity *character)
{
    struct entity *drawn = NULL;
    uint32_t count = 0;
    EACH_ENTITY (player, players_beside(character))
        if (is_fair_game(player) && !random_below(&character->sim->random, ++count))
            drawn = player;
    return drawn;
}

/* Whom a character who is not fighting would start on, or NULL. */
static struct entity *choose_victim(const struct entity *character)
{
    if (stats_parameter(character, CHARACTER_HELPS))
        EACH_ENTITY (other, objects_beside(character))
            if (stats_is_fighter(other) && combat_foe(other))
                return combat_foe(other);
    return stats_parameter(character, CHARACTER_AGGRESSIVE) ? draw_player(character) : NULL;
}

static void steal(struct action *action)
{
    struct entity *thief = action->actor, *player = action->target;
    int64_t amount = money_of(player) * stats_parameter(thief, CHARACTER_STEAL_PERCENT) / 100;
    amount = MIN(amount, MOST_COINS - stats_get(thief, CHARACTER_STOLEN));
    if (!amount)
        return;
    money_add(player, -amount);
    stats_set(thief, CHARACTER_STOLEN, stats_get(thief, CHARACTER_STOLEN) + amount);
    struct event event = {.actor = thief, .target = player, .amount = amount};
    currency_emit(thief->sim, extension_event(thief, &fighter_words, WORD_STEALS, event));
}

static const struct verb verb_steal = {.name = "steal", .carry_out = steal};

/* A thief lies low after a theft, so that an idle player is not stripped. */
static void look_for_trouble(struct entity *character)
{
    enum { SECONDS_BETWEEN_THEFTS = 120 };
    struct sim *sim = character->sim;
    if (sim->unopposed || combat_room_is_peaceful(sim, character->cell))
        return;
    struct entity *victim = choose_victim(character);
    if (victim) {
        action_do(&verb_attack, character, victim);
        return;
    }
    if (!stats_parameter(character, CHARACTER_STEAL_PERCENT) ||
        sim->tick < stats_get(character, CHARACTER_STEAL_AT) ||
        !random_chance(&sim->random, THEFT_PERCENT))
        return;
    victim = draw_player(character);
    if (!victim)
        return;
    stats_set(character, CHARACTER_STEAL_AT, sim->tick + seconds(SECONDS_BETWEEN_THEFTS));
    action_perform((struct action){.verb = &verb_steal, .actor = character, .target = victim});
}

/* Someone whose foe has gone turns to whoever is still on them. A foe who is merely away is waited
 * for. */
static void find_next_foe(struct entity *fighter)
{
    if (combat_foe(fighter))
        return;
    const struct entity *attacker = combat_attacker(fighter);
    if (attacker)
        stats_set(fighter, FIGHTER_FOE, attacker->id);
    else if (!stats_foe(fighter))
        stats_set(fighter, FIGHTER_FOE, 0);
}

static bool wants_to_flee(const struct entity *character)
{
    return stats_health(character) * 100 <=
           stats_full_health(character) * stats_parameter(character, CHARACTER_FLEES_AT_PERCENT);
}

static void take_turn(struct entity *character)
{
    find_next_foe(character);
    if (combat_foe(character)) {
        bool runs =
            wants_to_flee(character) && random_chance(&character->sim->random, FLEE_PERCENT);
        if (!runs || !action_do(&verb_flee, character, NULL))
            combat_strike(character);
        return;
    }
    if (!stats_foe(character))
        stats_set(character, CHARACTER_WOUNDS,
                  stats_get(character, CHARACTER_WOUNDS) -
                      (stats_full_health(character) * HEAL_PERCENT + 99) / 100);
    look_for_trouble(character);
}

static void report_round(struct entity *player)
{
    find_next_foe(player);
    struct entity *foe = combat_foe(player);
    if (!foe || !combat_is_active(player))
        return;
    bool is_in_danger = stats_health(player) * 3 <= stats_full_health(player);
    player_says_with_health(
        is_in_danger ? WORD_IN_DANGER : WORD_ROUND,
        (struct event){.actor = player, .thing = foe, .direction = stats_condition(foe)});
}

static void play_round(struct entity *timer)
{
    struct entity **players = objects_select(players_beside(timer), combat_is_active);
    for (size_t i = 0; players && players[i]; i++) {
        if (!is_in_room(players[i], timer))
            continue;
        find_next_foe(players[i]);
        combat_strike(players[i]);
    }
    free(players);
    struct entity **characters = objects_select(objects_beside(timer), stats_is_fighter);
    for (size_t i = 0; characters && characters[i]; i++)
        if (is_in_room(characters[i], timer))
            take_turn(characters[i]);
    free(characters);
    EACH_ENTITY (player, players_beside(timer))
        report_round(player);
}

/* The next beat is asked for first, so that nothing done in the round starts a second one. */
static void think(struct entity *timer)
{
    bool has_fights = world_has_fights(timer->sim);
    await_beat(timer);
    if (has_fights)
        play_round(timer);
    if (!has_fights || !is_busy(timer->sim, timer->cell))
        entity_destroy(timer);
}

const struct behaviour fight_timer_behaviour = {
    .name = "fight timer", .needs_room = true, .think = think};
