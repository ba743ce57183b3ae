/* A line on its way: whether it may be said, and who is there to hear it. */
#include <stdio.h>
#include <time.h>

#include "common/memory.h"
#include "games/names.h"
#include "host/talk/talk.h"

struct party session_party(const struct session *session)
{
    struct party party = {.account = session->account};
    memcpy(party.name, session->name, sizeof party.name);
    return party;
}

bool session_is_on_channel(const struct session *session, const char *channel)
{
    if (!strcmp(channel, "chat"))
        return !session->choices.off_chat;
    return session->choices.channels && word_is_among(channel, session->choices.channels);
}

bool talk_allows_private(struct session *session, enum role listener)
{
    if (session->host->talk->settings.private_messages || role_is_staff(session->role) ||
        role_is_staff(listener))
        return true;
    viewer_print(&session->viewer, TONE_WARNING,
                 "Private messages are turned off here, except to and from staff.");
    return false;
}

/* Nobody comes, goes or joins a channel without the lock. So while nothing has been committed, as
 * in a burst of chat, the last list still holds, and a line costs nothing for each listener.
 * What is said to a crowd of thousands is open to all, and gets no list. */
static struct hearers *find_hearers(struct host *host, struct hearing hearing, const char *channel)
{
    if (!hearing.area && view_gathers_chat(host->view))
        return NULL;
    struct talk *talk = host->talk;
    size_t slot = (uintptr_t)hearing.area / 64 + (size_t)hearing.cell + (size_t)*channel;
    struct earshot *earshot = &talk->earshots[slot % EARSHOTS];
    uint64_t changes = 0;
    if (!host->turn.locked && !host->turn.unsettled)
        changes = host->turn.commit_count + host->turn.failure_count;
    if (changes && earshot->changes == changes && earshot->hearing.area == hearing.area &&
        earshot->hearing.cell == hearing.cell && !strcmp(earshot->channel, channel))
        return earshot->hearers;

    struct buffer *accounts = &talk->accounts;
    buffer_clear(accounts);
    view_list_hearers(host->view, &hearing, accounts);
    size_t count = accounts->length / sizeof(int64_t);
    const struct hearers *last = earshot->hearers;
    if (!last || last->count != count ||
        memcmp(last->accounts, buffer_text(accounts), accounts->length) != 0) {
        hearers_release(&talk->recent, earshot->hearers);
        earshot->hearers = hearers_new(&talk->recent, (const void *)accounts->data, count);
    }
    earshot->hearing = (struct hearing){.area = hearing.area, .cell = hearing.cell};
    earshot->changes = changes;
    snprintf(earshot->channel, sizeof earshot->channel, "%s", channel);
    return earshot->hearers;
}

void talk_remember(struct session *speaker, struct recent_line *line, const char *channel,
                   const char *words)
{
    struct talk *talk = speaker->host->talk;
    assert(strlen(channel) < sizeof line->channel);
    memcpy(line->channel, channel, strlen(channel) + 1);
    line->turn = speaker->host->turn.number;
    line->kept_at = line->said_at = time(NULL);
    line->speaker = session_party(speaker);
    line->role = speaker->role;
    line->transcript_days = talk->settings.transcript_days;
    if (line->transcript_days && !talk->has_unstored) {
        talk->has_unstored = true;
        talk->unstored_from = line->turn;
    }
    recent_add(&talk->recent, line, words);
}

bool talk_on_speech(struct call *call, const struct event *event)
{
    struct session *session = call->session;
    enum audience audience = event->type->audience;
    struct recent_line line = {0};
    if (session->solo || audience == TO_ACTOR)
        return true;
    if (audience == TO_PARTIES) {
        if (!talk_allows_private(session, session_role_of(event->target)))
            return false;
        line.listener.account = event->target->account;
        snprintf(line.listener.name, sizeof line.listener.name, "%s", event->target->name);
    } else {
        line.hearers = find_hearers(session->host, view_hearing(event->actor, audience), "");
    }
    talk_remember(session, &line, event->type->channel, event->text);
    return true;
}

static bool is_member(const struct entity *player, const char *channel)
{
    return session_is_on_channel(session_of(player), channel);
}

/* The usual case, with no name to compare for each player. */
static bool is_on_chat(const struct entity *player, const char *channel)
{
    (void)channel;
    return !CONTAINER_OF(player->viewer, struct session, viewer)->choices.off_chat;
}

void talk_on_channel(struct session *session, const char *channel, const char *words)
{
    char wording[64];
    snprintf(wording, sizeof wording, "{actor} {say|says} on %s, \"{text}\"", channel);
    struct event_type type = {.name = "channel",
                              .audience = TO_EVERYONE,
                              .wording = wording,
                              .tone = TONE_SPEECH,
                              .channel = channel};
    struct entity *player = session->viewer.player;
    struct hearing hearing = view_hearing(player, TO_EVERYONE);
    hearing.includes = strcmp(channel, "chat") != 0 ? is_member : is_on_chat;
    hearing.channel = channel;
    struct recent_line line = {.hearers = find_hearers(session->host, hearing, channel),
                               .is_on_channel = true};
    talk_remember(session, &line, channel, words);
    view_tell_some(session->host->view,
                   &(struct event){.type = &type, .actor = player, .text = words}, &hearing);
}
