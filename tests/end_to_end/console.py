"""A program on a pseudo-terminal, and the screen that its player would see."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte
import pytest

from harness import PASSWORD, PATIENCE, ROOKERY

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
FULL_SCREEN, NORMAL_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


def player_environment(directory, **changes):
    """Keeps the tests away from the settings and saved games of whoever runs them."""
    kept = {name: value for name, value in os.environ.items()
            if name not in ("NO_COLOR", "EDITRC", "XDG_DATA_HOME", "TMUX")}
    return {**kept, "HOME": str(directory), "TERM": "xterm", "LC_ALL": "C.UTF-8", **changes}


def data_directory(home):
    return home / ".local/share/rookery"


def children(process):
    return Path(f"/proc/{process}/task/{process}/children").read_text().split()


def has_ended(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


class Console:
    """`raw` is every byte that the program has written."""

    def __init__(self, command, environment, columns=100, rows=40):
        self.master, self.slave = pty.openpty()
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.resize(columns, rows)
        self.settings_before = self.settings
        # Tests that run under nohup or in the background would pass on their ignored signals.
        self.process = subprocess.Popen(
            ["env", "--default-signal", "setsid", "--ctty", *map(str, command)],
            env=environment, cwd=environment["HOME"],
            stdin=self.slave, stdout=self.slave, stderr=self.slave)

    @property
    def settings(self):
        return termios.tcgetattr(self.slave)

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.rows).rstrip()

    @property
    def cursor_row(self):
        return self.rows[self.screen.cursor.y]

    @property
    def full_screen(self):
        return self.raw.rfind(FULL_SCREEN) > self.raw.rfind(NORMAL_SCREEN)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self.master, keys.encode())

    def enter(self, *lines):
        self.type("".join(line + "\r" for line in lines))

    def _read(self, seconds):
        ready = select.select([self.master], [], [], seconds)[0]
        if ready:
            data = os.read(self.master, 1 << 16)
            self.raw += data
            self.stream.feed(data)
        return ready

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting. The screen:\n{self.text}"
            self._read(0.05)

    def expect(self, text, times=1):
        self.until(lambda: self.text.count(text) >= times)

    def expect_typed(self, row):
        self.until(lambda: self.cursor_row == row)

    def sign_up(self, name):
        self.expect_typed("Name:")
        self.enter(f"create {name} {PASSWORD}")
        self.expect("Exits:")

    def finish(self):
        """Waits for the exit status, and checks that the terminal is as it was."""
        self.until(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        assert self.settings == self.settings_before
        assert not self.full_screen and not self.screen.cursor.hidden
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


@pytest.fixture(name="launch")
def launch_fixture(tmp_path):
    """launch(ARGUMENT..., VARIABLE=VALUE...) starts the client on a Console."""
    consoles = []

    def launch(*arguments, program=ROOKERY, **variables):
        consoles.append(Console([program, *arguments], player_environment(tmp_path, **variables)))
        return consoles[-1]

    yield launch
    for console in consoles:
        console.close()
