#include "games/adventure/core/talking.h"
#include "games/adventure/modules/rules/rules.h"

#include "commands/adventure/commands.h"
#include "common/text.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/scope.h"

static bool can_talk(const struct entity *object)
{
    return object_hooks(object)->talk;
}

static bool talks(const struct entity *player, const struct entity *object)
{
    (void)player;
    return can_talk(object);
}

/* Who is meant by "talk" alone: a villain who is in the way or has the goal, before a bystander. */
static struct entity *likeliest_listener(const struct entity *player)
{
    EACH_MODULE (module, player->sim, opponent) {
        struct entity *opponent = module->opponent(player);
        if (opponent)
            return opponent;
    }
    const struct kind *goal = adventure_plan(player->sim)->goal;
    EACH_ENTITY (object, objects_beside(player))
        if (goal && can_talk(object) && object_find(object->contents, goal))
            return object;
    return object_first(objects_beside(player), can_talk);
}

void obey_talk(struct call *call, const struct sentence *sentence)
{
    struct named named = {0};
    if (*sentence->thing) {
        struct wanted wanted = {.likely = talks, .players = true};
        if (!noun_find(call, sentence->thing, &wanted, &named))
            return;
    } else if (scope_is_lit(call->player) && !*sentence->target) {
        named.thing = likeliest_listener(call->player);
    } else if (scope_is_lit(call->player)) {
        named.thing = object_first(objects_beside(call->player), can_talk);
    }
    /* Scenery has no topics, so a rule for talking to it answers every question. */
    bool asks = *sentence->target && !named.scenery;
    perform(call, (struct action){.verb = asks ? &verb_ask : &verb_talk,
                                  .thing = named.thing,
                                  .scenery = named.scenery,
                                  .text = sentence->target});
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
        perform(call, (struct action){.verb = call->command == &accept_command ? &verb_accept
                                                                               : &verb_refuse});
}

static void answer(struct call *call)
{
    /* A riddle is a rule, and no offer: had this been right, the rule would have taken it. */
    if (!offer_pending(call->player).from && rules_know_verb(call->player, "answer"))
        call_reply_idly(call, "Nothing happens. If that was an answer, it was not the right one.");
    else
        perform(call, (struct action){.verb = &verb_answer, .text = call->arguments});
}

const struct command talk_command = {
    .name = "talk",
    .synonyms = "speak",
    .syntax = "talk [SOMEONE]",
    .help = "See what a character has to offer.",
    .group = "Characters",
    .applies = in_adventure,
    .run = run_sentence,
};

const struct command ask_command = {
    .name = "ask",
    .syntax = "ask [SOMEONE] about TOPIC",
    .help = "Ask a character about something. 'talk' names some of what they know about.",
    .group = "Characters",
    .applies = in_adventure,
    .run = run_sentence,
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
    .syntax = "answer WORDS",
    .help = "Answer a question or a riddle. If it is a number, that alone will do.",
    .group = "Characters",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = answer,
};
