/* Reading a phrase. phrase_match.c holds it against what players do. */
#include "games/adventure/modules/rules/phrase.h"

#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "games/adventure/core/grammar.h"
#include "games/adventure/core/module.h"
#include "games/names.h"
#include "games/typing.h"

/* No name starts or ends with one of these. */
static const char small_words[] = "about across against and at behind down for from in of off on "
                                  "out over through to under up with";

#define SPEECH_VERBS "say shout emote"
#define ACTION_VERBS                                                                               \
    "take drop give put open close lock unlock use eat read talk wear remove leave wait"

struct compiler {
    struct world *world;
    const struct vocabulary *vocabulary;
    struct buffer *fault;
    bool failed;
    struct term terms[MOST_PHRASE_TERMS];
    size_t count;
};

void phrase_add_words(struct buffer *out, const char *line)
{
    struct sentence sentence;
    struct buffer words = {0};
    sentence_read(&sentence, line);
    names_normalise(&words, sentence.verb);
    names_normalise(&words, sentence.thing);
    names_normalise(&words, sentence.preposition);
    names_normalise(&words, sentence.target);
    for (const char *word = buffer_text(&words); *word; word = word_after(word)) {
        if (out->length)
            buffer_add_char(out, ' ');
        if (word_is_among(word, "into onto"))
            buffer_add(out, word, strlen("in"));
        else if (word_is_among(word, "using"))
            buffer_add_text(out, "with");
        else
            buffer_add(out, word, strcspn(word, " "));
    }
    buffer_free(&words);
    sentence_free(&sentence);
}

/* False if the words name nothing. */
static bool find_noun(struct compiler *compiler, const char *words, struct noun *noun)
{
    struct meaning meaning = vocabulary_look_up(compiler->vocabulary, words);
    noun->kind = meaning.kind;
    if (meaning.is_scenery) {
        noun->scenery = world_copy_text(compiler->world, words, strlen(words));
        if (meaning.rival || !meaning.fits_well)
            noun->kind = NULL;
    } else if (meaning.rival && !compiler->failed) {
        buffer_format(compiler->fault, "\"%s\" could mean %s or %s; write the name of one", words,
                      meaning.kind->name, meaning.rival->name);
        compiler->failed = true;
    }
    return noun->kind || noun->scenery;
}

/* Takes the longest run of words that names something, and returns what follows; or NULL. */
static const char *take_noun(struct compiler *compiler, const char *words, struct noun *noun)
{
    if (word_is_among(words, small_words))
        return NULL;
    char *run = memory_copy_text(words);
    const char *rest = NULL;
    while (!rest) {
        char *space = strrchr(run, ' ');
        if (!(space && word_is_among(space + 1, small_words)) && find_noun(compiler, run, noun))
            rest = word_after(words + strlen(run));
        if (!space)
            break;
        *space = '\0';
    }
    free(run);
    return rest;
}

static void read_terms(struct compiler *compiler, const char *words)
{
    bool is_literal = word_is_among(words, SPEECH_VERBS);
    while (*words && !compiler->failed) {
        if (compiler->count == MOST_PHRASE_TERMS) {
            buffer_format(compiler->fault, "a phrase may have at most %d words", MOST_PHRASE_TERMS);
            compiler->failed = true;
            return;
        }
        struct term *term = &compiler->terms[compiler->count++];
        const char *rest = NULL;
        if (!is_literal && compiler->count > 1)
            rest = take_noun(compiler, words, &term->noun);
        if (!rest) {
            term->word = world_copy_text(compiler->world, words, strcspn(words, " "));
            is_literal |= !strcmp(term->word, "about");
            rest = word_after(words);
        }
        words = rest;
    }
}

/* "north", "climb stairs", "open north". */
static bool read_exit(const struct vocabulary *vocabulary, const char *words, struct phrase *phrase)
{
    struct buffer written = {0};
    names_normalise(&written, phrase->text);
    phrase->exit = vocabulary_exit(vocabulary, buffer_text(&written));
    buffer_free(&written);
    phrase->verb = "go";
    const char *rest = word_after(words);
    if (!phrase->exit && word_is_among(words, "go enter climb")) {
        phrase->exit = vocabulary_exit(vocabulary, rest);
        if (!phrase->exit && word_is_among(rest, "up down"))
            phrase->exit = vocabulary_exit(vocabulary, word_after(rest));
    }
    if (phrase->exit) {
        phrase->line = phrase->exit;
    } else if (word_is_among(words, "look open close lock unlock") &&
               standard_exit_from_word(rest) != NO_DIRECTION) {
        phrase->exit = vocabulary_exit(vocabulary, rest);
        phrase->verb = world_copy_text(vocabulary_world(vocabulary), words, strcspn(words, " "));
    } else {
        phrase->verb = NULL;
    }
    return phrase->exit;
}

/* The terms after the verb, with "*" for each noun. */
static void add_shape(struct buffer *out, const struct compiler *compiler)
{
    for (size_t i = 1; i < compiler->count; i++)
        buffer_add_text(out, compiler->terms[i].word ? compiler->terms[i].word : "*");
}

static bool is_verb_of_module(const struct world *world, const char *word)
{
    for (const struct module *const *each = plan_of(world->stages[0])->foreseen; *each; each++)
        if ((*each)->verbs && word_is_among(word, (*each)->verbs))
            return true;
    return false;
}

static bool read_action(const struct compiler *compiler, struct phrase *phrase)
{
    static const struct {
        const char *verbs, *shapes;
        size_t thing, target; /* which terms they are, or 0 */
    } forms[] = {
        {"take drop give open close lock unlock use eat read look talk wear remove", "*", 1, 0},
        {"give", "*to*", 1, 3},
        {"give", "**", 2, 1},
        {"give", "to*", 0, 2},
        {"put", "*in* *on*", 1, 3},
        {"take", "*from*", 1, 0},
    };
    const struct term *terms = compiler->terms;
    struct buffer shape = {0};
    add_shape(&shape, compiler);
    if (is_verb_of_module(compiler->world, terms[0].word) &&
        (!shape.length || word_is_among(buffer_text(&shape), "* *to* *from*"))) {
        phrase->verb = terms[0].word;
        phrase->thing = terms[1].noun;
        phrase->target = terms[3].noun;
    }
    if (!shape.length && word_is_among(terms[0].word, ACTION_VERBS))
        phrase->verb = terms[0].word;
    for (size_t i = 0; i < COUNT_OF(forms) && !phrase->verb; i++) {
        if (!word_is_among(terms[0].word, forms[i].verbs) ||
            !word_is_among(buffer_text(&shape), forms[i].shapes))
            continue;
        phrase->verb = terms[0].word;
        phrase->thing = terms[forms[i].thing].noun;
        phrase->target = terms[forms[i].target].noun;
    }
    buffer_free(&shape);
    return phrase->verb;
}

/* Without nouns, it reads best as it was written. */
static const char *way_to_type(const struct compiler *compiler, const char *written)
{
    struct buffer line = {0};
    bool has_noun = false;
    for (size_t i = 0; i < compiler->count; i++) {
        const struct term *term = &compiler->terms[i];
        const char *name = term->noun.kind ? term->noun.kind->name : term->noun.scenery;
        buffer_format(&line, "%s%s", i ? " " : "", name ? name : term->word);
        has_noun |= name != NULL;
    }
    /* A line of odd prepositions may read differently once its verb is the usual one. */
    struct buffer reread = {0};
    phrase_add_words(&reread, buffer_text(&line));
    bool reads_alike = !strcasecmp(buffer_text(&reread), buffer_text(&line));
    buffer_free(&reread);
    if (has_noun && reads_alike)
        written = world_copy_text(compiler->world, buffer_text(&line), line.length);
    buffer_free(&line);
    return written;
}

static void read_words(struct compiler *compiler, const char *words, struct phrase *phrase)
{
    read_terms(compiler, words);
    if (compiler->failed)
        return;
    phrase->line = way_to_type(compiler, phrase->text);
    if (read_action(compiler, phrase))
        return;
    struct term *terms = world_allocate(compiler->world, compiler->count, sizeof *terms);
    memcpy(terms, compiler->terms, compiler->count * sizeof *terms);
    phrase->form = PHRASE_WORDS;
    phrase->terms = terms;
    phrase->term_count = compiler->count;
}

static bool can_be_typed(const char *text, const char *words, struct buffer *fault)
{
    const char *next = NULL;
    bool is_speech = line_speech_mark(text) || word_is_among(text, SPEECH_VERBS);
    if (!*words)
        buffer_add_text(fault, "a phrase needs at least one word");
    else if (line_is_reserved(words) && !line_kicks(words))
        buffer_format(fault, "\"%.*s\" is a command that no world may override",
                      (int)strcspn(words, " "), words);
    else if (strchr(words, '*') && strcmp(words + strcspn(words, "*") - (*words != '*'), " *") != 0)
        buffer_add_text(fault, "\"*\" can only be the last word of a phrase, as in \"dial *\"");
    else if (strchr(words, '*') && word_is_among(words, ACTION_VERBS " look ask go enter climb"))
        buffer_format(fault, "\"*\" cannot follow \"%.*s\", which the game answers itself",
                      (int)strcspn(words, " "), words);
    else if (!is_speech && *line_find_break(text, &next))
        buffer_add_text(fault, "a semicolon or the word \"then\" would split it into two commands");
    else
        return true;
    return false;
}

bool phrase_compile(const struct vocabulary *vocabulary, const char *text, struct phrase *phrase,
                    struct buffer *fault)
{
    struct world *world = vocabulary_world(vocabulary);
    struct compiler compiler = {.world = world, .vocabulary = vocabulary, .fault = fault};
    struct buffer buffer = {0};
    text = world_copy_text(world, text, strlen(text));
    *phrase = (struct phrase){.text = text, .line = text, .form = PHRASE_ACTION};
    phrase_add_words(&buffer, text);
    /* Where there are shops, to sell is not to give. */
    if (word_is_among(text, "sell") && word_is_among(buffer_text(&buffer), "give") &&
        is_verb_of_module(world, "sell"))
        memcpy(buffer.data, "sell", strlen("sell"));
    const char *words = buffer_text(&buffer);
    if (!can_be_typed(text, words, fault))
        compiler.failed = true;
    else if (!strcmp(words, "enter"))
        phrase->form = PHRASE_ENTER;
    else if (!read_exit(vocabulary, words, phrase))
        read_words(&compiler, words, phrase);
    buffer_free(&buffer);
    return !compiler.failed;
}

const char *phrase_near_miss(const struct vocabulary *vocabulary, const struct phrase *phrase,
                             size_t term)
{
    const char *word = phrase->terms[term].word;
    if (!term || !word || word_is_among(phrase->terms[0].word, SPEECH_VERBS))
        return NULL;
    for (size_t i = 1; i < term; i++)
        if (phrase->terms[i].word && !strcmp(phrase->terms[i].word, "about"))
            return NULL;
    if (word_is_among(word, small_words) || word_is_among(word, "door left right") ||
        grammar_is_filler(word) || strpbrk(word, "0123456789") || vocabulary_exit(vocabulary, word))
        return NULL;
    return vocabulary_near_miss(vocabulary, word);
}
