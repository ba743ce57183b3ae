"""Runs the real programs for end-to-end tests, and talks to them as a player's client would."""

import itertools
import json
import os
import re
import resource
import select
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ROOKERY_BUILD", SOURCE / "build")).resolve()
SHARED = SOURCE.parent / "shared"
ROOKERYD = BUILD / "server/rookeryd"
ROOKERY = BUILD / "client/rookery"
ADMIN = BUILD / "db/rookery-admin"
COTTAGE = SOURCE / "tests/fixtures/cottage.txt"
MANOR = SOURCE / "tests/fixtures/manor/manor.yaml"
SANITIZED = ROOKERYD.exists() and b"__asan_init" in ROOKERYD.read_bytes()
PASSWORD = "correct-horse"

# Only a failing test waits this long.
PATIENCE = int(os.environ.get("ROOKERY_PATIENCE", 60))

IAC, DONT, DO, WONT, WILL, SB, SE, EOR = 255, 254, 253, 252, 251, 250, 240, 239
GMCP = 201
TELNET_COMMAND = re.compile(
    rb"\xff(?:\xfa(.)((?:[^\xff]|\xff\xff)*)\xff\xf0|[\xfb-\xfe].|[\x00-\xf9])", re.DOTALL)
markers = itertools.count()


def eventually(condition, what="the condition"):
    """Polls for something that gives no event to wait on, and returns its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def run(*command, **options):
    return subprocess.run([str(part) for part in command], capture_output=True, text=True,
                          timeout=PATIENCE, **options)


def count_to(count):
    """The start of a statement with so many rows in the table `n`, whose `i` counts from 0."""
    return f"WITH n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {count})"


def cap_resources(pid=0):
    """A gigabyte and two minutes of CPU. AddressSanitizer needs more address space than that."""
    resource.prlimit(pid, resource.RLIMIT_CPU, (120, 120))
    if not SANITIZED:
        resource.prlimit(pid, resource.RLIMIT_DATA, (1 << 30, 1 << 30))


def make_certificate(directory, name="localhost", names="DNS:localhost", *options):
    """Self-signed, unless `options` name an issuer. Returns its path and its key's."""
    directory.mkdir(exist_ok=True)
    certificate, key = directory / f"{name}.pem", directory / f"{name}.key"
    run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
        "-subj", f"/CN={name}", "-addext", f"subjectAltName={names}", "-out", certificate,
        "-keyout", key, *options, check=True)
    return certificate, key


class Player:
    """A line client that, like nc, answers no negotiation unless it is told to.

    `raw` is every byte received, `text` the text not yet read, and `gmcp` a list of
    (package, data) pairs.
    """

    def __init__(self, port, host="127.0.0.1", packages=None, link=None):
        self.socket = link or socket.create_connection((host, port), timeout=PATIENCE)
        self.raw = b""
        self.gmcp = []
        self._text = b""
        self._unparsed = b""
        if packages is not None:
            self.socket.sendall(bytes([IAC, DO, GMCP]))
            self.send_gmcp("Core.Supports.Set", [f"{name} 1" for name in packages])

    @property
    def text(self):
        return self._text.decode(errors="replace").replace("\r\n", "\n")

    def send(self, *lines):
        self.socket.sendall("".join(line + "\r\n" for line in lines).encode())

    def send_gmcp(self, package, data=None):
        message = package if data is None else f"{package} {json.dumps(data)}"
        self.socket.sendall(bytes([IAC, SB, GMCP]) + message.encode() + bytes([IAC, SE]))

    def receive(self):
        """Reads once. False at the end of the stream."""
        try:
            data = self.socket.recv(1 << 16)
        except ConnectionResetError:
            return False
        except TimeoutError:
            raise AssertionError(f"the server went quiet after: {self.text[-2000:]!r}") from None
        self.raw += data
        self._unparsed += data
        while True:
            text, iac, rest = self._unparsed.partition(b"\xff")
            self._text += text
            self._unparsed = iac + rest
            command = TELNET_COMMAND.match(self._unparsed)
            if not command:
                return bool(data)
            self._unparsed = self._unparsed[command.end():]
            if command[1] == bytes([GMCP]):
                package, _, body = command[2].decode().partition(" ")
                self.gmcp.append((package, json.loads(body) if body else None))

    def _receive_until(self, found, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := found()):
            assert self.receive() and time.monotonic() < deadline, (
                f"no {what!r} in: {self.text[-2000:]!r}")
        return result

    def expect(self, pattern):
        """Reads up to the end of some text, or of a compiled bytes pattern, and returns it all."""
        if isinstance(pattern, str):
            pattern = re.compile(re.escape(pattern.replace("\n", "\r\n").encode()))
        end = self._receive_until(lambda: pattern.search(self._text), pattern.pattern).end()
        taken, self._text = self._text[:end], self._text[end:]
        return taken.decode(errors="replace").replace("\r\n", "\n")

    def expect_gmcp(self, package, wanted=lambda data: True):
        """Returns the data of the first such message, and forgets it and all before it."""
        def find():
            return [index for index, (name, data) in enumerate(self.gmcp)
                    if name == package and wanted(data)]
        index = self._receive_until(find, package)[0]
        data = self.gmcp[index][1]
        del self.gmcp[:index + 1]
        return data

    def do(self, *lines):
        """Sends lines, and returns all that arrives up to the end of their replies."""
        marker = f"zz{next(markers)}!"
        self.send(*lines, marker)
        seen = self.expect(re.compile(re.escape(marker).encode() + rb'"[^\n]*\n'))
        return seen[:seen.rfind("\n", 0, seen.index(marker)) + 1]

    def expect_close(self):
        """Reads to the end of the stream, and returns the rest of the text."""
        while self.receive():
            pass
        return self.text

    def close(self):
        self.socket.close()


class Server:
    """rookeryd on free loopback ports, with its database and log in `directory`.

    Unless `options` say otherwise, the clock is stopped, the seed is 1 and rates are unlimited.
    """

    is_capped = False  # by cap_resources(), which the benchmarks and the soaks would outlast

    def __init__(self, directory, world=COTTAGE, *options, program=ROOKERYD, **popen):
        self.db = Path(directory) / "game.db"
        self.log_path = Path(directory) / "server.log"
        self.command = [program, *([world] if world else []), "--db", self.db, "--port", 0,
                        "--seed", 1, "--speed", 0, "--rate", 0, *options]
        self.popen = popen
        self.players = []
        self.port = self.web_url = self.tls_port = None
        self.start()

    def start(self, *options):
        """Starts it again after kill() or stop(), on the same ports."""
        self.launch(*options)
        self.read_banner()

    def launch(self, *options):
        """Likewise, without waiting for it to be ready."""
        ports = []
        if self.port:
            ports += ["--port", self.port]
        if self.web_url:
            ports += ["--http-port", self.http_port]
        if self.tls_port:
            ports += ["--tls-port", self.tls_port]
        with open(self.log_path, "ab") as log:
            self.process = subprocess.Popen(
                [str(part) for part in (*self.command, *ports, *options)],
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, **self.popen)
        if self.is_capped:
            cap_resources(self.process.pid)

    def read_banner(self):
        output = self.process.stdout.fileno()
        assert select.select([output], [], [], PATIENCE)[0], f"no banner: {self.log}"
        self.banner = os.read(output, 4096).decode()
        ports = dict(re.findall(r"^(\w+) on \S*:(\d+)/?$", self.banner, re.MULTILINE))
        assert ports, f"it did not start: {self.log}"
        self.port = int(ports.get("listening", 0)) or None
        self.tls_port = int(ports.get("tls", 0)) or None
        self.http_port = int(ports.get("web", 0)) or None
        self.web_url = self.http_port and re.search(r"web on (\S+)", self.banner)[1]

    @property
    def log(self):
        return self.log_path.read_text()

    def connect(self, **options):
        """A connection at the greeting."""
        self.players.append(Player(self.port, **options))
        return self.players[-1]

    def login(self, line, **options):
        """A connection that has logged in with `line`; its `welcome` is what that showed."""
        player = self.connect(**options)
        player.welcome = player.do(line)
        assert "Welcome" in player.welcome, player.welcome
        return player

    def create(self, name, **options):
        return self.login(f"create {name} {PASSWORD}", **options)

    def come_back(self, name, **options):
        return self.login(f"connect {name} {PASSWORD}", **options)

    def guest(self, **options):
        return self.login("guest", **options)

    def sql(self, statement, *parameters):
        """As an admin would run it: foreign keys off, and committed at once."""
        with closing(sqlite3.connect(self.db, timeout=PATIENCE, isolation_level=None)) as db:
            return db.execute(statement, parameters).fetchall()

    def admin(self, *arguments, status=0, **options):
        result = run(ADMIN, "--db", self.db, *arguments, **options)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout if status == 0 else result.stderr

    def restart(self):
        """In place, by SIGUSR2."""
        self.process.send_signal(signal.SIGUSR2)
        self.read_banner()

    def kill(self):
        self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait(PATIENCE)
        self.process.stdout.close()
        return status

    def close(self):
        """Fails if it had crashed, or does not stop cleanly."""
        status = 0 if self.process.stdout.closed else self.stop()
        for player in self.players:
            player.close()
        assert status == 0, self.log[-4000:]
