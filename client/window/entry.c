#include "client/window/entry.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "client/window/fields.h"
#include "common/text.h"

static size_t word_start(const char *line, size_t at)
{
    while (at && line[at - 1] != ' ')
        at--;
    return at;
}

static size_t destination(const struct entry *entry, enum entry_motion motion)
{
    const char *line = entry->line;
    size_t at = entry->cursor;
    switch (motion) {
    case TO_START:
        return 0;
    case TO_WORD_BEFORE:
        while (at && line[at - 1] == ' ')
            at--;
        return word_start(line, at);
    case TO_PREVIOUS:
        while (at && text_is_continuation(line[--at]))
            continue;
        return at;
    case TO_NEXT:
        while (line[at] && text_is_continuation(line[++at]))
            continue;
        return at;
    case TO_END:
        break;
    }
    return strlen(line);
}

static bool insert_bytes(struct entry *entry, const char *bytes, size_t length)
{
    if (strlen(entry->line) + length > ENTRY_LINE_BYTES)
        return false;
    char *at = entry->line + entry->cursor;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, bytes, length);
    entry->cursor += length;
    return true;
}

bool entry_insert(struct entry *entry, const char *text)
{
    struct buffer clean = {0};
    text_clean(&clean, text, strlen(text));
    bool fits = insert_bytes(entry, buffer_text(&clean), clean.length);
    buffer_free(&clean);
    return fits;
}

void entry_move(struct entry *entry, enum entry_motion motion)
{
    entry->cursor = destination(entry, motion);
}

void entry_delete(struct entry *entry, enum entry_motion motion)
{
    size_t end = destination(entry, motion);
    if (end < entry->cursor) {
        size_t start = end;
        end = entry->cursor;
        entry->cursor = start;
    }
    memmove(entry->line + entry->cursor, entry->line + end, strlen(entry->line + end) + 1);
}

void entry_clear(struct entry *entry)
{
    explicit_bzero(entry->line, sizeof entry->line);
    entry->cursor = 0;
    entry->recalled = 0;
}

static const char *earlier(const struct entry *entry, size_t back)
{
    return as_text(json_array_get(entry->history, json_array_size(entry->history) - back));
}

void entry_remember(struct entry *entry)
{
    if (!entry->line[0] || strcmp(entry->line, earlier(entry, 1)) == 0)
        return;
    if (!entry->history)
        entry->history = json_array();
    if (json_array_size(entry->history) == ENTRY_HISTORY)
        json_array_remove(entry->history, 0);
    json_array_append_new(entry->history, json_string(entry->line));
}

void entry_recall(struct entry *entry, bool older)
{
    if (entry->recalled == (older ? json_array_size(entry->history) : 0))
        return;
    if (!entry->recalled)
        memcpy(entry->draft, entry->line, sizeof entry->draft);
    entry->recalled = older ? entry->recalled + 1 : entry->recalled - 1;
    snprintf(entry->line, sizeof entry->line, "%s",
             entry->recalled ? earlier(entry, entry->recalled) : entry->draft);
    entry_move(entry, TO_END);
}

void entry_complete(struct entry *entry, const json_t *words)
{
    size_t start = word_start(entry->line, entry->cursor), typed = entry->cursor - start;
    const char *first = NULL;
    size_t shared = 0, matches = 0;
    for (size_t i = 0; typed && i < json_array_size(words); i++) {
        const char *word = as_text(json_array_get(words, i));
        if (strncasecmp(word, entry->line + start, typed) != 0)
            continue;
        if (!matches++) {
            first = word;
            shared = strlen(word);
        }
        size_t agreed = 0;
        while (agreed < shared && strncasecmp(first + agreed, word + agreed, 1) == 0)
            agreed++;
        shared = agreed;
    }
    if (!matches)
        return;
    shared = text_cut(first, shared);
    char *rest = strndup(first + typed, shared - typed);
    if (rest && entry_insert(entry, rest) && matches == 1)
        entry_insert(entry, " ");
    free(rest);
}

void entry_free(struct entry *entry)
{
    json_decref(entry->history);
}
