#include "common/name_index.h"

#include <uthash.h>

#include "common/memory.h"
#include "common/text.h"

struct entry {
    UT_hash_handle hh;
    int32_t number, namesake;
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

int32_t name_index_add(struct name_index *index, const char *name, int32_t number)
{
    struct buffer folded = {0};
    struct entry *entry = find(index, name, &folded);
    int32_t earlier = entry ? entry->number : NAME_UNKNOWN;
    if (!entry) {
        entry = memory_new(1, sizeof *entry + folded.length);
        memcpy(entry->folded, folded.data, folded.length);
        entry->number = number;
        entry->namesake = NAME_UNKNOWN;
        HASH_ADD(hh, index->entries, folded, folded.length, entry);
    } else if (entry->namesake == NAME_UNKNOWN) {
        entry->namesake = number;
    }
    buffer_free(&folded);
    return earlier;
}

static struct entry look_up(const struct name_index *index, const char *name)
{
    struct buffer folded = {0};
    const struct entry *entry = find(index, name, &folded);
    buffer_free(&folded);
    return entry ? *entry : (struct entry){.number = NAME_UNKNOWN, .namesake = NAME_UNKNOWN};
}

int32_t name_index_find(const struct name_index *index, const char *name)
{
    return look_up(index, name).number;
}

int32_t name_index_namesake(const struct name_index *index, const char *name)
{
    return look_up(index, name).namesake;
}
