"""A crowd on every interface for a long time, while the server's footprint is sampled."""

import itertools
import re
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median_high

from harness import PASSWORD, Server, eventually, make_certificate
from trials.visitors import Visitor

SPEED = 20
SAMPLE_SECONDS = 10
# How far the last third's median may pass the middle third's. Peaks would not do, since hashing a
# password takes 19 MiB for a moment.
LEEWAY = 1.1
LEVELLING = ("memory_kib", "descriptors", "threads", "database_kib", "entities",
             "rows_in_all_saves", "accounts")
# The log's limit. How near it comes to that depends on the disk.
LOG_KIB = 64 * 1024


def start_server(directory, world):
    certificate, key = make_certificate(directory)
    server = Server(directory, world.file, "--speed", SPEED, "--rate", 20,
                    "--per-address", 0, "--tls-cert", certificate, "--tls-key", key,
                    "--autosave-minutes", 1, "--backup-dir", directory / "backups",
                    "--backup-minutes", 2, "--backups", 2)
    server.certificate = certificate
    server.close()
    server.admin("account", "add", "Keeper", "--role", "admin", input=f"{PASSWORD}\n")
    server.start()
    return server


def descriptors(server):
    return list(Path(f"/proc/{server.process.pid}/fd").iterdir())


def sockets(server):
    return sum(descriptor.is_socket() for descriptor in descriptors(server))


def sample(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    (pages, growing, entities, rows, accounts, scores, tick), = server.sql("""SELECT
        (SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size),
        (SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name)
            WHERE tbl_name IN ('scores', 'audit', 'building_history')),
        (SELECT count(*) FROM entities WHERE save_id = saves.id),
        (SELECT count(*) FROM entities) + (SELECT count(*) FROM marks),
        (SELECT count(*) FROM accounts), (SELECT count(*) FROM scores), tick
        FROM saves WHERE name = 'live'""")
    return {
        "memory_kib": int(re.search(r"VmRSS:\s*(\d+)", status)[1]),
        "descriptors": len(descriptors(server)),
        "threads": int(re.search(r"Threads:\s*(\d+)", status)[1]),
        "log_kib": Path(f"{server.db}-wal").stat().st_size // 1024,
        "database_kib": (pages - growing) // 1024,  # in use, without the records
        "entities": entities,
        "rows_in_all_saves": rows,
        "accounts": accounts,
        "scores": scores,
        "records_kib": growing // 1024,  # which grow until they reach their limits
        "tick": tick,
    }


def keep_house(server, world, lap):
    """What an admin might do now and then. The saves that it leaves behind are deleted in the game,
    since a busy machine could hold up a write in SQL for long enough to pause play."""
    keeper = server.come_back("Keeper")
    world.keep_house(keeper, lap)
    for name, in server.sql("SELECT name FROM saves WHERE name LIKE 'before-%'"):
        keeper.do(f"saves delete {name}")
    assert not server.sql("SELECT name FROM saves WHERE name LIKE 'before-%'")
    server.players.pop().close()


def crowd(server, world, count, pause, commands, meanwhile, visits=None):
    """Bots come and go until `meanwhile()` has returned, and each has made `visits` if given."""
    over = threading.Event()
    visitors = [Visitor(server, world, number, pause, commands, over.wait)
                for number in range(count)]

    def live(visitor):
        over.wait(visitor.random.uniform(0, 10 * pause))
        while not over.is_set() and visitor.tally["visits"] != visits:
            visitor.visit()

    idle_sockets = sockets(server)
    with ThreadPoolExecutor(count) as pool:
        lives = [pool.submit(live, visitor) for visitor in visitors]
        try:
            meanwhile()
        finally:
            if not visits:
                over.set()
    faults = Counter(f"{visitor.interface}: {life.exception()!r:.300}"
                     for visitor, life in zip(visitors, lives) if life.exception())
    assert not faults, faults
    eventually(lambda: sockets(server) == idle_sockets, "every connection to be closed")
    server.admin("check")
    assert "script:" not in server.log, server.log[-2000:]
    totals = sum((visitor.tally for visitor in visitors), Counter())
    assert all(totals[name] for name in world.signs), totals
    return totals


def by_thirds(measure, samples):
    third = len(samples) // 3
    parts = samples[:third], samples[third:2 * third], samples[2 * third:]
    return {name: [measure(row[name] for row in part) for part in parts] for name in samples[0]}


def soak(directory, world, minutes, bots):
    """Returns the names of the measures that are still growing."""
    server = start_server(directory, world)
    samples = []

    def watch():
        end = time.monotonic() + minutes * 60
        for count in itertools.count():
            if count % world.samples_in_a_lap == 0:
                keep_house(server, world, count // world.samples_in_a_lap)
            time.sleep(SAMPLE_SECONDS)
            samples.append(sample(server))
            print(*(f"{name}={value}" for name, value in samples[-1].items()), flush=True)
            if time.monotonic() >= end:
                return

    try:
        totals = crowd(server, world, bots, pause=3, commands=30, meanwhile=watch)
    finally:
        server.close()
    medians, peaks = by_thirds(median_high, samples), by_thirds(max, samples)
    for name in medians:
        print(f"{name}, by thirds: medians {medians[name]}, peaks {peaks[name]}")
    print(dict(totals))
    bounds = {"log_kib": LOG_KIB, **{name: medians[name][1] * LEEWAY for name in LEVELLING}}
    return [name for name, bound in bounds.items() if medians[name][2] > bound]
