#include "db/worlds.h"

#include <stdlib.h>

#include "common/json_text.h"
#include "common/memory.h"
#include "db/sql.h"
#include "db/world_kinds.h"
#include "db/world_parts.h"

int64_t db_world_find(struct db *db, const char *digest)
{
    return sql_number(db, "SELECT id FROM worlds WHERE digest = ?", VALUES(text(digest)));
}

int64_t db_world_add(struct db *db, const struct world_version *version)
{
    if (!sql_run(db, "INSERT INTO worlds (digest, name, game, title, stage) VALUES (?, ?, ?, ?, ?)",
                 VALUES(text(version->digest), text(version->name), text(version->game),
                        text(version->title), text(version->stage))))
        return 0;
    return sqlite3_last_insert_rowid(db->sqlite);
}

int64_t db_world_newest(struct db *db, const char *name, const char *game)
{
    return sql_number(db,
                      "SELECT id FROM worlds WHERE name = ?1 AND game = ?2 ORDER BY"
                      " id IS (SELECT world_id FROM saves WHERE name = 'live') DESC,"
                      " id IN (SELECT world_id FROM built_versions WHERE is_latest) DESC,"
                      " id IS (SELECT world_id FROM world_sources WHERE name = ?1) DESC, id DESC",
                      VALUES(text(name), text(game)));
}

static void read_digest(sqlite3_stmt *row, void *digest)
{
    sql_copy_text(row, 0, digest, DB_DIGEST_SIZE);
}

bool db_world_digest(struct db *db, int64_t id, char digest[DB_DIGEST_SIZE])
{
    return sql_one(db, "SELECT digest FROM worlds WHERE id = ?", VALUES(number(id)), read_digest,
                   digest);
}

bool db_world_remove_unused(struct db *db)
{
    static const char *const steps[] = {
        "DELETE FROM world_files WHERE world_id = ?",
        "DELETE FROM stages WHERE world_id = ?",
        "UPDATE world_sources SET world_id = NULL WHERE world_id = ?",
        "DELETE FROM built_versions WHERE ? IN (world_id, base_id)",
        "DELETE FROM worlds WHERE id = ?",
    };
    while (!db->failed) {
        int64_t id = sql_number(db,
                                "SELECT id FROM worlds EXCEPT SELECT world_id FROM saves"
                                " EXCEPT SELECT world_id FROM versions_for_merging",
                                NULL);
        if (!id)
            break;
        db_parts_remove(db, id);
        db_kinds_remove(db, id);
        sql_run_each(db, steps, COUNT_OF(steps), VALUES(number(id)));
    }
    return !db->failed;
}

bool db_world_add_stage(struct db *db, int64_t id, const struct stage_record *stage)
{
    return sql_run(db, "INSERT INTO stages VALUES (?, ?, ?, ?, ?, ?)",
                   VALUES(number(id), text(stage->name), text(stage->game), number(stage->cells),
                          number(stage->has_rooms), number(stage->columns)));
}

static void read_source(sqlite3_stmt *row, void *record)
{
    struct world_source *source = record;
    if (sqlite3_column_type(row, 0) != SQLITE_NULL)
        source->path = memory_copy_text(sql_text(row, 0));
    source->digest = memory_copy_text(sql_text(row, 1));
    source->world_id = sqlite3_column_int64(row, 2);
}

static void read_name(sqlite3_stmt *row, void *record)
{
    *(char **)record = memory_copy_text(sql_text(row, 0));
}

struct world_source *db_world_source_find(struct db *db, const char *name)
{
    struct world_source *source = memory_new(1, sizeof *source);
    /* A row that an edit has spoilt counts as none, so that the files are simply read again. */
    if (sql_one(db,
                "SELECT path, digest, world_id FROM world_sources"
                " WHERE name = ? AND json_valid(files)",
                VALUES(text(name)), read_source, source))
        source->file_names =
            sql_list(db, "SELECT value FROM world_sources, json_each(files) WHERE name = ?",
                     VALUES(text(name)), read_name, sizeof(char *), &source->file_count);
    if (source->file_count)
        return source;
    world_source_free(source);
    return NULL;
}

void world_source_free(struct world_source *source)
{
    if (!source)
        return;
    for (size_t i = 0; i < source->file_count; i++)
        free((char *)source->file_names[i]);
    free(source->file_names);
    free((char *)source->path);
    free((char *)source->digest);
    free(source);
}

bool db_world_source_write(struct db *db, const char *name, const struct world_source *source)
{
    struct buffer files = {0};
    buffer_add_char(&files, '[');
    for (size_t i = 0; i < source->file_count; i++)
        json_text_string(&files, NULL, source->file_names[i]);
    buffer_add_char(&files, ']');
    bool written = sql_run(db, "INSERT OR REPLACE INTO world_sources VALUES (?, ?, ?, ?, ?)",
                           VALUES(text(name), text(source->path), text(buffer_text(&files)),
                                  text(source->digest), number_or_null(source->world_id)));
    buffer_free(&files);
    return written;
}

int64_t db_world_next_with_files(struct db *db, int64_t id)
{
    return sql_number(db, "SELECT min(world_id) FROM world_files WHERE world_id > ?",
                      VALUES(number(id)));
}

static void read_file(sqlite3_stmt *row, void *record)
{
    struct world_file *file = record;
    const void *content = sqlite3_column_blob(row, 1);
    file->name = memory_copy_text(sql_text(row, 0));
    file->length = content ? (size_t)sqlite3_column_bytes(row, 1) : 0;
    file->bytes = memory_new(file->length + 1, 1);
    if (content)
        memcpy(file->bytes, content, file->length);
}

struct world_file *db_world_files(struct db *db, int64_t id, size_t *count)
{
    return sql_list(db, "SELECT name, content FROM world_files WHERE world_id = ? ORDER BY id",
                    VALUES(number(id)), read_file, sizeof(struct world_file), count);
}

void world_files_free(struct world_file *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(files[i].name);
        free(files[i].bytes);
    }
    free(files);
}

bool db_world_supersede(struct db *db, int64_t old_id, int64_t new_id)
{
    const struct sql_value *ids = VALUES(number(old_id), number(new_id));
    /* The migration could only guess the id from a file's name, which the loader also tidies. */
    sql_run(db,
            "UPDATE scores SET world = new.name FROM worlds AS old, worlds AS new"
            " WHERE old.id = ?1 AND new.id = ?2 AND world = old.name AND world <> new.name",
            ids);
    /* As an edit, for a server that is running on the old one because it could not do this. */
    sql_run(db, "UPDATE saves SET world_id = ?2, edits = edits + 1 WHERE world_id = ?1", ids);
    return db_world_remove_unused(db);
}
