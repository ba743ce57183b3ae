/* A queue that no group can monopolise. Groups take turns. Within a group, the oldest and the
 * newest take turns, so that nobody starves and a latecomer does not wait behind a whole flood. */
#pragma once

#include <stdbool.h>

enum { FAIR_KEY_SIZE = 64 };

/* Zeroed, it is empty. */
struct fair_queue {
    struct fair_group *groups;
};

/* Embed this in what is queued. */
struct fair_entry {
    struct fair_group *group; /* NULL unless it is queued */
    struct fair_entry *prev, *next;
};

void fair_queue_add(struct fair_queue *queue, const char *group_key, struct fair_entry *entry);
/* Removes and returns the next, or NULL. */
struct fair_entry *fair_queue_take(struct fair_queue *queue);
void fair_queue_remove(struct fair_entry *entry);

static inline bool fair_queue_is_empty(const struct fair_queue *queue)
{
    return !queue->groups;
}
