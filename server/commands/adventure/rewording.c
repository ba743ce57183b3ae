/* Other ways to put a line, for where the way that it was typed means nothing. */
#include "commands/adventure/commands.h"
#include "commands/table.h"
#include "common/memory.h"
#include "games/adventure/modules/rules/rules.h"
#include "games/typing.h"

enum { MOST_FILLERS = 3, MOST_WORDS_TRIED = 8 };

static bool is_a_name(const struct entity *player, const char *words)
{
    return names_something(player, words) || doors_called(player, words, NULL) ||
           exit_called(player, words);
}

static bool has_filler(const char *words)
{
    const char *last = strrchr(words, ' ');
    return last && (grammar_is_filler(words) || grammar_is_filler(last + 1));
}

/* The filler may be part of a name in a list, as in "down jacket and hat". */
static bool filler_is_named(const struct entity *player, const char *words)
{
    const char *pair = words;
    bool is_last = grammar_is_filler(strrchr(words, ' ') + 1);
    while (is_last && *word_after(word_after(pair)))
        pair = word_after(pair);
    char *name = memory_copy_text(pair);
    name[word_after(word_after(pair)) - pair] = '\0';
    bool is_named = names_something(player, name);
    free(name);
    return is_named;
}

char *noun_without_fillers(const struct entity *player, char *words)
{
    for (int i = 0; i < MOST_FILLERS && has_filler(words); i++) {
        if (is_a_name(player, words) || filler_is_named(player, words))
            break;
        char *rest = grammar_drop_filler(words);
        if (!rest)
            break;
        words = rest;
    }
    return words;
}

static bool is_wanted_exactly(const struct call *call, struct buffer *line)
{
    return rules_want_line(call->player, buffer_text(line), WITHOUT_CATCH_ALLS);
}

/* "pull down lever" and "pull lever down" are the same. */
static bool try_moving_particle(const struct call *call, const char *verb, const char *words,
                                struct buffer *out)
{
    const char *last = strrchr(words, ' ');
    buffer_clear(out);
    if (last && grammar_is_particle(last + 1))
        buffer_format(out, "%s%s %.*s", verb, last, (int)(last - words), words);
    else if (last && grammar_is_particle(words))
        buffer_format(out, "%s %s %.*s", verb, word_after(words), (int)strcspn(words, " "), words);
    return out->length && is_wanted_exactly(call, out);
}

/* Drops one filler at a time, so that the rule which has the most of the words is found first. If
 * one is, `line` is left as that rule wants it. */
static bool try_without_fillers(const struct call *call, struct buffer *line)
{
    char *verb = memory_copy_text(buffer_text(line));
    for (size_t end = strlen(verb); end && strchr(" .!?", verb[end - 1]);)
        verb[--end] = '\0';
    char *words = (char *)word_after(verb);
    verb[strcspn(verb, " ")] = '\0';
    struct buffer tried = {0};
    bool is_wanted = false;
    for (int i = 0; i < MOST_FILLERS && words && *words && !is_wanted; i++) {
        is_wanted = try_moving_particle(call, verb, words, &tried);
        if (is_wanted)
            break;
        /* "knock again" is knocking, but "climb down" is a step. */
        bool is_bare = !*word_after(words) && grammar_is_filler(words) &&
                       standard_exit_from_word(words) == NO_DIRECTION;
        words = is_bare ? words + strlen(words) : grammar_drop_filler(words);
        buffer_clear(&tried);
        buffer_format(&tried, "%s %s", verb, words ? words : "");
        is_wanted = words && is_wanted_exactly(call, &tried);
    }
    if (is_wanted) {
        buffer_clear(line);
        buffer_add(line, tried.data, tried.length);
    }
    buffer_free(&tried);
    free(verb);
    return is_wanted;
}

static bool is_literal(const struct call *call)
{
    const struct command *command = command_peek(call, call->line);
    return (command && command->free_text && !line_kicks(call->line)) ||
           word_is_among(call->line, "answer") || names_own_exit(call->player, call->line);
}

/* A catch-all is for wrong guesses, so it comes after every way to read the line as a right one. */
const char *line_as_rules_want_it(struct call *call)
{
    const struct entity *player = call->player;
    const char *as_typed = rules_want_line(player, call->line, WITH_CATCH_ALLS) ? call->line : NULL;
    if (!strchr(call->line, ' ') || is_literal(call) ||
        (as_typed && rules_want_line(player, as_typed, WITHOUT_CATCH_ALLS)))
        return as_typed;
    struct buffer *line = &call->table->scratch->spelt_out;
    buffer_clear(line);
    bool has_pronoun = context_spell_out(call->context, call->line, line);
    if ((has_pronoun && is_wanted_exactly(call, line)) || try_without_fillers(call, line))
        return buffer_text(line);
    if (!as_typed && has_pronoun && rules_want_line(player, buffer_text(line), WITH_CATCH_ALLS))
        return buffer_text(line);
    return as_typed;
}

const struct scenery *scenery_after_verb(const struct entity *player, const char *line)
{
    struct sentence sentence;
    struct buffer words = {0};
    const struct scenery *scenery = NULL;
    sentence_read(&sentence, line);
    if (strcmp(sentence.verb, "say") != 0)
        names_normalise(&words, sentence.thing);
    char *name = buffer_text(&words);
    for (int tries = 0; tries < MOST_WORDS_TRIED && *name && !scenery; tries++) {
        struct reference found = reference_find(player, name, NULL, NULL, false);
        if (found.scenery_fit == FIT_WORDS && !found.other_scenery)
            scenery = found.scenery;
        reference_free(&found);
        char *space = strrchr(name, ' ');
        *(space ? space : name) = '\0';
    }
    buffer_free(&words);
    sentence_free(&sentence);
    return scenery;
}
