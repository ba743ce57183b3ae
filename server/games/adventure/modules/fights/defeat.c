#include "games/adventure/modules/fights/defeat.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/player.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/fights/words.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/money.h"
#include "games/names.h"

/* A rule that steps into a level or a death may itself give experience or do harm, and so set
 * itself off again. Neither is tried from inside this many actions. */
enum { DEEPEST_ACTION = 16 };

static void level_up(struct action *action)
{
    struct entity *player = action->actor;
    stats_set(player, PLAYER_LEVEL, stats_level(player) + 1);
    health_set(player, health_most(player));
    player_says(WORD_LEVELS_UP, (struct event){.actor = player, .amount = stats_level(player)});
}

static const struct verb verb_level = {.name = "level", .carry_out = level_up};

static bool has_earned_level(const struct entity *player)
{
    int64_t level = stats_level(player);
    return level < stats_parameter(player, PLAYER_MAX_LEVEL) &&
           stats_get(player, PLAYER_EXPERIENCE) >= stats_experience_for(player, level + 1);
}

void defeat_give_experience(struct entity *player, int64_t amount)
{
    if (!amount)
        return;
    stats_set(player, PLAYER_EXPERIENCE, stats_get(player, PLAYER_EXPERIENCE) + amount);
    player_says(WORD_GAINS_EXPERIENCE, (struct event){.actor = player, .amount = amount});
    while (player->sim->action_depth < DEEPEST_ACTION && has_earned_level(player))
        if (!action_do(&verb_level, player, NULL))
            return;
}

static void end_fights_with(struct entity *fighter)
{
    stats_set(fighter, FIGHTER_FOE, 0);
    if (!fighter->area)
        return;
    const struct cell *room = area_cell(fighter->area, fighter->cell);
    struct entity *const lists[] = {room->players, room->others};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        EACH_ENTITY (other, lists[i])
            if (stats_is_fighter(other) && stats_get(other, FIGHTER_FOE) == fighter->id)
                stats_set(other, FIGHTER_FOE, 0);
}

static void crumble(struct entity *self)
{
    object_report(self, 0, NULL, 0);
    entity_destroy(self);
}

enum { WINNERS };
static const struct attribute remains_attributes[] = {
    [WINNERS] = {.name = "winners", .type = ATTRIBUTE_TEXT}, /* their ids, with spaces between */
    {0},
};

static bool is_winner(const struct entity *remains, const struct entity *player)
{
    char id[24];
    snprintf(id, sizeof id, "%" PRId64, player->id);
    return word_is_among(id, entity_text(remains, WINNERS));
}

struct entity *defeat_claimant(const struct entity *thing, const struct entity *taker)
{
    const struct entity *remains = entity_outermost(thing);
    if (remains == thing || !object_is(remains, &remains_behaviour) || is_winner(remains, taker))
        return NULL;
    EACH_ENTITY (player, area_cell(remains->area, remains->cell)->players)
        if (is_winner(remains, player))
            return player;
    return NULL;
}

const struct object_behaviour remains_behaviour = {
    .base = {.name = "remains",
             .category = CATEGORY_THING,
             .yields_name = true,
             .appearance = {.noun = "body", .plural = "bodies", .aliases = "corpse remains"},
             .attributes = remains_attributes,
             .events =
                 (const struct event_type[]){EVENT("crumbles", TO_ROOM, "{thing} crumbles to dust.",
                                                   .tone = TONE_FAINT, .routine = true),
                                             {0}},
             .think = crumble},
    .traits = TRAIT_FIXED | TRAIT_BOX | TRAIT_CONTAINER | TRAIT_SURFACE,
};

/* `winners` ends with NULL. */
static void leave_loot(struct entity *victim, struct entity *const *winners)
{
    struct sim *sim = victim->sim;
    assert(winners[0]);
    if (!victim->contents)
        return;
    struct entity *remains = entity_spawn(sim, world_kind_of(sim->world, &remains_behaviour.base),
                                          victim->area, victim->cell);
    entity_think_in(
        remains, seconds(extension_parameter(sim->home, &fight_settings, FIGHT_REMAINS_SECONDS)));
    struct buffer ids = {0};
    for (size_t i = 0; winners[i]; i++)
        buffer_format(&ids, "%s%" PRId64, i ? " " : "", winners[i]->id);
    entity_set_text(remains, WINNERS, buffer_text(&ids));
    buffer_free(&ids);
    struct event_tally tally;
    event_tally_begin(sim, &tally);
    EACH_ENTITY (held, victim->contents) {
        if (entity_category(held) != CATEGORY_THING)
            continue;
        holding_claim(remains, held);
        player_says(WORD_LEAVES_LOOT,
                    (struct event){.actor = winners[0], .target = victim, .thing = held});
    }
    event_tally_end(sim, &tally);
}

static int64_t experience_from(const struct entity *victim, const struct entity *player)
{
    enum { USUAL_PER_LEVEL = 20, LEVELS_FORGIVEN = 2, PARTS = 5 };
    int64_t worth = stats_parameter(victim, CHARACTER_EXPERIENCE);
    if (worth == BY_LEVEL)
        worth = USUAL_PER_LEVEL * stats_level(victim);
    int64_t lead = MAX(0, stats_level(player) - stats_level(victim) - LEVELS_FORGIVEN);
    return worth * MAX(0, PARTS - lead) / PARTS;
}

static void do_nothing(struct action *action)
{
    (void)action;
}

/* So that rules give a helper the same credit. */
static const struct verb verb_share_kill = {.name = "kill", .carry_out = do_nothing};

static void kill_character(struct action *action)
{
    struct entity *victim = action->thing, *killer = action->actor;
    const struct cell *room = area_cell(victim->area, victim->cell);
    struct entity **winners = memory_new((size_t)room->player_count + 2, sizeof *winners);
    int64_t count = 0;
    winners[count++] = killer;
    EACH_ENTITY (player, room->players)
        if (player != killer && stats_foe(player) == victim)
            winners[count++] = player;
    int64_t coins = stats_parameter(victim, CHARACTER_COINS) + stats_get(victim, CHARACTER_STOLEN);

    fighter_says(WORD_DIES, (struct event){.actor = victim, .target = killer});
    end_fights_with(victim);
    leave_loot(victim, winners);
    entity_destroy(victim);
    for (int64_t i = 0; i < count; i++) {
        int64_t share = coins / count + (i < coins % count);
        money_add(winners[i], share);
        if (share)
            player_says_with_coins(WORD_GAINS_COINS,
                                   (struct event){.actor = winners[i], .amount = share});
        defeat_give_experience(winners[i],
                               (experience_from(victim, winners[i]) + count - 1) / count);
        if (i)
            action_do(&verb_share_kill, winners[i], victim);
    }
    free(winners);
}

static void die(struct action *action)
{
    struct entity *player = action->actor;
    fighter_says(WORD_DIES, (struct event){.actor = player, .target = action->target});
    end_fights_with(player);
    int64_t loss = money_of(player) * stats_parameter(player, PLAYER_DEATH_LOSS_PERCENT) / 100;
    if (loss && !(action->target && action->target->name)) {
        money_add(player, -loss);
        player_says_with_coins(WORD_LOSES_COINS, (struct event){.actor = player, .amount = loss});
    }
    health_set(player, health_most(player));
    adventurer_start_again(player);
}

static const struct verb verb_kill = {.name = "kill", .carry_out = kill_character};
static const struct verb verb_die = {.name = "die", .carry_out = die};

/* The victim keeps one point until the action is carried out, so a rule that steps in spares it. */
void defeat_wound(struct entity *victim, int64_t damage, struct entity *striker)
{
    assert(victim->name || (striker && striker->name));
    int64_t left = stats_health(victim) - damage;
    if (victim->name)
        health_set(victim, MAX(1, left));
    else
        stats_set(victim, CHARACTER_WOUNDS, stats_full_health(victim) - MAX(1, left));
    if (left > 0 || victim->sim->action_depth >= DEEPEST_ACTION)
        return;
    struct action action = {.verb = &verb_kill, .actor = striker, .thing = victim};
    if (victim->name)
        action = (struct action){.verb = &verb_die, .actor = victim, .target = striker};
    if (action_perform(action) || entity_is_gone(victim))
        return;
    if (striker && stats_foe(striker) == victim)
        fighter_says(WORD_SPARED, (struct event){.actor = victim});
    end_fights_with(victim);
}
