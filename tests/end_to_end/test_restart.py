"""SIGUSR2: into the program on disk, with players connected."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from harness import COTTAGE, PASSWORD, ROOKERYD, eventually, run


def test_players_stay_connected_and_nobody_is_seen_to_leave(server):
    ann, guest = server.create("Ann"), server.guest()
    ann.do("take food")
    guest.do()
    ann.socket.sendall(b"say half a li")
    for _ in range(3):
        server.restart()
    assert ann.do("ne") == 'You say, "half a line"\n'
    assert guest.do() == 'Ann says, "half a line"\n'
    assert server.process.poll() is None
    ann.do("e")
    assert server.sql("SELECT room FROM players WHERE name = 'Ann'") == [(2,)]
    server.guest()


def test_someone_at_the_password_prompt_is_still_logged_out(server):
    server.create("Ann").close()
    visitor = server.connect()
    visitor.send("Ann")
    visitor.expect("Password: ")
    server.restart()
    assert "wrong" in visitor.do("look")
    assert "Welcome back" in visitor.do("Ann", PASSWORD)


def test_a_new_game_is_not_started_again(serve):
    server = serve(COTTAGE, "--new-game")
    server.create("Ann").do("e")
    server.restart()
    assert server.sql("SELECT save, room FROM players") == [("live", 2)]


def test_the_old_program_carries_on_if_the_new_one_fails(serve, tmp_path):
    program = tmp_path / "rookeryd"
    shutil.copy(ROOKERYD, program)
    server = serve(program=program)
    ann = server.create("Ann")
    for failures, script in enumerate(["#!/bin/sh\nexit 1\n", "#!/bin/sh\nexit 0\n", "junk"], 1):
        program.unlink()
        program.write_text(script)
        program.chmod(0o755)
        server.process.send_signal(signal.SIGUSR2)
        eventually(lambda: server.log.count("not restarting") == failures)
        assert "Exits:" in ann.do("e", "w")
    program.unlink()
    shutil.copy(ROOKERYD, program)
    server.restart()
    assert "Exits:" in ann.do("e")
    assert not list(server.db.parent.glob("*trial*"))


@pytest.mark.parametrize("setting", [
    "tls-cert: gone.pem\ntls-key: gone.key", "trusted-proxy: nonsense", "db: other.db"])
def test_the_old_program_carries_on_if_the_new_settings_would_stop_it(serve, tmp_path, setting):
    config = tmp_path / "rookery.yaml"
    config.write_text("")
    server = serve(COTTAGE, "--config", config)
    server.stop()
    at = server.command.index("--db")
    del server.command[at:at + 2]
    database = f"db: {server.db}\n"
    config.write_text(database)
    server.start()
    ann = server.create("Ann")
    config.write_text(setting if setting.startswith("db") else database + setting)
    server.process.send_signal(signal.SIGUSR2)
    eventually(lambda: "not restarting" in server.log)
    assert "Exits:" in ann.do("e")


def test_a_restore_that_a_restart_interrupts_is_not_carried_out_again(server):
    server.admin("account", "add", "Boss", "--role", "admin", input=PASSWORD)
    boss = server.come_back("Boss")
    boss.do("save first")
    replies = 0
    boss.send("restart", *["restore first"] * 5)
    while "Z restarting" not in server.log:
        assert "not restarting" not in server.log
        boss.send("restore first")
        boss.expect("Restored")
        replies += 1
    replies += boss.do().count("Restored")
    assert server.sql("SELECT count(*) FROM audit WHERE action = 'restore'") == [(replies,)]


def test_a_ban_made_during_a_restart_is_enforced(server):
    ann = server.create("Ann")
    with closing(sqlite3.connect(server.db, isolation_level=None)) as admin:
        admin.execute("INSERT INTO bans (target) VALUES ('Ann')")
        admin.execute("BEGIN IMMEDIATE")
        server.restart()
    assert "banned" in ann.expect_close()


def test_a_stop_is_not_lost_in_a_restart(serve, tmp_path):
    world = tmp_path / "large.txt"
    world.write_text(run(ROOKERYD, "--generate", "100x100", "--seed", 1).stdout)
    server = serve(world)
    server.admin("account", "add", "Boss", "--role", "admin", input=PASSWORD)
    boss = server.come_back("Boss")
    boss.do("save first")
    # Restores make each pass long, so that the signal is likely to come in the last.
    boss.send("restart", *["restore first"] * 200)
    eventually(lambda: list(server.db.parent.glob("*.trial")) or "Z restarting" in server.log)
    eventually(lambda: not list(server.db.parent.glob("*.trial")))
    assert server.stop() == 0


def test_a_new_port_that_is_busy_costs_nobody_their_connection(serve, tmp_path):
    config = tmp_path / "rookery.yaml"
    config.write_text("http-port: off\n")
    server = serve(COTTAGE, "--config", config)
    ann = server.create("Ann")
    config.write_text(f"http-port: {server.port}\n")
    server.restart()
    assert "Exits:" in ann.do("e")
    assert "cannot listen" in server.log
