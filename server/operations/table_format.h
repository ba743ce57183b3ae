/* A table as text, for whichever front shows it. */
#pragma once

#include "db/reports.h"

/* A number, a text, or else `nothing`. */
void table_add_cell(struct buffer *out, const json_t *cell, const char *nothing);
/* Under its headings, with each line ended. */
void table_add_columns(struct buffer *out, const struct table *table);
/* With `whole`, it starts with the headings, and with a byte order mark if a spreadsheet would
 * otherwise misread it. Without, it is only the rows. */
void table_add_csv(struct buffer *out, const struct table *table, bool whole);
/* Shows only these columns, which have spaces between, in this order. */
void table_choose_columns(struct table *table, const char *names);
