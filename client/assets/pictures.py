"""Pictures as maps from (x, y) to a colour, and the ways to make one from others."""

from pathlib import Path
from typing import NamedTuple

SIZE = 16
ART = Path(__file__).parent / "art"
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
PIXELS = [(x, y) for y in range(SIZE) for x in range(SIZE)]

Picture = dict[tuple[int, int], bytes]  # red, green, blue and alpha; a clear pixel is absent


class Clip(NamedTuple):
    frames: list[Picture]
    ms: int = 1000
    loop: bool = False


def colour(digits: str) -> bytes:
    return bytes.fromhex(digits.ljust(8, "f"))


PALETTE = {
    line[0]: colour(line.split()[1]) for line in (ART / "palette.txt").read_text().splitlines()
}


def read(file: str) -> dict[str, Picture]:
    pictures = {}
    for block in (ART / file).read_text().split("@")[1:]:
        name, *rows = block.split()
        if len(rows) > SIZE or len(rows[0]) > SIZE or len({len(row) for row in rows}) > 1:
            raise SystemExit(f"{file}: {name} is not a rectangle of up to {SIZE} by {SIZE}")
        if unknown := set("".join(rows)) - {".", *PALETTE}:
            raise SystemExit(f"{file}: {name} uses {min(unknown)}, which is not in palette.txt")
        pictures[name] = {
            (x, y): PALETTE[key]
            for y, row in enumerate(rows) for x, key in enumerate(row) if key != "."
        }
    return pictures


def layered(*bottom_first: Picture) -> Picture:
    return {at: pixel for picture in bottom_first for at, pixel in picture.items()}


def mirrored(picture: Picture) -> Picture:
    return {(SIZE - 1 - x, y): pixel for (x, y), pixel in picture.items()}


def shifted(picture: Picture, right: int, down: int) -> Picture:
    return {(x + right, y + down): pixel for (x, y), pixel in picture.items()}


def tiled(picture: Picture) -> Picture:
    last_x, last_y = max(picture)
    return {(x, y): picture[x % (last_x + 1), y % (last_y + 1)] for x, y in PIXELS}


def outlined(picture: Picture) -> Picture:
    rim = {(x + right, y + down): PALETTE["k"] for x, y in picture for right, down in SIDES}
    return layered(rim, picture)


def faded(picture: Picture, alpha: int) -> Picture:
    return {at: pixel[:3] + bytes([pixel[3] * alpha // 255]) for at, pixel in picture.items()}


def dyed(picture: Picture, dye: str) -> Picture:
    """Replaces the palette's l, s and S with the three colours in `dye`."""
    changes = {PALETTE[key]: colour(digits) for key, digits in zip("lsS", dye.split())}
    return {at: changes.get(pixel, pixel) for at, pixel in picture.items()}
