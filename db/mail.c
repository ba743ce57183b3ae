#include "db/mail.h"

#include "db/sql.h"

#define MAILBOX                                                                                    \
    " FROM mail JOIN accounts ON accounts.id = sender WHERE recipient = ?1"                        \
    " AND sender NOT IN (SELECT ignored FROM account_ignores WHERE account = ?1)"

bool db_mail_send(struct db *db, int64_t sender, int64_t recipient, const char *words,
                  bool is_urgent)
{
    if (!is_urgent &&
        sql_number(db, "SELECT count(*)" MAILBOX, VALUES(number(recipient))) >= MOST_MAIL)
        return db_refuse(db, "their mailbox is full");
    if (sql_number(db, "SELECT count(*)" MAILBOX " AND sender = ?2 AND NOT is_read",
                   VALUES(number(recipient), number(sender))) >= MOST_UNREAD_FROM_ONE)
        return db_refuse(db, "they have yet to read your last %d messages", MOST_UNREAD_FROM_ONE);
    return sql_run(db,
                   "INSERT INTO mail (recipient, number, sender, words)"
                   " SELECT ?1, ifnull(max(number), 0) + 1, ?2, ?3 FROM mail WHERE recipient = ?1",
                   VALUES(number(recipient), number(sender), text(words)));
}

static void read_mail(sqlite3_stmt *row, void *record)
{
    struct mail *mail = record;
    mail->number = sqlite3_column_int64(row, 0);
    mail->sender = sqlite3_column_int64(row, 1);
    COPY_TEXT(row, 2, mail->sender_name);
    if (!role_from_name(sql_text(row, 3), &mail->sender_role))
        mail->sender_role = ROLE_PLAYER;
    mail->sent_at = sqlite3_column_int64(row, 4);
    mail->is_read = sqlite3_column_int(row, 5);
    COPY_TEXT(row, 6, mail->words);
}

struct mail *db_mail_list(struct db *db, int64_t recipient, size_t *count)
{
    return sql_list(db,
                    "SELECT number, sender, name, role, unixepoch(sent_at), is_read, words" MAILBOX
                    " ORDER BY number",
                    VALUES(number(recipient)), read_mail, sizeof(struct mail), count);
}

int64_t db_mail_count_unread(struct db *db, int64_t recipient)
{
    return sql_number(db, "SELECT count(*)" MAILBOX " AND NOT is_read", VALUES(number(recipient)));
}

bool db_mail_mark_read(struct db *db, int64_t recipient, int64_t which)
{
    return sql_run(db, "UPDATE mail SET is_read = 1 WHERE recipient = ? AND number = ?",
                   VALUES(number(recipient), number(which)));
}

bool db_mail_delete(struct db *db, int64_t recipient, int64_t which)
{
    return sql_run(db, "DELETE FROM mail WHERE recipient = ? AND number = ?",
                   VALUES(number(recipient), number(which)));
}
