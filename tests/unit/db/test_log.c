#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/monotonic.h"
#include "db/backup.h"
#include "db/check.h"
#include "db/checkpoint.h"
#include "db/log.h"
#include "db/sql.h"
#include "db/watch.h"
#include "tests/unit/db/toy.h"

#define LOG GAME_DB "-wal"

/* The stock shell checkpoints after its own write once the log is this long. */
enum { LONG_LOG_PAGES = 1000 };

static sem_t synced_off_the_loop;
static atomic_bool fail_off_the_loop;
static atomic_int microseconds_to_sync;
static int syncs_on_the_loop;

/* Stands in for the C library's. */
int fdatasync(int fildes)
{
    if (gettid() == getpid()) {
        syncs_on_the_loop++;
        return (int)syscall(SYS_fdatasync, fildes);
    }
    bool failing = fail_off_the_loop;
    usleep((useconds_t)microseconds_to_sync);
    sem_post(&synced_off_the_loop);
    errno = EIO;
    return failing ? -1 : 0;
}

static void take_step(struct toy *toy)
{
    entity_move(toy_ann(toy), toy->sim->home, (toy_ann(toy)->cell + 1) % TOY_ROOMS);
    toy_commit(toy);
}

static void take_steps(struct toy *toy, int count)
{
    for (int step = 0; step < count; step++) {
        take_step(toy);
        store_maintain(toy->store, -1);
    }
    db_finish_checkpoint(toy->db);
}

static bool checkpoint_if_due_at(struct toy *toy, int64_t time)
{
    return db_start_checkpoint(toy->db, time, -1) && db_finish_checkpoint(toy->db);
}

static void make_first_half(struct toy *toy, int64_t time)
{
    assert_true(db_start_checkpoint(toy->db, time, -1));
    assert_false(db_finish_checkpoint(toy->db));
}

/* It cannot start until the file has been synced. */
static bool make_second_half(struct toy *toy, int64_t time)
{
    while (!db_start_checkpoint(toy->db, time, -1))
        sched_yield();
    return db_finish_checkpoint(toy->db);
}

static void write_pages(struct toy *toy, int count)
{
    assert_true(db_begin(toy->db));
    assert_true(sql_run(toy->db,
                        "INSERT INTO audit (actor, action) VALUES ('Ann', hex(zeroblob(?1 / 2)))",
                        VALUES(number((int64_t)count * toy->db->page_size))));
    assert_true(db_commit(toy->db));
}

static void in_play_the_log_stays_short_and_the_loop_never_syncs(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    take_step(&toy);
    syncs_on_the_loop = 0;
    for (int step = 0; step < 3 * LONG_LOG_PAGES; step++) {
        take_step(&toy);
        db_start_checkpoint(toy.db, MUCH_LATER, -1);
    }
    db_finish_checkpoint(toy.db);
    assert_int_equal(syncs_on_the_loop, 0);
    assert_in_range(file_size(LOG), 1, LONG_LOG_PAGES * toy.db->page_size);
    assert_true(store_sync(toy.store));
    toy_close(&toy);
}

static void a_slow_checkpoint_puts_the_next_off_until_the_log_is_at_its_limit(void **state)
{
    (void)state;
    enum { SYNC_MICROSECONDS = 20000 };
    struct toy toy = toy_open();
    take_step(&toy);
    int64_t start = monotonic_microseconds();
    microseconds_to_sync = SYNC_MICROSECONDS;
    assert_true(toy_checkpoint(&toy));
    microseconds_to_sync = 0;
    int64_t end = monotonic_microseconds();
    while (toy.db->log_pages < CHECKPOINT_PAGES)
        take_step(&toy);
    int64_t least_excess = CHECKPOINT_SYNCS * SYNC_MICROSECONDS - QUICK_CHECKPOINT_MICROSECONDS;
    int64_t most_excess = end - start - QUICK_CHECKPOINT_MICROSECONDS;
    assert_false(checkpoint_if_due_at(&toy, start + CHECKPOINT_REST * least_excess));
    assert_true(checkpoint_if_due_at(&toy, end + CHECKPOINT_REST * most_excess));

    write_pages(&toy, MOST_LOG_PAGES);
    assert_true(db_start_checkpoint(toy.db, start, -1));
    assert_true(db_finish_checkpoint(toy.db) || make_second_half(&toy, start));
    assert_false(log_is_long(toy.db));
    toy_close(&toy);
}

static void between_the_halves_of_a_checkpoint_nobody_starts_the_log_afresh(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    write_pages(&toy, CHECKPOINT_PAGES);
    make_first_half(&toy, MUCH_LATER);
    assert_true(file_size(GAME_DB) > (int64_t)CHECKPOINT_PAGES * toy.db->page_size);
    int pages = toy.db->log_pages;
    shell_number(GAME_DB, "UPDATE settings SET guests = 0");
    take_step(&toy);
    assert_true(toy.db->log_pages > pages + 1);
    assert_true(make_second_half(&toy, MUCH_LATER));
    take_step(&toy);
    assert_in_range(toy.db->log_pages, 1, 10);
    assert_true(db_check_integrity(toy.db));
    toy_close(&toy);
}

static void a_slow_disk_earns_a_rest_and_a_long_log_does_not(void **state)
{
    (void)state;
    enum { MS = 1000, SECOND = 1000 * MS };
    assert_int_equal(checkpoint_rest(4L * MS, CHECKPOINT_PAGES, MS), 0);
    assert_int_equal(checkpoint_rest(120L * MS, MOST_LOG_PAGES, MS), 0);
    /* Slow to sync, and then slow to write. */
    assert_int_equal(checkpoint_rest(700L * MS, MOST_LOG_PAGES, 200L * MS), 59L * SECOND);
    assert_int_equal(checkpoint_rest(2100L * MS, 10 * CHECKPOINT_PAGES, MS), 20L * SECOND);
}

static void a_checkpoint_is_read_through_and_passes_for_no_outside_write(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    take_step(&toy);
    db_want_checkpoint(toy.db);
    store_maintain(toy.store, -1);
    assert_true(store_has_game(toy.store) && !db_failed(toy.db));
    assert_false(store_outside_write(toy.store));
    assert_true(db_is_checkpointing(toy.db));
    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    assert_false(db_is_checkpointing(toy.db));
    take_step(&toy);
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
    assert_false(checkpoint_if_due_at(&toy, MUCH_LATER));
    sqlite3_close(reader);
    assert_true(checkpoint_if_due_at(&toy, MUCH_LATER));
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
        assert_true(toy_checkpoint(&toy));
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
    shell_number(GAME_DB,
                 "INSERT INTO audit (actor, action) VALUES ('Ann', hex(zeroblob(2500000)))");
    toy_commit(&toy);
    make_first_half(&toy, MUCH_LATER);
    assert_true(make_second_half(&toy, MUCH_LATER));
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
        store_maintain(toy.store, -1);
        usleep(POLL_MICROSECONDS);
    }
    assert_int_equal(store_begin(toy.store), STORE_UNAVAILABLE);
    assert_contains(store_fault(toy.store), "keeps failing");
    fail_off_the_loop = false;
    while (!store_is_healthy(toy.store)) {
        store_maintain(toy.store, -1);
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

static void the_read_lock_that_a_commit_keeps_hides_no_outside_write(void **state)
{
    (void)state;
    static const char count[] = "SELECT count(*) FROM audit WHERE actor = 'Bob'";
    struct toy toy = toy_open();
    sqlite3 *shell = shell_open(GAME_DB);
    for (int writes = 1; writes <= 3; writes++) {
        take_step(&toy);
        assert_non_null(toy.db->kept_read);
        shell_run(shell, "INSERT INTO audit (actor, action) VALUES ('Bob', 'wave')");
        if (writes == 2)
            assert_true(db_begin_reading(toy.db));
        if (writes == 3)
            assert_int_equal(store_begin(toy.store), STORE_LOCKED_OUTSIDE_WRITE);
        assert_int_equal(sql_number(toy.db, count, NULL), writes);
        if (writes > 1)
            assert_true(db_commit(toy.db));
    }
    sqlite3_close(shell);
    toy_close(&toy);
}

int main(void)
{
    sem_init(&synced_off_the_loop, 0, 0);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(in_play_the_log_stays_short_and_the_loop_never_syncs),
        SCRATCH_TEST(a_slow_checkpoint_puts_the_next_off_until_the_log_is_at_its_limit),
        SCRATCH_TEST(between_the_halves_of_a_checkpoint_nobody_starts_the_log_afresh),
        cmocka_unit_test(a_slow_disk_earns_a_rest_and_a_long_log_does_not),
        SCRATCH_TEST(a_checkpoint_is_read_through_and_passes_for_no_outside_write),
        SCRATCH_TEST(a_reader_only_puts_the_checkpoint_off),
        SCRATCH_TEST(the_read_lock_that_a_commit_keeps_hides_no_outside_write),
        SCRATCH_TEST(no_shell_can_checkpoint_beside_the_server),
        SCRATCH_TEST(a_log_that_only_others_write_to_is_checkpointed_too),
        SCRATCH_TEST(no_other_connection_of_ours_checkpoints),
        SCRATCH_TEST(commits_are_synced_despite_a_reader_and_a_failed_sync_is_reported),
        SCRATCH_TEST(nothing_is_committed_while_syncs_keep_failing),
        SCRATCH_TEST(nothing_that_the_server_does_drops_sqlites_locks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
