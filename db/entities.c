#include "db/entities.h"

#include "db/sql.h"

#define THE_ENTITY " WHERE save_id = ?1 AND id = ?2"
#define SET_PLACE "UPDATE entities SET area = ?3, cell = ?4, placed = ?5, due = ?6"
#define SET_STATE ", focus = ?8, present = ?9, guest = ?10, attributes = ?11, account = ?12"
#define RANGE_VALUES(range)                                                                        \
    VALUES(number((range).save), number((range).first), number((range).last))

/* How many of write_row()'s values each kind of statement takes. */
enum { STEP_VALUES = 6, MOVE_VALUES = 7, STATE_VALUES = 12, ALL_VALUES = 15 };

static bool write_row(struct db *db, const char *sql, size_t value_count, int64_t save,
                      const struct entity_record *entity)
{
    struct sql_value values[ALL_VALUES + 1] = {
        number(save),
        number(entity->id),
        number_or_null(entity->area),
        entity->area ? number(entity->cell) : number_or_null(0),
        number(entity->placed),
        number_or_null(entity->due),
        number_or_null(entity->holder),
        number_or_null(entity->focus),
        number(entity->present),
        number(entity->guest),
        text(entity->attributes),
        number_or_null(entity->account),
        text(entity->kind),
        text(entity->name),
        text(entity->stage),
    };
    values[value_count].type = SQL_END;
    return sql_change(db, sql, values);
}

bool db_entity_put(struct db *db, int64_t save, const struct entity_record *entity)
{
    return write_row(
        db,
        "INSERT OR REPLACE INTO entities (save_id, id, area, cell, placed, due, holder,"
        " focus, present, guest, attributes, account, kind, name, stage)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ALL_VALUES, save, entity);
}

static bool refuse_missing(struct db *db, const struct entity_record *entity)
{
    return db_refuse(db, "entity %lld is missing from the database", (long long)entity->id);
}

/* In these two, the usual case leaves `holder` out so that SQLite need not open its index. */
bool db_entity_move(struct db *db, int64_t save, const struct entity_record *entity)
{
    return (!entity->holder &&
            write_row(db, SET_PLACE THE_ENTITY " AND holder ISNULL", STEP_VALUES, save, entity)) ||
           write_row(db, SET_PLACE ", holder = ?7" THE_ENTITY, MOVE_VALUES, save, entity) ||
           refuse_missing(db, entity);
}

bool db_entity_update(struct db *db, int64_t save, const struct entity_record *entity)
{
    return write_row(db, SET_PLACE SET_STATE THE_ENTITY " AND holder IS ?7", STATE_VALUES, save,
                     entity) ||
           write_row(db, SET_PLACE SET_STATE ", holder = ?7" THE_ENTITY, STATE_VALUES, save,
                     entity) ||
           refuse_missing(db, entity);
}

bool db_entity_remove(struct db *db, int64_t save, int64_t id)
{
    return db_marks_clear(db, save, id) &&
           sql_run(db, "DELETE FROM entities" THE_ENTITY, VALUES(number(save), number(id)));
}

bool db_mark_add(struct db *db, int64_t save, int64_t entity, int64_t value)
{
    return sql_run(db, "INSERT OR IGNORE INTO marks VALUES (?, ?, ?)",
                   VALUES(number(save), number(entity), number(value)));
}

bool db_marks_clear(struct db *db, int64_t save, int64_t entity)
{
    return sql_run(db, "DELETE FROM marks WHERE save_id = ? AND entity = ?",
                   VALUES(number(save), number(entity)));
}

/* SQLite has no booleans, so one is a blob of one byte. */
static struct sql_value stored_value(struct value value)
{
    switch (value.type) {
    case VALUE_REAL:
        return (struct sql_value){SQL_REAL, value.integer, NULL};
    case VALUE_BOOLEAN:
        return blob(value.integer ? "\1" : "", 1);
    case VALUE_TEXT:
        return text(value.text);
    default:
        return number(value.integer);
    }
}

static struct value read_value(sqlite3_stmt *row, int column)
{
    switch (sqlite3_column_type(row, column)) {
    case SQLITE_INTEGER:
        return (struct value){VALUE_INTEGER, .integer = sqlite3_column_int64(row, column)};
    case SQLITE_FLOAT:
        return (struct value){VALUE_REAL, .real = sqlite3_column_double(row, column)};
    case SQLITE_TEXT:
        return (struct value){VALUE_TEXT, .text = sql_text(row, column)};
    default:
        break;
    }
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    if (sqlite3_column_bytes(row, column) != 1 || bytes[0] > 1)
        return (struct value){0};
    return (struct value){VALUE_BOOLEAN, .integer = bytes[0]};
}

bool db_variable_set(struct db *db, int64_t save, int64_t entity, const char *name,
                     struct value value)
{
    if (value.type == VALUE_NONE)
        return sql_run(db,
                       "DELETE FROM entity_variables WHERE save_id = ? AND entity = ? AND name = ?",
                       VALUES(number(save), number(entity), text(name)));
    /* Most are there already. OR FAIL spares SQLite a statement journal. */
    const struct sql_value *values =
        VALUES(number(save), number(entity), text(name), stored_value(value));
    return sql_change(db,
                      "UPDATE OR FAIL entity_variables SET value = ?4"
                      " WHERE save_id = ?1 AND entity = ?2 AND name = ?3",
                      values) ||
           sql_run(db, "INSERT OR FAIL INTO entity_variables VALUES (?, ?, ?, ?)", values);
}

bool db_variables_clear(struct db *db, int64_t save, int64_t entity)
{
    return sql_run(db, "DELETE FROM entity_variables WHERE save_id = ? AND entity = ?",
                   VALUES(number(save), number(entity)));
}

static struct entity_record read_entity(sqlite3_stmt *row)
{
    return (struct entity_record){
        .id = sqlite3_column_int64(row, 0),
        .kind = sql_text(row, 1),
        .name = (const char *)sqlite3_column_text(row, 2),
        .stage = (const char *)sqlite3_column_text(row, 3),
        .area = sqlite3_column_int64(row, 4),
        .cell = sqlite3_column_int64(row, 5),
        .holder = sqlite3_column_int64(row, 6),
        .placed = sqlite3_column_int64(row, 7),
        .due = sqlite3_column_int64(row, 8),
        .focus = sqlite3_column_int64(row, 9),
        .present = sqlite3_column_int64(row, 10),
        .guest = sqlite3_column_int64(row, 11),
        .attributes = sql_text(row, 12),
        .account = sqlite3_column_int64(row, 13),
    };
}

bool db_each_entity(struct db *db, struct entity_range range,
                    bool (*visit)(void *context, const struct entity_record *entity), void *context)
{
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT id, kind, name, stage, area, ifnull(cell, -1), holder,"
                                  " placed, due, focus, present, guest, attributes, account"
                                  " FROM entities WHERE save_id = ? AND id BETWEEN ? AND ?"
                                  " ORDER BY id",
                                  RANGE_VALUES(range));
    bool going = true;
    while (going && sql_step(db, row)) {
        struct entity_record entity = read_entity(row);
        going = visit(context, &entity);
    }
    sqlite3_reset(row);
    return going && !db->failed;
}

bool db_each_mark(struct db *db, struct entity_range range,
                  bool (*visit)(void *context, int64_t entity, int64_t value), void *context)
{
    sqlite3_stmt *row = sql_start(
        db, "SELECT entity, value FROM marks WHERE save_id = ? AND entity BETWEEN ? AND ?",
        RANGE_VALUES(range));
    bool going = true;
    while (going && sql_step(db, row))
        going = visit(context, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1));
    sqlite3_reset(row);
    return going && !db->failed;
}

bool db_each_variable(struct db *db, struct entity_range range,
                      bool (*visit)(void *context, int64_t entity, const char *name,
                                    struct value value),
                      void *context)
{
    sqlite3_stmt *row =
        sql_start(db,
                  "SELECT entity, name, value FROM entity_variables"
                  " WHERE save_id = ? AND entity BETWEEN ? AND ? ORDER BY entity, name",
                  RANGE_VALUES(range));
    bool going = true;
    while (going && sql_step(db, row))
        going = visit(context, sqlite3_column_int64(row, 0), sql_text(row, 1), read_value(row, 2));
    sqlite3_reset(row);
    return going && !db->failed;
}

static void read_id(sqlite3_stmt *row, void *record)
{
    *(int64_t *)record = sqlite3_column_int64(row, 0);
}

bool db_edited_entities(struct db *db, int64_t save, int64_t since, int64_t **ids, size_t *count)
{
    const struct sql_value *values = VALUES(number(save), number(since));
    *ids = sql_list(db,
                    "SELECT DISTINCT entity FROM recent_edits"
                    " WHERE save_id = ? AND edit > ? AND entity NOTNULL ORDER BY entity",
                    values, read_id, sizeof **ids, count);
    return sql_number(db,
                      "SELECT edits - ?2 = (SELECT count(*) FROM recent_edits"
                      "  WHERE save_id = ?1 AND edit > ?2 AND edit <= edits)"
                      " FROM saves WHERE id = ?1",
                      values);
}
