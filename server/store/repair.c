#include "store/repair.h"

#include "common/log.h"
#include "db/counters.h"
#include "db/moderation.h"

bool repair_counters(struct db *db)
{
    struct save live;
    if (!db_save_find(db, LIVE_SAVE, &live) || !db_counters_are_spent(db, live.id))
        return false;
    bool joined = db_in_transaction(db);
    if (!joined && !db_begin(db))
        return false;
    struct buffer kept = {0};
    bool repaired =
        db_save_keep_live(db, "repair", &kept) && db_counters_wind_back(db, live.id) &&
        db_audit(db, "server", "repair", "the counters of live; kept as %s", buffer_text(&kept));
    if (!joined && repaired)
        repaired = db_commit(db);
    else if (!joined)
        db_rollback(db);
    if (repaired)
        log_line(
            "wound back the game's clock, next id or order, which was near its limit; the game "
            "as it was is kept as the save \"%s\"",
            buffer_text(&kept));
    buffer_free(&kept);
    return repaired;
}
