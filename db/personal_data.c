#include "db/personal_data.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "db/save_rows.h"
#include "db/sql.h"

#define ERASED "(erased)"

/* For entities and scores. ?1 is the account's id or NULL, and ?2 its name. A row with no account
 * is from another database or from playing alone, and belongs to whoever has the name. */
#define THEIRS "name = ?2 AND ifnull(account = ?1, true)"
#define THEIR_CHARACTERS                                                                           \
    "entities INDEXED BY entities_by_name WHERE save_id IN (SELECT id FROM saves) AND " THEIRS

/* No save may hold two characters of one name, so one that has a name which is needed loses it. */
#define GIVE_UP_NAME "UPDATE entities SET name = 'Former' || id, account = ifnull(account, -1)"

bool db_account_rename(struct db *db, const struct account *account, const char *new_name)
{
    static const char *const statements[] = {
        (GIVE_UP_NAME " WHERE name = ?3 AND name <> ?2"
                      " AND save_id IN (SELECT save_id FROM " THEIR_CHARACTERS ")"),
        /* A guest is renamed only on signing up. */
        ("UPDATE entities SET name = ?3, guest = 0"
         " WHERE save_id IN (SELECT id FROM saves UNION SELECT id FROM unfinished_saves)"
         " AND " THEIRS),
        "UPDATE scores SET name = ?3 WHERE account = ?1",
        "UPDATE saves SET owner = ?3 WHERE owner_account = ?1",
        "UPDATE OR REPLACE bans SET target = ?3 WHERE target = ?2",
        "UPDATE bans SET banned_by = ?3 WHERE banned_by = ?2 COLLATE NOCASE",
        "UPDATE mute_authors SET muted_by = ?3 WHERE muted_by = ?2",
        "UPDATE pause SET paused_by = ?3 WHERE paused_by = ?2",
        "UPDATE reports SET closed_by = ?3 WHERE closed_by = ?2",
        "UPDATE accounts SET name = ?3 WHERE id = ?1",
    };
    return sql_run_each(db, statements, COUNT_OF(statements),
                        VALUES(number(account->id), text(account->name), text(new_name))) &&
           sql_run(db, "INSERT INTO former_names SELECT ?, ?, ifnull(max(id), 0) + 1 FROM audit",
                   VALUES(number(account->id), text(account->name)));
}

/* The characters of the save ?1 that have an old name of their account's. The id alone is not
 * enough: after going back to a backup, it can be given to somebody else. */
#define WITH_RENAMED                                                                               \
    "WITH renamed AS MATERIALIZED (SELECT entity, name AS new_name FROM accounts JOIN"             \
    " (SELECT max(id) AS entity, account, name AS old_name FROM entities"                          \
    "  WHERE save_id = ?1 AND name NOTNULL GROUP BY account) ON id = account"                      \
    " WHERE old_name <> name COLLATE BINARY"                                                       \
    " AND (account, old_name) IN (SELECT account, name FROM former_names)) "

bool db_characters_follow_renames(struct db *db, int64_t save_id)
{
    static const char *const statements[] = {
        (WITH_RENAMED GIVE_UP_NAME " WHERE save_id = ?1 AND name IN (SELECT new_name FROM renamed)"
                                   " AND id NOT IN (SELECT entity FROM renamed)"),
        (WITH_RENAMED "UPDATE entities SET name = new_name, guest = 0 FROM renamed"
                      " WHERE save_id = ?1 AND id = entity"),
    };
    return sql_run_each(db, statements, COUNT_OF(statements), VALUES(number(save_id)));
}

/* The removed accounts whose last name was ?2. */
#define REMOVED_ACCOUNTS                                                                           \
    "SELECT account FROM (SELECT account, name, max(rowid) FROM former_names GROUP BY account)"    \
    " WHERE name = ?2 COLLATE NOCASE AND account NOT IN (SELECT id FROM accounts)"
#define THEIR_IDS "(SELECT ?1 WHERE ?1 NOTNULL UNION " REMOVED_ACCOUNTS " AND ?1 ISNULL)"
#define THEIR_REPORTS "reports WHERE reporter IN " THEIR_IDS " OR accused IN " THEIR_IDS

bool db_person_has_data(struct db *db, const struct account *account)
{
    return account->id ||
           sql_number(
               db,
               "SELECT EXISTS (" REMOVED_ACCOUNTS ") OR EXISTS (SELECT 1 FROM " THEIR_CHARACTERS ")"
               " OR EXISTS (SELECT 1 FROM scores WHERE " THEIRS ") OR EXISTS"
               " (SELECT 1 FROM audit WHERE action = 'remove' AND detail = ?2 COLLATE NOCASE)",
               VALUES(number_or_null(account->id), text(account->name)));
}

bool db_person_has_built(struct db *db, const struct account *account)
{
    return sql_number(db,
                      "SELECT 1 FROM building_history WHERE account IN " THEIR_IDS
                      " UNION ALL SELECT 1 FROM zone_builders WHERE account = ?1",
                      VALUES(number_or_null(account->id), text(account->name)));
}

static void read_save_name(sqlite3_stmt *row, void *record)
{
    COPY_TEXT(row, 0, ((struct save *)record)->name);
}

/* With only their names filled in. */
static struct save *list_saves(struct db *db, const char *sql, const struct account *account,
                               size_t *count)
{
    return sql_list(db, sql, VALUES(number_or_null(account->id), text(account->name)),
                    read_save_name, sizeof(struct save), count);
}

/* A removed account's id is still on its characters and scores. */
#define THEIR_SAVE                                                                                 \
    "ifnull(iif(?1 NOTNULL, owner_account = ?1, owner_account IN"                                  \
    " (SELECT account FROM " THEIR_CHARACTERS " UNION SELECT account FROM scores WHERE " THEIRS    \
    " EXCEPT SELECT id FROM accounts)), false)"

struct save *db_saves_with_character(struct db *db, const struct account *account, size_t *count)
{
    struct save *saves = list_saves(
        db, "SELECT name FROM saves WHERE id IN (SELECT save_id FROM " THEIR_CHARACTERS ")",
        account, count);
    for (size_t i = 0; i < *count; i++) {
        struct save named = saves[i];
        db_save_find(db, named.name, &saves[i]);
    }
    return saves;
}

bool db_person_delete_saves(struct db *db, const struct account *account)
{
    size_t count = 0;
    struct save *saves =
        list_saves(db, "SELECT name FROM saves WHERE " THEIR_SAVE, account, &count);
    for (size_t i = 0; i < count; i++)
        db_save_delete(db, saves[i].name);
    free(saves);
    return !db->failed;
}

static bool starts_with_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    return !strncasecmp(words, word, length) && !isalnum((unsigned char)words[length]);
}

/* The SQL function without_name(text, name). A text that starts with the name is about that person,
 * and the rest of it, such as the reason for a ban, goes too. */
static void without_name(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    const char *words = (const char *)sqlite3_value_text(values[0]);
    const char *name = (const char *)sqlite3_value_text(values[1]);
    if (!words || !name || !*name)
        return;
    if (starts_with_word(words, name))
        words = ERASED;
    struct buffer result = {0};
    for (const char *at = words; *at; at++) {
        if ((at == words || !isalnum((unsigned char)at[-1])) && starts_with_word(at, name)) {
            buffer_add_text(&result, ERASED);
            at += strlen(name) - 1;
        } else {
            buffer_add_char(&result, *at);
        }
    }
    sqlite3_result_text(context, buffer_text(&result), -1, SQLITE_TRANSIENT);
    buffer_free(&result);
}

struct former_name {
    char name[DB_NAME_SIZE];
    int64_t last_line;
};

static void read_former_name(sqlite3_stmt *row, void *record)
{
    struct former_name *former = record;
    COPY_TEXT(row, 0, former->name);
    former->last_line = sqlite3_column_int64(row, 1);
}

static bool erase_mentions(struct db *db, const char *name, int64_t last_line)
{
    return sql_run(db,
                   "UPDATE audit SET actor = iif(actor LIKE ?1, '" ERASED "', actor),"
                   " detail = without_name(detail, ?1)"
                   " WHERE id <= ?2 AND (actor LIKE ?1 OR detail LIKE '%' || ?1 || '%')",
                   VALUES(text(name), number(last_line))) &&
           sql_run(db,
                   "UPDATE building_history SET summary = without_name(summary, ?1)"
                   " WHERE summary LIKE '%' || ?1 || '%'",
                   VALUES(text(name))) &&
           sql_run(db,
                   "UPDATE reports SET outcome = without_name(outcome, ?1)"
                   " WHERE outcome LIKE '%' || ?1 || '%'",
                   VALUES(text(name))) &&
           sql_run(db,
                   "DELETE FROM requests WHERE succeeded NOTNULL AND (without_name(argument, ?1)"
                   " <> argument OR without_name(result, ?1) <> result)",
                   VALUES(text(name)));
}

bool db_person_erase(struct db *db, const struct account *account)
{
    static const char *const statements[] = {
        ("DELETE FROM scores WHERE " THEIRS),
        "DELETE FROM bans WHERE target = ?2",
        ("UPDATE bans SET banned_by = without_name(banned_by, ?2),"
         " reason = without_name(reason, ?2)"),
        "UPDATE reports SET closed_by = without_name(closed_by, ?2)",
        "UPDATE mute_authors SET muted_by = without_name(muted_by, ?2)",
        "UPDATE pause SET paused_by = without_name(paused_by, ?2)",
        ("DELETE FROM report_lines WHERE report IN (SELECT id FROM " THEIR_REPORTS ")"),
        ("DELETE FROM " THEIR_REPORTS),
        ("DELETE FROM transcript WHERE speaker IN " THEIR_IDS " OR listener IN " THEIR_IDS),
        /* The rows stay, so that an admin can still undo what they built. */
        ("UPDATE building_history SET account = -1 WHERE account IN " THEIR_IDS),
        ("DELETE FROM former_names WHERE account IN " THEIR_IDS),
    };
    const struct sql_value *values = VALUES(number_or_null(account->id), text(account->name));
    if (!db_account_remove(db, account->id) || !db_sweep_all(db))
        return false;
    /* The kept read lock makes SQLite refuse to replace the function, but then it has it already.
     */
    sqlite3_create_function(db->sqlite, "without_name", 2, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                            without_name, NULL, NULL);
    size_t count = 0;
    struct former_name *former =
        sql_list(db, "SELECT name, last_line FROM former_names WHERE account IN " THEIR_IDS, values,
                 read_former_name, sizeof *former, &count);
    for (size_t i = 0; i < count; i++)
        erase_mentions(db, former[i].name, former[i].last_line);
    free(former);
    return erase_mentions(db, account->name, INT64_MAX) &&
           sql_run_each(db, statements, COUNT_OF(statements), values);
}

bool db_erasure_begin(struct db *db)
{
    return sql_script(db, "PRAGMA secure_delete = ON; SAVEPOINT erasure");
}

bool db_erasure_end(struct db *db, bool keep)
{
    if (!keep && !sql_script(db, "ROLLBACK TO erasure"))
        return false;
    return sql_script(db, "RELEASE erasure; PRAGMA secure_delete = FAST");
}
