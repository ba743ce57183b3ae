/* A player's health, which hunger and fights both wear down. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module health_module;

int64_t health_of(const struct entity *player);
int64_t health_most(const struct entity *player);
/* Each keeps it from 0 to the most. */
void health_set(struct entity *player, int64_t health);
void health_add(struct entity *player, int64_t amount);
