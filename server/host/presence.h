/* Keeps the players present in the game the same as the sessions logged in. */
#pragma once

#include "host/session.h"

#define ACCOUNT_REMOVED "Your account has been removed."

/* Under the lock: gives the session its player, taking it from any older session. */
void presence_admit(struct session *session, const struct account *account);
/* Copies what an account says about its session: role, muting, ignores. */
void presence_apply_account(struct session *session, const struct account *account);
/* Under the lock: the session's guest account has become this one, and its player follows. */
void presence_convert_guest(struct session *session, const struct account *account);
/* After a failed commit, which may have undone that: goes back to the account as it is stored. */
void presence_recall_account(struct session *session);
/* The player's session has gone: they depart now, or as soon as that can be saved. */
void presence_lose(struct host *host, const char *name, bool was_testing);
/* Under the lock: those who were lost during a checkpoint depart. */
void presence_see_off_leavers(struct host *host);
/* Their session has ended at their own word: likewise ends their token, and a guest altogether. */
void presence_quit(struct host *host, const char *name);
/* Under the lock: acts on a new role, mute or ban, a reset, or the removal of its account. */
void presence_review(struct session *session);
/* Under the lock, after a load or an outside write: reviews each session,
 * brings in all who are still connected, and sees off the rest. */
void presence_settle(struct host *host);
/* Under the lock, in a game that may be another: deletes the accounts of guests who are not in it.
 */
void presence_forget_stray_guests(struct host *host);
/* Under the lock, before the commit: deletes the accounts of guests who have vanished. */
void presence_forget_guests(struct host *host);
