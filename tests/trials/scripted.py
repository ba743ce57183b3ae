"""Kills the server while two people play at dice in The Drowned Duck, one teaches its parrot, and
one keeps calling up its ghost. Each of those shows a number that only rises."""

import re

from harness import SOURCE
from trials.foursome import Foursome

NUMBERS = "one two three four five six".split()
FACES = "ones twos threes fours fives sixes".split()
VERSES = ["note hangs", "Frost creeps", "stands dripping", "growing thin", "sinks back"]


class Inn(Foursome):
    """`shown` is how far each thing has been seen to get."""

    def __init__(self, directory, seed):
        super().__init__(directory, SOURCE / "worlds/duck.yaml", seed)
        self.shown = {"dice": (0, 0, 0), "parrot": 0, "scene": (0, 0)}
        self.server.sql("UPDATE players SET room = (SELECT room FROM rooms WHERE key = 'cellar')"
                        " WHERE name = 'Di'")

    def choose(self, name):
        if name == "Di":
            return "ring"
        if name == "Cy":
            return self.random.choice(["say hello"] * 4 + ["east", "west"])
        bid = f"bid {self.random.randint(1, 5)} {self.random.randint(2, 6)}"
        return self.random.choice(["sit", "liar", bid, bid, bid])

    def read(self, name, line):
        """Ann never leaves the taproom, so she sees all of the dice game, in order."""
        if name == "Ann" and (found := re.match(r"Round (\d+)", line)):
            self.show("dice", (int(found[1]), 0, 0))
        elif name == "Ann" and (found := re.match(r"\w+ bids? (\w+) (\w+)\.", line)):
            count = NUMBERS.index(found[1]) + 1 if found[1] in NUMBERS else int(found[1])
            face = (NUMBERS if count == 1 else FACES).index(found[2]) + 1
            self.show("dice", (self.shown["dice"][0], count, face))
        elif name == "Cy" and (found := re.search(r"learnt so far: (\d+)", line)):
            self.show("parrot", int(found[1]))
        elif name == "Di" and (found := re.search(r"beam: number (\d+)", line)):
            self.show("scene", (int(found[1]), 0))
        elif name == "Di":
            for number, words in enumerate(VERSES, 1):
                if words in line:
                    assert number == self.shown["scene"][1] + 1, f"out of order: {line}"
                    self.show("scene", (self.shown["scene"][0], number))

    def show(self, what, value):
        self.tally[f"steps of the {what} shown"] += value > self.shown[what]
        self.shown[what] = max(value, self.shown[what])

    def inspect(self):
        """Nothing shown is lost, no handler is half done, and whatever is under way will go on."""
        rows = self.server.sql("SELECT owner, name, value FROM variables WHERE save = 'live'")
        world = {name: value for owner, name, value in rows if owner is None}
        timers = {handler for handler, in self.server.sql(
            "SELECT attributes ->> 'handler' FROM entities WHERE kind = 'script timer' AND due"
            " AND NOT ifnull(attributes ->> 'cancelled', 0)")}
        stored = {
            "dice": (world.get("round", 0), world.get("count", 0),
                     world["face"] if "bidder" in world else 0),
            "parrot": sum(value for _, name, value in rows if name == "learnt"),
            "scene": (world.get("hauntings", 0), world.get("verse", len(VERSES)))}
        for what, value in stored.items():
            assert value >= self.shown[what], f"{what}: {self.shown[what]} is stored as {value}"
        self.shown = stored
        assert ("verse" in world) == ("verse" in timers)
        assert ("seats" in world) == ("move" in timers)
        assert any(handler.startswith("every") for handler in timers)
        self.tally["kills during a scene"] += "verse" in world
        self.tally["kills during a round"] += "turn" in world
        if "turn" in world:
            ids = dict(self.server.sql("SELECT id, ifnull(name, '#' || id) FROM entities"))
            for seat in world["seats"].split():
                own = {name: value for owner, name, value in rows if owner == ids[int(seat)]}
                assert len(own["cup"].split()) == own["dice"]
