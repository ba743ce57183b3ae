#include "games/adventure/modules/battery.h"

#include <stdio.h>
#include <strings.h>

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/using.h"
#include "games/adventure/modules/difficulty.h"
#include "games/adventure/modules/gauge.h"
#include "games/adventure/modules/goal.h"
#include "games/adventure/modules/hunger.h"

enum { LOW_CHARGE_AT = 30, LAST_CHARGE_AT = 10 };

enum { BATTERY };
static const struct attribute attributes[] = {
    [BATTERY] = {.name = "battery",
                 .initial = FULL,
                 .most = FULL,
                 .gauge = &(const struct gauge_names){.key = "energy",
                                                      .most_key = "maxenergy",
                                                      .label = "Battery"}},
    {0},
};

enum { BATTERY_SECONDS, CALL_CHARGE };
static const struct parameter parameters[] = {
    [BATTERY_SECONDS] = NUMBER_PARAMETER("battery_seconds", 9, 1, MOST_SECONDS),
    [CALL_CHARGE] = NUMBER_PARAMETER("call_charge", 1, 1, FULL),
    {0},
};

enum { LOW_CHARGE, NO_CHARGE, CALL_TAKES, TOO_WEAK, STATUS_BATTERY };
static const struct event_type owner_events[] = {
    [LOW_CHARGE] = EVENT("low_charge", TO_ACTOR,
                         "Your phone chirps: battery at {amount}%. Find an outlet and 'charge' it.",
                         .tone = TONE_WARNING),
    [NO_CHARGE] = EVENT("no_charge", TO_ACTOR,
                        "Your phone dies. You cannot call your ride until you 'charge' it.",
                        .tone = TONE_WARNING),
    [CALL_TAKES] =
        EVENT("call_takes", TO_ACTOR,
              "The call for your ride will need {text}% of your battery. You have {amount}%.",
              .tone = TONE_FAINT),
    [TOO_WEAK] = EVENT("too_weak_to_call", TO_ACTOR,
                       "At {amount}% your phone is too weak to call your ride, which needs "
                       "{text}%. Find an outlet and 'charge' it.",
                       .tone = TONE_WARNING),
    [STATUS_BATTERY] = EVENT("status_battery", TO_ACTOR, "Battery: {amount}%"),
    {0},
};

static const struct extension owner = {.categories = 1 << CATEGORY_PLAYER,
                                       .attributes = attributes,
                                       .parameters = parameters,
                                       .events = owner_events};

enum { ONLY_PHONE, KEEP_PHONE, PHONE, NOWHERE_TO_CHARGE, PHONE_DEAD };
static const struct event_type area_events[] = {
    [ONLY_PHONE] = EVENT("only_phone", TO_ACTOR, "You have nothing to drop."),
    [KEEP_PHONE] = EVENT("keep_phone", TO_ACTOR, "You would never part with your phone."),
    [PHONE] =
        EVENT("phone", TO_ACTOR,
              "Your phone is at {amount}%. You need some charge to call your ride with 'leave'."),
    [NOWHERE_TO_CHARGE] =
        EVENT("nowhere_to_charge", TO_ACTOR, "There is nowhere to charge your phone here."),
    [PHONE_DEAD] =
        EVENT("phone_dead", TO_ACTOR,
              "Your phone is dead, so you cannot call your ride. Find an outlet and 'charge' it.",
              .tone = TONE_WARNING),
    {0},
};

static const struct extension narrator = {.categories = 1 << CATEGORY_AREA, .events = area_events};

static int64_t call_charge(const struct entity *player)
{
    return extension_parameter(player, &owner, CALL_CHARGE);
}

static void feel(struct entity *player, int index)
{
    char needed[8];
    snprintf(needed, sizeof needed, "%d", (int)call_charge(player));
    extension_voice(
        player, &owner, index,
        (struct event){.actor = player, .amount = battery_level(player), .text = needed});
}

static void say(struct entity *player, int index)
{
    extension_voice(player->sim->home, &narrator, index,
                    (struct event){.actor = player, .amount = battery_level(player)});
}

int64_t battery_level(const struct entity *player)
{
    return extension_get(player, &owner, BATTERY);
}

void battery_drain(struct entity *player, int64_t amount)
{
    int64_t before = battery_level(player);
    extension_add(player, &owner, BATTERY, -amount);
    int64_t after = battery_level(player);
    if (gauge_falls_to(before, after, 0))
        feel(player, NO_CHARGE);
    else if (gauge_falls_to(before, after, call_charge(player) - 1))
        feel(player, TOO_WEAK);
    else if (gauge_falls_to(before, after, LAST_CHARGE_AT) ||
             gauge_falls_to(before, after, LOW_CHARGE_AT))
        feel(player, LOW_CHARGE);
}

void battery_charge(struct entity *player, int64_t amount)
{
    extension_add(player, &owner, BATTERY, amount);
}

static bool is_power_bank(const struct entity *thing)
{
    return object_is(thing, &power_bank_behaviour);
}

static bool is_outlet(const struct entity *thing)
{
    return object_is(thing, &outlet_behaviour);
}

static void charge(struct action *action)
{
    if (scope_is_lit(action->actor))
        action->thing = object_first(objects_beside(action->actor), is_outlet);
    if (!action->thing)
        action->thing = object_first(action->actor->contents, is_power_bank);
    if (action->thing)
        object_hooks(action->thing)->use(action->thing, action->actor);
    else
        say(action->actor, NOWHERE_TO_CHARGE);
}

const struct verb verb_charge = {.name = "charge", .carry_out = charge};

static bool is_thing(const struct entity *entity)
{
    return entity_category(entity) == CATEGORY_THING;
}

/* The phone is no entity, but is always at hand. */
static bool understands(const struct action *action)
{
    struct entity *player = action->actor;
    const char *words = action->text;
    if (action->verb == &verb_drop && !strcasecmp(words, "all") &&
        !object_first(player->contents, is_thing)) {
        say(player, ONLY_PHONE);
        return true;
    }
    if (strcasecmp(words, "phone") != 0 && strcasecmp(words, "my phone") != 0 &&
        strcasecmp(words, "the phone") != 0)
        return false;
    if (action->verb == &verb_examine)
        say(player, PHONE);
    else if (action->verb == &verb_use)
        action_do(&verb_leave, player, NULL);
    else if (action->verb == &verb_drop || action->verb == &verb_give)
        say(player, KEEP_PHONE);
    else
        return false;
    return true;
}

static bool allows(const struct action *action)
{
    if (action->verb != &verb_leave || battery_level(action->actor) >= call_charge(action->actor))
        return true;
    if (battery_level(action->actor))
        feel(action->actor, TOO_WEAK);
    else
        say(action->actor, PHONE_DEAD);
    return false;
}

static void after(const struct action *action)
{
    struct entity *receiver = goal_receiver(action);
    if (receiver && call_charge(receiver) > 1)
        feel(receiver, CALL_TAKES);
}

static struct entity *stops_for(const struct entity *player)
{
    if (battery_level(player) >= call_charge(player) + LAST_CHARGE_AT || !goal_kept_by(player))
        return NULL;
    return object_first(objects_beside(player), is_outlet);
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    (void)player;
    if (subject && (is_outlet(subject) || is_power_bank(subject)))
        choices_add_verb(actions, "Charge", "use", subject);
}

static void pulse(struct entity *player)
{
    int64_t period = seconds(extension_parameter(player, &owner, BATTERY_SECONDS));
    period = difficulty_shorten(player, RATE_BATTERY, period);
    battery_drain(player, gauge_points_due(player->sim, period));
}

static void refresh(struct entity *player)
{
    extension_set(player, &owner, BATTERY, FULL);
}

static void reset(struct entity *player)
{
    if (difficulty_restart_restores(player))
        refresh(player);
}

static void status(struct entity *player)
{
    feel(player, STATUS_BATTERY);
}

static const struct rewording rewordings[] = {
    {"mission",
     "Your mission: find {text}, return to where you started, and call a ride home with 'leave'.",
     NULL},
    {"first_steps",
     "Walk with n, s, e and w. 'take' things and 'talk' to people. 'eat' before hunger puts you to "
     "sleep, and keep your phone charged. Lost? Try 'map', 'status' or 'help'.",
     &hunger_module},
    {"carrying", "Besides your phone, you are carrying {text}.", NULL},
    {"carrying_nothing", "You are carrying nothing but your phone.", NULL},
    {"not_at_entrance", "Your ride can only meet you at {text}.", NULL},
    {"calls", "{actor} {call|calls} a ride, and {climb|climbs} in with {thing}.", NULL},
    {0},
};

const struct module battery_module = {
    .name = "battery",
    .behaviours = BEHAVIOURS(&outlet_behaviour.base, &power_bank_behaviour.base),
    .extensions = EXTENSIONS(&owner, &narrator),
    .rewordings = rewordings,
    .allows = allows,
    .after = after,
    .understands = understands,
    .offer_actions = offer_actions,
    .stops_for = stops_for,
    .refresh = refresh,
    .reset = reset,
    .pulse = pulse,
    .status = status,
};
