"""A school plays the campus on every interface, with default settings, while ten are rude."""

import ctypes
import ctypes.util
import random
import re
import resource
import select
import sqlite3
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from harness import PASSWORD, PATIENCE, SANITIZED, SOURCE, Server, eventually, make_certificate
from trials import rude
from trials.visitors import ASK_FOR_GMCP
from wire import WebSocket, Wire

MEMORY_CAP = 512 << 20
INTERFACES = ("telnet", "gmcp", "tls", "websocket")
COMMANDS = [*"nsew" * 5, *["look"] * 6, "inventory", "status", "map", "who", "saves", "take food",
            "say has anyone found the key?", "emote waves", "tell Teacher I am stuck"]
NEVER_SEEN = [text.encode() for text in (rude.INSULT, "too much too quickly",
                                         f"{rude.MUTED} gives up", f"{rude.IGNORED} gives up")]
TEACHERS_SHOUT = "Take no notice of them"


class Size(NamedTuple):
    pupils: int = 300
    latecomers: int = 200
    old_accounts: int = 10000
    changers: int = 200
    savers: int = 40
    sign_ups: int = 490
    visits: int = 520
    shouts: int = 100
    pause: float = 3  # between one pupil's commands
    calm_seconds: float = 12  # before the rude ones, and again after
    rude_seconds: float = 40


def hash_password(passes, memory):
    sodium = ctypes.CDLL(ctypes.util.find_library("sodium"))
    hashed, size = ctypes.create_string_buffer(128), ctypes.c_ulonglong
    assert sodium.sodium_init() >= 0 and sodium.crypto_pwhash_str(
        hashed, PASSWORD.encode(), size(len(PASSWORD)), size(passes), size(memory)) == 0
    return hashed.value.decode()


def read_unread(link):
    pieces = []
    while select.select([link.socket], [], [], 0)[0]:
        pieces.append(link.receive())
        assert pieces[-1], "the server hung up"
    return b"".join(pieces)


def numbered(stem, count):
    return [f"{stem}{number}" for number in range(count)]


def prepare(directory, size):
    """Leaves a used database. Only the accounts that are timed have a hash of full cost."""
    server = Server(directory, SOURCE / "worlds/campus.yaml", "--per-address", 0)
    server.create("Teacher").close()
    (full,), = server.sql("SELECT password_hash FROM accounts")
    quick = hash_password(passes=1, memory=8192)
    pupils, old = numbered("Pupil", size.pupils), numbered("Old", size.old_accounts)
    gang = [*numbered("Changer", size.changers), *numbered("Saver", size.savers), rude.MUTED,
            rude.IGNORED, rude.HOARDER, rude.ACCOMPLICE]
    late = numbered("Late", size.latecomers)
    with closing(sqlite3.connect(server.db, timeout=PATIENCE)) as db, db:
        db.executemany("INSERT INTO accounts (name, password_hash) VALUES (?, ?)",
                       [(name, quick) for name in pupils + old + gang]
                       + [(name, full) for name in late])
        db.executemany("INSERT INTO ignores (account, ignored) VALUES (?, ?)",
                       [(name, rude.IGNORED) for name in ["Teacher", *pupils, *late]])
        db.execute("UPDATE accounts SET role = 'admin' WHERE name = 'Teacher'")
        db.execute("UPDATE accounts SET muted_until = datetime('now', '+1 day') WHERE name = ?",
                   [rude.MUTED])
    for start in range(0, len(old), 100):
        links = [Wire(server.port) for _ in old[start:start + 100]]
        for link, name in zip(links, old[start:]):
            link.send(f"connect {name} {PASSWORD}\r\n3e\r\ns\r\nquit\r\n".encode())
        assert all(b"Welcome" in link.until_closed() for link in links)
    server.close()


def start_server(directory):
    certificate, key = make_certificate(directory)
    server = Server(directory, None, "--speed", 1, "--rate", 20, "--tls-cert", certificate,
                    "--tls-key", key)
    if not SANITIZED:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    server.certificate = certificate
    return server


class School:
    """`seconds[what, phase]` lists how long each reply, login or save took."""

    def __init__(self, server, size):
        self.server, self.size = server, size
        self.seconds = defaultdict(list)
        self.heard_teacher = set()
        self.phase = None
        self.over = threading.Event()

    def connect(self, number):
        server, interface = self.server, INTERFACES[number % len(INTERFACES)]
        if interface == "websocket":
            link = WebSocket(server.http_port, telnet=True, certificate=server.certificate)
        elif interface == "tls":
            link = Wire(server.tls_port, certificate=server.certificate)
        else:
            link = Wire(server.port)
        link.ask(ASK_FOR_GMCP if interface in ("gmcp", "websocket") else b"")
        return link

    def type(self, link, line, what=None):
        """What came meanwhile is read first, so that only the reply is timed. A pupil reads at no
        other time, which is harder on the server than any real client."""
        earlier = read_unread(link)
        phase, began = self.phase, time.perf_counter()
        reply = link.ask(f"{line}\r\n".encode())
        self.seconds[what, phase].append(time.perf_counter() - began)
        seen = earlier + reply
        assert [text for text in NEVER_SEEN if text in seen] == []
        if TEACHERS_SHOUT.encode() in seen:
            self.heard_teacher.add(link)
        return reply

    def log_in(self, name, number, what=None):
        link = self.connect(number)
        reply = self.type(link, f"connect {name} {PASSWORD}", what)
        assert b"Welcome" in reply, reply
        return link

    def play(self, number, link):
        dice = random.Random(number)
        while not self.over.wait(dice.uniform(0, 2 * self.size.pause)):
            line = "shout anyone near the library?" if dice.random() < 0.005 else None
            self.type(link, line or dice.choice(COMMANDS), "replies")
        assert b"Exits:" in self.type(link, "look")
        assert link in self.heard_teacher

    def come_late(self):
        size = self.size
        pause = (2 * size.calm_seconds + size.rude_seconds) / size.latecomers
        for number in range(size.latecomers):
            self.log_in(f"Late{number}", number, "logins").close()
            if self.over.wait(pause):
                return

    def need_things(self, teacher, pupil):
        """What the rude ones are trying to use up."""
        eventually(lambda: self.server.sql("SELECT 1 FROM saves WHERE name LIKE '%loser%'"))
        self.type(teacher, f"shout {TEACHERS_SHOUT}")
        assert b'saved as "week2"' in self.type(teacher, "save week2", "a teacher's save")
        assert b"saved as" in self.type(pupil, "save week2", "a pupil's save")
        assert b"You shout" in self.type(pupil, "shout " + "A pasted paragraph. " * 50)
        reply = self.type(self.connect(0), f"create Newcomer {PASSWORD}", "a sign-up")
        assert b"Welcome" in reply, reply

    def spend(self, phase, seconds, meanwhile=lambda: None):
        self.phase = phase
        end = time.monotonic() + seconds
        meanwhile()
        time.sleep(max(0, end - time.monotonic()))
        self.phase = None


def give_lesson(school, gang, teacher, pupil):
    size = school.size
    school.spend("calm", size.calm_seconds)
    gang.begin.set()
    school.spend("rude", size.rude_seconds, lambda: school.need_things(teacher, pupil))
    tally = gang.stop()
    time.sleep(size.calm_seconds / 6)  # while the server sees them all off
    school.spend("calm", size.calm_seconds)
    return tally


def run(directory, size):
    """Returns the times, what the rude ones got done, and the server's peak memory in MiB."""
    prepare(directory, size)
    with closing(start_server(directory)) as server, \
            closing(rude.GangProcess(server.port, size)) as gang:
        server.sql("UPDATE things SET holder = ? WHERE save = 'live' AND kind = 'rodney'",
                   rude.HOARDER)
        school = School(server, size)
        teacher = school.log_in("Teacher", 0)
        pupil, *others = [school.log_in(name, number)
                          for number, name in enumerate(numbered("Pupil", size.pupils))]
        with ThreadPoolExecutor(size.pupils) as pool:
            lives = [pool.submit(school.come_late),
                     *(pool.submit(school.play, *each) for each in enumerate(others))]
            try:
                tally = give_lesson(school, gang, teacher, pupil)
            finally:
                school.over.set()
        for life in lives:
            life.result()
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    assert not tally["reserved names taken"]
    return school.seconds, tally, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
