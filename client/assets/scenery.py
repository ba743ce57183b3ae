"""The clips of everything that stays put, and the tables that say which one a tile shows."""

from itertools import product
from typing import NamedTuple

from pictures import (PALETTE, PIXELS, SIDES, SIZE, Clip, Picture, layered, outlined, read, shifted,
                      tiled)

ART = read("ground.txt") | read("things.txt")
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
TILES = {".": "dot", "%": "cherry", "*": "gem", "E": "door/shut", "O": "door/open"}
# What grows on the floor. Its sides are even, so that the chequer repeats with it.
SCATTER = (".t.....f..", "....t.....", "..f.....t.", "t.....t...", "...t.....f", ".....f.t..")


class Theme(NamedTuple):
    background: str
    floors: tuple[str, str]
    growth: dict[str, str]
    inset: int  # pixels between a wall and the edge of its tile
    bevel: int
    height: int
    lit_edge: str


THEMES = {
    "collect": Theme("#16241f", ("collect-floor-0", "collect-floor-1"),
                     {"t": "tuft", "f": "flowers"}, inset=0, bevel=0, height=5, lit_edge="6"),
    "maze": Theme("#12122a", ("maze-floor-0", "maze-floor-0"),
                  {"t": "pebbles"}, inset=1, bevel=2, height=3, lit_edge="j"),
}


def without_idle_corners(mask: int) -> int:
    """A diagonal neighbour shows only between two walls, which leaves 47 shapes of the 256."""
    for corner in (1, 3, 5, 7):
        if not (mask >> corner - 1 & 1 and mask >> (corner + 1) % 8 & 1):
            mask &= ~(1 << corner)
    return mask


def footprint(mask: int, theme: Theme) -> set[tuple[int, int]]:
    """The pixels under a wall, and under as much of its neighbours as its edges depend on."""
    walls = {(0, 0)} | {cell for bit, cell in enumerate(NEIGHBOURS) if mask >> bit & 1}
    reach = (-theme.inset, theme.inset)
    square = {
        (x, y) for x, y in product(range(-SIZE // 2, SIZE + SIZE // 2), repeat=2)
        if all(((x + right) // SIZE, (y + down) // SIZE) in walls
               for right, down in product(reach, reach))
    }
    cuts = [(across, theme.bevel + 1 - across) for across in range(1, theme.bevel + 1)]
    return {
        (x, y) for x, y in square
        if all((x + right * across, y) in square or (x, y + down * along) in square
               for across, along in cuts for right, down in product((-1, 1), repeat=2))
    }


def wall(game: str, mask: int) -> Picture:
    theme = THEMES[game]
    solid = footprint(mask, theme)
    roof = {(x, y) for x, y in solid if (x, y + theme.height) in solid}
    top, side = tiled(ART[f"{game}-top"]), tiled(ART[f"{game}-side"])

    def pixel(x: int, y: int) -> bytes:
        if any((x + right, y + down) not in solid for right, down in SIDES):
            return PALETTE["k"]
        if (x, y) not in roof:
            return side[x, y]
        if {(x - 1, y), (x + 1, y)} - roof:
            return PALETTE["k"]
        if {(x, y - 2), (x - 2, y), (x + 2, y), (x, y + 1)} - roof:
            return PALETTE[theme.lit_edge]
        return top[x, y]

    return {at: pixel(*at) for at in PIXELS if at in solid}


def door(slid: int) -> Picture:
    leaf = {at: pixel for at, pixel in shifted(ART["door-leaf"], 0, -slid).items()
            if at in ART["door-light"]}
    return layered(ART["door-light"], leaf, ART["door-frame"])


def things() -> dict[str, Clip]:
    shadow = shifted(read("rook.txt")["shadow"], 0, -1)
    return {
        **{name: Clip([outlined(ART[name])]) for name in ("cherry", "heart", "battery", "coin")},
        "dot": Clip([ART["dot"]]),
        "gem": Clip([layered({at: shadow[at] for at in shadow if 3 < at[0] < 12},
                             outlined(ART["gem"]))]),
        "door/shut": Clip([door(0)]),
        "door/open": Clip([door(slid) for slid in range(1, 12, 2)], 70),
    }


def game_tables(game: str, clips: dict[str, Clip]) -> dict[str, object]:
    """Adds the game's floors and walls to `clips`, and returns its part of the index."""
    theme = THEMES[game]

    def floor(shade: int, growth: str) -> str:
        name = f"{game}/floor/{shade}{theme.growth.get(growth, '')}"
        over = ART[theme.growth[growth]] if growth in theme.growth else {}
        clips[name] = Clip([layered(tiled(ART[theme.floors[shade]]), over)])
        return name

    shapes = [without_idle_corners(mask) for mask in range(256)]
    clips |= {f"{game}/wall/{shape}": Clip([wall(game, shape)]) for shape in sorted(set(shapes))}
    return {
        "background": theme.background,
        "floor": [[floor((row + column) % 2, growth) for column, growth in enumerate(line)]
                  for row, line in enumerate(SCATTER)],
        "walls": [f"{game}/wall/{shape}" for shape in shapes],
        "tiles": TILES,
    }
