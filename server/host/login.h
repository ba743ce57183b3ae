/* From the greeting to the game. */
#pragma once

#include "host/session.h"

/* The conversation: login_dialogue.c. */
void login_greet(struct session *session);
void login_take_line(struct session *session, const char *line);
/* Whether the next line answers one of its questions. */
bool login_is_asking(const struct session *session);
/* The words after "create", or after a guest's "register". */
void login_take_sign_up(struct session *session, char *rest);

/* The ways in: login.c. Each may begin a task, and is then called again with the same words. */
void login_connect(struct session *session, const char *name, const char *password);
/* `code` is NULL if none was given. A guest who is playing becomes the new account. */
void login_create(struct session *session, const char *name, const char *password,
                  const char *code);
void login_guest(struct session *session);
void login_resume(struct session *session, const char *name, const char *token);
/* Logs out whoever has this token, on any connection or none. False if it is not a good one. */
bool login_end_session(struct session *asker, const char *name, const char *token);
/* Before a session is ended for good: tells its client not to keep the token. */
void login_report_logout(struct session *session);
/* Playing alone: once the terminal is known, or at the first line. Does nothing after that. */
void login_solo(struct session *session);
/* Why no account of this name can be made, as a sentence; or NULL. */
const char *login_sign_up_fault(struct session *session, const char *name);
/* Saving is impossible: starts the dialogue over, and tells a client to try again. */
void login_put_off(struct session *session);
/* Does nothing, and returns false, for a NULL reason. */
bool login_refuse(struct session *session, const char *reason);
