/* say, emote, tell and shout. */
#include "commands/common.h"
#include "common/text.h"
#include "games/names.h"
#include "games/players.h"
#include "games/typing.h"

enum audience speech_earshot(const struct entity *player)
{
    if (!player->sim->home)
        return TO_EVERYONE;
    return player_is_at_board(player) ? TO_AREA : TO_ROOM;
}

static enum audience everyone(const struct entity *player)
{
    (void)player;
    return TO_EVERYONE;
}

enum audience speech_one_other(const struct entity *player)
{
    (void)player;
    return TO_PARTIES;
}

static void speak(struct call *call, const char *name, const char *wording, enum audience audience,
                  struct entity *target, const char *text)
{
    struct event_type type = {.name = name,
                              .audience = audience,
                              .wording = wording,
                              .tone = TONE_SPEECH,
                              .channel = name};
    struct event event = {.type = &type, .actor = call->player, .target = target, .text = text};
    if (!call->on_speech || call->on_speech(call, &event))
        event_emit(call->sim, event);
}

/* The game adds the quotes, so a pair that was typed around it all is dropped. */
static void say(struct call *call)
{
    size_t length = strlen(call->arguments);
    size_t mark = line_speech_mark(call->arguments);
    if (mark && length > 2 * mark)
        line_drop_closing_quote(call->arguments);
    if (strlen(call->arguments) < length)
        call->arguments += mark;
    speak(call, "say", "{actor} {say|says}, \"{text}\"", speech_earshot(call->player), NULL,
          call->arguments);
}

static void shout(struct call *call)
{
    speak(call, "shout", "{actor} {shout|shouts}, \"{text}\"", TO_EVERYONE, NULL, call->arguments);
}

/* The star keeps a pose from passing for speech or for the game's own words. */
void speech_emote(struct call *call, const char *action)
{
    struct buffer pose = {0};
    bool is_possessive = word_is_among(action, "'s ’s");
    buffer_format(&pose, "%s%s%s", call->player->name, is_possessive ? "" : " ", action);
    speak(call, "emote", "* {text}", speech_earshot(call->player), NULL, buffer_text(&pose));
    buffer_free(&pose);
}

static void emote(struct call *call)
{
    speech_emote(call, call->arguments);
}

/* Only a whole name will do. The start of one may be the whole of another's who has just left. */
static struct entity *find_addressee(struct entity *speaker, const char *name)
{
    struct entity *named = sim_player(speaker->sim, name);
    if (named && named->present)
        return named;
    struct entity *likely = NULL;
    while (!named && *name && (likely = sim_next_present(speaker->sim, likely)))
        if (likely != speaker && !strncasecmp(likely->name, name, strlen(name)))
            break;
    if (likely)
        event_tell(speaker, "Nobody called \"%s\" is playing now. For %s, type the whole name.",
                   name, likely->name);
    else
        event_tell(speaker, "Nobody called \"%s\" is playing now.", name);
    return NULL;
}

void speech_tell(struct call *call, struct entity *listener, const char *words)
{
    speak(call, "tell", "{actor} {tell|tells} {target}, \"{text}\"", TO_PARTIES, listener, words);
}

static void tell(struct call *call)
{
    char *name = text_take_word(&call->arguments);
    name[strcspn(name, ",:")] = '\0';
    if (!*call->arguments) {
        call_refuse_syntax(call);
        return;
    }
    struct entity *listener = find_addressee(call->player, name);
    if (listener == call->player)
        speak(call, "tell", "You tell yourself, \"{text}\"", TO_ACTOR, NULL, call->arguments);
    else if (listener)
        speech_tell(call, listener, call->arguments);
}

const struct command say_command = {
    .name = "say",
    .aliases = "' \"",
    .syntax = "say WORDS",
    .help = "Speak to those near you. 'hello is short for it.",
    .group = "Together",
    .reads_only = true,
    .needs_arguments = true,
    .free_text = true,
    .speech = true,
    .audience = speech_earshot,
    .run = say,
};

const struct command tell_command = {
    .name = "tell",
    .aliases = "whisper",
    .syntax = "tell PLAYER WORDS",
    .help = "Speak to one player by their whole name, wherever they are. Nobody else hears.",
    .group = "Together",
    .reads_only = true,
    .needs_arguments = true,
    .free_text = true,
    .speech = true,
    .audience = speech_one_other,
    .run = tell,
};

const struct command shout_command = {
    .name = "shout",
    .syntax = "shout WORDS",
    .help = "Speak to everyone who is playing.",
    .group = "Together",
    .reads_only = true,
    .needs_arguments = true,
    .free_text = true,
    .speech = true,
    .audience = everyone,
    .run = shout,
};

const struct command emote_command = {
    .name = "emote",
    .aliases = "me :",
    .syntax = "emote ACTION",
    .help = "Act something out for those near you. \"emote waves\" shows your name and \"waves\".",
    .group = "Together",
    .reads_only = true,
    .needs_arguments = true,
    .free_text = true,
    .speech = true,
    .audience = speech_earshot,
    .run = emote,
};
