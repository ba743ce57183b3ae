#include "db/world_kinds.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "db/sql.h"
#include "db/versions.h"

#define IN_THIS_VERSION " WHERE world = " ITS_WORLD " AND since <= ?1 AND ?1 < ifnull(until, 1e19)"
#define HAS_LATER_VERSION "EXISTS (SELECT 1" OTHER_VERSIONS " AND id > ?1)"

static bool is_same(sqlite3_stmt *row, const struct kind_record *kind)
{
    return !strcmp(sql_text(row, 0), kind->name) && !strcmp(sql_text(row, 1), kind->behaviour) &&
           !strcmp(sql_text(row, 2), kind->category) && !strcmp(sql_text(row, 3), kind->noun) &&
           sqlite3_column_int(row, 4) == kind->needs_room &&
           sqlite3_column_int(row, 5) == kind->marks_rooms;
}

/* Sets `stored` for each kind that is there already, and lists the names of the outdated rows, each
 * with its terminator. */
static void compare(struct db *db, int64_t id, const struct kind_record *kinds, size_t count,
                    bool *stored, struct buffer *outdated)
{
    struct name_index *names = name_index_new();
    for (size_t i = 0; i < count; i++)
        name_index_add(names, kinds[i].name, (int32_t)i);
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT name, behaviour, category, noun, needs_room, marks_rooms"
                                  " FROM world_kinds" IN_THIS_VERSION,
                                  VALUES(number(id)));
    while (sql_step(db, row)) {
        const char *name = sql_text(row, 0);
        int32_t index = name_index_find(names, name);
        if (index != NAME_UNKNOWN && is_same(row, &kinds[index]))
            stored[index] = true;
        else
            buffer_add(outdated, name, strlen(name) + 1);
    }
    name_index_free(names);
}

/* Cuts this version out of the row's range, and leaves the row to the versions on either side. */
static void withdraw(struct db *db, int64_t id, const char *name)
{
    const struct sql_value *values = VALUES(number(id), text(name));
    sql_run(db,
            "INSERT INTO world_kinds SELECT world, name, ?1 + 1, until, behaviour, category, noun,"
            " needs_room, marks_rooms FROM world_kinds" IN_THIS_VERSION " AND name = ?2 AND"
            " EXISTS (SELECT 1" OTHER_VERSIONS " AND id > ?1 AND id < ifnull(until, 1e19))",
            values);
    sql_run(db,
            "DELETE FROM world_kinds" IN_THIS_VERSION " AND name = ?2 AND"
            " NOT EXISTS (SELECT 1" OTHER_VERSIONS " AND id >= since AND id < ?1)",
            values);
    sql_run(db, "UPDATE world_kinds SET until = ?1" IN_THIS_VERSION " AND name = ?2", values);
}

bool db_kinds_write(struct db *db, int64_t id, const struct kind_record *kinds, size_t count)
{
    bool *stored = memory_new(count, sizeof *stored);
    struct buffer outdated = {0};
    compare(db, id, kinds, count, stored, &outdated);
    for (size_t at = 0; at < outdated.length; at += strlen(outdated.data + at) + 1)
        withdraw(db, id, outdated.data + at);
    bool is_last = !sql_number(db, "SELECT " HAS_LATER_VERSION, VALUES(number(id)));
    for (size_t i = 0; i < count; i++) {
        const struct kind_record *kind = &kinds[i];
        if (!stored[i])
            sql_run(db,
                    "INSERT OR FAIL INTO world_kinds VALUES"
                    " (" ITS_WORLD ", ?2, ?1, ?3, ?4, ?5, ?6, ?7, ?8)",
                    VALUES(number(id), text(kind->name), number_or_null(is_last ? 0 : id + 1),
                           text(kind->behaviour), text(kind->category), text(kind->noun),
                           number(kind->needs_room), number(kind->marks_rooms)));
    }
    buffer_free(&outdated);
    free(stored);
    return !db->failed;
}

bool db_kinds_remove(struct db *db, int64_t id)
{
    sql_run(db, "DELETE FROM world_kinds" IN_NO_OTHER_VERSION, VALUES(number(id)));
    return db_attributes_forget(db, id);
}

bool db_attributes_forget(struct db *db, int64_t id)
{
    return sql_run(db, "DELETE FROM behaviour_attributes WHERE world_id = ?", VALUES(number(id)));
}

bool db_attribute_add(struct db *db, int64_t id, const char *behaviour,
                      const struct attribute_record *attribute)
{
    return sql_run(db,
                   "INSERT INTO behaviour_attributes VALUES"
                   " (?1, ?2, ?3, ?4, iif(?5 OR ?6, ?5, NULL), iif(?5 OR ?6, ?6, NULL), ?7, ?8)",
                   VALUES(number(id), text(behaviour), text(attribute->name),
                          number(attribute->initial), number(attribute->least),
                          number(attribute->most), text(attribute->type),
                          number(attribute->hidden)));
}
