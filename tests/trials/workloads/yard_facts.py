"""The facts of the yard, as a database holds them.

Each restore starts a new era, and the game of an earlier era is the save that the restore kept.

    (era, "room", player)       the room's number
    (era, "thing", kind)        every place where one is: holders' names and rooms' numbers
    (era, "characters")         how many there are
    (era, "playing", player)    the adventure, or one of its cabinets
    (era, "board", player)      how far they have come: (hero's id, moves or score, lives lost)
    (era, "drained", player)    how much of the battery has gone
    (None, "wins", player), (None, "era"), (None, "mail", words), (None, "edit", a room's name)
"""

import math
from collections import defaultdict

EATEN = ()


def game_facts(db, save, era):
    facts = {(era, "thing", kind): EATEN for kind, in db.execute(
        "SELECT name FROM kinds WHERE name GLOB 'coin_*' OR name GLOB 'bun_*'")}
    for kind, place in db.execute(
            "SELECT kind, coalesce(holder, room) FROM things WHERE save = ?", [save]):
        facts[era, "thing", kind] += (place,)
    numbers = defaultdict(dict)
    for entity, attribute, value in db.execute(
            "SELECT id, attribute, value FROM attributes WHERE save = ?", [save]):
        numbers[entity][attribute] = value
    for name, room, battery, playing, token in db.execute("""
            SELECT name, room, battery, playing, (SELECT id FROM entity_details
                WHERE save = ?1 AND holder_id = players.id AND kind = 'arcade_token')
            FROM players WHERE save = ?1 AND name GLOB 'Bot*'""", [save]):
        facts[era, "room", name] = room
        facts[era, "playing", name] = playing
        facts[era, "drained", name] = 100 - battery
        if token:
            hero = numbers[numbers[token]["hero"]] or {"moves": math.inf}  # its game is over
            facts[era, "board", name] = (numbers[token]["hero"], hero.get("score", hero["moves"]),
                                         -hero.get("lives", 0))
    facts[era, "characters"], = db.execute(
        "SELECT count(*) FROM characters WHERE save = ? AND room", [save]).fetchone()
    return facts


def database_facts(db, first_era):
    saves = [name for name, in db.execute("SELECT name FROM saves")]
    # Only the latest of these saves are kept, so they are not to be counted.
    era = max((int(name.split("-")[-1]) for name in saves if name.startswith("before-restore")),
              default=0)
    facts = {(None, "era"): era, **game_facts(db, "live", era)}
    for earlier in range(first_era, era):
        facts.update(game_facts(db, f"before-restore-{earlier + 1}", earlier))
    facts.update({(None, "mail", words): True for words, in db.execute("SELECT words FROM mail")})
    facts.update({(None, "wins", name): count for name, count in db.execute(
        "SELECT name, count(*) FROM scores WHERE game GLOB 'lane*' GROUP BY name")})
    edits = [name for name, in db.execute(
        "SELECT changes ->> '$[0].after' FROM building_history ORDER BY id")]
    name, = db.execute("SELECT name FROM rooms WHERE save = 'live' AND room = 1").fetchone()
    assert name == ["Gate", *edits][-1], f"the room is {name}, but the history ends {edits[-3:]}"
    facts.update({(None, "edit", name): True for name in edits})
    return facts
