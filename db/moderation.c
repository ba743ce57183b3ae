#include "db/moderation.h"

#include <arpa/inet.h>

#include "db/sql.h"

#define SELECT_BANS_IN_FORCE                                                                       \
    "SELECT target, reason, banned_by, unixepoch(expires) FROM bans"                               \
    " WHERE (expires ISNULL OR unixepoch(expires) > unixepoch()) "

/* One address has many spellings, and an IPv4 client may arrive as ::ffff:a.b.c.d. */
bool ban_spell_address(const char *typed, char spelled[BAN_TARGET_SIZE])
{
    enum { MAPPED_PREFIX = 12 };
    struct in6_addr address;
    if (inet_pton(AF_INET, typed, &address) == 1)
        return inet_ntop(AF_INET, &address, spelled, BAN_TARGET_SIZE);
    if (inet_pton(AF_INET6, typed, &address) != 1)
        return false;
    return IN6_IS_ADDR_V4MAPPED(&address)
               ? inet_ntop(AF_INET, address.s6_addr + MAPPED_PREFIX, spelled, BAN_TARGET_SIZE)
               : inet_ntop(AF_INET6, &address, spelled, BAN_TARGET_SIZE);
}

bool db_ban_add(struct db *db, const struct ban *ban)
{
    return sql_run(db,
                   "INSERT OR REPLACE INTO bans (target, reason, banned_by, expires)"
                   " VALUES (?, ?, ?, datetime(?, 'unixepoch'))",
                   VALUES(text(ban->target), text_or_null(ban->reason),
                          text_or_null(ban->banned_by), time_or_null(ban->expires)));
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
}

bool db_ban_find(struct db *db, const char *name, const char *address, struct ban *ban)
{
    char spelled[BAN_TARGET_SIZE];
    bool known = address && ban_spell_address(address, spelled);
    return sql_one(db, SELECT_BANS_IN_FORCE "AND target IN (?, ?)",
                   VALUES(text(name), text(known ? spelled : NULL)), read_ban, ban);
}

struct ban *db_ban_list(struct db *db, size_t *count)
{
    return sql_list(db, SELECT_BANS_IN_FORCE "ORDER BY target", NULL, read_ban, sizeof(struct ban),
                    count);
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
