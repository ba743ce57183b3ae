/* Money: buying from sellers, and selling to characters who bid. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module money_module;

/* The most that a price, a heap or a character's purse can be. */
enum { MOST_COINS = 1000000000 };

extern const struct object_behaviour treasure_behaviour, radioactive_behaviour, stall_behaviour;
/* Takes the seller as its `thing`, which is NULL if nobody sells what was asked for. */
extern const struct verb verb_buy;

int64_t money_of(const struct entity *player);
void money_add(struct entity *player, int64_t amount);
/* What something whose usual price is that costs in this round. */
int64_t money_price(const struct sim *sim, int64_t usual);
/* Returns false, having said so, if they cannot afford it. */
bool money_pay(struct entity *player, int64_t price);
