/* A class list, from the bytes that a school exports to accounts and their passwords:
 *
 *     roster_read() -> roster_prepare() -> OPERATION_IMPORT_ACCOUNTS
 *     roster_of_group() -> roster_hash_passwords() -> OPERATION_RESET_GROUP
 *
 * Hashing is slow and needs no lock, so a server does it on a worker's thread, where
 * roster_prepare() needs a connection of its own. */
#pragma once

#include "db/groups.h"

enum { MOST_PUPILS = 10000, LARGEST_ROSTER_MEGABYTES = 8, LOGIN_STEM_SIZE = 15 };

#define NO_MEMORY_TO_HASH "there is not enough memory to hash the passwords"

struct pupil {
    /* Its name is "" if a login is to be made up from `stem`. The id is of the account that is
     * theirs already, or 0. */
    struct account account;
    char stem[LOGIN_STEM_SIZE];
    char real_name[REAL_NAME_SIZE], roster_key[ROSTER_KEY_SIZE], group[GROUP_NAME_SIZE]; /* or "" */
    char password[TYPED_PASSWORD_SIZE];
    bool password_made;
    /* All that the roster gives is, say, "Ann". That is the login, unless another Ann has it. */
    bool has_one_word_name;
    bool key_is_address;
    size_t repeats; /* 1 + the index of an earlier row for the same person, or 0 */
    size_t line;
};

struct roster {
    struct pupil *pupils;
    size_t count, capacity;
};

/* `encoding` is a name that iconv knows, or NULL for UTF-8. Adds a line "LINE: the cause\n" for
 * each fault. */
bool roster_read(const char *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct buffer *faults);
/* Puts everyone in `group`, unless that is NULL, and finds those who have accounts. */
bool roster_place(struct db *db, struct roster *roster, const char *group);
/* Does that, and hashes a password for each who is new. */
bool roster_prepare(struct db *db, struct roster *roster, const char *group);
/* The members who are not staff. */
bool roster_of_group(struct db *db, const char *typed, struct roster *roster);
/* Hashes each one's password, which is made up if they have none. False if memory runs out. */
bool roster_hash_passwords(struct roster *roster);
bool pupil_hash_password(struct pupil *pupil);
/* A new one, zeroed but for the role of a player. */
struct pupil *roster_add(struct roster *roster);
/* Wipes the passwords. */
void roster_free(struct roster *roster);
