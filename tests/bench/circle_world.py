"""Writes a world in CircleMUD's format, with about as much of everything as tbaMUD has."""

import random

ZONES, SIDE, ROWS, CHARACTERS, THINGS = 189, 8, 8, 20, 25
WORDS = "moss stone lantern cellar wind ivy narrow old bright damp iron hollow path wall".split()
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def prose(draw, lines):
    return "".join(" ".join(draw.choices(WORDS, k=12)) + ".\n" for _ in range(lines)) + "~\n"


def write_rooms(draw, zone):
    """A square of rooms and a corridor of three, which leads down to the next zone."""
    last = SIDE * ROWS + 2
    for index in range(last + 1):
        row, column = divmod(index, SIDE)
        exits = {way: index + down * SIDE + across for way, (down, across) in enumerate(STEPS)
                 if 0 <= column + across < SIDE and 0 <= index + down * SIDE + across <= last
                 and (across or column == 0)}
        if index == last and zone < ZONES:
            exits[5] = 100
        if index == 0 and zone > 1:
            exits[4] = last - 100
        yield f"#{zone * 100 + index}\nRoom {index} of {zone}~\n{prose(draw, 5)}{zone} 0 0\n"
        for way, to in exits.items():
            door = int(way in (0, 2))
            yield f"D{way}\n{prose(draw, draw.randrange(2))}~\n{door} -1 {zone * 100 + to}\n"
        yield f"E\nwall~\n{prose(draw, 2)}S\n" if index % 4 == 0 else "S\n"


def write_characters(draw, zone):
    for index in range(CHARACTERS):
        flags = "b" if index % 5 < 3 else "g"
        yield (f"#{zone * 100 + index}\nwalker~\na {draw.choice(WORDS)} walker~\n{prose(draw, 1)}"
               f"{prose(draw, 3)}{flags} 0 0 S\n{index + 1} 9 9 2d6+9 1d4+0\n10 100\n8 8 1\n")


def write_things(draw, zone):
    for index in range(THINGS):
        kind, wear = [(5, "an"), (9, "ad"), (9, "ae"), (19, "a"), (12, "a")][index % 5]
        yield (f"#{zone * 100 + index}\ngear~\nsome {draw.choice(WORDS)} gear~\nGear is here.~\n~\n"
               f"{kind} 0 {wear}\n3 1 6 0\n5 50 0\nE\ngear~\n{prose(draw, 2)}")


def write_resets(draw, zone):
    first = zone * 100
    yield f"#{zone}\nZone {zone}~\n{first} {first + 99} 15 2\n"
    for copy in range(2 * CHARACTERS):
        yield f"M 0 {first + copy // 2} 2 {first + draw.randrange(SIDE * ROWS)}\n"
        yield f"E 1 {first + draw.randrange(THINGS)} 99 5\n"
    for _ in range(8):
        yield f"O 0 {first + draw.randrange(THINGS)} 99 {first + draw.randrange(SIDE * ROWS)}\n"
    yield "S\n"


def write_circle_world(folder):
    draw = random.Random(1)
    for part, write in [("wld", write_rooms), ("mob", write_characters), ("obj", write_things),
                        ("zon", write_resets)]:
        (folder / part).mkdir(parents=True)
        for zone in range(1, ZONES + 1):
            (folder / part / f"{zone}.{part}").write_text("".join(write(draw, zone)) + "$\n")
    return folder
