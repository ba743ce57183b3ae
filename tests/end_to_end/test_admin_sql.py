"""Plain SQL as an interface, with foreign keys off as they are in the shell."""

import re
import sqlite3

import pytest

from harness import SOURCE, eventually

FORMAT_1 = SOURCE / "tests/fixtures/format-1.sqlite"
ANN = "WHERE save = 'live' AND name = 'Ann'"
RODNEY = "WHERE save = 'live' AND kind = 'rodney'"


def wait_for_answers(server):
    eventually(lambda: not server.sql("SELECT 1 FROM requests WHERE succeeded ISNULL"), "answers")


def dump(server):
    return [server.sql(f"SELECT * FROM {table}") for table in ("saves", "entities", "world_parts")]


def test_every_recipe_in_the_manual(server):
    ann = server.create("Ann")
    ann.do("take food")
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES ('Ann', 'cottage', 9, 6)")
    [(money,)] = server.sql(f"SELECT money FROM players {ANN}")
    manual = (SOURCE / "docs/database.md").read_text()
    recipes = re.findall(r"([^\n]+):\n\n```sql\n(.*?)```", manual, re.DOTALL)

    def seen(command, words):
        return lambda output: words in ann.do(command)

    def answers(query, rows):
        return lambda output: server.sql(query) == rows

    checks = {
        "Who is playing": lambda output: output.startswith("Ann|1|Porch|"),
        "Where the goal": lambda output: output == "Coal Shed|\n",
        "What everyone": lambda output: output.startswith("Ann|"),
        "Save the game": answers("SELECT succeeded FROM requests LIMIT 1", [(1,)]),
        "Give a player": seen("status", str(money + 500)),
        "Heal everyone": answers(f"SELECT health, battery FROM players {ANN}", [(100, 100)]),
        "Move a player": seen("look", "Parlour"),
        "Hand the goal": seen("drop rodney", "You drop Rodney"),
        "Put food": answers("SELECT holder FROM things WHERE save = 'live' AND room = 1"
                            " AND kind = 'food'", [(None,)]),
        "Be rid of": answers("SELECT * FROM characters WHERE save = 'live'", []),
        # The cottage has no rules: test_admin_variables.py tries these views where it counts.
        "How far everyone": lambda output: output == "",
        "Clear all": answers("SELECT * FROM variables", []),
        "Who has moved": lambda output: output == "Ann|Porch|Parlour\n",
        "Warn everyone": lambda output: ann.expect("start of class!") and ann.expect("Porch"),
        "Rename a save": answers("SELECT name FROM saves ORDER BY name", [("live",), ("week 1",)]),
        "Mute a player": seen("say hello", "muted"),
        "The ten best": lambda output: output == "Ann|cottage|9|6\n",
    }
    assert len(recipes) == len(checks)
    for (title, sql), (start, check) in zip(recipes, checks.items()):
        assert title.startswith(start)
        output = server.admin("sql", input=sql)
        server.admin("announce", "done")  # so the server has seen everything before it
        assert check(output), title
    server.admin("check")


def test_impossible_edits_are_refused_and_change_nothing(server):
    server.create("Ann")
    server.admin("save", "other")
    server.stop()
    before = dump(server)
    for statement, cause in [
        (f"UPDATE players SET room = 7 {ANN}", "no such room"),
        (f"UPDATE players SET room = 0 {ANN}", "no such room"),
        (f"UPDATE players SET room = NULL {ANN}", "by its number"),
        (f"UPDATE players SET room = 'Parlour' {ANN}", "by its number"),
        (f"UPDATE players SET room = 1.5 {ANN}", "by its number"),
        (f"UPDATE players SET health = 101 {ANN}", "out of range"),
        (f"UPDATE players SET money = -1 {ANN}", "out of range"),
        (f"UPDATE players SET money = 'lots' {ANN}", "whole number"),
        (f"UPDATE players SET money = NULL {ANN}", "whole number"),
        (f"UPDATE players SET name = 'Bob' {ANN}", "only room, health"),
        ("DELETE FROM players", "account remove"),
        (f"UPDATE things SET holder = 'Nobody' {RODNEY}", "a holder is"),
        (f"UPDATE things SET holder = 'food' {RODNEY}", "just one"),
        (f"UPDATE things SET holder_id = 999 {RODNEY}", "no such holder"),
        (f"UPDATE things SET holder_id = id {RODNEY}", "inside itself"),
        (f"UPDATE things SET room = NULL {RODNEY}", "in a room or held"),
        (f"UPDATE things SET room = 1, holder = 'Ann' {RODNEY}", "both"),
        (f"UPDATE things SET kind = 'food' {RODNEY}", "only room, holder"),
        ("UPDATE characters SET room = 99", "no such room"),
        ("INSERT INTO things (save, kind, room) VALUES ('live', 'physics', 1)", "no such kind"),
        ("INSERT INTO things (save, kind, room) VALUES ('none', 'food', 1)", "no save"),
        ("INSERT INTO things (save, kind) VALUES ('live', 'food')", "in a room or held"),
        ("UPDATE entities SET attributes = '{\"luck\": 1}'", "no such attribute"),
        ("UPDATE entities SET attributes = 'luck'", "JSON object"),
        ("DELETE FROM entities WHERE stage NOTNULL", "cannot be deleted"),
        ("DELETE FROM saves", "live is the game in progress"),
        ("UPDATE saves SET name = 'old' WHERE name = 'live'", "live is the game in progress"),
        ("UPDATE OR REPLACE saves SET name = 'LIVE' WHERE name = 'other'", "reserved"),
        ("UPDATE saves SET name = 'autosave-9' WHERE name = 'other'", "reserved"),
        ("UPDATE saves SET name = 'a' || char(10) WHERE name = 'other'", "on one line"),
        ("UPDATE saves SET tick = -1", "out of range"),
        ("INSERT INTO saves (name) VALUES ('new')", "INSERT INTO requests"),
        ("DELETE FROM worlds", "a save uses"),
        ("DELETE FROM world_parts", "cannot be changed"),
        ("UPDATE world_parts SET until = 1", "cannot be changed"),
        ("INSERT INTO world_parts SELECT * FROM world_parts", "cannot be changed"),
        ("INSERT INTO worlds (digest, title, stage) VALUES ('', '', '')", "a world is added by"),
        ("UPDATE saves SET tick = 1 << 50", "out of range"),
        ("UPDATE saves SET next_id = 1 << 50", "out of range"),
        ("UPDATE entities SET placed = 1 << 50", "out of range"),
        ("UPDATE entities SET due = 1 << 50", "out of range"),
        ("UPDATE accounts SET role = 'king'", "a role is"),
        ("UPDATE settings SET sign_up = 'code'", "needs a join_code"),
        ("INSERT INTO requests (action, argument) VALUES ('restore', 'none')", "no save"),
        ("INSERT INTO requests (action, argument) VALUES ('explode', 'x')", "an action is"),
    ]:
        with pytest.raises(sqlite3.IntegrityError, match=cause):
            server.sql(statement)
    assert dump(server) == before


def test_things_move_between_rooms_and_holders(server):
    ann = server.create("Ann")
    for change, place in [
        ("holder = 'ann'", (None, "Ann")),
        ("holder = 'Ann', room = NULL", (None, "Ann")),
        ("room = 3", (3, None)),
        ("holder = 'physics', room = NULL", (None, "physics")),
        ("room = 4, holder = NULL", (4, None)),
        ("room = 4", (4, None)),
        ("holder_id = (SELECT id FROM characters)", (None, "physics")),
    ]:
        server.sql(f"UPDATE things SET {change} {RODNEY}")
        assert server.sql(f"SELECT room, holder FROM things {RODNEY}") == [place]
    server.sql("DELETE FROM characters")
    server.sql("INSERT INTO characters (save, kind, room) VALUES ('live', 'humanities', 2)")
    parlour = ann.do("e")
    assert "Rodney" in parlour and "humanities" in parlour and "physics" not in parlour


@pytest.mark.parametrize("foreign_keys", ["OFF", "ON"])
def test_deleting_a_save_removes_it_whole(server, foreign_keys):
    server.create("Ann")
    server.stop()
    before = dump(server)
    server.admin("import", FORMAT_1, "old")
    server.admin("sql", f"PRAGMA foreign_keys = {foreign_keys}",
                 "DELETE FROM saves WHERE name = 'old'")
    assert dump(server) == before
    server.admin("check")


def test_editing_another_save_leaves_play_alone_until_it_is_restored(server):
    ann = server.create("Ann")
    server.admin("save", "plan")
    server.sql("UPDATE players SET room = 3 WHERE save = 'plan'")
    assert "Parlour" in ann.do("e")
    server.admin("restore", "plan")
    assert "C# Study" in ann.do("look")


def test_requests_wait_for_a_stopped_server(server):
    server.create("Ann")
    server.stop()
    server.sql("INSERT INTO requests (action, argument)"
               " VALUES ('save', 'live'), ('save', 'later'), ('restore', 'later')")
    server.start()
    wait_for_answers(server)
    assert server.sql("SELECT succeeded, instr(result, 'reserved') > 0 FROM requests") == [
        (0, 1), (1, 0), (1, 0)]


def test_no_edit_is_lost_among_a_players_moves(server):
    ann = server.create("Ann")
    server.sql(f"UPDATE players SET money = 0 {ANN}")
    for _ in range(50):
        ann.send("e", "w", "e", "w")
        server.sql(f"UPDATE players SET money = money + 1 {ANN}")
    ann.do("take food")
    server.kill()
    assert server.sql(f"SELECT room, money FROM players {ANN}") == [(1, 50)]


def test_an_edit_that_leaves_no_game_is_kept_for_repair(server):
    ann = server.create("Ann")
    server.sql("UPDATE stages SET cells = 99, has_rooms = 0")
    server.sql("UPDATE entities SET cell = 98 WHERE kind = 'rodney'")
    server.sql("UPDATE stages SET cells = 6, has_rooms = 1")
    assert "Parlour" in ann.do("e")
    assert server.sql("SELECT save, room FROM things WHERE kind = 'rodney' ORDER BY save") == [
        ("before-repair-1", 99), ("live", 6)]
    server.sql("UPDATE things SET room = 1 WHERE save = 'before-repair-1' AND kind = 'rodney'")
    server.admin("restore", "before-repair-1")
    assert "Rodney" in ann.do("look")


def test_every_kind_of_the_campus_can_be_added_moved_and_deleted(serve):
    server = serve(None, "--speed", 50)
    ann = server.create("Ann")
    for view, category in ("things", "thing"), ("characters", "character"):
        server.sql(f"INSERT INTO {view} (save, kind, room) SELECT 'live', name, 1 FROM kinds"
                   f" WHERE category = '{category}'")
    tick, = server.sql("SELECT tick FROM saves")[0]
    eventually(lambda: server.sql("SELECT tick FROM saves")[0][0] > tick + 400, "them to act")
    for edit in ("UPDATE things SET holder = 'Ann'", "UPDATE characters SET room = 2",
                 "DELETE FROM characters", "DELETE FROM things"):
        server.sql(edit)
        ann.do("inventory", "look", "drop all")
    assert server.sql("SELECT name FROM saves") == [("live",)], server.log
