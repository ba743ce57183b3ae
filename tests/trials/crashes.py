"""Kills, power cuts and a failing disk. Each takes a Crew whose server is not running."""

import sqlite3
import threading
import time
from contextlib import closing, nullcontext, suppress

from trials.crew import Lost
from trials.disk import Disk


def play_until_killed(crew, seconds):
    """Returns the time of death. The blow comes from a thread, so it can land at any point."""
    struck = []

    def strike():
        crew.server.process.kill()
        struck.append(time.monotonic())

    timer = threading.Timer(seconds, strike)
    timer.start()
    try:
        crew.play_until(lambda: False)
    finally:
        timer.cancel()
        timer.join()
    crew.finish_off()
    return struck[0] if struck else time.monotonic()


def kill(crew):
    crew.start()
    crew.pause = crew.random.choice([0, 0.001, 0.005])
    play_until_killed(crew, crew.random.uniform(0, 0.25))
    crew.inspect()
    crew.tally["kills"] += 1


def build_until_cut_off(mason, shown):
    """Each edit renames a room, and `shown` gathers the names that were acknowledged."""
    with suppress(AssertionError, OSError):
        while True:
            name = f"Take {time.monotonic_ns()}"
            shown.append((name, False))
            if "You set" in mason.do(f"set room 1 name {name}"):
                shown[-1] = name, True


def kill_while_building(crew):
    """The world, its history and the game must all be of one instant, with nothing shown lost."""
    server = crew.server
    edits_before = crew.tally["edits stored"]
    crew.start()
    sent = []
    builder = threading.Thread(target=build_until_cut_off, args=(server.come_back("Mason"), sent))
    builder.start()
    play_until_killed(crew, crew.random.uniform(0.05, 0.3))
    builder.join()
    crew.inspect()
    with closing(sqlite3.connect(server.db.with_name("copy.db"))) as db:
        edits = [name for name, in db.execute(
            "SELECT changes ->> '$[0].after' FROM building_history ORDER BY id")]
        name, = db.execute("SELECT name FROM rooms WHERE save = 'live' AND room = 1").fetchone()
    acknowledged = [name for name, is_shown in sent if is_shown]
    if edits[edits_before:][:len(acknowledged)] != acknowledged or edits and name != edits[-1]:
        raise Lost(f"{acknowledged} were shown, the history has {edits}, and the room is {name}")
    crew.tally["edits stored"] = len(edits)
    crew.tally["kills while building"] += 1
    crew.tally["edits shown"] += len(acknowledged)


def kills_until_caught(crew, most):
    for count in range(1, most + 1):
        try:
            kill(crew)
        except Lost:
            return count
    return None


def mount_faulty_disk(crew):
    disk = Disk(crew.server.db)
    crew.server.popen["env"] = disk.environment
    return disk


def open_reader(server):
    """It keeps the log from being checkpointed, and so SQLite from syncing it."""
    reader = sqlite3.connect(f"file:{server.db}?mode=ro", uri=True, isolation_level=None)
    reader.execute("BEGIN")
    reader.execute("SELECT * FROM saves").fetchall()
    return closing(reader)


def inspect_after_power_cut(crew, disk, share_kept):
    disk.lose_power(crew.random, share_kept)
    crew.tally["power cuts"] += 1
    return crew.inspect(safe_until=crew.last_finished_save())


def cut_power(crew, disk, seconds, share_kept, reader=False, in_checkpoint=False):
    """Returns how many seconds of play were lost."""
    crew.start()
    if in_checkpoint:
        disk.switches.database_writes_until_cut = crew.random.randint(1, 25)
    with open_reader(crew.server) if reader else nullcontext():
        died = play_until_killed(crew, seconds)
    crew.tally["cuts in a checkpoint"] += (
        in_checkpoint and not disk.switches.database_writes_until_cut)
    crew.tally["cuts with a reader open"] += reader
    oldest_loss = inspect_after_power_cut(crew, disk, share_kept)
    crew.tally["cuts that lost something"] += oldest_loss is not None
    return died - oldest_loss if oldest_loss else 0


def told_of_pause(crew):
    return [bot.told_of_pause for bot in crew.bots if bot.name in crew.regulars]


def play_on(crew):
    assert crew.play_until(lambda: not any(told_of_pause(crew)))
    crew.play(20)


def fail_write(crew, disk):
    crew.start()
    for _ in range(2):
        disk.switches.writes_until_failure = crew.random.randint(1, 200)
        assert crew.play_until(lambda: not disk.switches.writes_until_failure)
        crew.tally["failed writes"] += 1
        play_on(crew)
    crew.finish_off()
    crew.inspect()
    disk.power_on()


def fill_disk(crew, disk):
    crew.start()
    crew.play(crew.random.randint(1, 100))
    disk.switches.full = True
    assert crew.play_until(lambda: all(told_of_pause(crew)))
    enough = crew.tally["commands"] + 50
    assert crew.play_until(lambda: crew.tally["commands"] >= enough)
    assert all(told_of_pause(crew))
    crew.inspect()
    disk.switches.full = False
    play_on(crew)
    crew.finish_off()
    crew.inspect()
    disk.power_on()
    crew.tally["full disks"] += 1


def fail_sync(crew, disk):
    """What the sync was to write never reaches the disk, yet the next finished save must hold."""
    crew.start()
    with open_reader(crew.server) if crew.random.random() < 0.5 else nullcontext():
        crew.play(crew.random.randint(1, 100))
        disk.switches.syncs_until_failure = crew.random.randint(1, 3)
        assert crew.play_until(lambda: not disk.switches.syncs_until_failure)
        failed = time.monotonic()
        assert crew.play_until(lambda: crew.last_finished_save() > failed)
        crew.finish_off()
    inspect_after_power_cut(crew, disk, share_kept=0)
    crew.tally["failed syncs"] += 1
