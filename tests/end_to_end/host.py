"""What a host does from the shell, outside the game."""

import json
import sqlite3
from contextlib import closing

from harness import ROOKERYD, run


def check(world):
    """What `rookeryd --check` finds in a world that loads."""
    result = run(ROOKERYD, "--check", world, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def listed(server, *arguments):
    """What that command of rookery-admin prints as JSON."""
    return json.loads(server.admin(*arguments, "--json"))


def edit(path, *pairs):
    """Each pair is some text that the file must hold, and what to put in its place."""
    text = path.read_text()
    for old, new in zip(pairs[::2], pairs[1::2]):
        assert old in text
        text = text.replace(old, new)
    path.write_text(text)


def run_without_triggers(path, *statements):
    """Damages a database in a way that its triggers would refuse, and puts them back."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        triggers = list(db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'"))
        db.executescript(";".join(["BEGIN", *(f"DROP TRIGGER {name}" for name, _ in triggers),
                                   *statements, *(sql for _, sql in triggers), "COMMIT"]))
