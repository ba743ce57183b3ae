/* export, import and backup. An export is a database that holds one save and nothing else. Either
 * way the save passes through a loaded game, so that only what makes sense as one is carried over.
 */
#include <stdlib.h>
#include <sys/stat.h>

#include "common/text.h"
#include "db/backup.h"
#include "db/personal_data.h"
#include "db/rotation.h"
#include "db/world_bases.h"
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

/* If the save's world holds something built in the game: what its files said, without which a
 * reload could not tell the building from the rest. Else NULL. Release the result. */
static struct world *read_base(struct db *db, const char *name)
{
    struct save save;
    int64_t base = db_save_find(db, name, &save) ? db_built_base(db, save.world_id) : 0;
    struct world_cache unshared = {0};
    struct world *world = base ? stored_world_read(db, &unshared, base) : NULL;
    world_cache_free(&unshared);
    return world;
}

/* A version that the database has already keeps what is known of it there. */
static bool write_save(struct db *db, struct world_cache *cache, const char *name,
                       const struct sim *sim, struct world *base)
{
    if (!base || !world_is_same(base, sim->world) || stored_world_find(db, cache, sim->world))
        return saved_game_write(db, cache, name, sim);
    /* The base goes first, so that it is never taken for the newer of the two. */
    struct world_cache unshared = {0};
    int64_t base_id = stored_world_write(db, &unshared, base, NULL);
    world_cache_free(&unshared);
    struct save save;
    return base_id && saved_game_write(db, cache, name, sim) && db_save_find(db, name, &save) &&
           db_built_set_base(db, save.world_id, base_id);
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
    struct world *base = read_base(call->db, name);
    struct db *file = db_open_scratch();
    bool done = db_begin(file) && db_set_origin(file, db_origin(call->db)) &&
                write_save(file, call->worlds, name, sim, base) && db_commit(file) &&
                db_write_copy(file, path);
    if (!done)
        db_refuse(call->db, "%s: %s", path, db_fault(file));
    db_close(file);
    world_release(base);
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
static struct sim *read_import(struct operation_call *call, struct db *file, struct world **base)
{
    size_t count;
    struct save *saves = db_save_list(file, &count);
    struct sim *sim = NULL;
    if (count)
        sim = saved_game_read_named(file, call->worlds, saves[0].name);
    if (sim)
        *base = read_base(file, saves[0].name);
    free(saves);
    if (!sim)
        db_refuse(call->db, "%s: %s", call->value, count ? db_fault(file) : "it holds no save");
    else if (db_origin(file) != db_origin(call->db))
        disown_players(sim);
    return sim;
}

static bool add_save(struct operation_call *call, const struct sim *sim, struct world *base)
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
    struct save save;
    if (!write_save(db, call->worlds, name, sim, base) || !db_save_find(db, name, &save))
        return false;
    return db_characters_follow_renames(db, save.id);
}

bool operate_import(struct operation_call *call)
{
    if (save_name_fault(call->argument))
        return db_refuse(call->db, "%s", save_name_fault(call->argument));
    struct buffer fault = {0};
    struct db *file = db_open_untrusted(call->value, &fault);
    struct sim *sim = NULL;
    struct world *base = NULL;
    if (file)
        sim = read_import(call, file, &base);
    else
        db_refuse(call->db, "%s", buffer_text(&fault));
    db_close(file);
    buffer_free(&fault);
    bool done = sim && add_save(call, sim, base);
    world_release(base);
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
