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
#include "db/watch.h"
#include "tests/unit/db/toy.h"

#define LOG GAME_DB "-wal"

/* The stock shell checkpoints after its own write once the log is this long. */
enum { LONG_LOG_PAGES = 1000 };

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

static void in_play_the_log_stays_short(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    take_steps(&toy, 3 * LONG_LOG_PAGES);
    assert_in_range(file_size(LOG), 1, LONG_LOG_PAGES * toy.db->page_size);
    assert_true(store_sync(toy.store));
    toy_close(&toy);
}

static sqlite3 *oversize_the_log(struct toy *toy)
{
    sqlite3 *reader = shell_open(GAME_DB);
    shell_run(reader, "BEGIN; SELECT * FROM players");
    take_steps(toy, LONG_LOG_PAGES + 100);
    assert_true(toy->db->log_pages > LONG_LOG_PAGES);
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

static void no_shell_can_checkpoint_beside_the_server(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *shell = oversize_the_log(&toy);
    int64_t size = file_size(GAME_DB);
    shell_run(shell, "COMMIT; UPDATE settings SET guests = 0");
    for (int round = 0; round < 2; round++) {
        for (int mode = SQLITE_CHECKPOINT_PASSIVE; mode <= SQLITE_CHECKPOINT_TRUNCATE; mode++)
            assert_int_equal(sqlite3_wal_checkpoint_v2(shell, NULL, mode, NULL, NULL), SQLITE_BUSY);
        assert_int_equal(file_size(GAME_DB), size);
        db_want_checkpoint(toy.db);
        assert_true(checkpoint_later(&toy));
        size = file_size(GAME_DB);
    }
    sqlite3_close(shell);
    assert_null(db_displacement(toy.db));
    toy_close(&toy);
}

static void a_log_that_only_others_write_to_is_checkpointed_too(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    shell_number(GAME_DB, "CREATE TABLE notes AS SELECT zeroblob(5000000)");
    toy_commit(&toy);
    store_maintain(toy.store);
    assert_true(file_size(GAME_DB) > 5000000);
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

static void nothing_is_committed_while_syncs_keep_failing(void **state)
{
    (void)state;
    enum { POLL_MICROSECONDS = 10000 };
    struct toy toy = toy_open();
    fail_off_the_loop = true;
    while (store_is_healthy(toy.store)) {
        store_maintain(toy.store);
        usleep(POLL_MICROSECONDS);
    }
    assert_int_equal(store_begin(toy.store), STORE_UNAVAILABLE);
    assert_contains(store_fault(toy.store), "keeps failing");
    fail_off_the_loop = false;
    while (!store_is_healthy(toy.store)) {
        store_maintain(toy.store);
        usleep(POLL_MICROSECONDS);
    }
    take_steps(&toy, 1);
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
        SCRATCH_TEST(in_play_the_log_stays_short),
        SCRATCH_TEST(a_reader_only_puts_the_checkpoint_off),
        SCRATCH_TEST(no_shell_can_checkpoint_beside_the_server),
        SCRATCH_TEST(a_log_that_only_others_write_to_is_checkpointed_too),
        SCRATCH_TEST(no_other_connection_of_ours_checkpoints),
        SCRATCH_TEST(commits_are_synced_despite_a_reader_and_a_failed_sync_is_reported),
        SCRATCH_TEST(nothing_is_committed_while_syncs_keep_failing),
        SCRATCH_TEST(nothing_that_the_server_does_drops_sqlites_locks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
