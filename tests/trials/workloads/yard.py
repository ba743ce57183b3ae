"""Bots walk, take, drop, give, eat, mail, play tile games, save and restore, while more sign up."""

import time
from contextlib import suppress

from harness import SOURCE
from trials.workload import Workload
from trials.workloads.yard_bot import YardBot
from trials.workloads.yard_facts import database_facts, game_facts

WORLD = SOURCE / "tests/trials/world/yard.yaml"
SPEED = 10
# After more between two crashes, the server would prune a game that has yet to be checked.
RESTORES_KEPT = 10


class Yard(Workload):
    rising = ("board", "drained", "wins")
    goals = ("take", "walk")
    builds = False

    def __init__(self, directory, seed, size=8, **options):
        self.first_era = 0
        super().__init__(directory, WORLD, seed, [f"Bot{number}" for number in range(size)],
                         **options)

    def make_bot(self, name):
        return YardBot(self, name)

    def saved_facts(self, db, save, era):
        return game_facts(db, save, era)

    def stored_facts(self, db):
        return database_facts(db, self.first_era)

    def last_stored_command(self, db):
        """A letter's words are the time at which it was written."""
        return max((int(words.removeprefix("letter")) / 1e9
                    for words, in db.execute("SELECT words FROM mail")), default=0)

    def start(self):
        self.era = self.first_era = self.facts[None, "era"]
        self.facts = {key: value for key, value in self.facts.items() if key[0] in (None, self.era)}
        self.kinds = [key[2] for key in self.facts if key[:2] == (self.era, "thing")]
        self.restorer = None
        super().start("--speed", SPEED)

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
            self.bots.append(self.make_bot(f"New{self.tally['sign up']}"))
            self.bots[-1].log_in()

    def call_for_restore(self, bot):
        if self.era - self.first_era < RESTORES_KEPT:
            self.restorer = bot

    def act(self, bot):
        if self.random.random() < self.chores:
            self.random.choice([self.save, self.save, self.call_for_restore, self.sign_up])(bot)
            return
        choices = list(bot.choices())
        _, verb, line, hope = self.random.choices(choices, [each[0] for each in choices])[0]
        self.tally[verb] += 1
        bot.send(line, hope)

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


class EditedYard(Yard):
    """The bots also rename a room, so that all they do is carried over to one world after another.
    """

    goals = ("edit", "play")
    builds = True
