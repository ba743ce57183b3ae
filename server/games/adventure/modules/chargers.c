/* What charges a phone: an outlet, which may have a meter, and a power bank, which works once. */
#include "games/adventure/core/narration.h"
#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/gauge.h"
#include "games/adventure/modules/money.h"

enum { CHARGE, PRICE };
enum { CHARGES, FULL_ALREADY, PAID, PRICED };

#define ALREADY_FULL                                                                               \
    EVENT("full_already", TO_ACTOR, "Your phone is full, so you save it for later.")

static int64_t price(const struct entity *outlet)
{
    return money_price(outlet->sim, entity_parameter(outlet, PRICE));
}

/* What costs something is not wasted on a full phone. */
static bool is_worth_using(struct entity *self, struct entity *player, bool costs)
{
    if (!module_is_on(self->sim, &battery_module)) {
        narrate_deed(player, SAY_USELESS, self);
        return false;
    }
    if (costs && battery_level(player) == FULL) {
        object_report(self, FULL_ALREADY, player, 0);
        return false;
    }
    return true;
}

static void charge(struct entity *self, struct entity *player)
{
    battery_charge(player, entity_parameter(self, CHARGE));
    object_report(self, CHARGES, player, battery_level(player));
}

static void plug_in(struct entity *self, struct entity *player)
{
    if (!is_worth_using(self, player, price(self)) || !money_pay(player, price(self)))
        return;
    charge(self, player);
    if (price(self))
        object_report(self, PAID, player, price(self));
}

static void examine(struct entity *self, struct entity *player)
{
    if (price(self))
        object_report(self, PRICED, player, price(self));
}

const struct object_behaviour outlet_behaviour = {
    .base =
        {
            .name = "outlet",
            .category = CATEGORY_THING,
            .appearance = {.noun = "power outlet",
                           .aliases = "socket plug",
                           .description = "A working outlet that nobody else is using. You could "
                                          "'charge' your phone here."},
            .parameters =
                (const struct parameter[]){[CHARGE] = NUMBER_PARAMETER("charge", FULL, 1, FULL),
                                           [PRICE] = NUMBER_PARAMETER("price", 0, 0, MOST_PRICE),
                                           {0}},
            .events =
                (const struct event_type[]){
                    [CHARGES] = EVENT("charges", TO_ACTOR,
                                      "You plug your phone into {thing}. (Battery: {amount}%)",
                                      .tone = TONE_GOOD),
                    [FULL_ALREADY] = ALREADY_FULL,
                    [PAID] =
                        EVENT("paid", TO_ACTOR, "That cost you ${amount}.", .tone = TONE_FAINT),
                    [PRICED] = EVENT("priced", TO_ACTOR, "A 'charge' costs ${amount}."),
                    {0}},
        },
    .traits = TRAIT_FIXED,
    .examine = examine,
    .use = plug_in,
};

static void use_up(struct entity *self, struct entity *player)
{
    if (!is_worth_using(self, player, true))
        return;
    charge(self, player);
    entity_destroy(self);
}

const struct object_behaviour power_bank_behaviour = {
    .base =
        {
            .name = "power_bank",
            .category = CATEGORY_THING,
            .appearance = {.noun = "power bank",
                           .aliases = "charger",
                           .description = "It will 'charge' your phone anywhere, once."},
            .parameters =
                (const struct parameter[]){[CHARGE] = NUMBER_PARAMETER("charge", 60, 1, FULL), {0}},
            .events =
                (const struct event_type[]){
                    [CHARGES] = EVENT("charges", TO_ACTOR,
                                      "You drain {thing} into your phone. (Battery: {amount}%)",
                                      .tone = TONE_GOOD),
                    [FULL_ALREADY] = ALREADY_FULL,
                    {0}},
            .yields_name = true,
        },
    .use = use_up,
};
