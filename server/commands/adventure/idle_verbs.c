/* Verbs that people try, which do nothing unless a rule of the world says so. */
#include "commands/adventure/commands.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/scope.h"

/* Without `alone`, it needs a noun. The last is for a verb of the world's own. */
static const struct reply {
    const char *verb, *alone, *with_noun;
    bool needs_light;
} replies[] = {
    {"push", NULL, "You push, and nothing gives.", false},
    {"pull", NULL, "You pull, and nothing gives.", false},
    {"move", NULL, "You find nothing by moving that.", false},
    {"turn", NULL, "That does not turn.", false},
    {"turn on", NULL, "That has no switch that you can find.", false},
    {"turn off", NULL, "That has no switch that you can find.", false},
    {"touch", NULL, "You feel nothing unexpected.", false},
    {"rub", NULL, "It is a little cleaner, and that is all.", false},
    {"pet", NULL, "It is a kind thought, and does no harm.", false},
    {"kick", "Force will not help here.", "Force will not help here.", false},
    {"hit", NULL, "Force will not help here.", false},
    {"break", NULL, "Force will not help here.", false},
    {"cut", NULL, "Cutting that would achieve nothing.", false},
    {"tie", NULL, "Tying that would achieve nothing.", false},
    {"light", NULL, "You think better of setting light to that.", false},
    {"throw", NULL, "You think better of throwing that.", false},
    {"show", NULL, "That stirs no interest.", false},
    {"drink", "There is nothing here to drink.", "You cannot drink that.", false},
    {"taste", NULL, "You taste nothing unexpected.", false},
    {"smell", "You smell nothing unexpected.", "You smell nothing unexpected.", false},
    {"listen", "You hear nothing unexpected.", "You hear nothing unexpected.", false},
    {"knock", "Nobody answers.", "Nobody answers.", false},
    {"search", "You find nothing more than 'look' shows.", "You find nothing more.", true},
    {"look under", NULL, "You find nothing under there.", true},
    {"look behind", NULL, "You find nothing behind there.", true},
    {"dig", "Digging would achieve nothing here.", "Digging would achieve nothing here.", false},
    {"jump", "You jump on the spot.", "Jumping would achieve nothing here.", false},
    {"swim", "There is nowhere to swim here.", "There is nowhere to swim here.", false},
    {"sit", "You sit for a moment, and get up again.", "You rest there for a moment.", false},
    {"stand", "You are on your feet already.", "That gains you nothing.", false},
    {"sleep", "This is no time for a nap.", "This is no time for a nap.", false},
    {"pray", "Nothing comes of it, so far.", "Nothing comes of it, so far.", false},
    {"think", "You think hard. For a nudge, type 'hint'.", "Nothing comes to mind.", false},
    {NULL, "Nothing happens.", "Nothing happens.", false},
};

enum { MOST_NOUNS = 3 };

static const char prepositions[] = "about across against at behind for from in inside into off on "
                                   "onto over through to under using with";

/* Sees that each noun among the words names something, so that the player is asked which, or told
 * that it is not here. `*first` is the first of them. */
static bool find_nouns(struct call *call, const char *words, struct named *first)
{
    struct buffer noun = {0};
    for (int count = 0; count < MOST_NOUNS && *words && !call->failed; count++) {
        buffer_clear(&noun);
        for (; *words && !word_is_among(words, prepositions); words = word_after(words))
            buffer_format(&noun, "%s%.*s", noun.length ? " " : "", (int)strcspn(words, " "), words);
        words = word_after(words);
        const char *name = noun_without_fillers(call->player, buffer_text(&noun));
        struct named named = {0};
        if (*name && (!grammar_is_filler(name) || *word_after(name)) &&
            !exit_called(call->player, name) && !doors_called(call->player, name, NULL))
            noun_find(call, name, &(struct wanted){.players = true}, &named);
        if (!first->thing && !first->scenery)
            *first = named;
    }
    buffer_free(&noun);
    return !call->failed;
}

static const char *choose_reply(const struct reply *reply, const struct sentence *sentence,
                                const struct entity *thing)
{
    bool shines = thing && !thing->name && kind_thing_value(thing->kind, THING_LIGHT).number;
    if (shines && (!strcmp(sentence->verb, "light") || !strcmp(sentence->verb, "turn on")))
        return "It is giving light already.";
    if (shines && !strcmp(sentence->verb, "turn off"))
        return "It is better left shining.";
    return *sentence->thing ? reply->with_noun : reply->alone;
}

void obey_idly(struct call *call, const struct sentence *sentence)
{
    const struct reply *reply = replies;
    struct named named = {0};
    while (reply->verb && strcmp(reply->verb, sentence->verb) != 0)
        reply++;
    if (reply->needs_light && !scope_is_lit(call->player)) {
        narrate_deed(call->player, SAY_TOO_DARK, NULL);
        call->failed = true;
    } else if (!*sentence->thing && !reply->alone) {
        call_fail(call, "Like this: %s THING", sentence->verb);
    } else if (find_nouns(call, sentence->thing, &named)) {
        bool shows = named.thing && named.thing->contents && !named.thing->name &&
                     scope_shows_contents(named.thing);
        if (shows && !strcmp(sentence->verb, "search"))
            looking_list_contents(call->player, named.thing);
        else
            call_reply_idly(call, choose_reply(reply, sentence, named.thing));
    }
}

static void try_world_verb(struct call *call)
{
    struct sentence sentence;
    sentence_read(&sentence, call->arguments);
    obey_idly(call, &sentence);
    sentence_free(&sentence);
}

const struct command idle_command = {
    .name = "push",
    .aliases = "press shove pull tug yank move shift slide turn rotate twist switch touch feel rub "
               "polish wipe clean pet pat stroke hit strike punch break smash cut slice chop tie "
               "fasten attach "
               "light ignite kindle burn throw toss hurl show drink sip taste lick smell sniff "
               "listen knock search dig jump leap hop swim sit stand sleep pray think",
    .syntax = "push THING, pull THING, search THING, listen...",
    .help = "Try something else. Whether anything comes of it is up to the world, which may know "
            "other verbs too.",
    .group = "Things",
    .applies = in_adventure,
    .reads_only = true,
    .in_full = true,
    .is_family = true,
    .run = run_sentence,
};

const struct command world_verb_command = {.name = "", .reads_only = true, .run = try_world_verb};
