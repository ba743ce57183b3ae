/* Boards for the arcade's tests. */
#pragma once

#include "games/arcade/cabinet.h"
#include "tests/unit/unit.h"

/* NULL for a bad file, whose faults are added to `faults`. `name` gives its format. */
struct world *bench_try_load(const char *name, const char *text, struct buffer *faults);
struct world *bench_load(const char *name, const char *text);
/* A game in which Ann has just typed `play`. */
struct sim *bench_play(const char *name, const char *text, int mode, uint64_t seed);
struct entity *bench_ann(const struct sim *sim);
/* Logs a new player in, and brings them onto Ann's board. */
struct entity *bench_join(struct sim *sim, const char *name);
/* The oldest entity of that kind, or NULL. */
struct entity *bench_find(const struct sim *sim, const char *kind);
void bench_run(struct sim *sim, int64_t ticks);

/* A walled cave in which every `floor` can be reached, with `things` put down on it at random. */
struct cave {
    int32_t rows, columns;
    int percent_open;
    char wall, floor;
    const char *things;
};

void bench_dig(struct buffer *out, struct random *random, const struct cave *cave);
