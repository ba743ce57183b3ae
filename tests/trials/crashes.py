"""Kills, power cuts and a failing disk. Each takes a workload whose server is not running, and the
failing disk needs the yard."""

import os
import sqlite3
import threading
import time
from contextlib import closing, nullcontext

from harness import BUILD
from trials.disk import Disk
from trials.workload import Lost


def play_until_killed(workload, seconds):
    """Returns the time of death. The blow comes from a thread, so it can land at any point."""
    struck = []

    def strike():
        workload.server.process.kill()
        struck.append(time.monotonic())

    timer = threading.Timer(seconds, strike)
    timer.start()
    try:
        workload.play_until(lambda: False)
    finally:
        timer.cancel()
        timer.join()
    workload.finish_off()
    return struck[0] if struck else time.monotonic()


def kill(workload, after_facts=0):
    """With `after_facts`, play gets that far first, however slow the machine."""
    workload.start()
    workload.pause = workload.random.choice([0, 0.001, 0.005])
    workload.play(after_facts)
    play_until_killed(workload, workload.random.uniform(0, 0.25))
    workload.inspect()
    workload.tally["kills"] += 1


def kills_until_caught(workload, most, after_facts=0):
    for count in range(1, most + 1):
        try:
            kill(workload, after_facts)
        except Lost:
            return count
    return None


def reply_first(workload, slowly=False):
    """Puts in a server that is wrong on purpose. `slowly` widens the gap before each commit."""
    workload.server.command[0] = BUILD / "tests/trials/rookeryd-replying-first"
    if slowly:
        workload.server.popen["env"] = {**os.environ, "COMMIT_SLOWLY": "1"}


def mount_faulty_disk(workload):
    disk = Disk(workload.server.db)
    workload.server.popen["env"] = disk.environment
    return disk


def open_reader(server):
    """It keeps the log from being checkpointed, and so SQLite from syncing it."""
    reader = sqlite3.connect(f"file:{server.db}?mode=ro", uri=True, isolation_level=None)
    reader.execute("BEGIN")
    reader.execute("SELECT * FROM saves").fetchall()
    return closing(reader)


def inspect_after_power_cut(workload, disk, share_kept):
    disk.lose_power(workload.random, share_kept)
    workload.tally["power cuts"] += 1
    return workload.inspect(safe_until=workload.last_finished_save())


def cut_power(workload, disk, seconds, share_kept, reader=False, in_checkpoint=False,
              after_facts=0):
    """Returns how many seconds of play were lost."""
    workload.start()
    workload.play(after_facts)
    if in_checkpoint:
        disk.switches.database_writes_until_cut = workload.random.randint(1, 25)
    with open_reader(workload.server) if reader else nullcontext():
        died = play_until_killed(workload, seconds)
    workload.tally["cuts in a checkpoint"] += (
        in_checkpoint and not disk.switches.database_writes_until_cut)
    workload.tally["cuts with a reader open"] += reader
    oldest_loss = inspect_after_power_cut(workload, disk, share_kept)
    workload.tally["cuts that lost something"] += oldest_loss is not None
    return died - oldest_loss if oldest_loss else 0


def told_of_pause(yard):
    return [bot.told_of_pause for bot in yard.bots if bot.name in yard.regulars]


def play_on(yard):
    assert yard.play_until(lambda: not any(told_of_pause(yard)))
    yard.play(20)


def fail_write(yard, disk):
    yard.start()
    for _ in range(2):
        disk.switches.writes_until_failure = yard.random.randint(1, 200)
        assert yard.play_until(lambda: not disk.switches.writes_until_failure)
        yard.tally["failed writes"] += 1
        play_on(yard)
    yard.finish_off()
    yard.inspect()
    disk.power_on()


def fill_disk(yard, disk):
    yard.start()
    yard.play(yard.random.randint(1, 100))
    disk.switches.full = True
    assert yard.play_until(lambda: all(told_of_pause(yard)))
    enough = yard.tally["commands"] + 50
    assert yard.play_until(lambda: yard.tally["commands"] >= enough)
    assert all(told_of_pause(yard))
    yard.inspect()
    disk.switches.full = False
    play_on(yard)
    yard.finish_off()
    yard.inspect()
    disk.power_on()
    yard.tally["full disks"] += 1


def fail_sync(yard, disk):
    """What the sync was to write never reaches the disk, yet the next finished save must hold."""
    yard.start()
    with open_reader(yard.server) if yard.random.random() < 0.5 else nullcontext():
        yard.play(yard.random.randint(1, 100))
        disk.switches.syncs_until_failure = yard.random.randint(1, 3)
        assert yard.play_until(lambda: not disk.switches.syncs_until_failure)
        failed = time.monotonic()
        assert yard.play_until(lambda: yard.last_finished_save() > failed)
        yard.finish_off()
    inspect_after_power_cut(yard, disk, share_kept=0)
    yard.tally["failed syncs"] += 1
