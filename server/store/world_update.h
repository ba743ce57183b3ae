/* Gives the live game a new version of its world: read from files, and merged with whatever has
 * been built in the game; or made by a builder's edit. Reading and comparing are slow in a huge
 * world, so they are a step of their own, which any thread may take. */
#pragma once

#include "games/world_change.h"
#include "store/stored_world.h"

struct world_update {
    char *path; /* absolute; NULL for the world that is built in */
    struct world *current;
    bool skips_warnings;       /* as a start does, which should not wait for them */
    bool is_edit;              /* of a builder's, and not from files */
    struct world_merge *merge; /* NULL if nothing has been built */
    /* Once it has been prepared. */
    struct world *files;             /* NULL if they are bad, and `faults` then says how */
    struct world_image *files_image; /* only for a merge */
    struct world *world;             /* the new version; NULL too if no merged world loads */
    struct buffer faults, warnings;
    struct world_image *image; /* these two are NULL if it is another world */
    struct world_change *change;
    /* Once an edit has been applied: the live game as it now is, for a server to take. */
    struct sim *game;
};

/* The world at `path`, or if that is NULL the one that is built in; as load_world_file(). */
struct world *world_read(const char *path, const struct world *previous, struct buffer *faults);
/* True if the files at `path` are just those last loaded for `current`. It notes if they have
 * moved. */
bool world_files_are_unchanged(struct db *db, const struct world *current, const char *path);

/* `path` may be "" for the files last loaded. NULL, with the reason in db_fault(), if those are not
 * known. */
struct world_update *world_update_new(struct db *db, struct world *current, const char *path);
void world_update_prepare(struct world_update *update);
/* For a builder's edit, of which `edited` is the result. It is prepared already, so this is slow,
 * and safe on any thread. Applying it keeps no save, leaves alone what the files last were, and is
 * refused if the live world is no longer `current`. */
struct world_update *world_update_for_edit(struct world *current, struct world *edited);
void world_update_free(struct world_update *update);

enum update_result { UPDATE_REFUSED, UPDATE_CHANGED_NOTHING, UPDATE_REPLACED_GAME };
enum {
    UPDATE_DRY_RUN = 1 << 0,
    UPDATE_FORCE = 1 << 1,
    UPDATE_PREFER_FILES = 1 << 2, /* they win each conflict with what was built */
    UPDATE_ONLY_FILES = 1 << 3,   /* all that was built is dropped */
};

/* In a transaction. `live` is the live game, as the database has it. Adds lines for the host to
 * `report`; on a refusal the reason is in db_fault() instead. */
enum update_result world_update_apply(struct world_update *update, struct db *db,
                                      struct world_cache *cache, const struct sim *live,
                                      unsigned options, struct buffer *report);

/* For a new game on the files at `path`, which have been read as `files`. The first returns a
 * prepared update whose `world` also has what was built in them; or NULL, with the reason in
 * db_fault(). Call the second in the transaction that makes that game live. */
struct world_update *world_update_for_new_game(struct db *db, struct world_cache *cache,
                                               struct world *files, const char *path,
                                               unsigned options);
bool world_update_note(const struct world_update *update, struct db *db, unsigned options);

/* In a transaction: makes a copy of a save the live game, carried over to the newest version of its
 * world unless `with_world`. Adds lines to `report` likewise. */
bool world_restore_save(struct db *db, struct world_cache *cache, const char *name, bool with_world,
                        struct buffer *report);
