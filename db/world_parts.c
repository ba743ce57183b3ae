#include "db/world_parts.h"

#include <stdlib.h>

#include "common/memory.h"
#include "db/sql.h"
#include "db/versions.h"

int world_part_compare(const void *left, const void *right)
{
    const struct world_part *a = left;
    const struct world_part *b = right;
    int order = a->section == b->section ? 0 : strcmp(a->section, b->section);
    if (order)
        return order;
    return (a->block > b->block) - (a->block < b->block);
}

/* From the first three columns. A digest of the wrong size is left as zeroes, and matches none. */
static struct world_part read_heading(sqlite3_stmt *row)
{
    struct world_part part = {.section = sql_text(row, 0), .block = sqlite3_column_int64(row, 1)};
    const void *digest = sqlite3_column_blob(row, 2);
    if (sqlite3_column_bytes(row, 2) == PART_DIGEST_SIZE)
        memcpy(part.digest, digest, PART_DIGEST_SIZE);
    return part;
}

/* Walks the world's open rows beside `parts`. Sets `stored` for each part that is there already,
 * and returns the rows that are outdated. */
static int64_t *compare(struct db *db, const char *world, const struct world_part *parts,
                        size_t count, bool *stored, size_t *outdated_count)
{
    int64_t *outdated = NULL;
    size_t capacity = 0;
    size_t next = 0;
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT section, block, digest, rowid FROM world_parts"
                                  " WHERE world = ? AND until ISNULL ORDER BY section, block",
                                  VALUES(text(world)));
    while (sql_step(db, row)) {
        struct world_part old = read_heading(row);
        int order = 1;
        while (next < count && (order = world_part_compare(&parts[next], &old)) < 0)
            next++;
        if (!order && !memcmp(parts[next].digest, old.digest, PART_DIGEST_SIZE)) {
            stored[next++] = true;
            continue;
        }
        outdated = memory_grow(outdated, *outdated_count, &capacity, sizeof *outdated);
        outdated[(*outdated_count)++] = sqlite3_column_int64(row, 3);
    }
    return outdated;
}

bool db_parts_write(struct db *db, int64_t id, const char *world, const struct world_part *parts,
                    size_t count)
{
    bool *stored = memory_new(count, sizeof *stored);
    size_t outdated_count = 0;
    int64_t *outdated = compare(db, world, parts, count, stored, &outdated_count);
    for (size_t i = 0; i < outdated_count; i++)
        sql_run(db, "UPDATE world_parts SET until = ? WHERE rowid = ?",
                VALUES(number(id), number(outdated[i])));
    for (size_t i = 0; i < count; i++) {
        const struct world_part *part = &parts[i];
        if (!stored[i])
            sql_run(db, "INSERT OR FAIL INTO world_parts VALUES (?, ?, ?, ?, NULL, ?, ?)",
                    VALUES(text(world), text(part->section), number(part->block), number(id),
                           blob((const char *)part->digest, PART_DIGEST_SIZE),
                           text(part->content)));
    }
    free(outdated);
    free(stored);
    return !db->failed;
}

bool db_parts_remove(struct db *db, int64_t id)
{
    return sql_run(db, "DELETE FROM world_parts" IN_NO_OTHER_VERSION, VALUES(number(id)));
}

static bool visit_rows(struct db *db, sqlite3_stmt *row, part_visitor *visit, void *context)
{
    enum { CONTENT = 3 };
    bool going = true;
    while (going && sql_step(db, row)) {
        struct world_part part = read_heading(row);
        part.content = sql_text(row, CONTENT);
        part.length = (size_t)sqlite3_column_bytes(row, CONTENT);
        going = visit(context, &part);
    }
    sqlite3_reset(row);
    return going && !db->failed;
}

bool db_each_part_digest(struct db *db, int64_t id, part_visitor *visit, void *context)
{
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT section, block, digest, NULL FROM version_parts"
                                  " WHERE world_id = ? ORDER BY section, block",
                                  VALUES(number(id)));
    return visit_rows(db, row, visit, context);
}

bool db_each_part(struct db *db, int64_t id, const char *section, part_visitor *visit,
                  void *context)
{
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT section, block, digest, content FROM version_parts"
                                  " WHERE world_id = ? AND section = ? ORDER BY block",
                                  VALUES(number(id), text(section)));
    return visit_rows(db, row, visit, context);
}
