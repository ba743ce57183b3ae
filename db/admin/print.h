/* Tables as columns, JSON or CSV, as the options ask. */
#pragma once

#include "db/admin/admin.h"
#include "db/reports.h"

void print_json(const json_t *value);
void print_columns(const struct table *table);
void print_table(const struct admin *admin, const struct table *table);
/* For a table of one row: a line for each field, or one JSON object. */
void print_fields(const struct admin *admin, const struct table *table);
