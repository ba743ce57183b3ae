/* The host's side of chat: its settings, who is on a channel, and what is remembered or stored. */
#pragma once

#include "host/session.h"
#include "host/talk/recent.h"

enum { EARSHOTS = 64 };

/* Who was last found to be within earshot of a place or a channel. */
struct earshot {
    struct hearers *hearers;
    struct hearing hearing;
    char channel[CHANNEL_NAME_SIZE];
    /* The host's count of commits and failures when it was found, or 0 if that was while a turn had
     * changes pending, so that it cannot be used again. */
    uint64_t changes;
};

struct talk {
    struct talk_settings settings;
    struct recent recent;
    struct earshot earshots[EARSHOTS];
    struct buffer accounts; /* scratch */
    /* Lines are waiting for the transcript, from that turn on. Those handed over are of turn 0. */
    bool has_unstored;
    uint64_t unstored_from;
    uint64_t stored_in; /* the turn that has written them, until it is committed; or 0 */
    int64_t next_expiry;
};

void talk_open(struct host *host);
void talk_close(struct host *host);
json_t *talk_hand_over(const struct host *host);
/* `state` may be NULL. */
void talk_take_over(struct host *host, const json_t *state);
/* Reads the settings again, and tells everyone what has changed. */
void talk_review(struct host *host);
/* At login: the message of the day, the transcript, mail and reports. */
void talk_greet(struct session *session);
void talk_tell_motd(struct session *session);

struct party session_party(const struct session *session);
bool session_is_on_channel(const struct session *session, const char *channel);
/* May the session write to somebody of that role in private? If not, it has been told why. */
bool talk_allows_private(struct session *session, enum role listener);
/* The `on_speech` of a call. */
bool talk_on_speech(struct call *call, const struct event *event);
/* Says it to all on the channel. It must have been paid for. */
void talk_on_channel(struct session *session, const char *channel, const char *words);
/* Remembers a line that is being said now, filling in its speaker and its times. */
void talk_remember(struct session *speaker, struct recent_line *line, const char *channel,
                   const char *words);

/* Just before a turn is finished: adds to the transcript, so that what was said is committed before
 * it is heard, and deletes what has expired. */
void talk_store(struct host *host);
/* What is stored is safe; or the commit failed, and nobody heard what was said in this turn. */
void talk_note_commit(struct host *host, bool succeeded);
