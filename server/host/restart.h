/* Restarting into the program on disk, with telnet players still connected. */
#pragma once

#include "host/session.h"

/* Tries the program on a copy of the database, off the loop. If it passes, sets `restart_ready`. */
void restart_begin(struct host *host);
/* Between turns. Returns only if the old program must carry on. */
void restart_exec(struct host *host);

/* `rookeryd --restart`: has the server that is `process` restart, and waits to hear how that went.
 * Returns the exit status. */
int restart_other_process(int process, const char *database);

/* In the new program: what the old one handed over, or NULL after an ordinary start. */
json_t *restart_read_handover(void);
void restart_take_host(struct host *host, const json_t *handover);

/* `context` is the session. */
json_t *restart_give_session(void *context);
void restart_take_session(struct session *session, const json_t *state);
