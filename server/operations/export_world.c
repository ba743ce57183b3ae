/* export-world: the live world as files. It replaces a file only if that is still just as an
 * earlier export wrote it, so nothing that a person has written is ever lost. */
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/file.h"
#include "common/file_batch.h"
#include "db/files.h"
#include "db/world_bases.h"
#include "load/tree/tree.h"
#include "operations/functions.h"
#include "store/saved_game.h"

struct world_export {
    struct operation_call *call;
    struct world *world;
    const char *folder;
    json_t *files;   /* from name to text */
    json_t *earlier; /* the same for the last export to this folder; or NULL */
    json_t *drafts;  /* its keys are the paths of the files to be written */
    char *first_path;
    bool is_source; /* the world was last loaded from `first_path` */
};

static json_t *files_of(const struct world *world)
{
    json_t *tree = world_to_tree(world);
    json_t *files = tree_to_files(tree);
    json_decref(tree);
    return files;
}

static const char *path_of(const struct world_export *job, const char *name, struct buffer *path)
{
    buffer_clear(path);
    bool has_slash = job->folder[strlen(job->folder) - 1] == '/';
    buffer_format(path, "%s%s%s", job->folder, has_slash ? "" : "/", name);
    return buffer_text(path);
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat left, right;
    return !stat(one, &left) && !stat(other, &right) && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}

static void find_first_path(struct world_export *job)
{
    struct buffer path = {0};
    path_of(job, json_object_iter_key(json_object_iter(job->files)), &path);
    struct world_source *source = db_world_source_find(job->call->db, job->world->id);
    job->is_source = source && source->path && is_same_file(source->path, buffer_text(&path));
    job->first_path = file_absolute_path(job->is_source ? source->path : buffer_text(&path));
    world_source_free(source);
    buffer_free(&path);
}

static void find_earlier_export(struct world_export *job)
{
    struct operation_call *call = job->call;
    size_t count;
    struct world_base *bases = db_world_bases(call->db, job->world->id, job->first_path, &count);
    for (size_t i = 0; i < count; i++) {
        struct world *world = bases[i].is_at_path
                                  ? stored_world_read(call->db, call->worlds, bases[i].world_id)
                                  : NULL;
        if (world)
            job->earlier = files_of(world);
        world_release(world);
    }
    free(bases);
}

static bool holds(const char *path, const json_t *text)
{
    struct buffer bytes = {0};
    size_t length = json_string_length(text);
    bool is_same = text && !file_read(path, length, &bytes) && bytes.length == length &&
                   !memcmp(buffer_text(&bytes), json_string_value(text), length);
    buffer_free(&bytes);
    return is_same;
}

/* Names come from the database, which may have come from anyone. `path` ends with `name`, which may
 * have folders of its own. */
static bool stays_inside(const char *path, const char *name)
{
    bool is_inside = true;
    for (const char *part = path + strlen(path) - strlen(name); is_inside; part++) {
        size_t length = strcspn(part, "/");
        char *start = strndup(path, (size_t)(part - path) + length);
        struct stat status;
        bool goes_up = length == strlen("..") && !strncmp(part, "..", length);
        is_inside = !goes_up && (lstat(start, &status) || !S_ISLNK(status.st_mode));
        free(start);
        part += length;
        if (!*part)
            break;
    }
    return is_inside;
}

/* Adds the file to `drafts` unless it is there already, as it should be. */
static bool plan_file(struct world_export *job, const char *name, const char *path)
{
    struct db *db = job->call->db;
    struct stat status;
    if (!stays_inside(path, name))
        return db_refuse(db, "the world has a file called \"%s\", which would lead out of %s", name,
                         job->folder);
    if (!lstat(path, &status)) {
        bool is_plain = S_ISREG(status.st_mode);
        if (is_plain && holds(path, json_object_get(job->files, name)))
            return true;
        if (!is_plain || !holds(path, json_object_get(job->earlier, name)))
            return db_refuse(db,
                             "%s is there already, and is not as an export left it, so it may be "
                             "somebody's work: name another folder",
                             path);
        if (job->is_source && !operation_has_option(job->call, "force"))
            return db_refuse(
                db,
                "%s is one of the files that the world is loaded from. It has not been "
                "edited since it was exported: add --force to replace it",
                path);
    }
    json_object_set_new_nocheck(job->drafts, path, json_null());
    return true;
}

/* No file is put in place until all have been checked and written. */
static bool write_files(struct world_export *job)
{
    struct db *db = job->call->db;
    struct buffer path = {0};
    const char *name;
    json_t *value;
    bool good = true;
    json_object_foreach (job->files, name, value)
        good = good && plan_file(job, name, path_of(job, name, &path));
    struct file_batch batch = {0};
    json_object_foreach (job->files, name, value)
        if (good && json_object_get(job->drafts, path_of(job, name, &path)) &&
            (!file_make_folders_for(buffer_text(&path), ACCESSPERMS) ||
             !file_batch_add(&batch, buffer_text(&path), json_string_value(value),
                             json_string_length(value))))
            good = db_refuse(db, "%s: %s", buffer_text(&path), strerror(errno));
    const char *failed = good ? file_batch_commit(&batch) : NULL;
    if (failed)
        good = db_refuse(db, "%s: %s", failed, strerror(errno));
    file_batch_free(&batch);
    buffer_free(&path);
    if (good)
        file_sync_directory_of(job->first_path);
    return good;
}

/* So that an edit of these files is merged as just that. It leaves the transaction open. */
static bool note_base(const struct world_export *job)
{
    struct db *db = job->call->db;
    struct save live;
    if (db_is_read_only(db) || !db_begin(db))
        return false;
    int64_t version = stored_world_write(db, job->call->worlds, job->world, NULL);
    bool noted = version && db_save_find(db, LIVE_SAVE, &live) &&
                 db_world_base_write(db, job->world->id, job->first_path, version);
    if (noted && job->is_source && db_built_base(db, live.world_id))
        noted = db_built_set_base(db, live.world_id, version);
    if (noted && db_world_remove_unused(db))
        return true;
    db_rollback(db);
    return false;
}

bool operate_export_world(struct operation_call *call)
{
    if (!*call->argument)
        return db_refuse(call->db, "name a folder");
    struct sim *sim = saved_game_read_named(call->db, call->worlds, LIVE_SAVE);
    if (!sim)
        return false;
    struct world_export job = {.call = call,
                               .world = sim->world,
                               .folder = call->argument,
                               .files = files_of(sim->world),
                               .drafts = json_object()};
    find_first_path(&job);
    find_earlier_export(&job);
    bool done = write_files(&job);
    size_t others = json_object_size(job.files) - 1;
    buffer_format(&call->detail, "%s to %s", sim->world->id, call->argument);
    buffer_format(&call->reply, "Exported the world to %s", job.first_path);
    if (others)
        buffer_format(&call->reply, ", with %zu other file%s", others, others == 1 ? "" : "s");
    buffer_add_char(&call->reply, '.');
    if (done && !note_base(&job) && !db_is_read_only(call->db))
        buffer_add_text(&call->reply, "\nThe database could not note that, so export again before "
                                      "you edit these files and reload them.");
    json_decref(job.files);
    json_decref(job.earlier);
    json_decref(job.drafts);
    free(job.first_path);
    sim_free(sim);
    return done;
}
