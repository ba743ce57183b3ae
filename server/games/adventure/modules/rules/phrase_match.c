/* Holding a phrase against an action, or against a typed line. */
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/reference.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/rules/phrase.h"

enum { MOST_WORDS_IN_NAME = 8 };

static bool is_scenery(const struct noun *noun, const struct scenery *scenery)
{
    return noun->scenery && scenery && names_fit(noun->scenery, scenery->words) == FIT_WORDS;
}

static bool is_named(const struct noun *noun, const struct entity *thing,
                     const struct scenery *scenery)
{
    return (!noun->kind && !noun->scenery) || (thing && thing->kind == noun->kind) ||
           is_scenery(noun, scenery);
}

bool phrase_is_catch_all(const struct phrase *phrase)
{
    const char *last = phrase->term_count ? phrase->terms[phrase->term_count - 1].word : NULL;
    return last && !strcmp(last, "*");
}

bool phrase_matches_action(const struct phrase *phrase, const struct action *action)
{
    if (phrase->form == PHRASE_ENTER)
        return action->verb == &verb_go || action->verb == &verb_transport;
    if (strcmp(phrase->verb, action->verb->name) != 0)
        return false;
    const struct rooms *rooms = sim_rooms(action->actor->sim);
    if (phrase->exit) {
        const char *name = action->exit ? exit_name(rooms, action->exit) : action->text;
        return name && !strcasecmp(name, phrase->exit);
    }
    /* A door may be described as scenery too. */
    if (action->exit && phrase->thing.scenery)
        return reference_names_door(rooms, action->exit, phrase->thing.scenery);
    return is_named(&phrase->thing, action->thing, action->scenery) &&
           is_named(&phrase->target, action->target, action->target_scenery);
}

/* Words that could as well mean something else match no noun, so that the player is asked which. */
static bool refers_to(const struct noun *noun, const struct entity *player, const char *typed,
                      struct entity **thing)
{
    struct reference found = reference_find(player, typed, NULL, NULL, false);
    bool is_thing = found.count && found.things[0]->kind == noun->kind &&
                    !reference_is_unclear(&found, typed) &&
                    (found.fit >= FIT_WORDS || found.fit >= found.scenery_fit);
    bool matches = is_thing || (is_scenery(noun, found.scenery) && !found.other_scenery &&
                                (found.scenery_fit == FIT_WORDS || found.scenery_fit > found.fit));
    *thing = is_thing ? found.things[0] : NULL;
    reference_free(&found);
    return matches;
}

/* Whether the terms from one noun on fit the line from one word on. */
struct outcome {
    bool is_known, fits;
    struct entity *thing;
};

/* A name is of several words, so the ways to cut a line into a phrase's nouns multiply with each
 * noun. Once a few have been tried, outcomes are remembered, and each is worked out only once. */
enum { TRIES_UNREMEMBERED = 64, MOST_WORDS_FITTED = MOST_PHRASE_TERMS * MOST_WORDS_IN_NAME };

struct attempt {
    const struct phrase *phrase;
    const struct entity *player;
    const char *line;
    struct entity *thing;
    int tries;
    struct outcome (*outcomes)[MOST_WORDS_FITTED]; /* by term and then by word; or NULL */
};

static bool is_word(const char *typed, const char *word)
{
    size_t length = strlen(word);
    return !strncmp(typed, word, length) && (!typed[length] || typed[length] == ' ');
}

/* "ghost" is in "the old ghost", "ghosts" and "the ghost's name". */
static bool mentions(const char *typed, const char *word)
{
    size_t length = strlen(word);
    for (; *typed; typed = word_after(typed))
        if (is_word(typed, word) ||
            (!strncmp(typed, word, length) && word_is_among(typed + length, "s 's")))
            return true;
    return false;
}

static bool fits_subject(const struct phrase *phrase, size_t first, const char *typed)
{
    for (size_t i = first; i < phrase->term_count; i++)
        if (!mentions(typed, phrase->terms[i].word))
            return false;
    return true;
}

static bool fits(struct attempt *attempt, size_t index, const char *typed);

// NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each term.
static bool fits_noun(struct attempt *attempt, size_t index, const char *typed)
{
    const struct noun *noun = &attempt->phrase->terms[index].noun;
    /* "ask about the will" is for whoever is there. */
    if (noun->kind && is_word(typed, "about") && fits(attempt, index + 1, typed)) {
        attempt->thing = scope_find_kind(attempt->player, noun->kind);
        return attempt->thing;
    }
    struct buffer name = {0};
    bool matches = false;
    const char *end = typed;
    for (int words = 0; words < MOST_WORDS_IN_NAME && *end && !matches; words++) {
        end = word_after(end);
        buffer_clear(&name);
        buffer_add(&name, typed, (size_t)(end - typed) - (*end != '\0'));
        struct entity *thing = NULL;
        attempt->thing = NULL;
        matches = fits(attempt, index + 1, end) &&
                  refers_to(noun, attempt->player, buffer_text(&name), &thing);
        if (thing)
            attempt->thing = thing;
    }
    buffer_free(&name);
    return matches;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each term.
static bool fits_noun_once(struct attempt *attempt, size_t index, const char *typed)
{
    if (++attempt->tries <= TRIES_UNREMEMBERED)
        return fits_noun(attempt, index, typed);
    if (!attempt->outcomes)
        attempt->outcomes = memory_new(MOST_PHRASE_TERMS, sizeof *attempt->outcomes);
    size_t word = 0;
    for (const char *at = attempt->line; at < typed; at = word_after(at))
        word++;
    assert(word < MOST_WORDS_FITTED);
    struct outcome *outcome = &attempt->outcomes[index][word];
    if (!outcome->is_known) {
        outcome->fits = fits_noun(attempt, index, typed);
        outcome->thing = attempt->thing;
        outcome->is_known = true;
    }
    attempt->thing = outcome->thing;
    return outcome->fits;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each term.
static bool fits(struct attempt *attempt, size_t index, const char *typed)
{
    const struct phrase *phrase = attempt->phrase;
    if (index == phrase->term_count)
        return !*typed ||
               (is_word(typed, "with") && word_is_among(phrase->terms[0].word, "open lock unlock"));
    const char *word = phrase->terms[index].word;
    if (!word)
        return fits_noun_once(attempt, index, typed);
    if (!strcmp(word, "*"))
        return *typed;
    if (!is_word(typed, word))
        return false;
    if (!strcmp(word, "about") && strcmp(phrase->terms[0].word, "say") != 0)
        return fits_subject(phrase, index + 1, word_after(typed));
    return fits(attempt, index + 1, word_after(typed));
}

const char *typed_line_words(struct typed_line *line)
{
    if (!line->words.data)
        phrase_add_words(&line->words, line->text);
    return buffer_text(&line->words);
}

bool phrase_matches_line(const struct phrase *phrase, const struct entity *player,
                         struct typed_line *line, struct entity **thing)
{
    if (*typed_line_words(line) != *phrase->terms[0].word)
        return false;
    struct attempt attempt = {.phrase = phrase, .player = player, .line = typed_line_words(line)};
    bool matches = fits(&attempt, 0, attempt.line);
    free(attempt.outcomes);
    if (matches)
        *thing = attempt.thing;
    return matches;
}

bool phrase_shares_verb(const struct phrase *phrase, struct typed_line *line)
{
    return phrase->form == PHRASE_WORDS && is_word(typed_line_words(line), phrase->terms[0].word);
}

void typed_line_free(struct typed_line *line)
{
    buffer_free(&line->words);
}
