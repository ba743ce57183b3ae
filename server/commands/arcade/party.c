#include "commands/arcade/arcade.h"
#include "commands/match.h"
#include "games/arcade/consent.h"

static void visit(struct call *call)
{
    const struct entity *other = match_player(call->player, call->arguments, true);
    if (!other)
        return;
    if (call->command == &join_command)
        consent_ask(call->player, other);
    else
        consent_watch(call->player, other);
}

const struct command join_command = {
    .name = "join",
    .syntax = "join NAME",
    .help = "Ask to play on someone's board. You watch until its owner accepts.",
    .group = "Arcade",
    .applies = player_has_arcade,
    .needs_arguments = true,
    .run = visit,
};

const struct command watch_command = {
    .name = "watch",
    .syntax = "watch NAME",
    .help = "Watch someone play a tile game.",
    .group = "Arcade",
    .applies = player_has_arcade,
    .needs_arguments = true,
    .run = visit,
};

static void answer(struct call *call)
{
    struct entity *asker =
        *call->arguments ? match_player(call->player, call->arguments, true) : NULL;
    if (asker || !*call->arguments)
        consent_answer(call->player, asker, call->command == &admit_command);
}

const struct command admit_command = {
    .name = "accept",
    .aliases = "yes",
    .syntax = "accept [NAME]",
    .help = "Let someone who has asked join your board. The game then counts for the party tables.",
    .group = "Arcade",
    .applies = player_is_at_board,
    .run = answer,
};

const struct command turn_away_command = {
    .name = "refuse",
    .syntax = "refuse [NAME]",
    .help = "Turn down someone who has asked to join your board. They cannot ask again, but you "
            "can still \"accept\" them by name.",
    .group = "Arcade",
    .applies = player_is_at_board,
    .run = answer,
};
