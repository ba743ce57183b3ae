#include <sodium.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/text.h"
#include "host/allowance.h"
#include "host/commands/commands.h"
#include "host/gate.h"
#include "host/input.h"
#include "host/task.h"

/* Each costs two hashes. Wrong tries are counted apart, as guesses. */
static const struct rate changes = {"password", 5, 600};

static void conclude(struct session *session, const char *outcome)
{
    session_ask(session, ASKED_NOTHING);
    viewer_print(&session->viewer, TONE_PLAIN, "%s", outcome);
}

static void store_password(struct session *session, struct account *account, const char *hash)
{
    allowance_spend(&session->host->allowances, changes, session->name);
    memcpy(account->password_hash, hash, sizeof account->password_hash);
    /* Whoever knew the old password may hold a token too. */
    session_renew_token(session, account);
    db_account_update(session->host->db, account);
    input_describe_session(session);
    log_line("%s changed their password", account->name);
    conclude(session, "Your password is changed.");
}

/* Why the change may not be tried, or NULL. Asking counts as a guess at the old password. */
static const char *refusal_of_change(struct session *session, const struct account *account,
                                     const char *old, const char *new)
{
    if (password_encoding_fault(old))
        return password_encoding_fault(old);
    if (password_fault(new))
        return password_fault(new);
    if (!allowance_left(&session->host->allowances, changes, session->name))
        return "You have changed your password too often. Try again in two minutes.";
    return gate_guess(session, account, old);
}

/* The line comes here twice: to start the hashing, and again with the task's result. */
static void change(struct session *session, const char *old, const char *new)
{
    const struct task *checked = session->task;
    if (checked && !session_lock(session)) {
        if (!session->line_must_wait)
            session_ask(session, ASKED_NOTHING);
        return;
    }
    struct account account;
    if (!db_account_find(session->host->db, session->name, &account)) {
        conclude(session, "You have no account here, so no password.");
    } else if (!checked) {
        const char *refusal = refusal_of_change(session, &account, old, new);
        if (refusal)
            conclude(session, refusal);
        else
            task_begin_passwords(session, old, &account, new);
    } else if (!checked->succeeded || strcmp(checked->old_hash, account.password_hash) != 0) {
        conclude(session, "The old password is wrong, so nothing has changed.");
    } else {
        gate_pardon(session, &account, old);
        store_password(session, &account, checked->new_hash);
    }
}

void password_take_answer(struct session *session, const char *line)
{
    char *copy = memory_copy_text(line);
    const char *answer = text_trim(copy);
    if (!*answer) {
        conclude(session, "Your password stays as it was.");
    } else if (session_password_line_fault(session)) {
        conclude(session, session_password_line_fault(session));
    } else if (session->question == ASKED_OLD_PASSWORD) {
        session_keep_answer(session, 0, answer);
        session_ask(session, ASKED_NEW_PASSWORD);
    } else if (session->question == ASKED_NEW_PASSWORD) {
        session_keep_answer(session, 1, answer);
        session_ask(session, ASKED_NEW_PASSWORD_AGAIN);
    } else if (strcmp(answer, session->answers[1]) != 0) {
        conclude(session, "The two new passwords differ, so nothing has changed.");
    } else {
        change(session, session->answers[0], answer);
    }
    sodium_memzero(copy, strlen(line));
    free(copy);
}

static void password(struct call *call)
{
    const char *old = text_take_word(&call->arguments);
    if (call->session->in_key_mode && !*call->arguments)
        event_tell(call->player, "Leave the board first.");
    else if (!*old)
        session_ask(call->session, ASKED_OLD_PASSWORD);
    else if (!*call->arguments || strchr(call->arguments, ' '))
        event_tell(call->player, "Like this: password OLD NEW. For passwords with spaces, type "
                                 "\"password\" alone.");
    else if (session_password_line_fault(call->session))
        event_tell(call->player, "%s", session_password_line_fault(call->session));
    else
        change(call->session, old, call->arguments);
}

const struct command password_command = {
    .name = "password",
    .free_text = true,
    .aliases = "passwd",
    .syntax = "password [OLD NEW]",
    .help = "Change your password. Alone, it asks for each with your typing hidden, and Enter "
            "alone cancels.",
    .group = "Other",
    .role = ROLE_PLAYER,
    .reads_only = true,
    .in_full = true,
    .run = password,
};
