#include <strings.h>

#include "commands/adventure/commands.h"
#include "games/adventure/offers.h"
#include "games/adventure/things/spinner.h"

static void talk_to_anyone(struct entity *player)
{
    EACH_ENTITY (piece, pieces_beside(player)) {
        if (hooks_of(piece)->talk) {
            hooks_of(piece)->talk(piece, player);
            return;
        }
    }
    narrate_deed(player, SAY_NOBODY_TO_TALK_TO, NULL);
}

static void talk(struct call *call)
{
    struct entity *player = call->player;
    char *words = call->arguments;
    if (!*words) {
        talk_to_anyone(player);
        return;
    }
    if (!strncasecmp(words, "to ", strlen("to ")) || !strncasecmp(words, "with ", strlen("with ")))
        words = strchr(words, ' ') + 1;
    struct entity *other = match_anything(player, words);
    if (other && hooks_of(other)->talk)
        hooks_of(other)->talk(other, player);
    else if (other)
        narrate_deed(player, other->name ? SAY_USE_SAY : SAY_SILENT, other);
}

static void accept_offer(struct call *call)
{
    offer_accept(call->player);
}

static void refuse_offer(struct call *call)
{
    offer_refuse(call->player);
}

static void answer(struct call *call)
{
    offer_answer(call->player, call->arguments);
}

static void snap(struct call *call)
{
    char *rest = strcasestr(call->arguments, " out of it");
    if (rest)
        *rest = '\0';
    struct entity *target = match_entity(call->player, call->arguments, SCOPE_ROOM_PLAYERS);
    if (target)
        spinner_snap(call->player, target);
}

const struct command talk_command = {
    .name = "talk",
    .aliases = "ask",
    .syntax = "talk [SOMEONE]",
    .help = "See what a character has to offer.",
    .group = "Characters",
    .applies = in_adventure,
    .run = talk,
};

const struct command accept_command = {
    .name = "accept",
    .aliases = "yes",
    .syntax = "accept",
    .help = "Take up the offer that you were just made. An offer stands for 45 seconds, in the "
            "room where it was made.",
    .group = "Characters",
    .applies = in_adventure,
    .run = accept_offer,
};

const struct command refuse_command = {
    .name = "refuse",
    .aliases = "no decline",
    .syntax = "refuse",
    .help = "Turn down the offer that you were just made.",
    .group = "Characters",
    .applies = in_adventure,
    .run = refuse_offer,
};

const struct command answer_command = {
    .name = "answer",
    .syntax = "answer NUMBER",
    .help = "Answer a character's question. A right answer is paid for.",
    .group = "Characters",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = answer,
};

const struct command snap_command = {
    .name = "snap",
    .aliases = "shake wake",
    .syntax = "snap PLAYER",
    .help = "Snap a friend out of a spinner's spell.",
    .group = "Together",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = snap,
};
