#include "db/counters.h"

#include "common/memory.h"
#include "db/sql.h"

/* Half of what can be stored, as in saved_game_can_go_on(). */
#define HIGH "(1 << 52)"

bool db_counters_are_spent(struct db *db, int64_t save_id)
{
    return sql_number(db,
                      "SELECT max(tick, next_id) >= " HIGH " OR EXISTS (SELECT 1 FROM entities"
                      " WHERE save_id = ?1 AND max(id, placed) + 1 >= " HIGH ")"
                      " FROM saves WHERE id = ?1",
                      VALUES(number(save_id)));
}

/* The last timer that was set before the jump tells about where the clock then stood. */
static bool wind_back_clock(struct db *db, int64_t save_id)
{
    const struct sql_value *save = VALUES(number(save_id));
    int64_t from = sql_number(db, "SELECT tick FROM saves WHERE id = ? AND tick >= " HIGH, save);
    if (!from)
        return !db->failed;
    int64_t to = sql_number(
        db, "SELECT max(due) FROM entities WHERE save_id = ? AND due < " HIGH " / 2", save);
    return sql_run(
               db,
               "UPDATE entities SET due = ?3 + max(due - ?2, 1) WHERE save_id = ?1 AND due > ?3",
               VALUES(number(save_id), number(from), number(to))) &&
           sql_run(db, "UPDATE saves SET tick = ?2 WHERE id = ?1",
                   VALUES(number(save_id), number(to)));
}

static bool renumber(struct db *db, int64_t save_id, int64_t from, int64_t to)
{
    static const char *const updates[] = {
        "UPDATE entities SET id = ?3 WHERE save_id = ?1 AND id = ?2",
        "UPDATE entities SET holder = ?3 WHERE save_id = ?1 AND holder = ?2",
        "UPDATE entities SET area = ?3 WHERE save_id = ?1 AND area = ?2",
        "UPDATE entities SET focus = ?3 WHERE save_id = ?1 AND focus = ?2",
        "UPDATE marks SET entity = ?3 WHERE save_id = ?1 AND entity = ?2",
        "UPDATE entity_variables SET entity = ?3 WHERE save_id = ?1 AND entity = ?2",
    };
    return sql_run_each(db, updates, COUNT_OF(updates),
                        VALUES(number(save_id), number(from), number(to)));
}

/* An attribute may still name an entity that is gone, so the ids go on from well past the last. */
static bool wind_back_ids(struct db *db, int64_t save_id)
{
    enum { GAP = 1000000 };
    const struct sql_value *save = VALUES(number(save_id));
    int64_t next =
        GAP + sql_number(db, "SELECT max(id) FROM entities WHERE save_id = ? AND id < " HIGH " / 2",
                         save);
    bool renumbered = false;
    int64_t high;
    while (
        (high = sql_number(
             db, "SELECT min(id) FROM entities WHERE save_id = ?1 AND id >= max(?2, " HIGH " / 2)",
             VALUES(number(save_id), number(next))))) {
        renumber(db, save_id, high, next++);
        renumbered = true;
    }
    return sql_run(db,
                   "UPDATE saves SET next_id = ?2 WHERE id = ?1 AND (?3 OR next_id >= " HIGH ")",
                   VALUES(number(save_id), number(next), number(renumbered)));
}

static bool wind_back_order(struct db *db, int64_t save_id)
{
    return sql_run(db,
                   "UPDATE entities SET placed = ranked.place FROM ("
                   " SELECT id, row_number() OVER (ORDER BY placed, id) AS place"
                   " FROM entities WHERE save_id = ?1) AS ranked"
                   " WHERE save_id = ?1 AND entities.id = ranked.id",
                   VALUES(number(save_id)));
}

bool db_counters_wind_back(struct db *db, int64_t save_id)
{
    return wind_back_clock(db, save_id) && wind_back_ids(db, save_id) &&
           wind_back_order(db, save_id);
}
