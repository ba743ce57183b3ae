"""Worlds of many puzzles, for timing the proof."""

import json
import random


def write_puzzles(directory, style, room_count=200, puzzle_count=40):
    """Each puzzle uses a thing up to set a flag, and the way to the win needs every flag.

    "any order": each has a thing of its own, and they can be solved in any order.
    "chain": each opens the way to the next.
    "coins": all take the same coins, of which there are just enough, and beggars take them too.
    """
    draw = random.Random(1)
    open_count = room_count - puzzle_count
    rooms = [{"name": f"Room {each}", "exits": {}, "contents": []} for each in range(room_count)]
    kinds, flags, rules = {"beggar": {"like": "character"}}, {}, []
    for number in range(1, open_count):
        across = number % 16
        rooms[number]["exits"]["west" if across else "north"] = f"r{number - (1 if across else 16)}"
    for number in range(puzzle_count):
        gate = open_count + number
        thing = "coin" if style == "coins" else f"token{number}"
        kinds[thing] = {"like": "thing"}
        flags[f"solved{number}"] = "world"
        rooms[gate - 1]["exits"]["up"] = {"to": f"r{gate}", "if": f"solved{number}"}
        shrine = gate - 1 if style == "chain" else draw.randrange(open_count)
        rooms[draw.randrange(gate if style == "chain" else open_count)]["contents"].append(thing)
        rules.append({"when": f"offer {thing} for wish{number}", "in": f"r{shrine}",
                      "if": f"not solved{number}",
                      "then": [{"take": thing}, {"set": f"solved{number}"}]})
    if style == "coins":
        rooms[3]["contents"].append("beggar")
        rules.append({"when": "give coin to beggar", "then": [{"take": "coin"}]})
    rules.append({"when": "say done", "in": f"r{room_count - 1}", "then": [{"win": "Done."}]})
    path = directory / "puzzles.yaml"
    path.write_text(json.dumps({
        "rooms": {f"r{number}": {key: value for key, value in room.items() if value}
                  for number, room in enumerate(rooms)},
        "kinds": kinds, "flags": flags, "rules": rules}, indent=1))
    return path
