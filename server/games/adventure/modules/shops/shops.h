/* Shops: characters who list, sell and buy any thing. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module shops_module;

/* Each takes a keeper as its `target`, which is NULL if there is none. `verb_sell` and `verb_value`
 * take a `thing` that the player has. `verb_browse` lists the wares and offers them as questions,
 * until `verb_stop_browsing`. */
extern const struct verb verb_browse, verb_stop_browsing, verb_sell, verb_value;

/* The list of kinds that one of this kind never runs out of, or NULL. */
const char *shop_stock(const struct kind *kind);

bool shop_is_keeper(const struct entity *character);
bool shop_buys(const struct entity *character);

/* Something on sale. */
struct ware {
    struct entity *keeper;
    const struct kind *kind;
    struct entity *second_hand; /* NULL for the endless stock */
};

/* Visits each kind that the keeper has on sale, once. */
void shop_each_ware(const struct entity *keeper, void (*visit)(void *context, struct ware ware),
                    void *context);

/* The action "buy", with the very thing that the player would get. `refused` is as in an action. */
bool shop_buy(struct entity *player, struct ware ware, bool *refused);
