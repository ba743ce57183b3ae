/* Who may play, and whom they would rather not hear. No restore rolls these back. */
#pragma once

#include "common/role.h"
#include "db/db.h"
#include "db/password.h"

struct account {
    int64_t id; /* never used again; set when added */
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

bool db_account_find(struct db *db, const char *name, struct account *account);
bool db_account_get(struct db *db, int64_t id, struct account *account);
/* Refuses a name that is taken. */
bool db_account_add(struct db *db, struct account *account);
/* Writes every field but the name, so find it under the same lock: an admin may have changed it
 * since. */
bool db_account_update(struct db *db, const struct account *account);
/* With its addresses, real name and groups, and its ignores both ways. Its saves stay, as the
 * admins'. */
bool db_account_remove(struct db *db, int64_t id);
bool db_has_admin(struct db *db);
struct account *db_guest_list(struct db *db, size_t *count);
/* A number that no guest has had. 0 on failure. */
int64_t db_guest_next_number(struct db *db);

/* Notes a login from `address`, and forgets all but the account's last few addresses. */
bool db_address_note(struct db *db, int64_t account, const char *address);
bool db_address_is_known(struct db *db, int64_t account, const char *address);
/* Of the accounts that are known to use the address or range, one with the highest role. */
bool db_address_highest_user(struct db *db, const char *target, struct account *account);

/* The number that tells this database's account ids from another's. */
int64_t db_origin(struct db *db);
bool db_set_origin(struct db *db, int64_t origin);

struct ignored {
    char name[DB_NAME_SIZE];
};

bool db_ignore_set(struct db *db, int64_t account, int64_t other, bool ignoring);
struct ignored *db_ignore_list(struct db *db, int64_t account, size_t *count);
