/* Anything that can be eaten. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct object_behaviour food_behaviour, poutine_behaviour;
extern const struct kind_filter food_kinds;

enum food_quality { FOOD_GOOD, FOOD_BAD, FOOD_RADIOACTIVE };

/* Makes the food named by the source's `parameter`, hands it to the player and emits the source's
 * event `index` about it. Returns NULL, having said why, if it cannot. */
struct entity *food_serve(struct entity *source, int parameter, struct entity *player,
                          enum food_quality quality, int index);
/* The giver's `gift_eaten` will be called. */
void food_remember_giver(struct entity *food, const struct entity *giver);

/* For other dishes, which differ only in name, looks and `nourishment`. */
#define FOOD_BEHAVIOUR(key, points, ...)                                                           \
    {                                                                                              \
        .base = {.name = (key),                                                                    \
                 .category = CATEGORY_THING,                                                       \
                 .appearance = {__VA_ARGS__},                                                      \
                 .attributes = food_attributes,                                                    \
                 .parameters =                                                                     \
                     (const struct parameter[]){NUMBER_PARAMETER("nourishment", (points), 0, 100), \
                                                NUMBER_PARAMETER("bad_harm", 10, 0, 100),          \
                                                NUMBER_PARAMETER("radioactive_harm", 45, 0, 1000), \
                                                {0}},                                              \
                 .events = food_events,                                                            \
                 .think = food_perish},                                                            \
        .eat = food_eat, .use = food_use, .suspect = food_is_suspect,                              \
    }

extern const struct attribute food_attributes[];
extern const struct event_type food_events[];
void food_eat(struct entity *self, struct entity *player);
void food_use(struct entity *self, struct entity *player);
void food_perish(struct entity *self);
bool food_is_suspect(const struct entity *self);
