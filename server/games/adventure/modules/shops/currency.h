/* What money is called in a world with shops, and heaps of it. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct extension currency_extension;
extern const struct object_behaviour coins_behaviour;

/* Adds "1 coin" or "12 coins". */
void currency_add_sum(const struct sim *sim, int64_t amount, struct buffer *out);

/* Emits the event with that, for its amount, as its text. */
void currency_emit(struct sim *sim, struct event event);

/* Has clients and the money module's own words call it so too. */
void currency_adapt(struct world *world);
