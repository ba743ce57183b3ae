"""What SQL sees of a world with written rooms, and what it lets be done there."""

import shutil
import sqlite3

import pytest

from harness import SOURCE

ANN = "WHERE save = 'live' AND name = 'Ann'"


@pytest.fixture
def house(serve, tmp_path):
    """Ann is in the hall. The porch, room 2, is in the save "before" but not in `live`."""
    for name in "house.yaml", "garden.yaml":
        shutil.copy(SOURCE / "tests/fixtures" / name, tmp_path)
    manifest = tmp_path / "house.yaml"
    server = serve(manifest)
    server.ann = server.create("Ann")
    server.admin("save", "before")
    manifest.write_text(manifest.read_text().replace("  porch: {exits: {in: hall}}\n", ""))
    server.admin("reload")
    return server


def test_rooms_and_exits_are_those_of_each_saves_version(house):
    assert house.sql("SELECT room, name, key, zone FROM rooms WHERE save = 'live'") == [
        (1, "Entrance Hall", "hall", "house"), (3, "Library", "library", "house"),
        (4, "Store", "attic", "house"), (5, "Store", "cellar", "house"),
        (6, "Terrace", "terrace", "garden")]
    assert house.sql("SELECT save, key FROM rooms WHERE room = 2 AND save IN ('live', 'before')"
                     ) == [("before", "porch")]
    exits = house.sql("SELECT room, name, destination, door, key FROM exits WHERE save = 'live'")
    assert exits == [
        (1, "north", 3, "oak door", None), (1, "south", 6, None, None),
        (1, "up", 4, None, "brass_key"), (1, "coal chute", 5, None, None),
        (3, "south", 1, "oak door", None), (4, "down", 1, None, "brass_key"),
        (5, "stairs", 1, None, None), (6, "north", 1, None, None)]


def test_a_room_files_keys_are_its_numbers(server):
    assert server.sql("SELECT room, name, zone FROM rooms WHERE key = 2 AND key = '2'") == [
        (2, "Parlour", "cottage")]
    assert server.sql("SELECT room, name, destination FROM exits WHERE room IN (1, 2, 6)") == [
        (1, "east", 2), (2, "east", 3), (2, "south", 5), (2, "west", 1), (6, "north", 3),
        (6, "west", 5)]


def test_one_gauge_can_be_set_where_another_is_hidden(house):
    house.sql(f"UPDATE players SET health = 40 {ANN}")
    assert house.sql(f"SELECT health, battery FROM players {ANN}") == [(40, None)]
    assert "40" in house.ann.do("status")
    assert not house.sql("SELECT * FROM attributes WHERE attribute = 'battery'")
    assert not house.sql("SELECT * FROM entities WHERE attributes LIKE '%battery%'")
    assert "health" in house.admin("diff", "before", "live")


def test_each_column_of_an_insert_is_used(house):
    for view, columns, values, expected in [
        ("things", "noun, room_name", "'Pippin', 'library'", ("apple", 3)),
        ("things", "kind, noun, room, room_name", "'apple', 'pippin', 5, 'Store'", ("apple", 5)),
        ("things", "id, kind, holder", "500, 'chest', 'ann'", ("chest", None)),
        ("things", "kind, holder, holder_id", "'key', 'chest', 500", ("key", None)),
        ("characters", "noun, room_name, stage", "'butler', 'Terrace', 'adventure'", ("butler", 6)),
    ]:
        house.sql(f"INSERT INTO {view} (save, {columns}) VALUES ('live', {values})")
        assert house.sql(f"SELECT kind, room FROM {view} WHERE save = 'live'"
                         " ORDER BY id DESC LIMIT 1") == [expected]
    assert house.sql("SELECT id, holder FROM things WHERE id >= 500") == [
        (500, "Ann"), (501, "chest")]
    assert "butler" in house.ann.do("south")
    house.admin("check")


def test_what_could_not_be_loaded_is_refused(house):
    house.sql("INSERT INTO characters (save, kind, room) VALUES ('live', 'butler', 1)")
    house.sql("INSERT INTO things (save, id, kind, room) VALUES ('live', 100, 'box', 1)")
    for inner in range(101, 117):
        house.sql("INSERT INTO things (save, kind, holder_id) VALUES ('live', 'box', ?)", inner - 1)
    house.stop()
    before = house.sql("SELECT * FROM entities")

    def insert(view, columns, values):
        return f"INSERT INTO {view} (save, {columns}) VALUES ('live', {values})"

    def attribute(name, value):
        return f"UPDATE attributes SET value = {value} WHERE save = 'live' AND attribute = '{name}'"

    for statement, cause in [
        (f"UPDATE players SET room = 2 {ANN}", "no such room"),
        (f"UPDATE players SET battery = 5 {ANN}", "no battery"),
        (attribute("post", 2), "no such room"),
        (attribute("post", 0), "no such room"),
        (attribute("post", 7), "no such room"),
        (attribute("post", "'hall'"), "whole number"),
        (attribute("offer_text", 1), "must be a text"),
        (attribute("offer_text", "printf('%8001s', '')"), "at most 8000"),
        (f"INSERT INTO marks SELECT save_id, id, 1 FROM entity_details {ANN}", "no such room"),
        ("UPDATE entities SET area = NULL, cell = NULL WHERE kind = 'butler'", "must be in a room"),
        ("UPDATE things SET holder = 'Ann' WHERE id = 100", "16 deep"),
        (insert("things", "kind, holder_id", "'key', 116"), "16 deep"),
        (insert("things", "kind, room", "'key', 2"), "no such room"),
        (insert("things", "kind, noun, room", "'apple', 'pear', 1"), "no such kind"),
        (insert("things", "room", "1"), "give the kind"),
        (insert("things", "kind, room_name", "'key', 'Store'"), "several rooms"),
        (insert("things", "kind, room_name", "'key', 'Porch'"), "no such room"),
        (insert("things", "kind, room, room_name", "'key', 1, 'Library'"), "no such room"),
        (insert("things", "kind, room_name, holder", "'key', 'Library', 'Ann'"), "both"),
        (insert("things", "kind, holder", "'key', 'Nobody'"), "a holder is"),
        (insert("things", "kind, holder, holder_id", "'key', 'Ann', 100"), "not the same"),
        (insert("things", "id, kind, room", "99, 'key', 1"), "at least its save's next_id"),
        (insert("things", "id, kind, room", "1 << 50, 'key', 1"), "out of range"),
        (insert("characters", "kind, room, stage", "'butler', 1, 'maze'"), "leave out stage"),
        (insert("characters", "kind", "'butler'"), "by its number"),
    ]:
        with pytest.raises(sqlite3.IntegrityError, match=cause):
            house.sql(statement)
    assert house.sql("SELECT * FROM entities") == before
    house.sql(attribute("post", 6))
    house.admin("check")


def test_an_export_holds_one_version_and_no_path(house, serve, tmp_path):
    export = tmp_path / "house.save"
    house.admin("export", "live", export)
    assert str(tmp_path).encode() not in export.read_bytes() and b"Porch" not in export.read_bytes()
    other = serve()
    other.admin("import", export, "house")
    for view in "rooms", "exits":
        assert [row[1:] for row in other.sql(f"SELECT * FROM {view} WHERE save = 'house'")] == [
            row[1:] for row in house.sql(f"SELECT * FROM {view} WHERE save = 'live'")]
