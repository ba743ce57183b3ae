"""Four players fight rats, flee, die and loot, and the rats come back."""

import re

from trials.workloads.foursome import GAME, Foursome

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


class Fights(Foursome):
    rising = ("experience",)
    goals = ("experience shown", "crashes with a rat wounded")

    def __init__(self, directory, seed):
        (directory / "pit.yaml").write_text(WORLD)
        super().__init__(directory, directory / "pit.yaml", seed)

    def act(self, bot):
        bot.send(self.random.choice(
            ["kill rat"] * 4 + ["down", "assist", "flee", "take all", "eat"]))

    def read(self, name, line):
        if found := re.match(r"You gain (\d+) experience", line):
            self.count_shown((GAME, "experience", name), int(found[1]))

    def saved_facts(self, db, save, era):
        """No win is half paid, and no rat is lost or doubled."""
        entities = "FROM entities WHERE save_id = (SELECT id FROM saves WHERE name = ?)"
        facts = {}
        for name, experience, money in db.execute(f"""
                SELECT name, ifnull(attributes ->> 'experience', 0),
                    ifnull(attributes ->> 'money', 0) {entities} AND name NOTNULL""", [save]):
            assert money == experience, f"{name} has {money} coins and {experience} experience"
            facts[era, "experience", name] = experience
        assert sum(facts.values()) % 12 == 0, facts
        wounds = [count for count, in db.execute(
            f"SELECT attributes ->> 'wounds' {entities} AND 'rat' IN (kind, attributes ->> 'kind')",
            [save])]
        assert len(wounds) == 3
        self.tally["crashes with a rat wounded"] += save == "live" and any(wounds)
        return facts
