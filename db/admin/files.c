/* export, import, backup. An export is a database that holds one save and nothing else. Either way
 * the save passes through a loaded game, so that only what makes sense as one is carried over. */
#include <stdlib.h>
#include <unistd.h>

#include "common/text.h"
#include "db/accounts.h"
#include "db/admin/admin.h"
#include "db/backup.h"
#include "db/rotation.h"
#include "store/saved_game.h"

static bool may_write(struct admin *admin, const char *path)
{
    return admin->options[OPTION_FORCE] || access(path, F_OK) ||
           db_refuse(admin->db, "%s exists: add --force to replace it", path);
}

/* The file is there by now, so a busy database is no reason to report a failure. */
static void audit_if_possible(struct admin *admin, const char *what, const char *path)
{
    if (db_is_read_only(admin->db))
        return;
    if (!db_begin(admin->db) || !admin_commit(admin, "%s to %s", what, path))
        admin_fail("this is not in the audit: %s", db_fault(admin->db));
}

static enum exit_status export_save(struct admin *admin)
{
    const char *name = admin->arguments[0];
    const char *path = admin->arguments[1];
    struct sim *sim = may_write(admin, path) ? admin_read_save(admin, admin->db, name) : NULL;
    if (!sim)
        return admin_refused(admin);
    struct db *file = db_open_scratch();
    bool done = db_begin(file) && db_set_origin(file, db_origin(admin->db)) &&
                saved_game_write(file, &admin->worlds, name, sim) && db_commit(file) &&
                db_write_copy(file, path);
    if (done)
        audit_if_possible(admin, name, path);
    enum exit_status status = done ? admin_say("Exported \"%s\" to %s.", name, path)
                                   : admin_fail("%s: %s", path, db_fault(file));
    db_close(file);
    sim_free(sim);
    return status;
}

/* Another database's account ids mean nothing here, so players claim their characters by name. */
static void disown_players(struct sim *sim)
{
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));)
        entity_set_account(player, 0);
}

/* The only save of an export, or the live game of a backup. */
static struct sim *read_import(struct admin *admin, const char *path, struct buffer *fault)
{
    struct db *file = db_open_untrusted(path, fault);
    if (!file)
        return NULL;
    size_t count;
    struct save *saves = db_save_list(file, &count);
    struct sim *sim = count ? admin_read_save(admin, file, saves[0].name) : NULL;
    if (sim && db_origin(file) != db_origin(admin->db))
        disown_players(sim);
    if (!sim)
        buffer_format(fault, "%s: %s", path, count ? db_fault(file) : "it holds no save");
    free(saves);
    db_close(file);
    return sim;
}

static bool add_save(struct admin *admin, const char *name, const struct sim *sim)
{
    struct db *db = admin->db;
    if (!saved_game_can_go_on(db, sim) || !db_begin(db))
        return false;
    if (!admin->options[OPTION_FORCE])
        db_save_free_name(db, name);
    if (db_save_find(db, name, &(struct save){0})) {
        if (!admin->options[OPTION_FORCE])
            return db_refuse(db, "there is already a save named \"%s\"", name);
        db_save_delete(db, name);
    }
    return saved_game_write(db, &admin->worlds, name, sim) &&
           admin_commit(admin, "%s from %s", name, admin->arguments[0]);
}

static enum exit_status import_save(struct admin *admin)
{
    const char *name = admin->arguments[1];
    if (save_name_fault(name))
        return admin_fail("%s", save_name_fault(name));
    struct buffer fault = {0};
    struct sim *sim = read_import(admin, admin->arguments[0], &fault);
    enum exit_status status = !sim                         ? admin_fail("%s", buffer_text(&fault))
                              : add_save(admin, name, sim) ? admin_say("Imported as \"%s\".", name)
                                                           : admin_refused(admin);
    buffer_free(&fault);
    sim_free(sim);
    return status;
}

static enum exit_status backup(struct admin *admin)
{
    const char *path = admin->arguments[0];
    const char *keep = admin->options[OPTION_KEEP];
    int64_t count = 0;
    if (keep && !text_to_number(keep, 1, INT32_MAX, &count))
        return admin_misused(admin, "--keep takes a number from 1");
    if (!keep && !may_write(admin, path))
        return admin_refused(admin);
    struct buffer result = {0};
    bool done = keep ? db_backup_rotating(db_path(admin->db), path, (int)count, &result)
                     : db_backup(db_path(admin->db), path, &result);
    const char *copy = keep ? buffer_text(&result) : path;
    if (done)
        audit_if_possible(admin, "the database", copy);
    enum exit_status status =
        done ? admin_say("Backed up to %s.", copy) : admin_fail("%s", buffer_text(&result));
    buffer_free(&result);
    return status;
}

const struct admin_command admin_export = {
    .name = "export",
    .usage = "SAVE FILE",
    .summary = "write a save and its world, with no accounts",
    .least = 2,
    .most = 2,
    .options = TAKES(FORCE),
    .run = export_save,
};

const struct admin_command admin_import = {
    .name = "import",
    .usage = "FILE NAME",
    .summary = "check an export, and add it as a save",
    .least = 2,
    .most = 2,
    .options = TAKES(FORCE),
    .run = import_save,
};

const struct admin_command admin_backup = {
    .name = "backup",
    .usage = "FILE | DIRECTORY --keep N",
    .summary = "copy the whole database",
    .least = 1,
    .most = 1,
    .options = TAKES(FORCE) | TAKES(KEEP),
    .run = backup,
};
