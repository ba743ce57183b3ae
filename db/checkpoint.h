/* The server's checkpoints, which move the log into the database's file. Each takes three syncs, so
 * it runs on a thread, and the connection is lent to that thread until it is over.
 *
 * The order is this. Between two transactions, the caller's connection is exchanged for a second
 * one, which can only read. The thread then takes the write lock, has SQLite sync the log, copy its
 * pages and sync the file, and gives the lock up. Last it makes a commit that changes nothing,
 * because the first commit after a checkpoint starts the log afresh and syncs its header. The
 * connections are exchanged back once the thread has ended, and db_begin() waits for that. So no
 * sync is left out or put in another order, no commit of anyone's overlaps the checkpoint, and only
 * one thread at a time uses the connection and its guard.
 *
 * Syncing many scattered pages is the slowest part, so a large checkpoint is made in two halves.
 * The first copies the pages, and does not sync the file or let the log start afresh. Commits then
 * go on while another thread syncs it. The second half is an ordinary checkpoint, with little left
 * to do. */
#pragma once

#include "db/db.h"

/* A checkpoint is due once the log has CHECKPOINT_PAGES, and the rest after the last one is over.
 * At MOST_LOG_PAGES it is due however slow the disk is. */
enum { CHECKPOINT_PAGES = 900, MOST_LOG_PAGES = 32768, CHECKPOINT_SYNCS = 3 };
/* One that writes more pages than this to the file is made in two halves. */
enum { MOST_PAGES_TO_SYNC = 150 };
enum { CHECKPOINT_REST = 100, QUICK_CHECKPOINT_MICROSECONDS = 10000 };

/* The rest after a checkpoint of so many pages, with all times in microseconds. It is
 * CHECKPOINT_REST times what one of CHECKPOINT_PAGES would take beyond a quick one. Only a slow
 * disk earns a rest: if a long log did, the rest would make the next log long too. */
int64_t checkpoint_rest(int64_t duration, int pages, int64_t one_sync);

/* For db_open() and db_close(). */
bool checkpointer_open(struct db *db);
void checkpointer_free(struct db *db);

/* Someone else has committed, and so added to the log. */
void db_note_outside_write(struct db *db);
/* Makes a checkpoint due, after which the log's space on the disk can be used again. */
void db_want_checkpoint(struct db *db);
/* Will one be due soon? It then has less to wait for if db_sync() has just been called. `now` is
 * from monotonic_microseconds(), here and below. */
bool db_checkpoint_is_near(const struct db *db, int64_t now);
/* True if one was due and has been started. When it ends, it adds to the eventfd `ended`, unless
 * that is -1. */
bool db_start_checkpoint(struct db *db, int64_t now, int ended);
/* From then until db_finish_checkpoint(). Meanwhile `db` can read, and a transaction waits. */
bool db_is_checkpointing(const struct db *db);
/* Would db_finish_checkpoint() return at once? */
bool db_checkpoint_has_ended(const struct db *db);
/* Waits for the checkpoint, if there is one. True if it moved the whole log into the file and
 * synced it, which a first half does not. */
bool db_finish_checkpoint(struct db *db);
