"""SIGUSR2: into the program on disk, with players connected."""

import shutil
import signal

from harness import COTTAGE, PASSWORD, ROOKERYD, eventually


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
