#include "db/saves.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "db/sql.h"
#include "db/worlds.h"

#define AUTOSAVE "autosave"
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
    return sql_list(db, SELECT_SAVES "ORDER BY name <> 'live', saved_at DESC, id DESC", NULL,
                    read_save, sizeof(struct save), count);
}

int64_t db_save_count(struct db *db, const char *owner)
{
    return sql_number(db, "SELECT count(*) FROM saves WHERE owner = ifnull(?, owner)",
                      VALUES(text(owner)));
}

int64_t db_save_add(struct db *db, const char *name, int64_t world_id,
                    const struct save_clock *clock)
{
    bool added = sql_change(db,
                            "INSERT INTO saves (name, world, world_id, tick, next_id, random)"
                            " SELECT ?, title, id, ?, ?, ? FROM worlds WHERE id = ?",
                            VALUES(text(name), number(clock->tick), number(clock->next_id),
                                   number((int64_t)clock->random), number(world_id))) ||
                 db_refuse(db, "its world is missing");
    return added ? sqlite3_last_insert_rowid(db->sqlite) : 0;
}

bool db_save_set_clock(struct db *db, int64_t id, const struct save_clock *clock)
{
    return sql_run(db,
                   "UPDATE saves SET tick = ?, next_id = ?, random = ?,"
                   " saved_at = CURRENT_TIMESTAMP WHERE id = ?",
                   VALUES(number(clock->tick), number(clock->next_id),
                          number((int64_t)clock->random), number(id)));
}

bool db_save_note_edit(struct db *db, int64_t id)
{
    return sql_run(db, "UPDATE saves SET edits = edits + 1 WHERE id = ?", VALUES(number(id)));
}

static bool copy(struct db *db, const struct save *from, const char *name, const char *owner)
{
    int64_t id = db_save_add(db, name, from->world_id, &from->clock);
    const struct sql_value *ids = VALUES(number(id), number(from->id));
    return id &&
           sql_run(db,
                   "UPDATE saves SET owner = ?1,"
                   " owner_account = (SELECT id FROM accounts WHERE name = ?1) WHERE id = ?2",
                   VALUES(text_or_null(owner), number(id))) &&
           sql_run(db,
                   "INSERT OR FAIL INTO entities SELECT ?, id, kind, name, stage, area, cell,"
                   " holder, placed, due, focus, present, guest, attributes, account"
                   " FROM entities WHERE save_id = ?",
                   ids) &&
           sql_run(db,
                   "INSERT OR FAIL INTO marks SELECT ?, entity, value FROM marks WHERE save_id = ?",
                   ids);
}

static bool erase(struct db *db, int64_t save_id)
{
    const struct sql_value *id = VALUES(number(save_id));
    return sql_run(db, "DELETE FROM marks WHERE save_id = ?", id) &&
           sql_run(db, "DELETE FROM entities WHERE save_id = ?", id) &&
           sql_run(db, "DELETE FROM saves WHERE id = ?", id) && db_world_remove_unused(db);
}

static bool is_allowed(struct db *db, const char *name)
{
    const char *fault = save_name_fault(name);
    return !fault || db_refuse(db, "%s", fault);
}

bool db_save_copy_live(struct db *db, const char *name, const char *owner)
{
    struct save live;
    struct save old;
    if (!is_allowed(db, name) || !db_save_find(db, LIVE_SAVE, &live))
        return false;
    if (!db_save_find(db, name, &old))
        return copy(db, &live, name, owner);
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

static bool set_name(struct db *db, const char *name, const char *new_name)
{
    return sql_run(db, "UPDATE saves SET name = ? WHERE name = ?",
                   VALUES(text(new_name), text(name)));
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

bool db_save_keep_live(struct db *db, const char *why, struct buffer *kept)
{
    char name[SAVE_NAME_SIZE];
    name_to_keep(db, why, name, kept);
    return db_save_copy_live(db, name, NULL);
}

bool db_save_retire_live(struct db *db, const char *why, struct buffer *kept)
{
    if (!db_save_find(db, LIVE_SAVE, &(struct save){0}))
        return !db->failed;
    char name[SAVE_NAME_SIZE];
    name_to_keep(db, why, name, kept);
    return set_name(db, LIVE_SAVE, name);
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
    if (db_save_find(db, new_name, &other) && other.id != save.id)
        return db_refuse(db, "there is already a save named \"%s\"", other.name);
    return set_name(db, name, new_name);
}

bool db_save_delete(struct db *db, const char *name)
{
    struct save save;
    return find_other_than_live(db, name, "deleted", &save) && erase(db, save.id);
}
