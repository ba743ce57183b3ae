#include "db/evidence.h"

#include "db/sql.h"

enum { MOST_TRANSCRIPT_LINES = 500000 };

/* The accounts whose affairs are closed to the reader, whose name is ?1 and whose role is ?2. */
#define OUT_OF_REACH                                                                               \
    "(SELECT id FROM accounts"                                                                     \
    " WHERE name = ?1 OR (?2 <> 'admin' AND role IN ('moderator', 'admin')))"
/* The name of a removed account may have passed to somebody else. */
#define NAME_OF(party)                                                                             \
    "ifnull((SELECT name FROM accounts WHERE id = " party "), " party "_name"                      \
    " || iif(" party " IN (SELECT account FROM former_names), ' (removed)', ''))"
#define REPORTER_AND_ACCUSED NAME_OF("reporter") " AS reporter, " NAME_OF("accused") " AS accused"
#define SPEAKER_AND_LISTENER NAME_OF("speaker") " AS speaker, " NAME_OF("listener") " AS listener"
#define OLD_REPORTS "SELECT id FROM reports WHERE closed_at < datetime('now', '-1 year')"
#define OLD_LINES "SELECT id FROM transcript WHERE expires <= datetime('now')"

int64_t db_report_open(struct db *db, const struct party *reporter, const struct party *accused,
                       const char *words)
{
    if (sql_number(db, "SELECT count(*) FROM reports WHERE reporter = ? AND closed_at ISNULL",
                   VALUES(number(reporter->account))) >= MOST_OPEN_REPORTS_EACH)
        return db_refuse(db, "%d of your reports are still waiting for the moderators",
                         MOST_OPEN_REPORTS_EACH);
    sql_run(db,
            "INSERT INTO reports (reporter, reporter_name, accused, accused_name, words)"
            " VALUES (?, ?, ?, ?, ?)",
            VALUES(number(reporter->account), text(reporter->name), number(accused->account),
                   text(accused->name), text(words)));
    int64_t id = sqlite3_last_insert_rowid(db->sqlite);
    if (!sql_run(db,
                 "INSERT INTO report_lines SELECT ?, sent_at, 'mail', words FROM"
                 " (SELECT * FROM mail WHERE recipient = ? AND sender = ?"
                 " ORDER BY number DESC LIMIT 20) ORDER BY number",
                 VALUES(number(id), number(reporter->account), number(accused->account))))
        return 0;
    return id;
}

bool db_report_add_line(struct db *db, int64_t report, struct said said)
{
    return sql_run(db, "INSERT INTO report_lines VALUES (?, datetime(?, 'unixepoch'), ?, ?)",
                   VALUES(number(report), number(said.at), text(said.channel), text(said.words)));
}

bool db_report_list(struct db *db, struct staff_reader reader, int64_t id, struct table *table)
{
    static const char query[] = "SELECT id, made_at, " REPORTER_AND_ACCUSED ","
                                " words, closed_at, closed_by, outcome FROM reports"
                                " WHERE (?3 IN (id, -1) OR (?3 = 0 AND closed_at ISNULL))"
                                " AND reports.accused NOT IN " OUT_OF_REACH " ORDER BY id";
    return sql_table(db, query, VALUES(text(reader.name), text(role_name(reader.role)), number(id)),
                     table);
}

bool db_report_lines(struct db *db, int64_t report, struct table *table)
{
    return sql_table(db,
                     "SELECT said_at, channel, words FROM report_lines WHERE report = ?"
                     " ORDER BY said_at, rowid",
                     VALUES(number(report)), table);
}

bool db_report_close(struct db *db, int64_t report, const char *closer, const char *outcome)
{
    if (sql_change(db,
                   "UPDATE reports SET closed_at = CURRENT_TIMESTAMP, closed_by = ?, outcome = ?"
                   " WHERE id = ? AND closed_at ISNULL",
                   VALUES(text(closer), text_or_null(outcome), number(report))))
        return true;
    return db_refuse(db, "that report is closed already");
}

bool db_transcript_add(struct db *db, const struct party *speaker, const struct party *listener,
                       struct said said, int days)
{
    sql_run(db,
            "INSERT INTO transcript VALUES (NULL, datetime(?1, 'unixepoch'),"
            " datetime(?1 + ?2 * 86400, 'unixepoch'), ?3, ?4, ?5, ?6, ?7, ?8)",
            VALUES(number(said.at), number(days), text(said.channel), number(speaker->account),
                   text(speaker->name), number_or_null(listener->account),
                   text_or_null(listener->name), text(said.words)));
    return sql_run(db, "DELETE FROM transcript WHERE id <= ?",
                   VALUES(number(sqlite3_last_insert_rowid(db->sqlite) - MOST_TRANSCRIPT_LINES)));
}

/* What is told to staff may be a complaint about the reader, so only an admin sees that. */
bool db_transcript_read(struct db *db, struct staff_reader reader, const char *name, int64_t most,
                        struct table *table)
{
    static const char query[] =
        "WITH named AS (SELECT id FROM accounts WHERE name = ?3), other_staff AS"
        " (SELECT id FROM accounts WHERE name <> ?1 AND role IN ('moderator', 'admin'))"
        " SELECT said_at, channel, " SPEAKER_AND_LISTENER ", words"
        " FROM (SELECT * FROM transcript WHERE +expires > datetime('now')"
        " AND (?3 = '' OR speaker IN named OR listener IN named"
        " OR (NOT EXISTS (SELECT * FROM named)"
        " AND ?3 COLLATE NOCASE IN (speaker_name, listener_name)))"
        " AND (?2 = 'admin' OR listener ISNULL"
        " OR (speaker NOT IN other_staff AND listener NOT IN other_staff))"
        " ORDER BY id DESC LIMIT ?4) AS line ORDER BY line.id";
    return sql_table(
        db, query,
        VALUES(text(reader.name), text(role_name(reader.role)), text(name), number(most)), table);
}

bool db_transcript_shorten(struct db *db, int days)
{
    return sql_run(db,
                   "UPDATE transcript SET expires = datetime(said_at, ?1 || ' days')"
                   " WHERE expires > datetime(said_at, ?1 || ' days')",
                   VALUES(number(days)));
}

bool db_evidence_has_expired(struct db *db)
{
    return sql_number(db, "SELECT EXISTS (" OLD_LINES ") OR EXISTS (" OLD_REPORTS ")", NULL);
}

bool db_evidence_expire(struct db *db)
{
    sql_run(db, "DELETE FROM transcript WHERE id IN (" OLD_LINES " LIMIT 2000)", NULL);
    sql_run(db, "DELETE FROM report_lines WHERE report IN (" OLD_REPORTS ")", NULL);
    return sql_run(db, "DELETE FROM reports WHERE id IN (" OLD_REPORTS ")", NULL);
}
