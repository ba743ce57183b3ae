"""No slip with the database's files loses anything."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from harness import ADMIN, COTTAGE, PATIENCE, ROOKERYD, SOURCE, Server, eventually, run
from wire import fetch


def healthy(server):
    return fetch(server.http_port, "/healthz").status == 200


def shell(script, directory):
    run("sh", "-ec", script, cwd=directory, check=True)


def admin(db, *arguments, status=0, **options):
    result = run(ADMIN, "--db", db, *arguments, **options)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout + result.stderr


def query(db, statement):
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def play_past_a_backup(server):
    """Ann is in backup.db. Bob is not, and is by now in the main file, not the log."""
    server.create("Ann")
    server.admin("backup", server.db.with_name("backup.db"))
    server.create("Bob").do("save early")
    server.stop()
    server.start()
    ann = server.come_back("Ann")
    ann.do("take food", "e")
    return ann


def assert_nothing_is_lost(server):
    assert "every save loads" in server.admin("check")
    assert server.sql("SELECT 1 FROM saves WHERE name = 'early'")
    server.come_back("Bob")
    ann = server.come_back("Ann")
    assert "Parlour" in ann.welcome and "food" in ann.do("inventory")


SLIPS = ["rm game.db*", "rm game.db", "rm game.db-wal", "rm game.db-shm", "mv game.db moved.db",
         "mv backup.db game.db", "cp backup.db game.db", ": > game.db", "echo oops > game.db"]


@pytest.mark.parametrize("slip", SLIPS)
def test_a_save_right_after_a_slip_is_there_at_the_next_start(server, slip):
    ann = play_past_a_backup(server)
    shell(slip, server.db.parent)
    assert "is saved" in ann.do("save mine")
    assert healthy(server)
    server.kill()
    assert "has been written to" in server.log
    server.start()
    assert server.sql("SELECT 1 FROM saves WHERE name = 'mine'")
    assert_nothing_is_lost(server)


@pytest.mark.parametrize("slip", ["rm game.db*", "cp backup.db game.db"])
def test_a_stop_right_after_a_slip_loses_nothing(server, slip):
    play_past_a_backup(server)
    shell(slip, server.db.parent)
    assert server.stop() == 0
    server.start()
    assert_nothing_is_lost(server)


@pytest.mark.parametrize("program", ["cp", "mv"])
def test_a_backup_put_over_an_idle_server_is_set_aside_whole(server, program):
    play_past_a_backup(server)
    backup = server.db.with_name("backup.db").read_bytes()
    shell(f"{program} backup.db game.db", server.db.parent)
    aside = eventually(lambda: re.search(r"is now (\S+)\. To go back", server.log))[1]
    assert Path(aside).read_bytes() == backup
    assert_nothing_is_lost(server)
    server.admin("announce", "It is the running server's file")
    server.restart()


def test_a_shell_that_looks_at_the_replacement_first_does_no_harm(server):
    """As it closes, it moves the server's log into the wrong file, and deletes it."""
    ann = play_past_a_backup(server)
    server.admin("save", "late")
    server.process.send_signal(signal.SIGSTOP)
    shell("cp game.db plain.db; mv plain.db game.db; sqlite3 game.db .tables", server.db.parent)
    assert not server.db.with_name("game.db-wal").exists()
    ann.send("w", "e")
    server.process.send_signal(signal.SIGCONT)
    assert "is saved" in ann.do("save")
    server.kill()
    server.start()
    assert server.sql("SELECT 1 FROM saves WHERE name = 'late'")
    assert_nothing_is_lost(server)


def test_the_whole_directory_may_go(tmp_path):
    (tmp_path / "data").mkdir()
    server = Server(tmp_path, COTTAGE, "--db", tmp_path / "data/game.db")
    try:
        server.db = tmp_path / "data/game.db"
        ann = play_past_a_backup(server)
        shutil.rmtree(tmp_path / "data")
        assert "is saved" in ann.do("save")
        server.kill()
        server.start()
        assert_nothing_is_lost(server)
    finally:
        server.close()


def test_play_pauses_aloud_while_the_file_cannot_be_put_back(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    server = Server(tmp_path, COTTAGE, "--db", data / "game.db",
                    env={**os.environ, "TMPDIR": str(tmp_path)})
    try:
        server.db = data / "game.db"
        ann = play_past_a_backup(server)
        shell("kill -STOP {0}; rm -r data; touch data; kill -CONT {0}".format(server.process.pid),
              tmp_path)
        ann.expect("paused")
        assert not healthy(server)
        assert "saved" not in ann.do("save", "save mine")
        assert "not carried out" in ann.do("w")
        assert "You say" in ann.do("say hello")
        rescued = re.search(r"all that it held is kept in (\S+),", server.log)[1]
        assert "early" in admin(rescued, "list")
        data.unlink()
        ann.expect("database is back")
        assert healthy(server)
        assert_nothing_is_lost(server)
    finally:
        server.close()


def test_if_the_log_is_destroyed_too_the_game_is_kept_from_memory(server):
    ann = play_past_a_backup(server)
    ann.do("save late")
    server.admin("announce", "This empties the server's cache")
    shell(": > game.db-wal", server.db.parent)
    ann.expect("paused")
    assert not healthy(server)
    assert server.stop() == 1
    rescued = re.search(r"is kept in (\S+),", server.log)[1]
    assert query(rescued, "SELECT holder FROM things WHERE holder NOTNULL") == [("Ann",)]
    server.start()
    server.admin("import", rescued, "rescued")
    server.admin("restore", "rescued")
    assert_nothing_is_lost(server)


def test_a_server_that_took_the_place_is_left_alone(server, tmp_path):
    ann = play_past_a_backup(server)
    shell(f"kill -STOP {server.process.pid}; rm game.db*", server.db.parent)
    other = Server(server.db.parent)
    try:
        shell(f"kill -CONT {server.process.pid}", tmp_path)
        ann.expect("paused")
        assert server.stop() == 1
        assert "is saved" in other.create("Cat").do("save")
        assert "has been written to" not in other.log
    finally:
        other.close()
    server.admin("recover", re.search(r"is kept in (\S+),", server.log)[1])
    server.start()
    assert_nothing_is_lost(server)


def test_what_is_harmless_is_not_taken_for_a_slip(server):
    ann = play_past_a_backup(server)
    inode = server.db.stat().st_ino
    shell("touch game.db; chmod 640 game.db; cp game.db copy.db", server.db.parent)
    server.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    server.sql("VACUUM")
    assert "is saved" in ann.do("w", "save")
    assert server.db.stat().st_ino == inode and "paused" not in server.log


def test_a_backup_copied_by_hand_after_a_crash_starts(server):
    play_past_a_backup(server)
    server.kill()
    shell("cp backup.db game.db", server.db.parent)
    server.start()
    assert Path(re.search(r"is set aside as (\S+)", server.log)[1]).stat().st_size
    assert server.sql("SELECT name FROM accounts") == [("Ann",)]
    server.admin("check")


def test_a_plain_copy_that_does_not_fit_the_log_is_refused_with_the_cure(server):
    server.create("Ann")
    server.stop()
    shell("cp game.db plain.db", server.db.parent)
    for visit in range(2):
        server.start()
        for number in range(30):
            server.admin("save", f"{visit} {number}")
        server.kill() if visit else server.stop()
    shell("cp plain.db game.db", server.db.parent)
    refusal = run(ROOKERYD, "--db", server.db, "--port", 0)
    assert refusal.returncode == 1
    assert "-wal" in refusal.stderr and "rookery-admin recover" in refusal.stderr
    assert server.db.read_bytes() == server.db.with_name("plain.db").read_bytes()
    server.admin("recover", server.db.with_name("plain.db"))
    server.start()
    server.come_back("Ann")


def test_recover_after_a_crash_keeps_what_it_replaces(server):
    play_past_a_backup(server)
    backup = server.db.with_name("backup.db")
    before = backup.read_bytes()
    assert "stop it first" in server.admin("recover", backup, status=1)
    server.kill()
    kept = re.search(r"kept as (\S+)\.", server.admin("recover", backup))[1]
    assert backup.read_bytes() == before
    assert server.db.stat().st_mode & 0o777 == 0o600
    assert server.sql("SELECT name FROM accounts") == [("Ann",)]
    assert "recover" in server.admin("audit")
    server.start()
    assert "Porch" in server.come_back("Ann").welcome
    server.stop()
    server.admin("recover", kept)
    server.start()
    assert_nothing_is_lost(server)


def test_recover_refuses_what_could_not_be_served(server):
    play_past_a_backup(server)
    directory = server.db.parent
    server.admin("export", "live", directory / "export")
    server.stop()
    shell("head -c 20000 backup.db > cut; cp server.log notes", directory)
    before = server.db.read_bytes()
    for name, cause in [("absent", "No such file"), ("cut", "malformed"), ("export", "import"),
                        ("notes", "not a Rookery"), ("game.db", "itself")]:
        assert cause in server.admin("recover", directory / name, status=1)
    assert server.db.read_bytes() == before


@pytest.mark.parametrize("what_is_there", [None, b"nonsense"])
def test_recover_needs_no_sound_database_and_upgrades_only_its_copy(tmp_path, what_is_there):
    backup, db = tmp_path / "old.db", tmp_path / "game.db"
    shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", backup)
    before = backup.read_bytes()
    if what_is_there:
        db.write_bytes(what_is_there)
    assert ("kept as" in admin(db, "recover", backup)) == bool(what_is_there)
    assert "every save loads (4)" in admin(db, "check")
    assert backup.read_bytes() == before


def test_an_upgrade_says_where_the_old_form_is_kept(tmp_path):
    db = shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", tmp_path / "game.db")
    assert f"{db}.v1.backup" in run(ADMIN, "--db", db, "list").stderr
    assert not run(ADMIN, "--db", db, "list").stderr


def test_init_leaves_a_database_as_it_is(server):
    server.create("Ann")
    assert "already" in server.admin("init")
    server.come_back("Ann")


@pytest.mark.parametrize("source", ["backup.db", "game.db", "old.db"])
def test_a_read_only_copy_can_be_read(server, source):
    server.create("Ann").do("save mine")
    server.admin("backup", server.db.with_name("backup.db"))
    server.stop()
    shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", server.db.with_name("old.db"))
    shelf = server.db.with_name("shelf 100%?")
    shelf.mkdir()
    copy = Path(shutil.copy(server.db.with_name(source), shelf))
    copy.chmod(0o400)
    shelf.chmod(0o500)
    # Root may write anything, unless it gives that up.
    meek = ["setpriv", "--bounding-set", "-dac_override"] if not os.getuid() else []
    for arguments, status, words in [
        (["list"], 0, "live"), (["check"], 0, "ok"), (["account", "list"], 0, "Ann"),
        (["export", "live", server.db.with_name("export")], 0, "Exported"),
        (["backup", server.db.with_name("again.db")], 0, "Backed up"),
        (["guests", "off"], 1, "not writable"),
    ]:
        result = run(*meek, ADMIN, "--db", copy, *arguments)
        assert result.returncode == status, result.stderr
        assert words in result.stdout + result.stderr
    assert list(shelf.iterdir()) == [copy]


@pytest.mark.parametrize("old", [False, True])
def test_a_restored_dump_is_a_database(server, old):
    server.create("Ann").do("take food", "e")
    server.stop()
    if old:
        shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", server.db)
        del server.command[1]
    shell("sqlite3 game.db .dump > dump; rm game.db*; sqlite3 game.db < dump; cp game.db copy.db",
          server.db.parent)
    server.start()
    assert server.db.stat().st_mode & 0o777 == 0o600
    assert "food" in server.come_back("Ann").do("inventory")
    server.admin("import", server.db.with_name("copy.db"), "copy")
    server.admin("check")


ENDLESS = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i)"


@pytest.mark.parametrize("trap", [
    f"CREATE VIEW pragma_application_id (application_id) AS {ENDLESS} FROM n",
    f"CREATE VIEW pragma_user_version (user_version) AS {ENDLESS} FROM n",
    f"CREATE VIEW pragma_integrity_check (integrity_check) AS {ENDLESS} FROM n",
    f"DROP TABLE scores; CREATE VIEW scores AS {ENDLESS} FROM n",
    # SQLite reads its statistics, and so computes their columns, as it opens a file.
    "CREATE TABLE stat (tbl, idx); INSERT INTO stat WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL"
    " SELECT i + 1 FROM n LIMIT 9000) SELECT 'saves', 900000000 FROM n; PRAGMA writable_schema = 1;"
    "UPDATE sqlite_schema SET name = 'sqlite_stat1', tbl_name = 'sqlite_stat1', sql = 'CREATE TABLE"
    " sqlite_stat1 (tbl, idx, stat AS (length(hex(zeroblob(idx / 2)))))' WHERE name = 'stat'",
], ids=["application_id", "user_version", "integrity_check", "table", "statistics"])
def test_an_import_runs_none_of_the_files_sql(server, tmp_path, trap):
    export = tmp_path / "game.save"
    server.admin("export", "live", export)
    with closing(sqlite3.connect(export, isolation_level=None)) as db:
        db.executescript(trap)
    refusal = server.admin("import", export, "trap", status=1)
    assert "is not part of" in refusal or "is missing or" in refusal


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("edit", [
    "UPDATE saves SET tick = (1 << 53) - 1",
    "UPDATE saves SET next_id = (1 << 53) - 1",
    "UPDATE entities SET placed = (1 << 53) - 1 WHERE kind = 'food'",
    "UPDATE entities SET id = (1 << 53) - 1 WHERE kind = 'food' AND holder NOTNULL",
])
def test_a_game_whose_counters_are_spent_is_repaired(server, edit, running):
    server.create("Ann").do("take food")
    if not running:
        server.stop()
    with closing(sqlite3.connect(server.db, isolation_level=None, timeout=PATIENCE)) as db:
        db.executescript("PRAGMA ignore_check_constraints = 1; BEGIN IMMEDIATE")
        triggers = list(db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'"))
        for statement in [*(f"DROP TRIGGER {name}" for name, _ in triggers), edit,
                          "UPDATE saves SET edits = edits + 1", *(sql for _, sql in triggers)]:
            db.execute(statement)
        db.execute("COMMIT")
    if not running:
        server.start("--speed", 20)
    ann = server.come_back("Ann")
    assert "food" in ann.do("inventory")
    assert "Parlour" in ann.do("drop food", "e")
    server.create("Bob")
    assert "wound back" in server.log
    assert server.sql("SELECT max(tick, next_id, max(placed), max(due), max(entities.id)) < 1 << 40"
                      " FROM saves JOIN entities ON save_id = saves.id"
                      " WHERE saves.name = 'live'") == [(1,)]


@pytest.mark.parametrize("terminal", [False, True])
def test_a_log_that_is_not_read_holds_nothing_up(server, terminal):
    server.create("Ann")
    server.stop()
    ours, theirs = os.openpty() if terminal else os.pipe()
    if terminal:
        os.write(ours, b"\x13")  # Ctrl-S
    else:
        os.write(theirs, b"\n" * (1 << 16))
    server.process = subprocess.Popen(
        [str(part) for part in (*server.command, "--port", server.port)], stdout=subprocess.PIPE,
        stderr=theirs)
    server.read_banner()
    ann = server.come_back("Ann")
    assert "Parlour" in ann.do("e")
    server.restart()
    server.create("Bob")
    server.admin("save", "unblocked")
    if terminal:
        os.write(ours, b"\x11")
    shown = b""
    while b"Bob" not in shown:
        shown += os.read(ours, 1 << 16)
    assert server.stop() == 0
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("running", [False, True])
def test_a_save_can_be_deleted_on_a_full_disk(tmp_path, running):
    """The disk is a small tmpfs, which a sleeper's own mount namespace holds."""
    mount = f"mount -t tmpfs -o size=8m none '{tmp_path}/disk' && echo mounted && read line"
    (tmp_path / "disk").mkdir()
    with subprocess.Popen(["unshare", "-Urm", "sh", "-c", mount], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as sleeper:
        if not sleeper.stdout.readline():
            pytest.skip("no mount namespace can be made here")
        inside = ["nsenter", "-t", sleeper.pid, "-U", "-m", "--preserve-credentials"]
        db = tmp_path / "disk/game.db"
        wrapper = tmp_path / "rookeryd"
        wrapper.write_text(f'#!/bin/sh\nexec {" ".join(map(str, inside))} {ROOKERYD} "$@"\n')
        wrapper.chmod(0o700)
        server = Server(tmp_path, COTTAGE, "--db", db, program=wrapper)
        try:
            ann = server.create("Ann")
            ann.do("save mine")
            if not running:
                server.stop()
            assert run(*inside, "cp", "/dev/zero", db.with_name("filler")).returncode
            if running:
                eventually(lambda: "not carried out" in ann.do("e", "w"))
            deleted = run(*inside, ADMIN, "--db", db, "delete", "mine")
            assert deleted.returncode == 0, deleted.stderr
            if not running:
                server.start()
                ann = server.come_back("Ann")
            eventually(lambda: "is saved" in ann.do("save"))
        finally:
            server.close()
