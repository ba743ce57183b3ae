/* The goal of a world that names no other. */
#include "games/adventure/core/object.h"

enum { SPEAKS };
static const struct event_type events[] = {
    [SPEAKS] = EVENT("speaks", TO_ACTOR, "{thing} fixes you with one eye and croaks, \"Home.\"",
                     .tone = TONE_SPEECH),
    {0},
};

static void talk(struct entity *self, struct entity *player)
{
    object_report(self, SPEAKS, player, 0);
}

const struct object_behaviour rodney_behaviour = {
    .base =
        {
            .name = "rodney",
            .category = CATEGORY_THING,
            .appearance = {.noun = "Rodney the Raven",
                           .article = "",
                           .plural = "Rodneys",
                           .aliases = "bird mascot",
                           .description = "Ruffled, indignant, and quite ready to go home."},
            .events = events,
        },
    .traits = TRAIT_GOAL,
    .talk = talk,
};
