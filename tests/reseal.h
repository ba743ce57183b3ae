/* Gives the only version of a stored world the digests that its parts now have, as whoever forges
 * an export would. */
#pragma once

#include "db/sql.h"
#include "store/parts/image.h"

static inline void reseal_world(struct db *db, int64_t id)
{
    crypto_generichash_state state;
    digest_start(&state);
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT section, block, content, world_parts.rowid"
                                  " FROM worlds JOIN world_parts ON world = name WHERE id = ?"
                                  " ORDER BY section, block, world_parts.rowid",
                                  VALUES(number(id)));
    while (sql_step(db, row)) {
        struct world_part part = {.section = sql_text(row, 0),
                                  .block = sqlite3_column_int64(row, 1),
                                  .content = sql_text(row, 2)};
        part.length = (size_t)sqlite3_column_bytes(row, 2);
        digest_content(&part, part.digest);
        digest_add_part(&state, &part);
        sql_run(db, "UPDATE world_parts SET digest = ? WHERE rowid = ?",
                VALUES(blob((const char *)part.digest, sizeof part.digest),
                       number(sqlite3_column_int64(row, 3))));
    }
    char digest[WORLD_DIGEST_SIZE];
    digest_finish(&state, digest);
    sql_run(db, "UPDATE worlds SET digest = ? WHERE id = ?", VALUES(text(digest), number(id)));
}
