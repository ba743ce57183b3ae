/* Ready-made emotes. */
#include "commands/adventure/commands.h"
#include "commands/common.h"
#include "common/memory.h"
#include "sim/wording.h"

static const struct {
    const char *word, *alone, *towards; /* without `alone`, it needs someone */
} socials[] = {
    {"wave", "waves", "waves to"},       {"smile", "smiles", "smiles at"},
    {"grin", "grins", "grins at"},       {"laugh", "laughs", "laughs with"},
    {"nod", "nods", "nods to"},          {"bow", "bows", "bows to"},
    {"shrug", "shrugs", "shrugs at"},    {"sigh", "sighs", "sighs at"},
    {"cheer", "cheers", "cheers for"},   {"clap", "claps", "applauds"},
    {"dance", "dances", "dances with"},  {"sing", "sings", "sings to"},
    {"wink", "winks", "winks at"},       {"frown", "frowns", "frowns at"},
    {"cry", "cries", "cries over"},      {"yawn", "yawns", "yawns at"},
    {"greet", "says hello", "greets"},   {"hello", "says hello", "greets"},
    {"hi", "says hello", "greets"},      {"thank", "is grateful", "thanks"},
    {"thanks", "is grateful", "thanks"}, {"hug", NULL, "hugs"},
};

/* Only names that the game knows get into the pose. */
static bool add_target(struct call *call, struct buffer *pose, const char *towards)
{
    const char *words = call->arguments;
    struct named named = {0};
    if (*word_after(words) && word_is_among(words, "at to with for"))
        words = word_after(words);
    if (!in_adventure(call->player))
        named.thing = match_player(call->player, words, true);
    else if (!noun_find(call, words, &(struct wanted){.players = true}, &named))
        return false;
    if (named.scenery) {
        buffer_format(pose, "%s the %.*s", towards, (int)strcspn(named.scenery->words, " "),
                      named.scenery->words);
    } else if (named.thing) {
        buffer_format(pose, "%s ", towards);
        wording_name(pose, named.thing, DEFINITE);
    }
    return pose->length;
}

static void act_out(struct call *call)
{
    size_t i = 0;
    while (i < COUNT_OF(socials) && strcmp(socials[i].word, call->word) != 0)
        i++;
    assert(i < COUNT_OF(socials));
    struct buffer pose = {0};
    if (*call->arguments && !word_is_among(call->arguments, "all everyone everybody there you"))
        call->failed = !add_target(call, &pose, socials[i].towards);
    else if (socials[i].alone)
        buffer_add_text(&pose, socials[i].alone);
    else
        call_fail(call, "Like this: %s SOMEONE", call->word);
    if (!call->failed) {
        buffer_add_char(&pose, '.');
        speech_emote(call, buffer_text(&pose));
    }
    buffer_free(&pose);
}

const struct command social_command = {
    .name = "wave",
    .aliases = "smile grin laugh nod bow shrug sigh cheer clap dance sing wink frown cry yawn "
               "greet hello hi thank thanks hug",
    .syntax = "wave [SOMEONE]",
    .help = "Make a gesture that those near you see. For any other, use 'emote'.",
    .group = "Together",
    .reads_only = true,
    .in_full = true,
    .is_family = true,
    .speech = true,
    .audience = speech_earshot,
    .run = act_out,
};
