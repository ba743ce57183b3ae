#include "db/admin/roster.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "common/memory.h"
#include "db/admin/csv.h"
#include "operations/names.h"

enum { MOST_TITLE_ROWS = 20, MOST_COLUMNS = 256, MOST_FAULT_BYTES = 4000 };

/* MOST_COLUMNS for one that is absent. */
struct columns {
    size_t name, password, role;
    size_t width;
};

/* "User name" and "user_name" are both "username". */
static bool is_heading(const char *cell, const char *heading)
{
    for (; *cell; cell++)
        if (!strchr(" _-", *cell) && tolower((unsigned char)*cell) != *heading++)
            return false;
    return !*heading;
}

/* The column under the earliest of `headings` that the row has. */
static size_t find_column(const struct csv_reader *reader, const char *const *headings)
{
    for (; *headings; headings++)
        for (size_t i = 0; i < reader->cell_count && i < MOST_COLUMNS; i++)
            if (is_heading(csv_cell(reader, i), *headings))
                return i;
    return MOST_COLUMNS;
}

/* Leaves the reader after the row of headings, which titles may precede. */
static bool find_headings(struct csv_reader *reader, struct columns *columns)
{
    static const char *const names[] = {"username", "login", "account", "user",
                                        "name",     "names", NULL};
    for (int row = 0; row <= MOST_TITLE_ROWS && csv_read_row(reader); row++) {
        *columns = (struct columns){
            .name = find_column(reader, names),
            .password = find_column(reader, (const char *const[]){"password", "passwords", NULL}),
            .role = find_column(reader, (const char *const[]){"role", NULL}),
            .width = reader->cell_count,
        };
        if (columns->name < MOST_COLUMNS)
            return true;
    }
    return false;
}

/* Tries each separator. With no headings under any, the file must be one column of names. */
static struct columns start_reading(struct csv_reader *reader, const char *text)
{
    struct columns columns;
    struct columns best = {0, MOST_COLUMNS, MOST_COLUMNS, 0};
    *reader = (struct csv_reader){.rest = text, .separator = ','};
    for (const char *separator = ",;\t"; *separator; separator++) {
        struct csv_reader trial = {.rest = text, .separator = *separator};
        bool better = find_headings(&trial, &columns) && columns.width > best.width;
        buffer_free(&trial.cells);
        if (better) {
            *reader = trial;
            best = columns;
        }
    }
    return best;
}

static bool has_unheaded_cell(const struct csv_reader *reader, const struct columns *columns)
{
    for (size_t i = columns->width ? columns->width : 1; i < reader->cell_count && i < MOST_COLUMNS;
         i++)
        if (*csv_cell(reader, i))
            return true;
    return false;
}

static const struct pupil *find_pupil(const struct roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (!strcasecmp(roster->pupils[i].account.name, name))
            return &roster->pupils[i];
    return NULL;
}

/* Adds the pupil, or else the cause to `fault`. */
static void read_pupil(const struct csv_reader *reader, const struct columns *columns,
                       struct roster *roster, struct buffer *fault)
{
    const char *name = csv_cell(reader, columns->name);
    const char *password =
        columns->password < MOST_COLUMNS ? csv_cell(reader, columns->password) : "";
    const char *role = columns->role < MOST_COLUMNS ? csv_cell(reader, columns->role) : "";
    const struct pupil *earlier = find_pupil(roster, name);
    struct pupil pupil = {.account.role = ROLE_PLAYER, .line = reader->line};
    if (reader->unclosed)
        buffer_add_text(fault, "a quotation mark is never closed");
    else if (has_unheaded_cell(reader, columns))
        buffer_add_text(fault,
                        "a cell has no heading: start with a row such as name,password,role");
    else if (strpbrk(name, "\r\n"))
        buffer_add_text(fault, "the name's cell has a line break in it");
    else if (account_name_fault(name))
        buffer_format(fault, "\"%s\" %s", name, account_name_fault(name));
    else if (earlier)
        buffer_format(fault, "%s is also on line %zu", name, earlier->line);
    else if (password_encoding_fault(password))
        buffer_add_text(fault, "the password is not UTF-8 text: save the file as CSV UTF-8");
    else if (*password && password_fault(password))
        buffer_add_text(fault, password_fault(password));
    else if (*role && !role_for_account(role, &pupil.account.role))
        buffer_format(fault, ROLE_RULE ", not \"%.*s\"", (int)strcspn(role, "\n"), role);
    if (fault->length)
        return;
    snprintf(pupil.account.name, sizeof pupil.account.name, "%s", name);
    snprintf(pupil.password, sizeof pupil.password, "%s", password);
    roster->pupils = memory_grow(roster->pupils, roster->count, &roster->capacity, sizeof pupil);
    roster->pupils[roster->count++] = pupil;
}

bool roster_read(const char *text, size_t length, struct roster *roster, struct buffer *faults)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strlen(text) != length) {
        buffer_add_text(faults, "1: this is a workbook or UTF-16: save it as CSV UTF-8\n");
        return false;
    }
    if (!strncmp(text, byte_order_mark, strlen(byte_order_mark)))
        text += strlen(byte_order_mark);
    struct csv_reader reader;
    struct columns columns = start_reading(&reader, text);
    struct buffer fault = {0};
    while (faults->length < MOST_FAULT_BYTES && csv_read_row(&reader)) {
        if (roster->count == MOST_PUPILS) {
            buffer_format(faults, "%zu: a roster holds at most %d names\n", reader.line,
                          MOST_PUPILS);
            break;
        }
        buffer_clear(&fault);
        read_pupil(&reader, &columns, roster, &fault);
        if (fault.length)
            buffer_format(faults, "%zu: %s\n", reader.line, buffer_text(&fault));
    }
    if (!roster->count && !faults->length)
        buffer_add_text(faults, "1: there are no names in it\n");
    buffer_free(&fault);
    buffer_free(&reader.cells);
    return !faults->length;
}
