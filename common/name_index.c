#include "common/name_index.h"

#include <uthash.h>

#include "common/memory.h"
#include "common/text.h"

struct entry {
    UT_hash_handle hh;
    int32_t first;
    uint32_t count;
    int32_t *all; /* points at `first` while that is the only one */
    char folded[];
};

struct name_index {
    struct entry *entries;
};

struct name_index *name_index_new(void)
{
    return memory_new(1, sizeof(struct name_index));
}

void name_index_free(struct name_index *index)
{
    if (!index)
        return;
    struct entry *entry = index->entries;
    HASH_CLEAR(hh, index->entries);
    for (struct entry *next; entry; entry = next) {
        next = entry->hh.next;
        if (entry->count > 1)
            free(entry->all);
        free(entry);
    }
    free(index);
}

static struct entry *find(const struct name_index *index, const char *name, struct buffer *folded)
{
    struct entry *entry;
    text_fold(folded, name);
    const char *key = buffer_text(folded);
    HASH_FIND(hh, index->entries, key, folded->length, entry);
    return entry;
}

static void add_number(struct entry *entry, int32_t number)
{
    bool is_full = !(entry->count & (entry->count - 1));
    if (is_full) {
        entry->all = memory_resize(entry->count > 1 ? entry->all : NULL, 2 * (size_t)entry->count,
                                   sizeof number);
        entry->all[0] = entry->first;
    }
    entry->all[entry->count++] = number;
}

int32_t name_index_add(struct name_index *index, const char *name, int32_t number)
{
    struct buffer folded = {0};
    struct entry *entry = find(index, name, &folded);
    int32_t earlier = entry ? entry->first : NAME_UNKNOWN;
    if (!entry) {
        entry = memory_new(1, sizeof *entry + folded.length + 1);
        memcpy(entry->folded, folded.data, folded.length);
        entry->first = number;
        entry->count = 1;
        entry->all = &entry->first;
        HASH_ADD(hh, index->entries, folded, folded.length, entry);
    } else if (entry->all[entry->count - 1] != number) {
        add_number(entry, number);
    }
    buffer_free(&folded);
    return earlier;
}

struct name_numbers name_index_find_all(const struct name_index *index, const char *name)
{
    struct buffer folded = {0};
    const struct entry *entry = find(index, name, &folded);
    buffer_free(&folded);
    return entry ? (struct name_numbers){entry->all, entry->count} : (struct name_numbers){0};
}

int32_t name_index_find(const struct name_index *index, const char *name)
{
    struct name_numbers numbers = name_index_find_all(index, name);
    return numbers.count ? numbers.all[0] : NAME_UNKNOWN;
}

const char *name_index_next(const struct name_index *index, const char *previous)
{
    const struct entry *next =
        previous ? CONTAINER_OF(previous, struct entry, folded)->hh.next : index->entries;
    return next ? next->folded : NULL;
}
