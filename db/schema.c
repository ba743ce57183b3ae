#include "db/schema.h"

#include <assert.h>
#include <stdlib.h>

#include "common/log.h"
#include "db/backup.h"
#include "db/sql.h"

enum { APPLICATION_ID = 0x526f6f6b /* "Rook" */ };

/* The number that the file's name starts with. */
static int version_of(const struct embedded_file *step)
{
    const char *slash = strrchr(step->name, '/');
    return (int)strtol(slash ? slash + 1 : step->name, NULL, 10);
}

int schema_latest(const struct embedded_file *steps)
{
    int latest = 0;
    for (const struct embedded_file *step = steps; step->name; step++) {
        int version = version_of(step);
        assert(version >= 1 && (version == latest || version == latest + 1));
        latest = version;
    }
    return latest;
}

static bool run_steps(struct db *db, const struct embedded_file *steps, int from, int to)
{
    for (const struct embedded_file *step = steps; step->name; step++)
        if (version_of(step) > from && version_of(step) <= to)
            sql_script(db, step->bytes);
    struct buffer stamp = {0};
    buffer_format(&stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
                  to);
    sql_script(db, buffer_text(&stamp));
    buffer_free(&stamp);
    return db_commit(db);
}

/* Names in `fault` the first part of `whole` that `other` lacks or has differently. */
static bool has_all_of(struct db *other, struct db *whole, struct buffer *fault)
{
    sqlite3_stmt *part = sql_start(whole, "SELECT type, name, sql FROM sqlite_schema", NULL);
    while (sql_step(whole, part)) {
        if (sql_number(other, "SELECT 1 FROM sqlite_schema WHERE name = ? AND ifnull(sql, '') = ?",
                       VALUES(text(sql_text(part, 1)), text(sql_text(part, 2)))))
            continue;
        buffer_format(fault, "the %s %s", sql_text(part, 0), sql_text(part, 1));
        sqlite3_reset(part);
        return false;
    }
    return true;
}

struct db *schema_open_empty(void)
{
    struct db *db = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    struct db *built = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    int64_t size = (int64_t)db_empty_database->length;
    /* Copied, since a deserialized database cannot grow past 1 GiB. */
    sqlite3_deserialize(built->sqlite, "main", (unsigned char *)db_empty_database->bytes, size,
                        size, SQLITE_DESERIALIZE_READONLY);
    int latest = schema_latest(db_migrations);
    if (sql_copy(db, built) && db_begin(db)) {
        sql_script(db, "UPDATE origin SET number = random()");
        run_steps(db, db_migrations, latest, latest);
    }
    sql_disconnect(built);
    return db;
}

/* What the migrations make, in memory. */
static struct db *make_model(const struct embedded_file *steps, int version)
{
    if (steps == db_migrations && version == schema_latest(steps))
        return schema_open_empty();
    struct db *model = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    if (db_begin(model))
        run_steps(model, steps, 0, version);
    return model;
}

/* The shell's .dump leaves out both stamps, so a restored dump is known by its schema. 0 if not. */
static int recognise(struct db *db, const struct embedded_file *steps)
{
    struct buffer part = {0};
    int version = schema_latest(steps);
    for (; version; version--) {
        struct db *model = make_model(steps, version);
        bool same = has_all_of(db, model, &part);
        sql_disconnect(model);
        if (same)
            break;
    }
    buffer_free(&part);
    return version;
}

/* Statements, here and below: a view in the file could stand in for a pragma_ table. */
bool schema_is_stamped(struct db *db)
{
    return sql_number(db, "PRAGMA application_id", NULL) != 0;
}

bool schema_stamp_again(struct db *db)
{
    struct buffer stamp = {0};
    buffer_format(&stamp, "PRAGMA application_id = %d", APPLICATION_ID);
    bool written = sql_script(db, buffer_text(&stamp));
    buffer_free(&stamp);
    return written;
}

static bool read_version(struct db *db, const struct embedded_file *steps, int *version)
{
    int64_t application = sql_number(db, "PRAGMA application_id", NULL);
    if (db->failed && sqlite3_errcode(db->sqlite) == SQLITE_NOTADB) {
        db->failed = false;
        return db_refuse(db, "it is not a Rookery database");
    }
    *version = (int)sql_number(db, "PRAGMA user_version", NULL);
    bool has_schema = sql_number(db, "SELECT count(*) FROM sqlite_schema", NULL);
    if (db->failed)
        return false;
    if (!application && !*version) {
        if (!has_schema)
            return true;
        *version = recognise(db, steps);
        application = APPLICATION_ID;
    }
    if (application != APPLICATION_ID || *version < 1)
        return db_refuse(db, "it is not a Rookery database");
    if (*version > schema_latest(steps))
        return db_refuse(db,
                         "it was made by a newer Rookery (schema version %d; this one knows %d)",
                         *version, schema_latest(steps));
    return true;
}

bool schema_version(struct db *db, const struct embedded_file *steps, int *version)
{
    *version = 0;
    if (db_in_transaction(db))
        return read_version(db, steps, version);
    /* At one instant, since someone may be making or migrating it. */
    bool known = db_begin_reading(db) && read_version(db, steps, version);
    db_rollback(db);
    return known;
}

static bool back_up(struct db *db, int version)
{
    if (!version || !*sqlite3_db_filename(db->sqlite, "main"))
        return true;
    struct buffer copy = {0};
    struct buffer fault = {0};
    buffer_format(&copy, "%s.v%d.backup", db->path, version);
    bool done = db_backup(db->path, buffer_text(&copy), &fault) ||
                db_refuse(db, "it cannot be backed up before its upgrade: %s", buffer_text(&fault));
    if (done)
        log_line("upgrading %s from format %d. It is kept as it was in %s", db->path, version,
                 buffer_text(&copy));
    buffer_free(&copy);
    buffer_free(&fault);
    return done;
}

bool schema_migrate(struct db *db, const struct embedded_file *steps)
{
    int version;
    if (!db_begin(db))
        return false;
    /* Under the lock, so that the backup misses nothing and no step is run twice. */
    if (!schema_version(db, steps, &version) ||
        (version < schema_latest(steps) && !back_up(db, version))) {
        db_rollback(db);
        return false;
    }
    return run_steps(db, steps, version, schema_latest(steps));
}

bool schema_check(struct db *db, bool exactly)
{
    int version;
    if (!schema_version(db, db_migrations, &version))
        return false;
    struct db *model = make_model(db_migrations, version);
    struct buffer part = {0};
    bool same = true;
    if (!has_all_of(db, model, &part))
        same = db_refuse(db, "%s is missing or has been changed", buffer_text(&part));
    if (same && exactly && !has_all_of(model, db, &part))
        same = db_refuse(db, "%s is not part of Rookery's schema", buffer_text(&part));
    buffer_free(&part);
    sql_disconnect(model);
    return same;
}
