/* What players have lately said, in memory only: for reports, `reply`, a channel's history, and the
 * transcript. Each line is kept once, however many heard it, and lines that the same people heard
 * share one list of them. */
#pragma once

#include "db/evidence.h"
#include "db/talk.h"

enum { RECENT_SECONDS = 2 * 3600, MOST_RECENT_BYTES = 16 * 1024 * 1024, RECENT_BUCKETS = 256 };

/* The accounts that were within earshot, whether or not they ignored the speaker. */
struct hearers {
    size_t references;
    size_t count;
    int64_t accounts[];
};

struct recent_line {
    struct recent_line *prev, *next;
    struct recent_line *bucket_prev, *bucket_next; /* NULL if it is in none */
    uint64_t turn;
    int64_t kept_at, said_at;
    struct party speaker;
    struct party listener;   /* of a tell or mail */
    struct hearers *hearers; /* otherwise; with neither, it was said to everyone */
    enum role role;          /* the speaker's */
    bool is_on_channel;      /* one that is joined, and has a history */
    bool is_in_mailbox;      /* where a report will find it */
    int transcript_days;     /* for which it is to be stored; 0 if it is not */
    char channel[CHANNEL_NAME_SIZE];
    char words[];
};

/* Starts zeroed. */
struct recent {
    struct recent_line *lines; /* oldest first */
    /* The lines of each channel, and those sent to each listener, also oldest first, so that they
     * are found without a walk through all the rest. It is a hash table: several may share a list.
     */
    struct recent_line *buckets[RECENT_BUCKETS];
    size_t bytes;
};

/* The caller has the one reference. */
struct hearers *hearers_new(struct recent *recent, const int64_t *accounts, size_t count);
void hearers_release(struct recent *recent, struct hearers *hearers);

/* Keeps a copy, with a reference of its own to the hearers, and makes room by forgetting the
 * oldest. */
void recent_add(struct recent *recent, const struct recent_line *line, const char *words);
/* Walks from the newest to the oldest, from NULL to NULL. */
struct recent_line *recent_before(const struct recent *recent, const struct recent_line *line);
/* The same, through the lines on a channel, or with a listener those sent to them on it. */
struct recent_line *recent_before_on(const struct recent *recent, const struct recent_line *line,
                                     const char *channel, int64_t listener);
bool recent_line_reached(const struct recent_line *line, int64_t account);
void recent_forget_before(struct recent *recent, int64_t kept_at);
/* Forgets the newest lines, if they are of that turn. */
void recent_forget_turn(struct recent *recent, uint64_t turn);
