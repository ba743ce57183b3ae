"""Kills the server while four players fight rats, flee, die and loot, and the rats come back."""

import re
from collections import Counter

from trials.foursome import Foursome

# A rat is worth as many coins as points of experience, in a sum that up to four can share evenly.
WORLD = """
fights: true
reset_seconds: 4
rooms:
  hall: {exits: {down: pit}}
  pit: {contents: [3 rat]}
kinds:
  player: {max_level: 1, health: 12, pocket_money: 0, death_loss_percent: 0}
  rat: {like: character, level: 1, health: 6, coins: 12, experience: 12, helps: true, carries: bun}
  bun: {like: food, nourishment: 2}
"""


class Brawl(Foursome):
    """`shown` is the experience that each player has been told of."""

    def __init__(self, directory, seed):
        (directory / "pit.yaml").write_text(WORLD)
        super().__init__(directory, directory / "pit.yaml", seed)
        self.shown = Counter()

    def choose(self, name):
        return self.random.choice(["kill rat"] * 4 + ["down", "assist", "flee", "take all", "eat"])

    def read(self, name, line):
        if found := re.match(r"You gain (\d+) experience", line):
            self.shown[name] += int(found[1])
            self.tally["wins shown"] += 1

    def inspect(self):
        """No win is lost or half paid, and no rat is lost or doubled."""
        rows = self.server.sql(
            "SELECT name, ifnull(attributes ->> 'experience', 0), ifnull(attributes ->> 'money', 0)"
            " FROM entities WHERE name IS NOT NULL")
        assert len(rows) == len(self.tokens)
        for name, experience, money in rows:
            assert money == experience >= self.shown[name], (name, money, experience, self.shown)
            self.shown[name] = experience
        assert self.shown.total() % 12 == 0
        rats = self.server.sql("SELECT attributes ->> 'wounds' FROM entities"
                               " WHERE kind = 'rat' OR attributes ->> 'kind' = 'rat'")
        assert len(rats) == 3
        self.tally["kills with a rat wounded"] += any(wounds for wounds, in rats)
