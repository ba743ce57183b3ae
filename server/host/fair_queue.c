#include "host/fair_queue.h"

#include <assert.h>
#include <stdio.h>
#include <uthash.h>
#include <utlist.h>

#include "common/memory.h"

/* The table's own order is the order of turns. */
struct fair_group {
    char key[FAIR_KEY_SIZE];
    struct fair_queue *queue;
    struct fair_entry *entries; /* oldest first, and never empty */
    bool newest_is_next;
    UT_hash_handle hh;
};

void fair_queue_add(struct fair_queue *queue, const char *group_key, struct fair_entry *entry)
{
    assert(!entry->group && strlen(group_key) < FAIR_KEY_SIZE);
    struct fair_group *group;
    HASH_FIND_STR(queue->groups, group_key, group);
    if (!group) {
        group = memory_new(1, sizeof *group);
        group->queue = queue;
        snprintf(group->key, sizeof group->key, "%s", group_key);
        HASH_ADD_STR(queue->groups, key, group);
    }
    entry->group = group;
    DL_APPEND(group->entries, entry);
}

void fair_queue_remove(struct fair_entry *entry)
{
    struct fair_group *group = entry->group;
    DL_DELETE(group->entries, entry);
    entry->group = NULL;
    if (!group->entries) {
        HASH_DELETE(hh, group->queue->groups, group);
        free(group);
    }
}

struct fair_entry *fair_queue_take(struct fair_queue *queue)
{
    struct fair_group *group = queue->groups;
    if (!group)
        return NULL;
    struct fair_entry *entry = group->newest_is_next ? group->entries->prev : group->entries;
    group->newest_is_next = !group->newest_is_next;
    HASH_DELETE(hh, queue->groups, group);
    HASH_ADD_STR(queue->groups, key, group);
    fair_queue_remove(entry);
    return entry;
}
