#include "commands/adventure/commands.h"
#include "games/adventure/player.h"
#include "games/adventure/round.h"

static void leave(struct call *call)
{
    round_leave(call->player);
}

static void surrender(struct call *call)
{
    needs_give_up(call->player);
}

const struct command leave_command = {
    .name = "leave",
    .aliases = "call",
    .syntax = "leave",
    .help = "Win the round. You must be where you came in, with what you came for, and have some "
            "charge in your phone.",
    .group = "Mission",
    .applies = in_adventure,
    .run = leave,
};

const struct command surrender_command = {
    .name = "surrender",
    .aliases = "giveup",
    .syntax = "surrender",
    .help = "Give up, drop everything and start again where you came in. 'give up' does the same. "
            "You keep your map and your money.",
    .group = "Mission",
    .applies = in_adventure,
    .in_full = true,
    .run = surrender,
};
