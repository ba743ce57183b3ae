#include "games/adventure/modules/hunger.h"

#include "games/adventure/core/player.h"
#include "games/adventure/modules/gauge.h"

enum { PECKISH_AT = 60, HUNGRY_AT = 30, STARVING_AT = 12, PULSES_PER_SYMPTOM = 8 };

enum { HEALTH, SICKNESS };
static const struct attribute attributes[] = {
    [HEALTH] = {.name = "health",
                .initial = FULL,
                .most = FULL,
                .gauge = &(
                    const struct gauge_names){.key = "hp", .most_key = "maxhp", .label = "Health"}},
    [SICKNESS] = NUMBER_ATTRIBUTE("sickness", 0, 0, 1000),
    {0},
};

enum { HUNGER_SECONDS };
static const struct parameter parameters[] = {
    [HUNGER_SECONDS] = NUMBER_PARAMETER("hunger_seconds", 6, 1, MOST_SECONDS), /* for each point */
    {0},
};

enum {
    PECKISH,
    HUNGRY,
    STARVING,
    SICK,
    RECOVERS,
    FALLS_ASLEEP,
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

int64_t hunger_health(const struct entity *player)
{
    return extension_get(player, &eater, HEALTH);
}

void hunger_feed(struct entity *player, int64_t amount)
{
    extension_add(player, &eater, HEALTH, amount);
}

void hunger_sicken(struct entity *player, int64_t amount)
{
    if (module_is_on(player->sim, &hunger_module))
        extension_add(player, &eater, SICKNESS, amount);
}

void hunger_lose_health(struct entity *player, int64_t amount)
{
    if (!module_is_on(player->sim, &hunger_module))
        return;
    int64_t before = hunger_health(player);
    extension_add(player, &eater, HEALTH, -amount);
    int64_t after = hunger_health(player);
    if (!after) {
        feel(player, FALLS_ASLEEP, 0);
        adventurer_start_again(player);
    } else if (gauge_falls_to(before, after, STARVING_AT)) {
        feel(player, STARVING, after);
    } else if (gauge_falls_to(before, after, HUNGRY_AT)) {
        feel(player, HUNGRY, after);
    } else if (gauge_falls_to(before, after, PECKISH_AT)) {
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

static void pulse(struct entity *player)
{
    int64_t loss =
        gauge_points_due(player->sim, extension_parameter(player, &eater, HUNGER_SECONDS));
    loss += suffer_sickness(player);
    EACH_ENTITY (held, player->contents)
        loss += harm_from(held);
    hunger_lose_health(player, loss);
}

static void reset(struct entity *player)
{
    extension_set(player, &eater, HEALTH, FULL);
    extension_set(player, &eater, SICKNESS, 0);
}

static void status(struct entity *player)
{
    feel(player, STATUS_HEALTH, hunger_health(player));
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
    .reset = reset,
    .pulse = pulse,
    .status = status,
    .points = hunger_health,
};
