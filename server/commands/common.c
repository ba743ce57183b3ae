#include "commands/common.h"

const struct command_set common_commands = {
    .commands =
        (const struct command *const[]){
            &say_command,
            &tell_command,
            &shout_command,
            &emote_command,
            &who_command,
            &scores_command,
            &help_command,
            NULL,
        },
    .topics =
        (const struct topic[]){
            {"typing",
             "Case doesn't matter, and \"the\" and \"a\" can be left out. The start of a "
             "command or a name is enough if nothing else starts that way. A number "
             "before a direction repeats it, as in \"3e\".",
             NULL},
            {0},
        },
};
