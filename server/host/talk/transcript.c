/* Storing the transcript, and forgetting whatever has had its time. Chat never waits for the lock:
 * while that cannot be had, lines wait in memory. */
#include <time.h>

#include "host/talk/talk.h"

enum { EXPIRY_INTERVAL_MS = 60 * 1000, BATCH_INTERVAL_MS = 200 };

static void add_to_transcript(struct host *host)
{
    struct talk *talk = host->talk;
    struct recent_line *first = NULL;
    for (struct recent_line *line = NULL;
         (line = recent_before(&talk->recent, line)) && line->turn >= talk->unstored_from;)
        first = line;
    for (const struct recent_line *line = first; line; line = line->next)
        if (line->transcript_days)
            db_transcript_add(host->db, &line->speaker, &line->listener,
                              (struct said){line->said_at, line->channel, line->words},
                              line->transcript_days);
    talk->stored_in = host->turn.number;
}

static void expire(struct host *host)
{
    struct talk *talk = host->talk;
    int64_t now = milliseconds_now();
    if (now < talk->next_expiry)
        return;
    talk->next_expiry = now + EXPIRY_INTERVAL_MS;
    recent_forget_before(&talk->recent, time(NULL) - RECENT_SECONDS);
    if (db_evidence_has_expired(host->db) && turn_lock(host) && db_evidence_expire(host->db))
        talk->next_expiry = now + BATCH_INTERVAL_MS;
}

void talk_store(struct host *host)
{
    if (host->talk->has_unstored && turn_lock(host))
        add_to_transcript(host);
    expire(host);
}

void talk_note_commit(struct host *host, bool succeeded)
{
    struct talk *talk = host->talk;
    if (!succeeded)
        recent_forget_turn(&talk->recent, host->turn.number);
    else if (talk->stored_in == host->turn.number)
        talk->has_unstored = false;
    talk->stored_in = 0;
}
