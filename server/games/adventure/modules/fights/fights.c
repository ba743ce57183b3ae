#include "games/adventure/modules/fights/fights.h"

#include <inttypes.h>
#include <stdio.h>

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/using.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/fights/combat.h"
#include "games/adventure/modules/fights/defeat.h"
#include "games/adventure/modules/fights/equipment.h"
#include "games/adventure/modules/fights/recovery.h"
#include "games/adventure/modules/fights/round.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/fights/words.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/resets.h"
#include "games/adventure/modules/shops/shops.h"

/* A guard stands in front of any door, so it is heard of before the lock is. */
static bool is_barred(const struct action *step)
{
    struct entity *player = step->actor;
    if (!player->name || !step->exit || combat_foe(player) ||
        exit_state(player, step->exit) == EXIT_HIDDEN)
        return false;
    struct entity *guard = combat_guard(player, step->exit);
    if (!guard)
        return false;
    fighter_says(WORD_BLOCKS,
                 (struct event){.actor = guard,
                                .target = player,
                                .direction = exit_name(sim_rooms(player->sim), step->exit)});
    if (step->refused)
        *step->refused = true;
    return true;
}

/* To wear or use a weapon is to wield it, and to use or eat a drink is to drink it. */
static bool instead(const struct action *action)
{
    struct action meant = *action;
    bool uses = action->verb == &verb_use;
    if (action->verb == &verb_go)
        return is_barred(action);
    if (!action->thing)
        return false;
    if ((uses || action->verb == &verb_wear) && object_is(action->thing, &weapon_behaviour))
        meant.verb = &verb_wield;
    else if (uses && object_is(action->thing, &armour_behaviour))
        meant.verb = &verb_wear;
    else if ((uses || action->verb == &verb_eat) && recovery_is_drink(action->thing))
        meant.verb = &verb_drink;
    else
        return false;
    action_perform(meant);
    return true;
}

/* One who patrols or follows goes where it is told. */
static bool allows_character(const struct action *action)
{
    const struct entity *character = action->actor;
    if (action->verb != &verb_go || !kind_has(character->kind, TRAIT_HABITS))
        return true;
    if (stats_foe(character))
        return false;
    const struct habits *habits =
        rulebook_habits(adventure_plan(character->sim)->rulebook, character->kind);
    return !habits || habits->movement != MOVES_WANDER || combat_may_stray(character, action->exit);
}

static bool allows(const struct action *action)
{
    struct entity *player = action->actor;
    const struct verb *verb = action->verb;
    if (!player->name)
        return allows_character(action);
    if (verb == &verb_go || verb == &verb_give_up || verb == &verb_rest) {
        struct entity *foe = combat_foe(player);
        if (foe)
            return player_refuses(WORD_BUSY_FIGHTING, player, foe);
    }
    struct entity *claimant = action->thing ? defeat_claimant(action->thing, player) : NULL;
    if (claimant && verb != &verb_examine && verb != &verb_read) {
        player_says(WORD_LOOT_CLAIMED,
                    (struct event){.actor = player, .target = claimant, .thing = action->thing});
        return false;
    }
    if (verb == &verb_wear)
        return equipment_free_slot(player, action->thing);
    /* It would crumble with the rest. */
    if (verb == &verb_put && object_is(action->target, &remains_behaviour)) {
        narrate(player->sim, SAY_NO_CONTAINER,
                (struct event){.actor = player, .target = action->target});
        return false;
    }
    return true;
}

static void clear_empty_remains(const struct sim *sim, int32_t room)
{
    EACH_ENTITY (object, objects_in(sim, room))
        if (object_is(object, &remains_behaviour) && object->due && !object->contents)
            entity_destroy(object);
}

static void after(const struct action *action)
{
    struct entity *actor = action->actor;
    const struct verb *verb = action->verb;
    if (verb == &verb_examine && action->thing && !action->thing->name &&
        entity_category(action->thing) == CATEGORY_CHARACTER) {
        looking_list_worn(actor, action->thing);
        if (stats_is_fighter(action->thing))
            verb_consider.carry_out(&(struct action){.actor = actor, .thing = action->thing});
    }
    if (verb == &verb_examine || verb == &verb_read || actor->sim->read_only)
        return;
    bool consumes = verb == &verb_eat || verb == &verb_drink;
    if (consumes && combat_foe(actor))
        combat_delay(actor);
    if (consumes || verb == &verb_take)
        clear_empty_remains(actor->sim, action->room);
    reset_note_action(action);
    fight_round_wake(actor->sim, actor->cell);
}

/* A reset waits for a room to empty, but one player who idles there must not keep its characters
 * from the rest. So they come back for a newcomer, and leave alone those who were there first. */
static void restore_characters(struct entity *newcomer)
{
    stats_set(newcomer, PLAYER_OVERLOOKED, false);
    const struct cell *room = area_cell(newcomer->area, newcomer->cell);
    if (room->player_count < 2 || !lasting_restore_overdue(newcomer))
        return;
    EACH_ENTITY (other, room->players)
        if (other != newcomer)
            stats_set(other, PLAYER_OVERLOOKED, true);
}

static void enter(struct entity *player)
{
    restore_characters(player);
    stats_set(player, FIGHTER_FOE, 0);
    stats_set(player, PLAYER_RESTING, false);
    fight_round_wake(player->sim, player->cell);
}

static void catch_up(struct entity *player)
{
    struct entity *foe = stats_foe(player);
    if (foe)
        player_says(WORD_FIGHT_RESUMES, (struct event){.actor = player, .thing = foe});
    fight_round_wake(player->sim, player->cell);
}

/* This also finds a character whom an edit or a script has put beside the player. */
static void pulse(struct entity *player)
{
    recovery_pulse(player);
    fight_round_wake(player->sim, player->cell);
}

static void join(struct entity *player)
{
    health_set(player, health_most(player));
}

static bool is_hostile(const struct kind *kind)
{
    return stats_of_kind(kind, CHARACTER_AGGRESSIVE).number ||
           stats_of_kind(kind, CHARACTER_GUARDS).text;
}

static const char *find_slip(const struct kind *kind, const struct rooms *rooms, int32_t room)
{
    const char *way = stats_of_kind(kind, CHARACTER_GUARDS).text;
    if (room != NO_ROOM) {
        if (way && !room_exit_called(rooms, room, way))
            return "guards an exit that this room does not have";
        return NULL;
    }
    if (!stats_of_kind(kind, CHARACTER_LEVEL).number &&
        (stats_of_kind(kind, CHARACTER_AGGRESSIVE).number ||
         stats_of_kind(kind, CHARACTER_HELPS).number ||
         stats_of_kind(kind, CHARACTER_STEAL_PERCENT).number))
        return "has no \"level\", so it will never fight or steal";
    return NULL;
}

static struct entity *stops_for(const struct entity *player)
{
    if (!combat_room_is_peaceful(player->sim, player->cell))
        EACH_ENTITY (other, objects_beside(player))
            if (stats_of_kind(other->kind, CHARACTER_AGGRESSIVE).number)
                return other;
    return NULL;
}

static void affect(struct entity *player, const struct effect *effect)
{
    if (effect->type == EFFECT_EXPERIENCE) {
        defeat_give_experience(player, effect->number);
    } else if (effect->type == EFFECT_HEAL) {
        recovery_heal(player, effect->number);
    } else if (effect->type == EFFECT_HURT) {
        bool survives = effect->number < health_of(player);
        defeat_wound(player, effect->number, NULL);
        if (survives)
            player_says_with_health(WORD_HARMED, (struct event){.actor = player});
    }
}

static void status(struct entity *player)
{
    int64_t level = stats_level(player);
    char text[48];
    snprintf(text, sizeof text, "%" PRId64,
             stats_experience_for(player, level + 1) - stats_get(player, PLAYER_EXPERIENCE));
    bool is_highest = level >= stats_parameter(player, PLAYER_MAX_LEVEL);
    player_says(is_highest ? WORD_STATUS_TOP_LEVEL : WORD_STATUS_LEVEL,
                (struct event){.actor = player, .amount = level, .text = text});
    struct strength strength = equipment_strength(player);
    snprintf(text, sizeof text, "%" PRId64 "-%" PRId64, strength.least_damage,
             strength.most_damage);
    player_says_with_health(
        WORD_STATUS_STRENGTH,
        (struct event){.actor = player, .amount = strength.armour, .direction = text});
}

static void offer_own_actions(const struct entity *player, struct choices *actions)
{
    if (combat_foe(player))
        choices_add_primary(actions, "Flee", "flee");
    else if (stats_get(player, PLAYER_RESTING))
        choices_add_primary(actions, "Stand", "stand");
    else if (health_of(player) < health_most(player))
        choices_add_primary(actions, "Rest", "rest");
    choices_add(actions, "Status", "status");
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (!subject) {
        offer_own_actions(player, actions);
        return;
    }
    if (recovery_is_drink(subject))
        choices_add_first(actions, "Drink", "drink", subject);
    if (object_is(subject, &weapon_behaviour))
        choices_replace(actions, "wear", "Wield", "wield", subject);
    if (!stats_is_fighter(subject) || combat_room_is_peaceful(player->sim, player->cell))
        return;
    const struct entity *their_foe = subject->name ? combat_foe(subject) : NULL;
    if (their_foe && their_foe != player && their_foe != stats_foe(player))
        choices_add_first(actions, "Assist", "assist", subject);
    if (combat_may_attack(player, subject) && stats_foe(player) != subject)
        choices_add_first(actions, "Attack", "attack", subject);
}

/* Health grows with a player's level, past the range that it has in other worlds. */
static void adapt(struct world *world, struct plan *plan)
{
    struct kind *player = world_kind(world, adventurer_behaviour.name);
    player->attributes[kind_attribute(player, "health")].most = MOST_HEALTH;
    plan->resets = true;
}

static const struct rewording rewordings[] = {
    {"wearing", "{target} {target:are|is} equipped with {text}.", NULL},
    {"gives_up", "{actor} {turn|turns} for home.", NULL},
    {"takes_off", "{actor} {stop|stops} using {thing}.", NULL},
    {"worn_already", "You are using {thing} already.", NULL},
    {"not_worn", "You are not using {thing}.", NULL},
    {0},
};

const struct module fights_module = {
    .name = "fights",
    .behaviours = BEHAVIOURS(&weapon_behaviour.base, &armour_behaviour.base, &drink_behaviour.base,
                             &potion_behaviour.base, &remains_behaviour.base,
                             &fight_timer_behaviour, &room_reset_behaviour),
    .extensions =
        EXTENSIONS(&player_stats, &character_stats, &fight_settings, &fighter_words, &player_words),
    .requires = MODULES(&health_module, &shops_module),
    .rewordings = rewordings,
    .is_opt_in = true,
    .is_beyond_proof = true,
    .verbs = "attack hit kill flee rest assist wield drink level die",
    .numbers =
        (const struct player_number[]){
            {"level", "level"}, {"experience", "experience"}, {"health", "health"}, {0}},
    .effects = 1 << EFFECT_EXPERIENCE | 1 << EFFECT_HEAL | 1 << EFFECT_HURT,
    .affect = affect,
    .find_slip = find_slip,
    .adapt = adapt,
    .instead = instead,
    .allows = allows,
    .after = after,
    .offer_actions = offer_actions,
    .stops_for = stops_for,
    .would_disturb = is_hostile,
    .join = join,
    .catch_up = catch_up,
    .enter = enter,
    .pulse = pulse,
    .status = status,
};
