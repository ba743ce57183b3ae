#include "games/adventure/modules/food/vending.h"

#include "games/adventure/modules/food/food.h"
#include "games/adventure/modules/money.h"

enum { MOST_STOCK = 1000 };

enum { LEFT };
static const struct attribute attributes[] = {[LEFT] = NUMBER_ATTRIBUTE("stock", 0, 0, MOST_STOCK),
                                              {0}};

enum { WARE, PRICE, STOCK, BAD_PERCENT, RESTOCK_SECONDS };
static const struct parameter parameters[] = {
    [WARE] = KIND_PARAMETER("ware", "food", &food_kinds),
    [PRICE] = NUMBER_PARAMETER("price", 4, 0, MOST_PRICE),
    [STOCK] = NUMBER_PARAMETER("stock", 5, 0, MOST_STOCK),
    [BAD_PERCENT] = NUMBER_PARAMETER("bad_percent", 20, 0, 100),
    [RESTOCK_SECONDS] = NUMBER_PARAMETER("restock_seconds", 240, 1, MOST_SECONDS),
    {0},
};

enum { PRICED, STOCKED, SOLD_OUT, SELLS, PAID, RESTOCKED, NOTE_EMPTY };
static const struct event_type events[] = {
    [PRICED] = EVENT("priced", TO_ACTOR, "You can 'buy' something for ${amount}."),
    [STOCKED] = EVENT("stocked", TO_ACTOR, "It has {amount} left."),
    [SOLD_OUT] = EVENT("sold_out", TO_ACTOR, "{thing} is empty.", .tone = TONE_WARNING),
    [SELLS] = EVENT("sells", TO_PARTIES,
                    "{actor} whirs, thinks it over, and drops {a thing} into your hands."),
    [PAID] = EVENT("paid", TO_ACTOR, "That cost you ${amount}.", .tone = TONE_FAINT),
    [RESTOCKED] =
        EVENT("restocked", TO_ROOM, "Someone in overalls refills {thing}.", .routine = true),
    [NOTE_EMPTY] = EVENT("note_empty", TO_ACTOR, "empty"),
    {0},
};

bool vending_has_stock(const struct entity *thing)
{
    return object_is(thing, &vending_behaviour) && entity_get(thing, LEFT);
}

static void await_restock(struct entity *self)
{
    entity_think_in(self, seconds(entity_parameter(self, RESTOCK_SECONDS)));
}

void vending_empty(struct entity *self)
{
    entity_set(self, LEFT, 0);
    await_restock(self);
}

static void fill(struct entity *self)
{
    entity_set(self, LEFT, entity_parameter(self, STOCK));
}

static void restock(struct entity *self)
{
    fill(self);
    object_report(self, RESTOCKED, NULL, 0);
}

static int64_t price_of(const struct entity *self)
{
    return money_price(self->sim, entity_parameter(self, PRICE));
}

static void examine(struct entity *self, struct entity *player)
{
    object_report(self, vending_has_stock(self) ? STOCKED : SOLD_OUT, player,
                  entity_get(self, LEFT));
    if (vending_has_stock(self))
        object_report(self, PRICED, player, price_of(self));
}

static void buy(struct entity *self, struct entity *player)
{
    int64_t price = price_of(self);
    if (!vending_has_stock(self)) {
        object_report(self, SOLD_OUT, player, 0);
        return;
    }
    if (!money_pay(player, price))
        return;
    bool bad = random_chance(&self->sim->random, entity_parameter(self, BAD_PERCENT));
    if (!food_serve(self, WARE, player, bad ? FOOD_BAD : FOOD_GOOD, SELLS)) {
        money_add(player, price);
        return;
    }
    object_report(self, PAID, player, price);
    entity_add(self, LEFT, -1);
    if (!self->due)
        await_restock(self);
}

static void use(struct entity *self, struct entity *player)
{
    action_do(&verb_buy, player, self);
}

static const struct kind *ware(const struct entity *self)
{
    return object_kind_parameter(self, WARE);
}

static const char *note(const struct entity *self)
{
    return vending_has_stock(self) ? NULL : self->kind->wordings[NOTE_EMPTY];
}

const struct object_behaviour vending_behaviour = {
    .base =
        {
            .name = "vending",
            .category = CATEGORY_THING,
            .appearance =
                {.noun = "vending machine",
                 .description =
                     "It hums to itself. Some of the dates on the wrappers are historic."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = fill,
            .think = restock,
            .note = note,
        },
    .traits = TRAIT_FIXED,
    .examine = examine,
    .buy = buy,
    .ware = ware,
    .use = use,
};
