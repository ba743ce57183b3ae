#include "client/terminal/completion.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "client/exits.h"
#include "common/memory.h"
#include "common/text.h"

static void add_word(struct buffer *words, const json_t *word)
{
    if (!json_string_length(word))
        return;
    text_clean(words, json_string_value(word), json_string_length(word));
    buffer_add_char(words, '\0');
}

/* `list` holds the words, or objects that have them under `key`. */
static void add_words(struct buffer *words, const json_t *list, const char *key)
{
    for (size_t index = 0; index < json_array_size(list); index++) {
        const json_t *entry = json_array_get(list, index);
        add_word(words, key ? json_object_get(entry, key) : entry);
    }
}

static struct buffer *renew(struct completion *completion, enum word_source source)
{
    buffer_clear(&completion->words[source]);
    return &completion->words[source];
}

static void add_exits(struct buffer *words, json_t *exits)
{
    for (void *at = json_object_iter(exits); at; at = json_object_iter_next(exits, at)) {
        const char *word = exit_word(json_object_iter_key(at));
        text_clean(words, word, strlen(word));
        buffer_add_char(words, '\0');
    }
}

void completion_learn(struct completion *completion, const char *package, const json_t *data)
{
    if (!strcasecmp(package, "Rookery.Commands")) {
        add_words(renew(completion, WORDS_COMMANDS), data, NULL);
    } else if (!strcasecmp(package, "Char.Items.List")) {
        const char *location = json_string_value(json_object_get(data, "location"));
        bool carried = location && !strcmp(location, "inv");
        add_words(renew(completion, carried ? WORDS_CARRIED : WORDS_LYING),
                  json_object_get(data, "items"), "kind");
    } else if (!strcasecmp(package, "Room.Info")) {
        add_exits(renew(completion, WORDS_EXITS), json_object_get(data, "exits"));
    } else if (!strcasecmp(package, "Rookery.Here")) {
        struct buffer *words = renew(completion, WORDS_PRESENT);
        add_words(words, json_object_get(data, "players"), NULL);
        add_words(words, json_object_get(data, "characters"), "kind");
        add_words(words, json_object_get(data, "cabinets"), "name");
        add_words(words, json_object_get(data, "scenery"), NULL);
    }
}

struct matches {
    const char **words;
    size_t count, capacity;
};

static void add_matches(struct matches *matches, const struct buffer *words, const char *start)
{
    for (size_t at = 0; at < words->length; at += strlen(words->data + at) + 1) {
        if (strncasecmp(words->data + at, start, strlen(start)) != 0)
            continue;
        matches->words =
            memory_grow(matches->words, matches->count, &matches->capacity, sizeof(char *));
        matches->words[matches->count++] = words->data + at;
    }
}

static int compare_words(const void *left, const void *right)
{
    return strcasecmp(*(const char *const *)left, *(const char *const *)right);
}

/* In whole characters. */
static size_t shared_length(const char *left, const char *right)
{
    size_t length = 0;
    while (left[length] &&
           tolower((unsigned char)left[length]) == tolower((unsigned char)right[length]))
        length++;
    return text_cut(left, length);
}

static struct matches find_matches(const struct completion *completion, const char *line)
{
    line += strspn(line, " ");
    const char *space = strrchr(line, ' ');
    bool command = !space || !strncasecmp(line, "help ", strlen("help "));
    struct matches matches = {0};
    for (enum word_source source = 0; source < WORD_SOURCES; source++)
        if (source == WORDS_EXITS || (source == WORDS_COMMANDS) == command)
            add_matches(&matches, &completion->words[source], space ? space + 1 : line);
    return matches;
}

size_t completion_find(const struct completion *completion, const char *line, struct buffer *word,
                       struct buffer *choices)
{
    struct matches matches = find_matches(completion, line);
    if (!matches.count)
        return 0;
    const char **words = matches.words;
    qsort(words, matches.count, sizeof *words, compare_words);
    size_t distinct = 0;
    for (size_t index = 0; index < matches.count; index++)
        if (!index || strcasecmp(words[index - 1], words[index]) != 0)
            buffer_format(choices, distinct++ ? "  %s" : "%s", words[index]);
    buffer_add(word, words[0], shared_length(words[0], words[matches.count - 1]));
    if (distinct == 1)
        buffer_add_char(word, ' ');
    free(words);
    return distinct;
}

void completion_free(struct completion *completion)
{
    for (enum word_source source = 0; source < WORD_SOURCES; source++)
        buffer_free(&completion->words[source]);
}
