#include "games/adventure/modules/food/meals.h"

#include "games/adventure/core/scope.h"
#include "games/adventure/modules/food/food.h"
#include "games/adventure/modules/food/vending.h"
#include "games/adventure/modules/money.h"

enum { NO_FOOD };
static const struct event_type events[] = {
    [NO_FOOD] = EVENT("no_food", TO_ACTOR, "You have nothing to eat."),
    {0},
};

static const struct extension narrator = {.categories = 1 << CATEGORY_AREA, .events = events};

static bool is_edible(const struct entity *thing)
{
    return object_hooks(thing)->eat;
}

struct entity *meals_find(struct entity *player)
{
    struct entity *food = object_first(player->contents, is_edible);
    if (!food && scope_is_lit(player))
        food = object_first(objects_beside(player), is_edible);
    if (!food)
        extension_voice(player->area, &narrator, NO_FOOD, (struct event){.actor = player});
    return food;
}

const struct module food_module = {
    .name = "food",
    .behaviours = BEHAVIOURS(&food_behaviour.base, &poutine_behaviour.base),
    .extensions = EXTENSIONS(&narrator),
};

const struct module vending_module = {
    .name = "vending",
    .behaviours = BEHAVIOURS(&vending_behaviour.base),
    .requires = MODULES(&food_module, &money_module),
};
