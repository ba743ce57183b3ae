"""The worlds that are soaked: what visitors type in each, and what an admin does meanwhile."""

import shutil

from builders import build
from harness import SOURCE

FAIR = SOURCE / "tests/trials/world"


def save_and_restore(keeper):
    reply = keeper.do("save kept", "restore kept")
    assert "Restored" in reply, reply


class Campus:
    """Rounds, and the arcade."""

    commands = [*"nsew" * 6, "look", "take all", "drop all", "eat", "talk", "accept", "refuse",
                "buy", "charge", "open", "map", "status", "inventory", "who", "scores", "say hello",
                "leave", "help", "go start", "emote waves"]
    has_arcade = True
    signs = {}
    samples_in_a_lap = 12

    def __init__(self, directory):
        self.file = SOURCE / "worlds/campus.yaml"

    def keep_house(self, keeper, lap):
        save_and_restore(keeper)
        keeper.do("newround" if lap % 3 == 2 else "reload")


class Village:
    """Nether Wick and a fair: rules, quests, scripts, fights, shops and mail. All the while it is
    built on, and its files are edited."""

    # Much talk and shared maps soon fill recent chat and players' maps, and tidying empties their
    # hands. Otherwise those grow for hours, which the trial could not tell from a leak.
    commands = [*["say hello", "say hello", "share map", "tidy tail\r\ntidy bun"] * 3,
                *"nsewud" * 3, "look", "take all", "drop all", "talk", "quests", "status", "list",
                "buy bun", "map", "go start", "kill rat", "flee", "rest", "wave",
                *["give up\r\ndown\r\nkill rat", "pray", "juggle", "mail {friend} hello"] * 3,
                "mail\r\nmailbox delete all"]
    has_arcade = False
    # What shows that a visitor's commands are having their effect.
    signs = {"fights": b"You attack", "scenes": b"You kneel", "scripts": b"Up it goes",
             "mail": b"You mail"}
    samples_in_a_lap = 1

    def __init__(self, directory):
        shutil.copytree(SOURCE / "worlds/netherwick", directory / "netherwick")
        self.file = directory / "netherwick.yaml"
        self.file.write_text((SOURCE / "worlds/netherwick.yaml").read_text().replace(
            "\nkinds:", "\n  - fair.yaml\nkinds:"))
        self.write_fair(0)

    def write_fair(self, day):
        for name in "fair.yaml", "fair.lua":
            self.file.with_name(name).write_text(
                (FAIR / name).read_text().replace("day 0", f"day {day}"))

    def keep_house(self, keeper, lap):
        """What the last lap built is undone first, so that the world stays the same size."""
        if lap % 12 == 0:
            save_and_restore(keeper)
        build(keeper, *["undo"] * (3 if lap else 0), f"name Green {lap}", f"dig in tent{lap}",
              "stock small_change", f"rule when: wave, then: [Somebody waves back {lap} times.]")
        self.write_fair(lap + 1)
        reply = keeper.do("reload")
        assert "Reloaded the world" in reply, reply
