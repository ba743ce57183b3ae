"""`rookeryd --check` and `--generate`, as a builder uses them."""

import json
import random
import re

import pytest

from harness import COTTAGE, ROOKERYD, SOURCE, cap_resources, run
from host import check


def room_file(*doors):
    return f"{len(doors)}\n" + "".join(
        f"{number}\nR{number}\n{line}\n0\n0\n" for number, line in enumerate(doors, 1))


def test_it_draws_the_map_and_prints_the_route():
    result = run(ROOKERYD, "--check", COTTAGE)
    assert (result.returncode, result.stderr) == (0, "")
    assert "[1E]---[2 ]---[3 ]\n        |      |\n[4 ]---[5 ]---[6G]\n" in result.stdout
    assert "Route: eesnww\n" in result.stdout


def test_the_route_of_a_generated_world_wins_on_the_server(serve, tmp_path):
    world = tmp_path / "generated"
    world.write_text(run(ROOKERYD, "--generate", "5x6", "--seed", 3).stdout)
    findings = check(world)
    assert [findings[key] for key in ("kind", "rows", "columns", "winnable", "warnings")] == [
        "adventure", 5, 6, True, []]
    player = serve(world).create("Ann")
    for step in findings["route"]:
        player.do(step, "take rodney")
    assert "You win" in player.do("leave")


def test_the_route_through_a_lock_a_box_and_a_one_way_door_wins(serve, tmp_path):
    (tmp_path / "rooms.txt").write_text(room_file("2", "4", "1", "3"))
    world = tmp_path / "world.yaml"
    world.write_text(
        "rooms: rooms.txt\ngoal: companion\nkinds: {pass: {like: key}}\n"
        "locks: [{between: [3, 1], key: pass}]\n"
        "place: [{kind: key, rooms: 2}, {kind: box, rooms: 4}, {kind: pass, inside: box},\n"
        "        {kind: companion, rooms: 3}]\n")
    player = serve(world).create("Ann")
    for step in check(world)["route"]:
        player.do(step, "take key", "open box", "take pass")
    assert "You win" in player.do("leave")


HOUSE = """
goal: will
include: [cellar.yaml]
kinds:
  will: {like: thing}
  brass_key: {like: key}
  trunk: {like: box, key: brass_key}
rooms:
  hall:
    exits:
      northeast: {to: library, door: oak door}
      up: {to: attic, door: hatch, key: brass_key}
      coal chute: {to: cellar, one_way: true}
  library: {exits: {in: {to: cupboard, key: key}}}
  cupboard: {contents: [brass_key]}
  attic: {contents: [3 trunk]}
place: [{kind: will, inside: trunk}]
"""
CELLAR = "rooms: {cellar: {contents: [key], exits: {stairs: hall}}}\n"


@pytest.mark.parametrize("rounds", ["true", "false"])
def test_the_walkthrough_of_written_rooms_wins(rounds, serve, tmp_path):
    (tmp_path / "cellar.yaml").write_text(CELLAR)
    world = tmp_path / "house.yaml"
    world.write_text(f"{HOUSE}rounds: {rounds}\n")
    findings = check(world)
    assert [findings[key] for key in ("rooms", "winnable", "warnings")] == [5, True, []]
    assert not findings.keys() & {"rows", "columns", "route"}
    *steps, last = findings["walkthrough"]
    assert {"coal chute", "northeast", "in", "open trunk"} <= set(steps)
    player = serve(world).create("Ann")
    assert "You win" not in player.do(*steps)
    assert "You win" in player.do(last)


def test_the_walkthrough_of_a_world_drawn_by_lot_passes_as_a_builders_own(tmp_path):
    campus = SOURCE / "worlds/campus.yaml"
    (tmp_path / "win.txt").write_text("\n".join(check(campus)["walkthrough"]))
    result = run(ROOKERYD, "--check", campus, "--walkthrough", tmp_path / "win.txt")
    assert result.returncode == 0, result.stderr


def test_the_walkthrough_of_a_room_file_wins(serve):
    assert "You win" in serve(COTTAGE).create("Ann").do(*check(COTTAGE)["walkthrough"])


def test_warnings_about_written_rooms_name_their_file_and_line(tmp_path):
    (tmp_path / "yard.yaml").write_text(
        "rooms:\n  yard:\n    exits:\n      well: pit\n      in: {to: shed, key: key}\n"
        "  pit:\n  shed:\n")
    world = tmp_path / "house.yaml"
    world.write_text("include: [yard.yaml]\nrooms: {hall: {exits: {south: yard}}}\n")
    assert [line.removeprefix(f"{tmp_path}/") for line in check(world)["warnings"]] == [
        'yard.yaml:5: warning: this door never opens, since no player can get the key "key"',
        'yard.yaml:7: warning: room "shed" (Shed) is unreachable from the entrance',
        'yard.yaml:4: warning: the exit "well" from room "yard" (Yard) to room "pit" (Pit) is a '
        "trap, with no way back to the entrance",
    ]


@pytest.mark.parametrize("name", ["good.txt", "good", ".ber"])
def test_a_map_under_the_wrong_name_is_told_its_extension(name, tmp_path):
    (tmp_path / name).write_text("11111\n1PCE1\n11111\n")
    result = run(ROOKERYD, "--check", tmp_path / name)
    assert result.returncode == 1
    assert re.search(r": .*extension.*\.ber", result.stderr.removeprefix(f"Error\n{tmp_path}"))


def test_a_kind_may_have_the_name_of_a_cabinets_ghost(serve, tmp_path):
    (tmp_path / "m.maze").write_text("#######\n#P...B#\n#######\n")
    world = tmp_path / "w.yaml"
    world.write_text("rooms: {a: {contents: blinky}}\ncabinets: [{room: a, file: m.maze}]\n"
                     "kinds: {blinky: {like: character, noun: lighthouse keeper}}\n")
    server = serve(world)
    player = server.create("Ann")
    assert "lighthouse keeper" in player.do("look")
    player.do("play m")
    server.stop()
    server.start()
    server.come_back("Ann").do("look")
    kinds = server.sql("SELECT DISTINCT kind FROM entities WHERE kind LIKE '%blinky' ORDER BY 1")
    assert kinds == [("blinky",), ("maze blinky",)]


def test_a_seed_decides_the_generated_world():
    first, again, other = (run(ROOKERYD, "--generate", "4X4", "--seed", seed).stdout
                           for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("shape", ["4", "0x3", "3x", "axb", "9999x9999"])
def test_a_bad_shape_is_wrong_usage(shape):
    result = run(ROOKERYD, "--generate", shape)
    assert (result.returncode, result.stdout) == (2, "")
    assert "ROWSxCOLUMNS" in result.stderr


def test_a_world_without_a_goal_is_a_place_to_explore(tmp_path):
    world = tmp_path / "shed.txt"
    world.write_text(room_file(""))
    findings = check(world)
    assert findings["winnable"] is False and findings["rooms"] == 1
    assert "route" not in findings and "walkthrough" not in findings


def test_faults_follow_the_word_error_with_path_and_line(tmp_path):
    (tmp_path / "rooms.txt").write_text(room_file("2, 7", "9"))
    (tmp_path / "world.YAML").write_text("rooms: rooms.txt\n")
    result = run(ROOKERYD, "--check", tmp_path / "world.YAML", "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        "Error",
        f"{tmp_path}/rooms.txt:4: room 1 has a door to nowhere: there is no room 7",
        f"{tmp_path}/rooms.txt:9: room 2 has a door to nowhere: there is no room 9",
    ]


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    huge = tmp_path / "huge"
    with huge.open("wb") as file:
        file.truncate(129 << 20)
    for world, cause in ((tmp_path / "absent", "No such file"), (tmp_path, "Is a directory"),
                         (huge, "larger than the limit of 128 MB")):
        result = run(ROOKERYD, "--check", world)
        assert result.returncode == 1
        assert result.stderr.startswith(f"Error\n{world}:") and cause in result.stderr


def test_traps_and_unreachable_rooms_are_warnings(tmp_path):
    (tmp_path / "rooms.txt").write_text(room_file("2, 4", "1, 3, 5", "", "1", "4", "5"))
    world = tmp_path / "world.yaml"
    world.write_text("rooms: rooms.txt\nlocks: [{between: [4, 5]}]\n"
                     "place: [{kind: key, rooms: 4}, {kind: rodney, rooms: 2}]\n")
    warnings = "\n".join(check(world)["warnings"])
    assert re.search(r"rooms.txt:27: warning: room 6 \(R6\) is unreachable", warnings)
    assert re.search(r"rooms.txt:9: warning: .* to room 3 \(R3\) is a trap, .*entrance\n", warnings)
    assert re.search(r'to room 5 \(R5\) is a trap, .* without the key "key"', warnings)
    assert run(ROOKERYD, "--check", world).stderr == warnings + "\n"


@pytest.mark.parametrize("name", ["campus", "halcyon"])
def test_the_shipped_worlds_are_sound(name):
    findings = check(SOURCE / f"worlds/{name}.yaml")
    assert findings["winnable"] and not findings["warnings"]


def test_every_shipped_board_has_a_cabinet_on_the_campus():
    report = run(ROOKERYD, "--check", SOURCE / "worlds/campus.yaml").stdout
    boards = [*SOURCE.glob("worlds/maps/*.ber"), *SOURCE.glob("worlds/mazes/*.maze")]
    assert set(re.findall(r"^Cabinet (\w+):", report, re.M)) == {board.stem for board in boards}


@pytest.mark.parametrize("rule, cause", [
    ("{when: dial * twice, then: No.}", "only be the last word"),
    ("{when: '*', then: No.}", "only be the last word"),
    ("{when: take *, then: No.}", 'cannot follow "take"'),
    ("{when: dial *, then: [{win: Yes.}]}", "answers wrong guesses")])
def test_a_catch_all_phrase_can_only_answer_a_wrong_guess(tmp_path, rule, cause):
    world = tmp_path / "world.yaml"
    world.write_text(f"rooms: {{hall: {{}}}}\nrules:\n  - {rule}\n")
    result = run(ROOKERYD, "--check", world)
    assert result.returncode == 1
    assert re.search(f"world.yaml:3: .*{cause}", result.stderr)


def test_a_word_that_is_nearly_a_name_is_warned_of(tmp_path):
    world = tmp_path / "abbey.yaml"
    world.write_text("""\
rooms: {hall: {scenery: [lever], contents: [loaf, abbot]}}
kinds: {loaf: {like: thing}, abbot: {like: character}}
rules:
  - {when: pull levr, then: Clunk.}
  - {when: give loaf to abott, then: Thanks.}
  - {when: [say levr, ask abbot about loa, pull lever hard, ring gong], then: Eh?}
""")
    lever, abbot = check(world)["warnings"]
    assert ':4: warning: "levr"' in lever and 'did you mean "lever"?' in lever
    assert ':5: warning: "abott"' in abbot and 'did you mean "abbot"?' in abbot


def test_one_run_finds_the_faults_of_every_section_once(tmp_path):
    world = tmp_path / "abbey.yaml"
    world.write_text("""\
kinds:
  loaf: {like: thnig}
  bun: {like: loaf}
  chest: {like: container, contents: [bun]}
flags: {fed: {scope: player, lsats: 5}}
rooms:
  hall: {contents: [loaf, bun], exits: {north: yrad}}
  yard: {}
rules:
  - {when: eat loaf, if: has bun, then: [{take: loaf}, {give: bun}]}
  - {when: pray, then: [{set: feed}]}
""")
    faults = run(ROOKERYD, "--check", world).stderr
    assert sorted(map(int, re.findall(r"yaml:(\d+):", faults))) == [2, 4, 5, 7, 11]
    assert "place: [{kind: KIND, inside: chest}]" in faults


def test_the_map_has_the_title_and_tells_an_if_from_a_door(tmp_path):
    world = tmp_path / "abbey.yaml"
    (tmp_path / "crypt.yaml").write_text("rooms: {crypt: {exits: {up: hall}}}")
    world.write_text("""\
title: The Abbey
include: [crypt.yaml]
flags: {lit: player}
rooms:
  hall: {exits: {east: {to: nave, if: not lit}}}
  nave: {exits: {east: {to: apse, door: true}}}
  apse: {}
""")
    drawn = run(ROOKERYD, "--check", world).stdout
    assert "The Abbey, floor 0\n[1E]?--[2 ]+--[3 ]" in drawn


RACE = """
rooms:
  hall: {exits: {north: {to: yard, if: [open, has coin]}, south: cellar}}
  cellar: {exits: {south: vault}}
  vault: {contents: [coin]}
  yard: {}
kinds: {coin: {like: thing}}
flags: {open: {scope: player, lasts: 5}}
rules:
  - {when: push button, in: hall, then: [{set: open}]}
  - {after: enter, in: yard, then: [{win: Out.}]}
"""


def test_a_race_is_proved_at_a_stated_pace(tmp_path):
    world = tmp_path / "race.yaml"
    world.write_text(RACE)
    findings = check(world)
    assert [findings[key] for key in ("winnable", "pace_seconds", "warnings")] == [True, 3, []]
    assert findings["walkthrough"][-2:] == ["push button", "north"]
    assert "dead_ends_cut_short" not in findings
    assert "type a command every 3 seconds, or faster" in run(ROOKERYD, "--check", world).stdout


def test_a_search_for_dead_ends_that_is_cut_short_says_so_without_a_warning(tmp_path):
    """That the two counters can never be odd takes too long to settle."""
    world = tmp_path / "dials.yaml"
    world.write_text(
        "rooms: {hall: {}}\nflags:\n  jammed: player\n"
        "  left: {scope: player, counter: true}\n  right: {scope: player, counter: true}\n"
        "rules:\n  - {when: pray, if: not jammed, then: [{win: Yes.}]}\n"
        "  - {when: jam, then: [{set: jammed}]}\n"
        "  - {when: crank, then: [{add: left 2}]}\n  - {when: spin, then: [{add: right 2}]}\n"
        "  - {when: mend, if: [left = 999, right = 999], then: [{clear: jammed}]}\n")
    findings = check(world)
    assert [findings[key] for key in ("winnable", "dead_ends_cut_short", "warnings")] == [
        True, True, []]
    assert "The search for dead ends was cut short" in run(ROOKERYD, "--check", world).stdout


def test_a_puzzle_among_thousands_of_kinds_is_proved(tmp_path):
    count = 3000
    world = tmp_path / "many.yaml"
    world.write_text(json.dumps({
        "rooms": {"hall": {"exits": {"up": "attic"}, "contents": [f"k{i}" for i in range(count)]},
                  "attic": {"contents": ["bell"]}},
        "kinds": {**{f"k{i}": {"like": "thing"} for i in range(count)}, "bell": {"like": "thing"}},
        "rules": [{"when": "say done", "in": "hall", "if": "has bell", "then": [{"win": "Yes."}]}]
    }))
    result = json.loads(run(ROOKERYD, "--check", world, "--json").stdout)
    assert result["winnable"] and "take bell" in result["walkthrough"]


def write_world(folder, world, **zones):
    for name, zone in zones.items():
        (folder / f"{name}.yaml").write_text(json.dumps(zone))
    (folder / "world.yaml").write_text(
        json.dumps({**world, "include": [f"{name}.yaml" for name in zones]}))
    return folder / "world.yaml"


def test_a_long_chain_of_rules_that_never_run_is_warned_of(tmp_path):
    count = 9000
    warnings = check(write_world(tmp_path, {
        "rooms": {"hall": {}}, "flags": {f"f{i}": "player" for i in range(count + 1)},
        "rules": [{"when": f"say w{i}", "if": f"f{i}", "then": {"set": f"f{i + 1}"}}
                  for i in range(count)]}))["warnings"]
    assert 'nothing sets the flag "f0"' in warnings[0] and "there is more" in warnings[-1]


def test_a_long_ring_of_rules_that_move_the_player_is_no_trap(tmp_path):
    count = 3000
    assert check(write_world(tmp_path, {
        "rooms": {f"r{i}": {} for i in range(count)},
        "rules": [{"when": "jump", "in": f"r{i}", "then": {"move": f"r{(i + 1) % count}"}}
                  for i in range(count)]}))["warnings"] == []


def test_a_large_private_zone_hides_no_warning(tmp_path):
    warnings = check(write_world(
        tmp_path, {"rooms": {"hall": {"dark": True}}},
        den={"private": True, "rooms": {f"r{i}": {} for i in range(100)},
             "rules": [{"when": "jump", "in": f"r{i}", "then": "Up."} for i in range(100)]},
        wing={"rooms": {"lost": {}}, "rules": [{"when": "jump", "in": "lost", "then": "Up."}]}
    ))["warnings"]
    assert len(warnings) == 2
    assert "can never run" in warnings[0] and "(Lost) is unreachable" in warnings[1]


def test_a_private_zones_win_is_left_out_of_the_proof(tmp_path):
    den = {"private": True, "rooms": {"den": {}},
           "rules": [{"when": "jump", "in": "den", "then": {"win": True}}]}
    findings = check(write_world(tmp_path, {"rooms": {"hall": {}}, "fights": True}, den=den))
    assert (findings["winnable"], findings["warnings"]) == (False, [])
    wing = {"flags": {"lit": "player"},
            "rules": [{"when": "pray", "if": "lit", "then": {"win": True}}]}
    world = write_world(tmp_path, {"rooms": {"hall": {}}}, den=den, wing=wing)
    assert 'nothing sets the flag "lit"' in run(ROOKERYD, "--check", world).stderr


@pytest.mark.parametrize("deed, warning_count", [("move_to", 0), ("tell", 1)])
def test_a_script_may_reach_a_room_of_a_world_with_fights(tmp_path, deed, warning_count):
    (tmp_path / "it.lua").write_text(f'command("zap", function(player) player:{deed}("yard") end)')
    world = {"rooms": {"hall": {}, "yard": {}}, "fights": True, "scripts": ["it.lua"]}
    assert len(check(write_world(tmp_path, world))["warnings"]) == warning_count


@pytest.mark.parametrize("wing", [
    {"kinds": {"guard": {"like": "character", "carries": ["toy"]}}},
    {"kinds": {"guard": {"like": "character"}},
     "rooms": {"yard": {"contents": [{"kind": "guard", "carries": ["toy"]}]}}},
    {"cabinets": [{"room": "den", "file": "it.ber"}]},
])
def test_nothing_outside_a_confined_zone_names_what_is_in_it(tmp_path, wing):
    (tmp_path / "it.ber").write_text("11111\n1PCE1\n11111\n")
    den = {"confined": True, "rooms": {"den": {}}, "kinds": {"toy": {"like": "thing"}}}
    world = write_world(tmp_path, {"rooms": {"hall": {}}, "fights": True}, den=den, wing=wing)
    result = run(ROOKERYD, "--check", world)
    assert result.returncode == 1 and "is confined to the zone den" in result.stderr


def test_a_long_chain_of_rules_is_followed_in_whatever_order_it_is_written(tmp_path):
    """The last flag is beyond the bound, so this is settled without a search."""
    rules = [{"when": f"chant w{step}", "if": f"f{step}", "then": {"set": f"f{step + 1}"}}
             for step in range(3000)]
    random.Random(1).shuffle(rules)
    rules += [{"when": "begin", "then": {"set": "f0"}},
              {"when": "end", "if": ["f3000", "never"], "then": {"win": "Done."}}]
    flags = dict.fromkeys(["never", *(f"f{step}" for step in range(3001))], "player")
    world = tmp_path / "chain.yaml"
    world.write_text(json.dumps({"rooms": {"hall": {}}, "flags": flags, "rules": rules}))
    result = run(ROOKERYD, "--check", world)
    assert result.returncode == 1 and "never" in result.stderr and "f3000" not in result.stderr


def test_many_rules_find_their_nouns_among_many_kinds_and_exits(tmp_path):
    """Trying every kind for each phrase would take far more CPU than the cap allows."""
    count = 20000
    world = tmp_path / "hoard.yaml"
    world.write_text(json.dumps({
        "rooms": {f"r{at}": {"exits": {f"way {at}": f"r{(at + 1) % count}"}}
                  for at in range(count)},
        "kinds": {f"k{at}": {"like": "thing", "noun": f"odd n{at}"} for at in range(count)},
        "rules": [{"when": f"rub odd n{at}", "if": f"has 2 odd n{at + 1}s", "then": "Mm."}
                  for at in range(5000)]}))
    result = run(ROOKERYD, "--check", world, "--json", preexec_fn=cap_resources)
    assert result.returncode == 0, result.stderr[:1000]
