/* Results outlive the game: they are written with its turn, and no restore rolls them back. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct sim;

struct score {
    int64_t account; /* or 0 */
    char name[24];
    char game[128]; /* the table that it belongs to */
    int64_t score;
    int64_t moves;
};

/* Fills in each player's best result in `game`, by highest score and then fewest moves, counting
 * those not yet committed. Returns how many. */
typedef size_t score_reader(void *source, const struct sim *sim, const char *game,
                            struct score *best, size_t most);

void score_record(struct sim *sim, const char *name, const char *game, int64_t score,
                  int64_t moves);
size_t score_best(const struct sim *sim, const char *game, struct score *best, size_t most);
