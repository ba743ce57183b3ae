/* Who may play, and whom they would rather not hear. No restore rolls these back. */
#pragma once

#include "common/role.h"
#include "db/db.h"
#include "db/password.h"

struct account {
    char name[DB_NAME_SIZE];
    char password_hash[PASSWORD_HASH_SIZE]; /* "" for a guest */
    enum role role;
    char token_hash[TOKEN_HASH_SIZE]; /* or "" */
    int64_t token_expires;
    int64_t muted_until;
    bool screen_reader;
    int64_t last_seen;
    int64_t created; /* set when added */
};

const char *role_name(enum role role);
bool role_from_name(const char *name, enum role *role);

bool db_account_find(struct db *db, const char *name, struct account *account);
/* Does the audit table say that an admin ever removed an account of this name? */
bool db_account_was_removed(struct db *db, const char *name);
/* Refuses a name that is taken. */
bool db_account_add(struct db *db, const struct account *account);
/* Writes every field, so find it under the same lock: an admin may have changed it since. */
bool db_account_update(struct db *db, const struct account *account);
/* With its ignores, both ways. Its saves stay, as the admins'. */
bool db_account_remove(struct db *db, const char *name);
/* By name. */
struct account *db_account_list(struct db *db, size_t *count);

struct ignored {
    char name[DB_NAME_SIZE];
};

bool db_ignore_set(struct db *db, const char *account, const char *other, bool ignoring);
struct ignored *db_ignore_list(struct db *db, const char *account, size_t *count);
