#include "host/console/sessions.h"

#include <stdlib.h>
#include <utlist.h>

#include "common/memory.h"

struct console_session *console_session_begin(struct console_session **all,
                                              const struct account *account, int64_t now,
                                              char token[TOKEN_SIZE])
{
    int count = 0;
    for (struct console_session *other = *all; other; other = other->next) {
        if (other->account.id == account->id && ++count == CONSOLE_SESSIONS_PER_ACCOUNT) {
            console_session_end(all, other);
            break;
        }
    }
    struct console_session *session = memory_new(1, sizeof *session);
    session->account = *account;
    session->began_at = session->used_at = now;
    token_make(token);
    token_hash(token, session->token_hash);
    LL_PREPEND(*all, session);
    return session;
}

struct console_session *console_session_find(struct console_session *all, const char *token)
{
    while (all && !token_matches(token, all->token_hash))
        all = all->next;
    return all;
}

bool console_session_holds(const struct console_session *session, struct db *db, int64_t now,
                           struct account *account)
{
    return now - session->used_at < CONSOLE_IDLE_SECONDS &&
           now - session->began_at < CONSOLE_LIFE_SECONDS &&
           db_account_get(db, session->account.id, account) &&
           account->role == session->account.role &&
           strcmp(account->password_hash, session->account.password_hash) == 0 &&
           !db_ban_find(db, account->name, NULL, &(struct ban){0});
}

void console_session_end(struct console_session **all, struct console_session *session)
{
    LL_DELETE(*all, session);
    buffer_free(&session->upload);
    roster_free(&session->draft.roster);
    free(session);
}
