/* say, emote, tell and shout. */
#include "commands/common.h"
#include "common/text.h"
#include "games/players.h"

/* Who is near: the room, those at the same cabinet, or all who share a hosted tile game. */
static enum audience earshot(const struct entity *player)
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

static enum audience one_other(const struct entity *player)
{
    (void)player;
    return TO_PARTIES;
}

static void speak(struct call *call, const char *wording, enum audience audience,
                  struct entity *target, const char *text)
{
    const char *name = call->command->name;
    struct event_type type = {.name = name,
                              .audience = audience,
                              .wording = wording,
                              .tone = TONE_SPEECH,
                              .channel = name};
    event_emit(
        call->sim,
        (struct event){.type = &type, .actor = call->player, .target = target, .text = text});
}

static void say(struct call *call)
{
    speak(call, "{actor} {say|says}, \"{text}\"", earshot(call->player), NULL, call->arguments);
}

static void shout(struct call *call)
{
    speak(call, "{actor} {shout|shouts}, \"{text}\"", TO_EVERYONE, NULL, call->arguments);
}

/* The star keeps a pose from passing for speech or for the game's own words. */
static void emote(struct call *call)
{
    struct buffer pose = {0};
    buffer_format(&pose, "%s %s", call->player->name, call->arguments);
    speak(call, "* {text}", earshot(call->player), NULL, buffer_text(&pose));
    buffer_free(&pose);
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

static void tell(struct call *call)
{
    char *name = text_take_word(&call->arguments);
    name[strcspn(name, ",:")] = '\0';
    if (!*call->arguments) {
        event_tell(call->player, "Like this: %s", call->command->syntax);
        return;
    }
    struct entity *listener = find_addressee(call->player, name);
    if (listener == call->player)
        speak(call, "You tell yourself, \"{text}\"", TO_ACTOR, NULL, call->arguments);
    else if (listener)
        speak(call, "{actor} {tell|tells} {target}, \"{text}\"", TO_PARTIES, listener,
              call->arguments);
}

const struct command say_command = {
    .name = "say",
    .aliases = "' \"",
    .syntax = "say WORDS",
    .help = "Speak to those near you. 'hello is short for it.",
    .group = "Together",
    .reads_only = true,
    .needs_arguments = true,
    .speech = true,
    .audience = earshot,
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
    .speech = true,
    .audience = one_other,
    .run = tell,
};

const struct command shout_command = {
    .name = "shout",
    .syntax = "shout WORDS",
    .help = "Speak to everyone who is playing.",
    .group = "Together",
    .reads_only = true,
    .needs_arguments = true,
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
    .speech = true,
    .audience = earshot,
    .run = emote,
};
