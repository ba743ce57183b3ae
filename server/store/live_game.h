/* The steps that reloading, building and restoring share. */
#pragma once

#include "games/world_change.h"
#include "store/saved_game.h"

/* As world_change_apply(), but the reason for NULL is in db_fault(). */
struct sim *live_game_carry(struct db *db, const struct world_change *change, const struct sim *old,
                            struct buffer *report);
/* The game that was live becomes the save "before-`why`-N", which is added to `kept`. */
bool live_game_replace(struct db *db, struct world_cache *cache, const struct sim *sim,
                       const char *why, struct buffer *kept);
