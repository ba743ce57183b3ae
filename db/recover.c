#include "db/recover.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/backup.h"
#include "db/files.h"
#include "db/log.h"
#include "db/moderation.h"
#include "db/sql.h"

struct recovery {
    const char *path, *source, *actor;
};

/* Requests that were waiting when the backup was made have been served since. */
static bool finish_copy(struct db *copy, void *context)
{
    const struct recovery *recovery = context;
    /* Under sudo, the server's own user must still be able to open it. */
    struct stat owned;
    char *directory = file_directory(recovery->path);
    bool found = !stat(recovery->path, &owned) || !stat(directory, &owned);
    free(directory);
    if (found && !geteuid() && chown(copy->path, owned.st_uid, owned.st_gid))
        return db_refuse(copy, "it cannot be given its owner: %s", strerror(errno));
    return sql_run(copy, "DELETE FROM requests WHERE succeeded ISNULL", NULL) &&
           db_audit(copy, recovery->actor, "recover", "from %s", recovery->source);
}

/* An export has a save, but no server or admin has ever worked on it. */
static bool is_export(struct db *db)
{
    return sql_number(
        db,
        "SELECT EXISTS (SELECT 1 FROM saves) AND NOT EXISTS (SELECT 1 FROM server)"
        " AND NOT EXISTS (SELECT 1 FROM audit) AND NOT EXISTS (SELECT 1 FROM accounts)",
        NULL);
}

static bool is_stopped(const char *path, struct db *backup)
{
    return !log_has_other_server(NULL, path) ||
           db_refuse(backup, "a server is running on %s: stop it first", path);
}

static bool may_replace(const char *path, struct db *backup)
{
    struct stat status;
    if (!stat(path, &status) && !S_ISREG(status.st_mode))
        return db_refuse(backup, "%s: it is not a file", path);
    if (!strcmp(path, backup->path))
        return db_refuse(backup, "%s is the database itself", path);
    if (is_export(backup))
        return db_refuse(backup, "%s is an export, which holds no accounts: use \"import\"",
                         backup->path);
    return is_stopped(path, backup);
}

static bool replace(const char *path, struct db *backup, const char *actor, struct buffer *kept)
{
    struct recovery recovery = {path, backup->path, actor};
    struct buffer copy = {0};
    file_beside(&copy, path, ".recovering");
    bool done = db_write_copy_with(
        backup, copy.data, &(struct copy_options){.finish = finish_copy, .context = &recovery});
    if (!done) {
        backup->failed = false;
        db_refuse(backup, "%s: %s", path, db_fault(backup));
    }
    /* Again, since a large copy takes a while. */
    if (done && !is_stopped(path, backup))
        done = false;
    if (done && !file_replace_database(path, copy.data, "before-recover", kept))
        done = db_refuse(backup, "%s: %s", path, strerror(errno));
    unlink(copy.data);
    buffer_free(&copy);
    return done;
}

bool db_recover(const char *path, struct db *backup, const char *actor, struct buffer *kept)
{
    char *absolute = realpath(path, NULL);
    const char *target = absolute ? absolute : path;
    bool done = may_replace(target, backup) && replace(target, backup, actor, kept);
    free(absolute);
    return done;
}
