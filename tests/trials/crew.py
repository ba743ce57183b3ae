"""Bots playing in the yard, on a server that is crashed and started again."""

import math
import select
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from harness import ADMIN, PATIENCE, Server, run
from trials.bot import Bot
from trials.ledger import Ledger, database_facts, game_facts

YARD = Path(__file__).parent / "world/yard.yaml"
SPEED = 10


class Lost(AssertionError):
    """Something that should have lasted is not in the database."""


class Crew:
    """`tally` counts what happened. Between crashes, set `pause`, the mean time that a bot thinks,
    and `chores`, the chance that a command is a save, a restore or a sign-up."""

    def __init__(self, directory, seed, size=8, **options):
        self.random = Random(seed)
        self.regulars = [f"Bot{number}" for number in range(size)]
        self.tally = Counter()
        self.tokens, self.saves, self.bots = {}, {}, []
        self.pause, self.chores = 0.002, 0.02
        self.server = Server(directory, YARD, "--seed", seed, "--per-address", 0, **options)
        for name in self.regulars:
            player = self.server.create(name, packages=["Rookery"])
            self.tokens[name] = player.expect_gmcp("Rookery.Session")["token"]
        self.server.create("Mason")  # who builds, and does not play
        self.server.sql("UPDATE accounts SET role = 'admin'")
        self.server.admin("save", "save0")
        self.server.close()
        self.era, self.ledger, self.saves_asked = 0, None, {}
        self.inspect()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        self.server.process.kill()
        self.server.process.wait()
        self.server.process.stdout.close()

    def start(self):
        """From what inspect() last found."""
        self.ledger, self.saves_asked = Ledger(self.facts), {}
        self.era = self.first_era = self.facts[None, "era"]
        self.kinds = [key[2] for key in self.facts if key[:2] == (self.era, "thing")]
        self.restorer = None
        self.server.port = self.server.web_url = None  # another test may have taken them
        self.server.start("--speed", SPEED, "--http-port", "off")
        self.bots = [Bot(self, name) for name in self.regulars]
        for bot in self.bots:
            bot.log_in()
        self.play_until(lambda: all(bot.connected for bot in self.bots))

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
        self.saves_asked[name] = bot.era, time.monotonic()
        bot.send(f"save {name}", {(None, "save", name): True})

    def restore(self, bot):
        """Only when no other command is on its way, since its era would be in doubt."""
        self.tally["restore"] += 1
        self.restorer = None
        name = self.random.choice(list(self.saves))
        bot.send(f"restore {name}", self.next_era(self.saves[name]))

    def next_era(self, saved_facts):
        return {(None, "era"): self.era + 1,
                **{(self.era + 1, *key[1:]): value for key, value in saved_facts.items()}}

    def sign_up(self, _):
        self.tally["sign up"] += 1
        with suppress(ConnectionError):  # the server has been killed, which listen() will find
            self.bots.append(Bot(self, f"New{self.tally['sign up']}"))
            self.bots[-1].log_in()

    def call_for_restore(self, bot):
        self.restorer = bot

    def act(self, bot):
        if self.random.random() < self.chores:
            self.random.choice([self.save, self.save, self.call_for_restore, self.sign_up])(bot)
            return
        choices = list(bot.choices())
        _, verb, line, hope = self.random.choices(choices, [each[0] for each in choices])[0]
        self.tally[verb] += 1
        bot.send(line, hope)

    def is_quiet(self):
        return not any(bot.marker for bot in self.bots[:len(self.regulars)])

    def give_orders(self):
        self.era = self.ledger[None, "era"]
        regulars = self.bots[:len(self.regulars)]
        if not all(bot.connected and bot.era == self.era and not bot.is_restoring()
                   for bot in regulars):
            return
        if self.restorer and self.is_quiet():
            self.restore(self.restorer)
            return
        for bot in regulars:
            if not (self.restorer or bot.marker) and bot.rests_until <= time.monotonic():
                self.act(bot)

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

    def last_finished_save(self):
        """When it was asked for, or 0."""
        return max((asked for name, (_, asked) in self.saves_asked.items()
                    if self.ledger[None, "save", name]), default=0)

    def inspect(self, safe_until=math.inf):
        """Holds a copy of the files against the ledger, so that the server is left to recover the
        originals. Returns when the oldest lost fact was shown, if any is lost."""
        copy = self.server.db.with_name("copy.db")
        for ending in "", "-wal":
            if Path(f"{self.server.db}{ending}").exists():
                shutil.copy(f"{self.server.db}{ending}", f"{copy}{ending}")
        check = run(ADMIN, "--db", copy, "check")
        assert check.returncode == 0, check.stderr
        with closing(sqlite3.connect(copy)) as db:
            self.facts = database_facts(db, self.first_era if self.ledger else 0)
            for name in (key[2] for key in self.facts if key[1] == "save"):
                if name not in self.saves:
                    self.inspect_save(db, name)
        oldest = self.compare(safe_until) if self.ledger else None
        era = self.facts[None, "era"]
        self.facts = {key: value for key, value in self.facts.items() if key[0] in (None, era)}
        return oldest

    def inspect_save(self, db, name):
        era, asked = self.saves_asked.get(name, (0, 0))
        self.saves[name] = game_facts(db, name, era)
        losses = self.ledger.losses(self.saves[name], era) if asked else []
        if losses and losses[0][0] < asked:
            raise Lost(f"{name} lacks what was shown before it was asked for: {losses[0]}")

    def compare(self, safe_until):
        losses = self.ledger.losses(self.facts)
        for when, key, shown, stored in losses:
            if when < safe_until or key[1] == "save":
                raise Lost(f"{key} was shown as {shown}, and is stored as {stored}")
        self.tally["committed but not yet shown"] += self.ledger.count_unshown(self.facts)
        return losses[0][0] if losses else None
