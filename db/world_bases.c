#include "db/world_bases.h"

#include "db/sql.h"
#include "db/worlds.h"

int64_t db_built_base(struct db *db, int64_t world_id)
{
    return sql_number(db, "SELECT base_id FROM built_versions WHERE world_id = ?",
                      VALUES(number(world_id)));
}

bool db_built_set_base(struct db *db, int64_t world_id, int64_t base_id)
{
    if (!base_id)
        return sql_run(db, "DELETE FROM built_versions WHERE world_id = ?",
                       VALUES(number(world_id)));
    return sql_run(db,
                   "INSERT INTO built_versions (world_id, base_id) VALUES (?1, ?2)"
                   " ON CONFLICT DO UPDATE SET base_id = ?2",
                   VALUES(number(world_id), number(base_id)));
}

int64_t db_built_latest(struct db *db, const char *name)
{
    return sql_number(db,
                      "SELECT id FROM built_versions JOIN worlds ON id = world_id"
                      " WHERE is_latest AND name = ?",
                      VALUES(text(name)));
}

#define LIVE_VERSION "(SELECT world_id FROM saves WHERE name = 'live')"

bool db_built_note_live(struct db *db)
{
    if (!sql_number(db, "SELECT 1 FROM built_versions", NULL))
        return !db->failed;
    sql_run(db,
            "UPDATE built_versions SET is_latest = world_id = " LIVE_VERSION
            " WHERE world_id IN (SELECT id FROM worlds WHERE name ="
            " (SELECT name FROM worlds WHERE id = " LIVE_VERSION "))",
            NULL);
    /* The files that were last loaded are merged from the live version's own base. */
    sql_run(db,
            "INSERT INTO world_bases (name, path, world_id)"
            " SELECT name, ifnull(path, ''), base_id FROM built_versions AS built"
            " JOIN worlds ON id = built.world_id LEFT JOIN world_sources USING (name)"
            " WHERE id = " LIVE_VERSION " ON CONFLICT DO UPDATE SET world_id = excluded.world_id",
            NULL);
    return db_in_transaction(db) ? db_world_remove_unused(db) : !db->failed;
}

static void read_base(sqlite3_stmt *row, void *record)
{
    *(struct world_base *)record = (struct world_base){
        sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1), sqlite3_column_int(row, 2)};
}

struct world_base *db_world_bases(struct db *db, const char *name, const char *path, size_t *count)
{
    return sql_list(db,
                    "SELECT id, world_id, path = ifnull(?, '') FROM world_bases WHERE name = ?"
                    " ORDER BY id DESC",
                    VALUES(text(path), text(name)), read_base, sizeof(struct world_base), count);
}

bool db_world_base_write(struct db *db, const char *name, const char *path, int64_t world_id)
{
    sql_run(db,
            "INSERT OR REPLACE INTO world_bases (name, path, world_id)"
            " VALUES (?, ifnull(?, ''), ?)",
            VALUES(text(name), text(path), number(world_id)));
    return sql_run(db,
                   "DELETE FROM world_bases WHERE id IN (SELECT id FROM world_bases WHERE name = ?1"
                   " ORDER BY path = (SELECT ifnull(path, '') FROM world_sources WHERE name = ?1)"
                   " DESC, id DESC LIMIT -1 OFFSET ?2)",
                   VALUES(text(name), number(MOST_WORLD_BASES)));
}

bool db_world_base_forget(struct db *db, int64_t id)
{
    return sql_run(db, "DELETE FROM world_bases WHERE id = ?", VALUES(number(id)));
}
