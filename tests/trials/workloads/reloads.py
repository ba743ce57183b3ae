"""An admin keeps editing the world's file and reloading it, a builder keeps renaming a room, and
the other two play at the puzzles."""

import time

from trials.workloads.foursome import GAME
from trials.workloads.puzzles import Puzzles

EDITION, BUILT = (GAME, "edition"), (GAME, "built")


def bricks_in(edition):
    return edition % 3 + 1


class Reloads(Puzzles):
    goals = ("reload", "rename", "starts on edited files", "crashes during a scene")

    def __init__(self, directory, seed):
        self.edition = 0  # of the file
        super().__init__(directory, seed)

    def world(self):
        """Each edition has another room in place of the last one's, and another pile of bricks."""
        world = super().world()
        world["kinds"]["brick"] = {"like": "thing"}
        world["rooms"]["hall"]["contents"] = [f"{bricks_in(self.edition)} brick"]
        world["rooms"][f"wing{self.edition}"] = {"exits": {"south": "hall"}}
        return world

    def start(self):
        """A start takes up an edited file too."""
        is_edited = self.random.random() < 0.5
        self.tally["starts on edited files"] += is_edited
        self.announced = self.edition = self.facts[EDITION] + is_edited
        self.write_world()
        super().start()
        self.ledger.show(EDITION, self.edition)

    def act(self, bot):
        if bot.name == "Cy":
            self.tally["reload"] += 1
            self.edition += 1
            self.write_world()
            bot.ask("reload", "Reloaded the world.", {EDITION: self.edition})
        elif bot.name == "Di":
            self.tally["rename"] += 1
            name = f"Take{time.monotonic_ns()}"
            bot.ask(f"name {name}", "You set", {BUILT: name})
        else:
            super().act(bot)

    def read(self, name, line):
        """The others are told of a reload before the admin, whose reply waits for the disk."""
        super().read(name, line)
        if name == "Ann" and "has reloaded the world" in line:
            self.announced += 1
            self.ledger.glimpse(EDITION, self.announced)

    def saved_facts(self, db, save, era):
        """The game is of the same edition as its world."""
        rooms = dict(db.execute("SELECT key, name FROM rooms WHERE save = ?", [save]))
        name = rooms.pop("hall")
        wing, = rooms
        edition = int(wing.removeprefix("wing"))
        bricks, = db.execute("SELECT count(*) FROM things WHERE save = ? AND kind = 'brick'",
                             [save]).fetchone()
        assert bricks == bricks_in(edition), f"edition {edition} has {bricks} bricks"
        return {**super().saved_facts(db, save, era), EDITION: edition, BUILT: name}

    def stored_facts(self, db):
        """Each reload has kept the game that it replaced."""
        facts = super().stored_facts(db)
        if edition := facts[EDITION]:
            assert self.saved_facts(db, f"before-reload-{edition}", GAME)[EDITION] == edition - 1
        return facts
