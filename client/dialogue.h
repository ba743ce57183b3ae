/* The client's half of telnet and GMCP for one connection: bytes in, callbacks and bytes out. */
#pragma once

#include "client/link.h"
#include "common/telnet/telnet.h"

struct dialogue {
    /* These outlast a connection. */
    const struct link_front *front;
    uint16_t columns, rows;
    struct buffer resume; /* the line that resumes the latest session */

    struct telnet telnet;
    struct buffer out;
    struct buffer pending; /* text that has no line end yet */
    struct buffer clean;
    struct buffer goodbye;
    struct buffer last_muted;
    int types_told;
    int unanswered_pings;
    bool muted; /* text and prompts are dropped, but for a last line before the end */
    bool hidden, key_mode, after_prompt;
    bool prompts_marked, logged_in, said_goodbye;
};

void dialogue_start(struct dialogue *dialogue);
void dialogue_receive(struct dialogue *dialogue, const char *bytes, size_t length);
/* Call it when there is no more to read for now: it shows an unfinished line that looks like a
 * prompt. */
void dialogue_pause(struct dialogue *dialogue);
/* The connection is over: shows the last text, leaves the input modes and drops unsent output. */
void dialogue_stop(struct dialogue *dialogue);
void dialogue_free(struct dialogue *dialogue);

bool dialogue_has_gmcp(const struct dialogue *dialogue);
/* The server knows what this client can do, so what it sends from now on will suit it. */
bool dialogue_settled(const struct dialogue *dialogue);
void dialogue_tell_size(struct dialogue *dialogue);
