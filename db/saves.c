#include "db/saves.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "db/save_rows.h"
#include "db/sql.h"
#include "db/worlds.h"

#define AUTOSAVE "autosave"
#define NEWEST_FIRST "ORDER BY name <> 'live', saved_at DESC, id DESC"
#define SELECT_SAVES                                                                               \
    "SELECT id, edits, name, world, owner, unixepoch(saved_at), world_id, tick, next_id, random"   \
    " FROM saves "

static bool is_plain_text(const char *name)
{
    struct buffer clean = {0};
    text_clean(&clean, name, strlen(name));
    bool plain = !strcmp(text_trim(buffer_text(&clean)), name);
    buffer_free(&clean);
    return plain;
}

const char *save_name_fault(const char *name)
{
    size_t characters = text_count_characters(name, strlen(name));
    if (!characters || characters > LONGEST_SAVE_NAME)
        return "A save's name has 1 to 64 characters.";
    if (!is_plain_text(name))
        return "A save's name is plain text on one line, with no space at either end.";
    if (!strcasecmp(name, LIVE_SAVE))
        return "The name live is reserved for the game in progress.";
    if (!strncasecmp(name, AUTOSAVE, strlen(AUTOSAVE)))
        return "Names that start with autosave are reserved.";
    return NULL;
}

static void read_save(sqlite3_stmt *row, void *record)
{
    struct save *save = record;
    save->id = sqlite3_column_int64(row, 0);
    save->edits = sqlite3_column_int64(row, 1);
    COPY_TEXT(row, 2, save->name);
    COPY_TEXT(row, 3, save->world);
    COPY_TEXT(row, 4, save->owner);
    save->saved_at = sqlite3_column_int64(row, 5);
    save->world_id = sqlite3_column_int64(row, 6);
    save->clock = (struct save_clock){sqlite3_column_int64(row, 7), sqlite3_column_int64(row, 8),
                                      (uint64_t)sqlite3_column_int64(row, 9)};
}

bool db_save_find(struct db *db, const char *name, struct save *save)
{
    if (sql_one(db, SELECT_SAVES "WHERE name = ?", VALUES(text(name)), read_save, save))
        return true;
    return strcasecmp(name, LIVE_SAVE) ? db_refuse(db, "there is no save named \"%s\"", name)
                                       : db_refuse(db, "no game has been started yet");
}

struct save *db_save_list(struct db *db, size_t *count)
{
    return sql_list(db, SELECT_SAVES NEWEST_FIRST, NULL, read_save, sizeof(struct save), count);
}

/* ?1 is the reader, and ?2 whether they see other players'. A save that has an owner's id but no
 * owner belonged to an account that was removed. */
#define OTHERS_VISIBLE                                                                             \
    "owner IS NOT ?1 AND (owner ISNULL AND (?2 OR owner_account ISNULL)"                           \
    " OR EXISTS (SELECT 1 FROM accounts WHERE name = saves.owner AND (?2 OR role = 'admin')"       \
    "  AND ifnull(muted_until <= CURRENT_TIMESTAMP, true) AND NOT EXISTS ("                        \
    "   SELECT 1 FROM ignores WHERE account = ?1 AND ignored = saves.owner)))"

struct save *db_save_list_for(struct db *db, const char *reader, bool of_players, int most,
                              size_t *count, int64_t *total)
{
    *total = sql_number(db, "SELECT count(*) FROM saves WHERE owner = ?1 OR " OTHERS_VISIBLE,
                        VALUES(text(reader), number(of_players)));
    return sql_list(db,
                    SELECT_SAVES
                    "WHERE owner = ?1 OR id IN (SELECT id FROM saves WHERE " OTHERS_VISIBLE
                    " " NEWEST_FIRST " LIMIT ?3) " NEWEST_FIRST,
                    VALUES(text(reader), number(of_players), number(most)), read_save,
                    sizeof(struct save), count);
}

int64_t db_save_count(struct db *db, const char *owner)
{
    if (!owner)
        return sql_number(db, "SELECT count(*) FROM saves WHERE owner NOTNULL", NULL);
    return sql_number(db, "SELECT count(*) FROM saves WHERE owner = ?", VALUES(text(owner)));
}

/* With an `id` of 0, it gets the next. */
static bool add(struct db *db, int64_t id, const char *name, int64_t world_id,
                const struct save_clock *clock)
{
    return sql_change(db,
                      "INSERT INTO saves (id, name, world, world_id, tick, next_id, random)"
                      " SELECT ?, ?, title, id, ?, ?, ? FROM worlds WHERE id = ?",
                      VALUES(number_or_null(id), text(name), number(clock->tick),
                             number(clock->next_id), number((int64_t)clock->random),
                             number(world_id))) ||
           db_refuse(db, "its world is missing");
}

int64_t db_save_add(struct db *db, const char *name, int64_t world_id,
                    const struct save_clock *clock)
{
    return add(db, 0, name, world_id, clock) ? sqlite3_last_insert_rowid(db->sqlite) : 0;
}

bool db_save_set_clock(struct db *db, int64_t id, const struct save_clock *clock)
{
    return sql_run(db,
                   "UPDATE saves SET tick = ?, next_id = ?, random = ?,"
                   " saved_at = CURRENT_TIMESTAMP WHERE id = ?",
                   VALUES(number(clock->tick), number(clock->next_id),
                          number((int64_t)clock->random), number(id)));
}

bool db_save_set_world(struct db *db, int64_t id, int64_t world_id)
{
    return sql_run(db,
                   "UPDATE saves SET world_id = ?2, edits = edits + 1,"
                   " world = (SELECT title FROM worlds WHERE id = ?2) WHERE id = ?1",
                   VALUES(number(id), number(world_id))) &&
           db_world_remove_unused(db);
}

bool db_save_note_edit(struct db *db, int64_t id, const struct save_clock *clock)
{
    return sql_run(db,
                   "UPDATE saves SET tick = ?, next_id = ?, random = ?, edits = edits + 1"
                   " WHERE id = ?",
                   VALUES(number(clock->tick), number(clock->next_id),
                          number((int64_t)clock->random), number(id)));
}

static bool copy(struct db *db, const struct save *from, const char *name, const char *owner)
{
    struct unfinished_copy rows = EMPTY_COPY;
    if (!strcasecmp(from->name, LIVE_SAVE))
        db_copy_find(db, &rows);
    if (!add(db, rows.id, name, from->world_id, &from->clock))
        return false;
    rows.id = sqlite3_last_insert_rowid(db->sqlite);
    return sql_run(db,
                   "UPDATE saves SET owner = ?1,"
                   " owner_account = (SELECT id FROM accounts WHERE name = ?1) WHERE id = ?2",
                   VALUES(text_or_null(owner), number(rows.id))) &&
           db_copy_finish(db, from->id, rows);
}

static bool erase(struct db *db, int64_t save_id)
{
    return sql_run(db, "DELETE FROM saves WHERE id = ?", VALUES(number(save_id))) &&
           db_rows_discard(db, save_id) && db_world_remove_unused(db);
}

static bool is_allowed(struct db *db, const char *name)
{
    const char *fault = save_name_fault(name);
    return !fault || db_refuse(db, "%s", fault);
}

static bool set_name(struct db *db, const char *name, const char *new_name)
{
    return sql_run(db, "UPDATE saves SET name = ?, kept_as = NULL WHERE name = ?",
                   VALUES(text(new_name), text(name)));
}

/* "`wanted` (`owner`)", then "`wanted` (`owner` 2)" and so on. False if `wanted` had to be cut. */
static bool qualify_name(const char *wanted, const char *owner, int attempt,
                         char name[SAVE_NAME_SIZE])
{
    char suffix[DB_NAME_SIZE + 16];
    if (attempt == 1)
        snprintf(suffix, sizeof suffix, " (%s)", owner);
    else
        snprintf(suffix, sizeof suffix, " (%s %d)", owner, attempt);
    size_t length = strlen(wanted);
    while (length && text_count_characters(wanted, length) + strlen(suffix) > LONGEST_SAVE_NAME)
        length = text_cut(wanted, length - 1);
    snprintf(name, SAVE_NAME_SIZE, "%.*s%s", (int)length, wanted, suffix);
    return !wanted[length];
}

static bool is_admin(struct db *db, const char *owner)
{
    return !owner || !*owner ||
           sql_number(db, "SELECT role = 'admin' FROM accounts WHERE name = ?",
                      VALUES(text(owner)));
}

/* The admins as a whole come before any one of them, and each of them before any player. */
static bool may_take_name(struct db *db, const char *taker, const struct save *save)
{
    if (!taker)
        return *save->owner;
    return is_admin(db, taker) && !is_admin(db, save->owner);
}

bool db_save_choose_name(struct db *db, const char *wanted, const char *owner,
                         char name[SAVE_NAME_SIZE])
{
    struct save old;
    snprintf(name, SAVE_NAME_SIZE, "%s", wanted);
    if (!db_save_find(db, name, &old))
        return false;
    if (!strcasecmp(old.owner, owner))
        return true;
    if (may_take_name(db, owner, &old))
        return false;
    for (int attempt = 1;; attempt++) {
        /* A name that was cut may be that of a different save, which must not be replaced. */
        bool whole = qualify_name(wanted, owner, attempt, name);
        if (!db_save_find(db, name, &old))
            return false;
        if (whole && !strcasecmp(old.owner, owner))
            return true;
    }
}

static bool move_aside(struct db *db, const struct save *save)
{
    char name[SAVE_NAME_SIZE];
    int attempt = 0;
    do
        qualify_name(save->name, save->owner, ++attempt, name);
    while (db_save_find(db, name, &(struct save){0}));
    return set_name(db, save->name, name);
}

bool db_save_free_name(struct db *db, const char *name)
{
    struct save old;
    if (db_save_find(db, name, &old) && may_take_name(db, NULL, &old))
        return move_aside(db, &old);
    return !db->failed;
}

bool db_save_copy_live(struct db *db, const char *name, const char *owner)
{
    struct save live;
    struct save old;
    if (!is_allowed(db, name) || !db_save_find(db, LIVE_SAVE, &live))
        return false;
    if (!db_save_find(db, name, &old))
        return copy(db, &live, name, owner);
    if (may_take_name(db, owner, &old))
        return move_aside(db, &old) && copy(db, &live, name, owner);
    if (strcasecmp(old.owner, owner ? owner : "") != 0)
        return db_refuse(db, "the save \"%s\" belongs to %s: choose another name", old.name,
                         *old.owner ? old.owner : "the admins");
    return erase(db, old.id) && copy(db, &live, name, owner);
}

/* "`stem`-N", with N above that of every save so named. */
static void next_name(struct db *db, const char *stem, char name[SAVE_NAME_SIZE])
{
    int64_t last = sql_number(db,
                              "SELECT max(CAST(substr(name, length(?1) + 2) AS INTEGER)) FROM saves"
                              " WHERE name LIKE ?1 || '-%' AND length(name) < length(?1) + 12",
                              VALUES(text(stem)));
    do
        snprintf(name, SAVE_NAME_SIZE, "%s-%" PRId64, stem, ++last);
    while (db_save_find(db, name, &(struct save){0}));
}

bool db_save_automatic(struct db *db, int keep)
{
    struct save live;
    char name[SAVE_NAME_SIZE];
    next_name(db, AUTOSAVE, name);
    if (!db_save_find(db, LIVE_SAVE, &live) || !copy(db, &live, name, NULL))
        return false;
    int64_t old;
    while ((old = sql_number(db,
                             "SELECT id FROM saves WHERE name LIKE '" AUTOSAVE "%'"
                             " ORDER BY id DESC LIMIT 1 OFFSET ?",
                             VALUES(number(keep)))) &&
           erase(db, old))
        continue;
    return !db->failed;
}

static void name_to_keep(struct db *db, const char *why, char name[SAVE_NAME_SIZE],
                         struct buffer *kept)
{
    char stem[LONGEST_SAVE_NAME];
    snprintf(stem, sizeof stem, "before-%s", why);
    next_name(db, stem, name);
    if (kept)
        buffer_add_text(kept, name);
}

/* So that it may be pruned. */
static bool mark_kept(struct db *db, const char *name)
{
    return sql_run(db, "UPDATE saves SET kept_as = name WHERE name = ?", VALUES(text(name)));
}

bool db_save_keep_live(struct db *db, const char *why, struct buffer *kept)
{
    char name[SAVE_NAME_SIZE];
    name_to_keep(db, why, name, kept);
    return db_save_copy_live(db, name, NULL) && mark_kept(db, name);
}

bool db_save_retire_live(struct db *db, const char *why, struct buffer *kept)
{
    if (!db_save_find(db, LIVE_SAVE, &(struct save){0}))
        return !db->failed;
    char name[SAVE_NAME_SIZE];
    name_to_keep(db, why, name, kept);
    return set_name(db, LIVE_SAVE, name) && mark_kept(db, name);
}

static bool find_other_than_live(struct db *db, const char *name, const char *verb,
                                 struct save *save)
{
    return db_save_find(db, name, save) &&
           (strcasecmp(name, LIVE_SAVE) != 0 ||
            db_refuse(db, "live is the game in progress, and cannot be %s", verb));
}

bool db_save_restore(struct db *db, const char *name, struct buffer *kept)
{
    struct save save;
    return find_other_than_live(db, name, "restored", &save) &&
           db_save_retire_live(db, "restore", kept) && copy(db, &save, LIVE_SAVE, NULL);
}

bool db_save_rename(struct db *db, const char *name, const char *new_name)
{
    struct save save;
    struct save other;
    if (!find_other_than_live(db, name, "renamed", &save) || !is_allowed(db, new_name))
        return false;
    if (!db_save_find(db, new_name, &other) || other.id == save.id)
        return set_name(db, name, new_name);
    if (!may_take_name(db, NULL, &other))
        return db_refuse(db, "there is already a save named \"%s\"", other.name);
    if (!move_aside(db, &other))
        return false;
    return set_name(db, name, new_name);
}

bool db_save_delete(struct db *db, const char *name)
{
    struct save save;
    return find_other_than_live(db, name, "deleted", &save) && erase(db, save.id);
}
