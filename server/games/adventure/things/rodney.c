/* The goal of a world that names no other. */
#include "games/adventure/piece.h"

enum { SPEAKS };
static const struct event_type events[] = {
    [SPEAKS] = EVENT("speaks", TO_ACTOR, "{thing} fixes you with one eye and croaks, \"Home.\"",
                     .tone = TONE_SPEECH),
    {0},
};

static void talk(struct entity *self, struct entity *player)
{
    piece_report(self, SPEAKS, player, 0);
}

const struct piece_behaviour rodney_behaviour = {
    .base =
        {
            .name = "rodney",
            .category = CATEGORY_THING,
            .verbs = "take",
            .appearance = {.noun = "Rodney the Raven",
                           .article = "",
                           .plural = "Rodneys",
                           .aliases = "bird mascot",
                           .description = "Ruffled, indignant, and quite ready to go home."},
            .events = events,
        },
    .talk = talk,
};
