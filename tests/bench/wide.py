"""Every interface and feature, at the usual size and at ten times it, on fresh random inputs."""

import json
import random
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median

from rig import (ROOKERYD, SOURCE, cpu_seconds, generate, medians, report, rookery, scratch,
                 seconds_for, write_described_grid, write_grid, write_tower)
from harness import make_certificate
from puzzles import write_puzzles
from web_console import Client
from wire import DO, GMCP, NAWS, SB, SE, TTYPE, WILL, WebSocket, Wire

COMMANDS = ["look", "status", "inventory", "map", "map words", "who", "help", "help map", "scores",
            "saves", "say hello", "shout hello", "emote waves", "tell Ann hello", "take all",
            "drop all", "take nothing", "eat food", "talk physics", "use phone", "buy", "mission",
            "go nowhere", "go {far};go {near}", "200e;200w", "leave", "save", "xyzzy"]


def milliseconds(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def at_both_sizes(work, measure, sizes):
    report(work, *(measure(size) for size in sizes))


def cpu_each(server, send, times):
    before = cpu_seconds(server.pid)
    for step in range(times):
        send(step)
    return (cpu_seconds(server.pid) - before) / times


def wander(player, steps):
    """Explores at random, and returns the names of the first and last rooms."""
    first = player.do("look").splitlines()[0]
    player.do(*random.choices("nseews", k=steps))
    return first, player.do("look").splitlines()[0]


def time_commands(shape, players):
    with scratch() as directory:
        world = generate(directory / "rooms.txt", shape, random.getrandbits(32))
        with rookery(world, "--speed", 0) as server:
            for _ in range(players):
                server.guest().do("e", "s")
            ann = server.create("Ann")
            near, far = wander(ann, players * 20)
            costs = {}
            for command in COMMANDS:
                lines = command.format(near=near, far=far).split(";")
                cost = cpu_each(server, lambda _: ann.do(*lines * 5), 4) / 5 / len(lines)
                costs[command.split(";")[0].replace("{far}", "ROOM")] = cost
    ranked = sorted(costs, key=costs.get)
    return (f"median {costs[ranked[len(ranked) // 2]] * 1e6:.0f} µs; the slowest: " +
            ", ".join(f"`{name}` {costs[name] * 1e6:,.0f} µs" for name in ranked[:-4:-1]))


def commands():
    at_both_sizes(f"{len(COMMANDS)} adventure commands, CPU each: 49 rooms and 30 players",
                  lambda size: time_commands(*size), [("7x7", 30), ("22x22", 300)])


def mystery():
    """Each player plays the whole walkthrough, a command at a time and in step with the others."""
    world = SOURCE / "worlds/slackwater.yaml"
    checked = subprocess.run([ROOKERYD, "--check", world, "--json"], capture_output=True)
    steps = json.loads(checked.stdout)["walkthrough"]

    def play(count):
        with rookery(world, "--speed", 0) as server:
            players = [server.guest() for _ in range(count)]
            replies = []
            cost = cpu_each(server, lambda step: replies.extend(
                player.do(steps[step]) for player in players), len(steps))
            assert "You win" in "".join(replies)
            return f"{cost / count * 1e6:.0f} µs"
    at_both_sizes(f"the mystery's {len(steps)} commands, CPU each: one player", play, [1, 10])


def interfaces():
    """One client at a time, so that each move pays for a whole commit."""
    with scratch() as directory:
        certificate, key = make_certificate(directory)
        world = write_described_grid(directory, 2, 2)
        packages = b'Core.Supports.Set ["Char 1", "Room 1", "Comm.Channel 1", "Rookery 1"]'
        with rookery(world) as plain, \
                rookery(world, "--tls-cert", certificate, "--tls-key", key) as secure:
            for name, server, client, opening in [
                ("telnet", plain, Wire(plain.port), b""),
                ("telnet with GMCP", plain, Wire(plain.port),
                 DO + GMCP + SB + GMCP + packages + SE),
                ("TLS", secure, Wire(secure.tls_port, certificate=certificate), b""),
                ("WebSocket", plain, WebSocket(plain.http_port), b""),
            ]:
                client.do(opening + b"guest\r\n")

                def moves(count):
                    def send(step):
                        client.send(b"".join([b"s\r\n", b"n\r\n"][(step * count + each) % 2]
                                             for each in range(count)))
                        for _ in range(count):
                            client.until(b"Exits:")
                    return f"{cpu_each(server, send, 4000 // count) / count * 1e6:.1f} µs"
                at_both_sizes(f"a saved move by {name}, CPU each: one command a packet",
                              moves, [1, 10])
                client.do(b"look\r\n")
                client.close()


def write_map(path, side, collectibles):
    """Pillars at random on the even rows and columns, so that all the floor is joined."""
    tiles = [["1" if min(row, column) == 0 or max(row, column) == side - 1
              or (row % 2 == column % 2 == 0 and random.random() < 0.7) else "0"
              for column in range(side)] for row in range(side)]
    spots = random.sample(range(((side - 1) // 2) ** 2), collectibles + 1)
    for spot, tile in zip(spots, "P" + "C" * collectibles):
        row, column = divmod(spot, (side - 1) // 2)
        tiles[row * 2 + 1][column * 2 + 1] = tile
    tiles[2][2] = "E"
    path.write_text("".join("".join(row) + "\n" for row in tiles))
    return path


def time_check(path):
    return milliseconds(seconds_for(
        lambda: subprocess.run([ROOKERYD, "--check", path], capture_output=True, check=True)))


def checks():
    with scratch() as directory:
        rooms, tiles = directory / "rooms.txt", directory / "map.ber"
        at_both_sizes("`--check`: 100,000 rooms", lambda shape: time_check(
            generate(rooms, shape, random.getrandbits(32))), ["316x316", "1000x1000"])
        at_both_sizes("`--check` with par: 20 collectibles on 40 x 40 (exact)", lambda size:
                      time_check(write_map(tiles, *size)), [(40, 20), (127, 200)])

        def start(side):
            with rookery(write_map(tiles, side, 1)) as server:
                return milliseconds(server.start_seconds)
        at_both_sizes("a map checked, stored and hosted: 632 x 632", start, [632, 2000])


def proofs():
    def prove(scale):
        with scratch() as directory:
            world = write_puzzles(directory, "any order", 200 * scale, 40 * scale)
            began = time.monotonic()
            checked = subprocess.run([ROOKERYD, "--check", world, "--json"], capture_output=True)
            taken = milliseconds(time.monotonic() - began)
            return taken if json.loads(checked.stdout)["winnable"] else f"{taken}, not proved"
    at_both_sizes("`--check`: 200 rooms with 40 puzzles", prove, [1, 10])


def frames():
    terminal = (WILL + TTYPE + (SB + TTYPE + b"\0XTERM" + SE) * 2 + WILL + NAWS +
                SB + NAWS + bytes([0, 120, 0, 40]) + SE)
    drawing = DO + GMCP + SB + GMCP + b'Core.Supports.Set ["Rookery.Board 1"]' + SE
    for name, opening, keys in [("ANSI", terminal, [b"d", b"a"]),
                                ("GMCP", drawing, [b"key right\r\n", b"key left\r\n"])]:
        def steps(side):
            with scratch() as directory:
                path = directory / "map.ber"
                rows = ["1" * side, "1P0C" + "0" * (side - 6) + "E1",
                        *["1" + "0" * (side - 2) + "1"] * (side - 3), "1" * side]
                path.write_text("\n".join(rows))
                with rookery(path) as server:
                    client = Wire(server.port)
                    client.ask(opening)
                    client.send(b"guest\r\n")
                    client.until(b"Moves")
                    time.sleep(2)
                    cost = cpu_each(server, lambda step: client.ask(keys[step % 2]), 2000)
                    return f"{cost * 1e6:.0f} µs"
        at_both_sizes(f"a saved step and its {name} frame, CPU each: a 40 x 40 map, then 400 x 400",
                      steps, [40, 400])


def chasing():
    def share(side):
        with scratch() as directory:
            write_grid(directory / "rooms.txt", side, side)
            (directory / "world.yaml").write_text(
                "rooms: rooms.txt\ngoal: rodney\nplace:\n  - {kind: rodney, rooms: anywhere}\n"
                "  - {kind: vending, count: 5, rooms: anywhere}\n"
                "  - {kind: nefarious, count: 20, rooms: [1]}\n")
            with rookery(directory / "world.yaml") as server:
                server.guest()
                return f"{cpu_each(server, lambda _: time.sleep(1), 12):.2%} of a core"
    at_both_sizes("20 villains finding their way: 10,000 rooms", share, [100, 316])


def time_admin(world):
    with scratch() as directory, rookery(world) as server:
        boss = server.create("Boss")
        server.admin("account", "promote", "Boss", "admin")
        while "restore" not in boss.do("help"):
            time.sleep(0.05)
        costs = {f"`{line.split()[0]}` in the game": seconds_for(lambda: boss.do(line))
                 for line in ["save first", "restore first"]}
        export = directory / "export"
        for line in ["save second", "restore second", "list", "show first", "diff first second",
                     "rename second third", f"export third {export}", f"import {export} fourth",
                     "delete third", f"backup {directory}/copy", "check", "status", "account list",
                     "progress"]:
            costs[f"`rookery-admin {line.split()[0]}`"] = seconds_for(
                lambda: server.admin(*line.split()))
        with closing(sqlite3.connect(server.db)) as db:
            costs["the four views, read whole for one save"] = seconds_for(lambda: [
                db.execute(f"SELECT * FROM {view} WHERE save = 'live'").fetchall()
                for view in ["players", "characters", "things", "rooms"]])
        return costs


def admin():
    with scratch() as directory:
        large_world = write_grid(directory / "rooms.txt", 316, 317, wanderer_every=1)
        usual, huge = medians(lambda: time_admin(SOURCE / "worlds/campus.yaml"),
                              lambda: time_admin(large_world), repeats=5)
    for work in usual:
        report(f"{work}: the campus, then 100,000 entities", milliseconds(usual[work]),
               milliseconds(huge[work]))


def time_edits(floors):
    """Returns the median reply to an edit, and the longest that a walker waits meanwhile."""
    with scratch() as directory:
        write_tower(directory / "tower.yaml", floors, 20)
        with rookery(directory / "tower.yaml") as server:
            builder, walker = server.create("Ann"), server.guest()
            server.admin("account", "promote", "Ann", "admin")
            builder.do("describe The first edit also writes the tree out.")
            replies, waits = [], []
            with ThreadPoolExecutor() as pool:
                for step in range(11):
                    edit = pool.submit(seconds_for, lambda: builder.do(f"dig door{step} r_{step}"))
                    steps = []
                    while not edit.done():
                        steps.append(seconds_for(lambda: walker.do("ew"[len(steps) % 2])))
                        time.sleep(0.001)
                    replies.append(edit.result())
                    waits.append(max(steps, default=0))
            assert "Ann dug door10" in builder.do("history")
    return f"{milliseconds(median(replies))}; holds a walker {milliseconds(median(waits))}"


def building():
    at_both_sizes("an edit in the game: 1,200 rooms, then 12,000", time_edits, (3, 30))


def time_console(accounts):
    """Each list three times, while a player steps to and fro as fast as the replies come."""
    with rookery(SOURCE / "worlds/campus.yaml", "--speed", 0) as server:
        staff = Client.first_admin(server)
        ann = server.create("Ann")
        server.sql("WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                   " INSERT INTO accounts (name, password_hash, role) SELECT 'Pupil' || i,"
                   " password_hash, role FROM n, accounts WHERE name = 'Ann'", accounts)
        ann.do("e", "w")

        def slowest():
            return max((min(seconds_for(lambda: staff.post(name, "{}")) for _ in range(3)), name)
                       for name in ("accounts", "progress", "groups", "who", "map"))

        with ThreadPoolExecutor(1) as pool:
            reading, waits = pool.submit(slowest), []
            while not reading.done():
                waits += [seconds_for(lambda: ann.do(step)) for step in "ew"]
        assert len(staff.do("progress")["rows"]) > accounts
    seconds, name = reading.result()
    return f"{name}, {milliseconds(seconds)}; worst step {milliseconds(max(waits))}"


def console():
    at_both_sizes("the console's slowest list, and a moving player meanwhile: 1,000 accounts",
                  time_console, [1000, 10000])


ALL = [console, building, commands, mystery, interfaces, frames, checks, proofs, chasing, admin]
