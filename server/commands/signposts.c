/* Words that people try, and that are answered with what to do instead. */
#include "commands/common.h"

static void load(struct call *call)
{
    call_fail(call, "Everything is saved as it happens, so there is nothing to load. To take the "
                    "whole game back to a save, an admin types \"restore NAME\"; \"saves\" lists "
                    "them.");
}

const struct command load_command = {
    .name = "load",
    .syntax = "load",
    .help = "There is nothing to load, since you always carry on where you were. An admin can "
            "'restore' a save.",
    .group = "Other",
    .reads_only = true,
    .in_full = true,
    .unlisted = true,
    .run = load,
};

/* The parser puts the last line in its place, if there is one. */
static void again(struct call *call)
{
    call_fail(call, *call->arguments ? "Like this: again" : "There is nothing to repeat yet.");
}

const struct command again_command = {
    .name = "again",
    .aliases = "g",
    .syntax = "again",
    .help = "Repeat your last command.",
    .group = "Other",
    .reads_only = true,
    .in_full = true,
    .run = again,
};
