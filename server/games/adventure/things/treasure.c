/* Adds to the score of whoever wins with it, or can be sold for its worth. */
#include "games/adventure/piece.h"

enum { WORTH };
static const struct parameter parameters[] = {[WORTH] = {"worth", 25, 0, MOST_PRICE, NULL}, {0}};

enum { VALUED };
static const struct event_type events[] = {
    [VALUED] =
        EVENT("valued", TO_ACTOR,
              "It is worth ${amount} to a business student, or extra points if you win with it.",
              .tone = TONE_FAINT),
    {0},
};

static int64_t worth(const struct entity *self)
{
    return entity_parameter(self, WORTH);
}

static void appraise(struct entity *self, struct entity *player)
{
    piece_report(self, VALUED, player, worth(self));
}

static void taken(struct entity *self, struct entity *player)
{
    if (self == piece_find(player->contents, self->kind))
        appraise(self, player);
}

const struct piece_behaviour treasure_behaviour = {
    .base =
        {
            .name = "treasure",
            .category = CATEGORY_THING,
            .verbs = "take",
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
