"""Two builders rename, dig, stock, undo and redo, while the other two play at the puzzles."""

import re
import time

from trials.workloads.foursome import GAME
from trials.workloads.puzzles import Puzzles

# Each has a room, in which they change nothing that the other does.
ROOMS = {"Cy": "hall", "Di": "den"}
MOST_EDITS = 6


def outcome(builder, edits):
    """What the edits that stand add up to: the room's name, the rooms dug, and the bricks."""
    names = [ROOMS[builder].title(), *(edit for edit in edits if edit.startswith("Take"))]
    return names[-1], {edit for edit in edits if edit.startswith("dug")}, edits.count("brick")


def history(db, builder):
    """The edits that can be undone, and those that can be redone, each with the next one last."""
    done, undone = [], []
    for summary, name, undone_by in db.execute("""
            SELECT summary, changes ->> '$[0].after', undone_by FROM building_history AS history
            WHERE account = (SELECT id FROM accounts WHERE name = ?) AND changes NOTNULL
            ORDER BY undone_by, id""", [builder]):
        found = re.search(r"dug_\w+|brick", summary)
        (undone if undone_by else done).append(found[0] if found else name)
    return tuple(done), tuple(undone)


class Building(Puzzles):
    goals = ("rename", "dig", "stock", "undo", "redo", "crashes during a scene")

    def world(self):
        world = super().world()
        world["rooms"]["den"] = {"exits": {"south": "hall"}}
        world["kinds"]["brick"] = {"like": "thing"}
        return world

    def __init__(self, directory, seed):
        super().__init__(directory, seed)
        self.server.sql("UPDATE players SET room = (SELECT room FROM rooms WHERE key = 'den')"
                        " WHERE name = 'Di'")
        self.new_name = None

    def choices(self, builder):
        """(verb, line, proof, the history after it) for each thing that they might do now."""
        done, undone = self.ledger[None, "history", builder]
        if len(done) < MOST_EDITS:
            number = time.monotonic_ns()
            name, key = f"Take{number}", f"dug_{ROOMS[builder]}_{number}"
            yield "rename", f"name {name}", "You set", ((*done, name), ())
            yield "dig", f"dig way{number} {key}", "You dug", ((*done, key), ())
            yield "stock", "stock brick", "You put", ((*done, "brick"), ())
        # Often enough to keep getting back to the start, since the oldest history is forgotten.
        for _ in range(5 if done else 0):
            yield "undo", "undo", "You undid", (done[:-1], (*undone, done[-1]))
        if undone:
            yield "redo", "redo", "You redid", ((*done, undone[-1]), undone[:-1])

    def act(self, bot):
        if bot.name not in ROOMS:
            super().act(bot)
            return
        verb, line, proof, after = self.random.choice(list(self.choices(bot.name)))
        self.tally[verb] += 1
        if bot.name == "Cy":
            self.new_name = after[0][-1] if verb == "rename" else None
        bot.ask(line, proof, {(None, "history", bot.name): after,
                              (GAME, "built", bot.name): outcome(bot.name, after[0])})

    def see_room(self, name):
        """Those in the hall may see its new name before the builder has a reply."""
        if name == self.new_name:
            self.ledger.fulfil("Cy")

    def saved_facts(self, db, save, era):
        facts = super().saved_facts(db, save, era)
        rooms = {key: (number, name) for key, number, name in db.execute(
            "SELECT key, room, name FROM rooms WHERE save = ?", [save])}
        for builder, key in ROOMS.items():
            number, name = rooms[key]
            bricks, = db.execute("SELECT count(*) FROM things WHERE save = ? AND kind = 'brick'"
                                 " AND room = ?", [save, number]).fetchone()
            dug = {other for other in rooms if other.startswith(f"dug_{key}")}
            facts[era, "built", builder] = name, dug, bricks
        return facts

    def stored_facts(self, db):
        """The world, its history and the game are of one instant."""
        facts = super().stored_facts(db)
        for builder in ROOMS:
            done, _ = facts[None, "history", builder] = history(db, builder)
            assert facts[GAME, "built", builder] == outcome(builder, done), done
        return facts
