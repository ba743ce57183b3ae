/* From a roster's bytes to its pupils. */
#include <iconv.h>
#include <jansson.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "operations/names.h"
#include "operations/roster/internal.h"

enum { MOST_FAULT_BYTES = 4000, MOST_WORDS_IN_A_NAME = 8 };

struct reading {
    struct csv_reader row;
    struct layout layout;
    json_t *logins; /* the line of each that has been given, by its folded spelling */
    json_t *people; /* 1 + the index of each who has a key, by that and their name */
    struct roster *roster;
    struct buffer fault;
};

static const char *cell_of(const struct reading *reading, enum column column)
{
    size_t index = reading->layout.columns[column];
    return index == NO_COLUMN ? "" : csv_cell(&reading->row, index);
}

static bool has_unheaded_cell(const struct reading *reading)
{
    for (size_t i = reading->layout.width; i < reading->row.cell_count; i++)
        if (*csv_cell(&reading->row, i))
            return true;
    return false;
}

static void refuse_cell(struct reading *reading, const char *cell, const char *joint,
                        const char *cause)
{
    size_t length = strcspn(cell, "\r\n");
    length = text_cut(cell, length < REAL_NAME_SIZE ? length : REAL_NAME_SIZE);
    buffer_format(&reading->fault, "\"%.*s\"%s %s", (int)length, cell, joint, cause);
}

static bool has_date(const char *text)
{
    int length = 0;
    for (; *text && !length; text++)
        sscanf(text, "%*1[0-9]%*1[/.-]%*2[0-9]%*1[/.-]%*1[0-9]%n", &length);
    return length;
}

static bool looks_like_note(const char *text)
{
    size_t words = 1;
    for (const char *at = text; *at; at++)
        words += at[0] == ' ' && at[1] != ' ';
    return words > MOST_WORDS_IN_A_NAME || strstr(text, ": ") || *text == '#' || *text == '*' ||
           (strlen(text) < REAL_NAME_SIZE && has_date(text));
}

/* What `seen` has for a name within a scope. If that is nothing, it returns 0 and notes `value`. */
static size_t note_once(json_t *seen, const char *scope, const char *name, size_t value)
{
    struct buffer both = {0};
    buffer_format(&both, "%s\n%s", scope, name);
    char *key = real_name_key(buffer_text(&both));
    size_t earlier = (size_t)json_integer_value(json_object_get(seen, key));
    if (!earlier)
        json_object_set_new(seen, key, json_integer((json_int_t)value));
    free(key);
    buffer_free(&both);
    return earlier;
}

static void take_login(struct reading *reading, struct pupil *pupil, const char *login)
{
    const char *scope = pupil->has_one_word_name ? pupil->group : "";
    size_t earlier = note_once(reading->logins, scope, login, pupil->line);
    if (earlier && !pupil->repeats)
        buffer_format(&reading->fault,
                      "%s is also on line %zu: if they are two people, add their last names", login,
                      earlier);
    snprintf(pupil->account.name, sizeof pupil->account.name, "%s", login);
}

/* A login in the roster is used if it can be one here. Otherwise one is made from the real name. */
static void read_names(struct reading *reading, struct pupil *pupil)
{
    const char *login = cell_of(reading, COLUMN_LOGIN);
    const char *first = cell_of(reading, COLUMN_FIRST);
    const char *last = cell_of(reading, COLUMN_LAST);
    const char *whole = cell_of(reading, COLUMN_WHOLE);
    if (reading->layout.columns[COLUMN_LOGIN] == NO_COLUMN && !account_name_fault(whole))
        login = whole;
    if (!*first && !*last)
        last = whole;
    const char *shown = *first && !looks_like_note(last) ? first : last;
    const char *fault = NULL;
    if (*shown && looks_like_note(shown))
        fault = "this could be a name or a note: remove the line if it is no pupil";
    else if (*shown && shown != login)
        fault = pupil_set_real_name(pupil, first, last);
    pupil->has_one_word_name = *shown && shown == login;
    if (*pupil->real_name && shown == whole && !strchr(whole, ','))
        pupil_reorder_stem(pupil, reading->layout.order);
    /* Some exports have a row for each of a pupil's classes. */
    if (*pupil->real_name && *pupil->roster_key)
        pupil->repeats =
            note_once(reading->people, pupil->roster_key, pupil->real_name, reading->roster->count);
    if (fault)
        refuse_cell(reading, shown, ":", fault);
    else if (!account_name_fault(login))
        take_login(reading, pupil, login);
    else if (!*shown && *login)
        refuse_cell(reading, login, "", account_name_fault(login));
    else if (!*shown)
        buffer_add_text(&reading->fault, "this row has no name");
}

static void read_password(struct reading *reading, struct pupil *pupil)
{
    const char *password = cell_of(reading, COLUMN_PASSWORD);
    if (*password && password_fault(password))
        buffer_add_text(&reading->fault, password_fault(password));
    snprintf(pupil->password, sizeof pupil->password, "%s", password);
}

static void read_role(struct reading *reading, struct pupil *pupil)
{
    const char *role = cell_of(reading, COLUMN_ROLE);
    /* What the school calls somebody gives them no powers here. */
    if (!*role || !strcasecmp(role, "student") || !strcasecmp(role, "pupil") ||
        !strcasecmp(role, "teacher") || role_for_account(role, &pupil->account.role))
        return;
    buffer_add_text(&reading->fault, ROLE_RULE ", not ");
    size_t length = strcspn(role, "\r\n");
    buffer_format(&reading->fault, "\"%.*s\"", (int)length, role);
}

static void read_group(struct reading *reading, struct pupil *pupil)
{
    const char *group = cell_of(reading, COLUMN_GROUP);
    if (*group && group_name_tidy(group, pupil->group))
        *pupil->group = '\0'; /* then the column is about something else, such as a course */
}

/* Only a digest is kept, since the school's number or address is needed for nothing else. */
static void read_key(struct reading *reading, struct pupil *pupil)
{
    const char *cell = cell_of(reading, COLUMN_KEY);
    if (!*cell)
        return;
    pupil->key_is_address = strchr(cell, '@');
    /* A spreadsheet drops the zeros that start a number. */
    char *key = real_name_key(cell + strspn(cell, "0"));
    unsigned char digest[ROSTER_KEY_SIZE / 2];
    crypto_generichash(digest, sizeof digest, (const unsigned char *)key, strlen(key), NULL, 0);
    sodium_bin2hex(pupil->roster_key, sizeof pupil->roster_key, digest, sizeof digest);
    free(key);
}

static void read_pupil(struct reading *reading, struct pupil *pupil)
{
    static void (*const steps[])(struct reading *, struct pupil *) = {
        read_group, read_key, read_names, read_password, read_role};
    pupil->line = reading->row.line;
    if (reading->row.unclosed)
        buffer_add_text(&reading->fault, "a quotation mark is never closed");
    else if (has_unheaded_cell(reading) && reading->layout.has_headings)
        buffer_add_text(&reading->fault, "a cell has no heading: if a comma is part of a name, put "
                                         "quotation marks round that name");
    else if (has_unheaded_cell(reading))
        buffer_add_text(&reading->fault, "a cell has no heading: start with a row such as "
                                         "\"First name,Last name\" or \"Username,Password\"");
    for (size_t i = 0; i < COUNT_OF(steps) && !reading->fault.length; i++)
        steps[i](reading, pupil);
}

static void read_rows(const char *text, struct roster *roster, struct buffer *faults)
{
    struct reading reading = {.logins = json_object(), .people = json_object(), .roster = roster};
    bool found = layout_find(text, &reading.row, &reading.layout, faults);
    size_t heading_line = reading.row.line;
    while (found && faults->length < MOST_FAULT_BYTES && csv_read_row(&reading.row)) {
        if (layout_skips_row(&reading.layout, &reading.row))
            continue;
        if (roster->count == MOST_PUPILS) {
            buffer_format(faults, "%zu: a roster holds at most %d names\n", reading.row.line,
                          MOST_PUPILS);
            break;
        }
        buffer_clear(&reading.fault);
        read_pupil(&reading, roster_add(roster));
        if (reading.fault.length)
            buffer_format(faults, "%zu: %s\n", reading.row.line, buffer_text(&reading.fault));
        /* Every later row would have the same fault. */
        if (!reading.layout.has_headings && has_unheaded_cell(&reading))
            break;
    }
    if (!roster->count && !faults->length && reading.layout.has_headings)
        buffer_format(faults,
                      "%zu: this was read as headings, and there are no names beneath it: give "
                      "each pupil a line\n",
                      heading_line);
    else if (!roster->count && !faults->length)
        buffer_add_text(faults, "1: there are no names in it\n");
    json_decref(reading.logins);
    json_decref(reading.people);
    buffer_free(&reading.fault);
    buffer_free(&reading.row.cells);
}

static bool decode(const char *bytes, size_t length, const char *encoding, struct buffer *text,
                   struct buffer *faults)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        buffer_format(faults, "1: there is no encoding named \"%s\": \"iconv -l\" lists them\n",
                      encoding);
        return false;
    }
    size_t room = 4 * length + 1;
    char *end = buffer_extend(text, room);
    bool decoded = iconv(converter, (char **)&bytes, &length, &end, &room) != (size_t)-1;
    iconv_close(converter);
    text->length -= room;
    if (decoded && strlen(buffer_text(text)) == text->length)
        return true;
    size_t line = 1;
    for (const char *at = buffer_text(text); *at; at++)
        line += *at == '\n';
    buffer_format(faults,
                  "%zu: this is not %s text. Save it as CSV UTF-8, or name its encoding: "
                  "--encoding windows-1252 for Excel's CSV in western Europe and the Americas, or "
                  "--encoding utf-16 for its Unicode Text\n",
                  line, encoding);
    return false;
}

bool roster_read(const char *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct buffer *faults)
{
    struct buffer decoded = {0};
    if (length > (size_t)LARGEST_ROSTER_MEGABYTES << 20) {
        buffer_format(faults, "1: it is larger than %d MiB\n", LARGEST_ROSTER_MEGABYTES);
    } else if (decode(bytes, length, encoding ? encoding : "UTF-8", &decoded, faults)) {
        const char *text = buffer_text(&decoded);
        if (!strncmp(text, CSV_BYTE_ORDER_MARK, strlen(CSV_BYTE_ORDER_MARK)))
            text += strlen(CSV_BYTE_ORDER_MARK);
        read_rows(text, roster, faults);
    }
    buffer_free(&decoded);
    return !faults->length;
}
