/* One client's output. Writers add to it during a turn; nothing leaves until the turn is saved. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

struct outbox {
    struct buffer bytes;   /* a telnet stream: UTF-8 with CR LF line ends, and GMCP */
    struct outbox **queue; /* the head of its owner's list of outboxes written to this turn */
    struct outbox *next;
    size_t unsent; /* released in earlier turns, and still waiting for the client to read */
    size_t share;  /* of the memory for output; 0 for no limit */
    bool queued;
    bool skipped; /* a writer left something out, and is to be told when the client catches up */
};

/* Whatever other players cause should be left out while this is true. */
static inline bool outbox_is_full(const struct outbox *outbox)
{
    return outbox->share && outbox->unsent + outbox->bytes.length >= outbox->share;
}

static inline struct buffer *outbox_open(struct outbox *outbox)
{
    if (!outbox->queued) {
        outbox->queued = true;
        outbox->next = *outbox->queue;
        *outbox->queue = outbox;
    }
    return &outbox->bytes;
}
