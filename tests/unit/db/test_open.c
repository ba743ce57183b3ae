#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/backup.h"
#include "db/check.h"
#include "db/schema.h"
#include "db/sql.h"
#include "tests/unit/db/scratch.h"

static void write_file(const char *content, int times)
{
    FILE *file = fopen(GAME_DB, "w");
    while (times--)
        fputs(content, file);
    fclose(file);
}

static void assert_refused_untouched(const char *cause)
{
    const struct timespec long_ago[] = {{1, 0}, {1, 0}};
    utimensat(AT_FDCWD, GAME_DB, long_ago, 0);
    struct buffer fault = {0};
    assert_null(db_open(GAME_DB, DB_SERVE, &fault));
    assert_contains(buffer_text(&fault), cause);
    buffer_free(&fault);
    struct stat status;
    stat(GAME_DB, &status);
    assert_int_equal(status.st_mtime, 1);
}

static void assert_private(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_missing_or_empty_file_becomes_a_private_database(void **state)
{
    (void)state;
    for (int empty = 0; empty < 2; empty++) {
        if (empty)
            write_file("", 0);
        struct db *db = scratch_open(DB_SERVE);
        assert_true(db_check(db));
        assert_private(GAME_DB);
        assert_private(GAME_DB "-wal");
        assert_private(GAME_DB "-shm");
        db_close(db);
        unlink(GAME_DB);
    }
}

static void a_file_that_is_not_ours_is_refused(void **state)
{
    (void)state;
    write_file("x", 1);
    assert_refused_untouched("not a Rookery database");
    write_file("a diary\n", 1000);
    assert_refused_untouched("not a Rookery database");
    unlink(GAME_DB);
    sqlite3 *other = shell_open(GAME_DB);
    sqlite3_db_config(other, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    shell_run(other, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    sqlite3_close(other);
    assert_refused_untouched("not a Rookery database");
}

static void a_newer_schema_is_refused(void **state)
{
    (void)state;
    db_close(scratch_open(DB_CREATE));
    shell_number(GAME_DB, "PRAGMA user_version = 1000");
    assert_refused_untouched("newer Rookery");
    assert_int_equal(file_size(GAME_DB "-wal"), -1);
}

static void run_in_child(void (*test)(void))
{
    int status;
    pid_t child = fork();
    if (!child)
        test();
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void open_without_privilege(void)
{
    enum { NOBODY = 65534 };
    struct buffer fault = {0};
    bool refused = (getuid() || !setuid(NOBODY)) && !db_open(GAME_DB, DB_SERVE, &fault);
    _exit(refused && strstr(buffer_text(&fault), "not writable") ? 0 : 1);
}

static void an_unwritable_file_is_refused(void **state)
{
    (void)state;
    db_close(scratch_open(DB_CREATE));
    chmod(".", 0755);
    chmod(GAME_DB, 0444);
    run_in_child(open_without_privilege);
}

static void serve_then_exec(void)
{
    scratch_open(DB_SERVE);
    execl("/proc/self/exe", "test_open", "serve", (char *)NULL);
    _exit(1);
}

static void there_is_one_server_until_it_closes_or_execs(void **state)
{
    (void)state;
    struct db *server = scratch_open(DB_SERVE);
    assert_refused_untouched("another server");
    struct db *admin = scratch_open(DB_EXISTING);
    assert_true(db_is_served(admin));
    db_close(server);
    assert_false(db_is_served(admin));
    db_close(admin);
    run_in_child(serve_then_exec);
}

/* To a next format of two files, of which `next_step` is the second. */
static bool migrate_with(struct db *db, const char *next_step)
{
    size_t count = 0;
    while (db_migrations[count].name)
        count++;
    struct embedded_file *steps = calloc(count + 3, sizeof *steps);
    memcpy(steps, db_migrations, count * sizeof *steps);
    char name[32];
    snprintf(name, sizeof name, "migrations/%03d-next.sql", schema_latest(db_migrations) + 1);
    const char *first_step = "CREATE TABLE next AS SELECT 0 AS guests";
    steps[count] = (struct embedded_file){name, first_step, strlen(first_step)};
    steps[count + 1] = (struct embedded_file){name, next_step, strlen(next_step)};
    bool migrated = schema_migrate(db, steps);
    free(steps);
    return migrated;
}

static void a_migration_is_backed_up_first_and_whole_or_not_at_all(void **state)
{
    (void)state;
    int latest = schema_latest(db_migrations);
    char backup[64];
    snprintf(backup, sizeof backup, GAME_DB ".v%d.backup", latest);
    const char *step = "UPDATE settings SET guests = (SELECT guests FROM next)";
    struct db *db = scratch_open(DB_SERVE);

    mkdir(backup, 0700);
    assert_false(migrate_with(db, step));
    assert_contains(db_fault(db), "cannot be backed up");
    rmdir(backup);
    assert_false(migrate_with(db, "UPDATE settings SET guests = 0; UPDATE absent SET x = 1"));
    assert_contains(db_fault(db), "no such table");
    assert_int_equal(shell_number(GAME_DB, "SELECT guests FROM settings"), 1);
    assert_int_equal(shell_number(GAME_DB, "PRAGMA user_version"), latest);

    assert_true(migrate_with(db, step));
    assert_true(migrate_with(db, "this step has been run, so it is not run again"));
    db_close(db);
    assert_int_equal(shell_number(GAME_DB, "SELECT guests FROM settings"), 0);
    assert_int_equal(shell_number(GAME_DB, "PRAGMA user_version"), latest + 1);
    assert_int_equal(shell_number(backup, "SELECT guests FROM settings"), 1);
    assert_private(backup);
}

static void an_untrusted_file_must_have_exactly_our_schema(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"SELECT 1", ""},
        {"DROP TABLE marks; CREATE VIEW marks AS SELECT 1", "the table marks"},
        {"CREATE INDEX slow ON entities (length(attributes))", "the index slow is not part"},
    };
    struct db *sound = db_open_scratch();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(db_write_copy(sound, GAME_DB));
        sqlite3 *shell = shell_open(GAME_DB);
        shell_run(shell, cases[i][0]);
        sqlite3_close(shell);
        struct buffer fault = {0};
        struct db *db = db_open_untrusted(GAME_DB, &fault);
        assert_contains(buffer_text(&fault), cases[i][1]);
        assert_int_equal(db != NULL, i == 0);
        db_close(db);
        buffer_free(&fault);
    }
    db_close(sound);
}

static void the_empty_database_that_is_built_in_is_what_the_migrations_make(void **state)
{
    (void)state;
    db_close(scratch_open(DB_CREATE));
    struct buffer fault = {0};
    struct db *db = db_open_untrusted(GAME_DB, &fault);
    assert_string_equal(buffer_text(&fault), "");
    db_close(db);
    buffer_free(&fault);
}

int main(int argc, char **argv)
{
    if (argc > 1 && !strcmp(argv[1], "serve")) {
        db_close(scratch_open(DB_SERVE));
        return 0;
    }
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_missing_or_empty_file_becomes_a_private_database),
        SCRATCH_TEST(a_file_that_is_not_ours_is_refused),
        SCRATCH_TEST(a_newer_schema_is_refused),
        SCRATCH_TEST(an_unwritable_file_is_refused),
        SCRATCH_TEST(there_is_one_server_until_it_closes_or_execs),
        SCRATCH_TEST(a_migration_is_backed_up_first_and_whole_or_not_at_all),
        SCRATCH_TEST(an_untrusted_file_must_have_exactly_our_schema),
        SCRATCH_TEST(the_empty_database_that_is_built_in_is_what_the_migrations_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
