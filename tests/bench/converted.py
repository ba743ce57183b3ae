"""A world of tbaMUD's size: tbaMUD itself where its files are here, or else a generated one."""

import os
import re
import subprocess
import time
from contextlib import contextmanager

from rig import (ROOKERYD, cpu_seconds, disk_bytes, medians, on_server_core, report, rookery,
                 scratch, seconds_for)
from circle_world import write_circle_world
from harness import SHARED

TBAMUD = SHARED / "outside/areas/tbamud"
NAME = "tbaMUD" if TBAMUD.is_dir() else "a generated CircleMUD world"
PLAYERS, SECONDS = 100, 20


def convert(source, folder):
    return subprocess.run([ROOKERYD, "--convert", source, folder, "--force"], check=True, text=True,
                          capture_output=True, preexec_fn=on_server_core).stdout


@contextmanager
def large_world():
    """Its areas, and the folder that they have been converted into."""
    with scratch() as directory:
        source = TBAMUD if TBAMUD.is_dir() else write_circle_world(directory / "areas")
        convert(source, directory / "world")
        yield source, directory / "world"


def converting():
    with large_world() as (source, folder):
        totals = re.search(r"\d+ rooms.*things", convert(source, folder))[0]
        zone = max(folder.glob("*.yaml"), key=os.path.getsize)

        def trial():
            result = {"convert": seconds_for(lambda: convert(source, folder))}
            with rookery(folder / "world.yaml") as server:
                result["start"] = server.start_seconds
                server.stop()
                result["resume"] = seconds_for(server.start)
                zone.write_text(zone.read_text().replace("    name: ", "    name: Old ", 1))
                before = disk_bytes(server.process.pid)
                result["reload"] = seconds_for(lambda: server.admin("reload"))
                result["bytes"] = disk_bytes(server.process.pid) - before
            return result
        result, = medians(trial)
    report(f"`--convert` of {NAME}: {totals}", f"{result['convert']:.2f} s")
    report("that world's first start; a later one",
           f"{result['start']:.2f} s; {result['resume']:.2f} s")
    report("its `reload` after a change of one word, which keeps a save",
           f"{result['reload']:.2f} s, and {result['bytes'] / 1e6:.1f} MB written")


def start_fights(server):
    """Each player takes on a character of their own, all over the world."""
    foes = server.sql("SELECT min(id), room FROM characters WHERE save = 'live' GROUP BY room")
    fighters = []
    for number in range(PLAYERS):
        player = server.guest(packages=["Char", "Room", "Rookery"])
        name = re.search(r"Welcome, (\w+)", player.welcome)[1]
        for foe, room in foes[number * len(foes) // PLAYERS:]:
            server.sql("UPDATE players SET room = ? WHERE save = 'live' AND name = ?", room, name)
            player.do("take nothing")
            if "You attack" in player.do(f"attack #{foe}"):
                fighters.append(player)
                break
    return fighters


def fighting():
    with large_world() as (_, folder):
        # So that every fight outlasts the measurement, nobody can win one or leave it.
        manifest = folder / "world.yaml"
        manifest.write_text(manifest.read_text().replace(
            "  player: {", "  character: {health: 1000000}\n  player: {health: 1000000, "))
        for zone in folder.glob("*.yaml"):
            zone.write_text(re.sub(r"flees_at_percent: \d+", "flees_at_percent: 0",
                                   zone.read_text()))
        with rookery(manifest) as server:
            (alive,), = server.sql("SELECT count(*) FROM characters WHERE save = 'live'")
            fighters = start_fights(server)
            for player in fighters:
                player.do()
            before, began = cpu_seconds(server.pid), time.monotonic()
            blows = [0] * len(fighters)
            while time.monotonic() - began < SECONDS:
                time.sleep(2)
                for number, player in enumerate(fighters):
                    blows[number] += len(re.findall(r"You (?:hit|miss)", player.do("status")))
            share = (cpu_seconds(server.pid) - before) / (time.monotonic() - began)
    assert len(fighters) == PLAYERS and min(blows) >= SECONDS // 4, blows
    report(f"{NAME}, with {alive:,} characters alive and {PLAYERS} players fighting",
           f"{share:.1%} of a core")


ALL = [converting, fighting]
