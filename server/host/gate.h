/* Who is let in: bans, and limits on how fast one address may try.
 * Each check returns the reason to refuse, as a sentence, or NULL. */
#pragma once

#include "host/session.h"

/* `name` may be NULL. The reason lasts until the next call. */
const char *gate_ban(struct session *session, const char *name);
/* Ends the session of a player who is banned, and returns true. */
bool gate_expel_if_banned(struct session *session);
/* These count the attempt. A guess counts as wrong until it is pardoned, so that many made at once
 * are counted too. */
const char *gate_login(struct session *session);
const char *gate_sign_up(struct session *session);
const char *gate_guess(struct session *session, const char *name);
void gate_pardon(struct session *session, const char *name);
