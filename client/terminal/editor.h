/* Line editing and history. libedit edits; it draws nothing, so that text can arrive at any time
 * and passwords can be masked as they are typed. */
#pragma once

#include <stdbool.h>

#include "client/terminal/completion.h"

struct editor_host {
    void *context;
    const struct completion *completion;
    /* Waits for a typed character, doing all other work meanwhile. False ends the input. */
    bool (*next_character)(void *context, int32_t *character);
    void (*show_choices)(void *context, const char *choices);
    void (*clear_screen)(void *context);
};

struct editor;

/* Loads the history and takes over the terminal's settings. `host` must outlive it. */
struct editor *editor_open(const struct editor_host *host);
/* Saves the history. */
void editor_close(struct editor *editor);
/* Fills `line` with the next one entered. False at the end of input. */
bool editor_read(struct editor *editor, struct buffer *line);
/* Fills `line` with what has been typed so far, cleaned, and returns the cursor's offset. */
size_t editor_peek(struct editor *editor, struct buffer *line);
/* Throws away what has been typed so far. */
void editor_discard(struct editor *editor);
void editor_remember(struct editor *editor, const char *line);
