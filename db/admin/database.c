/* init and recover: the commands that put a database in place, and so open it themselves. */
#include <sys/stat.h>

#include "db/admin/admin.h"
#include "db/check.h"
#include "db/recover.h"
#include "db/saves.h"
#include "sim/sim.h"
#include "store/saved_game.h"

static enum exit_status init(struct admin *admin)
{
    const char *path = admin->options[OPTION_DB];
    struct stat status;
    bool existed = !stat(path, &status) && status.st_size;
    if (!admin_open(admin, DB_CREATE))
        return EXIT_FAILED;
    if (existed)
        return admin_say("%s is a Rookery database already, and keeps all that it holds.", path);
    return admin_say("Made the empty database %s.", db_path(admin->db));
}

static bool can_be_served(struct admin *admin, struct db *backup)
{
    if (!db_check(backup))
        return false;
    if (!db_save_find(backup, LIVE_SAVE, &(struct save){0}))
        return !db_failed(backup);
    struct sim *sim = saved_game_read_named(backup, &admin->worlds, LIVE_SAVE);
    bool loads = sim != NULL;
    sim_free(sim);
    return loads;
}

static enum exit_status recover(struct admin *admin)
{
    const char *path = admin->options[OPTION_DB];
    const char *source = admin->arguments[0];
    struct buffer fault = {0};
    struct buffer kept = {0};
    struct db *backup = db_open(source, DB_READ, &fault);
    enum exit_status status;
    if (!backup)
        status = admin_fail("%s", buffer_text(&fault));
    else if (!can_be_served(admin, backup))
        status = admin_fail("%s: %s", source, db_fault(backup));
    else if (!db_recover(path, backup, admin->actor, &kept))
        status = admin_fail("%s", db_fault(backup));
    else
        status = admin_say("Recovered %s from %s.", path, source);
    if (kept.length)
        admin_say("The database that it replaced is kept as %s.", buffer_text(&kept));
    db_close(backup);
    buffer_free(&fault);
    buffer_free(&kept);
    return status;
}

const struct admin_command admin_init = {
    .name = "init",
    .usage = "",
    .summary = "make an empty database",
    .opens_database = true,
    .run = init,
};

const struct admin_command admin_recover = {
    .name = "recover",
    .usage = "BACKUP",
    .summary = "go back to a backup, keeping what it replaces",
    .least = 1,
    .most = 1,
    .opens_database = true,
    .run = recover,
};
