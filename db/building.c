#include "db/building.h"

#include "db/sql.h"

static void add_text(sqlite3_stmt *row, void *out)
{
    buffer_add_text(out, sql_text(row, 0));
}

/* The joins leave out what belonged to accounts that have been removed. */
bool db_building_records(struct db *db, const char *world, struct buffer *json)
{
    return sql_one(
        db,
        "SELECT json_object("
        "'builders', (SELECT json_group_array(json_object("
        "  'zone', zone, 'account', account, 'name', accounts.name))"
        " FROM zone_builders JOIN accounts ON accounts.id = account WHERE world = ?1),"
        "'quotas', (SELECT json_group_array(json_object('zone', zone, 'rooms', rooms))"
        " FROM zone_quotas WHERE world = ?1),"
        "'links', (SELECT json_group_array(json_object('number', id, 'link', link))"
        " FROM waiting_links WHERE world = ?1),"
        "'scripts', (SELECT json_group_array(json_object("
        "  'file', file, 'zone', zone, 'name', accounts.name, 'source', source))"
        " FROM waiting_scripts JOIN accounts ON accounts.id = account WHERE world = ?1))",
        VALUES(text(world)), add_text, json);
}

bool db_zone_give(struct db *db, const char *world, const char *zone, int64_t account)
{
    return sql_run(db, "INSERT OR IGNORE INTO zone_builders VALUES (?, ?, ?)",
                   VALUES(text(world), text(zone), number(account)));
}

bool db_zone_take(struct db *db, const char *world, const char *zone, int64_t account)
{
    return sql_run(db, "DELETE FROM zone_builders WHERE world = ? AND zone = ? AND account = ?",
                   VALUES(text(world), text(zone), number(account)));
}

bool db_zone_is_given(struct db *db, const char *world, const char *zone, int64_t account)
{
    return sql_number(db,
                      "SELECT 1 FROM zone_builders WHERE world = ? AND zone = ? AND account = ?",
                      VALUES(text(world), text(zone), number(account)));
}

bool db_zone_set_quota(struct db *db, const char *world, const char *zone, int64_t rooms)
{
    return sql_run(db, "INSERT OR REPLACE INTO zone_quotas VALUES (?, ?, ?)",
                   VALUES(text(world), text(zone), number(rooms)));
}

bool db_zone_forget(struct db *db, const char *world, const char *zone)
{
    const struct sql_value *names = VALUES(text(world), text(zone));
    sql_run(db, "DELETE FROM zone_builders WHERE world = ? AND zone = ?", names);
    sql_run(db, "DELETE FROM zone_quotas WHERE world = ? AND zone = ?", names);
    return sql_run(db, "DELETE FROM waiting_scripts WHERE world = ? AND zone = ?", names);
}

bool db_waiting_link_put(struct db *db, const char *world, int64_t id, const char *link)
{
    return sql_run(db, "INSERT OR REPLACE INTO waiting_links VALUES (?, ?, ?)",
                   VALUES(number_or_null(id), text(world), text(link)));
}

bool db_waiting_link_remove(struct db *db, int64_t id)
{
    return sql_run(db, "DELETE FROM waiting_links WHERE id = ?", VALUES(number(id)));
}

bool db_waiting_script_put(struct db *db, const char *world, const struct waiting_script *script)
{
    return sql_run(db, "INSERT OR REPLACE INTO waiting_scripts VALUES (?, ?, ?, ?, ?)",
                   VALUES(text(world), text(script->file), text(script->zone),
                          number(script->account), text(script->source)));
}

bool db_waiting_script_remove(struct db *db, const char *world, const char *file)
{
    return sql_run(db, "DELETE FROM waiting_scripts WHERE world = ? AND file = ?",
                   VALUES(text(world), text(file)));
}

int64_t db_history_add(struct db *db, const char *world, const struct history_entry *entry)
{
    if (entry->changes)
        sql_run(db,
                "UPDATE building_history SET changes = NULL"
                " WHERE account = ? AND world = ? AND undone_by NOTNULL AND changes NOTNULL",
                VALUES(number(entry->account), text(world)));
    sql_run(
        db,
        "DELETE FROM building_history WHERE account = ?1 AND id <= ("
        " SELECT id FROM building_history WHERE account = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
        VALUES(number(entry->account), number(HISTORY_KEPT_EACH - 1)));
    if (!sql_run(db,
                 "INSERT INTO building_history (world, account, name, zone, summary, changes)"
                 " VALUES (?, ?, ?, ?, ?, ?)",
                 VALUES(text(world), number(entry->account),
                        text(entry->account ? "" : entry->name), text(entry->zone),
                        text(entry->summary), text(entry->changes))))
        return 0;
    return sqlite3_last_insert_rowid(db->sqlite);
}

bool db_history_set_undone(struct db *db, int64_t id, int64_t by)
{
    return sql_run(db, "UPDATE building_history SET undone_by = ? WHERE id = ?",
                   VALUES(number_or_null(by), number(id)));
}

int64_t db_history_next(struct db *db, const char *world, int64_t account, bool to_redo)
{
    return sql_number(db,
                      "SELECT id FROM building_history WHERE account = ? AND world = ?"
                      " AND (undone_by NOTNULL) = ? AND changes NOTNULL"
                      " ORDER BY undone_by DESC, id DESC LIMIT 1",
                      VALUES(number(account), text(world), number(to_redo)));
}

bool db_history_get(struct db *db, const char *world, int64_t id, struct buffer *json)
{
    return sql_one(db,
                   "SELECT ifnull((SELECT json_object('number', id, 'account', account,"
                   " 'zone', zone, 'summary', summary, 'undone', undone_by NOTNULL,"
                   " 'changes', changes)"
                   " FROM building_history WHERE id = ? AND world = ?), 'null')",
                   VALUES(number(id), text(world)), add_text, json);
}

bool db_history_list(struct db *db, const char *world, int64_t account, int64_t count,
                     struct buffer *json)
{
    return sql_one(
        db,
        "SELECT json_group_array(json_object('number', id, 'at', at, 'name', name, 'zone', zone,"
        " 'summary', summary, 'undone', json(iif(undone_by, 'true', 'false'))))"
        " FROM (SELECT * FROM ("
        "  SELECT history.id, at, zone, summary, undone_by, "
        "   ifnull(accounts.name, iif(account, '(removed)', history.name)) AS name"
        "  FROM building_history AS history LEFT JOIN accounts ON accounts.id = account"
        "  WHERE world = ?1 AND (?2 IN (0, account)"
        "   OR zone IN (SELECT zone FROM zone_builders WHERE world = ?1 AND account = ?2))"
        "  ORDER BY history.id DESC LIMIT ?3) ORDER BY id)",
        VALUES(text(world), number(account), number(count)), add_text, json);
}
