/* Adds to the score of whoever wins with it, or can be sold for its worth. */
#include "games/adventure/core/object.h"

enum { WORTH };
static const struct parameter parameters[] = {
    [WORTH] = NUMBER_PARAMETER("worth", 25, 0, MOST_PRICE), {0}};

enum { VALUED };
static const struct event_type events[] = {
    [VALUED] = EVENT("valued", TO_ACTOR,
                     "It is worth ${amount} to a buyer, or extra points if you win with it.",
                     .tone = TONE_FAINT),
    {0},
};

static int64_t worth(const struct entity *self)
{
    return entity_parameter(self, WORTH);
}

static void appraise(struct entity *self, struct entity *player)
{
    object_report(self, VALUED, player, worth(self));
}

static void taken(struct entity *self, struct entity *player)
{
    if (self == object_find(player->contents, self->kind))
        appraise(self, player);
}

const struct object_behaviour treasure_behaviour = {
    .base =
        {
            .name = "treasure",
            .category = CATEGORY_THING,
            .appearance = {.article = "some",
                           .plural = "heaps of treasure",
                           .description = "It glitters in a most promising way."},
            .parameters = parameters,
            .events = events,
        },
    .examine = appraise,
    .taken = taken,
    .worth = worth,
};
