/* Opens the doors and boxes that name its kind, and is never used up. */
#include "games/adventure/core/scope.h"
#include "games/adventure/core/things.h"
#include "games/adventure/core/using.h"

enum { FITS_NOTHING };
static const struct event_type events[] = {
    [FITS_NOTHING] =
        EVENT("fits_nothing", TO_ACTOR,
              "{thing} opens no box here. At its door, just carry it and walk through."),
    {0},
};

static void use(struct entity *self, struct entity *player)
{
    EACH_ENTITY (object, objects_beside(player)) {
        if (kind_box_key(object->kind) == self->kind && object_is_shut(object) &&
            scope_is_lit(player)) {
            action_do(&verb_open, player, object);
            return;
        }
    }
    object_report(self, FITS_NOTHING, player, 0);
}

const struct object_behaviour key_behaviour = {
    .base =
        {
            .name = "key",
            .category = CATEGORY_THING,
            .appearance = {.description = "Somewhere there is a lock that misses it."},
            .events = events,
        },
    .traits = TRAIT_KEY,
    .use = use,
};
