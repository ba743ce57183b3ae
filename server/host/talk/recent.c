#include "host/talk/recent.h"

#include <assert.h>
#include <stdlib.h>
#include <utlist.h>

#include "common/memory.h"

static size_t hearers_size(size_t count)
{
    return sizeof(struct hearers) + count * sizeof(int64_t);
}

struct hearers *hearers_new(struct recent *recent, const int64_t *accounts, size_t count)
{
    struct hearers *hearers = memory_new(1, hearers_size(count));
    hearers->references = 1;
    hearers->count = count;
    if (count)
        memcpy(hearers->accounts, accounts, count * sizeof *accounts);
    recent->bytes += hearers_size(count);
    return hearers;
}

void hearers_release(struct recent *recent, struct hearers *hearers)
{
    if (!hearers)
        return;
    assert(hearers->references > 0);
    if (--hearers->references)
        return;
    recent->bytes -= hearers_size(hearers->count);
    free(hearers);
}

static size_t line_size(const char *words)
{
    return sizeof(struct recent_line) + strlen(words) + 1;
}

static size_t bucket_of(const char *channel, int64_t listener)
{
    size_t hash = (size_t)listener;
    for (; *channel; channel++)
        hash = hash * 31 + (unsigned char)*channel;
    return hash % RECENT_BUCKETS;
}

static void forget(struct recent *recent, struct recent_line *line)
{
    DL_DELETE(recent->lines, line);
    if (line->bucket_prev) {
        struct recent_line **bucket =
            &recent->buckets[bucket_of(line->channel, line->listener.account)];
        DL_DELETE2(*bucket, line, bucket_prev, bucket_next);
    }
    assert(recent->lines != line && recent->bytes >= line_size(line->words));
    recent->bytes -= line_size(line->words);
    hearers_release(recent, line->hearers);
    free(line);
}

void recent_add(struct recent *recent, const struct recent_line *line, const char *words)
{
    size_t size = line_size(words);
    if (line->hearers)
        line->hearers->references++;
    while (recent->lines && recent->bytes + size > MOST_RECENT_BYTES)
        forget(recent, recent->lines);
    struct recent_line *copy = memory_resize(NULL, 1, size);
    *copy = *line;
    memcpy(copy->words, words, size - sizeof *copy);
    recent->bytes += size;
    DL_APPEND(recent->lines, copy);
    if (line->is_on_channel || line->listener.account) {
        struct recent_line **bucket =
            &recent->buckets[bucket_of(line->channel, line->listener.account)];
        DL_APPEND2(*bucket, copy, bucket_prev, bucket_next);
    }
}

struct recent_line *recent_before(const struct recent *recent, const struct recent_line *line)
{
    if (line == recent->lines)
        return NULL;
    return line ? line->prev : recent->lines->prev;
}

struct recent_line *recent_before_on(const struct recent *recent, const struct recent_line *line,
                                     const char *channel, int64_t listener)
{
    const struct recent_line *oldest = recent->buckets[bucket_of(channel, listener)];
    while (line != oldest) {
        struct recent_line *earlier = line ? line->bucket_prev : oldest->bucket_prev;
        if (earlier->listener.account == listener && !strcmp(earlier->channel, channel))
            return earlier;
        line = earlier;
    }
    return NULL;
}

bool recent_line_reached(const struct recent_line *line, int64_t account)
{
    if (!line->hearers)
        return !line->listener.account || line->listener.account == account;
    for (size_t i = 0; i < line->hearers->count; i++)
        if (line->hearers->accounts[i] == account)
            return true;
    return false;
}

void recent_forget_before(struct recent *recent, int64_t kept_at)
{
    while (recent->lines && recent->lines->kept_at < kept_at)
        forget(recent, recent->lines);
}

void recent_forget_turn(struct recent *recent, uint64_t turn)
{
    struct recent_line *line = recent_before(recent, NULL);
    while (line && line->turn == turn) {
        struct recent_line *earlier = recent_before(recent, line);
        forget(recent, line);
        line = earlier;
    }
}
