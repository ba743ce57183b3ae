/* What building in the game keeps beside the world: who builds where, what waits for consent, and
 * the history. `world` is a world's id. */
#pragma once

#include "db/db.h"

enum { HISTORY_KEPT_EACH = 2000 };

/* Adds a JSON object with these lists:
 *
 *   builders: {zone, account, name}    quotas: {zone, rooms}
 *   links: {number, link}              scripts: {file, zone, name, source} */
bool db_building_records(struct db *db, const char *world, struct buffer *json);

/* The first does nothing if they have it already. */
bool db_zone_give(struct db *db, const char *world, const char *zone, int64_t account);
bool db_zone_take(struct db *db, const char *world, const char *zone, int64_t account);
bool db_zone_is_given(struct db *db, const char *world, const char *zone, int64_t account);
bool db_zone_set_quota(struct db *db, const char *world, const char *zone, int64_t rooms);
/* Its builders, its quota and its waiting scripts. */
bool db_zone_forget(struct db *db, const char *world, const char *zone);

/* `link` is JSON. A `number` of 0 adds one. */
bool db_waiting_link_put(struct db *db, const char *world, int64_t number, const char *link);
bool db_waiting_link_remove(struct db *db, int64_t number);

struct waiting_script {
    const char *file, *zone, *source;
    int64_t account;
};

bool db_waiting_script_put(struct db *db, const char *world, const struct waiting_script *script);
bool db_waiting_script_remove(struct db *db, const char *world, const char *file);

struct history_entry {
    int64_t account;
    const char *name, *zone, *summary;
    const char *changes; /* JSON; NULL if it cannot be undone */
};

/* Returns its number, or 0. One that can be undone leaves its author nothing to redo. */
int64_t db_history_add(struct db *db, const char *world, const struct history_entry *entry);
/* `by` is the entry that took it back, or 0 if it stands again. */
bool db_history_set_undone(struct db *db, int64_t number, int64_t by);
/* What the account would undo next, or redo; 0 if there is nothing. */
int64_t db_history_next(struct db *db, const char *world, int64_t account, bool to_redo);
/* Adds the entry as a JSON object {number, account, zone, summary, undone, changes}, or null. */
bool db_history_get(struct db *db, const char *world, int64_t number, struct buffer *json);
/* Adds a JSON list of the newest `count` of {number, at, name, zone, summary, undone}, oldest
 * first. Unless `account` is 0, they are only its own and those of its zones. */
bool db_history_list(struct db *db, const char *world, int64_t account, int64_t count,
                     struct buffer *json);
