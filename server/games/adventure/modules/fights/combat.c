#include "games/adventure/modules/fights/combat.h"

#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/fights/defeat.h"
#include "games/adventure/modules/fights/equipment.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/fights/words.h"
#include "games/players.h"

bool combat_is_active(const struct entity *fighter)
{
    return !fighter->name || player_is_in_rooms(fighter);
}

struct entity *combat_foe(const struct entity *fighter)
{
    struct entity *foe = stats_foe(fighter);
    return foe && combat_is_active(foe) ? foe : NULL;
}

struct entity *combat_attacker(const struct entity *fighter)
{
    const struct cell *room = area_cell(fighter->area, fighter->cell);
    struct entity *const lists[] = {room->others, room->players};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        EACH_ENTITY (other, lists[i])
            if (stats_is_fighter(other) && stats_get(other, FIGHTER_FOE) == fighter->id &&
                stats_foe(other) && combat_is_active(other))
                return other;
    return NULL;
}

bool combat_may_attack(const struct entity *player, const struct entity *other)
{
    if (!other->name)
        return stats_is_fighter(other);
    return other != player && combat_is_active(other) &&
           extension_parameter(player->sim->home, &fight_settings, FIGHT_PLAYER_FIGHTS);
}

bool combat_room_is_peaceful(const struct sim *sim, int32_t room)
{
    return room_details(sim_rooms(sim), room)->peaceful;
}

void combat_delay(struct entity *player)
{
    stats_set(player, PLAYER_READY_AT, player->sim->tick + stats_round_ticks(player->sim));
}

/* Whoever is attacked fights back, unless they are busy with another. */
static void engage(struct entity *attacker, struct entity *victim)
{
    stats_set(attacker, FIGHTER_FOE, victim->id);
    if (!combat_foe(victim))
        stats_set(victim, FIGHTER_FOE, attacker->id);
    if (attacker->name) {
        stats_set(attacker, PLAYER_RESTING, false);
        stats_set(attacker, PLAYER_OVERLOOKED, false);
    }
    if (victim->name)
        stats_set(victim, PLAYER_RESTING, false);
}

static int64_t hit_percent(const struct entity *striker, const struct entity *victim)
{
    enum { PER_LEVEL = 3, LEAST = 10, MOST = 95 };
    int64_t percent = stats_parameter(striker, STAT_HIT_PERCENT) +
                      PER_LEVEL * (stats_level(striker) - stats_level(victim));
    return MAX(LEAST, MIN(MOST, percent));
}

/* The fraction is rounded by lot, so that a little armour counts against small blows too. */
static int64_t roll_damage(const struct entity *striker, const struct entity *victim)
{
    struct random *random = &striker->sim->random;
    struct strength strength = equipment_strength(striker);
    int64_t roll =
        random_between(random, (int32_t)strength.least_damage, (int32_t)strength.most_damage);
    int64_t divisor = 100 + equipment_strength(victim).armour;
    int64_t damage = (roll * 100 + random_below(random, (uint32_t)divisor)) / divisor;
    return MAX(1, damage);
}

static void hit(struct action *action)
{
    struct entity *striker = action->actor, *victim = action->thing;
    struct event event = {.actor = striker, .target = victim};
    if (!random_chance(&striker->sim->random, hit_percent(striker, victim))) {
        fighter_says(WORD_MISSES, event);
        return;
    }
    event.amount = roll_damage(striker, victim);
    fighter_says(WORD_HITS, event);
    defeat_wound(victim, event.amount, striker);
}

static const struct verb verb_hit = {.name = "hit", .carry_out = hit};

void combat_strike(struct entity *fighter)
{
    struct entity *foe = combat_foe(fighter);
    if (!foe || (fighter->name && fighter->sim->tick < stats_get(fighter, PLAYER_READY_AT)))
        return;
    engage(fighter, foe);
    if (fighter->name)
        combat_delay(fighter);
    action_do(&verb_hit, fighter, foe);
}

static bool check_foe(const struct action *action)
{
    struct entity *player = action->actor, *other = action->thing;
    if (!other)
        return player_refuses(WORD_NOBODY_TO_ATTACK, player, NULL);
    if (combat_may_attack(player, other))
        return true;
    bool is_forbidden = other->name && other != player && combat_is_active(other);
    return player_refuses(is_forbidden ? WORD_NO_PLAYER_FIGHTS : WORD_NOT_A_FOE, player, other);
}

static bool check_attack(const struct action *action)
{
    struct entity *attacker = action->actor;
    if (!attacker->name)
        return true;
    if (!check_foe(action))
        return false;
    if (combat_room_is_peaceful(attacker->sim, attacker->cell))
        return player_refuses(WORD_PEACEFUL, attacker, NULL);
    if (stats_foe(attacker) == action->thing)
        return player_refuses(WORD_FIGHTING_ALREADY, attacker, action->thing);
    return true;
}

/* A player who is ready strikes at once, and a character not until the next round. */
static void attack(struct action *action)
{
    struct entity *attacker = action->actor;
    fighter_says(WORD_ATTACKS, (struct event){.actor = attacker, .target = action->thing});
    engage(attacker, action->thing);
    if (attacker->name)
        combat_strike(attacker);
}

const struct verb verb_attack = {.name = "attack", .check = check_attack, .carry_out = attack};

static bool check_assist(const struct action *action)
{
    struct entity *player = action->actor, *friend = action->target;
    struct entity *foe = friend && friend->name && friend != player ? combat_foe(friend) : NULL;
    if (!foe || foe == player)
        return player_refuses(WORD_NOBODY_TO_ASSIST, player, NULL);
    return check_attack(&(struct action){.actor = player, .thing = foe});
}

static void assist(struct action *action)
{
    player_says(WORD_ASSISTS, (struct event){.actor = action->actor, .target = action->target});
    action_do(&verb_attack, action->actor, combat_foe(action->target));
}

const struct verb verb_assist = {.name = "assist", .check = check_assist, .carry_out = assist};

struct entity *combat_guard(const struct entity *player, const struct exit *exit)
{
    EACH_ENTITY (other, objects_beside(player)) {
        const char *way = stats_of_kind(other->kind, CHARACTER_GUARDS).text;
        if (way && room_exit_called(sim_rooms(player->sim), player->cell, way) == exit)
            return other;
    }
    return NULL;
}

bool combat_may_stray(const struct entity *character, const struct exit *exit)
{
    const struct rooms *rooms = sim_rooms(character->sim);
    const struct room_details *beyond = room_details(rooms, exit->to);
    return !beyond->no_wandering && (stats_parameter(character, CHARACTER_ROAMS) ||
                                     beyond->zone == room_details(rooms, exit->from)->zone);
}

/* How good a way out it is, or 0 if it is none. A player would rather run where they have been, and
 * can come back from. */
static int rate_escape(const struct entity *fighter, const struct exit *exit)
{
    if (exit->to == exit->from || !door_lets_through((void *)fighter, exit))
        return 0;
    if (!fighter->name)
        return door_state(fighter->sim, exit) == DOOR_OPEN && combat_may_stray(fighter, exit);
    if (combat_guard(fighter, exit))
        return 0;
    return 1 + exit->two_way + 2 * marks_have(&fighter->marks, exit->to);
}

/* One of the best, or NULL. Without `random` it is the first of them. */
static const struct exit *find_escape(const struct entity *fighter, struct random *random)
{
    const struct exit *chosen = NULL;
    int best = 1;
    uint32_t equals = 0;
    EACH_EXIT (exit, sim_rooms(fighter->sim), fighter->cell) {
        int rating = rate_escape(fighter, exit);
        if (rating > best) {
            best = rating;
            equals = 0;
        }
        if (rating < best)
            continue;
        equals++;
        if (equals == 1 || (random && !random_below(random, equals)))
            chosen = exit;
    }
    return chosen;
}

static bool check_flee(const struct action *action)
{
    struct entity *fighter = action->actor;
    if (!fighter->name)
        return find_escape(fighter, NULL);
    if (!combat_foe(fighter))
        return player_refuses(WORD_NOT_FIGHTING, fighter, NULL);
    if (!find_escape(fighter, NULL))
        return player_refuses(WORD_NOWHERE_TO_FLEE, fighter, NULL);
    if (fighter->sim->tick < stats_get(fighter, PLAYER_FLEE_AT))
        return player_refuses(WORD_FLEE_TOO_SOON, fighter, NULL);
    return true;
}

static void flee(struct action *action)
{
    struct entity *fighter = action->actor, *foe = combat_foe(fighter);
    struct sim *sim = fighter->sim;
    if (fighter->name) {
        combat_delay(fighter);
        stats_set(fighter, PLAYER_FLEE_AT, stats_get(fighter, PLAYER_READY_AT));
        if (!random_chance(&sim->random, stats_parameter(fighter, PLAYER_FLEE_PERCENT))) {
            player_says(WORD_FLEE_FAILS, (struct event){.actor = fighter, .thing = foe});
            return;
        }
    }
    fighter_says(WORD_FLEES, (struct event){.actor = fighter, .target = foe});
    stats_set(fighter, FIGHTER_FOE, 0);
    walk(fighter, find_escape(fighter, &sim->random));
    /* A rule may have stopped the step. */
    if (foe && in_same_room(fighter, foe))
        stats_set(fighter, FIGHTER_FOE, foe->id);
}

const struct verb verb_flee = {.name = "flee", .check = check_flee, .carry_out = flee};

static double rounds_to_beat(const struct entity *striker, const struct entity *victim)
{
    struct strength strength = equipment_strength(striker);
    double blow = (double)(strength.least_damage + strength.most_damage) / 2 * 100 /
                  (double)(100 + equipment_strength(victim).armour);
    return (double)stats_health(victim) * 100 /
           (MAX(1, blow) * (double)hit_percent(striker, victim));
}

static void consider(struct action *action)
{
    struct entity *player = action->actor, *other = action->thing;
    struct event event = {.actor = player,
                          .thing = other,
                          .amount = stats_level(other),
                          .direction = stats_condition(other)};
    double health_spent = rounds_to_beat(player, other) / rounds_to_beat(other, player);
    enum player_word odds = WORD_ODDS_HOPELESS;
    if (health_spent < 0.3)
        odds = WORD_ODDS_EASY;
    else if (health_spent < 0.7)
        odds = WORD_ODDS_FAIR;
    else if (health_spent < 1.25)
        odds = WORD_ODDS_CLOSE;
    player_says(WORD_SIZES_UP, event);
    player_says(odds, event);
}

const struct verb verb_consider = {.name = "consider", .check = check_foe, .carry_out = consider};
