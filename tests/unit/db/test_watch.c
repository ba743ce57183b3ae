#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/backup.h"
#include "db/check.h"
#include "db/checkpoint.h"
#include "db/saves.h"
#include "db/sql.h"
#include "db/watch.h"
#include "sim/random.h"
#include "tests/unit/db/toy.h"

enum slip { REMOVE_ALL, REMOVE, REMOVE_LOG, REMOVE_INDEX, MOVE, REPLACE, OVERWRITE, EMPTY, SLIPS };

/* As cp would. Closing the file drops this process's locks on it, which no test here relies on. */
static void overwrite_with(const char *path)
{
    char bytes[1 << 16];
    int from = open(path, O_RDONLY);
    int to = open(GAME_DB, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    for (ssize_t length; (length = read(from, bytes, sizeof bytes)) > 0;)
        assert_int_equal(write(to, bytes, (size_t)length), length);
    close(from);
    close(to);
}

static void make_slip(enum slip slip)
{
    if (slip == REMOVE_ALL || slip == REMOVE)
        unlink(GAME_DB);
    if (slip == REMOVE_ALL || slip == REMOVE_LOG)
        unlink(GAME_DB "-wal");
    if (slip == REMOVE_ALL || slip == REMOVE_INDEX)
        unlink(GAME_DB "-shm");
    if (slip == MOVE || slip == REPLACE)
        rename(GAME_DB, "moved.db");
    if (slip == REPLACE || slip == OVERWRITE)
        overwrite_with("backup.db");
    if (slip == EMPTY)
        overwrite_with("/dev/null");
}

static void add_save(struct toy *toy, int number)
{
    char name[16];
    snprintf(name, sizeof name, "save %d", number);
    assert_int_not_equal(store_begin(toy->store), STORE_UNAVAILABLE);
    toy_add_box(toy, number % TOY_ROOMS);
    assert_true(store_flush(toy->store, toy->sim) && db_save_copy_live(toy->db, name, NULL));
    toy_commit(toy);
}

/* Commits and checkpoints go on between a slip and the moment at which it is noticed. */
static void whatever_is_done_to_the_files_no_commit_is_lost(void **state)
{
    (void)state;
    enum { ROUNDS = 60 };
    struct random dice = {1};
    struct toy toy = toy_open();
    assert_true(db_write_copy(toy.db, "backup.db"));
    int saves = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int steps = 1 + (int)random_below(&dice, 6);
        int slip_at = (int)random_below(&dice, (uint32_t)steps);
        for (int step = 0; step < steps; step++) {
            if (step == slip_at)
                make_slip((enum slip)(round % SLIPS));
            sqlite3_db_release_memory(toy.db->sqlite); /* or its cache would hide bad reads */
            add_save(&toy, saves++);
            if (random_below(&dice, 2))
                db_want_checkpoint(toy.db);
            store_maintain(toy.store, -1);
            db_finish_checkpoint(toy.db);
        }
        assert_false(store_sync(toy.store));
        assert_true(store_keep_file(toy.store, toy.sim));
        assert_true(store_sync(toy.store));
        assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM saves"), saves + 1);
    }
    toy_close(&toy);
    struct db *db = scratch_open(DB_EXISTING);
    assert_true(db_check(db));
    db_close(db);
}

static void run(char *const *arguments)
{
    pid_t child;
    int status;
    assert_int_equal(posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

/* The shell must be another process, since SQLite keeps one process's locks together. */
static void run_shell(char *sql)
{
    run((char *[]){"sqlite3", GAME_DB, sql, NULL});
}

static void a_shell_that_closes_a_replacement_hides_no_commit(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    assert_true(db_write_copy(toy.db, "backup.db"));
    add_save(&toy, 1);
    rename("backup.db", GAME_DB);
    run_shell("PRAGMA user_version");
    assert_int_equal(access(GAME_DB "-wal", F_OK), -1);

    /* After one more commit, SQLite believes that only part of the log has been moved. */
    entity_move(toy_ann(&toy), toy.sim->home, (toy_ann(&toy)->cell + 1) % TOY_ROOMS);
    toy_commit(&toy);
    sqlite3_db_release_memory(toy.db->sqlite);
    assert_true(store_keep_file(toy.store, toy.sim));
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM saves WHERE name = 'save 1'"), 1);
    toy_close(&toy);
}

static void checkpoint(struct toy *toy)
{
    db_want_checkpoint(toy->db);
    store_maintain(toy->store, -1);
    db_finish_checkpoint(toy->db);
}

/* The shell builds its pages on the old file's, and adds them to the server's log. */
static void a_write_to_a_replacement_undoes_no_commit(void **state)
{
    (void)state;
    enum { BY_COPY = 1, LOG_IN_USE = 2, COMMIT_AFTER = 4, CHECKPOINT_AFTER = 8, CASES = 16 };
    struct toy toy = toy_open();
    int saves = 0;
    for (int way = 0; way < CASES; way++) {
        run_shell(".backup backup.db");
        run_shell("INSERT INTO audit (actor, action) VALUES ('Ann', 'before')");
        add_save(&toy, saves++);
        checkpoint(&toy);
        if (way & LOG_IN_USE) {
            entity_move(toy_ann(&toy), toy.sim->home, (toy_ann(&toy)->cell + 1) % TOY_ROOMS);
            toy_commit(&toy);
        }
        run((char *[]){way & BY_COPY ? "cp" : "mv", "backup.db", GAME_DB, NULL});
        run_shell("INSERT INTO audit (actor, action) VALUES ('Ann', 'after')");
        sqlite3_db_release_memory(toy.db->sqlite);
        if (way & COMMIT_AFTER)
            add_save(&toy, saves++);
        if (way & CHECKPOINT_AFTER)
            checkpoint(&toy);
        assert_true(store_keep_file(toy.store, toy.sim));
        assert_int_equal(shell_number(GAME_DB, "SELECT sum(action = 'before') FROM audit"),
                         way + 1);
        assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM saves"), saves + 1);
    }
    assert_true(db_check(toy.db));
    toy_close(&toy);
}

/* The path that was given is relative, so it still leads to the server's own file. */
static void a_file_in_a_new_folder_of_the_old_name_is_no_replacement(void **state)
{
    (void)state;
    assert_false(mkdir("game", 0700) || chdir("game"));
    struct toy toy = toy_open();
    assert_false(rename("../game", "../old") || mkdir("../game", 0700));
    assert_true(db_write_copy(toy.db, "../game/" GAME_DB));
    run_shell("INSERT INTO audit (actor, action) VALUES ('Ann', 'kept')");
    add_save(&toy, 1);
    assert_null(db_displacement(toy.db));
    assert_int_equal(shell_number(GAME_DB, "SELECT sum(action = 'kept') FROM audit"), 1);
    toy_close(&toy);
    assert_false(chdir(".."));
}

static void a_change_of_times_or_mode_is_no_overwrite(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    utimensat(AT_FDCWD, GAME_DB, (struct timespec[]){{1, 0}, {1, 0}}, 0);
    chmod(GAME_DB, 0640);
    assert_null(db_displacement(toy.db));
    assert_true(store_sync(toy.store));
    toy_close(&toy);
}

static void a_commit_to_a_file_that_has_gone_is_not_called_done(void **state)
{
    (void)state;
    struct db *admin = scratch_open(DB_CREATE);
    assert_true(db_begin(admin));
    unlink(GAME_DB);
    assert_false(db_commit(admin));
    assert_contains(db_fault(admin), "was deleted, moved or replaced");
    db_close(admin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(whatever_is_done_to_the_files_no_commit_is_lost),
        SCRATCH_TEST(a_shell_that_closes_a_replacement_hides_no_commit),
        SCRATCH_TEST(a_write_to_a_replacement_undoes_no_commit),
        SCRATCH_TEST(a_file_in_a_new_folder_of_the_old_name_is_no_replacement),
        SCRATCH_TEST(a_change_of_times_or_mode_is_no_overwrite),
        SCRATCH_TEST(a_commit_to_a_file_that_has_gone_is_not_called_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
