/* Tables as columns, JSON or CSV, as the options ask. */
#pragma once

#include "db/admin/admin.h"
#include "db/reports.h"

void print_json(const json_t *value);
void print_columns(const struct table *table);
void print_table(const struct admin *admin, const struct table *table);
enum exit_status print_report(struct admin *admin, enum report report, const char *argument);
/* For a report of one row: a line for each field, or one JSON object. */
enum exit_status print_record(struct admin *admin, enum report report, const char *argument);
