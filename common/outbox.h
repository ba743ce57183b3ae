/* One client's output. Writers add to it during a turn; nothing leaves until the turn is saved. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

enum { LONGEST_ORDINARY_LINE = 512, USUAL_OUTBOX_SIZE = 512 };

struct outbox {
    struct buffer bytes;   /* a telnet stream: UTF-8 with CR LF line ends, and GMCP */
    struct outbox **queue; /* the head of its owner's list of outboxes written to this turn */
    struct outbox *next;
    size_t unsent; /* released in earlier turns, and still waiting for the client to read */
    size_t share;  /* of the memory for output; 0 for no limit */
    bool queued;
    bool is_urgent; /* see outbox_hurry() */
    bool skipped;   /* a writer left something out, and is to be told when the client catches up */
};

/* Whether so many bytes that another player caused should be left out. Long pieces are left out
 * sooner, so that a flood of them leaves room for ordinary talk. */
static inline bool outbox_is_full(const struct outbox *outbox, size_t length)
{
    size_t held = outbox->unsent + outbox->bytes.length;
    if (held < outbox->share / 2 || !outbox->share)
        return false;
    return held >= outbox->share || length > LONGEST_ORDINARY_LINE;
}

static inline struct buffer *outbox_open(struct outbox *outbox)
{
    if (!outbox->queued) {
        if (!outbox->bytes.data)
            buffer_reserve(&outbox->bytes, USUAL_OUTBOX_SIZE - 1);
        outbox->queued = true;
        outbox->next = *outbox->queue;
        *outbox->queue = outbox;
    }
    return &outbox->bytes;
}

/* What has been written in this turn is not to be held back for more to join it, as a bystander's
 * output may be under load. */
static inline void outbox_hurry(struct outbox *outbox)
{
    outbox->is_urgent = outbox->queued;
}
