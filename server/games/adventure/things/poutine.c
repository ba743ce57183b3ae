/* The meal that a humanities student gives away. */
#include "games/adventure/things/food.h"

const struct piece_behaviour poutine_behaviour = FOOD_BEHAVIOUR(
    "poutine", 50, .noun = "poutine", .article = "some", .plural = "trays of poutine",
    .aliases = "food fries",
    .description = "Fries, squeaky curds and hot gravy. Eating it will take both hands.");
