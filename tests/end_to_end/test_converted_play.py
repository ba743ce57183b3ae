"""A new player's first hour in converted worlds."""

import re
import shutil
from collections import deque

import pytest

from areas import AREAS, OUTSIDE, convert, needs_outside
from harness import eventually


class Adventurer:
    """Types only what any player can, but looks in the database for the way."""

    def __init__(self, server):
        self.server = server
        self.do = server.create("Ann").do
        self.exits = {}
        for room, name, beyond in server.sql(
                "SELECT room, name, destination FROM exits WHERE save = 'live'"):
            self.exits.setdefault(room, {})[name] = beyond

    def one(self, query, *parameters):
        rows = self.server.sql(query, *parameters)
        return rows[0][0] if rows else None

    def room(self, vnum):
        return self.one("SELECT room FROM rooms WHERE save = 'live' AND key = ?", str(vnum))

    def step_towards(self, goal):
        """True once there. A fight on the way, or a defeat, only makes it take longer."""
        here = self.one("SELECT room FROM players WHERE save = 'live'")
        first_steps, queue = {here: None}, deque([here])
        while goal not in first_steps:
            room = queue.popleft()
            for name, beyond in self.exits.get(room, {}).items():
                if beyond not in first_steps:
                    first_steps[beyond] = first_steps[room] or name
                    queue.append(beyond)
        way = first_steps[goal]
        if way and "is locked" in self.do(f"open {way}", way):
            del self.exits[here][way]
        return not way

    def walk_to(self, vnum):
        eventually(lambda: self.step_towards(self.room(vnum)), f"the way to {vnum}")

    def rest(self):
        """Until well, and out of any fight, whose end would be taken for that of the next."""
        eventually(lambda: "fully rested" in self.do("rest"), "health")

    def experience(self):
        return re.search(r"Level: .*", self.do("status"))[0]

    def beat(self, vnum, foe):
        self.rest()
        before = self.experience()

        def has_won():
            if self.experience() == before and self.step_towards(self.room(vnum)):
                self.do(f"attack {foe}")
            return self.experience() != before
        eventually(has_won, f"a win over {foe}")

    def shows(self, door):
        return self.do("status", "inventory", f"look {door}")


@pytest.mark.parametrize("source, purchases, foes, door", [
    (AREAS / "circle", [(3002, "billhook")], [(3003, "mouse")] * 4 + [(3003, "scarecrow")],
     (3003, "down")),
    (AREAS / "rom.are", [(3702, "billhook")], [(3703, "mouse")] * 4 + [(3703, "scarecrow")],
     (3703, "down")),
    pytest.param(OUTSIDE / "circlemud", [(3011, "dagger")], [(3106, "sexton"), (18606, "guard")],
                 (18606, "down"), marks=needs_outside),
    pytest.param(OUTSIDE / "rom", [(3011, "dagger"), (3010, "torch")],
                 [(3106, "sexton"), (3716, "monster"), (3720, "creature")], (3719, "east"),
                 marks=needs_outside),
], ids=["circle", "rom", "CircleMUD", "ROM"])
def test_a_new_player_arms_wins_unlocks_and_survives_a_crash(serve, tmp_path, source, purchases,
                                                             foes, door):
    convert(source, tmp_path / "world")
    server = serve(tmp_path / "world/world.yaml", "--speed", 50)
    ann = Adventurer(server)
    assert "Level: 1," in ann.experience()
    for shop, thing in purchases:
        ann.walk_to(shop)
        assert "You buy" in ann.do(f"buy {thing}")
    assert "You wield" in ann.do(f"wield {purchases[0][1]}")
    for room, foe in foes:
        ann.beat(room, foe)
    assert "You take" in ann.do("take key from remains")
    assert "Level: 2," in ann.experience()
    room, way = door
    ann.walk_to(room)
    ann.rest()
    assert "is locked" in ann.do(f"look {way}")
    assert "You open" in ann.do(f"unlock {way}", f"open {way}")
    before = ann.shows(way)
    assert "is open" in before and "key" in before

    server.kill()
    server.start("--speed", 0)
    ann.do = server.come_back("Ann").do
    assert ann.shows(way) == before
    beyond = ann.exits[ann.room(room)].get(way)
    ann.do(way)
    assert ann.one("SELECT room FROM players WHERE save = 'live'") == beyond


def test_looking_in_a_direction_shows_the_exits_description(serve, tmp_path):
    convert(AREAS / "circle", tmp_path)
    ann = serve(tmp_path / "world.yaml").create("Ann")
    assert ann.do("look n") == ("Its boards are silver with age.\n"
                                "You have not explored north from here.\n")
    assert ann.do("look south") == "The road to other parts.\n"
    assert "ribbons" in ann.do("look pole")
    assert "Written for the tests of Rookery" in ann.do("credits")


def test_a_death_trap_is_a_defeat_and_no_prison(serve, tmp_path):
    areas = shutil.copytree(AREAS / "circle", tmp_path / "areas")
    rooms = areas / "wld/30.wld"
    rooms.write_text(rooms.read_text().replace("30 4|8 0", "30 b 0"))
    convert(areas, tmp_path)
    ann = serve(tmp_path / "world.yaml").create("Ann")
    assert re.search("Horseshoes.*beaten.*Quillmoor Green", ann.do("east"), re.DOTALL)


def test_converting_again_carries_the_game_over(serve, tmp_path):
    source = tmp_path / "quillmoor.are"
    source.write_text((AREAS / "rom.are").read_text())
    convert(source, tmp_path / "world")
    server = serve(tmp_path / "world/world.yaml")
    ann = server.create("Ann")
    ann.do("east", "buy billhook")
    source.write_text(source.read_text().replace("The Forge", "The Smithy"))
    convert(source, tmp_path / "world", "--force")
    server.admin("reload")
    shown = ann.do("look", "inventory")
    assert "The Smithy" in shown and "billhook" in shown
