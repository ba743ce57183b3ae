#include "db/admin/print.h"

#include <stdio.h>

#include "operations/table_format.h"

void print_json(const json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2));
    putchar('\n');
}

void print_columns(const struct table *table)
{
    struct buffer text = {0};
    table_add_columns(&text, table);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

static void print_csv(const struct table *table)
{
    struct buffer text = {0};
    table_add_csv(&text, table, true);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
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

void print_fields(const struct admin *admin, const struct table *table)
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
        table_add_cell(&line, value, "-");
        puts(buffer_text(&line));
    }
    buffer_free(&line);
}
