/* Who is logged in to the console. Sessions are in memory only, so a restart ends them. */
#pragma once

#include "db/accounts.h"
#include "operations/operation.h"
#include "operations/roster/roster.h"

enum {
    CONSOLE_IDLE_SECONDS = 60 * 60,
    CONSOLE_LIFE_SECONDS = 12 * 60 * 60,
    CONSOLE_SESSIONS_PER_ACCOUNT = 8,
};

/* A roster between requests, while it is looked over and its passwords are hashed. */
struct draft {
    int64_t number; /* 0 if there is none */
    enum operation_id operation;
    struct roster roster;
    size_t hashed;
};

struct console_session {
    struct console_session *next; /* newest first */
    char token_hash[TOKEN_HASH_SIZE];
    struct account account; /* as it was at login */
    int64_t began_at, used_at;
    struct buffer upload;
    struct draft draft;
};

/* Makes `token`. The account's oldest session ends if it has too many. */
struct console_session *console_session_begin(struct console_session **all,
                                              const struct account *account, int64_t now,
                                              char token[TOKEN_SIZE]);
struct console_session *console_session_find(struct console_session *all, const char *token);
/* False once it has expired, or its account is gone or banned or has another role or password.
 * Otherwise `account` is that account as it is now. */
bool console_session_holds(const struct console_session *session, struct db *db, int64_t now,
                           struct account *account);
void console_session_end(struct console_session **all, struct console_session *session);
