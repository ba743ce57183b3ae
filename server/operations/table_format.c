#include "operations/table_format.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "operations/csv.h"

/* Row 0 is the heading. */
static json_t *cell_at(const struct table *table, size_t row, size_t column)
{
    json_t *name = json_array_get(table->columns, column);
    if (!row)
        return name;
    return json_object_get(json_array_get(table->rows, row - 1), json_string_value(name));
}

void table_add_cell(struct buffer *out, const json_t *cell, const char *nothing)
{
    if (json_is_integer(cell))
        buffer_add_number(out, json_integer_value(cell));
    else if (json_is_real(cell))
        buffer_format(out, "%.15g", json_real_value(cell));
    else if (json_is_boolean(cell))
        buffer_add_text(out, json_is_true(cell) ? "true" : "false");
    else
        buffer_add_text(out, json_is_string(cell) ? json_string_value(cell) : nothing);
}

static size_t cell_width(const json_t *cell, struct buffer *spelled)
{
    buffer_clear(spelled);
    table_add_cell(spelled, cell, "-");
    return text_width(buffer_text(spelled), spelled->length);
}

void table_add_columns(struct buffer *out, const struct table *table)
{
    enum { GAP = 2 };
    size_t columns = json_array_size(table->columns);
    size_t *widths = memory_new(columns, sizeof *widths);
    struct buffer cell = {0};
    for (size_t row = 0; row <= json_array_size(table->rows); row++) {
        for (size_t column = 0; column < columns; column++) {
            size_t width = cell_width(cell_at(table, row, column), &cell);
            if (width > widths[column])
                widths[column] = width;
        }
    }
    for (size_t row = 0; row <= json_array_size(table->rows); row++) {
        for (size_t column = 0; column < columns; column++) {
            size_t width = cell_width(cell_at(table, row, column), &cell);
            int padding = column + 1 < columns ? (int)(widths[column] - width + GAP) : 0;
            buffer_format(out, "%s%*s", buffer_text(&cell), padding, "");
        }
        buffer_add_char(out, '\n');
    }
    buffer_free(&cell);
    free(widths);
}

void table_add_csv(struct buffer *out, const struct table *table, bool whole)
{
    struct buffer lines = {0};
    for (size_t row = whole ? 0 : 1; row <= json_array_size(table->rows); row++) {
        for (size_t column = 0; column < json_array_size(table->columns); column++) {
            const json_t *cell = cell_at(table, row, column);
            buffer_add_text(&lines, column ? "," : "");
            if (json_is_string(cell))
                csv_add_text(&lines, json_string_value(cell));
            else
                table_add_cell(&lines, cell, "");
        }
        buffer_add_text(&lines, "\r\n");
    }
    /* Excel reads a file as UTF-8 only if it has the mark. Plain ASCII reads well without. */
    if (whole && text_count_characters(buffer_text(&lines), lines.length) < lines.length)
        buffer_add_text(out, CSV_BYTE_ORDER_MARK);
    buffer_add_text(out, buffer_text(&lines));
    buffer_free(&lines);
}

void table_choose_columns(struct table *table, const char *names)
{
    json_array_clear(table->columns);
    for (; *names; names += strspn(names, " ")) {
        size_t length = strcspn(names, " ");
        json_array_append_new(table->columns, json_stringn(names, length));
        names += length;
    }
}
