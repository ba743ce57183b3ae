#include "games/adventure/modules/rules/rule_index.h"

#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"

/* A rule of more rooms is filed as if for anywhere, which keeps the index small. */
enum { MOST_ROOMS_FILED = 16 };

struct rule_index {
    uint32_t *rules; /* by bucket, and in order within each */
    uint32_t *first; /* where each bucket starts in `rules`, and then the end */
    uint32_t bucket_count;
    bool has_single_words;
};

/* This is FNV-1a. */
static uint32_t hash_number(uint32_t hash, uint32_t number)
{
    return (hash ^ number) * 16777619U;
}

static uint32_t hash_word(uint32_t hash, const char *word)
{
    for (; word && *word && *word != ' '; word++)
        hash = hash_number(hash, (unsigned char)*word);
    return hash;
}

static uint32_t hash_start(struct rule_key key)
{
    return hash_word(hash_number(2166136261U, key.heading), key.word);
}

struct entry {
    uint32_t hash, rule;
};

struct filing {
    struct entry *entries;
    size_t count, capacity;
    const struct rule *rule;
    uint32_t number; /* that rule's */
};

static void file(struct filing *filing, struct rule_key key)
{
    uint32_t hash = hash_number(hash_word(hash_start(key), key.detail), (uint32_t)key.room);
    filing->entries =
        memory_grow(filing->entries, filing->count, &filing->capacity, sizeof *filing->entries);
    filing->entries[filing->count++] = (struct entry){hash, filing->number};
}

static void file_by_room(struct filing *filing, enum rule_heading heading, const char *word,
                         const char *detail)
{
    const struct rule *rule = filing->rule;
    if (!rule->room_count || rule->room_count > MOST_ROOMS_FILED) {
        file(filing, (struct rule_key){heading, word, detail, NO_ROOM});
        return;
    }
    for (size_t i = 0; i < rule->room_count; i++)
        file(filing, (struct rule_key){heading, word, detail, rule->rooms[i]});
}

static void file_phrase(struct filing *filing, const struct phrase *phrase)
{
    const char *detail = NULL;
    if (phrase->form == PHRASE_ENTER) {
        file_by_room(filing, HEADING_ENTER, NULL, NULL);
    } else if (phrase->form == PHRASE_ACTION) {
        if (!phrase->exit && phrase->thing.kind && !phrase->thing.scenery)
            detail = phrase->thing.kind->name;
        file_by_room(filing, HEADING_ACTION, phrase->verb, detail);
        file_by_room(filing, HEADING_ACTION_VERB, phrase->verb, NULL);
    } else {
        const char *verb = phrase->terms[0].word;
        const char *second = phrase->term_count > 1 ? phrase->terms[1].word : NULL;
        /* What follows "about" may come anywhere in the rest of the line. */
        if (second && strcmp(second, "*") != 0 && strcmp(verb, "about") != 0)
            detail = second;
        file_by_room(filing, HEADING_LINE, verb, detail);
        file(filing, (struct rule_key){HEADING_LINE_VERB, verb, NULL, NO_ROOM});
    }
}

/* A counting sort, which keeps each bucket's rules in order. */
static void fill_buckets(struct world *world, struct rule_index *index, const struct filing *filing)
{
    uint32_t buckets = index->bucket_count = (uint32_t)filing->count * 2 + 1;
    uint32_t *first = index->first = world_allocate(world, (size_t)buckets + 1, sizeof *first);
    index->rules = world_allocate(world, filing->count + 1, sizeof *index->rules);
    for (size_t i = 0; i < filing->count; i++)
        first[filing->entries[i].hash % buckets]++;
    for (uint32_t bucket = 1; bucket <= buckets; bucket++)
        first[bucket] += first[bucket - 1];
    for (size_t i = filing->count; i-- > 0;)
        index->rules[--first[filing->entries[i].hash % buckets]] = filing->entries[i].rule;
}

const struct rule_index *rule_index_new(struct world *world, const struct rulebook *rulebook)
{
    struct rule_index *index = world_allocate(world, 1, sizeof *index);
    struct filing filing = {0};
    for (; filing.number < rulebook->rule_count; filing.number++) {
        const struct rule *rule = filing.rule = &rulebook->rules[filing.number];
        if (rule->trigger == TRIGGER_EVERY)
            file(&filing, (struct rule_key){HEADING_EVERY, NULL, NULL, NO_ROOM});
        if (rule->topic_of)
            file_by_room(&filing, HEADING_TOPIC, rule->topic_of->name, NULL);
        for (size_t i = 0; i < rule->phrase_count; i++) {
            file_phrase(&filing, &rule->phrases[i]);
            index->has_single_words |= rule->phrases[i].term_count == 1;
        }
    }
    fill_buckets(world, index, &filing);
    free(filing.entries);
    return index;
}

bool rule_index_has_single_words(const struct rule_index *index)
{
    return index->has_single_words;
}

static void add_bucket(struct rule_search *search, uint32_t hash, int32_t room)
{
    const struct rule_index *index = search->rulebook->index;
    const uint32_t *first = &index->first[hash_number(hash, (uint32_t)room) % index->bucket_count];
    if (first[0] == first[1])
        return;
    assert(search->list_count < COUNT_OF(search->lists));
    search->lists[search->list_count].next = index->rules + first[0];
    search->lists[search->list_count++].end = index->rules + first[1];
}

static void add_rooms(struct rule_search *search, uint32_t hash, int32_t room)
{
    add_bucket(search, hash, NO_ROOM);
    if (room != NO_ROOM)
        add_bucket(search, hash, room);
}

void rule_search_add(struct rule_search *search, struct rule_key key)
{
    if (!search->rulebook->rule_count)
        return;
    uint32_t hash = hash_start(key);
    add_rooms(search, hash, key.room);
    if (key.detail && *key.detail)
        add_rooms(search, hash_word(hash, key.detail), key.room);
}

const struct rule *rule_search_next(struct rule_search *search)
{
    uint32_t first = UINT32_MAX;
    for (size_t i = 0; i < search->list_count; i++) {
        const uint32_t *next = search->lists[i].next;
        while (next < search->lists[i].end && *next < search->passed)
            next++;
        if (next < search->lists[i].end && *next < first)
            first = *next;
        search->lists[i].next = next;
    }
    if (first == UINT32_MAX)
        return NULL;
    search->passed = first + 1;
    return &search->rulebook->rules[first];
}
