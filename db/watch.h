/* Keeps the server's database where the next start will look for it, whatever is done to its files
 * meanwhile. All but db_is_in_place() are for the connection's thread, outside a transaction. */
#pragma once

#include "db/db.h"

/* For db_open() and db_close(). `path` is as the host gave it. */
bool watch_open(struct db *db, const char *path);
void watch_free(struct db *db);

/* Would a start now find every commit so far? Safe on any thread, but not during db_write_again().
 * A change of the file's times also makes it false, until db_displacement() has looked closer. */
bool db_is_in_place(const struct db *db);
/* NULL if it is in place. Otherwise what happened, as in "was deleted or moved". It waits for any
 * checkpoint, and must come before the calls below. */
const char *db_displacement(struct db *db);
/* Has another program written to a file that took its place? That is left out of the database. */
bool db_dropped_outside_write(struct db *db);
/* Writes the whole database to its path, synced, and carries on with that file. Another's file that
 * was there is renamed, and its new name is put in `kept`. */
bool db_write_again(struct db *db, struct buffer *kept);
/* Writes a checked copy of `content`, which may be `db`, beside the path of `db` or else among the
 * system's temporary files. Its name is put in `copy`. */
bool db_write_rescue(const struct db *db, struct db *content, struct buffer *copy);
/* For a database that is in place: keeps up its mirror and its reserve of disk space. */
void db_prepare_for_trouble(struct db *db);
