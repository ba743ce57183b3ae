#include "games/adventure/modules/rules/answers.h"

#include <ctype.h>

#include "games/adventure/modules/rules/phrase.h"
#include "games/adventure/modules/rules/rule_index.h"
#include "games/adventure/modules/rules/state.h"
#include "games/names.h"
#include "games/typing.h"

/* Anything longer is taken for conversation. */
enum { MOST_WORDS_AROUND = 8 };

/* With one of these beside it, an answer is denied, one guess of several, or part of a number. */
static bool spoils_answer(const char *word)
{
    const char *end = word + strcspn(word, " ");
    return isdigit((unsigned char)*word) || (end - word > 3 && !strncmp(end - 3, "n't", 3)) ||
           word_is_among(word, "not no never cannot nor neither or one two three four five six "
                               "seven eight nine ten eleven twelve twenty thirty forty fifty sixty "
                               "seventy eighty ninety hundred thousand");
}

/* What follows the phrase's words, if the text starts with them; else NULL. */
static const char *skip_phrase(const struct phrase *phrase, const char *text)
{
    if (phrase->term_count < 2 || strcmp(phrase->terms[0].word, "say") != 0 ||
        phrase_is_catch_all(phrase))
        return NULL;
    for (size_t i = 1; i < phrase->term_count; i++, text = word_after(text))
        if (!*text || !word_is_among(text, phrase->terms[i].word))
            return NULL;
    return text;
}

struct answer {
    const struct rule *rule;
    const struct phrase *phrase;
    const char *rest;
};

/* The longest that the text starts with. A rule for anywhere is left out, or it would break in on
 * all talk that has its word. */
static struct answer answer_at(const struct entity *player, const char *text)
{
    struct answer found = {0};
    struct rule_search search = {.rulebook = rulebook_of(player->sim)};
    rule_search_add(&search, (struct rule_key){HEADING_LINE, "say", text, player->cell});
    for (const struct rule *rule; (rule = rule_search_next(&search));) {
        if (!rule->room_count || !rule_is_in_room(rule, player->cell))
            continue;
        for (size_t i = 0; i < rule->phrase_count; i++) {
            const char *rest = skip_phrase(&rule->phrases[i], text);
            if (rest && (!found.rest || rest > found.rest))
                found = (struct answer){rule, &rule->phrases[i], rest};
        }
    }
    return found;
}

static const char *find_answer(const struct entity *player, const char *words)
{
    struct answer first = {0};
    for (int around = 0; *words;) {
        struct answer answer = answer_at(player, words);
        if (!answer.rule) {
            if (++around > MOST_WORDS_AROUND || spoils_answer(words))
                return NULL;
            words = word_after(words);
            continue;
        }
        if (first.rule && first.rule != answer.rule)
            return NULL;
        first = answer;
        words = answer.rest;
    }
    return first.rule ? first.phrase->line : NULL;
}

const char *answer_within(const struct entity *player, const char *line)
{
    if (!line_speech_mark(line) && !word_is_among(line, "say answer"))
        return NULL;
    struct typed_line typed = {.text = line};
    const char *words = typed_line_words(&typed);
    const char *answer =
        word_is_among(words, "say") ? find_answer(player, word_after(words)) : NULL;
    typed_line_free(&typed);
    return answer;
}
