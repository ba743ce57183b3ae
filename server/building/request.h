/* Building in a running game. Whatever a builder asks, by a typed command, the editor or
 * rookery-admin, is one small JSON object (see docs/protocol.md), and takes these steps:
 *
 *   1. build_request_begin() reads what it needs of the database.
 *   2. build_request_prepare() edits a copy of the world's tree, loads and proves the result, and
 *      checks that the builder may make the difference. It is slow, and safe on any thread.
 *   3. build_request_apply() carries the game over and writes the history, under the lock. */
#pragma once

#include <jansson.h>

#include "db/db.h"
#include "sim/sim.h"

struct world_cache;
struct world_update;

struct builder {
    int64_t account; /* 0 for a user of the host machine */
    char name[DB_NAME_SIZE + 40];
    bool is_admin;
};

struct build_request {
    json_t *asked;
    struct builder builder;
    const struct build_op *op; /* NULL if there is none of that name */

    /* What it starts from. */
    struct world *world;
    json_t *tree;    /* of `world`; made when preparing, unless it was given */
    json_t *records; /* db_building_records(), and whatever else the op has read */

    /* What comes of it. */
    json_t *reply; /* all but "ok" and "text" */
    bool refused;
    struct buffer text;    /* for the builder */
    struct buffer summary; /* for the history: "dug north from hall to den" */
    const char *zone;      /* where, for the history; or NULL */
    json_t *edited;        /* the new tree, in normal form once it has been loaded */
    json_t *changes;       /* tree_diff() of the two; NULL if there are none */
    json_t *index_changes; /* what differs in the index of rooms */
    json_t *links;         /* waiting links to write: {number, link}, with no link to end it */
    json_t *zone_writes;   /* changes to who has which zone */
    struct world_update *update; /* NULL unless the world changes */
};

/* Takes a reference to `asked`. */
struct build_request *build_request_new(json_t *asked, struct builder builder);
void build_request_free(struct build_request *request);

/* `tree` is that of `world`, or NULL. It may be called again, to start afresh. */
void build_request_begin(struct build_request *request, struct db *db, struct world *world,
                         json_t *tree);
void build_request_prepare(struct build_request *request);
/* Once it is prepared: is there anything to apply? */
bool build_request_writes(const struct build_request *request);
/* False if the world or the records have changed since it began. */
bool build_request_is_fresh(const struct build_request *request, struct db *db,
                            const struct world *world);
/* In a transaction. `live` is the live game as the database has it. If `update` is set, that game
 * has now been replaced. False after a refusal, which has changed nothing. */
bool build_request_apply(struct build_request *request, struct db *db, struct world_cache *cache,
                         const struct sim *live);
/* Returns false. The text is a whole sentence. */
PRINTF_LIKE(2) bool build_refuse(struct build_request *request, const char *format, ...);
/* A new reference to the whole reply. */
json_t *build_request_reply(struct build_request *request);

/* The request for an op whose fields are given as words, in their order; or NULL if there are too
 * few or too many. */
json_t *build_request_from_words(const char *op, const char *words);
/* What another builder may be told of an applied request: {"by", "text", "changes", "rooms",
 * "removed"}, or {"reset": true} if that would be long. NULL if it is none of their business. */
json_t *build_request_news(const struct build_request *request, struct builder to);
/* Where a visitor comes into the zone, or else its first room; NO_ROOM if it has none. */
int32_t build_zone_entrance(const struct world *world, int32_t zone);
