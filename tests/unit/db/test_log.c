#include <errno.h>
#include <fcntl.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/backup.h"
#include "db/check.h"
#include "db/log.h"
#include "db/sql.h"
#include "tests/unit/db/toy.h"

#define LOG GAME_DB "-wal"

static sem_t synced_off_the_loop;
static atomic_bool fail_off_the_loop;

/* Stands in for the C library's. */
int fdatasync(int fildes)
{
    if (gettid() == getpid())
        return (int)syscall(SYS_fdatasync, fildes);
    bool failing = fail_off_the_loop;
    sem_post(&synced_off_the_loop);
    errno = EIO;
    return failing ? -1 : 0;
}

static void take_steps(struct toy *toy, int count)
{
    for (int step = 0; step < count; step++) {
        entity_move(toy_ann(toy), toy->sim->home, step % TOY_ROOMS);
        toy_commit(toy);
        store_maintain(toy->store);
    }
}

/* As if any wait had passed. */
static bool checkpoint_later(struct toy *toy)
{
    toy->db->checkpoint_after = 0;
    return db_checkpoint_if_due(toy->db);
}

static void in_play_the_log_stays_too_short_for_a_shell_to_checkpoint(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    take_steps(&toy, 3 * SHELL_CHECKPOINT_PAGES);
    int64_t page_size = shell_number(GAME_DB, "PRAGMA page_size");
    assert_in_range(file_size(LOG), 1, SHELL_CHECKPOINT_PAGES * page_size);
    assert_true(store_sync(toy.store));
    toy_close(&toy);
}

static sqlite3 *oversize_the_log(struct toy *toy)
{
    sqlite3 *reader = shell_open(GAME_DB);
    shell_run(reader, "BEGIN; SELECT * FROM players");
    take_steps(toy, SHELL_CHECKPOINT_PAGES + 100);
    assert_true(toy->db->log_pages > SHELL_CHECKPOINT_PAGES);
    return reader;
}

static void a_reader_only_puts_the_checkpoint_off(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *reader = oversize_the_log(&toy);
    assert_false(checkpoint_later(&toy));
    sqlite3_close(reader);
    assert_true(checkpoint_later(&toy));
    take_steps(&toy, 1);
    assert_in_range(toy.db->log_pages, 1, 10);
    toy_close(&toy);
}

static void after_an_outside_write_no_commit_of_ours_resets_an_oversized_log(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *shell = oversize_the_log(&toy);
    /* It has committed, and is about to start its own checkpoint. */
    shell_run(shell, "COMMIT; PRAGMA wal_autocheckpoint = 0; UPDATE settings SET guests = 0");
    int pages = toy.db->log_pages;
    assert_false(checkpoint_later(&toy));
    toy_add_box(&toy, 0);
    toy_commit(&toy);
    assert_true(toy.db->log_pages > pages);
    /* Even if it is slow to start, the log is emptied under the checkpoint's own lock. */
    assert_true(checkpoint_later(&toy));
    assert_int_equal(file_size(LOG), 0);
    take_steps(&toy, 1);
    shell_run(shell, "PRAGMA wal_checkpoint");
    sqlite3_close(shell);
    assert_true(db_check(toy.db));
    toy_close(&toy);
}

static void no_other_connection_of_ours_checkpoints(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3_close(oversize_the_log(&toy));
    int64_t size = file_size(GAME_DB);
    struct db *admin = scratch_open(DB_EXISTING);
    assert_true(sql_script(admin, "UPDATE settings SET guests = 0"));
    db_close(admin);
    assert_int_equal(file_size(GAME_DB), size);
    toy_close(&toy);
}

static void commit_and_await_sync(struct toy *toy)
{
    while (!sem_trywait(&synced_off_the_loop))
        continue;
    take_steps(toy, 1);
    sem_wait(&synced_off_the_loop);
}

static void commits_are_synced_despite_a_reader_and_a_failed_sync_is_reported(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *reader = shell_open(GAME_DB);
    shell_run(reader, "BEGIN; SELECT * FROM players");
    fail_off_the_loop = true;
    commit_and_await_sync(&toy);
    fail_off_the_loop = false;
    assert_false(store_sync(toy.store));
    assert_false(store_sync(toy.store));
    commit_and_await_sync(&toy); /* which writes the log again */
    assert_true(store_sync(toy.store));
    sqlite3_close(reader);
    toy_close(&toy);
}

static bool another_process_finds_locked(const char *path)
{
    int status;
    pid_t child = fork();
    if (!child) {
        struct flock lock = {.l_type = F_WRLCK};
        _exit(fcntl(open(path, O_RDWR), F_GETLK, &lock) || lock.l_type == F_UNLCK);
    }
    return waitpid(child, &status, 0) == child && !status;
}

static void nothing_that_the_server_does_drops_sqlites_locks(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct buffer fault = {0};
    assert_true(store_sync(toy.store));
    assert_true(db_backup(db_path(toy.db), "copy.db", &fault));
    assert_null(store_open(GAME_DB, &fault));
    assert_true(another_process_finds_locked(GAME_DB));
    assert_true(another_process_finds_locked(GAME_DB "-shm"));
    buffer_free(&fault);
    toy_close(&toy);
}

int main(void)
{
    sem_init(&synced_off_the_loop, 0, 0);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(in_play_the_log_stays_too_short_for_a_shell_to_checkpoint),
        SCRATCH_TEST(a_reader_only_puts_the_checkpoint_off),
        SCRATCH_TEST(after_an_outside_write_no_commit_of_ours_resets_an_oversized_log),
        SCRATCH_TEST(no_other_connection_of_ours_checkpoints),
        SCRATCH_TEST(commits_are_synced_despite_a_reader_and_a_failed_sync_is_reported),
        SCRATCH_TEST(nothing_that_the_server_does_drops_sqlites_locks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
