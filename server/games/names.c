#include "games/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "common/nearest.h"
#include "common/text.h"

enum { LONGEST_MISTYPED = 40 };

bool word_is_among(const char *text, const char *list)
{
    int initial = tolower((unsigned char)*text);
    while (*list) {
        size_t length = 0;
        while (list[length] && list[length] != ' ' && list[length] != '|')
            length++;
        if (tolower((unsigned char)*list) == initial && !strncasecmp(list, text, length) &&
            (!text[length] || text[length] == ' '))
            return true;
        list += length + (list[length] != '\0');
    }
    return false;
}

const char *word_after(const char *text)
{
    text += strcspn(text, " ");
    return text + strspn(text, " ");
}

void straighten_quotes(char *text)
{
    char *out = text;
    while (*text) {
        /* U+2018 to U+201B are the single quotes, and the next four the double. */
        unsigned last = strncmp(text, "\xe2\x80", 2) ? 0 : (unsigned char)text[2];
        if (last >= 0x98 && last <= 0x9f) {
            *out++ = last < 0x9c ? '\'' : '"';
            text += 3;
        } else {
            *out++ = *text++;
        }
    }
    *out = '\0';
}

/* An article that comes last is a name, as in "plan a". */
void names_normalise(struct buffer *out, const char *text)
{
    static const char separators[] = " \",;:!?()";
    struct buffer folded = {0};
    if (!*text)
        return;
    text_fold(&folded, text);
    straighten_quotes(buffer_text(&folded));
    for (const char *at = folded.data; *(at += strspn(at, separators));) {
        const char *word = at + strspn(at, "'");
        at = word + strcspn(word, separators);
        size_t length = (size_t)(at - word);
        while (length && strchr(".'", word[length - 1]))
            length--;
        if (!length ||
            (*at == ' ' && word_is_among(word, "the a an some my his their your that this") &&
             at[strspn(at, separators)]))
            continue;
        if (out->length)
            buffer_add_char(out, ' ');
        buffer_add(out, word, length);
    }
    buffer_free(&folded);
}

static bool is_typo(const char *word, size_t length, const char *name, size_t name_length)
{
    char typed[LONGEST_MISTYPED + 1] = "";
    char known[LONGEST_MISTYPED + 1] = "";
    if (length > LONGEST_MISTYPED || name_length > LONGEST_MISTYPED || length > name_length + 2 ||
        name_length > length + 2)
        return false;
    memcpy(typed, word, length);
    memcpy(known, name, name_length);
    struct nearest nearest = {.typed = typed};
    nearest_offer(&nearest, known);
    return nearest_is_sure_typo(&nearest);
}

static enum fit first_word_fit(const char *typed, const char *names)
{
    size_t length = strcspn(typed, " ");
    enum fit best = FIT_NONE;
    for (; *names; names = word_after(names)) {
        size_t name_length = strcspn(names, " ");
        bool starts = length <= name_length && !strncmp(names, typed, length);
        if (starts && length == name_length)
            return FIT_WORDS;
        if (starts)
            best = FIT_START;
        else if (!best && is_typo(typed, length, names, name_length))
            best = FIT_TYPO;
    }
    return best;
}

static enum fit words_fit(const char *typed, const char *normalised)
{
    enum fit worst = *typed ? FIT_WORDS : FIT_NONE;
    for (; *typed && worst; typed = word_after(typed)) {
        enum fit fit = first_word_fit(typed, normalised);
        if (fit < worst)
            worst = fit;
    }
    return worst;
}

enum fit names_fit(const char *typed, const char *names)
{
    struct buffer normalised = {0};
    names_normalise(&normalised, names);
    enum fit fit = words_fit(typed, buffer_text(&normalised));
    buffer_free(&normalised);
    return fit;
}

static const char *last_word(const char *text)
{
    const char *space = strrchr(text, ' ');
    return space ? space + 1 : text;
}

/* Adds one more name, which may be NULL. The result is that name, until `names` next changes. */
static const char *add_name(struct buffer *names, const char *name)
{
    size_t start = names->length;
    names_normalise(names, name ? name : "");
    const char *added = buffer_text(names) + start;
    return added + strspn(added, " ");
}

static enum fit singular_fit(const char *typed, const struct kind *kind, struct buffer *names)
{
    if (!strcmp(add_name(names, kind->name), typed))
        return FIT_WHOLE;
    const char *noun = add_name(names, kind->appearance.noun);
    if (!strcmp(noun, typed))
        return FIT_WHOLE;
    const char *head = last_word(typed);
    bool has_head = !strcmp(last_word(noun), head);
    has_head |= word_is_among(head, add_name(names, kind->appearance.aliases));
    has_head |= word_is_among(head, add_name(names, kind->behaviour->name));
    enum fit fit = words_fit(typed, buffer_text(names));
    return fit == FIT_WORDS && has_head ? FIT_HEAD : fit;
}

enum fit names_fit_kind(const char *typed, const struct kind *kind, bool *is_plural)
{
    struct buffer names = {0};
    enum fit fit = singular_fit(typed, kind, &names);
    enum fit plural_fit = FIT_NONE;
    size_t length = strlen(typed);
    if (fit < FIT_WORDS && kind->appearance.plural) {
        add_name(&names, kind->appearance.plural);
        plural_fit = words_fit(typed, buffer_text(&names));
    }
    if (fit < FIT_WORDS && plural_fit < FIT_WORDS && length > 1 && typed[length - 1] == 's') {
        struct buffer singular = {0};
        buffer_add(&singular, typed, length - 1);
        if (words_fit(buffer_text(&singular), buffer_text(&names)) == FIT_WORDS)
            plural_fit = FIT_WORDS;
        buffer_free(&singular);
    }
    buffer_free(&names);
    if (is_plural)
        *is_plural = plural_fit == FIT_WORDS;
    if (plural_fit == FIT_WORDS)
        return FIT_HEAD;
    return plural_fit > fit ? plural_fit : fit;
}
