/* Charges a phone. */
#include "games/adventure/player.h"

enum { CHARGE };
static const struct parameter parameters[] = {[CHARGE] = {"charge", FULL, 1, FULL, NULL}, {0}};

enum { CHARGES };
static const struct event_type events[] = {
    [CHARGES] = EVENT("charges", TO_ACTOR, "You plug your phone into {thing}. (Battery: {amount}%)",
                      .tone = TONE_GOOD),
    {0},
};

static void use(struct entity *self, struct entity *player)
{
    entity_add(player, PLAYER_BATTERY, entity_parameter(self, CHARGE));
    piece_report(self, CHARGES, player, entity_get(player, PLAYER_BATTERY));
}

const struct piece_behaviour outlet_behaviour = {
    .base =
        {
            .name = "outlet",
            .category = CATEGORY_THING,
            .verbs = "use",
            .appearance = {.noun = "power outlet",
                           .aliases = "socket plug",
                           .description = "A working outlet that nobody else is using. You could "
                                          "'charge' your phone here."},
            .parameters = parameters,
            .events = events,
        },
    .fixed = true,
    .use = use,
};
