/* One client's output. Writers add to it during a turn; nothing leaves until the turn is saved. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

struct outbox {
    struct buffer bytes;   /* a telnet stream: UTF-8 with CR LF line ends, and GMCP */
    struct outbox **queue; /* the head of its owner's list of outboxes written to this turn */
    struct outbox *next;
    bool queued;
};

static inline struct buffer *outbox_open(struct outbox *outbox)
{
    if (!outbox->queued) {
        outbox->queued = true;
        outbox->next = *outbox->queue;
        *outbox->queue = outbox;
    }
    return &outbox->bytes;
}
