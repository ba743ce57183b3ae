"""Four players pull a lever that counts, and ring a bell whose scene takes them through quests."""

import json
import re
from collections import Counter

from trials.workloads.foursome import GAME, PLAYERS, Foursome

QUESTS, STEPS = 20, 3
SCENES_FOR_A_STEP = 5


def quest(number):
    """The last step is announced by the quest's title."""
    steps = range(number * STEPS + 1, (number + 1) * STEPS + 1)
    return {"steps": [{"name": f"Step {step}", "done": f"scenes >= {step * SCENES_FOR_A_STEP}"}
                      for step in steps],
            "title": f"Step {steps[-1]}", "reward": [{"add": "prizes"}],
            **({"if": f"done quest{number - 1}"} if number else {})}


def puzzle_world():
    counter = {"scope": "player", "counter": True}
    return {
        "rooms": {"hall": {"scenery": {"lever": "It is oiled.", "bell": "It is cracked."}}},
        "kinds": {"ticket": {"like": "thing"}},
        "flags": {"ringing": "player", "all_pulls": {"scope": "world", "counter": True},
                  **dict.fromkeys(["pulls", "beats", "scenes", "prizes"], counter)},
        "rules": [
            {"when": "pull lever", "then": [{"add": ["pulls", "all_pulls"]}, "Clunk."]},
            {"when": "ring bell", "if": "not ringing", "else": "It is still ringing.", "then": [
                {"set": "ringing"}, {"add": "beats"}, {"give": "ticket"}, "Beat 1.", {"wait": 2},
                {"add": "beats"}, {"take": "ticket"}, "Beat 2.", {"wait": 2},
                {"add": ["beats", "scenes"]}, {"clear": "ringing"}, "Beat 3."]}],
        "quests": {f"quest{number}": quest(number) for number in range(QUESTS)}}


class Puzzles(Foursome):
    rising = ("beats", "steps")
    goals = ("pulls", "steps shown", "crashes during a scene")

    def __init__(self, directory, seed):
        self.file = directory / "puzzles.yaml"
        self.write_world()
        super().__init__(directory, self.file, seed)

    def world(self):
        return puzzle_world()

    def write_world(self):
        self.file.write_text(json.dumps(self.world()))

    def act(self, bot):
        if self.random.random() < 0.5:
            key = GAME, "pulls", bot.name
            self.tally["pulls"] += 1
            bot.ask("pull lever", "Clunk.", {key: self.ledger[key] + 1})
        else:
            bot.send(self.random.choice(["ring bell"] * 9 + ["wait"]))

    def read(self, name, line):
        if line.startswith("Beat "):
            beats = self.ledger[GAME, "beats", name]
            assert line == f"Beat {beats % 3 + 1}.", f"{name} is told {line!r} after {beats} beats"
            self.count_shown((GAME, "beats", name))
        elif found := re.match(r"(?:Done|Quest complete): Step (\d+)", line):
            steps = self.ledger[GAME, "steps", name]
            assert int(found[1]) == steps + 1, f"{name} is told {line!r} after {steps} steps"
            self.count_shown((GAME, "steps", name))

    def saved_facts(self, db, save, era):
        """No rule is half done, no reward is lost or doubled, and each scene will go on."""
        flags = {(owner, name): value for owner, name, value in db.execute(
            "SELECT owner, name, value FROM variables WHERE save = ?", [save])}
        tickets = Counter(holder for holder, in db.execute(
            "SELECT holder FROM things WHERE save = ? AND kind = 'ticket'", [save]))
        steps = Counter(dict(db.execute(
            "SELECT player, sum(steps_done) FROM quests WHERE save = ? GROUP BY player", [save])))
        facts = {}
        for name in PLAYERS:
            scenes, beat = divmod(flags[name, "beats"], 3)
            earned = min(scenes // SCENES_FOR_A_STEP, QUESTS * STEPS)
            assert (flags[name, "scenes"], flags[name, "ringing"], tickets[name]) == (
                scenes, beat > 0, beat == 1), f"{name}'s scene is torn, at beat {beat}"
            assert (steps[name], flags[name, "prizes"]) == (earned, earned // STEPS), name
            facts[era, "pulls", name] = flags[name, "pulls"]
            facts[era, "beats", name] = flags[name, "beats"]
            facts[era, "steps", name] = steps[name]
        assert flags[None, "all_pulls"] == sum(flags[name, "pulls"] for name in PLAYERS)
        under_way, = db.execute("""SELECT count(*) FROM entities WHERE kind = 'waiting scene'
            AND save_id = (SELECT id FROM saves WHERE name = ?)""", [save]).fetchone()
        assert under_way == sum(flags[name, "ringing"] for name in PLAYERS)
        self.tally["crashes during a scene"] += save == "live" and under_way > 0
        return facts
