"""Commit, then reply: what survives a crash, and what happens when saving is impossible."""

import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from harness import COTTAGE, PASSWORD, PATIENCE, ROOKERYD, eventually, run

LIVE = {
    "players": "SELECT name, room, health, money, battery FROM players WHERE save = 'live'",
    "things": "SELECT id, kind, room, holder FROM things WHERE save = 'live'",
    "characters": "SELECT id, kind, room FROM characters WHERE save = 'live'",
}


def live_game(server):
    return {name: sorted(server.sql(query), key=str) for name, query in LIVE.items()}


def test_two_players_survive_a_kill_and_one_wins(serve):
    server = serve(COTTAGE, "--speed", 4)
    ann, bob = server.create("Ann"), server.create("Bob")
    start = server.sql(LIVE["characters"])
    eventually(lambda: server.sql(LIVE["characters"]) != start, "the student to wander")
    ann.do("take food", "give food to bob")
    bob.expect("Ann gives")
    assert "Rodney" in ann.do("e", "e", "s", "take rodney")
    server.kill()
    before = live_game(server)

    server.start("--speed", 0)
    assert live_game(server) == before
    ann, bob = server.come_back("Ann"), server.come_back("Bob")
    assert "Rodney" in ann.do("inventory")
    assert ("food", "Bob") in server.sql("SELECT kind, holder FROM things")
    assert "left is to 'leave'" in ann.do("n", "w", "w")
    assert "You win" in ann.do("leave")
    assert "Ann" in bob.do("scores")
    assert ("Ann", "adventure", 6) in server.sql("SELECT name, game, moves FROM scores")


def test_a_stop_tells_the_players_and_exits_cleanly(server):
    for how in (signal.SIGTERM, signal.SIGINT):
        guest = server.guest()
        assert server.stop(how) == 0
        assert "Your game is saved" in guest.expect_close()
        server.start()


def test_nothing_is_written_by_looking(server):
    with closing(sqlite3.connect(server.db)) as db:
        def version():
            return db.execute("PRAGMA data_version").fetchone()
        ann = server.create("Ann")
        before = version()
        ann.do("look", "who", "say hello", "status", "inventory", "help")
        assert version() == before


def test_the_clock_runs_only_while_somebody_plays(serve):
    server = serve(COTTAGE, "--speed", 1000, "--login-seconds", 1)
    clock = "SELECT tick FROM saves"
    before = server.sql(clock), live_game(server)
    assert "too long" in server.connect().expect_close()
    assert server.stop() == 0
    assert (server.sql(clock), live_game(server)) == before
    server.start("--login-seconds", PATIENCE)
    server.guest()
    eventually(lambda: server.sql(clock) > before[0], "the clock")


def test_another_world_needs_another_database_or_a_new_game(server, tmp_path):
    server.create("Ann").do("e")
    server.stop()
    other = tmp_path / "other.txt"
    other.write_text(run(ROOKERYD, "--generate", "3x3", "--seed", 1).stdout)
    refusal = run(ROOKERYD, other, "--db", server.db, "--port", 0)
    assert refusal.returncode == 1
    assert refusal.stderr.startswith("Error\n")
    assert "--db" in refusal.stderr and "--new-game" in refusal.stderr

    server.command[1] = other
    server.start("--new-game")
    assert server.sql("SELECT room FROM players WHERE save != 'live'") == [(2,)]
    server.come_back("Ann")
    assert server.sql("SELECT room FROM players WHERE save = 'live'") == [(1,)]


def test_a_game_resumes_after_its_world_file_is_gone(serve, tmp_path):
    world = tmp_path / "world.txt"
    world.write_bytes(COTTAGE.read_bytes())
    server = serve(world)
    seen = server.create("Ann").do("e")
    server.stop()
    world.unlink()
    del server.command[1]
    server.start()
    assert seen.splitlines()[0] in server.come_back("Ann").welcome


def test_a_second_server_is_refused(server):
    refusal = run(ROOKERYD, "--db", server.db, "--port", 0)
    assert refusal.returncode == 1
    assert "server" in refusal.stderr
    assert "Exits:" in server.guest().do("e")


def test_a_write_lock_pauses_play_aloud_and_it_resumes(server):
    ann, bob = server.create("Ann"), server.create("Bob")
    with closing(sqlite3.connect(server.db, isolation_level=None)) as admin:
        admin.execute("BEGIN IMMEDIATE")
        ann.send("e")
        assert "Exits:" in bob.do("look")
        assert "not carried out" in ann.do()
        bob.expect("paused")
        assert 'You say, "still here"' in ann.do("say still here")
        assert "saved" not in ann.do("save")
        assert "not carried out" in server.connect().do("guest")
        bob.close()
        admin.execute("COMMIT")
    ann.expect("database is back")
    assert "1 person" in ann.do("who")
    ann.do("e")
    assert server.sql("SELECT room FROM players WHERE name = 'Ann'") == [(2,)]


def test_the_shells_restore_takes_the_running_game_back(server, tmp_path):
    ann, backup = server.create("Ann"), tmp_path / "backup.db"
    run("sqlite3", server.db, f".backup {backup}", check=True)
    ann.do("east")
    bob = server.create("Bob")
    run("sqlite3", server.db, ".timeout 5000", f".restore {backup}", check=True)
    assert "Porch" in ann.do("look")
    bob.expect_close()
    assert "Parlour" in ann.do("east")
    assert server.sql("SELECT name, room FROM players WHERE save = 'live'") == [("Ann", 2)]
    assert "every save loads" in server.admin("check")


def test_an_open_reader_never_blocks_play(server):
    ann = server.create("Ann")
    with closing(sqlite3.connect(server.db, isolation_level=None)) as admin:
        admin.execute("BEGIN")
        admin.execute("SELECT * FROM players").fetchall()
        for _ in range(600):
            assert "paused" not in ann.do("e", "w")


@pytest.fixture
def fill_disk(server):
    """No file may grow, or be written beyond its start, until fill_disk(False)."""
    def fill(full=True):
        limit = 0 if full else resource.RLIM_INFINITY
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
    return fill


def test_a_failed_commit_shows_nothing_that_was_not_saved(server, fill_disk):
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do()
    fill_disk()
    ann.send("take food")
    reply = ann.expect("not carried out")
    assert "paused" in reply and "You pick" not in reply and "You take" not in reply
    assert "Ann" not in bob.do()
    assert "saved" not in ann.do("save", "save mine")
    fill_disk(False)
    ann.expect("database is back")
    assert server.sql("SELECT count(*) FROM things WHERE holder = 'Ann'") == [(0,)]
    ann.do("take food")
    assert server.sql("SELECT count(*) FROM things WHERE holder = 'Ann'") == [(1,)]


def test_each_command_in_a_failed_commit_gets_its_own_answer_in_order(server, fill_disk):
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do()
    fill_disk()
    replies = ann.do("say one", "take food", "inventory", "lokk", "e").splitlines()[1:]
    starts = ['You say, "one"', "That was not", "You are carrying nothing", "I don't", "That was"]
    assert len(replies) == len(starts), replies
    assert all(map(str.startswith, replies, starts)), replies
    assert bob.do().count('Ann says, "one"') == 1
    fill_disk(False)
    ann.expect("database is back")


def test_a_login_in_a_failed_commit_is_undone(server, fill_disk):
    visitor = server.connect()
    fill_disk()
    visitor.send("create Ann long-enough")
    assert "Welcome" not in visitor.expect("not carried out")
    fill_disk(False)
    eventually(lambda: "Welcome, Ann" in visitor.do("create Ann long-enough"))


def test_a_stop_while_saving_fails_exits_with_1(server, fill_disk):
    ann = server.create("Ann")
    fill_disk()
    ann.send("e")
    ann.expect("not carried out")
    assert server.stop() == 1
    assert "saved" not in ann.expect_close()


def test_a_client_with_a_form_is_told_to_try_an_undone_login_again(server, fill_disk):
    visitor = server.connect(packages=["Char.Login", "Rookery"])
    visitor.expect_gmcp("Char.Login.Default")
    fill_disk()
    visitor.send("guest")
    assert visitor.expect_gmcp("Char.Login.Result")["retry"]
    fill_disk(False)
    eventually(lambda: "Welcome" in visitor.do("guest"))


@pytest.mark.parametrize("line", ["freeze", "speed 7", "mute Bob", "ignore Bob"])
def test_what_is_said_not_to_be_carried_out_is_not(server, fill_disk, line):
    server.admin("account", "add", "Boss", "--role", "admin", input=PASSWORD)
    boss, bob = server.come_back("Boss"), server.create("Bob")
    fill_disk()
    boss.send(line)
    boss.expect("not carried out")
    fill_disk(False)
    boss.expect("database is back")
    assert "not carried out" not in bob.do("say hello", "e")
    assert 'Bob says, "hello"' in boss.do()
    assert "speed is 0" in boss.do("speed")


def test_a_quit_in_a_failed_commit_is_still_a_goodbye(server, fill_disk):
    guest = server.guest(packages=["Rookery"])
    fill_disk()
    guest.send("quit")
    assert "not carried out" not in guest.expect_close()
    guest.expect_gmcp("Core.Goodbye")
    fill_disk(False)
    eventually(lambda: not server.sql("SELECT * FROM players"))


def test_a_request_that_cannot_be_written_fails_once(server):
    ann = server.create("Ann")
    # As on a disk with room for moves, but not for a copy of the game.
    server.sql("CREATE UNIQUE INDEX no_room ON saves (world_id)")
    server.sql("INSERT INTO requests (action, argument) VALUES ('save', 'big')")
    eventually(lambda: server.sql("SELECT succeeded FROM requests") == [(0,)])
    assert "Exits:" in ann.do("e")
    assert server.log.count("paused") == 1


def test_a_save_that_was_made_is_reported_though_play_has_since_stopped(server):
    server.admin("account", "add", "Boss", "--role", "admin", input=PASSWORD)
    boss, ann = server.come_back("Boss"), server.create("Ann")
    server.process.send_signal(signal.SIGSTOP)
    ann.send("save mine")
    boss.send("freeze")
    server.process.send_signal(signal.SIGCONT)
    reply = ann.do()
    assert ("is saved" in reply) == bool(server.sql("SELECT 1 FROM saves WHERE name = 'mine'"))


def test_a_password_change_in_a_failed_commit_leaves_the_login_as_it_was(server, fill_disk):
    ann = server.create("Ann")
    fill_disk()
    ann.send(f"password {PASSWORD} never-stored")
    ann.expect("not carried out")
    fill_disk(False)
    ann.expect("database is back")
    assert "Exits:" in ann.do("e")
    server.come_back("Ann")
