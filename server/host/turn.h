/* One pass of the event loop is one turn and one transaction:
 *
 *     take the lock -> change the game -> COMMIT -> release the output
 *
 * so whatever a player has been shown is in the database. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/buffer.h"

struct host;

struct turn {
    uint64_t number;
    bool locked;
    struct event *retry;
    struct event *next_visit; /* brings on a turn when the view has chat to hand out */
    int64_t blocked_since;    /* when saving first became impossible, or 0 */
    bool commit_failed;       /* so getting the lock proves nothing: a write must succeed */
    bool paused;              /* blocked for long enough that the players have been told */
    bool unsettled;           /* the sessions may differ from what the game and the accounts say */
    char cause[160];
    struct event *checkpoint_end;
    struct buffer leavers; /* who left during a checkpoint: names, each ended by a NUL */

    /* What a failed commit must put back, and must do again. */
    double speed_before;
    bool frozen_before;
    struct buffer quitters; /* names, each ended by a NUL */

    uint64_t commit_count, failure_count;
    uint64_t commits_autosaved;
};

void turn_open(struct host *host);
void turn_close(struct host *host);
/* Call before changing anything, and only then look at the game: an outside edit replaces the sim.
 * False if saving is impossible just now. */
bool turn_lock(struct host *host);
/* If so, turn_lock() would hold everyone up until the disk is done. Whatever happens often in play
 * asks this first, and comes again afterwards. */
bool turn_is_checkpointing(const struct host *host);
/* Runs the event loop until there is a turn to finish. It first starts a checkpoint if one is due,
 * and then serves those who look and talk until that is over. */
void turn_await_input(struct host *host);
/* Locks if another program has written, so that even a command that only reads sees the edit. */
void turn_notice_outside_write(struct host *host);
/* Unless the lock is held: sees that the database is still where the next start will find it, and
 * writes it again if not. Failing that, play pauses. */
void turn_keep_file(struct host *host);
/* Commits and releases the output. If the commit fails, the output is dropped, the game goes back
 * to what the database holds, and the result is false. Never call it from a network handler. */
bool turn_finish(struct host *host);
/* Commits a transaction that replaced the live game, loads that, and locks again. */
bool turn_take_new_game(struct host *host);
