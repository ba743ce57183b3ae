/* The line being typed, and those typed before. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "common/buffer.h"

enum { ENTRY_LINE_BYTES = 1000, ENTRY_HISTORY = 200 };

enum entry_motion { TO_START, TO_WORD_BEFORE, TO_PREVIOUS, TO_NEXT, TO_END };

/* Zeroed, it is empty. */
struct entry {
    char line[ENTRY_LINE_BYTES + 1];
    size_t cursor;                    /* a byte offset, between characters */
    json_t *history;                  /* oldest first */
    size_t recalled;                  /* how far back the line came from; 0 for a new one */
    char draft[ENTRY_LINE_BYTES + 1]; /* the new one, while an old one is shown */
};

/* Cleans `text` into one line. False, with nothing added, if it does not fit. */
bool entry_insert(struct entry *entry, const char *text);
void entry_move(struct entry *entry, enum entry_motion motion);
void entry_delete(struct entry *entry, enum entry_motion motion);
void entry_clear(struct entry *entry);
/* Adds the line to the history. */
void entry_remember(struct entry *entry);
void entry_recall(struct entry *entry, bool older);
/* Extends the word before the cursor as far as all the `words` that start with it agree. */
void entry_complete(struct entry *entry, const json_t *words);
void entry_free(struct entry *entry);
