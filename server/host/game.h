/* Which game the host is running: the first, a reloaded one, or one from a save. */
#pragma once

#include "host/host.h"

/* Opens the store and loads its game, starting one or carrying it over if need be. When
 * `restarting`, the database alone decides. */
bool game_open(struct host *host, bool restarting, struct buffer *fault);
/* Replaces the sim with what the database holds. On failure the old one stays. */
bool game_reload(struct host *host);
/* While taking the lock: the same, unless it is enough to read again what SQL has changed. */
bool game_load_edits(struct host *host);

/* Between turns and under the lock, leaving the turn to be finished: adds what to tell whoever
 * asked to `report`. `owner` is NULL for the admins. */
bool game_save(struct host *host, const char *name, const char *owner, struct buffer *report);
/* Commits a transaction that replaced the live game, and moves everyone to it. `after_break` is as
 * for game_resume(). */
bool game_take_replacement(struct host *host, const char *announcement, bool after_break);
/* Between turns: takes the lock for a restore or the like, warning the players if it will be slow.
 */
bool game_lock_for_copy(struct host *host);
/* Plays on with the game that a builder's edit has left, and finishes the turn. Players are told
 * nothing, unless it has moved them. */
bool game_take_edit(struct host *host, struct world_update *update);
