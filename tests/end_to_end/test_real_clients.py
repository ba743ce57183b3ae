"""Each telnet and MUD client that Debian has, on a terminal of its own."""

import os
import shutil
import termios

import pytest

from console import launch_fixture  # noqa: F401
from harness import PASSWORD, SOURCE

# Its UTF-8 has the bytes 83 and 9C, which are Ctrl-C and Ctrl-\ if the top bit is dropped.
SENTENCE = "привет, друг Мой, съешь ещё"
COMMANDS = {
    "inetutils": "inetutils-telnet 127.0.0.1 {}",
    "busybox": "busybox telnet 127.0.0.1 {}",
    "plink": "plink -telnet -P {} 127.0.0.1",
    "tintin": "tt++ -G -e #session|game|127.0.0.1|{}",
    "tinyfugue": "tf5 -f 127.0.0.1 {}",
}


@pytest.fixture
def connect(launch):
    def connect(client, server):
        name, *arguments = [word.replace("|", " ")
                            for word in COMMANDS[client].format(server.port).split()]
        program = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
        if not program:
            pytest.skip(f"needs {name}")
        console = launch(*arguments, program=program)
        console.expect("Name:")
        return console
    return connect


def log_in(console):
    console.enter("Ann")
    console.expect("Password:")
    console.until(lambda: not console.settings[3] & termios.ECHO)
    console.enter(PASSWORD)
    console.expect("Exits:")
    assert PASSWORD.encode() not in console.raw


@pytest.mark.parametrize("client", ["inetutils", "busybox", "plink", "tintin"])
def test_a_password_is_hidden_and_russian_is_heard_whole(server, connect, client):
    server.create("Ann")
    bob = server.create("Bob")
    console = connect(client, server)
    log_in(console)
    console.enter(f"say {SENTENCE}")
    bob.expect(f'Ann says, "{SENTENCE}"')
    bob.send("say да, слышу")
    console.expect('Bob says, "да, слышу"')
    assert f'You say, "{SENTENCE}"' in console.rows
    assert "UTF-8." not in console.text


def test_tinyfugue_hides_a_password_and_sends_russian_whole(server, connect, tmp_path):
    """Debian's build drops the top bit of typed UTF-8 itself, so the line comes from a file.
    Even then it loses the byte 80, which this sentence lacks."""
    sentence = "съешь ещё этих булок, Миша"
    server.create("Ann")
    bob = server.create("Bob")
    console = connect("tinyfugue", server)
    log_in(console)
    (tmp_path / "line").write_text(f"say {sentence}\n", encoding="utf-8")
    console.enter("/quote -S 'line")
    bob.expect(f'Ann says, "{sentence}"')
    bob.send("say hello")
    console.expect('Bob says, "hello"')


def test_busybox_gets_a_board_and_a_warning_once_it_has_hidden_a_password(serve, connect):
    server = serve(SOURCE / "tests/fixtures/fair/fair.yaml")
    server.create("Ann")
    console = connect("busybox", server)
    log_in(console)
    console.enter("password")
    console.expect("will show the password")
    console.expect_typed("Old password:")
    console.enter("")
    console.expect("stays as it was")
    console.enter("play one")
    console.expect("Moves: 0")
    console.enter("2e")
    console.expect("You win")


def test_busybox_gets_a_board_straight_after_its_password(serve, connect):
    server = serve(SOURCE / "tests/fixtures/fair/fair.yaml")
    server.create("Ann")
    console = connect("busybox", server)
    log_in(console)
    console.enter("play one")
    console.until(lambda: "@" in console.text and b"\x1b[?1049l" in console.raw)
    console.enter("2e")
    console.expect("You win")
