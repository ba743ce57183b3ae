"""A workload of four players who go by the text that they are sent, and a keeper who saves."""

import re
import time
from abc import abstractmethod

from trials.bot import Bot
from trials.workload import Workload

PLAYERS = ["Ann", "Bob", "Cy", "Di"]
KEEPER = "Keeper"
GAME = 0  # the only era, since nobody restores
SPEED = 100


class TextBot(Bot):
    def __init__(self, foursome, name):
        super().__init__(foursome, name, ["Room"])
        self.proof, self.replies = None, []

    def ask(self, line, proof, hope):
        """A command that must work, and whose reply then holds the text `proof`."""
        self.send(line, hope)
        self.proof, self.replies = proof, []

    def read_text(self, text):
        for line in text.splitlines():
            line = line.lstrip("> ")
            if self.proof and self.proof in line:
                self.proof = None
                self.ledger.fulfil(self.name)
            elif self.proof:
                self.replies.append(line)
            if self.marker and self.marker in line:
                assert not self.proof, f"{self.name}'s {self.line!r} failed: {self.replies}"
                self.answered = True
            elif found := re.match(r'The game is saved as "(\w+)"', line):
                self.ledger.show((None, "save", found[1]), True)
            else:
                self.workload.read(self.name, line)

    def read_gmcp(self, package, data):
        super().read_gmcp(package, data)
        if package == "Room.Info":
            self.workload.see_room(data["name"])


class Foursome(Workload):
    def __init__(self, directory, world, seed):
        super().__init__(directory, world, seed, [*PLAYERS, KEEPER])

    @abstractmethod
    def act(self, bot):
        """Sends that player's next command, if they have one."""

    def read(self, name, line):
        """Notes what that player has been shown, other than the proof of a command."""

    def see_room(self, name):
        """Somebody has been shown the name of the room that they are in."""

    def make_bot(self, name):
        return TextBot(self, name)

    def stored_facts(self, db):
        return self.saved_facts(db, "live", GAME)

    def last_stored_command(self, db):
        motd, = db.execute("SELECT motd FROM talk_settings").fetchone()
        return float(motd or 0)

    def start(self):
        """Everyone logs in with the clock stopped, so that nothing happens unseen."""
        super().start()
        assert self.play_until(self.is_quiet, acting=False)
        self.bots[-1].send(f"speed {SPEED}")

    def give_orders(self):
        for bot in self.bots:
            if bot.marker or bot.rests_until > time.monotonic():
                continue
            if bot.name != KEEPER:
                self.act(bot)
            elif self.random.random() < self.chores:
                self.save(bot)
            else:
                bot.send(f"motd {time.monotonic()}")

    def count_shown(self, key, amount=1):
        self.ledger.show(key, self.ledger[key] + amount)
        self.tally[f"{key[1]} shown"] += 1
