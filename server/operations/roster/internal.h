/* What the files of roster/ share with each other. */
#pragma once

#include "operations/csv.h"
#include "operations/roster/roster.h"

enum column {
    COLUMN_LOGIN,
    COLUMN_FIRST,
    COLUMN_LAST,
    COLUMN_WHOLE, /* a login, or else a whole real name */
    COLUMN_KEY,
    COLUMN_GROUP,
    COLUMN_PASSWORD,
    COLUMN_ROLE,
    COLUMN_COUNT,
};

enum { NO_COLUMN = CSV_MOST_COLUMNS };

enum name_order { GIVEN_NAME_FIRST, GIVEN_NAME_LAST, GIVEN_NAME_SECOND };

struct layout {
    size_t columns[COLUMN_COUNT]; /* or NO_COLUMN */
    size_t width;
    bool has_headings;
    char first_heading[64]; /* as written, though perhaps cut short */
    enum name_order order;  /* of COLUMN_WHOLE, as its heading says */
};

/* Finds the separator and the headings, and leaves the reader at the first pupil. If they are in
 * doubt, it adds a fault instead. */
bool layout_find(const char *text, struct csv_reader *reader, struct layout *layout,
                 struct buffer *faults);
/* True for the headings again, as at the top of each page, for the titles above them, and for a
 * line of totals or top marks. */
bool layout_skips_row(const struct layout *layout, const struct csv_reader *row);

/* Sets the pupil's real name and stem, or says why not. With no `first`, `last` is a whole name,
 * which may be written "Last, First". */
const char *pupil_set_real_name(struct pupil *pupil, const char *first, const char *last);
/* Makes the stem again, from a real name that starts with the last name and has no comma. */
void pupil_reorder_stem(struct pupil *pupil, enum name_order order);
/* The same for every spelling of a name that differs only in case or in how accents are stored. For
 * free(). */
char *real_name_key(const char *real_name);

/* True if the school has corrected or changed a part of that person's name. */
bool pupil_is_respelt(const struct pupil *pupil, const struct person *person);
/* Sets the id of each pupil who has an account. */
bool roster_match(struct db *db, struct roster *roster);
