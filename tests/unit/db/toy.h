/* A stored game whose rules allow anything, so that a test can put it in any state. The
 * program does not know those rules, so its world can be read only from a cache. */
#pragma once

#include "store/store.h"
#include "tests/unit/db/scratch.h"

/* A time by which any wait between checkpoints has passed. */
#define MUCH_LATER (INT64_MAX / 2)

enum { TOY_ROOMS = 40 };
enum { TOY_HEALTH, TOY_MONEY, TOY_UNSEEN, TOY_NUMBER_COUNT, TOY_HOME = TOY_NUMBER_COUNT, TOY_NOTE };

struct toy {
    struct store *store;
    struct db *db;
    struct world *world;
    struct sim *sim; /* starts with its area, and Ann in its first room */
};

struct world *toy_world(const char *first_room);
struct toy toy_open(void);
void toy_close(struct toy *toy);
struct entity *toy_ann(const struct toy *toy);
struct entity *toy_add_box(const struct toy *toy, int32_t cell);
/* Commits the transaction, beginning it if need be. */
void toy_commit(struct toy *toy);
/* Checkpoints, due or not, and waits. True if the whole log was moved. */
bool toy_checkpoint(struct toy *toy);
void toy_reload(struct toy *toy);
