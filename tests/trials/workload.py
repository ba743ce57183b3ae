"""What bots do, and what a database must then hold, whichever way the server is brought down."""

import math
import select
import shutil
import sqlite3
import time
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from harness import ADMIN, PATIENCE, Server, run
from trials.ledger import Ledger


class Lost(AssertionError):
    """Something that should have lasted is not in the database."""


def copy_with_log(db):
    """For looking at after a crash, so that the server is left to recover the originals."""
    copy = db.with_name("copy.db")
    for ending in "", "-wal":
        if Path(f"{db}{ending}").exists():
            shutil.copy(f"{db}{ending}", f"{copy}{ending}")
    return copy


class Workload(ABC):
    """Goes round start(), play, finish_off() and inspect(). `tally` counts what happened. Between
    crashes, set `pause`, the mean time that a bot thinks, and `chores`, the chance that a command
    is a save or the like."""

    rising = ()  # see Ledger
    goals = ()  # what must be in the tally before a trial has tried anything

    def __init__(self, directory, world, seed, names, **options):
        self.random, self.regulars = Random(seed), names
        self.tally = Counter()
        self.tokens, self.saves, self.saves_asked, self.bots = {}, {}, {}, []
        self.pause, self.chores = 0.002, 0.02
        self.era, self.ledger = 0, None
        self.server = Server(directory, world, "--seed", seed, "--per-address", 0,
                             "--http-port", "off", **options)
        try:
            for name in names:
                player = self.server.create(name, packages=["Rookery"])
                self.tokens[name] = player.expect_gmcp("Rookery.Session")["token"]
            self.server.admin("save", "save0")
        finally:
            self.server.close()
        self.server.sql("UPDATE accounts SET role = 'admin'")
        self.inspect()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        self.server.process.kill()
        self.server.process.wait()
        self.server.process.stdout.close()

    @abstractmethod
    def make_bot(self, name):
        """A Bot, connected."""

    @abstractmethod
    def give_orders(self):
        """Has any bots that are ready send their next commands."""

    @abstractmethod
    def saved_facts(self, db, save, era):
        """The facts of one save. It asserts whatever must hold between them."""

    @abstractmethod
    def stored_facts(self, db):
        """Likewise, all the facts but accounts and saves."""

    @abstractmethod
    def last_stored_command(self, db):
        """When the latest command that is known to be in the database was sent, or 0."""

    def start(self, *options):
        """From what inspect() last found."""
        # A save whose sync has failed is there all the same.
        self.ledger, self.saves_asked = Ledger(self.facts, ("save", *self.rising)), {}
        self.server.port = None  # another test may have taken it
        self.server.start(*options)
        self.bots = [self.make_bot(name) for name in self.regulars]
        for bot in self.bots:
            bot.log_in()
        assert self.play_until(lambda: all(bot.connected for bot in self.bots), acting=False), (
            self.server.log[-2000:])

    def hang_up(self):
        while self.bots:
            self.bots.pop().player.close()

    def listen(self, seconds):
        """Reads all there is, so that nothing old can pass for the proof of a new command."""
        sockets = {bot.player.socket: bot for bot in self.bots}
        while sockets and (ready := select.select(sockets, [], [], seconds)[0]):
            seconds = 0
            for link in ready:
                if not sockets[link].receive():
                    sockets.pop(link)
        for bot in self.bots:
            if bot.answered:
                self.ledger.hopes.pop(bot.name, None)
                bot.marker, bot.answered = None, False
                bot.rests_until = time.monotonic() + self.random.uniform(0, 2 * self.pause)
        return len(sockets) == len(self.bots)

    def save(self, bot):
        self.tally["save"] += 1
        name = f"save{self.tally['save']}"
        self.saves_asked[name] = self.era, time.monotonic()
        bot.send(f"save {name}", {(None, "save", name): True})

    def is_quiet(self):
        return not any(bot.marker for bot in self.bots[:len(self.regulars)])

    def play_until(self, done, acting=True):
        """False if the server died first."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"play is stuck: {self.server.log[-1000:]}"
            if acting:
                self.give_orders()
            if not self.listen(max(self.pause, 0.001)):
                return False
        return True

    def play(self, count):
        """Until that many more facts have been shown."""
        enough = self.ledger.shown_count + count
        assert self.play_until(lambda: self.ledger.shown_count >= enough), self.server.log[-2000:]

    def finish_off(self):
        """Kills the server if it still lives, and reads its last words."""
        self.server.kill()
        assert self.server.process.returncode == -9, self.server.log[-4000:]
        for bot in self.bots:
            while bot.receive():
                pass
        self.hang_up()
        self.tally["facts shown"] += self.ledger.shown_count
        self.tally["saves finished"] += len(self.finished_saves())

    def finished_saves(self):
        """When each was asked for."""
        return [asked for name, (_, asked) in self.saves_asked.items()
                if self.ledger[None, "save", name]]

    def last_finished_save(self):
        return max(self.finished_saves(), default=0)

    def inspect(self, safe_until=math.inf):
        """Holds the database against the ledger. Returns when the oldest lost fact was shown, if
        any is lost."""
        copy = copy_with_log(self.server.db)
        check = run(ADMIN, "--db", copy, "check")
        assert check.returncode == 0, check.stderr
        with closing(sqlite3.connect(copy)) as db:
            self.facts = self.stored_facts(db)
            for name, in db.execute("SELECT name FROM accounts"):
                self.facts[None, "account", name] = True
            for name, in db.execute("SELECT name FROM saves WHERE name GLOB 'save*'").fetchall():
                self.facts[None, "save", name] = True
                if name not in self.saves:
                    self.inspect_save(db, name)
            # A database of one instant holds all that was shown before any command that it holds.
            safe_until = max(safe_until, self.last_stored_command(db))
        return self.compare(safe_until) if self.ledger else None

    def inspect_save(self, db, name):
        era, asked = self.saves_asked.get(name, (0, 0))
        self.saves[name] = self.saved_facts(db, name, era)
        losses = self.ledger.losses(self.saves[name], era) if asked else []
        if losses and losses[0][0] < asked:
            raise Lost(f"{name} lacks what was shown before it was asked for: {losses[0]}")

    def compare(self, safe_until):
        losses = self.ledger.losses(self.facts)
        self.tally.update({f"crashes that lost: {key[1]}" for _, key, _, _ in losses})
        for when, key, shown, stored in losses:
            if when <= safe_until or key[1] == "save":
                raise Lost(f"{key} was shown as {shown}, and is stored as {stored}")
        self.tally["committed but not yet shown"] += self.ledger.count_unshown(self.facts)
        return losses[0][0] if losses else None
