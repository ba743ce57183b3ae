#include "db/reports.h"

#include <time.h>

#include "common/text.h"
#include "db/sql.h"

/* For a query of `accounts`. */
#define REAL_NAME "(SELECT real_name FROM real_names WHERE account = accounts.id) AS real_name"
#define GROUPS                                                                                     \
    "(SELECT group_concat(name, ', ') FROM group_members WHERE account = accounts.id) AS groups"
#define IN_GROUP "(?1 ISNULL OR accounts.id IN (SELECT account FROM group_members WHERE name = ?1))"
#define IS_MUTED "unixepoch(muted_until) > unixepoch()"
#define MUTED_UNTIL "iif(" IS_MUTED ", muted_until, NULL) AS muted_until"

static const char *const queries[] = {
    [REPORT_SAVES] = "SELECT name, world, saved_at, owner,"
                     " (SELECT count(*) FROM entities WHERE save_id = saves.id AND name NOTNULL)"
                     " AS players FROM saves ORDER BY name <> 'live', saved_at DESC, id DESC",
    [REPORT_PLAYERS] = "SELECT name, room, room_name, health, money, battery, playing"
                       " FROM players WHERE save = ? ORDER BY name",
    [REPORT_CHARACTERS] = "SELECT id, kind, room, room_name, stage FROM characters WHERE save = ?",
    [REPORT_THINGS] = "SELECT id, kind, room, room_name, holder FROM things WHERE save = ?",
    [REPORT_FLAGS] = "SELECT owner, name, value FROM variables"
                     " WHERE save = ?1 AND name NOT LIKE 'quest:%'"
                     " AND (value <> 0 OR name NOT IN (SELECT name FROM flags WHERE save = ?1)) "
                     "ORDER BY owner, name",
    [REPORT_QUESTS] = "SELECT player, quest, title, steps_done, steps, next_step FROM quests"
                      " WHERE save = ? ORDER BY player, quest",
    [REPORT_ACCOUNTS] = "SELECT name, role, created, last_seen, " MUTED_UNTIL ", " REAL_NAME
                        ", " GROUPS " FROM accounts WHERE " IN_GROUP " ORDER BY name",
    [REPORT_WHO] = "SELECT accounts.name, " REAL_NAME ", role, " GROUPS
                   ", room, room_name, playing, " MUTED_UNTIL
                   " FROM players CROSS JOIN accounts ON accounts.name = players.name"
                   " WHERE save = 'live' AND present AND " IN_GROUP " ORDER BY accounts.name",
    [REPORT_GROUPS] = "SELECT group_members.name, count(*) AS members, max(last_seen) AS last_seen"
                      " FROM group_members JOIN accounts ON id = account GROUP BY 1 ORDER BY 1",
    [REPORT_CHANNELS] = "SELECT channel AS name, count(*) AS members FROM channel_members"
                        " GROUP BY 1 ORDER BY 1",
    [REPORT_MUTES] = "SELECT name, muted_by, muted_until FROM accounts"
                     " LEFT JOIN mute_authors ON account = id WHERE " IS_MUTED " ORDER BY name",
    [REPORT_BANS] = "SELECT target, banned_by, banned_at, expires, reason FROM bans"
                    " WHERE expires ISNULL OR unixepoch(expires) > unixepoch() ORDER BY target",
    [REPORT_SETTINGS] = "SELECT sign_up, join_code, iif(guests, 'on', 'off') AS guests,"
                        " iif(private_messages IS 0, 'off', 'on') AS private_messages,"
                        " nullif(transcript_days, 0) AS transcript_days"
                        " FROM settings LEFT JOIN talk_settings",
    [REPORT_AUDIT] = "SELECT at, actor, action, detail FROM"
                     " (SELECT * FROM audit ORDER BY id DESC LIMIT ifnull(?, -1)) ORDER BY id",
    [REPORT_SCORES] =
        "SELECT name, game, score, moves, achieved_at, world FROM scores"
        " WHERE game = ifnull(?, game) COLLATE NOCASE ORDER BY world, game, score DESC, moves",
    [REPORT_PROGRESS] =
        "WITH live AS (SELECT id FROM saves WHERE name = 'live')"
        " SELECT accounts.name, last_seen, room, room_name,"
        " (SELECT count(*) FROM marks WHERE save_id IN live AND entity = player.id) AS rooms_seen,"
        " (SELECT count(*) FROM things WHERE save = 'live' AND holder_id = player.id) AS carrying,"
        " health, money, ifnull(results, 0) AS results, best_score,"
        " ifnull(quests_done, 0) AS quests_done, working_on, " REAL_NAME ", " GROUPS
        " FROM accounts"
        " LEFT JOIN (SELECT * FROM players WHERE save = 'live') AS player"
        " ON player.name = accounts.name AND accounts.id = ifnull("
        " (SELECT account FROM entities WHERE save_id IN live AND id = player.id), accounts.id)"
        " LEFT JOIN (SELECT player AS quester, sum(steps_done = steps) AS quests_done,"
        " group_concat(title || ': ' || next_step || ' (step ' || (steps_done + 1) || ' of '"
        " || steps || ')', '; ') AS working_on FROM quests WHERE save = 'live' GROUP BY player)"
        " ON quester = player.name"
        " LEFT JOIN (SELECT account, count(*) AS results, max(score) AS best_score FROM scores"
        " GROUP BY account) ON account = accounts.id WHERE role <> 'guest' AND " IN_GROUP
        " ORDER BY accounts.name",
    [REPORT_STATUS] =
        "SELECT iif(?1 ISNULL, 'stopped', 'running') AS server, pid,"
        " unixepoch() - unixepoch(started_at) AS uptime_seconds, world,"
        " (SELECT count(*) FROM entities"
        " WHERE save_id = live.id AND name NOTNULL AND present AND ?1 NOTNULL) AS players,"
        " commit_microseconds, saved_at AS last_commit,"
        " page_count * page_size AS database_bytes,"
        " (SELECT count(*) FROM accounts WHERE role <> 'guest') AS accounts,"
        " (SELECT count(*) FROM saves) AS saves,"
        " (SELECT count(*) FROM requests WHERE succeeded ISNULL) AS waiting_requests,"
        " (SELECT paused_at FROM pause) AS paused_since"
        " FROM pragma_page_count, pragma_page_size LEFT JOIN saves AS live ON name = 'live'"
        " LEFT JOIN server ON ?1 NOTNULL",
};

json_t *table_text(const char *text)
{
    struct buffer clean = {0};
    text_clean(&clean, text, strlen(text));
    json_t *value = json_string(buffer_text(&clean));
    buffer_free(&clean);
    return value;
}

json_t *table_time(int64_t seconds)
{
    char written[32] = "";
    struct tm parts;
    if (gmtime_r(&(time_t){seconds}, &parts))
        strftime(written, sizeof written, "%F %T", &parts);
    return json_string(written);
}

static json_t *read_value(sqlite3_stmt *row, int column)
{
    switch (sqlite3_column_type(row, column)) {
    case SQLITE_NULL:
        return json_null();
    case SQLITE_INTEGER:
        return json_integer(sqlite3_column_int64(row, column));
    default:
        return table_text(sql_text(row, column));
    }
}

const char *row_text(const json_t *row, const char *column)
{
    const char *value = json_string_value(json_object_get(row, column));
    return value ? value : "";
}

bool sql_table(struct db *db, const char *sql, const struct sql_value *values, struct table *table)
{
    *table = (struct table){json_array(), json_array()};
    sqlite3_stmt *row = sql_start(db, sql, values);
    for (int i = 0; i < sqlite3_column_count(row); i++)
        json_array_append_new(table->columns, json_string(sqlite3_column_name(row, i)));
    while (sql_step(db, row)) {
        json_t *object = json_object();
        for (int i = 0; i < sqlite3_column_count(row); i++)
            json_object_set_new(object, sqlite3_column_name(row, i), read_value(row, i));
        json_array_append_new(table->rows, object);
    }
    return !db->failed;
}

bool db_report(struct db *db, enum report report, const char *argument, struct table *table)
{
    const char *sql = queries[report];
    return sql_table(db, sql, strchr(sql, '?') ? VALUES(text(argument)) : NULL, table);
}

void table_free(struct table *table)
{
    json_decref(table->columns);
    json_decref(table->rows);
}
