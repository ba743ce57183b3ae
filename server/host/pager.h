/* Shows a long reply a screen at a time. Only the reply waits: chat and the game go on, and any
 * command brings out the rest before it runs. */
#pragma once

#include "host/session.h"

#define PAGER_PROMPT "-- More: Enter goes on, q stops -- "

/* After a command: holds back what will not fit of its reply, which began at that length of the
 * outbox. */
void pager_hold(struct session *session, size_t start);
/* For a line that is typed while something is held. True if the line was meant for the pager. */
bool pager_take_line(struct session *session, const char *line);
void pager_drop(struct session *session);
