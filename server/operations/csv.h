/* CSV, as spreadsheets write and read it. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

#define CSV_BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { CSV_MOST_COLUMNS = 256 }; /* later ones are passed over */

/* Set `rest` and `separator`; the others start zeroed. */
struct csv_reader {
    const char *rest;
    char separator;
    size_t lines_read;

    /* The last row read. */
    size_t line;
    struct buffer cells; /* each ended by a NUL */
    size_t cell_starts[CSV_MOST_COLUMNS];
    size_t cell_count;
    bool unclosed; /* it ran to the end of the text inside quotes */
};

/* Skips empty rows. False at the end. */
bool csv_read_row(struct csv_reader *reader);
/* Without the spaces around it. "" past the end of the row. */
const char *csv_cell(const struct csv_reader *reader, size_t column);

/* Adds one cell that a spreadsheet will show as text, and never run as a formula. */
void csv_add_text(struct buffer *out, const char *text);
