#include "games/adventure/modules/hunger.h"

#include <sys/param.h>

#include "games/adventure/core/player.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/difficulty.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/gauge.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/record/record.h"

enum { PECKISH_AT = 60, HUNGRY_AT = 30, STARVING_AT = 12, PULSES_PER_SYMPTOM = 8 };

enum { SICKNESS, MOVES_PAID };
static const struct attribute attributes[] = {
    [SICKNESS] = NUMBER_ATTRIBUTE("sickness", 0, 0, 1000),
    [MOVES_PAID] = NUMBER_ATTRIBUTE("tiring_moves", 0, 0, INT64_C(1) << 53),
    {0},
};

enum { HUNGER_SECONDS, HUNGER_MOVES, WAKE_HEALTH, SLEEP_LOSS_PERCENT };
static const struct parameter parameters[] = {
    [HUNGER_SECONDS] = NUMBER_PARAMETER("hunger_seconds", 6, 1, MOST_SECONDS), /* for each point */
    [HUNGER_MOVES] = NUMBER_PARAMETER("hunger_moves", 0, 0, 1000),
    [WAKE_HEALTH] = NUMBER_PARAMETER("wake_health", FULL, 1, FULL),
    [SLEEP_LOSS_PERCENT] = NUMBER_PARAMETER("sleep_loss_percent", 0, 0, 100),
    {0},
};

enum {
    PECKISH,
    HUNGRY,
    STARVING,
    SICK,
    RECOVERS,
    FALLS_ASLEEP,
    ROBBED,
    STATUS_HEALTH,
    STATUS_SICK,
    STATUS_HARMED
};
static const struct event_type events[] = {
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
    [ROBBED] = EVENT("robbed_asleep", TO_ACTOR, "While you sleep, ${amount} leaves your pocket.",
                     .tone = TONE_WARNING),
    [STATUS_HEALTH] = EVENT("status_health", TO_ACTOR, "Health: {amount}"),
    [STATUS_SICK] = EVENT("status_sick", TO_ACTOR, "Something you ate is still hurting you.",
                          .tone = TONE_WARNING),
    [STATUS_HARMED] =
        EVENT("status_harmed", TO_ACTOR, "{thing} is draining your health.", .tone = TONE_WARNING),
    {0},
};

static const struct extension eater = {.categories = 1 << CATEGORY_PLAYER,
                                       .attributes = attributes,
                                       .parameters = parameters,
                                       .events = events};

static void feel(struct entity *player, int index, int64_t amount)
{
    extension_voice(player, &eater, index, (struct event){.actor = player, .amount = amount});
}

void hunger_sicken(struct entity *player, int64_t amount)
{
    if (module_is_on(player->sim, &hunger_module))
        extension_add(player, &eater, SICKNESS, amount);
}

static void fall_asleep(struct entity *player)
{
    feel(player, FALLS_ASLEEP, 0);
    int64_t loss = money_of(player) * extension_parameter(player, &eater, SLEEP_LOSS_PERCENT) / 100;
    if (loss) {
        money_add(player, -loss);
        feel(player, ROBBED, loss);
    }
    record_add(player, FEAT_SLEEP);
    adventurer_start_again(player);
}

void hunger_lose_health(struct entity *player, int64_t amount)
{
    if (!module_is_on(player->sim, &hunger_module))
        return;
    int64_t most = health_most(player);
    int64_t before = health_of(player);
    health_add(player, -amount);
    int64_t after = health_of(player);
    if (!after) {
        fall_asleep(player);
    } else if (gauge_falls_to(before, after, STARVING_AT * most / FULL)) {
        feel(player, STARVING, after);
    } else if (gauge_falls_to(before, after, HUNGRY_AT * most / FULL)) {
        feel(player, HUNGRY, after);
    } else if (gauge_falls_to(before, after, PECKISH_AT * most / FULL)) {
        feel(player, PECKISH, after);
    }
}

static int64_t suffer_sickness(struct entity *player)
{
    if (!extension_get(player, &eater, SICKNESS))
        return 0;
    extension_add(player, &eater, SICKNESS, -1);
    int64_t left = extension_get(player, &eater, SICKNESS);
    if (left % PULSES_PER_SYMPTOM == 0)
        feel(player, left ? SICK : RECOVERS, 0);
    return 1;
}

static int64_t harm_from(const struct entity *thing)
{
    return object_hooks(thing)->harm ? object_hooks(thing)->harm(thing) : 0;
}

/* Walking is paid for here, so that a step need not count it. A pulse takes only so much, so that a
 * long dash cannot carry a player past every warning at once. */
static int64_t tire(struct entity *player)
{
    enum { MOST_AT_ONCE = 10, PARTS = 100 };
    int64_t usual = extension_parameter(player, &eater, HUNGER_MOVES);
    if (!usual)
        return 0;
    int64_t each = difficulty_shorten(player, RATE_HUNGER, usual * PARTS);
    int64_t paid = extension_get(player, &eater, MOVES_PAID);
    int64_t moves = extension_get(player, &walker_extension, WALKER_MOVES);
    extension_set(player, &eater, MOVES_PAID, moves);
    return MAX(0, MIN(MOST_AT_ONCE, moves * PARTS / each - paid * PARTS / each));
}

static void pulse(struct entity *player)
{
    int64_t period = seconds(extension_parameter(player, &eater, HUNGER_SECONDS));
    int64_t loss = gauge_points_due(player->sim, difficulty_shorten(player, RATE_HUNGER, period));
    loss += tire(player) + suffer_sickness(player);
    EACH_ENTITY (held, player->contents)
        loss += harm_from(held);
    hunger_lose_health(player, loss);
}

static void refresh(struct entity *player)
{
    extension_set(player, &eater, SICKNESS, 0);
    extension_set(player, &eater, MOVES_PAID, 0);
}

static void reset(struct entity *player)
{
    bool slept = !health_of(player);
    if (!slept && !difficulty_restart_restores(player))
        return;
    int64_t health = slept ? extension_parameter(player, &eater, WAKE_HEALTH) : FULL;
    health_set(player, MAX(1, health * health_most(player) / FULL));
    extension_set(player, &eater, SICKNESS, 0);
}

static struct entity *stops_for(const struct entity *player)
{
    if (health_of(player) <= HUNGRY_AT * health_most(player) / FULL)
        EACH_ENTITY (object, objects_beside(player))
            if (object_hooks(object)->eat)
                return object;
    return NULL;
}

static void status(struct entity *player)
{
    /* Fights show health in a line of their own. */
    if (!world_has_fights(player->sim))
        feel(player, STATUS_HEALTH, health_of(player));
    if (extension_get(player, &eater, SICKNESS))
        feel(player, STATUS_SICK, 0);
    EACH_ENTITY (held, player->contents)
        if (harm_from(held) && held == object_find(player->contents, held->kind))
            extension_voice(player, &eater, STATUS_HARMED,
                            (struct event){.actor = player, .thing = held});
}

const struct module hunger_module = {
    .name = "hunger",
    .extensions = EXTENSIONS(&eater),
    .requires = MODULES(&health_module),
    .stops_for = stops_for,
    .refresh = refresh,
    .reset = reset,
    .pulse = pulse,
    .status = status,
    .points = health_of,
};
