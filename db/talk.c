#include "db/talk.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/sql.h"

static void read_settings(sqlite3_stmt *row, void *record)
{
    struct talk_settings *settings = record;
    COPY_TEXT(row, 0, settings->motd);
    settings->private_messages = sqlite3_column_int(row, 1);
    settings->transcript_days = sqlite3_column_int(row, 2);
}

/* SQL can delete the row, which brings back the defaults. */
bool db_talk_settings_read(struct db *db, struct talk_settings *settings)
{
    return sql_one(db,
                   "SELECT motd, ifnull(private_messages, 1), transcript_days"
                   " FROM (SELECT 1) LEFT JOIN talk_settings",
                   NULL, read_settings, settings);
}

bool db_talk_settings_write(struct db *db, const struct talk_settings *settings)
{
    return sql_run(db, "INSERT OR REPLACE INTO talk_settings VALUES (1, ?, ?, ?)",
                   VALUES(text(settings->motd), number(settings->private_messages),
                          number(settings->transcript_days)));
}

static void read_choices(sqlite3_stmt *row, void *record)
{
    struct talk_choices *choices = record;
    free(choices->channels);
    *choices = (struct talk_choices){.off_chat = sqlite3_column_int(row, 1),
                                     .paging_off = sqlite3_column_int(row, 2)};
    if (*sql_text(row, 0))
        choices->channels = memory_copy_text(sql_text(row, 0));
}

bool db_talk_choices_read(struct db *db, int64_t account, struct talk_choices *choices)
{
    return sql_one(db,
                   "SELECT (SELECT group_concat(channel, ' ') FROM channel_members"
                   " WHERE account = ?1), NOT on_chat, NOT paging"
                   " FROM (SELECT 1) LEFT JOIN talk_choices ON account = ?1",
                   VALUES(number(account)), read_choices, choices);
}

bool db_paging_set(struct db *db, int64_t account, bool paging)
{
    return sql_run(db,
                   "INSERT INTO talk_choices (account, paging) VALUES (?1, ?2)"
                   " ON CONFLICT DO UPDATE SET paging = ?2",
                   VALUES(number(account), number(paging)));
}

bool db_channel_set(struct db *db, int64_t account, const char *channel, bool member)
{
    if (!strcmp(channel, "chat"))
        return sql_run(db,
                       "INSERT INTO talk_choices (account, on_chat) VALUES (?1, ?2)"
                       " ON CONFLICT DO UPDATE SET on_chat = ?2",
                       VALUES(number(account), number(member)));
    const struct sql_value *values = VALUES(number(account), text(channel));
    if (member)
        return sql_run(db, "INSERT OR IGNORE INTO channel_members VALUES (?, ?)", values);
    return sql_run(db, "DELETE FROM channel_members WHERE account = ? AND channel = ?", values);
}

bool db_channel_close(struct db *db, const char *channel)
{
    return sql_change(db, "DELETE FROM channel_members WHERE channel = lower(?)",
                      VALUES(text(channel))) ||
           db_refuse(db, "nobody has started a channel called \"%s\"", channel);
}

bool db_channel_exists(struct db *db, const char *channel)
{
    return sql_number(db, "SELECT 1 FROM channel_members WHERE channel = ?", VALUES(text(channel)));
}

static void read_channel(sqlite3_stmt *row, void *record)
{
    struct channel *channel = record;
    COPY_TEXT(row, 0, channel->name);
    channel->members = sqlite3_column_int64(row, 1);
}

struct channel *db_channel_list(struct db *db, int64_t account, int most, size_t *count)
{
    return sql_list(db,
                    "SELECT channel, count(*) FROM channel_members GROUP BY channel"
                    " ORDER BY max(account = ?) DESC, count(*) DESC, channel LIMIT ?",
                    VALUES(number(account), number(most)), read_channel, sizeof(struct channel),
                    count);
}

bool db_talk_forget(struct db *db, int64_t account)
{
    const struct sql_value *id = VALUES(number(account));
    sql_run(db, "DELETE FROM talk_choices WHERE account = ?", id);
    sql_run(db, "DELETE FROM channel_members WHERE account = ?", id);
    sql_run(db, "DELETE FROM mail WHERE recipient = ?1 OR sender = ?1", id);
    return !db_failed(db);
}
