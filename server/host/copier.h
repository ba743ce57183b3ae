/* Copies and deletes large saves between turns, a slice at a time, so that play goes on meanwhile.
 * db/save_rows.h says how a copy is still of one instant. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct host;

struct copier {
    struct event *timer;
    /* As from milliseconds_now(). */
    int64_t asked_at, next_copy_at, next_sweep_at;
    int attempts;           /* at the copy that is being asked for */
    uint64_t commands_seen; /* the host's count, at the last slice */
    bool is_sweeping;
};

/* Between turns, before saving the game under a name: is it time to? If not, this has copied some
 * more of it, and the loop will soon pass again. Ask in every pass, or the copy is given up. */
bool copier_is_ready(struct host *host);
/* Between turns, a few times a second: looks for rows that belong to no save and are not wanted. */
void copier_poll(struct host *host);
/* Between turns: deletes a slice of those, if that is due. */
void copier_sweep(struct host *host);
void copier_close(struct host *host);
