"""Crashes while a server upgrades a database of format 1. The next start must finish the job.

One undisturbed upgrade is recorded, write by write, so that a crash can be put after any of them.
"""

import re
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import dropwhile
from pathlib import Path
from random import Random
from subprocess import TimeoutExpired

from harness import SOURCE, Server
from trials.disk import RECORD, WROTE, Disk
from trials.workload import copy_with_log

DATABASE, LOG = range(2)
STAGES = ("crashes in format 1", "crashes with worlds to convert", "crashes after the upgrade")
UNREPEATABLE_TABLES = ("origin", "server")  # a random number, and a process id
TIME = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
BEGINNING = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(time.time() - 60))


def without_new_times(row):
    """Those that were read from the clock during the trial."""
    return tuple("new" if TIME.fullmatch(str(value)) and value >= BEGINNING else value
                 for value in row)


def contents(path):
    """The format, the schema and every row."""
    with closing(sqlite3.connect(path)) as db:
        found = {"format": db.execute("PRAGMA user_version").fetchall(),
                 "schema": set(db.execute("SELECT name, sql FROM sqlite_schema"))}
        for table, in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
            if table not in UNREPEATABLE_TABLES:
                found[table] = Counter(map(without_new_times, db.execute(f"SELECT * FROM {table}")))
        return found


def assert_same(found, wanted, what):
    differing = [name for name in {*found, *wanted} if found.get(name) != wanted.get(name)]
    assert not differing, f"{what} differs in {differing}"


class Migration:
    def __init__(self, directory, fixture, seed):
        self.random, self.tally = Random(seed), Counter()
        self.original = shutil.copy(SOURCE / "tests/fixtures" / fixture, directory / "original.db")
        with closing(sqlite3.connect(self.original)) as db:
            db.execute("PRAGMA journal_mode = WAL")  # as the old server left it
        self.before = contents(self.original)
        self.server = Server(directory, None, "--http-port", "off")
        self.server.close()
        self.backup = Path(f"{self.server.db}.v1.backup")
        self.disk = Disk(self.server.db)
        self.record()

    def put_original_in_place(self):
        for file in self.server.db.parent.glob(f"{self.server.db.name}*"):
            file.unlink()
        shutil.copy(self.original, self.server.db)
        self.disk.power_on()
        self.server.port = None  # another test may have taken it

    def record(self):
        self.put_original_in_place()
        self.server.popen["env"] = self.disk.environment
        began = time.monotonic()
        self.server.start()
        self.seconds = time.monotonic() - began
        self.server.close()
        del self.server.popen["env"]
        # What comes before the log's first write is the backup, which the disk takes for the file.
        self.records = list(dropwhile(lambda record: record[0] != LOG, self.disk.records()))
        self.whole_backup = self.backup.read_bytes()
        self.after = contents(self.server.db)

    def middle_of_checkpoint(self):
        writes = [point for point, (file, _, change) in enumerate(self.records)
                  if (file, change.deed) == (DATABASE, WROTE)]
        return writes[len(writes) // 2]

    def leave_files_as_at(self, point, share_kept):
        """`point` is how many of `records`, the writes and syncs, came before the crash."""
        self.put_original_in_place()
        self.backup.write_bytes(self.whole_backup)
        self.disk.journal.write_bytes(b"".join(
            RECORD.pack(change.deed, file, thread, len(change.data), change.offset) + change.data
            for file, thread, change in self.records[:point]))
        self.disk.lose_power(self.random, share_kept)

    def crash_at(self, point, share_kept):
        """A kill is a power cut that keeps every write."""
        self.leave_files_as_at(point, share_kept)
        self.tally["kills after a chosen write" if share_kept == 1 else "power cuts"] += 1
        self.inspect()

    def kill(self):
        """A real one, which can also come while the backup is being made."""
        self.put_original_in_place()
        self.server.launch()
        with suppress(TimeoutExpired):
            self.server.process.wait(self.random.uniform(0, self.seconds))
        self.server.kill()
        assert self.server.process.returncode == -9, self.server.log[-4000:]
        self.tally["kills at a random instant"] += 1
        self.tally["kills during the backup"] += bool(self.partial_backups())
        self.inspect()

    def partial_backups(self):
        return list(self.backup.parent.glob(f"{self.backup.name}.partial*"))

    def stage(self):
        found = contents(copy_with_log(self.server.db))
        if found["format"] == self.before["format"]:
            assert_same(found, self.before, "what is still of format 1")
            return STAGES[0]
        return STAGES[1 if found["world_files"] else 2]

    def inspect(self):
        self.tally[self.stage()] += 1
        self.server.start()
        self.server.close()
        self.server.admin("check")
        assert_same(contents(self.server.db), self.after, "the upgraded database")
        assert_same(contents(self.backup), self.before, "the backup")
        assert not self.partial_backups()
