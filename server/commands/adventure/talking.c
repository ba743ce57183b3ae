#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/text.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/talking.h"

static bool can_talk(const struct entity *object)
{
    return object_hooks(object)->talk;
}

static void talk(struct call *call)
{
    struct entity *player = call->player;
    char *words = call->arguments;
    if (!*words) {
        action_do(&verb_talk, player, object_first(objects_beside(player), can_talk));
        return;
    }
    if (!strncasecmp(words, "to ", strlen("to ")) || !strncasecmp(words, "with ", strlen("with ")))
        words = strchr(words, ' ') + 1;
    struct entity *other = match_anything(player, words);
    if (other)
        action_do(&verb_talk, player, other);
}

/* A client names the offer that it showed, so that a late click cannot answer a newer one. */
static void reply(struct call *call)
{
    struct entity *player = call->player;
    int64_t id;
    if (*call->arguments == '#' && text_to_number(call->arguments + 1, 0, INT64_MAX, &id) &&
        id != offer_id(player))
        narrate_deed(player, SAY_OFFER_GONE, NULL);
    else
        action_do(call->command == &accept_command ? &verb_accept : &verb_refuse, player, NULL);
}

static void answer(struct call *call)
{
    action_perform(
        (struct action){.verb = &verb_answer, .actor = call->player, .text = call->arguments});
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
    .run = reply,
};

const struct command refuse_command = {
    .name = "refuse",
    .aliases = "no decline",
    .syntax = "refuse",
    .help = "Turn down the offer that you were just made.",
    .group = "Characters",
    .applies = in_adventure,
    .run = reply,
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
