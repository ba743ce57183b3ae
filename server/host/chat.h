/* What chat may cost those who hear it. */
#pragma once

#include "commands/command.h"
#include "common/bucket.h"

/* One session's. Zeroed at its start. */
struct chat_budget {
    struct bucket spent;
    int64_t borrowed; /* from its address, while it was too new to have earned it */
    int64_t spent_in_all;
};

/* The whole server's: the bytes of chat that may still be waiting in outboxes. */
struct chat_in_flight {
    size_t bytes;
    uint64_t last_turn;    /* in which any was added */
    uint64_t sent_by_turn; /* 0 until there is too much */
};

/* Pays for a speech command. If it is false, either the speaker has been told why, or the line will
 * be handled again in the next pass. */
bool chat_admit(const struct call *call);
