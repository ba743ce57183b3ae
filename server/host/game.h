/* Which game the host is running: the first, a reloaded one, or one from a save. */
#pragma once

#include "host/host.h"

/* The world named by the options, else the campus that is built in. */
struct world *game_read_world(const struct options *options, struct buffer *fault);
/* Opens the store and loads its game, starting one if need be. When `restarting`, the database
 * alone decides. */
bool game_open(struct host *host, bool restarting, struct buffer *fault);
/* Replaces the sim with what the database holds. On failure the old one stays. */
bool game_reload(struct host *host);

/* Each runs between turns, and adds what to tell whoever asked to `report`. They need the lock, and
 * leave the turn to be finished. `owner` is NULL for the admins. */
bool game_save(struct host *host, const char *name, const char *owner, struct buffer *report);
/* Follow it with game_take_replacement(). */
bool game_reread_text(struct host *host, struct buffer *report);
bool game_take_replacement(struct host *host, const char *announcement);
/* Between turns: takes the lock for a save or a restore, warning the players if it will be slow. */
bool game_lock_for_copy(struct host *host);
