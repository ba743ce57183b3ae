/* Score tables. Each is named like "belfry-5c01d2aa/timed/party": the stage, its fingerprint, the
 * mode unless it is the usual one, and whether the board was shared. */
#pragma once

#include "games/arcade/party.h"

struct table {
    char name[sizeof((struct score *)NULL)->game];
};

struct table results_table(const struct stage *stage, int mode, bool shared);
/* The table that the board's game counts toward. */
struct table results_table_of(const struct entity *board);
/* The hero has finished a map or cleared a level, which the hosted game may reward. */
void results_report_win(const struct entity *hero);
void results_record(const struct entity *hero, int64_t score, int64_t moves);
/* Shows each of the stage's tables that has anything in it. */
void results_show(struct entity *player, const struct stage *stage);
