"""The limits of docs/limits.md that are too large or slow for `make test`, under the same cap."""

import json
import re
import subprocess

import pytest

import conftest
from builders import ask, join
from harness import PATIENCE, ROOKERYD, SOURCE, cap_resources, run
from test_play_limits import scripted
from test_world_limits import (EDGES, MANIFEST, ONE_ROOM, THING, assert_refused, check, cook, names,
                               rule, world, write)

serve = conftest.serve
MB = 1 << 20


def padded(text, size, comment="#"):
    line = comment.ljust(999, "x") + "\n"
    count, rest = divmod(size - len(text), len(line))
    return text + line * count + "\n" * rest


def row_of_rooms(count):
    return {"rooms.txt": f"{count}\n" + "".join(
        f"{n}\n{n - 1 or ''} {n + 1 if n < count else ''}\n0\n0\n" for n in range(1, count + 1))}


def aliased(scenery, rooms):
    lines = "".join(f"  n{number}: *a\n" for number in range(1, rooms))
    return {"world.yaml": f"rooms:\n  n0: &a {json.dumps({'scenery': scenery})}\n{lines}"}


# What the refusal names, the files for a size, and a size on each side of the limit.
SIZES = {
    "file": ("128 MB", lambda n: {"rooms.txt": padded(ONE_ROOM, n)}, 128 * MB, 128 * MB + 1),
    "manifest": ("128 MB", lambda n: {"world.yaml": padded(MANIFEST, n), "rooms.txt": ONE_ROOM},
                 128 * MB, 128 * MB + 1),
    "rooms": ("4,000,000", row_of_rooms, 4000000, 4000001),
    "what is carried": ("2,000,000", lambda n: world(
        fights=True, rooms={"hall": {"contents": [f"{n} cook"]}},
        kinds={"gem": THING, "cook": {"like": "character", "carries": ["99 gem"]}}), 20000, 20001),
    "rulebook": ("32 MB", lambda n: cook(topics=dict.fromkeys(names(n), "x" * 8000)), 4100, 4200),
    "YAML's values": ("10,000,000", lambda n: aliased(dict.fromkeys(names(98), "Old."), n),
                      49999, 50000),
    "YAML's text": ("256 MB", lambda n: aliased({"sign": "x" * 8000}, n), 33400, 33600),
}


@pytest.mark.parametrize("limit", SIZES)
def test_a_world_may_reach_a_limit_but_not_pass_it(limit, tmp_path):
    cause, files, within, past = SIZES[limit]
    result = check(write(tmp_path, files(within)))
    assert result.returncode == 0, result.stderr[:1000]
    assert_refused(write(tmp_path, files(past)), cause)


@pytest.mark.parametrize("limit", EDGES)
def test_a_world_at_a_limit_is_stored_played_and_opened_again(limit, serve, tmp_path):
    most, files = EDGES[limit]
    server = serve(write(tmp_path, files(most)))
    server.create("Ann").do("look", "hum", "talk cook", "take gem", "map", "quests")
    assert server.stop() == 0
    server.start()
    server.come_back("Ann").do("look")


@pytest.mark.parametrize("stock", [
    lambda kinds: {"rooms": {"hall": {"contents": kinds}}},
    lambda kinds: {"place": [{"kind": kind, "rooms": ["hall"]} for kind in kinds]}],
    ids=["contents", "placements"])
def test_a_reload_finds_the_one_kind_that_is_no_longer_placed(stock, serve, tmp_path):
    kinds = dict.fromkeys(names(100000), THING)
    server = serve(write(tmp_path, world(kinds=kinds, **stock(list(kinds)))))
    write(tmp_path, world(kinds=kinds, **stock(list(kinds)[1:])))
    server.admin("reload")
    assert server.sql("SELECT count(*), min(kind) FROM things WHERE save = 'live'") == [
        (99999, "n1")]


def test_a_large_pile_is_dealt_beside_a_character_with_things_of_its_own(serve, tmp_path):
    """Counting the room's contents for each pebble would take more CPU than the cap allows."""
    contents = [{"kind": "guard", "carries": ["pebble"]}, "500000 pebble"]
    server = serve(write(tmp_path, world(
        fights=True, kinds={"guard": {"like": "character"}, "pebble": THING},
        rooms={"hall": {"contents": contents}})))
    assert server.sql("SELECT count(*) FROM things WHERE save = 'live'") == [(500001,)]


def test_the_largest_generated_world_loads(tmp_path):
    with open(tmp_path / "rooms.txt", "w") as rooms:
        subprocess.run([ROOKERYD, "--generate", "1000x1500"], stdout=rooms, check=True,
                       timeout=PATIENCE, preexec_fn=cap_resources)
    assert check(tmp_path / "rooms.txt").returncode == 0
    result = run(ROOKERYD, "--generate", "1x1500001", preexec_fn=cap_resources)
    assert result.returncode == 2 and "1500000" in result.stderr


def test_a_scenario_a_walkthrough_and_an_area_may_be_of_the_largest_size(tmp_path):
    winnable = write(tmp_path, rule(then={"win": "Done."}))
    area = (SOURCE / "tests/fixtures/areas/rom.are").read_text()
    for megabytes, name, text, command in (
            (16, "a.scenario", lambda n: "world world.yaml\njoin Ann\n".ljust(26) + (
                "Ann> l\n" * (n // 70)).ljust(n - 26, "#"), lambda path: ["--test", path]),
            (1, "win.txt", lambda n: ("l\n" * (n // 2 - 2) + "hum\n").ljust(n),
             lambda path: ["--check", winnable, "--walkthrough", path]),
            (64, "a.are", lambda n: area + "\n" * (n - len(area.encode())),
             lambda path: ["--convert", path, tmp_path / "converted"])):
        for size, status in (megabytes * MB + 1, 1), (megabytes * MB, 0):
            path = write(tmp_path, {name: text(size)})
            result = run(ROOKERYD, *command(path), preexec_fn=cap_resources)
            assert result.returncode == status, result.stderr[:1000]
            assert not status or f"{megabytes} MB" in result.stderr


def test_a_puzzle_with_too_many_choices_is_left_open(tmp_path):
    """Each lever flips two flags, and the win needs an odd number of them set."""
    flags = names(24)
    rules = [{"when": f"flip {one} {other}",
              "if": [f"{'not ' * a}{one}", f"{'not ' * b}{other}"],
              "then": [{"set" if a else "clear": one}, {"set" if b else "clear": other}]}
             for one, other in zip(flags, flags[1:]) for a in (0, 1) for b in (0, 1)]
    win = {"when": "hum", "if": ["not n0", *flags[1:]], "then": {"win": "Done."}}
    result = check(write(tmp_path, world(flags=dict.fromkeys(flags, "player"),
                                         rules=[*rules, win])), "--json")
    assert json.loads(result.stdout)["winnable"] is None


def test_the_search_among_one_way_doors_gives_up(tmp_path):
    """Each fork has a key on either side, and the goal needs both keys of the last."""
    rooms, keys = {}, []
    for n in range(30):
        a, b = pair = f"a{n}", f"b{n}"
        keys += pair
        rooms[f"fork{n}"] = {"exits": {key: f"by_{key}" for key in pair}}
        rooms[f"gate{n}"] = {"exits": {key: {"to": f"gate{n + 1}", "key": key} for key in pair}}
        for key in pair:
            rooms[f"by_{key}"] = {"contents": [key], "exits": {"on": f"fork{n + 1}"}}
    rooms["fork30"] = {"exits": {"on": "gate0"}}
    rooms["gate30"] = {"exits": {"on": {"to": "porch", "key": a}}}
    rooms["porch"] = {"exits": {"on": {"to": "vault", "key": b}}}
    rooms["vault"] = {"contents": ["gem"], "exits": {"on": "fork0"}}
    assert_refused(write(tmp_path, world(rooms=rooms, goal="gem", kinds={
        "gem": THING, **dict.fromkeys(keys, {"like": "key"})})), "gave up")


def test_2000_changes_are_kept_and_200_listed(serve, tmp_path):
    server = serve(write(tmp_path, world()))
    boss = join(server, "Boss", "admin", packages=[])
    for name in names(2001):
        assert ask(boss, "set", room="hall", path=["name"], value=name)["ok"]
    assert len(ask(boss, "history", count=201)["history"]) == 200
    assert server.sql("SELECT count(*) FROM building_history") == [(2000,)]


def test_the_latest_100_removed_kinds_and_6_places_are_kept(serve, tmp_path):
    kinds = dict.fromkeys(names(101), THING)
    server = serve(write(tmp_path, world(kinds=kinds, rules=[
        {"when": "dig", "then": {"give": ["n0", "n1"]}}])))
    ann = server.create("Ann")
    ann.do("dig")
    for removed, held in (1, ["n0", "n1"]), (100, ["n0", "n1"]), (101, ["n1"]):
        write(tmp_path, world(kinds=dict.fromkeys(names(101)[removed:], THING)))
        server.admin("reload")
        assert re.findall(r"\bn\d+", ann.do("", "inventory").split("carry")[-1]) == held
    for name in names(7):
        server.admin("export-world", tmp_path / name)
    assert server.sql("SELECT count(*) FROM world_bases") == [(6,)]


def test_a_script_has_50000_timers(serve, tmp_path):
    server = serve(write(tmp_path, scripted(
        "for id = n, n + 99 do world:entity(id):timer(9, 'ring') end",
        rooms={"hall": {}, "yard": {"contents": ["50200 gem"]}})))
    ann = server.create("Ann")
    (first,), = server.sql("SELECT min(id) FROM things WHERE kind = 'gem'")
    assert "Sorry" not in ann.do(*[f"run {first + n}" for n in range(0, 50000, 100)]), server.log
    assert "Sorry" in ann.do(f"run {first + 50000}") and "at most 50000 timers" in server.log


def test_a_game_has_256_mb_of_vars(serve, tmp_path):
    server = serve(write(tmp_path, scripted(
        "local s = ('x'):rep(4000) for i = 1, 20 do world:entity(n).vars['v' .. i] = s end",
        rooms={"hall": {}, "yard": {"contents": ["3400 gem"]}})))
    ann = server.create("Ann")
    (first,), = server.sql("SELECT min(id) FROM things WHERE kind = 'gem'")
    for n in range(3200):
        assert "Fine." in ann.do(f"run {first + n}"), server.log
    assert "Sorry" in ann.do(*[f"run {first + n}" for n in range(3200, 3400)])
    assert "limit of 256 MB" in server.log


def test_timers_run_late_past_ten_million_steps_a_second(tmp_path):
    walkthrough = write(tmp_path, {"win.txt": "wait 2\nhum\n"})
    for timers, is_late in (49, False), (52, True):
        source = f"for _ = 1, {timers} do every(1, function() for i = 1, 200000 do end end) end"
        path = write(tmp_path, world({"s.lua": source}, scripts=["s.lua"],
                                     rules=[{"when": "hum", "then": {"win": "Done."}}]))
        result = check(path, "--walkthrough", walkthrough)
        assert result.returncode == is_late and ("they run late" in result.stderr) == is_late
