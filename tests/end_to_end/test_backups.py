"""Rotation removes only a database's own untouched copies."""

import fcntl
import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from harness import COTTAGE, eventually


def rotate(server, directory, keep=2):
    said = server.admin("backup", directory, "--keep", keep)
    return Path(re.fullmatch(r"Backed up to (.*)\.\n", said)[1])


def test_the_last_made_are_kept_whatever_their_names_say(server, tmp_path):
    directory = tmp_path / "backups [1]"
    rotate(server, directory).rename(directory / "game-29990101-000000.db")
    made = [rotate(server, directory) for _ in range(3)]
    assert set(directory.iterdir()) == set(made[1:])


def test_a_copy_that_has_been_used_is_never_removed(server, tmp_path):
    directory = tmp_path / "backups"
    served, administered, edited, read, listed, renamed = (
        rotate(server, directory, 9) for _ in range(6))
    server.admin("guests", "off", "--db", administered)
    server.admin("list", "--db", listed)
    with closing(sqlite3.connect(edited, isolation_level=None)) as db:
        db.execute("UPDATE settings SET guests = 0")
    renamed = renamed.rename(directory / "end of term.db")
    by_hand = directory / "game-20200101-000000.db"
    server.admin("backup", by_hand)
    kept = {served, administered, edited, renamed, by_hand}
    server.stop()
    server.start("--db", served)
    with closing(sqlite3.connect(read, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM saves")
        newest = rotate(server, directory, 1)
        assert set(directory.glob("*.db")) == kept | {read, newest}
    server.create("Ann")
    server.stop()
    newest = rotate(server, directory, 1)
    assert set(directory.glob("*.db")) == kept | {newest}


def test_databases_of_one_name_share_a_directory(serve, tmp_path):
    classes = serve(), serve()
    made = [rotate(server, tmp_path / "backups") for _ in range(3) for server in classes]
    assert set((tmp_path / "backups").iterdir()) == set(made[2:])
    assert len(set(made[2:])) == 4


def test_what_a_killed_backup_left_is_removed_by_the_next(server, tmp_path):
    directory = tmp_path / "backups"
    directory.mkdir()
    dated = "game-20200101-000000.db.partial-aB3dE9"
    strays = [directory / name for name in (dated, dated + "-journal", "one.db.partial-aB3dE9")]
    anothers = directory / "film.partial-abcdef"
    for file in *strays, anothers:
        file.touch()
    at_work = os.open(directory, os.O_RDONLY)
    fcntl.flock(at_work, fcntl.LOCK_SH)
    rotate(server, directory)
    assert all(file.exists() for file in strays)
    os.close(at_work)
    rotate(server, directory)
    server.admin("backup", directory / "one.db")
    assert list(directory.glob("*partial*")) == [anothers]


def test_restarts_neither_hurry_nor_stop_the_servers_backups(serve, tmp_path):
    directory = tmp_path / "backups"
    server = serve(COTTAGE, "--backup-dir", directory)
    first = Path(eventually(lambda: re.search(r"backed up to (\S+)", server.log))[1])
    server.stop()
    server.start()
    server.restart()  # its trial waits behind any backup
    server.stop()
    assert list(directory.iterdir()) == [first]
    tomorrow = time.time() + 24 * 60 * 60
    for path in first, directory:
        os.utime(path, (tomorrow, tomorrow))
    server.start()
    eventually(lambda: server.log.count("backed up to") == 2)


@pytest.mark.parametrize("command", [["backup"], ["export", "live"]])
def test_no_copy_is_written_over_the_database_it_comes_from(server, tmp_path, command):
    copy = tmp_path / "copy.db"  # a backup has no log to give it away
    server.admin("backup", copy)
    for database, target in (server.db, f"{server.db}-wal"), (copy, copy):
        for force in [], ["--force"]:
            assert "in use" in server.admin(*command, target, *force, "--db", database, status=1)
    assert "is a directory" in server.admin(*command, tmp_path, status=1)
