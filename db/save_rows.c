#include "db/save_rows.h"

#include "db/saves.h"
#include "db/sql.h"

/* A slice ends at whichever it reaches first. Each takes a millisecond or two. */
enum { SLICE_ENTITIES = 500, SLICE_MARKS = 4000, SLICE_VARIABLES = 2000 };

/* The id of the last entity in the slice that starts at `first`; INT64_MAX for the last slice. */
static int64_t slice_end(struct db *db, int64_t save_id, int64_t first)
{
    return sql_number(
        db,
        "SELECT min(ifnull((SELECT id FROM entities WHERE save_id = ?1 AND id >= ?2"
        "  ORDER BY id LIMIT 1 OFFSET ?4), ?3),"
        " ifnull((SELECT entity FROM marks WHERE save_id = ?1 AND entity >= ?2"
        "  ORDER BY entity LIMIT 1 OFFSET ?5), ?3),"
        " ifnull((SELECT entity FROM entity_variables WHERE save_id = ?1 AND entity >= ?2"
        "  ORDER BY entity LIMIT 1 OFFSET ?6), ?3))",
        VALUES(number(save_id), number(first), number(INT64_MAX), number(SLICE_ENTITIES),
               number(SLICE_MARKS), number(SLICE_VARIABLES)));
}

static bool copy_rows(struct db *db, int64_t from, struct unfinished_copy to, int64_t last)
{
    const struct sql_value *values =
        VALUES(number(to.id), number(from), number(to.next_entity), number(last));
    return sql_run(db,
                   "INSERT OR FAIL INTO entities SELECT ?, id, kind, name, stage, area, cell,"
                   " holder, placed, due, focus, present, guest, attributes, account"
                   " FROM entities WHERE save_id = ? AND id BETWEEN ? AND ?",
                   values) &&
           sql_run(db,
                   "INSERT OR FAIL INTO marks SELECT ?, entity, value FROM marks"
                   " WHERE save_id = ? AND entity BETWEEN ? AND ?",
                   values) &&
           sql_run(db,
                   "INSERT OR FAIL INTO entity_variables SELECT ?, entity, name, value"
                   " FROM entity_variables WHERE save_id = ? AND entity BETWEEN ? AND ?",
                   values);
}

static void read_copy(sqlite3_stmt *row, void *record)
{
    *(struct unfinished_copy *)record =
        (struct unfinished_copy){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
}

bool db_copy_find(struct db *db, struct unfinished_copy *copy)
{
    return sql_one(db,
                   "SELECT copy.id, next_entity FROM unfinished_saves AS copy CROSS JOIN saves"
                   " WHERE saves.id = source AND edits = source_edits AND name = '" LIVE_SAVE "'",
                   NULL, read_copy, copy);
}

/* A save's id is never used again, so one is taken by adding a row and deleting it. */
static int64_t reserve_id(struct db *db)
{
    sql_run(db,
            "INSERT INTO saves (name, world, world_id, tick, next_id, random)"
            " VALUES ('', '', 0, 0, 0, 0)",
            NULL);
    int64_t id = sqlite3_last_insert_rowid(db->sqlite);
    sql_run(db, "DELETE FROM saves WHERE id = ?", VALUES(number(id)));
    return id;
}

bool db_copy_is_nearly_done(struct db *db)
{
    struct save live;
    struct unfinished_copy copy = EMPTY_COPY;
    db_copy_find(db, &copy);
    return !db_save_find(db, LIVE_SAVE, &live) ||
           slice_end(db, live.id, copy.next_entity) == INT64_MAX;
}

bool db_copy_advance(struct db *db)
{
    struct save live;
    struct unfinished_copy copy = EMPTY_COPY;
    if (!db_save_find(db, LIVE_SAVE, &live))
        return false;
    if (!db_copy_find(db, &copy)) {
        db_copy_abandon(db); /* any that has been spoilt */
        copy.id = reserve_id(db);
    }
    int64_t last = slice_end(db, live.id, copy.next_entity);
    if (last == INT64_MAX)
        return true;
    return copy_rows(db, live.id, copy, last) &&
           sql_run(db, "INSERT OR REPLACE INTO unfinished_saves VALUES (?, ?, ?, ?)",
                   VALUES(number(copy.id), number(live.id), number(live.edits), number(last + 1)));
}

static bool forget(struct db *db, int64_t id)
{
    return sql_run(db, "DELETE FROM unfinished_saves WHERE id = ?", VALUES(number(id)));
}

bool db_copy_finish(struct db *db, int64_t from, struct unfinished_copy copy)
{
    return copy_rows(db, from, copy, INT64_MAX) && forget(db, copy.id);
}

bool db_copy_abandon(struct db *db)
{
    return sql_run(db, "UPDATE unfinished_saves SET source = NULL WHERE source NOTNULL", NULL);
}

static bool delete_rows(struct db *db, int64_t save_id, int64_t last)
{
    const struct sql_value *values = VALUES(number(save_id), number(last));
    return sql_run(db, "DELETE FROM marks WHERE save_id = ? AND entity <= ?", values) &&
           sql_run(db, "DELETE FROM entity_variables WHERE save_id = ? AND entity <= ?", values) &&
           sql_run(db, "DELETE FROM entities WHERE save_id = ? AND id <= ?", values) &&
           (last < INT64_MAX || forget(db, save_id));
}

bool db_rows_discard(struct db *db, int64_t save_id)
{
    bool is_server = db->guard;
    int64_t last = is_server ? slice_end(db, save_id, INT64_MIN) : INT64_MAX;
    if (last < INT64_MAX)
        sql_run(db, "INSERT OR REPLACE INTO unfinished_saves (id) VALUES (?)",
                VALUES(number(save_id)));
    return delete_rows(db, save_id, last);
}

/* Whatever SQL has put in the table, the rows of a real save are never swept. */
#define UNFINISHED                                                                                 \
    "SELECT id FROM unfinished_saves WHERE id > 0 AND id NOT IN (SELECT id FROM saves)"

bool db_has_unfinished_rows(struct db *db)
{
    return sql_number(db, UNFINISHED, NULL);
}

static int64_t next_to_sweep(struct db *db)
{
    return sql_number(db, UNFINISHED " AND source ISNULL", NULL);
}

bool db_needs_sweeping(struct db *db)
{
    return next_to_sweep(db);
}

bool db_sweep(struct db *db)
{
    int64_t id = next_to_sweep(db);
    return id ? delete_rows(db, id, slice_end(db, id, INT64_MIN)) : !db->failed;
}

bool db_sweep_all(struct db *db)
{
    for (int64_t id; (id = sql_number(db, UNFINISHED, NULL));)
        if (!delete_rows(db, id, INT64_MAX))
            return false;
    return !db->failed;
}
