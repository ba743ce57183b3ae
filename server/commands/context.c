#include "commands/context.h"

#include <inttypes.h>
#include <strings.h>

#include "common/memory.h"
#include "games/names.h"

void context_free(struct context *context)
{
    buffer_free(&context->last_line);
    buffer_free(&context->hints_seen);
    buffer_free(&context->it);
    buffer_free(&context->him);
    buffer_free(&context->them);
    buffer_free(&context->asked_line);
    buffer_free(&context->alternatives);
}

static const char *first_word_pronoun(struct context *context, const char *words)
{
    if (word_is_among(words, "him her") && context->him.length)
        return buffer_text(&context->him);
    if (word_is_among(words, "them") && context->them.length)
        return buffer_text(&context->them);
    return word_is_among(words, "it him her them") ? buffer_text(&context->it) : NULL;
}

const char *context_pronoun(struct context *context, const char *words)
{
    return *word_after(words) ? NULL : first_word_pronoun(context, words);
}

bool context_spell_out(struct context *context, const char *line, struct buffer *out)
{
    bool has_pronoun = false;
    for (const char *word = line; *word; word = word_after(word)) {
        const char *meant = first_word_pronoun(context, word);
        if (word != line)
            buffer_add_char(out, ' ');
        if (meant && *meant) {
            buffer_add_text(out, meant);
            has_pronoun = true;
        } else {
            buffer_add(out, word, strcspn(word, " "));
        }
    }
    return has_pronoun;
}

void context_note_entity(struct context *context, const struct entity *entity)
{
    buffer_clear(&context->it);
    buffer_clear(&context->them);
    buffer_format(&context->it, "#%" PRId64, entity->id);
    if (entity_category(entity) != CATEGORY_THING) {
        buffer_clear(&context->him);
        buffer_add_text(&context->him, buffer_text(&context->it));
    }
}

void context_note_scenery(struct context *context, const char *words)
{
    buffer_clear(&context->it);
    buffer_clear(&context->them);
    buffer_add_text(&context->it, words);
}

void context_ask(struct context *context, const char *line, const char *words)
{
    const char *at = *words ? word_after(line) : line + strlen(line);
    while (*words && (at = strcasestr(at, words)) && !strchr(" ,.\"", at[-1]))
        at++;
    buffer_clear(&context->asked_line);
    buffer_clear(&context->alternatives);
    if (!at)
        return;
    buffer_add_text(&context->asked_line, line);
    context->unclear_at = (size_t)(at - line);
    context->unclear_length = strlen(words);
}

void context_offer(struct context *context, const char *names, const char *only_it)
{
    buffer_add(&context->alternatives, names, strlen(names) + 1);
    buffer_add(&context->alternatives, only_it, strlen(only_it) + 1);
}

static const char *next_text(const char *text)
{
    return text + strlen(text) + 1;
}

/* How many alternatives fit, by name or by their place in the list; and the last that does. */
static size_t choose(struct context *context, const char *typed, const char **chosen)
{
    static const char *const places[] = {"1 1st first former", "2 2nd second latter", "3 3rd third",
                                         "4 4th fourth",       "5 5th fifth",         "6 6th sixth",
                                         "7 7th seventh",      "8 8th eighth",        "9 9th ninth",
                                         "10 10th tenth"};
    const char *names = buffer_text(&context->alternatives);
    const char *end = names + context->alternatives.length;
    size_t count = 0;
    for (size_t i = 0; names < end; i++, names = next_text(next_text(names))) {
        bool by_place =
            i < COUNT_OF(places) && !*word_after(typed) && word_is_among(typed, places[i]);
        if (by_place || names_fit(typed, names) == FIT_WORDS) {
            *chosen = next_text(names);
            count++;
        }
    }
    return count;
}

bool context_answer(struct context *context, const char *line, struct buffer *out)
{
    struct buffer words = {0};
    names_normalise(&words, line);
    char *typed = buffer_text(&words);
    char *last = strrchr(typed, ' ');
    if (last && !strcmp(last, " one"))
        *last = '\0';
    const char *chosen = NULL;
    size_t count = choose(context, typed, &chosen);
    bool is_answer = count || !strcmp(typed, "both") || !strcmp(typed, "all");
    if (is_answer) {
        const char *asked = buffer_text(&context->asked_line);
        buffer_add(out, asked, context->unclear_at);
        if (count == 1)
            buffer_format(out, " %s%s", chosen,
                          asked + context->unclear_at + context->unclear_length);
        else
            buffer_format(out, " %s %s", count ? typed : "all", asked + context->unclear_at);
    }
    buffer_free(&words);
    return is_answer;
}
