/* The schema's versions. The migration files whose names start with the number N lead, in the order
 * of their table, from version N - 1 to version N. */
#pragma once

#include "common/embedded.h"
#include "db/db.h"

extern const struct embedded_file db_migrations[];
extern const struct embedded_file db_empty_database[];

/* Refuses a file that is not ours, or is newer than `steps` know. 0 is an empty file. */
bool schema_version(struct db *db, const struct embedded_file *steps, int *version);
/* False for an empty file, and for one restored from a dump, until schema_migrate(). */
bool schema_is_stamped(struct db *db);
/* Writes the stamp that is there already: the least that a transaction can write. */
bool schema_stamp_again(struct db *db);
int schema_latest(const struct embedded_file *steps);
/* All the steps that are due, or none. A file that is not empty is first copied to FILE.vN.backup.
 */
bool schema_migrate(struct db *db, const struct embedded_file *steps);
/* A database in memory with the latest schema, as a new file would have. */
struct db *schema_open_empty(void);
/* Refuses a schema that lacks a part of its version's own, or has one changed; and with `exactly`,
 * one that has more. */
bool schema_check(struct db *db, bool exactly);
