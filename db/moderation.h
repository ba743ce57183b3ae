/* Bans, who may sign up, and the record of what admins did. */
#pragma once

#include "db/db.h"

enum { BAN_TARGET_SIZE = 64, JOIN_CODE_SIZE = 65 };

struct ban {
    char target[BAN_TARGET_SIZE]; /* a name, or an address as inet_ntop() writes it */
    char reason[DB_TEXT_SIZE];
    char banned_by[DB_NAME_SIZE];
    int64_t expires;
};

/* The one spelling that bans use. False, leaving `spelled`, if it is no IPv4 or IPv6 address. */
bool ban_spell_address(const char *typed, char spelled[BAN_TARGET_SIZE]);
/* Replaces any ban of the same target. */
bool db_ban_add(struct db *db, const struct ban *ban);
/* Refuses a target that is not banned. */
bool db_ban_remove(struct db *db, const char *target);
/* A ban in force on the name or the address, either of which may be NULL. */
bool db_ban_find(struct db *db, const char *name, const char *address, struct ban *ban);
/* Those in force. */
struct ban *db_ban_list(struct db *db, size_t *count);

enum sign_up { SIGN_UP_OPEN, SIGN_UP_CODE, SIGN_UP_CLOSED, SIGN_UP_COUNT };

struct settings {
    enum sign_up sign_up;
    char join_code[JOIN_CODE_SIZE];
    bool guests;
};

const char *sign_up_name(enum sign_up sign_up);
bool sign_up_from_name(const char *name, enum sign_up *sign_up);
/* On failure they are closed to all. */
bool db_settings_read(struct db *db, struct settings *settings);
bool db_settings_write(struct db *db, const struct settings *settings);

/* `action` is one word, such as "ban"; the rest says to whom or what. */
PRINTF_LIKE(4)
bool db_audit(struct db *db, const char *actor, const char *action, const char *format, ...);
