#include "db/admin/print.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/admin/csv.h"

/* Row 0 is the heading. */
static json_t *cell_at(const struct table *table, size_t row, size_t column)
{
    json_t *name = json_array_get(table->columns, column);
    return row ? json_object_get(json_array_get(table->rows, row - 1), json_string_value(name))
               : name;
}

static void add_cell(struct buffer *out, const json_t *cell, const char *nothing)
{
    if (json_is_integer(cell))
        buffer_add_number(out, json_integer_value(cell));
    else
        buffer_add_text(out, json_is_string(cell) ? json_string_value(cell) : nothing);
}

void print_json(const json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2));
    putchar('\n');
}

static size_t cell_width(const json_t *cell, struct buffer *spelled)
{
    buffer_clear(spelled);
    add_cell(spelled, cell, "-");
    return text_width(buffer_text(spelled), spelled->length);
}

void print_columns(const struct table *table)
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
            printf("%s%*s", buffer_text(&cell), padding, "");
        }
        putchar('\n');
    }
    buffer_free(&cell);
    free(widths);
}

static void print_csv(const struct table *table)
{
    struct buffer line = {0};
    for (size_t row = 0; row <= json_array_size(table->rows); row++) {
        buffer_clear(&line);
        for (size_t column = 0; column < json_array_size(table->columns); column++) {
            const json_t *cell = cell_at(table, row, column);
            buffer_add_text(&line, column ? "," : "");
            if (json_is_string(cell))
                csv_add_text(&line, json_string_value(cell));
            else
                add_cell(&line, cell, "");
        }
        printf("%s\r\n", buffer_text(&line));
    }
    buffer_free(&line);
}

void print_table(const struct admin *admin, const struct table *table)
{
    if (admin->options[OPTION_JSON])
        print_json(table->rows);
    else if (admin->options[OPTION_CSV])
        print_csv(table);
    else
        print_columns(table);
}

static void print_fields(const struct admin *admin, const struct table *table)
{
    json_t *record = json_array_get(table->rows, 0);
    if (admin->options[OPTION_JSON]) {
        print_json(record);
        return;
    }
    const char *name;
    json_t *value;
    struct buffer line = {0};
    json_object_foreach (record, name, value) {
        buffer_clear(&line);
        for (const char *letter = name; *letter; letter++)
            buffer_add(&line, *letter == '_' ? " " : letter, 1);
        buffer_add_text(&line, ": ");
        add_cell(&line, value, "-");
        puts(buffer_text(&line));
    }
    buffer_free(&line);
}

static enum exit_status print_with(void (*print)(const struct admin *, const struct table *),
                                   struct admin *admin, enum report report, const char *argument)
{
    struct table table;
    bool read = db_report(admin->db, report, argument, &table);
    if (read)
        print(admin, &table);
    table_free(&table);
    return read ? EXIT_DONE : admin_refused(admin);
}

enum exit_status print_report(struct admin *admin, enum report report, const char *argument)
{
    return print_with(print_table, admin, report, argument);
}

enum exit_status print_record(struct admin *admin, enum report report, const char *argument)
{
    return print_with(print_fields, admin, report, argument);
}
