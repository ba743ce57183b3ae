"""Every released format of the database still opens. Its fixture is never made again."""

import re
import shutil
import sqlite3
from contextlib import closing

from harness import SOURCE
from host import listed, run_without_triggers

FIXTURES = SOURCE / "tests/fixtures"
ROOM_ATTRIBUTES = {"origin", "safe_room", "post", "destination", "last_room", "offer_room"}
RENAMED = {"tether": "essential tracker", "piece": "object", "ledger": "essentials",
           "errand": "plot"}


def put_in_place(server, fixture):
    server.stop()
    shutil.copy(FIXTURES / fixture, server.db)
    del server.command[1]


def views(path, save):
    """All that format 1 shows of a save, but its attributes."""
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return {view: db.execute(f"SELECT {columns} FROM {view} WHERE save = ?", [save]).fetchall()
                for view, columns in [
                    ("players", "name, room, room_name, health, money, battery, playing, id"),
                    ("characters", "id, kind, noun, room, room_name, stage"),
                    ("things", "id, kind, noun, room, room_name, holder, holder_id"),
                    ("rooms", "room, name")]}


def attributes(path, save):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return set(db.execute("SELECT id, kind, attribute, value FROM attributes WHERE save = ?",
                              [save]))


def assert_whole(old, old_save, new, new_save):
    assert views(new, new_save) == views(old, old_save)
    expected = {(number, RENAMED.get(kind, kind), RENAMED.get(name, name),
                 value + (name in ROOM_ATTRIBUTES))
                for number, kind, name, value in attributes(old, old_save)
                if name not in ("shunned", "has_companions")}
    assert expected and not expected - attributes(new, new_save)


def test_format_1(server):
    put_in_place(server, "format-1.sqlite")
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
    put_in_place(server, "format-1.sqlite")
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
    progress = listed(server, "progress")
    assert [(row["name"], row["best_score"]) for row in progress] == [("Ann", 7), ("Bob", 2)]
    assert server.sql("SELECT name FROM saves WHERE owner_account = 1") == [("start",)]
    assert server.sql("SELECT succeeded FROM requests") == [(1,)]


def test_format_1_in_mid_round(server, tmp_path):
    """The campus, with a question asked, a villain at work and two games waiting; a hosted board;
    and a world with a dot in its name, a kind called "thing" and a companion in a box."""
    put_in_place(server, "format-1-campus.sqlite")
    old = shutil.copy(server.db, tmp_path / "old.db")
    assert "every save loads (3)" in server.admin("check")
    for save in "live", "hosted", "boxed":
        assert_whole(old, save, server.db, save)
    assert not server.sql("SELECT * FROM world_files")
    assert server.sql("SELECT name, game FROM worlds") == [
        ("boxed.v2", "adventure"), ("porch", "collect"), ("campus", "adventure")]
    assert server.sql("SELECT world FROM scores") == [("campus",)]
    assert server.sql("SELECT name, path, files ->> 0 FROM world_sources") == [
        ("campus", None, "campus.yaml")]
    server.start()
    assert "$8" in server.come_back("Ann").do("answer 31")
    server.sql("UPDATE players SET room = 4 WHERE save = 'live' AND name = 'Bob'")
    assert "Moves: 3" in server.come_back("Bob").do("continue")
    assert "Lives: 3" in server.come_back("Cy").do("status")
    server.admin("check")


def test_format_1_is_imported(server, tmp_path):
    export = shutil.copy(FIXTURES / "format-1-export.sqlite", tmp_path / "old.save")
    server.admin("import", export, "old")
    assert_whole(export, "live", server.db, "old")
    server.admin("restore", "old")
    assert "$8" in server.create("Ann").do("answer 31")


def test_one_damaged_save_of_format_1_keeps_no_other_from_opening(server):
    put_in_place(server, "format-1-campus.sqlite")
    run_without_triggers(
        server.db, "UPDATE world_files SET content = x'00' WHERE name = 'boxed.v2.yaml'",
        "UPDATE entities SET attributes = '{' WHERE kind = 'tether' AND save_id = 1",
        "UPDATE entities SET attributes = '{\"post\":999}' WHERE kind = 'nefarious'")
    server.start()
    assert "Welcome" in server.come_back("Ann").welcome
    assert server.sql("SELECT DISTINCT value FROM attributes WHERE attribute = 'post'") == [(None,)]
    faults = server.admin("check", status=1)
    assert '"boxed"' in faults and "damaged" in faults and '"live"' not in faults
    assert server.sql("SELECT count(*) FROM rooms WHERE save = 'boxed'") == [(6,)]


def test_format_2(server):
    put_in_place(server, "format-2.sqlite")
    server.start()
    assert "every save loads (4)" in server.admin("check")
    ann = server.come_back("Ann")
    assert "Library" in ann.welcome
    assert "pippin" in ann.do("inventory")
    server.admin("restore", "collect")
    assert "Moves: 1" in ann.do("status")
    server.admin("restore", "school")
    assert "Moves: 1" in ann.do("continue")
