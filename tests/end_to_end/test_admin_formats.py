"""Every released format of the database still opens. Its fixture is never made again."""

import json
import re
import shutil

from harness import SOURCE


def test_format_1(server):
    server.stop()
    shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", server.db)
    del server.command[1]
    server.start()
    assert "every save loads (4)" in server.admin("check")
    ann = server.come_back("Ann")
    assert "Parlour" in ann.welcome
    assert "food" in ann.do("inventory")
    assert "Bob" in server.admin("bans")
    for save, shown in ("collect", "Moves: 1"), ("maze", "Lives: 3"):
        server.admin("restore", save)
        assert shown in ann.do("status")


def test_format_1_gives_each_person_what_was_theirs(server):
    server.stop()
    shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", server.db)
    del server.command[1]
    for statement in (
        "INSERT INTO ignores VALUES ('ann', 'Bob')",
        "INSERT INTO scores VALUES ('Ann', 'adventure', 5, 1, '2001-01-01'),"
        " ('Ann', 'adventure', 7, 1, '2001-01-01'), ('Bob', 'adventure', 9, 1, '2001-01-01'),"
        " ('Bob', 'adventure', 2, 1, '2003-01-01'), ('Guest4', 'adventure', 1, 1, '2001-01-01')",
        "INSERT INTO audit (at, actor, action, detail) VALUES ('2002-01-01', '', 'remove', 'bob')",
        "INSERT INTO requests (action, argument) VALUES ('save', 'asked for before')",
    ):
        server.sql(statement)
    server.start()
    ann = server.come_back("Ann")
    assert "ignoring Bob" in ann.do("ignore")
    assert re.findall(r"\w+: \d+", ann.do("scores")) == ["Bob: 9", "Ann: 7", "Bob: 2", "Guest4: 1"]
    progress = json.loads(server.admin("progress", "--json"))
    assert [(row["name"], row["best_score"]) for row in progress] == [("Ann", 7), ("Bob", 2)]
    assert server.sql("SELECT name FROM saves WHERE owner_account = 1") == [("start",)]
    assert server.sql("SELECT succeeded FROM requests") == [(1,)]
