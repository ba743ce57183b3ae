/* motd, transcript and private-messages. */
#include "common/text.h"
#include "games/names.h"
#include "host/commands/commands.h"
#include "host/talk/talk.h"

static bool has_arguments(const struct call *call)
{
    return *call->arguments;
}

static void motd(struct call *call)
{
    if (*call->arguments)
        command_operate(call,
                        (struct operation_call){.id = OPERATION_MOTD, .argument = call->arguments});
    else if (*call->session->host->talk->settings.motd)
        talk_tell_motd(call->session);
    else
        event_tell(call->player, "There is no message of the day.");
}

static void transcript(struct call *call)
{
    struct operation_call operation = {.id = OPERATION_READ_TRANSCRIPT};
    if (word_is_among(call->arguments, "on off"))
        operation.id = OPERATION_TRANSCRIPT;
    else if (word_is_among(call->arguments, "show"))
        text_take_word(&call->arguments);
    if (*call->arguments < '0' || *call->arguments > '9')
        operation.argument = text_take_word(&call->arguments);
    operation.value = call->arguments;
    command_operate(call, operation);
}

static void private_messages(struct call *call)
{
    command_operate(call, (struct operation_call){.id = OPERATION_PRIVATE_MESSAGES,
                                                  .argument = call->arguments});
}

const struct command motd_command = {
    .name = "motd",
    .syntax = "motd",
    .help =
        "See the message of the day again. A moderator sets it with \"motd WORDS\", and removes "
        "it with \"motd off\".",
    .group = "Other",
    .applies = command_has_company,
    .outside_game = true,
    .in_full = true,
    .reads_only = true,
    .is_watched = has_arguments,
    .free_text = true,
    .run = motd,
};

const struct command transcript_command = {
    .name = "transcript",
    .syntax = "transcript [PLAYER] [LINES], transcript on [DAYS], transcript off",
    .help = "Read the last lines of the transcript, which is noted in the audit. An admin turns it "
            "on, for 30 days unless they say, or off.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .applies = command_has_company,
    .outside_game = true,
    .in_full = true,
    .run = transcript,
};

const struct command private_messages_command = {
    .name = "private-messages",
    .syntax = "private-messages on|off",
    .help = "Allow tell, reply and mail between players, or not. Staff can always be reached.",
    .group = "Moderating",
    .role = ROLE_ADMIN,
    .applies = command_has_company,
    .outside_game = true,
    .in_full = true,
    .needs_arguments = true,
    .run = private_messages,
};
