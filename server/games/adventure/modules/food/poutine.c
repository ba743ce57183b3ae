/* The meal that a humanities student gives away. */
#include "games/adventure/modules/food/food.h"

const struct object_behaviour poutine_behaviour = FOOD_BEHAVIOUR(
    "poutine", 50, .noun = "poutine", .article = "some", .plural = "trays of poutine",
    .aliases = "food fries",
    .description = "Fries, squeaky curds and hot gravy. Eating it will take both hands.");
