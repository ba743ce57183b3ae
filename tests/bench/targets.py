"""The headline figures, beside the bare socket and TinyMUX."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from rig import (SOURCE, cpu_seconds, disk_bytes, floor, have_tinymux, load, medians, report,
                 rookery, scratch, seconds_for, tinymux, write_described_grid, write_grid,
                 write_tower)
from harness import ROOKERYD, eventually
from puzzles import write_puzzles

GUEST = [("guest", "Exits:")]
OWN_ROOM = GUEST + [("{n}e", None), ("done", '"done"')]
LOOK = [("look", "Exits:")]
MOVE = [("s", "Exits:"), ("n", "Exits:")]
SAY = [("say hello there", "You say")]
MUX_PLAYER = [("create P{a} secretpw", None)]
MUX_ROOM = MUX_PLAYER + [("@dig/teleport Room{n}", None),
                         ("@desc here=[repeat(x,250)]END", "Set.")]
MUX_TWO_ROOMS = MUX_ROOM + [("@dig/teleport Next{n}=s,n", None),
                            ("@desc here=[repeat(x,250)]END", "Set.")]


def on(server, *arguments, **options):
    def trial():
        with server() as running:
            return load(running, *arguments, **options)
    return trial


def on_grid(*arguments, **options):
    def trial():
        with scratch() as directory:
            world = write_described_grid(directory, 2, 101)
            return on(lambda: rookery(world), *arguments, **options)()
    return trial


def compare(work, key, show, ours, bare, peer):
    trials = [ours, bare, peer] if have_tinymux() else [ours, bare]
    ours, bare, *peer = (result[key] for result in medians(*trials, repeats=7))
    report(work, f"{show(ours)}, {ours / bare:.2f} x the floor",
           f"floor {show(bare)}" + "".join(f"; TinyMUX {show(each)}" for each in peer))


def microseconds(value):
    return f"{value:.1f} µs"


def look():
    compare("`look`, 100 players in separate rooms: CPU each", "cpu_us_per_cmd", microseconds,
            on_grid(OWN_ROOM, LOOK, conns=100, first=1),
            on(floor, [], [("look", "END")], conns=100),
            on(tinymux, MUX_ROOM, [("look", "xEND")], conns=100))


def move():
    compare("a saved move, 100 players: CPU each", "cpu_us_per_cmd", microseconds,
            on_grid(OWN_ROOM, MOVE, conns=100, first=1),
            on(floor, [], [("look", "END")], conns=100),
            on(tinymux, MUX_TWO_ROOMS, [("n", "xEND"), ("s", "xEND")], conns=100))


def chat():
    options = dict(conns=100, count='says, "')
    compare("100 players talking in one room: lines a second", "counted_per_s",
            lambda lines: f"{lines / 1e6:.1f}M",
            on_grid(GUEST, SAY, **options), on(floor, [], SAY, **options),
            on(tinymux, MUX_PLAYER + [("say ready", "You say")], SAY, quickack=True, **options))


def crowd():
    options = dict(conns=10000, rate=10000, logins=200, secs=8)
    looks, moves, bare = medians(on_grid(GUEST, LOOK, **options), on_grid(GUEST, MOVE, **options),
                                 on(floor, [], [("look", "END")], **options))
    each = (looks["rss_kb"] - looks["rss_before_kb"]) / 10000
    report("10,000 players in one room, one `look` a second each",
           f"p99 {looks['p99_ms']:.2f} ms, {each:.1f} KB each",
           f"floor p99 {bare['p99_ms']:.2f} ms")
    report("the same, one saved move a second each",
           f"p99 {moves['p99_ms']:.2f} ms, {moves['cpu_pct']:.0f}% of a core")


def shout():
    with scratch() as directory, rookery(write_described_grid(directory, 2, 101)) as server, \
            ThreadPoolExecutor() as background:
        crowd = background.submit(load, server, GUEST, conns=10000, logins=200, secs=8)
        shouter, looker = server.guest(), server.guest()
        eventually(lambda: "10002 people" in looker.do("who"))
        waits = []
        for _ in range(5):
            shouter.send("shout hello")
            all_have_heard = time.monotonic() + 1.2
            while time.monotonic() < all_have_heard:
                waits.append(seconds_for(lambda: looker.do("look")))
                time.sleep(0.001)
        crowd.result()
    report("a `look`, at any time while a shout is delivered to 10,000",
           f"at worst {max(waits) * 1000:.0f} ms")


def million():
    with scratch() as directory:
        world = write_grid(directory / "rooms.txt", 1000, 1000, wanderer_every=10)

        def trial():
            with rookery(world) as server:
                server.kill()
                del server.command[1]
                resumed = seconds_for(server.start)
                server.pid = server.process.pid
                played = load(server, GUEST, MOVE, rate=100, warmup=6, secs=15)
                return {**played, "listening": server.start_seconds, "resumed": resumed}
        result, = medians(trial)
    report("a million rooms, 100,000 characters stepping every 5 s",
           f"listening in {result['listening']:.2f} s, resumed in {result['resumed']:.2f} s, "
           f"{result['cpu_pct']:.1f}% of a core, a player's p99 {result['p99_ms']:.1f} ms")


def database_bytes(server):
    (pages,), (free,), (size,) = (server.sql(f"PRAGMA {name}")[0]
                                  for name in ["page_count", "freelist_count", "page_size"])
    return (pages - free) * size


def written():
    def trial():
        with scratch() as directory, \
                rookery(write_tower(directory / "tower.yaml", 10, 100)) as server:
            player, world = server.guest(), directory / "tower.yaml"
            world.write_text(world.read_text().replace(
                "exits: {east: r5_50_51,", "exits: {in: attic, east: r5_50_51,") + "  attic:\n")
            before, waits = database_bytes(server), []
            with ThreadPoolExecutor(1) as pool:
                reload = pool.submit(seconds_for, lambda: server.admin("reload"))
                while not reload.done():
                    waits.append(seconds_for(lambda: player.do("s", "n")))
                    time.sleep(0.001)
            return {"listening": server.start_seconds, "reload": reload.result(),
                    "held": max(waits), "added": database_bytes(server) - before}
    result, = medians(trial)
    report("100,000 written rooms", f"listening in {result['listening']:.2f} s")
    report("adding one room to them",
           f"done in {result['reload']:.2f} s, holds a moving player for "
           f"{result['held'] * 1000:.0f} ms, adds {result['added'] / 1000:.0f} KB")


def alone():
    ours, bare = medians(on_grid(GUEST, MOVE), on(floor, [], [("look", "END")]))
    report("one player alone: a saved move, round trip",
           f"median {ours['p50_ms']:.3f} ms, p99 {ours['p99_ms']:.3f} ms",
           f"floor median {bare['p50_ms']:.3f} ms")


def disk():
    for work, players in [("one player at one move a second", 1), ("100 such players", 100)]:
        with scratch() as directory, rookery(write_described_grid(directory, 2, 101)) as server:
            guests = [server.guest() for _ in range(players)]
            time.sleep(2)
            before, seconds = disk_bytes(server.pid), 10
            for step in range(seconds * players):
                guests[step % players].do("sn"[step // players % 2])
                time.sleep(1 / players)
            report(f"bytes written to disk per move, {work}",
                   f"{(disk_bytes(server.pid) - before) / seconds / players:,.0f}")


def idle():
    with rookery(None) as server:
        server.guest().close()
        time.sleep(3)
        cpu, written, seconds = cpu_seconds(server.pid), disk_bytes(server.pid), 10
        time.sleep(seconds)
        report("nobody connected", f"{(cpu_seconds(server.pid) - cpu) / seconds:.3%} of a core, "
               f"{disk_bytes(server.pid) - written} bytes written")


def sign_ups():
    def trial():
        with scratch() as directory, rookery(write_described_grid(directory, 2, 101)) as server:
            for number, pupil in enumerate([server.connect() for _ in range(400)]):
                pupil.send(f"create Pupil{number} secret-words")
            return load(server, OWN_ROOM, MOVE, conns=20, first=1, rate=1000, warmup=0, secs=1.5)
    result, = medians(trial)
    report("a saved move while 400 people sign up at once", f"p99 {result['p99_ms']:.2f} ms")


def mazes():
    """Each player steers five times a second, and starts again every few seconds."""
    maze = sorted((SOURCE / "worlds/mazes").glob("*.maze"))[0]
    with rookery(maze) as server:
        players = [server.guest(packages=["Rookery.Board"]) for _ in range(200)]
        cpu, began, step = cpu_seconds(server.pid), time.monotonic(), 0
        while time.monotonic() - began < 10:
            for number, player in enumerate(players):
                way = ["left", "up", "right", "down"][(step // 3 + number) % 4]
                player.send(*(["play"] if step % 25 == 0 else []), f"key {way}")
                player.socket.recv(1 << 20)
                time.sleep(0.2 / len(players))
            step += 1
        share = (cpu_seconds(server.pid) - cpu) / (time.monotonic() - began)
    report("200 mazes running, with frames", f"{share:.1%} of a core")


def puzzles():
    for style in ["any order", "chain", "coins"]:
        with scratch() as directory:
            command = [ROOKERYD, "--check", write_puzzles(directory, style), "--json"]

            def trial():
                began = time.monotonic()
                findings = json.loads(subprocess.run(command, capture_output=True).stdout)
                assert findings["winnable"]
                return {"seconds": time.monotonic() - began}
            result, = medians(trial)
        report(f"`--check`: 200 rooms with 40 puzzles ({style})",
               f"{result['seconds'] * 1000:.0f} ms")


ALL = [look, move, chat, crowd, shout, million, written, puzzles,
       alone, sign_ups, mazes, disk, idle]
