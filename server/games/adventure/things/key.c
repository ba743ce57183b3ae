/* Opens the doors and boxes that name its kind, and is never used up. */
#include "games/adventure/things/box.h"

enum { FITS_NOTHING };
static const struct event_type events[] = {
    [FITS_NOTHING] =
        EVENT("fits_nothing", TO_ACTOR,
              "{thing} opens no box here. At its door, just carry it and walk through."),
    {0},
};

static void use(struct entity *self, struct entity *player)
{
    EACH_ENTITY (piece, pieces_beside(player)) {
        if (box_key(piece->kind) == self->kind && box_is_shut(piece)) {
            box_behaviour.open(piece, player);
            return;
        }
    }
    piece_report(self, FITS_NOTHING, player, 0);
}

const struct piece_behaviour key_behaviour = {
    .base =
        {
            .name = "key",
            .category = CATEGORY_THING,
            .verbs = "take",
            .appearance = {.description = "Somewhere there is a lock that misses it."},
            .events = events,
        },
    .use = use,
};
