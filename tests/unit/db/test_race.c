/* A checkpoint reads the log's length, and later how much of the log is in the file already. If a
 * commit starts the log afresh between the two, SQLite before 3.51.3 records the old length as
 * moved, and the next checkpoint skips that many new pages. Here a VFS has an admin commit at each
 * point in turn at which the server's checkpoint calls on its file. */
#include <limits.h>

#include <unistd.h>

#include "db/check.h"
#include "db/guard.h"
#include "db/saves.h"
#include "db/sql.h"
#include "tests/unit/db/toy.h"

static sqlite3_vfs *plain_vfs;
static const sqlite3_io_methods *plain;
static sqlite3_io_methods racing;

static sqlite3 *admin;
static int calls_until_commit = -1;
static bool admin_committed;

static void let_the_admin_commit(void)
{
    if (calls_until_commit < 0 || calls_until_commit--)
        return;
    sqlite3_exec(admin, "UPDATE settings SET guests = 0", NULL, NULL, NULL);
    if (!sqlite3_get_autocommit(admin))
        shell_run(admin, "COMMIT");
    admin_committed = sqlite3_total_changes(admin) > 1;
}

static int race_at_lock(sqlite3_file *file, int first, int count, int flags)
{
    let_the_admin_commit();
    return plain->xShmLock(file, first, count, flags);
}

static void race_at_barrier(sqlite3_file *file)
{
    let_the_admin_commit();
    plain->xShmBarrier(file);
}

static int race_at_unfetch(sqlite3_file *file, sqlite3_int64 offset, void *page)
{
    let_the_admin_commit();
    return plain->xUnfetch(file, offset, page);
}

/* Stands in for the C library's. The race owes nothing to the disk, and is run many times. */
int fdatasync(int fildes)
{
    (void)fildes;
    return 0;
}

/* In the middle of the server's commit, the admin would wait ten seconds for it to go on. */
static int skip_sleep(sqlite3_vfs *vfs, int microseconds)
{
    (void)vfs;
    return microseconds;
}

static int open_racing(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                       int *flags_out)
{
    (void)vfs;
    int result = plain_vfs->xOpen(plain_vfs, name, file, flags, flags_out);
    if (result != SQLITE_OK || !(flags & SQLITE_OPEN_MAIN_DB))
        return result;
    plain = file->pMethods;
    racing = *plain;
    racing.xShmLock = race_at_lock;
    racing.xShmBarrier = race_at_barrier;
    racing.xUnfetch = race_at_unfetch;
    file->pMethods = &racing;
    return result;
}

static void take_steps(struct toy *toy, int count)
{
    for (int step = 0; step < count; step++) {
        entity_move(toy_ann(toy), toy->sim->home, step % TOY_ROOMS);
        toy_commit(toy);
    }
}

/* Leaves it to the next commit to start the log afresh, as when the server's own try has failed. */
static void checkpoint_without_restart(struct toy *toy)
{
    int pages = 0;
    sql_drop_read_lock(toy->db);
    assert_int_equal(guard_checkpoint(toy->db->guard, INT_MAX, &pages), CHECKPOINT_DONE);
    toy->db->log_pages = 0;
}

/* False if the checkpoint made too few calls for the admin's turn to come. */
static bool race(int call, bool admin_has_lock)
{
    enum { STEPS = 40 };
    struct toy toy = toy_open();
    admin = shell_open(GAME_DB);
    take_steps(&toy, STEPS);
    shell_run(admin, "UPDATE settings SET sign_up = 'closed'");
    checkpoint_without_restart(&toy);
    if (admin_has_lock)
        shell_run(admin, "BEGIN IMMEDIATE");

    admin_committed = false;
    calls_until_commit = call;
    toy_checkpoint(&toy);
    bool raced = calls_until_commit < 0;
    calls_until_commit = -1;
    sqlite3_close(admin);

    assert_int_not_equal(store_begin(toy.store), STORE_UNAVAILABLE);
    assert_true(db_save_copy_live(toy.db, "answered", NULL));
    toy_commit(&toy);
    assert_true(store_sync(toy.store));
    take_steps(&toy, 4 * STEPS);
    toy_close(&toy);

    struct db *db = scratch_open(DB_EXISTING);
    assert_true(db_save_find(db, "answered", &(struct save){0}));
    assert_true(db_check(db));
    db_close(db);
    assert_int_equal(shell_number(GAME_DB, "SELECT guests FROM settings"), !admin_committed);
    unlink(GAME_DB);
    return raced;
}

static void no_commit_is_lost_whenever_an_admin_commits_in_a_checkpoint(void **state)
{
    (void)state;
    for (int admin_has_lock = 0; admin_has_lock < 2; admin_has_lock++) {
        int call = 0;
        while (race(call, admin_has_lock))
            call++;
        assert_true(call > 0);
    }
}

int main(void)
{
    static sqlite3_vfs vfs;
    plain_vfs = sqlite3_vfs_find(NULL);
    vfs = *plain_vfs;
    vfs.zName = "racing";
    vfs.xOpen = open_racing;
    vfs.xSleep = skip_sleep;
    sqlite3_vfs_register(&vfs, true);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_commit_is_lost_whenever_an_admin_commits_in_a_checkpoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
