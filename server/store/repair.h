/* Mends a live game that could be stored, but not played on. */
#pragma once

#include "db/saves.h"

/* If its counters are spent: keeps it as a save, winds them back, and says so in the audit and the
 * log. Joins the write transaction, or else commits its own. True if it changed anything. */
bool repair_counters(struct db *db);
