/* Bans, mutes, the pause, who may sign up, and the record of what admins did. */
#pragma once

#include "common/role.h"
#include "db/address_range.h"
#include "db/db.h"

enum { JOIN_CODE_SIZE = 65 };

struct ban {
    char target[BAN_TARGET_SIZE]; /* a name, or as ban_spell_address() writes it */
    char reason[DB_TEXT_SIZE];
    char banned_by[DB_NAME_SIZE];
    enum role role; /* of whoever made it */
    int64_t expires;
};

/* Replaces any ban of the same target. */
bool db_ban_add(struct db *db, const struct ban *ban);
/* Refuses a target that is not banned. */
bool db_ban_remove(struct db *db, const char *target);
/* A ban in force on the name or the address, either of which may be NULL. */
bool db_ban_find(struct db *db, const char *name, const char *address, struct ban *ban);
/* Is any in force? */
bool db_has_bans(struct db *db);
/* The ban in force on just this target. */
bool db_ban_get(struct db *db, const char *target, struct ban *ban);
/* Those in force. */
struct ban *db_ban_list(struct db *db, size_t *count);

bool db_mute_note_author(struct db *db, int64_t account, const char *muted_by, enum role role);
bool db_mute_forget_author(struct db *db, int64_t account);
/* The role of whoever set the account's latest mute, or the lowest if that is unknown. */
enum role db_mute_author_role(struct db *db, int64_t account);

bool db_is_paused(struct db *db);
/* NULL ends the pause. */
bool db_set_paused(struct db *db, const char *paused_by);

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
