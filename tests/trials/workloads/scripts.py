"""Two people play at dice in The Drowned Duck, one teaches its parrot, and one keeps calling up its
ghost. Each of those shows a number that only rises."""

import re

from harness import SOURCE
from trials.workloads.foursome import GAME, Foursome

NUMBERS = "one two three four five six".split()
FACES = "ones twos threes fours fives sixes".split()
VERSES = ["note hangs", "Frost creeps", "stands dripping", "growing thin", "sinks back"]


class Scripts(Foursome):
    rising = ("dice", "parrot", "scene")
    goals = ("crashes during a scene", "crashes during a round", "steps of the parrot shown")

    def __init__(self, directory, seed):
        super().__init__(directory, SOURCE / "worlds/duck.yaml", seed)
        self.server.sql("UPDATE players SET room = (SELECT room FROM rooms WHERE key = 'cellar')"
                        " WHERE name = 'Di'")

    def act(self, bot):
        if bot.name == "Di":
            bot.send("ring")
        elif bot.name == "Cy":
            bot.send(self.random.choice(["say hello"] * 4 + ["east", "west"]))
        else:
            bid = f"bid {self.random.randint(1, 5)} {self.random.randint(2, 6)}"
            bot.send(self.random.choice(["sit", "liar", bid, bid, bid]))

    def read(self, name, line):
        """Ann never leaves the taproom, so she sees all of the dice game, in order."""
        if name == "Ann" and (found := re.match(r"Game (\d+), round (\d+)", line)):
            self.show("dice", (int(found[1]), int(found[2]), 0, 0))
        elif name == "Ann" and (found := re.match(r"\w+ bids? (\w+) (\w+)\.", line)):
            count = NUMBERS.index(found[1]) + 1 if found[1] in NUMBERS else int(found[1])
            face = (NUMBERS if count == 1 else FACES).index(found[2]) + 1
            self.show("dice", (*self.ledger[GAME, "dice"][:2], count, face))
        elif name == "Cy" and (found := re.search(r"learnt so far: (\d+)", line)):
            self.show("parrot", int(found[1]))
        elif name == "Di" and (found := re.search(r"beam: number (\d+)", line)):
            self.show("scene", (int(found[1]), 0))
        elif name == "Di":
            haunting, verse = self.ledger[GAME, "scene"]
            for number, words in enumerate(VERSES, 1):
                if words in line:
                    assert number == verse + 1, f"out of order: {line}"
                    self.show("scene", (haunting, number))

    def show(self, what, value):
        if value > self.ledger[GAME, what]:
            self.tally[f"steps of the {what} shown"] += 1
            self.ledger.show((GAME, what), value)

    def saved_facts(self, db, save, era):
        """No handler is half done, and whatever is under way will go on."""
        entities = "FROM entities WHERE save_id = (SELECT id FROM saves WHERE name = ?)"
        rows = db.execute("SELECT owner, name, value FROM variables WHERE save = ?",
                          [save]).fetchall()
        world = {name: value for owner, name, value in rows if owner is None}
        timers = {handler for handler, in db.execute(
            f"SELECT attributes ->> 'handler' {entities} AND kind = 'script timer' AND due"
            " AND NOT ifnull(attributes ->> 'cancelled', 0)", [save])}
        assert "script:" not in self.server.log, self.server.log[-2000:]
        assert ("verse" in world) == ("verse" in timers)
        assert ("seats" in world) == ("move" in timers)
        assert any(handler.startswith("every") for handler in timers)
        if "turn" in world:
            ids = dict(db.execute(f"SELECT id, ifnull(name, '#' || id) {entities}", [save]))
            for seat in world["seats"].split():
                own = {name: value for owner, name, value in rows if owner == ids[int(seat)]}
                assert len(own["cup"].split()) == own["dice"]
        if save == "live":
            self.tally["crashes during a scene"] += "verse" in world
            self.tally["crashes during a round"] += "turn" in world
        return {
            (era, "dice"): (world.get("game", 0), world.get("round", 0), world.get("count", 0),
                            world["face"] if "bidder" in world else 0),
            (era, "parrot"): sum(value for _, name, value in rows if name == "learnt"),
            (era, "scene"): (world.get("hauntings", 0), world.get("verse", len(VERSES)))}
