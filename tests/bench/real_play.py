"""Real play: the mix of commands and clients in players.c, with default settings."""

import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

from rig import (BUILD, floor, load, medians, report, rookery, scratch, write_described_grid,
                 write_grid)
from targets import MOVE, OWN_ROOM, on

DEFAULT_RATE = ("--rate", 20)
PACED = dict(conns=100, rate=2000, secs=4)


def play(server, players, secs=20, warmup=10, meanwhile=None, homes=None):
    """What players.c measured. `meanwhile()` is called as the measuring starts.

    `homes` has, for each player, the room for their `go` and what they type on arriving."""
    lines = "".join(f"{room}\t{walk}\n" for room, walk in homes or [("start", "")] * players)
    command = [BUILD / "tests/bench/players", server.port, server.http_port, server.process.pid,
               warmup, secs]
    with subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as process, ThreadPoolExecutor(1) as pool:
        process.stdin.write(lines)
        process.stdin.close()
        assert process.stdout.readline() == "playing\n", "the players could not all log in"
        side_show = pool.submit(meanwhile or (lambda: None))
        result = json.loads(process.stdout.readline())
        side_show.result()
    return result


def figures(result):
    return {key: value for key, value in result.items() if not isinstance(value, dict)}


def paced_floor():
    return on(floor, [], [("look", "END")], **PACED)()


def report_play(work, played, bare):
    each = played["cpu_us_per_cmd"]
    report(work, f"{played['cpu_pct']:.1f}% of a core; {each:.0f} µs a command, "
           f"{each / bare['cpu_us_per_cmd']:.1f} x the paced floor; p99 {played['p99_ms']:.1f} ms; "
           f"at worst {played['max_ms']:.0f} ms",
           f"paced floor {bare['cpu_us_per_cmd']:.1f} µs")


def campus():
    for players in [300, 3000]:
        def trial():
            with rookery(None, *DEFAULT_RATE) as server:
                return figures(play(server, players))
        report_play(f"real play by {players:,} on the campus", *medians(trial, paced_floor))


def spread_out(players, side):
    """Homes all over a square grid that starts at its first corner."""
    dice = random.Random(1)
    places = [(dice.randrange(1, side), dice.randrange(1, side)) for _ in range(players)]
    return [(f"Room {row * side + column + 1}", f"{row}s;{column}e") for row, column in places]


def large_world():
    def trial():
        with scratch() as directory:
            world = write_grid(directory / "rooms.txt", 110, 110, wanderer_every=10, food_every=3)
            with rookery(world, *DEFAULT_RATE) as server:
                return figures(play(server, 10000, homes=spread_out(10000, 110)))
    report_play("real play by 10,000 in 12,100 rooms", *medians(trial, paced_floor))


def paced_move():
    def trial():
        with scratch() as directory, rookery(write_described_grid(directory, 2, 101)) as server:
            return load(server, OWN_ROOM, MOVE, first=1, **PACED)
    ours, bare = (result["cpu_us_per_cmd"] for result in medians(trial, paced_floor, repeats=5))
    report("a saved move that comes alone: CPU each",
           f"{ours:.1f} µs, {ours / bare:.2f} x the paced floor", f"paced floor {bare:.1f} µs")


ALL = [campus, large_world, paced_move]
