"""Plays the notes in sounds.txt into WAV files."""

import struct
import wave
from collections.abc import Iterator
from itertools import zip_longest
from math import exp, pi, sin
from pathlib import Path
from typing import NamedTuple

RATE = 22050
RAMP = RATE // 200  # samples over which a note starts and stops, so that it does not click
SCALE = "C C# D D# E F F# G G# A A# B".split()


class Timbre(NamedTuple):
    harmonics: dict[int, float]
    decay: float
    vibrato: float = 0


TIMBRES = {
    "reed": Timbre({1: 0.9, 2: 0.2, 3: 0.3, 5: 0.15}, decay=1),
    "flute": Timbre({1: 0.9, 2: 0.15, 3: 0.1}, decay=0.7),
    "bell": Timbre({1: 0.8, 2: 0.25, 4: 0.1}, decay=3),
    "ghostly": Timbre({1: 1}, decay=0.5, vibrato=0.015),
}


def hertz(pitch: str) -> float:
    return 440 * 2 ** (int(pitch[-1]) - 4 + (SCALE.index(pitch[:-1]) - SCALE.index("A")) / 12)


def note(text: str, timbre: Timbre, beat_ms: int) -> Iterator[float]:
    pitches, _, beats = text.partition(":")
    length = RATE * beat_ms // 1000 * int(beats or 1)
    if pitches == "-":
        yield from [0] * length
        return
    slide = [hertz(pitch) for pitch in pitches.split(">")]
    phase = 0.0
    for at in range(length):
        frequency = slide[0] * (slide[-1] / slide[0]) ** (at / length)
        phase += 2 * pi * frequency / RATE * (1 + timbre.vibrato * sin(2 * pi * 6 * at / RATE))
        envelope = min(1, at / RAMP, (length - 1 - at) / RAMP) * exp(-timbre.decay * at / length)
        yield envelope * sum(level * sin(multiple * phase)
                             for multiple, level in timbre.harmonics.items()
                             if multiple * frequency < RATE / 2)


def voice(line: str, beat_ms: int) -> list[float]:
    timbre, loudness, *notes = line.split()
    return [float(loudness) * sample
            for text in notes for sample in note(text, TIMBRES[timbre], beat_ms)]


def write_sounds(directory: Path) -> None:
    for block in Path(__file__).with_name("sounds.txt").read_text().split("\n@")[1:]:
        heading, *lines = block.strip().splitlines()
        name, beat_ms = heading.split()
        voices = [voice(line, int(beat_ms)) for line in lines]
        samples = [round(32767 * sum(each)) for each in zip_longest(*voices, fillvalue=0)]
        with wave.open(str(directory / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))
