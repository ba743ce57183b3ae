#include "games/adventure/modules/food/food.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/using.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/hunger.h"

enum { SHELF_SECONDS = 300 };

enum { QUALITY, GIVER };
const struct attribute food_attributes[] = {
    [QUALITY] = NUMBER_ATTRIBUTE("quality", FOOD_GOOD, FOOD_GOOD, FOOD_RADIOACTIVE),
    [GIVER] = {.name = "giver", .type = ATTRIBUTE_ENTITY},
    {0},
};

enum { NOURISHMENT, BAD_HARM, RADIOACTIVE_HARM };

enum { EATS, TASTES, SWEPT = TASTES + FOOD_RADIOACTIVE + 1 };
const struct event_type food_events[] = {
    [EATS] = EVENT("eats", TO_ROOM, "{actor} {eat|eats} {thing}.", .sound = "chomp"),
    [TASTES + FOOD_GOOD] =
        EVENT("good", TO_ACTOR, "That hits the spot. (Health: {amount})", .tone = TONE_GOOD),
    [TASTES + FOOD_BAD] =
        EVENT("bad", TO_ACTOR, "Ugh. It went bad some time ago. (Health: {amount})",
              .tone = TONE_WARNING),
    [TASTES + FOOD_RADIOACTIVE] = EVENT(
        "radioactive", TO_ACTOR,
        "It is filling, but your teeth have begun to glow: it was radioactive. (Health: {amount})",
        .tone = TONE_WARNING),
    [SWEPT] = EVENT("swept", TO_ROOM, "A mouse makes off with {thing}.", .tone = TONE_FAINT,
                    .routine = true),
    {0},
};

struct entity *food_serve(struct entity *source, int parameter, struct entity *player,
                          enum food_quality quality, int index)
{
    if (!holding_has_room(player)) {
        narrate(player->sim, SAY_HANDS_FULL, (struct event){.actor = player, .target = player});
        return NULL;
    }
    struct entity *food = entity_spawn_held(object_kind_parameter(source, parameter), player);
    entity_set(food, QUALITY, quality);
    entity_think_in(food, seconds(SHELF_SECONDS));
    event_voice(source, index, (struct event){.actor = source, .target = player, .thing = food});
    return food;
}

void food_remember_giver(struct entity *food, const struct entity *giver)
{
    entity_set(food, GIVER, giver->id);
}

/* Only what was served during the round has a timer, which keeps it from piling up on floors. */
void food_perish(struct entity *self)
{
    if (self->holder) {
        entity_think_in(self, seconds(SHELF_SECONDS));
        return;
    }
    object_report(self, SWEPT, NULL, 0);
    entity_destroy(self);
}

bool food_is_suspect(const struct entity *self)
{
    return entity_get(self, QUALITY) != FOOD_GOOD || entity_get(self, GIVER);
}

static void digest(struct entity *self, struct entity *player)
{
    int64_t quality = entity_get(self, QUALITY);
    bool harms = quality == FOOD_BAD && module_is_on(self->sim, &hunger_module);
    int64_t harm = harms ? entity_parameter(self, BAD_HARM) : 0;
    if (quality != FOOD_BAD)
        health_add(player, entity_parameter(self, NOURISHMENT));
    if (quality == FOOD_RADIOACTIVE)
        hunger_sicken(player, entity_parameter(self, RADIOACTIVE_HARM));
    int64_t left = health_of(player) - harm;
    if (module_is_on(self->sim, &health_module))
        object_report(self, TASTES + (int)quality, player, left > 0 ? left : 0);
    entity_destroy(self);
    hunger_lose_health(player, harm);
}

void food_eat(struct entity *self, struct entity *player)
{
    object_report(self, EATS, player, 0);
    struct entity *giver = sim_entity(self->sim, entity_get(self, GIVER));
    if (giver && object_hooks(giver)->gift_eaten)
        object_hooks(giver)->gift_eaten(giver, player);
    digest(self, player);
}

void food_use(struct entity *self, struct entity *player)
{
    action_do(&verb_eat, player, self);
}

static bool is_food(const struct kind *kind)
{
    return kind_hooks(kind)->eat == food_eat;
}

const struct kind_filter food_kinds = {"a kind of food", is_food, false};

const struct object_behaviour food_behaviour = FOOD_BEHAVIOUR(
    "food", 30, .noun = "food", .article = "some", .plural = "helpings of food", .aliases = "snack",
    .description = "Not much to look at, but it would keep you awake for a while.");
