/* What a session (`context`) does with each input. False means "not now": see net.h. */
#pragma once

#include "host/session.h"

bool input_line(void *context, const char *line);
bool input_key(void *context, int32_t key);
bool input_gmcp(void *context, const char *package, const json_t *data);
bool input_is_muted(const struct viewer *viewer);
/* After a failed commit: answers this turn's commands as a paused game does, and so in order. */
void input_answer_again(struct session *session);
/* Tells a client that asked for it who it is logged in as, and what it may type. */
void input_describe_session(struct session *session);

/* Every input is handled between these two. The first is false if it must wait for a task; the
 * second if it must be handled again. */
bool input_may_start(struct session *session);
bool input_is_done(struct session *session);
