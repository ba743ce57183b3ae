/* The rows under the text: the line being typed, the gauges, and the task in hand. They are erased
 * before new text and drawn again after it, so the terminal's own scrollback keeps working. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "common/buffer.h"

struct footer {
    size_t columns;
    bool colour, ascii;
    struct buffer prompt;
    struct buffer status, task;
    size_t scrolled; /* bytes of the typed line that are off the left edge */
    bool drawn;
};

/* Makes the status line show a Char.Vitals message, as Rookery.Gauges describes it. */
void footer_set_vitals(struct footer *footer, const json_t *gauges, const json_t *vitals);
/* Shows the newest of Rookery.Questions, or else the next step of the last open Rookery.Quests. */
void footer_set_task(struct footer *footer, const json_t *questions, const json_t *quests);
/* `line` is clean text, and `cursor` an offset into it. */
void footer_draw(struct footer *footer, struct buffer *out, const char *line, size_t cursor);
void footer_erase(struct footer *footer, struct buffer *out);
/* The prompt, or the usual one if the server has given none. */
const char *footer_prompt(struct footer *footer);
void footer_free(struct footer *footer);
