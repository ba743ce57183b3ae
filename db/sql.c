#include "db/sql.h"

#include <endian.h>
#include <pthread.h>
#include <stdio.h>
#include <strings.h>

/* Statements are found by the address of their text, which needs no mixing. */
#define HASH_FUNCTION(key, length, hash)                                                           \
    ((hash) = (unsigned)((uintptr_t) * (const char *const *)(key) >> 3))
#include <uthash.h>

#include "common/memory.h"
#include "db/files.h"

enum { LOCK_WAIT_MILLISECONDS = 5000 };

struct statement {
    const char *sql;
    sqlite3_stmt *prepared;
    UT_hash_handle hh;
};

static void configure_sqlite(void)
{
    /* Counting allocations takes a mutex for each, and every statement makes several. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

struct db *sql_connect(const char *path, int flags)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, configure_sqlite);
    struct db *db = memory_new(1, sizeof *db);
    db->path = memory_copy_text(path);
    db->log = -1;
    /* Debian's SQLite takes any name that starts with "file:" for a URI. */
    struct buffer name = {0};
    bool mistakable = !(flags & SQLITE_OPEN_URI) && !strncmp(path, "file:", strlen("file:"));
    file_beside(&name, mistakable ? "./" : "", path);
    int result = sqlite3_open_v2(name.data, &db->sqlite, flags | SQLITE_OPEN_NOMUTEX, NULL);
    buffer_free(&name);
    if (result != SQLITE_OK) {
        sql_fail(db);
        return db;
    }
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    /* Only the server checkpoints, between its own commits: see checkpoint.h. */
    sqlite3_wal_autocheckpoint(db->sqlite, 0);
    return db;
}

/* To read a file in WAL mode SQLite makes a log, which it may not be allowed to, and which a reader
 * would leave behind. With no log, all is in the file, and nobody has it open. */
struct db *sql_connect_reader(const char *path)
{
    struct db *db = sql_connect(path, SQLITE_OPEN_READONLY);
    struct file_header header;
    if (sql_read_header(db, &header) && header.uses_log && !file_is_writable(path) &&
        !file_size_beside(path, "-wal") && !file_size_beside(path, "-shm")) {
        sql_disconnect(db);
        struct buffer uri = {0};
        buffer_add_text(&uri, "file:");
        for (const char *byte = path; *byte; byte++)
            buffer_format(&uri, "%%%02x", (unsigned char)*byte);
        buffer_add_text(&uri, "?immutable=1");
        db = sql_connect(buffer_text(&uri), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
        buffer_free(&uri);
        free(db->path);
        db->path = memory_copy_text(path);
    }
    sqlite3_busy_timeout(db->sqlite, LOCK_WAIT_MILLISECONDS);
    return db;
}

bool sql_copy(struct db *to, struct db *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->sqlite, "main", from->sqlite, "main");
    if (backup)
        sqlite3_backup_step(backup, -1);
    if (backup && !sqlite3_backup_finish(backup))
        return true;
    sql_fail(to);
    return false;
}

void sql_distrust(struct db *db)
{
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sql_script(db, "PRAGMA cell_size_check = ON");
}

/* Through SQLite's own descriptor, since closing another would drop its locks. The layout is in
 * https://sqlite.org/fileformat.html */
bool sql_read_header(struct db *db, struct file_header *header)
{
    enum { READ_VERSION = 19, CHANGE_COUNTER = 24, WAL_VERSION = 2 };
    static const char magic[] = "SQLite format 3";
    unsigned char bytes[CHANGE_COUNTER + sizeof header->changes];
    sqlite3_file *file = NULL;
    if (db->failed || sqlite3_file_control(db->sqlite, "main", SQLITE_FCNTL_FILE_POINTER, &file) ||
        !file->pMethods || file->pMethods->xRead(file, bytes, sizeof bytes, 0) ||
        memcmp(bytes, magic, sizeof magic) != 0)
        return false;
    memcpy(&header->changes, bytes + CHANGE_COUNTER, sizeof header->changes);
    header->changes = be32toh(header->changes);
    header->uses_log = bytes[READ_VERSION] == WAL_VERSION;
    return true;
}

void sql_disconnect(struct db *db)
{
    struct statement *statement = db->statements;
    HASH_CLEAR(hh, db->statements);
    for (struct statement *next; statement; statement = next) {
        next = statement->hh.next;
        sqlite3_finalize(statement->prepared);
        free(statement);
    }
    sqlite3_close(db->sqlite);
    buffer_free(&db->fault);
    free(db->path);
    free(db);
}

void sql_exchange_connections(struct db *a, struct db *b)
{
    sql_drop_read_lock(a);
    sql_drop_read_lock(b);
    sqlite3 *sqlite = a->sqlite;
    struct statement *statements = a->statements;
    a->sqlite = b->sqlite;
    a->statements = b->statements;
    b->sqlite = sqlite;
    b->statements = statements;
}

bool sql_fail(struct db *db)
{
    int code = sqlite3_errcode(db->sqlite);
    int system_error = sqlite3_system_errno(db->sqlite);
    if (code == SQLITE_BUSY)
        db_refuse(db, "another program holds the database's write lock");
    else if (sqlite3_extended_errcode(db->sqlite) == SQLITE_READONLY_DIRECTORY)
        db_refuse(db, "its directory is not writable");
    else if (sqlite3_extended_errcode(db->sqlite) == SQLITE_READONLY)
        db_refuse(db, "it is not writable");
    else if (code == SQLITE_FULL)
        db_refuse(db, "the disk is full");
    else if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_error)
        db_refuse(db, "%s (%s)", sqlite3_errmsg(db->sqlite), strerror(system_error));
    else
        db_refuse(db, "%s", sqlite3_errmsg(db->sqlite));
    db->failed = true;
    return false;
}

/* After some errors SQLite has rolled back by itself, and would commit each later statement. */
static bool may_run(struct db *db)
{
    if (!db->in_transaction) {
        sql_drop_read_lock(db);
        db->failed = false;
    }
    return !db->failed;
}

static sqlite3_stmt *prepare(struct db *db, const char *sql)
{
    struct statement *statement;
    HASH_FIND_PTR(db->statements, &sql, statement);
    if (statement)
        return statement->prepared;
    sqlite3_stmt *prepared;
    if (sqlite3_prepare_v3(db->sqlite, sql, -1, SQLITE_PREPARE_PERSISTENT, &prepared, NULL)) {
        sql_fail(db);
        return NULL;
    }
    statement = memory_new(1, sizeof *statement);
    statement->sql = sql;
    statement->prepared = prepared;
    HASH_ADD_PTR(db->statements, sql, statement);
    return prepared;
}

static int bind_value(sqlite3_stmt *statement, int index, const struct sql_value *value)
{
    switch (value->type) {
    case SQL_NUMBER:
        return sqlite3_bind_int64(statement, index, value->number);
    case SQL_REAL: {
        double real;
        memcpy(&real, &value->number, sizeof real);
        return sqlite3_bind_double(statement, index, real);
    }
    case SQL_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    case SQL_BLOB:
        return sqlite3_bind_blob64(statement, index, value->bytes, (uint64_t)value->number,
                                   SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, index);
    }
}

sqlite3_stmt *sql_start(struct db *db, const char *sql, const struct sql_value *values)
{
    sqlite3_stmt *statement = may_run(db) ? prepare(db, sql) : NULL;
    for (int i = 0; statement && values && values[i].type != SQL_END; i++) {
        if (bind_value(statement, i + 1, &values[i]) != SQLITE_OK) {
            sql_fail(db);
            return NULL;
        }
    }
    return statement;
}

bool sql_step(struct db *db, sqlite3_stmt *statement)
{
    if (!statement)
        return false;
    int result = sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    if (result != SQLITE_DONE)
        sql_fail(db);
    sqlite3_reset(statement);
    return false;
}

void sql_keep_read_lock(struct db *db)
{
    if (db->kept_read)
        return;
    sqlite3_stmt *query = sql_start(db, "SELECT 1 FROM sqlite_schema", NULL);
    if (sql_step(db, query))
        db->kept_read = query;
}

void sql_drop_read_lock(struct db *db)
{
    sqlite3_reset(db->kept_read);
    db->kept_read = NULL;
}

bool sql_run(struct db *db, const char *sql, const struct sql_value *values)
{
    sqlite3_stmt *statement = sql_start(db, sql, values);
    while (sql_step(db, statement))
        continue;
    return !db->failed;
}

bool sql_run_each(struct db *db, const char *const *statements, size_t count,
                  const struct sql_value *values)
{
    for (size_t i = 0; i < count; i++)
        if (!sql_run(db, statements[i], values))
            return false;
    return true;
}

bool sql_change(struct db *db, const char *sql, const struct sql_value *values)
{
    return sql_run(db, sql, values) && sqlite3_changes(db->sqlite);
}

bool sql_one(struct db *db, const char *sql, const struct sql_value *values, sql_reader *read,
             void *record)
{
    sqlite3_stmt *row = sql_start(db, sql, values);
    if (!sql_step(db, row))
        return false;
    read(row, record);
    sqlite3_reset(row);
    return true;
}

static void read_number(sqlite3_stmt *row, void *record)
{
    *(int64_t *)record = sqlite3_column_int64(row, 0);
}

int64_t sql_number(struct db *db, const char *sql, const struct sql_value *values)
{
    int64_t result = 0;
    sql_one(db, sql, values, read_number, &result);
    return result;
}

void *sql_list(struct db *db, const char *sql, const struct sql_value *values, sql_reader *read,
               size_t record_size, size_t *count)
{
    char *records = NULL;
    size_t capacity = 0;
    *count = 0;
    for (sqlite3_stmt *row = sql_start(db, sql, values); sql_step(db, row); ++*count) {
        records = memory_grow(records, *count, &capacity, record_size);
        read(row, records + *count * record_size);
    }
    return records;
}

bool sql_script(struct db *db, const char *script)
{
    return may_run(db) && (!sqlite3_exec(db->sqlite, script, NULL, NULL, NULL) || sql_fail(db));
}

const char *sql_text(sqlite3_stmt *row, int column)
{
    const unsigned char *value = sqlite3_column_text(row, column);
    return value ? (const char *)value : "";
}

void sql_copy_text(sqlite3_stmt *row, int column, char *to, size_t size)
{
    snprintf(to, size, "%s", sql_text(row, column));
}

size_t index_of_name(const char *name, const char *const *names, size_t count)
{
    size_t index = 0;
    while (index < count && strcasecmp(name, names[index]) != 0)
        index++;
    return index;
}
