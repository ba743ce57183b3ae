/* The two rows under the text: the line being typed, and the status line. They are erased before
 * new text and drawn again after it, so the terminal's own scrollback keeps working. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "common/buffer.h"

struct footer {
    size_t columns;
    bool colour, ascii;
    struct buffer prompt;
    struct buffer status;
    size_t scrolled; /* bytes of the typed line that are off the left edge */
    bool drawn;
};

/* Makes the status line show a Char.Vitals message, as Rookery.Gauges describes it. */
void footer_set_vitals(struct footer *footer, const json_t *gauges, const json_t *vitals);
/* `line` is clean text, and `cursor` an offset into it. */
void footer_draw(struct footer *footer, struct buffer *out, const char *line, size_t cursor);
void footer_erase(struct footer *footer, struct buffer *out);
/* The prompt, or the usual one if the server has given none. */
const char *footer_prompt(struct footer *footer);
void footer_free(struct footer *footer);
