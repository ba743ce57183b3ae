"""Play goes on, and nothing is lost, while a checkpoint waits for the disk."""

import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from harness import COTTAGE, PASSWORD, PATIENCE, Server, eventually, run
from trials.disk import Disk

# SQLite's syncs in a large checkpoint, in their order. Its first half has only the first.
FIRST_HALF, LOG, FILE, HEADER = SYNCS = 1, 2, 3, 4
at_each_sync = pytest.mark.parametrize("sync", SYNCS, ids=["first half", "log", "file", "header"])


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path / "game.db")


@pytest.fixture
def server(tmp_path, disk):
    server = Server(tmp_path, COTTAGE, env=disk.environment)
    yield server
    release(disk)
    server.close()


def hold_checkpoint(server, disk, sync):
    """A large write makes one due. The disk must record that too, and it must make no sync."""
    disk.switches.sqlite_syncs_until_hold = sync
    run("sqlite3", server.db, f".timeout {PATIENCE * 1000}", "PRAGMA synchronous = OFF",
        "CREATE TABLE filler AS SELECT zeroblob(5000000)", env=disk.environment, check=True)
    eventually(lambda: disk.switches.holding, "the checkpoint")


def release(disk):
    disk.switches.sqlite_syncs_until_hold = disk.switches.holding = 0


def let_the_loop_turn(player):
    """Whatever was sent before this has been read, and the work between turns has had its go."""
    for _ in range(3):
        player.do("who")


def room_of(server, name):
    return server.sql("SELECT room FROM players WHERE save = 'live' AND name = ?", name)[0][0]


def assert_sound_with_ann_in_the_parlour(server):
    assert "every save loads" in server.admin("check")
    assert "Parlour" in server.come_back("Ann").welcome


@at_each_sync
def test_looking_and_talking_go_on_and_a_move_is_answered_afterwards(server, disk, sync):
    ann, bob, cy = map(server.create, ["Ann", "Bob", "Cyril"])
    disk.switches.syncs_on_the_loop = 0
    hold_checkpoint(server, disk, sync)
    ann.send("east")
    let_the_loop_turn(bob)
    assert "Exits:" in bob.do("look", "say hello", "scores")
    cy.expect("hello")
    assert room_of(server, "Ann") == 1
    release(disk)
    assert "paused" not in ann.expect("Parlour")
    assert room_of(server, "Ann") == 2
    assert disk.switches.syncs_on_the_loop == 0


def test_choosing_a_screen_reader_holds_nobody_else_up(server, disk):
    ann, bob = server.create("Ann"), server.create("Bob")
    hold_checkpoint(server, disk, FILE)
    ann.send("screenreader on")
    let_the_loop_turn(bob)
    release(disk)
    ann.expect("Screen reader mode is on")
    assert server.sql("SELECT name FROM accounts WHERE screen_reader") == [("Ann",)]


def test_quitting_and_logging_out_hold_nobody_else_up(server, disk):
    ann, bob, cy = server.create("Ann"), server.create("Bob"), server.create("Cyril", packages=[])
    hold_checkpoint(server, disk, FILE)
    ann.send("quit")
    cy.send_gmcp("Rookery.Logout", {"name": "Cyril", "token": "stale"})
    let_the_loop_turn(bob)
    release(disk)
    assert "Goodbye" in ann.expect_close()
    assert cy.expect_gmcp("Rookery.Logout.Result") == {"ended": False}
    assert "Parlour" in cy.do("east")


def test_a_running_clock_waits_and_then_goes_on(server, disk):
    server.create("Ann")
    server.stop()
    server.start("--speed", 20)
    ann = server.come_back("Ann")
    hold_checkpoint(server, disk, FILE)
    tick = "SELECT tick FROM saves WHERE name = 'live'"
    held_at = server.sql(tick)
    for _ in range(100):
        let_the_loop_turn(ann)
    assert server.sql(tick) == held_at
    release(disk)
    eventually(lambda: server.sql(tick) > held_at, "the clock")


def test_people_come_and_go_without_holding_anyone_up(server, disk):
    server.create("Cyril").do("east")
    ann, bob = server.create("Ann"), server.create("Bob")
    hold_checkpoint(server, disk, FILE)
    bob.close()
    eventually(lambda: "Bob left" in server.log, "Bob's going")
    cy, guest = server.connect(), server.connect()
    cy.send(f"connect Cyril {PASSWORD}")
    guest.send("guest")
    let_the_loop_turn(ann)
    release(disk)
    cy.expect("Parlour")
    guest.expect("Porch")
    assert server.sql("SELECT present FROM players WHERE save = 'live' AND name = 'Bob'") == [(0,)]


def test_one_who_leaves_is_seen_off_though_nobody_else_acts(server, disk):
    ann = server.create("Ann")
    hold_checkpoint(server, disk, FILE)
    ann.close()
    eventually(lambda: "Ann left" in server.log, "Ann's going")
    release(disk)
    eventually(lambda: not server.sql("SELECT 1 FROM players WHERE save = 'live' AND present"))


@at_each_sync
def test_a_kill_loses_nothing(server, disk, sync):
    server.create("Ann").do("east")
    hold_checkpoint(server, disk, sync)
    server.kill()
    release(disk)
    server.start()
    assert_sound_with_ann_in_the_parlour(server)


@at_each_sync
@pytest.mark.parametrize("share_kept", [0, 0.5])
def test_a_power_cut_loses_no_save(server, disk, sync, share_kept):
    server.create("Ann").do("east", "save")
    hold_checkpoint(server, disk, sync)
    server.kill()
    disk.lose_power(Random(1), share_kept)
    server.start()
    assert_sound_with_ann_in_the_parlour(server)


@at_each_sync
def test_a_failed_sync_loses_no_later_save(server, disk, sync):
    ann = server.create("Ann")
    hold_checkpoint(server, disk, sync)
    disk.switches.syncs_until_failure = 1
    release(disk)
    ann.do("east")
    eventually(lambda: "The game is saved" in ann.do("save"), "a save that succeeds")
    server.kill()
    disk.lose_power(Random(1), 0)
    server.start()
    assert_sound_with_ann_in_the_parlour(server)


def test_a_failed_sync_between_the_halves_has_the_pages_written_again(server, disk):
    ann = server.create("Ann")
    ann.do("east", "save")
    hold_checkpoint(server, disk, FIRST_HALF)
    disk.switches.database_syncs_until_failure = 1
    release(disk)
    eventually(lambda: not disk.switches.database_syncs_until_failure, "the failure")
    eventually(lambda: server.db.with_name("game.db-wal").stat().st_size < 5000000, "a fresh log")
    server.kill()
    disk.lose_power(Random(1), 0)
    server.start()
    assert server.sql("SELECT count(*) FROM filler") == [(1,)]
    assert_sound_with_ann_in_the_parlour(server)


def test_a_stop_waits_for_it(server, disk):
    ann = server.create("Ann")
    ann.do("east")
    hold_checkpoint(server, disk, FILE)
    server.process.send_signal(signal.SIGTERM)
    let_the_loop_turn(ann)
    release(disk)
    assert "Your game is saved" in ann.expect_close()
    assert server.stop(0) == 0
    server.start()
    assert_sound_with_ann_in_the_parlour(server)


def test_a_restart_waits_for_it_and_keeps_a_waiting_move(server, disk):
    ann, bob = server.create("Ann"), server.create("Bob")
    hold_checkpoint(server, disk, FILE)
    ann.send("east")
    server.process.send_signal(signal.SIGUSR2)
    eventually(lambda: "on a copy of the database" in server.log, "the restart's trial")
    let_the_loop_turn(bob)
    assert "restarting" not in server.log
    release(disk)
    server.read_banner()
    ann.expect("Parlour")
    assert_sound_with_ann_in_the_parlour(server)


def test_a_save_is_made_afterwards(server, disk):
    ann, bob = server.create("Ann"), server.create("Bob")
    hold_checkpoint(server, disk, FILE)
    ann.send("save mine")
    let_the_loop_turn(bob)
    release(disk)
    ann.expect("The game is saved as")
    assert "every save loads" in server.admin("check")


@at_each_sync
def test_a_backup_is_whole(server, disk, sync, tmp_path):
    server.create("Ann").do("east")
    hold_checkpoint(server, disk, sync)
    backup = tmp_path / "backup.db"
    with ThreadPoolExecutor() as pool:
        admin = pool.submit(server.admin, "backup", backup)
        eventually(backup.exists, "the backup")
        release(disk)  # for its line in the audit
        admin.result()
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("SELECT room FROM players WHERE save = 'live'").fetchall() == [(2,)]


@at_each_sync
def test_an_outside_writer_is_kept_out_and_then_obeyed(server, disk, sync):
    ann = server.create("Ann")
    edit = "UPDATE players SET room = 2 WHERE save = 'live'"
    hold_checkpoint(server, disk, sync)
    with closing(sqlite3.connect(server.db, timeout=0, isolation_level=None)) as shell:
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            shell.execute(edit)
        assert shell.execute("PRAGMA wal_checkpoint").fetchone()[0] == 1  # busy
    release(disk)
    server.sql(edit)
    eventually(lambda: "Parlour" in ann.do("look"), "the edit")
    assert_sound_with_ann_in_the_parlour(server)


@at_each_sync
def test_an_overwrite_loses_nothing(server, disk, sync, tmp_path):
    server.admin("backup", tmp_path / "backup.db")
    ann = server.create("Ann")
    ann.do("east")
    hold_checkpoint(server, disk, sync)
    shutil.copyfile(tmp_path / "backup.db", server.db)
    let_the_loop_turn(ann)
    release(disk)
    eventually(lambda: "has been written to" in server.log, "the file to be written again")
    assert "Parlour" in ann.do("look")
    assert_sound_with_ann_in_the_parlour(server)
