/* Whole saves. Whatever changes one needs the caller's transaction. */
#pragma once

#include "db/db.h"

#define LIVE_SAVE "live"

enum { LONGEST_SAVE_NAME = 64 /* characters */, SAVE_NAME_SIZE = 4 * LONGEST_SAVE_NAME + 1 };

struct save_clock {
    int64_t tick, next_id;
    uint64_t random;
};

struct save {
    int64_t id;    /* never used again */
    int64_t edits; /* rises with each change that the server did not make */
    char name[SAVE_NAME_SIZE];
    char world[256];          /* its title */
    char owner[DB_NAME_SIZE]; /* "" for the admins' and the server's own */
    int64_t saved_at;
    int64_t world_id;
    struct save_clock clock;
};

/* Why nobody may give a save this name, as a sentence; or NULL. */
const char *save_name_fault(const char *name);

bool db_save_find(struct db *db, const char *name, struct save *save);
/* `live`, then the newest first. */
struct save *db_save_list(struct db *db, size_t *count);
/* What a player may see, in that order: all their own, and the newest `most` of the admins' and the
 * server's. With `of_players`, those include other players', unless they are muted or `reader`
 * ignores them. `total` is how many there would be with no `most`. */
struct save *db_save_list_for(struct db *db, const char *reader, bool of_players, int most,
                              size_t *count, int64_t *total);
/* How many saves `owner` has; with NULL, how many all players have. */
int64_t db_save_count(struct db *db, const char *owner);

/* The name under which `owner` can save: `wanted`, or "`wanted` (`owner`)" if someone else holds
 * that. True if it replaces a save of their own. */
bool db_save_choose_name(struct db *db, const char *wanted, const char *owner,
                         char name[SAVE_NAME_SIZE]);
/* For the admins, who are about to use `name`: if a player's save has it, renames that. */
bool db_save_free_name(struct db *db, const char *name);
/* Copies `live`: in the server, call store_flush() first. `owner` is NULL for the admins. Replaces
 * the owner's own save of that name. An admin takes the name from a player, whose save is renamed;
 * otherwise another's is refused. */
bool db_save_copy_live(struct db *db, const char *name, const char *owner);
/* The same, as "autosave-N". Keeps only the newest `keep` of those. */
bool db_save_automatic(struct db *db, int keep);
/* The same, as "before-`why`-N", which is added to `kept`. See prune.h. */
bool db_save_keep_live(struct db *db, const char *why, struct buffer *kept);
/* Makes a copy of the save the live game, having kept the old one under a name that is added to
 * `kept`. Use world_restore_save(), which first sees that the save can be loaded. */
bool db_save_restore(struct db *db, const char *name, struct buffer *kept);
bool db_save_rename(struct db *db, const char *name, const char *new_name);
bool db_save_delete(struct db *db, const char *name);

/* For the store. */
/* As db_save_keep_live(), but by renaming, so that there is then no `live`; nor need there be one.
 */
bool db_save_retire_live(struct db *db, const char *why, struct buffer *kept);
/* With no entities yet. Returns its id, or 0. */
int64_t db_save_add(struct db *db, const char *name, int64_t world_id,
                    const struct save_clock *clock);
/* Also sets the time at which it was saved. */
bool db_save_set_clock(struct db *db, int64_t id, const struct save_clock *clock);
/* Also counts as an edit, and removes the version that it had unless something else uses it. */
bool db_save_set_world(struct db *db, int64_t id, int64_t world_id);
/* Tells any server to load it again. It keeps its date. */
bool db_save_note_edit(struct db *db, int64_t id, const struct save_clock *clock);
