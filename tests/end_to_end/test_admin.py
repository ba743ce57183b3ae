"""rookery-admin's commands for saves, against the real server."""

import os
import random
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest

from builders import join
from harness import ADMIN, eventually, run
from host import listed, run_without_triggers


def save_names(server):
    return [save["name"] for save in listed(server, "list")]


def room_of(server, name, save="live"):
    return server.sql("SELECT room FROM players WHERE save = ? AND name = ?", save, name)[0][0]


@pytest.mark.parametrize("arguments, status, words", [
    (["--help"], 0, "account import"),
    (["--version"], 0, "rookery-admin "),
    ([], 2, "no command"),
    (["lsit"], 2, "did you mean list"),
    (["account"], 2, "add, reset"),
    (["zone", "make", "art"], 2, "zone takes new, group"),
    (["show"], 2, "Usage: rookery-admin [--db FILE] show SAVE"),
    (["list", "--force"], 2, "does not take --force"),
    (["list", "--colour"], 2, "--colour"),
    (["list"], 1, "rookery.db: there is no such database"),
    (["guests", "off"], 1, "rookery-admin init"),
    (["sign-up", "closed", "--db", "mistyped.db"], 1, "mistyped.db"),
    (["account", "add", "Ann", "--generate"], 1, "rookery-admin init"),
    (["account", "import", "roster.csv"], 1, "rookery-admin init"),
    (["import", "game.save", "visit"], 1, "rookery-admin init"),
    (["sql", "SELECT 1"], 1, "rookery-admin init"),
])
def test_usage(tmp_path, arguments, status, words):
    result = run(ADMIN, *arguments, cwd=tmp_path)
    assert result.returncode == status
    assert words in (result.stderr if status else result.stdout)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("running", [True, False])
def test_save_show_diff_rename_restore_and_delete(server, running):
    ann = server.create("Ann")
    name = "Ann's \"first\" day; 100%"
    server.admin("save", name)
    ann.do("take food", "e")
    if not running:
        server.stop()

    shown = listed(server, "show", "live")
    assert [(it["name"], it["room_name"]) for it in shown["players"]] == [("Ann", "Parlour")]
    assert [(it["kind"], it["room"]) for it in shown["things"] if it["holder"]] == [("food", None)]
    assert "physics" in server.admin("show", name)
    changes = [tuple(it.values()) for it in listed(server, "diff", name, "live")]
    assert ("Ann", "moved", "room 1 (Porch)", "room 2 (Parlour)") in changes
    assert ("picked up", "room 1 (Porch)", "Ann") in [change[1:] for change in changes]
    assert server.admin("diff", name, name) == "No differences.\n"

    server.admin("rename", name, "first")
    assert "before-restore-1" in server.admin("restore", "FIRST")
    assert (room_of(server, "Ann"), room_of(server, "Ann", "before-restore-1")) == (1, 2)
    server.admin("delete", "first")
    assert save_names(server) == ["live", "before-restore-1"]
    assert listed(server, "check")["ok"]
    assert [it["action"] for it in listed(server, "audit", "--last", 3)] == [
        "rename", "restore", "delete"]
    if not running:
        server.start()
        ann = server.come_back("Ann")
    assert "Porch" in ann.do("look")
    assert "food" not in ann.do("inventory")


def test_diff_leaves_out_the_games_own_bookkeeping_unless_asked(server):
    server.create("Ann")
    server.admin("save", "start")
    server.sql("UPDATE attributes SET value = 7"
               " WHERE save = 'live' AND name = 'Ann' AND attribute IN ('money', 'sickness')")
    for options, changes in ([], ["money"]), (["--all"], ["money", "sickness"]):
        found = listed(server, "diff", "start", "live", *options)
        assert sorted(it["change"] for it in found) == changes


def test_refusals_name_their_cause(server):
    server.create("Ann").do("save mine")
    for arguments, cause in [
        (["save", "live"], "reserved"),
        (["save", "live", "--force"], "reserved"),
        (["save", "autosave-1"], "reserved"),
        (["delete", "live"], "game in progress"),
        (["restore", "live"], "game in progress"),
        (["restore", "nothing"], 'no save named "nothing"'),
        (["show", "\x1b[2Jnothing"], 'no save named "nothing"'),
    ]:
        assert cause in server.admin(*arguments, status=1)
    assert server.sql("SELECT name, owner FROM saves") == [("live", None), ("mine", "Ann")]
    server.admin("save", "mine", "--force")
    assert server.sql("SELECT owner FROM saves WHERE name = 'mine'") == [(None,)]


def test_an_export_moves_a_game_to_another_server_without_accounts(server, serve, tmp_path):
    server.create("Ann").do("take food", "e")
    export = tmp_path / "game.save"
    server.admin("export", "live", export)
    assert b"argon2" not in export.read_bytes()
    assert "--force" in server.admin("export", "live", export, status=1)

    other = serve(None)
    other.admin("import", export, "visit")
    assert "already" in other.admin("import", export, "visit", status=1)
    other.admin("restore", "visit")
    ann = other.create("Ann")
    assert "Parlour" in ann.welcome
    assert "food" in ann.do("inventory")


@pytest.mark.parametrize("damage, cause", [
    ("UPDATE entities SET cell = 99 WHERE kind = 'rodney'", "room that does not exist"),
    ("UPDATE world_parts SET content = '[]'", "world is missing or damaged"),
    ("DELETE FROM saves", "holds no save"),
    ("UPDATE saves SET tick = (1 << 53) - 1", "its clock, next id or order is out of range"),
])
def test_a_damaged_import_is_refused_with_the_reason(server, tmp_path, damage, cause):
    export = tmp_path / "game.save"
    server.admin("export", "live", export)
    run_without_triggers(export, damage)
    assert cause in server.admin("import", export, "bad", status=1)
    assert save_names(server) == ["live"]


def test_a_save_that_could_not_be_played_on_is_not_restored(server):
    server.admin("save", "late")
    server.admin("sql", input=".dbconfig enable_trigger off\n"
                              "UPDATE saves SET tick = (1 << 53) - 1 WHERE name = 'late';")
    assert "out of range" in server.admin("restore", "late", status=1)
    assert save_names(server) == ["live", "late"]


def test_no_garbled_import_does_harm(server, tmp_path):
    export = tmp_path / "game.save"
    server.admin("export", "live", export)
    whole = export.read_bytes()
    for cut in (0, 10, len(whole) // 2, len(whole) - 4096):
        export.write_bytes(whole[:cut])
        assert str(export) in server.admin("import", export, "cut", status=1)
    dice = random.Random(1)
    in_use = [at for at, byte in enumerate(whole) if byte]
    for number in range(20):
        garbled = bytearray(whole)
        garbled[dice.choice(in_use)] = dice.randrange(256)
        export.write_bytes(garbled)
        assert run(ADMIN, "--db", server.db, "import", export, number).returncode in (0, 1)
    server.admin("check")


def test_a_backup_made_in_play_can_be_served(server, tmp_path):
    server.create("Ann").do("e")
    copy = tmp_path / "copy.db"
    server.admin("backup", copy)
    assert copy.stat().st_mode & 0o777 == 0o600
    assert "in use" in server.admin("backup", server.db, "--force", status=1)
    server.admin("backup", tmp_path / "dated", "--keep", 2)
    assert len(list((tmp_path / "dated").iterdir())) == 1
    server.stop()
    server.start("--db", copy)
    assert "Parlour" in server.come_back("Ann").welcome


def test_check_names_a_damaged_save_and_the_server_refuses_it(server):
    ann = server.create("Ann")
    server.admin("save", "bad")
    server.sql("DROP TRIGGER entity_update")
    server.sql("UPDATE things SET room = 99 WHERE save = 'bad' AND kind = 'rodney'")
    faults = server.admin("check", status=1)
    assert "trigger entity_update is missing" in faults
    assert '"bad" cannot be loaded: rodney' in faults
    assert "room that does not exist" in server.admin("restore", "bad", status=1)
    assert save_names(server) == ["live", "bad"]
    assert "Parlour" in ann.do("e")


def test_status_and_announce(server):
    ann = server.create("Ann")
    server.admin("announce", "Five", "minutes\x1b[2J left")
    ann.expect("Five minutes left")
    status = listed(server, "status")
    assert (status["server"], status["players"]) == ("running", 1)
    assert status["pid"] == server.process.pid
    assert status["uptime_seconds"] >= 0 and status["database_bytes"] > 0
    server.kill()
    assert "server: stopped" in server.admin("status")
    assert listed(server, "status")["players"] == 0
    assert "nobody to tell" in server.admin("announce", "Hello")


def test_the_shell_waits_for_locks_and_never_checkpoints(server):
    assert server.admin("sql", "PRAGMA busy_timeout", "PRAGMA wal_autocheckpoint") == "5000\n0\n"
    assert server.admin("sql", input="SELECT name FROM saves;") == "live\n"
    assert listed(server, "sql", "SELECT name FROM saves") == [{"name": "live"}]
    assert "cannot be deleted" in server.admin("sql", "DELETE FROM saves", status=1)


def test_an_audit_too_long_for_the_game_keeps_its_newest_lines(server):
    ann = join(server, "Ann", "admin")
    assert "promote" in ann.do("audit")
    server.sql("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)"
               " INSERT INTO audit (at, actor, action, detail)"
               " SELECT datetime(), 'Ann', 'save', printf('save%03d', i) FROM n")
    shown = ann.do("audit 300")
    assert "save300" in shown and "save100" not in shown and "and 100 more" in shown


@contextmanager
def waiting_restore(server, *wrapper):
    # Stopped while the test has the write lock, the server cannot be holding it.
    with closing(sqlite3.connect(server.db, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        server.process.send_signal(signal.SIGSTOP)
        os.waitpid(server.process.pid, os.WUNTRACED)
    with subprocess.Popen(["env", *wrapper, ADMIN, "--db", server.db, "restore", "one"],
                          text=True, stderr=subprocess.PIPE) as admin:
        try:
            eventually(lambda: server.sql("SELECT 1 FROM requests WHERE succeeded ISNULL"))
            yield admin
        finally:
            server.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_request_that_is_given_up_is_not_carried_out_later(server, interruption):
    server.admin("save", "one")
    saves = save_names(server)
    with waiting_restore(server, "--default-signal") as admin:
        admin.send_signal(interruption)
        assert "nothing was done" in admin.stderr.read()
    assert admin.returncode == -interruption  # or a shell script would go on
    server.admin("announce", "This is served after any earlier request")
    assert save_names(server) == saves


def test_a_signal_that_is_ignored_withdraws_nothing(server):
    server.admin("save", "one")
    with waiting_restore(server, "--ignore-signal=HUP") as admin:
        admin.send_signal(signal.SIGHUP)
    assert admin.returncode == 0


def test_a_request_that_cannot_be_withdrawn_is_said_to_stand(server):
    server.admin("save", "one")
    with waiting_restore(server) as admin, closing(sqlite3.connect(server.db)) as db:
        db.execute("BEGIN IMMEDIATE")
        admin.terminate()
        assert "will still carry it out" in admin.stderr.read()


def test_the_files_of_a_withdrawn_reload_never_come_in(serve, tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text("rooms: {hall: {name: First}}")
    server = serve(world)
    pipe = tmp_path / "pipe.yaml"
    os.mkfifo(pipe)
    server.sql(f"INSERT INTO requests (action, argument) VALUES ('reload', '{pipe}')")
    with pipe.open("w") as files:  # this waits until the server is reading
        server.sql("DELETE FROM requests")
        files.write("rooms: {hall: {name: Withdrawn}}")
    server.admin("announce", "This is served after any earlier request")
    # As after a shell's .restore, the next request has the id of the one that was withdrawn.
    server.sql("DELETE FROM requests")
    server.sql("UPDATE sqlite_sequence SET seq = 0 WHERE name = 'requests'")
    world.write_text("rooms: {hall: {name: Third}}")
    assert "First to Third" in server.admin("reload")


def test_quotation_marks_in_the_game_are_no_part_of_a_name(server):
    ann = server.create("Ann")
    server.admin("account", "promote", "Ann", "admin")
    server.admin("account", "real-name", "Ann", "Ann Lee")
    ann.do('save "week --3"')
    assert "week --3" in save_names(server)
    assert "no save named" not in ann.do('restore "week --3" --with-world')
    assert any(name.startswith("before-restore") for name in save_names(server))
    assert "no real name" in ann.do('account real-name Ann ""')
