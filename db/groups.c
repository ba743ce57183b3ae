#include "db/groups.h"

#include <stdio.h>

#include "db/reports.h"
#include "db/sql.h"

#define SELECT_PEOPLE                                                                              \
    "SELECT id, name, role, real_name, roster_key FROM accounts"                                   \
    " LEFT JOIN real_names ON account = id "

static void read_person(sqlite3_stmt *row, void *record)
{
    struct person *person = record;
    *person = (struct person){.account = sqlite3_column_int64(row, 0)};
    COPY_TEXT(row, 1, person->name);
    role_from_name(sql_text(row, 2), &person->role);
    COPY_TEXT(row, 3, person->real_name);
    COPY_TEXT(row, 4, person->roster_key);
}

bool db_person_get(struct db *db, int64_t account, struct person *person)
{
    return sql_one(db, SELECT_PEOPLE "WHERE id = ?", VALUES(number(account)), read_person, person);
}

struct person *db_person_list(struct db *db, const char *group, size_t *count)
{
    return sql_list(db,
                    SELECT_PEOPLE "WHERE iif(?1 ISNULL, role <> 'guest',"
                                  " id IN (SELECT account FROM group_members WHERE name = ?1))"
                                  " ORDER BY id",
                    VALUES(text(group)), read_person, sizeof(struct person), count);
}

bool db_real_name_set(struct db *db, int64_t account, const char *real_name, const char *key)
{
    if (!*real_name)
        return sql_run(db, "DELETE FROM real_names WHERE account = ?", VALUES(number(account)));
    return sql_run(db,
                   "INSERT INTO real_names VALUES (?1, ?2, ?3)"
                   " ON CONFLICT DO UPDATE SET real_name = ?2, roster_key = ifnull(?3, roster_key)",
                   VALUES(number(account), text(real_name), text_or_null(key)));
}

bool db_group_exists(struct db *db, const char *group)
{
    if (sql_number(db, "SELECT 1 FROM group_members WHERE name = ?", VALUES(text(group))))
        return true;
    return db_refuse(db, "there is no group named \"%s\"", group);
}

void db_group_match_case(struct db *db, char group[GROUP_NAME_SIZE])
{
    sqlite3_stmt *row =
        sql_start(db, "SELECT name FROM group_members WHERE name = ?", VALUES(text(group)));
    if (!sql_step(db, row))
        return;
    snprintf(group, GROUP_NAME_SIZE, "%s", sql_text(row, 0));
    sqlite3_reset(row);
}

bool db_group_has(struct db *db, const char *group, int64_t account)
{
    return sql_number(db, "SELECT 1 FROM group_members WHERE account = ? AND name = ?",
                      VALUES(number(account), text(group)));
}

json_t *db_groups_of(struct db *db, int64_t account)
{
    json_t *names = json_array();
    sqlite3_stmt *row =
        sql_start(db, "SELECT name FROM group_members WHERE account = ?", VALUES(number(account)));
    while (sql_step(db, row))
        json_array_append_new(names, table_text(sql_text(row, 0)));
    return names;
}

bool db_group_add(struct db *db, const char *group, int64_t account)
{
    return sql_run(db, "INSERT OR IGNORE INTO group_members VALUES (?, ?)",
                   VALUES(text(group), number(account)));
}

bool db_group_remove(struct db *db, const char *group, int64_t account)
{
    return sql_run(db, "DELETE FROM group_members WHERE name = ? AND account = ?",
                   VALUES(text(group), number(account)));
}

bool db_group_rename(struct db *db, const char *group, const char *new_name)
{
    return sql_run(db, "UPDATE group_members SET name = ? WHERE name = ?",
                   VALUES(text(new_name), text(group)));
}

bool db_group_delete(struct db *db, const char *group)
{
    return sql_run(db, "DELETE FROM group_members WHERE name = ?", VALUES(text(group)));
}
