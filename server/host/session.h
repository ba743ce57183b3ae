/* One connection's conversation with the host, from its greeting to its end. */
#pragma once

#include "db/accounts.h"
#include "db/talk.h"
#include "host/host.h"

/* What the next line will be taken for. */
enum question {
    ASKED_NOTHING,
    ASKED_PASSWORD,
    ASKED_FIRST_PASSWORD,
    ASKED_FIRST_PASSWORD_AGAIN,
    ASKED_JOIN_CODE,
    ASKED_OLD_PASSWORD,
    ASKED_NEW_PASSWORD,
    ASKED_NEW_PASSWORD_AGAIN,
    QUESTION_COUNT,
};

enum preference { UNCHOSEN, CHOSE_OFF, CHOSE_ON };

struct session {
    struct viewer viewer;
    struct host *host;
    struct connection *connection;
    struct session *prev, *next;
    /* The first of each pair is NULL unless it is in that list of the host's. */
    struct session *previous_staff, *next_staff;
    struct session *previous_waiting, *next_waiting;

    int64_t account;         /* its id; 0 before login, and when playing alone */
    char name[DB_NAME_SIZE]; /* before login, the one that was typed */
    char token[TOKEN_SIZE], former_token[TOKEN_SIZE];
    bool logged_in, closing, solo;
    bool wants_prompt, in_key_mode, hidden;
    bool uses_form; /* its latest try at logging in came by GMCP */
    bool line_must_wait;
    enum role role;
    enum question question;
    enum preference screen_reader, colour;
    int failed_logins;
    int64_t muted_until;
    int64_t connected_at, typed_at;                    /* milliseconds */
    uint64_t acted_in, logged_in_in, token_changed_in; /* turns */

    struct context context;
    struct chat_budget chat;
    struct talk_choices choices;
    char *held_text; /* the rest of a long reply, which the pager has yet to show; or NULL */
    struct task *task;
    struct workbench *workbench; /* a builder's, or NULL */
    char *answers[2];            /* earlier answers in a dialogue about passwords */
    char *key_command;           /* what the key in hand stands for, while it waits */
    /* This turn's commands, each ended by a NUL, in case its replies are lost with its commit. */
    struct buffer commands;
};

extern const struct net_handlers session_handlers;

/* Takes the lock for the line in hand. If that fails, either the line will be handled again, or
 * the player has been told that it was not carried out. */
bool session_lock(struct session *session);
/* For a line that writes if it can, but works in a pause too. True if it will be handled again
 * after the checkpoint that is running, for which turn_lock() would make everyone wait. */
bool session_awaits_checkpoint(struct session *session);
void session_refuse_paused(struct session *session);
/* Asks with echo off, or with ASKED_NOTHING ends the dialogue and forgets its answers. */
void session_ask(struct session *session, enum question question);
void session_keep_answer(struct session *session, int index, const char *answer);
/* For a line that holds a password: why it is no longer what was typed, as a sentence; or NULL. */
const char *session_password_line_fault(const struct session *session);
/* Under the lock: ends its token and makes another. The caller stores the account. */
void session_renew_token(struct session *session, struct account *account);
void session_apply_terminal(struct session *session);
/* Moves it between the host's two lists. */
void session_set_logged_in(struct session *session, bool logged_in);
/* Says why, lets go of its player, and closes. */
PRINTF_LIKE(2) void session_end(struct session *session, const char *format, ...);
struct session *session_of(const struct entity *player);
/* As others are shown it: a guest's for one who is absent, or playing alone. */
enum role session_role_of(const struct entity *player);
void session_set_role(struct session *session, enum role role);
/* The `next_staff` of a call. */
const struct entity *session_next_staff(const struct call *call, const struct entity *player);
int64_t session_idle_seconds(const struct entity *player);
void session_finish_turn(struct viewer *viewer);

/* Hands back the lines that waited for the lock. */
void sessions_wake(struct host *host);
/* The commit failed: tells those who acted or were ended in this turn, and undoes its logins. */
void sessions_lose_turn(struct host *host);

/* A save can hold a character of the same name that was somebody else's. Whoever plays alone has
 * no account, and goes by the name. */
static inline bool session_owns(const struct session *session, const struct entity *player)
{
    return session->solo || player->account == session->account;
}

/* False from the load of a game that lacks its player, until presence_settle(). */
static inline bool session_is_in_game(const struct session *session)
{
    const struct entity *player = session->viewer.player;
    return player && player->present && session_owns(session, player);
}
