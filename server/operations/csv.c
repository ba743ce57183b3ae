#include "operations/csv.h"

static size_t line_end_length(const char *text)
{
    if (*text == '\r')
        return text[1] == '\n' ? 2 : 1;
    return *text == '\n';
}

/* A no-break space is two bytes. */
static size_t space_length(const struct csv_reader *reader, const char *text)
{
    if (!strncmp(text, "\xc2\xa0", 2))
        return 2;
    return (*text == ' ' || *text == '\t') && *text != reader->separator;
}

static void read_quoted(struct csv_reader *reader)
{
    for (reader->rest++; *reader->rest; reader->rest++) {
        if (*reader->rest == '"' && *++reader->rest != '"')
            return;
        reader->lines_read += line_end_length(reader->rest) == 1;
        buffer_add_char(&reader->cells, *reader->rest);
    }
    reader->unclosed = true;
}

/* Trims the cell that starts at `start`, and ends it. True if anything is left. */
static bool finish_cell(struct csv_reader *reader, size_t start)
{
    char *cell = buffer_text(&reader->cells) + start;
    size_t first = 0;
    while (space_length(reader, cell + first))
        first += space_length(reader, cell + first);
    size_t end = first;
    for (size_t at = first; cell[at];) {
        size_t space = space_length(reader, cell + at);
        at += space ? space : 1;
        end = space ? end : at;
    }
    memmove(cell, cell + first, end - first);
    reader->cells.length = start + end - first;
    buffer_add_char(&reader->cells, '\0');
    if (reader->cell_count < CSV_MOST_COLUMNS)
        reader->cell_starts[reader->cell_count++] = start;
    return end > first;
}

static bool read_cell(struct csv_reader *reader)
{
    size_t start = reader->cells.length;
    while (space_length(reader, reader->rest))
        reader->rest += space_length(reader, reader->rest);
    if (*reader->rest == '"')
        read_quoted(reader);
    size_t length = strcspn(reader->rest, (char[]){reader->separator, '\r', '\n', '\0'});
    buffer_add(&reader->cells, reader->rest, length);
    reader->rest += length;
    return finish_cell(reader, start);
}

bool csv_read_row(struct csv_reader *reader)
{
    bool filled = false;
    while (!filled && *reader->rest) {
        buffer_clear(&reader->cells);
        reader->cell_count = 0;
        reader->line = ++reader->lines_read;
        filled = read_cell(reader);
        while (*reader->rest == reader->separator) {
            reader->rest++;
            filled |= read_cell(reader);
        }
        reader->rest += line_end_length(reader->rest);
    }
    return filled;
}

const char *csv_cell(const struct csv_reader *reader, size_t column)
{
    return column < reader->cell_count ? reader->cells.data + reader->cell_starts[column] : "";
}

void csv_add_text(struct buffer *out, const char *text)
{
    static const char formula_starts[] = "=+-@\t\r";
    bool quoted = strpbrk(text, ",;\"\r\n");
    buffer_add_text(out, quoted ? "\"" : "");
    /* A spreadsheet set to part cells at semicolons starts one after each, quoted or not. */
    for (bool at_start = true; *text; text++) {
        if (at_start && strchr(formula_starts, *text))
            buffer_add_char(out, '\'');
        buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
        at_start = *text == ';' || (at_start && (*text == ' ' || *text == '"'));
    }
    buffer_add_text(out, quoted ? "\"" : "");
}
