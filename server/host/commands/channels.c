/* chat, channels and reply. */
#include <ctype.h>
#include <inttypes.h>
#include <time.h>

#include "commands/common.h"
#include "common/duration.h"
#include "common/text.h"
#include "games/names.h"
#include "host/commands/commands.h"
#include "host/input.h"
#include "host/talk/talk.h"

enum { MOST_JOINED = 10, MOST_LISTED = 40, HISTORY_LINES = 20, MOST_LINES_SEARCHED = 500 };

/* The words of the command itself, the other channels of GMCP, and names that would mislead. */
static const char taken_names[] = "join leave close list history say tell shout emote mail reply"
                                  " admin admins moderator moderators staff announcement";

/* Under the speaker's present name. A removed account's words go with it. */
static bool is_shown(struct session *session, struct recent_line *line)
{
    struct account speaker;
    if (viewer_ignores(&session->viewer, line->speaker.name))
        return false;
    if (!db_account_get(session->host->db, line->speaker.account, &speaker))
        return line->role == ROLE_GUEST;
    memcpy(line->speaker.name, speaker.name, sizeof speaker.name);
    return !viewer_ignores(&session->viewer, speaker.name);
}

static void show_history(struct call *call, const char *channel)
{
    struct viewer *viewer = &call->session->viewer;
    const struct recent *recent = &call->session->host->talk->recent;
    const struct recent_line *lines[HISTORY_LINES];
    size_t count = 0;
    struct recent_line *older = NULL;
    for (int i = 0; i < MOST_LINES_SEARCHED && count < HISTORY_LINES &&
                    (older = recent_before_on(recent, older, channel, 0));
         i++)
        if (is_shown(call->session, older))
            lines[count++] = older;
    viewer_print(viewer, TONE_PLAIN,
                 count ? "Lately on %s:" : "Nothing has been said on %s lately.", channel);
    while (count) {
        const struct recent_line *line = lines[--count];
        command_show_old_line(call, line->speaker.name, line->role, line->said_at, line->words,
                              NULL);
    }
}

void command_show_old_line(struct call *call, const char *speaker, enum role role, int64_t said_at,
                           const char *words, const char *heading)
{
    struct buffer text = {0};
    buffer_format(&text, "%s%s", heading ? heading : "  ", speaker);
    if (role_is_staff(role))
        buffer_format(&text, " [%s]", role_name(role));
    int64_t minutes = (time(NULL) - said_at) / 60;
    if (minutes > 0)
        buffer_format(&text, ", %s ago: ", duration_describe(minutes * 60).text);
    else
        buffer_add_text(&text, ", just now: ");
    text_clean(&text, words, strlen(words));
    if (heading)
        viewer_show_speech(&call->session->viewer, "mail", speaker, buffer_text(&text));
    else
        viewer_print(&call->session->viewer, TONE_SPEECH, "%s", buffer_text(&text));
    buffer_free(&text);
}

/* If not, the caller has been told. */
static bool check_member(struct call *call, const char *channel)
{
    if (session_is_on_channel(call->session, channel))
        return true;
    call_fail(call, "You are not on %s. Type \"channel join %s\".", channel, channel);
    return false;
}

static void read_channel(struct call *call, const char *channel)
{
    if (check_member(call, channel))
        show_history(call, channel);
}

/* Says the call's arguments on the channel, or without any shows its history. */
static void use_channel(struct call *call, const char *channel)
{
    if (!*call->arguments)
        read_channel(call, channel);
    else if (check_member(call, channel) && command_admit_as(call, &shout_command))
        talk_on_channel(call->session, channel, call->arguments);
}

static void chat(struct call *call)
{
    use_channel(call, "chat");
}

static void list_channels(struct call *call)
{
    const struct session *session = call->session;
    size_t count = 0;
    struct channel *list =
        db_channel_list(session->host->db, session->account, MOST_LISTED, &count);
    struct buffer text = {0};
    buffer_format(&text, "Channels:\n  chat, where everyone starts%s",
                  session->choices.off_chat ? "" : " (joined)");
    for (size_t i = 0; i < count; i++)
        buffer_format(&text, "\n  %s, with %" PRId64 " member%s%s", list[i].name, list[i].members,
                      list[i].members == 1 ? "" : "s",
                      session_is_on_channel(session, list[i].name) ? " (joined)" : "");
    event_tell(call->player,
               "%s\nType \"channel join NAME\", \"channel leave NAME\" or \"channel NAME WORDS\".",
               buffer_text(&text));
    buffer_free(&text);
    free(list);
}

/* Takes a name off the arguments, in lower case. NULL if it cannot be a channel's. */
static const char *take_name(struct call *call)
{
    char *name = text_take_word(&call->arguments);
    size_t length = 0;
    for (; isalnum((unsigned char)name[length]); length++)
        name[length] = (char)tolower((unsigned char)name[length]);
    if (name[length] || length < 2 || length >= CHANNEL_NAME_SIZE)
        call_fail(call, "A channel's name is 2 to %d letters or digits.", CHANNEL_NAME_SIZE - 1);
    else if (word_is_among(name, taken_names))
        call_fail(call, "A channel cannot be called \"%s\".", name);
    return call->failed ? NULL : name;
}

static void set_member(struct session *session, const char *channel, bool member)
{
    db_channel_set(session->host->db, session->account, channel, member);
    db_talk_choices_read(session->host->db, session->account, &session->choices);
}

/* Everyone sees a channel's name, so starting one is a kind of speech. */
static bool may_join(struct call *call, const char *channel)
{
    struct session *session = call->session;
    if (!strcmp(channel, "chat"))
        return true;
    size_t joined = 0;
    for (const char *name = session->choices.channels; name && *name; name = word_after(name))
        joined++;
    if (joined >= MOST_JOINED)
        call_fail(call, "You can be on %d channels at most, besides chat.", MOST_JOINED);
    else if (db_channel_exists(session->host->db, channel))
        return true;
    else if (session->role == ROLE_GUEST)
        call_fail(call, "There is no channel called %s, and guests cannot start one.", channel);
    else if (command_admit_as(call, &tell_command))
        event_tell(call->player, "You start the channel %s. Anyone can join it.", channel);
    return !call->failed;
}

static void join(struct call *call, const char *channel)
{
    if (session_is_on_channel(call->session, channel)) {
        event_tell(call->player, "You are on %s already.", channel);
    } else if (may_join(call, channel)) {
        set_member(call->session, channel, true);
        event_tell(call->player, "You join %s. Speak there with \"%s%s WORDS\".", channel,
                   strcmp(channel, "chat") != 0 ? "channel " : "", channel);
        show_history(call, channel);
    }
}

static void leave(struct call *call, const char *channel)
{
    if (!session_is_on_channel(call->session, channel)) {
        call_fail(call, "You are not on %s.", channel);
        return;
    }
    set_member(call->session, channel, false);
    event_tell(call->player, "You leave %s.", channel);
}

static bool changes_membership(const struct call *call)
{
    return word_is_among(call->arguments, "join leave close");
}

static void channels(struct call *call)
{
    if (!*call->arguments || word_is_among(call->arguments, "list")) {
        list_channels(call);
        return;
    }
    if (word_is_among(call->arguments, "close")) {
        text_take_word(&call->arguments);
        command_operate(call, (struct operation_call){.id = OPERATION_CLOSE_CHANNEL,
                                                      .argument = call->arguments});
        return;
    }
    void (*act)(struct call *, const char *) = use_channel;
    if (word_is_among(call->arguments, "history"))
        act = read_channel;
    else if (word_is_among(call->arguments, "join"))
        act = join;
    else if (word_is_among(call->arguments, "leave"))
        act = leave;
    if (act != use_channel)
        text_take_word(&call->arguments);
    const char *channel = take_name(call);
    if (channel)
        act(call, channel);
}

static void reply(struct call *call)
{
    struct session *session = call->session;
    const struct recent_line *line = NULL;
    while ((line = recent_before_on(&session->host->talk->recent, line, "tell", session->account)))
        if (!viewer_ignores(&session->viewer, line->speaker.name))
            break;
    if (!line) {
        call_fail(call, "Nobody has told you anything lately. Use \"tell PLAYER WORDS\".");
        return;
    }
    /* By id, since the name may have changed or changed hands. */
    struct session *teller = session->host->playing;
    while (teller && teller->account != line->speaker.account)
        teller = teller->next;
    if (teller && session_is_in_game(teller))
        speech_tell(call, teller->viewer.player, call->arguments);
    else
        call_fail(call, "%s is not playing now.", line->speaker.name);
}

#define TALKING                                                                                    \
    .group = "Together", .applies = command_has_company, .reads_only = true, .yields = true,       \
    .free_text = true

const struct command chat_command = {
    .name = "chat",
    .syntax = "chat [WORDS]",
    .help =
        "Speak on the channel that everyone starts on. Alone, it shows what was lately said there.",
    TALKING,
    .run = chat,
};

const struct command channels_command = {
    .name = "channels",
    .aliases = "channel",
    .syntax = "channels, channel join NAME, channel leave NAME, channel NAME [WORDS]",
    .help =
        "List the channels, join or leave one, or speak on it. Without words, it shows what was "
        "lately said there. Joining a new name starts a channel, which is open to all. A "
        "moderator ends one with \"channel close NAME\".",
    TALKING,
    .outside_game = true,
    .is_watched = changes_membership,
    .run = channels,
};

const struct command reply_command = {
    .name = "reply",
    .syntax = "reply WORDS",
    .help = "Answer the last player who spoke to you with \"tell\".",
    TALKING,
    .needs_arguments = true,
    .speech = true,
    .audience = speech_one_other,
    .run = reply,
};
