/* Sells one kind of thing, and never runs out. */
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/modules/money.h"

static bool may_be_sold(const struct kind *kind)
{
    return kind_is_object(kind) && kind->behaviour->category == CATEGORY_THING &&
           !kind_has(kind, TRAIT_FIXED | TRAIT_KEY | TRAIT_GOAL | TRAIT_BOX);
}

static const struct kind_filter ware_kinds = {"a kind of thing that can be sold", may_be_sold,
                                              false};

enum { WARE, PRICE };
static const struct parameter parameters[] = {
    [WARE] = KIND_PARAMETER("ware", "food", &ware_kinds),
    [PRICE] = NUMBER_PARAMETER("price", 10, 0, MOST_PRICE),
    {0},
};

enum { PRICED, SELLS };
static const struct event_type events[] = {
    [PRICED] = EVENT("priced", TO_ACTOR, "You can 'buy' {text} here for ${amount}."),
    [SELLS] = EVENT("sells", TO_ACTOR, "You buy {a thing} for ${amount}.", .tone = TONE_GOOD),
    {0},
};

static const struct kind *ware(const struct entity *self)
{
    return object_kind_parameter(self, WARE);
}

static int64_t price(const struct entity *self)
{
    return money_price(self->sim, entity_parameter(self, PRICE));
}

static void examine(struct entity *self, struct entity *player)
{
    struct event event = {.actor = player, .thing = self, .amount = price(self)};
    event_emit_naming(self->sim, event_spoken_by(self, PRICED, event), ware(self));
}

static void buy(struct entity *self, struct entity *player)
{
    if (!holding_has_room(player)) {
        narrate(self->sim, SAY_HANDS_FULL, (struct event){.actor = player, .target = player});
        return;
    }
    if (!money_pay(player, price(self)))
        return;
    struct entity *thing = entity_spawn_held(ware(self), player);
    event_voice(self, SELLS,
                (struct event){.actor = player, .thing = thing, .amount = price(self)});
    if (object_hooks(thing)->taken)
        object_hooks(thing)->taken(thing, player);
}

const struct object_behaviour stall_behaviour = {
    .base =
        {
            .name = "stall",
            .category = CATEGORY_THING,
            .appearance = {.description = "It sells one thing, and has plenty of it."},
            .parameters = parameters,
            .events = events,
            .yields_name = true,
        },
    .traits = TRAIT_FIXED,
    .examine = examine,
    .use = examine,
    .buy = buy,
    .ware = ware,
};
