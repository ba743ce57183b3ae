/* Mail between accounts. While its recipient ignores its sender, it is neither listed nor counted.
 */
#pragma once

#include "common/role.h"
#include "db/db.h"

enum { LONGEST_MAIL = 2000, MOST_MAIL = 200, MOST_UNREAD_FROM_ONE = 20 };

struct mail {
    int64_t number; /* within the mailbox, from 1 */
    int64_t sender;
    char sender_name[DB_NAME_SIZE];
    enum role sender_role;
    int64_t sent_at;
    bool is_read;
    char words[LONGEST_MAIL + 1];
};

/* Refuses what the mailbox has no room for, unless `is_urgent`, and too much that is unread from
 * one sender. */
bool db_mail_send(struct db *db, int64_t sender, int64_t recipient, const char *words,
                  bool is_urgent);
/* Oldest first. */
struct mail *db_mail_list(struct db *db, int64_t recipient, size_t *count);
int64_t db_mail_count_unread(struct db *db, int64_t recipient);
bool db_mail_mark_read(struct db *db, int64_t recipient, int64_t which);
bool db_mail_delete(struct db *db, int64_t recipient, int64_t which);
