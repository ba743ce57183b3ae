#include "games/adventure/modules/fights/equipment.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>
#include <sys/param.h>

#include "games/adventure/core/carrying.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/fights/words.h"

enum { MIN_DAMAGE, MAX_DAMAGE };
enum { ARMOUR, SLOT };

static const char *slot_of_armour(const struct kind *kind)
{
    return kind->values[SLOT].text ? kind->values[SLOT].text : "body";
}

static bool share_slot(const struct entity *one, const struct entity *other)
{
    if (one->kind->behaviour != other->kind->behaviour)
        return false;
    if (object_is(one, &armour_behaviour))
        return !strcasecmp(slot_of_armour(one->kind), slot_of_armour(other->kind));
    return object_is(one, &weapon_behaviour);
}

bool equipment_free_slot(struct entity *player, const struct entity *thing)
{
    for (struct entity *held = player->contents; held; held = held->next) {
        if (!object_is_worn(held) || !share_slot(held, thing))
            continue;
        bool is_off = action_do(&verb_take_off, player, held);
        /* A rule that stepped in may have taken the new thing away. */
        return is_off && thing->holder == player;
    }
    return true;
}

static int64_t worth_of(const struct entity *thing)
{
    if (object_is(thing, &armour_behaviour))
        return entity_parameter(thing, ARMOUR);
    return entity_parameter(thing, MIN_DAMAGE) + entity_parameter(thing, MAX_DAMAGE);
}

/* Is it the best that the player has in hand, for a slot that is empty? */
static bool fills_gap(const struct entity *self, const struct entity *player)
{
    EACH_ENTITY (held, player->contents) {
        if (held == self || !share_slot(held, self))
            continue;
        int64_t lead = worth_of(held) - worth_of(self);
        if (object_is_worn(held) || lead > 0 || (!lead && held->id < self->id))
            return false;
    }
    return self->holder == player;
}

static bool check_wield(const struct action *action)
{
    if (!object_is(action->thing, &weapon_behaviour))
        return player_refuses(WORD_UNWIELDABLE, action->actor, action->thing);
    if (!verb_wear.check(action))
        return false;
    return equipment_free_slot(action->actor, action->thing);
}

static void wield(struct action *action)
{
    object_set_worn(action->thing, true);
    player_says(WORD_WIELDS, (struct event){.actor = action->actor, .thing = action->thing});
}

const struct verb verb_wield = {.name = "wield", .check = check_wield, .carry_out = wield};

static void add_equipment(const struct entity *player, struct strength *strength)
{
    EACH_ENTITY (held, player->contents) {
        if (!object_is_worn(held))
            continue;
        if (object_is(held, &armour_behaviour))
            strength->armour += entity_parameter(held, ARMOUR);
        if (object_is(held, &weapon_behaviour)) {
            int64_t least = entity_parameter(held, MIN_DAMAGE);
            strength->least_damage += least;
            strength->most_damage += MAX(least, entity_parameter(held, MAX_DAMAGE));
        }
    }
}

struct strength equipment_strength(const struct entity *fighter)
{
    int64_t level = stats_level(fighter);
    struct strength strength = {stats_parameter(fighter, STAT_MIN_DAMAGE),
                                stats_parameter(fighter, STAT_MAX_DAMAGE),
                                stats_parameter(fighter, STAT_ARMOUR)};
    if (fighter->name) {
        strength.most_damage += (level - 1) * stats_parameter(fighter, PLAYER_DAMAGE_PER_LEVEL);
        add_equipment(fighter, &strength);
    } else {
        if (strength.most_damage == BY_LEVEL)
            strength.most_damage = level + 2;
        if (strength.least_damage == BY_LEVEL)
            strength.least_damage = MIN((level + 1) / 2, strength.most_damage);
    }
    strength.most_damage = MAX(strength.least_damage, strength.most_damage);
    return strength;
}

static void specify_weapon(const struct kind *kind, struct buffer *out)
{
    int64_t least = kind->values[MIN_DAMAGE].number;
    char most[24];
    snprintf(most, sizeof most, "%" PRId64, MAX(least, kind->values[MAX_DAMAGE].number));
    kind_add_wording(kind, 0, (struct event){.amount = least, .text = most}, out);
}

static void specify_armour(const struct kind *kind, struct buffer *out)
{
    struct event event = {.amount = kind->values[ARMOUR].number, .text = slot_of_armour(kind)};
    kind_add_wording(kind, 0, event, out);
}

const struct object_behaviour weapon_behaviour = {
    .base = {.name = "weapon",
             .category = CATEGORY_THING,
             .yields_name = true,
             .parameters =
                 (const struct parameter[]){
                     [MIN_DAMAGE] = NUMBER_PARAMETER("min_damage", 1, 0, MOST_DAMAGE),
                     [MAX_DAMAGE] = NUMBER_PARAMETER("max_damage", 4, 0, MOST_DAMAGE),
                     {0}},
             .events =
                 (const struct event_type[]){
                     EVENT("specification", TO_ACTOR, "damage {amount} to {text}"), {0}}},
    .traits = TRAIT_WEARABLE,
    .specify = specify_weapon,
    .is_worth_wearing = fills_gap,
};

const struct object_behaviour armour_behaviour = {
    .base = {.name = "armour",
             .category = CATEGORY_THING,
             .yields_name = true,
             .appearance = {.article = "some", .plural = "suits of armour"},
             .parameters =
                 (const struct parameter[]){[ARMOUR] =
                                                NUMBER_PARAMETER("armour", 0, 0, MOST_ARMOUR),
                                            [SLOT] = {.name = "slot", .type = PARAMETER_TEXT},
                                            {0}},
             .events =
                 (const struct event_type[]){
                     EVENT("specification", TO_ACTOR, "armour {amount}, {text}"), {0}}},
    .traits = TRAIT_WEARABLE,
    .specify = specify_armour,
    .is_worth_wearing = fills_gap,
};
