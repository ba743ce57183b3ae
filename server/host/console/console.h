/* The web console's server: one more front to operations/. docs/protocol.md has its requests. */
#pragma once

#include "host/host.h"

/* Adds a line with the link that makes the first admin, if there is none and the web port is on. */
void console_offer_setup(struct host *host, struct buffer *banner);
/* The network's handler, whose context is the host. */
void console_take_request(void *context, struct web_request *web);
/* Between turns: carries on with the requests that are ready. */
void console_serve(struct host *host);
/* Accounts or bans may have changed: ends the sessions that no longer hold. */
void console_review(struct host *host);

void console_open(struct host *host);
/* Before the workers are freed: refuses what has yet to reach them. */
void console_stop(struct host *host);
void console_close(struct host *host);
