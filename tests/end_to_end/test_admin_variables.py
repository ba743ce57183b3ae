"""Flags and quests in the database: stored, read and edited in SQL, and shown by rookery-admin."""

import shutil
import sqlite3

import pytest

from harness import SOURCE
from host import listed

DELIVER = "take lamp", "chute", "take letter", "stairs", "give letter to butler"
SET = "SELECT owner, name, value FROM variables WHERE save = ? AND value ORDER BY 1, 2"


@pytest.fixture
def house(serve, tmp_path):
    server = serve(shutil.copy(SOURCE / "tests/fixtures/harrow.yaml", tmp_path))
    server.ann = server.create("Ann")
    return server


def test_every_declared_flag_shows_for_its_owner(house):
    house.ann.do("ring bell", "ring bell")
    assert house.sql("SELECT owner, name, value FROM variables WHERE save = 'live' ORDER BY 1, 2"
                     ) == [(None, "echo", 1), (None, "passage", 0), ("Ann", "delivered", 0),
                           ("Ann", "quest:delivery", 1), ("Ann", "rings", 2)]


def test_flags_and_rules_outlast_a_kill_and_the_files(house, tmp_path):
    house.ann.do(*DELIVER, "ring bell", "north", "pull lever")
    house.kill()
    (tmp_path / "harrow.yaml").unlink()
    del house.command[1]
    house.start()
    ann = house.come_back("Ann")
    assert "draught" in ann.do("south")
    assert "He beams." in ann.do("look butler")
    assert "He approves." in ann.do("look at painting")
    assert "The note dies away." in ann.do("wait")
    assert "You win" in ann.do("north", "west", "say open sesame")


def test_edits_reach_the_running_game(house):
    ann = house.ann
    assert "stranger" in ann.do("north", "pull lever")
    house.sql("UPDATE variables SET value = 1"
              " WHERE save = 'live' AND owner = 'ann' AND name = 'Delivered'")
    assert "swings aside" in ann.do("pull lever")
    house.sql("DELETE FROM variables WHERE save = 'live' AND name = 'passage'")
    assert "Vault" not in ann.do("west")
    house.sql("INSERT INTO variables VALUES ('live', NULL, 'PASSAGE', '1')")
    assert "Vault" in ann.do("west")
    house.sql("INSERT INTO variables VALUES ('live', 'Ann', 'rings', 7)")
    house.sql("UPDATE variables SET value = value + 1 WHERE save = 'live' AND name = 'rings'")
    house.sql("UPDATE variables SET value = 0 WHERE save = 'live' AND name = 'delivered'")
    assert house.sql(SET, "live") == [
        (None, "passage", 1), ("Ann", "quest:delivery", 3), ("Ann", "rings", 8)]


def test_bad_edits_are_refused_with_the_cause(house):
    house.ann.do("ring bell")
    before = house.sql(SET, "live")
    for statement, cause in [
        ("INSERT INTO variables VALUES ('nope', NULL, 'passage', 1)", "no save of that name"),
        ("INSERT INTO variables VALUES ('live', 'Bob', 'rings', 1)", "name of a player"),
        ("INSERT INTO variables VALUES ('live', NULL, 'pasage', 1)", "declares no such flag"),
        ("INSERT INTO variables VALUES ('live', NULL, NULL, 1)", "declares no such flag"),
        ("INSERT INTO variables VALUES ('live', NULL, 'rings', 1)", "is a player's"),
        ("INSERT INTO variables VALUES ('live', 'Ann', 'echo', 1)", "is the world's"),
        *((f"UPDATE variables SET value = {value} WHERE name = 'rings'", "whole number from 0")
          for value in ("-1", "1000000001", "1.5", "'many'", "NULL", "x'01'")),
        ("UPDATE variables SET value = 2 WHERE name = 'passage'", "whole number from 0"),
        ("UPDATE variables SET name = 'echo' WHERE name = 'passage'", "only value"),
        ("UPDATE entity_variables SET value = 'x'", "through the view"),
        ("INSERT INTO entity_variables SELECT save_id, id, 'rings', 1 FROM entities"
         " WHERE kind = 'lamp'", "only a player or the world"),
        ("UPDATE quests SET steps_done = 3", "from 0 to the quest's steps"),
        ("UPDATE quests SET steps_done = 'x'", "from 0 to the quest's steps"),
        ("UPDATE quests SET title = 'x'", "only steps_done"),
    ]:
        with pytest.raises(sqlite3.IntegrityError, match=cause):
            house.sql(statement)
    assert house.sql(SET, "live") == before


def test_saves_and_exports_carry_them(house, tmp_path):
    house.ann.do("ring bell")
    rung = house.sql(SET, "live")
    house.admin("save", "rung")
    house.ann.do(*DELIVER)
    house.admin("export", "rung", tmp_path / "rung.sqlite")
    house.admin("delete", "rung")
    house.admin("import", tmp_path / "rung.sqlite", "rung")
    assert house.sql(SET, "rung") == rung != house.sql(SET, "live")
    house.admin("restore", "rung")
    assert house.sql(SET, "live") == rung
    assert "He frowns." in house.ann.do("look butler")
    house.sql("DELETE FROM saves WHERE name <> 'live'")
    assert house.sql("SELECT count(*) FROM entity_variables") == [(len(rung),)]
    house.admin("account", "remove", "Ann")
    assert house.sql("SELECT name FROM entity_variables") == [("echo",)]
    assert "every save loads" in house.admin("check")


def test_a_flag_that_an_edit_removes_keeps_its_value_until_it_is_cleared(house, tmp_path):
    house.ann.do("ring bell")
    manifest = tmp_path / "harrow.yaml"
    manifest.write_text(manifest.read_text().replace("rings", "dongs"))
    assert "rules" in house.admin("reload")
    assert "The note dies away." in house.ann.do("wait")
    assert ("Ann", "rings", 1) in house.sql(SET, "live")
    house.sql("UPDATE variables SET value = 0 WHERE name = 'rings'")
    assert not house.sql("SELECT * FROM variables WHERE save = 'live' AND name = 'rings'")


def test_a_reload_names_the_rooms_whose_scenery_or_conditions_changed(house, tmp_path):
    manifest = tmp_path / "harrow.yaml"
    edited = manifest.read_text().replace("as a dictionary", "as an atlas")
    manifest.write_text(edited.replace("not wearing cloak", "not has cloak"))
    summary = house.admin("reload")
    assert "Descriptions changed: Library." in summary
    assert "Exits changed: Entrance Hall." in summary
    assert "rules" not in summary


def test_quests_are_in_sql_and_in_the_reports(house):
    house.create("Bob").do(*DELIVER[:3])
    house.admin("save", "before")
    assert house.sql("SELECT * FROM quests WHERE save = 'live' ORDER BY player") == [
        ("live", "Ann", "delivery", "A letter for the butler", 0, 2, "Find the letter"),
        ("live", "Bob", "delivery", "A letter for the butler", 1, 2, "Deliver it")]
    house.sql("UPDATE quests SET steps_done = 2 WHERE save = 'live' AND player = 'Ann'")
    assert "complete" in house.ann.do("quests")
    house.ann.do("ring bell")
    progress = listed(house, "progress")
    assert [(row["name"], row["quests_done"], row["working_on"]) for row in progress] == [
        ("Ann", 1, None), ("Bob", 0, "A letter for the butler: Deliver it (step 2 of 2)")]
    shown = listed(house, "show", "live")
    assert shown["flags"] == [{"owner": None, "name": "echo", "value": 1},
                              {"owner": "Ann", "name": "rings", "value": 1}]
    assert [quest["next_step"] for quest in shown["quests"]] == [None, "Deliver it"]
    changes = listed(house, "diff", "before", "live")
    assert {tuple(change.values()) for change in changes} == {
        ("the world", "echo", 0, 1), ("Ann", "rings", 0, 1),
        ("Ann", "quest:delivery", "0 steps done", "2 steps done")}
