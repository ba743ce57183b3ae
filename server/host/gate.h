/* Who is let in: bans, and limits on how fast one address may try.
 * Each check returns the reason to refuse, as a sentence, or NULL. */
#pragma once

#include "host/session.h"

/* `name` may be NULL. The reason lasts until the next call. */
const char *gate_ban(struct session *session, const char *name);
/* Ends the session of a player who is banned, and returns true. */
bool gate_expel_if_banned(struct session *session);

/* These count the attempt. Each sort has its own allowance, so that nobody at a shared address can
 * use up what the others need to log in. */
const char *gate_guest(struct session *session);
const char *gate_sign_up(struct session *session);
/* For one who has proved that the account is theirs. */
const char *gate_login(struct session *session, const char *name);

/* A guess counts as wrong until it is pardoned, so that many made at once are counted too. */
const char *gate_guess(struct session *session, const struct account *account,
                       const char *password);
void gate_pardon(struct session *session, const struct account *account, const char *password);
/* The same two, for the console. */
struct origin {
    struct host *host;
    const char *address, *network;
};
const char *gate_guess_from(struct origin origin, const struct account *account,
                            const char *password);
void gate_pardon_from(struct origin origin, const struct account *account, const char *password);
const char *gate_guess_join_code(struct session *session);
void gate_pardon_join_code(struct session *session);
/* Counts a resume code that was wrong. A right one is never refused for those of others. */
const char *gate_wrong_token(struct session *session);
