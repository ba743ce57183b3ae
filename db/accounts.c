#include "db/accounts.h"

#include "common/memory.h"
#include "db/address_range.h"
#include "db/sql.h"
#include "db/talk.h"

#define SELECT_ACCOUNTS                                                                            \
    "SELECT name, password_hash, role, token_hash, unixepoch(token_expires),"                      \
    " unixepoch(muted_until), screen_reader, unixepoch(last_seen), unixepoch(created), id"         \
    " FROM accounts "

static void read_account(sqlite3_stmt *row, void *record)
{
    struct account *account = record;
    *account = (struct account){
        .id = sqlite3_column_int64(row, 9),
        .token_expires = sqlite3_column_int64(row, 4),
        .muted_until = sqlite3_column_int64(row, 5),
        .screen_reader = sqlite3_column_int64(row, 6),
        .last_seen = sqlite3_column_int64(row, 7),
        .created = sqlite3_column_int64(row, 8),
    };
    COPY_TEXT(row, 0, account->name);
    COPY_TEXT(row, 1, account->password_hash);
    role_from_name(sql_text(row, 2), &account->role);
    COPY_TEXT(row, 3, account->token_hash);
}

bool db_account_find(struct db *db, const char *name, struct account *account)
{
    return sql_one(db, SELECT_ACCOUNTS "WHERE name = ?", VALUES(text(name)), read_account,
                   account) ||
           db_refuse(db, "there is no account named %s", name);
}

bool db_account_get(struct db *db, int64_t id, struct account *account)
{
    return sql_one(db, SELECT_ACCOUNTS "WHERE id = ?", VALUES(number(id)), read_account, account) ||
           db_refuse(db, "the account has been removed");
}

static bool write_account(struct db *db, const char *sql, struct sql_value key,
                          const struct account *account)
{
    return sql_change(db, sql,
                      VALUES(key, text_or_null(account->password_hash),
                             text(role_name(account->role)), text_or_null(account->token_hash),
                             time_or_null(account->token_expires),
                             time_or_null(account->muted_until), number(account->screen_reader),
                             time_or_null(account->last_seen)));
}

#define ACCOUNT_COLUMNS                                                                            \
    "password_hash, role, token_hash, token_expires, muted_until, screen_reader, last_seen"
#define ACCOUNT_VALUES                                                                             \
    "?2, ?3, ?4, datetime(?5, 'unixepoch'), datetime(?6, 'unixepoch'), ?7,"                        \
    " datetime(?8, 'unixepoch')"

bool db_account_add(struct db *db, struct account *account)
{
    if (!write_account(db,
                       "INSERT INTO accounts (name, " ACCOUNT_COLUMNS
                       ") VALUES (?1, " ACCOUNT_VALUES ") ON CONFLICT DO NOTHING",
                       text(account->name), account))
        return db_refuse(db, "the name %s is taken", account->name);
    account->id = sqlite3_last_insert_rowid(db->sqlite);
    return true;
}

bool db_account_update(struct db *db, const struct account *account)
{
    return write_account(
               db, "UPDATE accounts SET (" ACCOUNT_COLUMNS ") = (" ACCOUNT_VALUES ") WHERE id = ?1",
               number(account->id), account) ||
           db_refuse(db, "there is no account named %s", account->name);
}

bool db_account_remove(struct db *db, int64_t id)
{
    static const char *const statements[] = {
        ("INSERT INTO former_names SELECT id, name, (SELECT ifnull(max(id), 0) + 1 FROM audit)"
         " FROM accounts WHERE id = ? AND role <> 'guest'"),
        "DELETE FROM accounts WHERE id = ?",
        "DELETE FROM account_ignores WHERE account = ?1 OR ignored = ?1",
        "DELETE FROM account_addresses WHERE account = ?",
        "DELETE FROM zone_builders WHERE account = ?",
        "DELETE FROM waiting_scripts WHERE account = ?",
        "DELETE FROM real_names WHERE account = ?",
        "DELETE FROM group_members WHERE account = ?",
        "DELETE FROM mute_authors WHERE account = ?",
        "UPDATE saves SET owner = NULL WHERE owner_account = ?",
    };
    return db_talk_forget(db, id) &&
           sql_run_each(db, statements, COUNT_OF(statements), VALUES(number(id)));
}

bool db_has_admin(struct db *db)
{
    /* In doubt there is one, since having none lets the first be made. */
    return !sql_number(db, "SELECT NOT EXISTS (SELECT * FROM accounts WHERE role = 'admin')", NULL);
}

struct account *db_guest_list(struct db *db, size_t *count)
{
    return sql_list(db, SELECT_ACCOUNTS "WHERE role = 'guest'", NULL, read_account,
                    sizeof(struct account), count);
}

int64_t db_guest_next_number(struct db *db)
{
    if (!sql_run(db,
                 "INSERT INTO last_guest VALUES (1, 1) ON CONFLICT DO UPDATE"
                 " SET number = (number + 1) % 1000000000000000",
                 NULL))
        return 0;
    return sql_number(db, "SELECT number FROM last_guest", NULL);
}

bool db_address_note(struct db *db, int64_t account, const char *address)
{
    enum { ADDRESSES_KEPT = 5 };
    const struct sql_value *values = VALUES(number(account), text(address));
    /* Only the day is kept, so that most logins write nothing here. */
    if (sql_number(db,
                   "SELECT 1 FROM account_addresses"
                   " WHERE account = ? AND address = ? AND last_used = CURRENT_DATE",
                   values))
        return true;
    return sql_run(db, "INSERT OR REPLACE INTO account_addresses VALUES (?, ?, CURRENT_DATE)",
                   values) &&
           sql_run(db,
                   "DELETE FROM account_addresses WHERE account = ?1 AND address IN"
                   " (SELECT address FROM account_addresses WHERE account = ?1"
                   " ORDER BY address = ?2 DESC, last_used DESC LIMIT -1 OFFSET ?3)",
                   VALUES(number(account), text(address), number(ADDRESSES_KEPT)));
}

bool db_address_is_known(struct db *db, int64_t account, const char *address)
{
    return sql_number(db, "SELECT 1 FROM account_addresses WHERE account = ? AND address = ?",
                      VALUES(number(account), text(address)));
}

bool db_address_highest_user(struct db *db, const char *target, struct account *account)
{
    sqlite3_stmt *row = sql_start(db, "SELECT address, account FROM account_addresses", NULL);
    bool found = false;
    while (sql_step(db, row)) {
        struct account user;
        if (!ban_covers(target, sql_text(row, 0)) ||
            !db_account_get(db, sqlite3_column_int64(row, 1), &user))
            continue;
        if (!found || user.role > account->role)
            *account = user;
        found = true;
    }
    return found;
}

int64_t db_origin(struct db *db)
{
    return sql_number(db, "SELECT number FROM origin", NULL);
}

bool db_set_origin(struct db *db, int64_t origin)
{
    return sql_run(db, "UPDATE origin SET number = ?", VALUES(number(origin)));
}

bool db_ignore_set(struct db *db, int64_t account, int64_t other, bool ignoring)
{
    const struct sql_value *values = VALUES(number(account), number(other));
    if (ignoring)
        return sql_run(db, "INSERT OR IGNORE INTO account_ignores VALUES (?, ?)", values);
    return sql_run(db, "DELETE FROM account_ignores WHERE account = ? AND ignored = ?", values);
}

static void read_ignored(sqlite3_stmt *row, void *record)
{
    COPY_TEXT(row, 0, ((struct ignored *)record)->name);
}

struct ignored *db_ignore_list(struct db *db, int64_t account, size_t *count)
{
    return sql_list(db,
                    "SELECT name FROM account_ignores JOIN accounts ON id = ignored"
                    " WHERE account = ? ORDER BY name",
                    VALUES(number(account)), read_ignored, sizeof(struct ignored), count);
}
