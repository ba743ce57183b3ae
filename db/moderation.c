#include "db/moderation.h"

#include "db/sql.h"

#define SELECT_BANS_IN_FORCE                                                                       \
    "SELECT target, reason, banned_by, unixepoch(expires), role FROM bans"                         \
    " WHERE (expires ISNULL OR unixepoch(expires) > unixepoch()) "

bool db_ban_add(struct db *db, const struct ban *ban)
{
    return sql_run(db,
                   "INSERT OR REPLACE INTO bans (target, reason, banned_by, expires, role)"
                   " VALUES (?, ?, ?, datetime(?, 'unixepoch'), ?)",
                   VALUES(text(ban->target), text_or_null(ban->reason),
                          text_or_null(ban->banned_by), time_or_null(ban->expires),
                          text(role_name(ban->role))));
}

bool db_ban_remove(struct db *db, const char *target)
{
    char spelled[BAN_TARGET_SIZE] = "";
    ban_spell_address(target, spelled);
    return sql_change(db, "DELETE FROM bans WHERE target IN (?, ?)",
                      VALUES(text_or_null(spelled), text(target))) ||
           db_refuse(db, "%s is not banned", target);
}

static void read_ban(sqlite3_stmt *row, void *record)
{
    struct ban *ban = record;
    COPY_TEXT(row, 0, ban->target);
    COPY_TEXT(row, 1, ban->reason);
    COPY_TEXT(row, 2, ban->banned_by);
    ban->expires = sqlite3_column_int64(row, 3);
    if (!role_from_name(sql_text(row, 4), &ban->role))
        ban->role = ROLE_ADMIN;
}

bool db_has_bans(struct db *db)
{
    return sql_number(db, "SELECT EXISTS (" SELECT_BANS_IN_FORCE ")", NULL);
}

bool db_ban_get(struct db *db, const char *target, struct ban *ban)
{
    return sql_one(db, SELECT_BANS_IN_FORCE "AND target = ?", VALUES(text(target)), read_ban, ban);
}

bool db_ban_find(struct db *db, const char *name, const char *address, struct ban *ban)
{
    char spelled[BAN_TARGET_SIZE];
    if (name && db_ban_get(db, name, ban))
        return true;
    if (!address || !ban_spell_address(address, spelled))
        return false;
    if (db_ban_get(db, spelled, ban))
        return true;
    sqlite3_stmt *row = sql_start(db, SELECT_BANS_IN_FORCE "AND instr(target, '/')", NULL);
    while (sql_step(db, row)) {
        if (ban_covers(sql_text(row, 0), spelled)) {
            read_ban(row, ban);
            sqlite3_reset(row);
            return true;
        }
    }
    return false;
}

struct ban *db_ban_list(struct db *db, size_t *count)
{
    return sql_list(db, SELECT_BANS_IN_FORCE "ORDER BY target", NULL, read_ban, sizeof(struct ban),
                    count);
}

bool db_mute_note_author(struct db *db, int64_t account, const char *muted_by, enum role role)
{
    return sql_run(db, "INSERT OR REPLACE INTO mute_authors VALUES (?, ?, ?)",
                   VALUES(number(account), text(muted_by), text(role_name(role))));
}

bool db_mute_forget_author(struct db *db, int64_t account)
{
    return sql_run(db, "DELETE FROM mute_authors WHERE account = ?", VALUES(number(account)));
}

static void read_role(sqlite3_stmt *row, void *record)
{
    role_from_name(sql_text(row, 0), record);
}

enum role db_mute_author_role(struct db *db, int64_t account)
{
    enum role role = ROLE_GUEST;
    sql_one(db, "SELECT role FROM mute_authors WHERE account = ?", VALUES(number(account)),
            read_role, &role);
    return role;
}

bool db_is_paused(struct db *db)
{
    return sql_number(db, "SELECT 1 FROM pause", NULL);
}

bool db_set_paused(struct db *db, const char *paused_by)
{
    if (!paused_by)
        return sql_run(db, "DELETE FROM pause", NULL);
    return sql_run(db, "INSERT INTO pause (id, paused_by) VALUES (1, ?)", VALUES(text(paused_by)));
}

static const char *const sign_up_names[SIGN_UP_COUNT] = {"open", "code", "closed"};

const char *sign_up_name(enum sign_up sign_up)
{
    return sign_up_names[sign_up];
}

bool sign_up_from_name(const char *name, enum sign_up *sign_up)
{
    size_t index = index_of_name(name, sign_up_names, SIGN_UP_COUNT);
    if (index < SIGN_UP_COUNT)
        *sign_up = (enum sign_up)index;
    return index < SIGN_UP_COUNT;
}

static void read_settings(sqlite3_stmt *row, void *record)
{
    struct settings *settings = record;
    /* The last, "closed", also stands for anything unknown. */
    settings->sign_up =
        (enum sign_up)index_of_name(sql_text(row, 0), sign_up_names, SIGN_UP_CLOSED);
    COPY_TEXT(row, 1, settings->join_code);
    settings->guests = sqlite3_column_int(row, 2);
}

bool db_settings_read(struct db *db, struct settings *settings)
{
    *settings = (struct settings){.sign_up = SIGN_UP_CLOSED};
    return sql_one(db, "SELECT sign_up, join_code, guests FROM settings", NULL, read_settings,
                   settings) ||
           db_refuse(db, "the settings are missing");
}

bool db_settings_write(struct db *db, const struct settings *settings)
{
    if (strchr(settings->join_code, ' ') ||
        (settings->sign_up == SIGN_UP_CODE && !*settings->join_code))
        return db_refuse(db, "a join code is one word");
    return sql_run(db, "INSERT OR REPLACE INTO settings VALUES (1, ?, ?, ?)",
                   VALUES(text(sign_up_name(settings->sign_up)), text_or_null(settings->join_code),
                          number(settings->guests)));
}

bool db_audit(struct db *db, const char *actor, const char *action, const char *format, ...)
{
    struct buffer detail = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&detail, format, arguments);
    va_end(arguments);
    bool done = sql_run(db, "INSERT INTO audit (actor, action, detail) VALUES (?, ?, ?)",
                        VALUES(text(actor), text(action), text_or_null(buffer_text(&detail))));
    buffer_free(&detail);
    return done;
}
