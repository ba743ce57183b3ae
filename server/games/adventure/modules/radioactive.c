/* Valuable, but it drains the health of whoever carries it. */
#include "games/adventure/core/object.h"

enum { HARM, WORTH };
static const struct parameter parameters[] = {
    [HARM] = NUMBER_PARAMETER("harm", 2, 0, 100),
    [WORTH] = NUMBER_PARAMETER("worth", 30, 0, MOST_PRICE),
    {0},
};

enum { BURNS };
static const struct event_type events[] = {
    [BURNS] = EVENT("burns", TO_ACTOR,
                    "Your fingers tingle. It will drain your health while you carry it, but a "
                    "physics student would give ${amount} for it.",
                    .tone = TONE_WARNING),
    {0},
};

static int64_t harm(const struct entity *self)
{
    return entity_parameter(self, HARM);
}

static int64_t worth(const struct entity *self)
{
    return entity_parameter(self, WORTH);
}

static void taken(struct entity *self, struct entity *player)
{
    object_report(self, BURNS, player, worth(self));
}

const struct object_behaviour radioactive_behaviour = {
    .base =
        {
            .name = "radioactive",
            .category = CATEGORY_THING,
            .appearance = {.noun = "radioactive sample",
                           .aliases = "material",
                           .description =
                               "It glows a cheerful green, and is warm without being cosy."},
            .parameters = parameters,
            .events = events,
        },
    .taken = taken,
    .harm = harm,
    .worth = worth,
};
