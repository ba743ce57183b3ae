"""The oracle: everything that the bots have been shown, to be held against a database.

A fact is a key and a value. Each restore starts a new era, and the game of an earlier era is the
save that the restore kept.

    (era, "room", player)       the room's number
    (era, "thing", kind)        every place where one is: holders' names and rooms' numbers
    (era, "characters")         how many there are
    (era, "playing", player)    the adventure, or one of its cabinets
    (era, "board", player)      how far they have come: (hero's id, moves or score, lives lost)
    (era, "drained", player)    how much of the battery has gone
    (None, "account", player), (None, "save", name), (None, "wins", player), (None, "era")
    (None, "mail", words)       mail belongs to no era, since no restore rolls it back
"""

import math
import time
from collections import defaultdict

# These only rise, so the database may be ahead of what was shown: time passes, and a save whose
# sync has failed is there all the same.
RISING = ("board", "drained", "wins", "save")
EATEN = ()


def game_facts(db, save, era):
    facts = {(era, "thing", kind): EATEN for kind, in db.execute(
        "SELECT name FROM kinds WHERE name GLOB 'coin_*' OR name GLOB 'bun_*'")}
    for kind, place in db.execute(
            "SELECT kind, coalesce(holder, room) FROM things WHERE save = ?", [save]):
        facts[era, "thing", kind] += (place,)
    numbers = defaultdict(dict)
    for entity, attribute, value in db.execute(
            "SELECT id, attribute, value FROM attributes WHERE save = ?", [save]):
        numbers[entity][attribute] = value
    for name, room, battery, playing, token in db.execute("""
            SELECT name, room, battery, playing, (SELECT id FROM entity_details
                WHERE save = ?1 AND holder_id = players.id AND kind = 'arcade_token')
            FROM players WHERE save = ?1 AND name GLOB 'Bot*'""", [save]):
        facts[era, "room", name] = room
        facts[era, "playing", name] = playing
        facts[era, "drained", name] = 100 - battery
        if token:
            hero = numbers[numbers[token]["hero"]] or {"moves": math.inf}  # its game is over
            facts[era, "board", name] = (numbers[token]["hero"], hero.get("score", hero["moves"]),
                                         -hero.get("lives", 0))
    facts[era, "characters"], = db.execute(
        "SELECT count(*) FROM characters WHERE save = ? AND room", [save]).fetchone()
    return facts


def database_facts(db, first_era):
    saves = [name for name, in db.execute("SELECT name FROM saves")]
    # Only the latest of these saves are kept, so they are not to be counted.
    era = max((int(name.split("-")[-1]) for name in saves if name.startswith("before-restore")),
              default=0)
    facts = {(None, "era"): era, **game_facts(db, "live", era)}
    for earlier in range(first_era, era):
        facts.update(game_facts(db, f"before-restore-{earlier + 1}", earlier))
    facts.update({(None, "save", name): True for name in saves if name.startswith("save")})
    facts.update({(None, "account", name): True
                  for name, in db.execute("SELECT name FROM accounts")})
    facts.update({(None, "mail", words): True for words, in db.execute("SELECT words FROM mail")})
    facts.update({(None, "wins", name): count for name, count in db.execute(
        "SELECT name, count(*) FROM scores WHERE game GLOB 'lane*' GROUP BY name")})
    return facts


class Ledger:
    """Starts from facts that are known to be safe."""

    def __init__(self, facts):
        self.history = defaultdict(lambda: [(0, None)])
        self.history.update({key: [(0, value)] for key, value in facts.items()})
        self.hopes = {}  # what each command on its way would make true, by its sender
        self.shown_count = 0

    def __getitem__(self, key):
        return self.history[key][-1][1] if key in self.history else None

    def show(self, key, value):
        if value != self[key]:
            self.history[key].append((time.monotonic(), value))
            self.shown_count += 1

    def glimpse(self, key, value, too_late=()):
        """A value that may be out of date, unless it is the proof that a command has worked. It may
        be older than the commands of the senders in `too_late`."""
        for sender, hope in self.hopes.items():
            if key in hope and hope[key] == value and sender not in too_late:
                for fact in self.hopes.pop(sender).items():
                    self.show(*fact)
                return

    def is_in_play(self, key):
        return any(key in hope for hope in self.hopes.values())

    def is_hoped(self, key, value):
        return any(key in hope and hope[key] == value for hope in self.hopes.values())

    def first_missing(self, key, stored):
        """The oldest (time, value) shown for `key` that came after what is stored, or None."""
        history = self.history.get(key, [(0, None)])
        if key[1] in RISING:
            return next(((when, value) for when, value in history
                         if value is not None and (stored is None or stored < value)), None)
        if self.is_hoped(key, stored):
            return None
        matches = [index for index, (_, value) in enumerate(history) if value == stored]
        assert matches, f"{key} is {stored}, which nobody was shown or asked for: {history[-5:]}"
        return next(iter(history[matches[-1] + 1:]), None)

    def losses(self, facts, era=...):
        """What was shown and is not among `facts`, oldest first, as (time, key, shown, stored)."""
        missing = ((key, self.first_missing(key, facts.get(key)))
                   for key in {*facts, *self.history} if era in (..., key[0]))
        return sorted(((shown[0], key, shown[1], facts.get(key)) for key, shown in missing
                       if shown), key=lambda loss: loss[0])

    def count_unshown(self, facts):
        """Commands that were committed, with the crash coming before their replies."""
        return sum(bool(hope) and all(facts.get(key) == value for key, value in hope.items())
                   for hope in self.hopes.values())
