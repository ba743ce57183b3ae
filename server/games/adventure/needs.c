/* Hunger, the phone's battery and money. */
#include "games/adventure/carrying.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"
#include "games/adventure/round.h"

enum { PECKISH_AT = 60, HUNGRY_AT = 30, STARVING_AT = 12, LOW_CHARGE_AT = 30, LAST_CHARGE_AT = 10 };
enum { PULSES_PER_SYMPTOM = 8 };

enum {
    PECKISH,
    HUNGRY,
    STARVING,
    SICK,
    RECOVERS,
    FALLS_ASLEEP,
    GIVES_UP,
    STARTS_AGAIN,
    LOW_CHARGE,
    NO_CHARGE,
    STATUS_HEALTH,
    STATUS_BATTERY,
    STATUS_MONEY,
    STATUS_SICK,
    STATUS_HARMED,
    STATUS_ROUND,
};

const struct event_type needs_events[] = {
    [PECKISH] = EVENT("peckish", TO_ACTOR, "Your stomach rumbles. (Health: {amount})"),
    [HUNGRY] = EVENT("hungry", TO_ACTOR,
                     "You are weak with hunger. Find something to 'eat'. (Health: {amount})",
                     .tone = TONE_WARNING),
    [STARVING] = EVENT("starving", TO_ACTOR,
                       "Your eyelids droop. Eat now, or you will fall asleep! (Health: {amount})",
                       .tone = TONE_WARNING),
    [SICK] = EVENT("sick", TO_ACTOR,
                   "Your insides tingle, and your strength ebbs. Was it something you ate?",
                   .tone = TONE_WARNING),
    [RECOVERS] = EVENT("recovers", TO_ACTOR, "The tingling stops at last.", .tone = TONE_GOOD),
    [FALLS_ASLEEP] =
        EVENT("falls_asleep", TO_ROOM,
              "{actor} {fall|falls} asleep on the floor{. You have failed the mission|}.",
              .tone = TONE_WARNING, .sound = "death"),
    [GIVES_UP] = EVENT("gives_up", TO_ROOM,
                       "{actor} {give|gives} up, and {wait|waits} to be shown the way out."),
    [STARTS_AGAIN] =
        EVENT("starts_again", TO_ACTOR,
              "You find yourself back at the start: rested, empty-handed and ready to try again."),
    [LOW_CHARGE] = EVENT("low_charge", TO_ACTOR,
                         "Your phone chirps: battery at {amount}%. Find an outlet and 'charge' it.",
                         .tone = TONE_WARNING),
    [NO_CHARGE] = EVENT("no_charge", TO_ACTOR,
                        "Your phone dies. You cannot call your ride until you 'charge' it.",
                        .tone = TONE_WARNING),
    [STATUS_HEALTH] = EVENT("status_health", TO_ACTOR, "Health: {amount}"),
    [STATUS_BATTERY] = EVENT("status_battery", TO_ACTOR, "Battery: {amount}%"),
    [STATUS_MONEY] = EVENT("status_money", TO_ACTOR, "Money: ${amount}"),
    [STATUS_SICK] = EVENT("status_sick", TO_ACTOR, "Something you ate is still hurting you.",
                          .tone = TONE_WARNING),
    [STATUS_HARMED] =
        EVENT("status_harmed", TO_ACTOR, "{thing} is draining your health.", .tone = TONE_WARNING),
    [STATUS_ROUND] =
        EVENT("status_round", TO_ACTOR, "Round {amount}: you are at {room}.", .tone = TONE_FAINT),
    {0},
};

static void feel(struct entity *player, int index, int64_t amount)
{
    event_voice(player, index, (struct event){.actor = player, .amount = amount});
}

static void fail_mission(struct entity *player, int how)
{
    feel(player, how, 0);
    carrying_drop_everything(player);
    adventurer_start_again(player);
    feel(player, STARTS_AGAIN, 0);
    narrate_deed(player, SAY_LOGS_IN, NULL);
    adventurer_show_room(player);
}

void needs_give_up(struct entity *player)
{
    fail_mission(player, GIVES_UP);
}

static bool falls_to(int64_t before, int64_t after, int64_t level)
{
    return before > level && after <= level;
}

void needs_lose_health(struct entity *player, int64_t amount)
{
    int64_t before = entity_get(player, PLAYER_HEALTH);
    entity_add(player, PLAYER_HEALTH, -amount);
    int64_t after = entity_get(player, PLAYER_HEALTH);
    if (!after)
        fail_mission(player, FALLS_ASLEEP);
    else if (falls_to(before, after, STARVING_AT))
        feel(player, STARVING, after);
    else if (falls_to(before, after, HUNGRY_AT))
        feel(player, HUNGRY, after);
    else if (falls_to(before, after, PECKISH_AT))
        feel(player, PECKISH, after);
}

void needs_lose_charge(struct entity *player, int64_t amount)
{
    int64_t before = entity_get(player, PLAYER_BATTERY);
    entity_add(player, PLAYER_BATTERY, -amount);
    int64_t after = entity_get(player, PLAYER_BATTERY);
    if (falls_to(before, after, 0))
        feel(player, NO_CHARGE, after);
    else if (falls_to(before, after, LAST_CHARGE_AT) || falls_to(before, after, LOW_CHARGE_AT))
        feel(player, LOW_CHARGE, after);
}

bool needs_pay(struct entity *player, int64_t price)
{
    if (entity_get(player, PLAYER_MONEY) < price) {
        narrate(player->sim, SAY_TOO_POOR, (struct event){.actor = player, .amount = price});
        return false;
    }
    entity_add(player, PLAYER_MONEY, -price);
    return true;
}

/* How many of a need's periods ended during this pulse. */
static int64_t points_due(const struct entity *player, int period_parameter)
{
    int64_t period = seconds(entity_parameter(player, period_parameter));
    int64_t now = player->sim->tick;
    return now / period - (now - seconds(PULSE_SECONDS)) / period;
}

static int64_t suffer_sickness(struct entity *player)
{
    if (!entity_get(player, PLAYER_SICKNESS))
        return 0;
    entity_add(player, PLAYER_SICKNESS, -1);
    int64_t left = entity_get(player, PLAYER_SICKNESS);
    if (left % PULSES_PER_SYMPTOM == 0)
        feel(player, left ? SICK : RECOVERS, 0);
    return 1;
}

static int64_t harm_from(const struct entity *thing)
{
    return hooks_of(thing)->harm ? hooks_of(thing)->harm(thing) : 0;
}

void needs_pulse(struct entity *player)
{
    int64_t loss = points_due(player, PLAYER_HUNGER_SECONDS) + suffer_sickness(player);
    EACH_ENTITY (held, player->contents)
        loss += harm_from(held);
    needs_lose_charge(player, points_due(player, PLAYER_BATTERY_SECONDS));
    needs_lose_health(player, loss);
}

void needs_show(struct entity *player)
{
    feel(player, STATUS_HEALTH, entity_get(player, PLAYER_HEALTH));
    feel(player, STATUS_BATTERY, entity_get(player, PLAYER_BATTERY));
    feel(player, STATUS_MONEY, entity_get(player, PLAYER_MONEY));
    if (entity_get(player, PLAYER_SICKNESS))
        feel(player, STATUS_SICK, 0);
    EACH_ENTITY (held, player->contents)
        if (harm_from(held) && held == piece_find(player->contents, held->kind))
            event_voice(player, STATUS_HARMED, (struct event){.actor = player, .thing = held});
    feel(player, STATUS_ROUND, entity_get(player->area, ROUND_NUMBER));
}
