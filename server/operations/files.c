/* export, import and backup. An export is a database that holds one save and nothing else. Either
 * way the save passes through a loaded game, so that only what makes sense as one is carried over.
 */
#include <stdlib.h>
#include <sys/stat.h>

#include "common/text.h"
#include "db/backup.h"
#include "db/rotation.h"
#include "operations/functions.h"
#include "store/saved_game.h"

/* What --force could not or must not replace is refused first, so that it is never suggested. */
static bool may_write(struct operation_call *call, const char *path)
{
    struct stat status;
    if (stat(path, &status))
        return true;
    if (S_ISDIR(status.st_mode))
        return db_refuse(call->db, "%s is a directory: name a file in it%s", path,
                         call->id == OPERATION_BACKUP ? ", or add --keep N for dated copies" : "");
    if (!db_may_write_copy(call->db, path))
        return db_refuse(call->db, "%s: %s", path, db_fault(call->db));
    if (operation_has_option(call, "force"))
        return true;
    return db_refuse(call->db, "%s exists: add --force to replace it", path);
}

static const char *file_label(const struct operation_call *call)
{
    return call->file_label ? call->file_label : call->value;
}

bool operate_export(struct operation_call *call)
{
    const char *name = call->argument;
    const char *path = call->value;
    if (!may_write(call, path))
        return false;
    struct sim *sim = saved_game_read_named(call->db, call->worlds, name);
    if (!sim)
        return false;
    struct db *file = db_open_scratch();
    bool done = db_begin(file) && db_set_origin(file, db_origin(call->db)) &&
                saved_game_write(file, call->worlds, name, sim) && db_commit(file) &&
                db_write_copy(file, path);
    if (!done)
        db_refuse(call->db, "%s: %s", path, db_fault(file));
    db_close(file);
    sim_free(sim);
    buffer_format(&call->detail, "%s to %s", name, file_label(call));
    buffer_format(&call->reply, "Exported \"%s\" to %s.", name, file_label(call));
    return done;
}

/* Another database's account ids mean nothing here, so players claim their characters by name. */
static void disown_players(struct sim *sim)
{
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));)
        entity_set_account(player, 0);
}

/* The only save of an export, or the live game of a backup. */
static struct sim *read_import(struct operation_call *call, struct db *file)
{
    size_t count;
    struct save *saves = db_save_list(file, &count);
    struct sim *sim = NULL;
    if (count)
        sim = saved_game_read_named(file, call->worlds, saves[0].name);
    free(saves);
    if (!sim)
        db_refuse(call->db, "%s: %s", call->value, count ? db_fault(file) : "it holds no save");
    else if (db_origin(file) != db_origin(call->db))
        disown_players(sim);
    return sim;
}

static bool add_save(struct operation_call *call, const struct sim *sim)
{
    struct db *db = call->db;
    const char *name = call->argument;
    bool force = operation_has_option(call, "force");
    if (!saved_game_can_go_on(db, sim) || !db_begin(db))
        return false;
    if (!force)
        db_save_free_name(db, name);
    if (db_save_find(db, name, &(struct save){0})) {
        if (!force)
            return db_refuse(db, "there is already a save named \"%s\"", name);
        db_save_delete(db, name);
    }
    return saved_game_write(db, call->worlds, name, sim);
}

bool operate_import(struct operation_call *call)
{
    if (save_name_fault(call->argument))
        return db_refuse(call->db, "%s", save_name_fault(call->argument));
    struct buffer fault = {0};
    struct db *file = db_open_untrusted(call->value, &fault);
    struct sim *sim = NULL;
    if (file)
        sim = read_import(call, file);
    else
        db_refuse(call->db, "%s", buffer_text(&fault));
    db_close(file);
    buffer_free(&fault);
    bool done = sim && add_save(call, sim);
    sim_free(sim);
    buffer_format(&call->detail, "%s from %s", call->argument, file_label(call));
    buffer_format(&call->reply, "Imported as \"%s\".", call->argument);
    return done;
}

/* With a number to keep as its `value`, the path is a directory of dated copies. */
bool operate_backup(struct operation_call *call)
{
    const char *path = call->argument;
    int64_t keep = 0;
    if (*call->value && !text_to_number(call->value, 1, INT32_MAX, &keep))
        return db_refuse(call->db, "the number of backups to keep is at least 1");
    if (!keep && !may_write(call, path))
        return false;
    struct buffer result = {0};
    bool done;
    if (keep) {
        done = db_backup_rotating(db_path(call->db), path, (int)keep, &result);
        path = buffer_text(&result);
    } else {
        done = db_backup(db_path(call->db), path, &result);
    }
    if (!done)
        db_refuse(call->db, "%s", buffer_text(&result));
    if (call->file_label)
        path = call->file_label;
    buffer_format(&call->detail, "the database to %s", path);
    buffer_format(&call->reply, "Backed up to %s.", path);
    buffer_free(&result);
    return done;
}
