/* What each player has done, in this round and in all: it earns them points, and badges. */
#pragma once

#include "games/adventure/modules/record/feats.h"

extern const struct module record_module;

/* Counts it, and awards any badge that it earns. */
void record_add(struct entity *player, enum feat feat);
