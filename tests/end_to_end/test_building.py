"""Building in the game: edits, history, trying, and the editor's GMCP."""

import json
import os

import pytest

from builders import ask, ask_in_parts, build, exported, join, world_unchanged
from harness import MANOR, PASSWORD, ROOKERYD, SOURCE, eventually, run
from tutorial import follow_page

PAGE = SOURCE / "docs/building-in-game.md"
HARROW = SOURCE / "tests/fixtures/harrow.yaml"


@pytest.fixture
def empty(serve):
    return serve(None, "--empty")


@pytest.fixture
def boss(empty):
    return join(empty, "Boss", "admin", packages=["Rookery.Build"])


def test_the_manual_prints_what_it_shows(tmp_path):
    assert follow_page(PAGE, tmp_path) > 30


class Telnet:
    """The real telnet, in a tmux of its own."""

    def __init__(self, folder, port):
        self.tmux = ["tmux", "-S", folder / "tmux", "-f", os.devnull]
        run(*self.tmux, "new-session", "-d", "-x", 100, "-y", 50, "sh", check=True)
        self.connect(port)

    def connect(self, port):
        self.paste(f"clear; telnet 127.0.0.1 {port}", until="Name:")

    def screen(self):
        return run(*self.tmux, "capture-pane", "-p", "-J", "-S", "-1000").stdout

    def paste(self, *lines, until):
        seen = 0 if lines[0].startswith("clear") else self.screen().count(until)
        if lines[0].startswith("clear"):
            run(*self.tmux, "clear-history", check=True)
        run(*self.tmux, "load-buffer", "-", input="\n".join(lines) + "\n", check=True)
        run(*self.tmux, "paste-buffer", check=True)
        try:
            eventually(lambda: self.screen().count(until) > seen, repr(until))
        finally:
            print(self.screen())

    def close(self):
        run(*self.tmux, "kill-server")


def test_a_game_is_built_by_telnet_over_a_crash_and_won(empty, tmp_path):
    join(empty, "Boss", "admin").close()
    ann = join(empty, "Ann")
    telnet = Telnet(tmp_path, empty.port)
    try:
        telnet.paste(f"connect Boss {PASSWORD}", until="Welcome back")
        telnet.paste("name Hall", "describe", "Dust sheets; then", "a portrait.", ".",
                     until='You set "description"')
        telnet.paste("dig north library", "make brass_key like key", "goto library",
                     "scenery lever: It looks like a dictionary.", "flag passage",
                     "dig west vault", "set west if passage", "set west hidden true",
                     until='You set "hidden"')
        assert "Dust sheets; then a portrait." in ann.do("look")
        assert "Library" in ann.do("north")
        empty.kill()
        eventually(lambda: "Connection closed" in telnet.screen())
        empty.start()
        ann = empty.come_back("Ann")
        telnet.connect(empty.port)
        telnet.paste(f"connect Boss {PASSWORD}", until="Welcome back")
        telnet.paste("undo", "redo", until="You redid change 9")
        telnet.paste("rule", "when: pull lever", "then:", "  - set: passage",
                     "  - A shelf swings aside.", ".", until="You added rule 1.")
        telnet.paste("goto vault", "stock brass_key", "goto start", "dig up attic",
                     "door up trapdoor with brass_key", "goto attic",
                     "rule after: enter, then: [{win: The house is yours.}]", "check",
                     until="Winnable in")
    finally:
        telnet.close()
    report = exported(empty, tmp_path / "out")
    assert report["winnable"] and not report["warnings"] and report["rooms"] == 4
    assert "You win" in ann.do("south", *report["walkthrough"])


def test_players_notice_nothing_but_the_change(serve):
    server = serve(MANOR)
    boss, ann = join(server, "Boss", "admin"), join(server, "Ann")
    saves = server.sql("SELECT count(*) FROM saves")
    ann.do()
    build(boss, "dig ladder loft", *[f"describe Take {number}." for number in range(5)])
    assert ann.do() == ""
    assert "Take 4." in ann.do("look") and "Loft" in ann.do("ladder")
    assert server.sql("SELECT count(*) FROM saves") == saves
    assert server.sql("SELECT count(*) FROM worlds")[0][0] <= 3
    build(boss, "destroy room loft")
    assert "Take 4." in ann.do()


def test_a_board_game_goes_on_through_an_edit(serve):
    server = serve(SOURCE / "tests/fixtures/fair/fair.yaml")
    boss, ann = join(server, "Boss", "admin"), join(server, "Ann")
    ann.do("play lane")
    board = ann.do("look")
    build(boss, "describe Bunting.")
    assert ann.do() == "" and ann.do("look") == board


def test_the_campus_can_be_built_in_and_is_stored_as_it_is_played(serve, tmp_path):
    server = serve(None)
    boss, ann = join(server, "Boss", "admin"), join(server, "Ann")
    ann.do("take all", "e", "take all")
    before = ann.do("inventory", "status", "look")
    build(boss, "dig down cellar", "undo", "redo")
    assert ann.do("inventory", "status", "look") == before
    server.kill()
    server.start()
    assert server.come_back("Ann").do("inventory", "status", "look") == before
    assert exported(server, tmp_path / "out")["winnable"]


def test_two_builders_at_once_both_land(empty, boss):
    bob = join(empty, "Bob")
    empty.admin("zone", "give", "world", "Bob")
    boss.send(*[f"dig a{number} a{number}" for number in range(10)])
    bob.send(*[f"dig b{number} b{number}" for number in range(10)])
    assert boss.do().count("You dug") == bob.do().count("You dug") == 10
    assert empty.sql("SELECT count(*) FROM rooms WHERE save = 'live'") == [(21,)]


def test_undo_is_ones_own_and_refuses_a_field_that_another_has_changed(empty, boss):
    bob = join(empty, "Bob", "admin")
    build(boss, "describe Mine.", "name Hall")
    build(bob, "describe Bob's.", "dig north den")
    empty.restart()
    assert "undid change 2" in boss.do("undo")
    assert 'someone has since changed "description" of room start' in boss.do("undo")
    build(bob, "undo", "undo")
    assert "Mine." in boss.do("look")
    assert "undid change 1" in boss.do("undo") and "nothing to undo" in boss.do("undo")
    assert "redid change 1" in boss.do("redo")
    build(boss, "name Porch")
    assert "nothing to redo" in boss.do("redo")
    assert "Bob dug north from start to den [undone]" in boss.do("history")
    empty.admin("account", "rename", "Bob", "Robert")
    assert "Robert dug" in boss.do("history")
    empty.admin("account", "remove", "Robert")
    assert "(removed) dug" in empty.admin("history")


def test_no_change_makes_the_game_unwinnable(serve):
    server = serve(HARROW)
    boss = join(server, "Boss", "admin")
    with world_unchanged(server):
        assert "nobody can win" in boss.do("unlink north")
        assert "nobody can win" in boss.do("unstock butler")


def test_the_only_way_to_win_is_not_lost_by_accident(empty, boss):
    ann = join(empty, "Ann")
    empty.admin("zone", "give", "world", "Ann")
    build(ann, "dig up attic", "rule after: enter, in: attic, then: [{win: Yours.}]")
    with world_unchanged(empty):
        assert "only way to win" in boss.do("destroy room attic")
        assert "only way to win" in ann.do("destroy rule 1")
    assert "nothing to win" in ann.do("undo")
    assert "nothing to win" in ann.do("redo") + boss.do("destroy rule 1")


def test_an_edit_sends_a_player_only_the_state_that_it_changes(empty, boss):
    build(boss, "dig north hall", "dig south yard")
    ann = join(empty, "Ann", packages=["Room", "Char", "Rookery"])
    ann.do("north", "south")

    def sent_after(*lines):
        ann.do()
        ann.gmcp.clear()
        build(boss, *lines)
        ann.do()
        return dict(ann.gmcp)

    assert not sent_after("set yard name Stables", "make pebble")
    assert "Gallery" in str(sent_after("set hall name Gallery")["Rookery.Map"])
    assert "pebble" in str(sent_after("stock pebble"))
    assert "e" in sent_after("dig east shed")["Room.Info"]["exits"]


@pytest.mark.parametrize("lines, cause", [
    (["dig north start"], "with the key start already"),
    (["dig north the/room"], "cannot be a room's key"),
    (["dig quit den"], "no world may override"),
    (["stock lamp"], 'contents: "lamp" is not a kind'),
    (["set here colour red"], "room start, colour: "),
    (["set world id other"], "id cannot be changed"),
    (["destroy here"], "That is the entrance"),
    (["destroy rule 4"], "nothing to remove"),
    (["rule when: pray, then: [{set: holy}]"], "rule 1, effect 1, set: "),
    (["rule when: pray, then: No, not yet."], "a comma needs quotes"),
    (["rule", "when: [pray", "."], "cannot be read as YAML. At line "),
    (["describe", *["x" * 4000] * 17, "."], "more than the limit"),
    (["describe", "Never mind.", ".cancel"], "Nothing has changed"),
])
def test_a_mistake_is_worded_for_someone_with_no_file(empty, boss, lines, cause):
    with world_unchanged(empty):
        reply = boss.do(*lines)
    assert cause in reply and ".yaml" not in reply, reply


def test_players_do_not_know_the_commands_and_a_world_keeps_its_words(empty, boss):
    ann = join(empty, "Ann")
    assert "I don't know" in ann.do("describe Mine.") and "Building" not in ann.do("help")
    assert "dig EXIT" not in ann.do("help dig") and "no help" in ann.do("help describe")
    build(boss, "scenery sand: Loose.", "rule when: dig sand, then: A coin!",
          "rule when: dig *, then: Too hard.", "rule when: undo, then: The knot comes loose.")
    for player in (ann, boss):
        assert "A coin!" in player.do("dig sand") and "knot" in player.do("undo")
    assert "Too hard." in ann.do("dig north den")
    build(boss, "dig north den", "@undo")


def test_trying_leaves_the_real_character_as_it_was_even_over_a_crash(serve):
    server = serve(HARROW)
    boss, ann = join(server, "Boss", "admin", packages=[]), join(server, "Ann")
    walkthrough = [step["command"] for step in ask(boss, "check")["walkthrough"]]
    boss.do("take lamp", "north")
    before = boss.do("inventory", "flags", "look")
    ann.do()
    assert "Entrance Hall" in boss.do("try") and "lamp" not in boss.do("inventory")
    assert "You win" in boss.do(*walkthrough)
    build(boss, "@describe Gold everywhere.")
    assert "Gold everywhere." in boss.do("look")
    assert "Boss" not in ann.do() and server.sql("SELECT count(*) FROM scores") == [(0,)]
    boss.do("try")
    assert boss.do("inventory", "flags", "look") == before
    boss.do("try", "take lamp")
    server.kill()
    server.start()
    assert server.come_back("Boss").do("inventory", "flags", "look") == before


def test_a_try_starts_from_a_named_room_and_replaces_the_last(empty, boss):
    build(boss, "dig north den", "dig south loft")
    before = boss.do("look")
    assert "No zone of yours" in boss.do("try from nowhere")
    assert "Like this:" in boss.do("try from")
    assert "Den" in boss.do("try from den") and "Loft" in boss.do("@try from loft")
    assert "The try is over" in boss.do("try")
    assert boss.do("look") == before


def test_the_editor_reads_edits_and_hears_of_others(empty, boss):
    eve = join(empty, "Eve", "admin", packages=["Rookery.Build"])
    reply = ask(boss, "dig", room="start", exit="n", key="den", at=[4, -2])
    news = eve.expect_gmcp("Rookery.Build.Changed")
    assert reply["ok"] and (news["by"], news["version"]) == ("Boss", reply["version"])
    assert {"path": ["world.yaml", "rooms", "start", "exits", "north"],
            "after": {"to": "den"}} in news["changes"]
    assert news["rooms"] == ask(eve, "index")["entries"] and news["rooms"][1]["at"] == [4, -2, 0]

    assert ask(boss, "set", room="den", path=["name"], before="Den", value="Lair")["ok"]
    stale = ask(eve, "set", room="den", path=["name"], before="Den", value="Pit")
    assert not stale["ok"] and stale["conflicts"][0]["found"] == "Lair"
    path = ["world.yaml", "rooms", "den", "name"]
    assert not ask(eve, "patch", changes=[{"path": path, "before": "Den", "after": "Pit"}])["ok"]
    assert ask(eve, "set", room="den", path=["dark"], value="dim")["faults"][0]["path"] == [
        *path[:3], "dark"]

    long = json.dumps({"op": "set", "room": "den", "path": ["description"], "value": "é" * 3000})
    assert ask_in_parts(boss, long)["ok"]
    assert ask(eve, "zone", zone="world")["content"]["rooms"]["den"]["description"] == "é" * 3000

    assert ask(boss, "add", zone="world", path=["rules"], value=[
        {"when": "pray", "in": "den", "then": {"win": "Amen."}}])["ok"]
    assert ask(boss, "add-room", zone="world", key="island")["ok"]
    verdict = ask(boss, "check")
    assert verdict["walkthrough"] == [{"command": "north", "room": "start"},
                                      {"command": "pray", "room": "den"}]
    assert [warning["rooms"] for warning in verdict["warnings"]] == [["island"]]
    schema = ask(boss, "schema")
    assert {"name": "win", "type": "wording", "confined": False} in schema["effects"]
    assert "key" in [model["name"] for model in schema["models"]]


@pytest.mark.parametrize("op", ["set", "add", "patch", "get", "dig", "link", "unlink", "door",
                                "stock", "script", "undo", "accept", "zone", "index", "check",
                                "zone-new", "zone-quota", "approve", "ban", "review", "rules"])
def test_requests_of_the_wrong_shape_are_answered(empty, boss, op):
    paths = [[], ["world.yaml"], ["world.yaml", "rooms", 3], ["world.yaml", "title", "x"],
             ["world.yaml", "rules", -1], ["world.yaml", None], "rooms"]
    for odd in (None, 7, "", "start", "world", [], {}, [[1]], {"a": None}):
        fields = dict.fromkeys(["room", "exit", "key", "to", "zone", "kind", "count", "value",
                                "changes", "file", "source", "number", "from", "rooms"], odd)
        ask(boss, op, **fields)
        for path in paths:
            ask(boss, op, path=path, value=odd, changes=[{"path": path, "after": odd}])
    assert ask(boss, "zones")["ok"]
    assert not ask(join(empty, "Ann", packages=[]), op)["ok"]


def test_a_large_world_comes_in_pages(serve, tmp_path):
    count = 4000
    rooms = {f"r{number}": {"description": "Grass. " * 20, "exits": {"east": f"r{number + 1}"}}
             for number in range(count - 1)}
    (tmp_path / "plain.yaml").write_text(json.dumps({"rooms": {**rooms, f"r{count - 1}": {}}}))
    boss = join(serve(tmp_path / "plain.yaml"), "Boss", "admin", packages=[])
    for op, entries in [("index", lambda page: [room["key"] for room in page["entries"]]),
                        ("zone", lambda page: list(page["content"]["rooms"]))]:
        pages = [ask(boss, op, zone="plain")]
        while "next" in pages[-1]:
            pages.append(ask(boss, op, zone="plain", **{"from": pages[-1]["next"]}))
        assert len(pages) > 2 and all(len(json.dumps(page)) < 200_000 for page in pages)
        assert [key for page in pages for key in entries(page)] == [f"r{n}" for n in range(count)]


def test_empty_never_takes_the_place_of_another_game(server):
    server.stop()
    assert "another world" in run(ROOKERYD, "--empty", "--db", server.db, "--port", 0).stderr


def test_trace_tells_of_each_rule_once(boss):
    build(boss, "rule when: pray, if: players 2, then: [Amen.]")
    boss.do("trace on")
    assert boss.do("pray").count("[trace] Rule 1") == 1
