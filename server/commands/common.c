#include "commands/common.h"

const struct command_set common_commands = {
    .commands =
        (const struct command *const[]){
            &say_command,
            &tell_command,
            &shout_command,
            &emote_command,
            &social_command,
            &who_command,
            &scores_command,
            &help_command,
            &again_command,
            &load_command,
            NULL,
        },
    .topics =
        (const struct topic[]){
            {"typing",
             "Case doesn't matter, and \"the\" and \"a\" can be left out. The start of a "
             "command or a name is enough if nothing else starts that way. A number "
             "before a direction repeats it, as in \"3e\".\n"
             "Name several things with \"3 apples\", \"apple and key\" or \"all except the key\", "
             "and one of several with \"second key\" or \"2.key\". \"it\" and \"them\" are what "
             "you named last.\n"
             "\"e; w\" and \"e then w\" are two commands, and \"again\" or \"g\" repeats the "
             "last.",
             NULL},
            {0},
        },
};
