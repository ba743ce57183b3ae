#include "db/worlds.h"

#include <stdlib.h>

#include "common/memory.h"
#include "db/sql.h"

enum { ROOMS_PER_BLOCK = 32 /* as in the views */ };

int64_t db_world_find(struct db *db, const struct world_identity *identity)
{
    return sql_number(db, "SELECT id FROM worlds WHERE digest = ? AND title = ? AND stage = ?",
                      VALUES(text(identity->digest), text(identity->title), text(identity->stage)));
}

int64_t db_world_add(struct db *db, const struct world_identity *identity)
{
    bool added =
        sql_run(db, "INSERT INTO worlds (digest, title, stage) VALUES (?, ?, ?)",
                VALUES(text(identity->digest), text(identity->title), text(identity->stage)));
    return added ? sqlite3_last_insert_rowid(db->sqlite) : 0;
}

bool db_world_has_digest(struct db *db, int64_t id, const char *digest)
{
    return sql_number(db, "SELECT digest = ? FROM worlds WHERE id = ?",
                      VALUES(text(digest), number(id)));
}

bool db_world_remove_unused(struct db *db)
{
    static const char *const steps[] = {
        "DELETE FROM world_files WHERE world_id = ?",     "DELETE FROM stages WHERE world_id = ?",
        "DELETE FROM room_names WHERE world_id = ?",      "DELETE FROM kinds WHERE world_id = ?",
        "DELETE FROM kind_attributes WHERE world_id = ?", "DELETE FROM worlds WHERE id = ?",
    };
    int64_t id;
    while (!db->failed &&
           (id = sql_number(db, "SELECT id FROM worlds EXCEPT SELECT world_id FROM saves", NULL)))
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            sql_run(db, steps[i], VALUES(number(id)));
    return !db->failed;
}

bool db_world_add_file(struct db *db, int64_t id, const char *name, const char *bytes,
                       size_t length)
{
    return sql_run(db, "INSERT INTO world_files (world_id, name, content) VALUES (?, ?, ?)",
                   VALUES(number(id), text(name), blob(bytes, length)));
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

/* By hand, since a library's allocation for each of a million names would be most of the work. */
static void add_json_string(struct buffer *out, const char *name)
{
    buffer_add_char(out, '"');
    while (*name) {
        size_t plain = 0;
        while ((unsigned char)name[plain] >= ' ' && name[plain] != '"' && name[plain] != '\\')
            plain++;
        buffer_add(out, name, plain);
        name += plain;
        if (*name)
            buffer_format(out, "\\u%04x", *name++);
    }
    buffer_add_char(out, '"');
}

bool db_world_add_room_names(struct db *db, int64_t id, const char *const *names, size_t count)
{
    struct buffer block = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(&block, block.length ? ',' : '[');
        add_json_string(&block, names[i] ? names[i] : "");
        if ((i + 1) % ROOMS_PER_BLOCK && i + 1 < count)
            continue;
        buffer_add_char(&block, ']');
        sql_run(
            db, "INSERT INTO room_names VALUES (?, ?, ?)",
            VALUES(number(id), number((int64_t)i / ROOMS_PER_BLOCK), text(buffer_text(&block))));
        buffer_clear(&block);
    }
    buffer_free(&block);
    return !db->failed;
}

bool db_world_add_stage(struct db *db, int64_t id, const char *name, const char *game,
                        int64_t cells, bool has_rooms)
{
    return sql_run(db, "INSERT INTO stages VALUES (?, ?, ?, ?, ?)",
                   VALUES(number(id), text(name), text(game), number(cells), number(has_rooms)));
}

bool db_world_set_kind(struct db *db, int64_t id, const char *kind, const char *category,
                       const char *noun)
{
    return sql_run(db, "INSERT OR REPLACE INTO kinds VALUES (?, ?, ?, ?)",
                   VALUES(number(id), text(kind), text(category), text(noun))) &&
           sql_run(db, "DELETE FROM kind_attributes WHERE world_id = ? AND kind = ?",
                   VALUES(number(id), text(kind)));
}

bool db_world_set_attribute(struct db *db, int64_t id, const char *kind,
                            const struct attribute_record *attribute)
{
    return sql_run(db,
                   "INSERT OR REPLACE INTO kind_attributes"
                   " VALUES (?1, ?2, ?3, ?4, iif(?5 OR ?6, ?5, NULL), iif(?5 OR ?6, ?6, NULL))",
                   VALUES(number(id), text(kind), text(attribute->name), number(attribute->initial),
                          number(attribute->least), number(attribute->most)));
}
