#!/usr/bin/env python3
"""Builds the sprite sheet, its index and the sounds: make_assets.py DIRECTORY"""

import json
import struct
import sys
from pathlib import Path

import figures
import scenery
from pictures import PIXELS, SIZE, Picture
from synthesiser import write_sounds

WIDTH = 16 * SIZE
CLEAR = bytes(4)


class Sheet:
    """Holds each distinct frame once."""

    def __init__(self) -> None:
        self.corners: dict[tuple[bytes, ...], tuple[int, int]] = {}

    def place(self, picture: Picture) -> tuple[int, int]:
        row, left = divmod(len(self.corners) * SIZE, WIDTH)
        frame = tuple(picture.get(at, CLEAR) for at in PIXELS)
        return self.corners.setdefault(frame, (left, row * SIZE))

    def bitmap(self) -> bytes:
        """A BMP with a version 4 header: the oldest whose alpha mask every reader honours."""
        pixels = {
            (left + x, top + y): pixel
            for frame, (left, top) in self.corners.items() for (x, y), pixel in zip(PIXELS, frame)
        }
        height = max(y for _, y in pixels) + 1
        data = bytearray().join(pixels.get((x, y), CLEAR)
                                for y in reversed(range(height)) for x in range(WIDTH))
        data[0::4], data[2::4] = data[2::4], data[0::4]  # blue comes first
        bit_fields, masks = 3, (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
        header = struct.pack("<IiiHHII16x4I4s48x", 108, WIDTH, height, 1, 32, bit_fields,
                             len(data), *masks, b"BGRs")
        offset = 14 + len(header)
        return struct.pack("<2sI4xI", b"BM", offset + len(data), offset) + header + data


def main(directory: Path) -> None:
    sheet = Sheet()
    clips = figures.clips() | scenery.things()
    games = {game: scenery.game_tables(game, clips) for game in scenery.THEMES}
    placed = {
        name: clip._asdict() | {"frames": [sheet.place(frame) for frame in clip.frames]}
        for name, clip in clips.items()
    }
    index = {"size": SIZE, "clips": placed, "friends": list(figures.FRIENDS), "games": games}
    (directory / "sprites.json").write_text(json.dumps(index, separators=(",", ":")))
    (directory / "sprites.bmp").write_bytes(sheet.bitmap())
    write_sounds(directory)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
