"""Under a cap on memory and time, a world at a limit of docs/limits.md loads, and one past it is
refused by name."""

import json
import subprocess

import pytest

from harness import PATIENCE, ROOKERYD, SANITIZED, cap_resources, run

ONE_ROOM = "1\n1\nHall\n\n0\n0\n"
MANIFEST = "rooms: rooms.txt\n"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
YARD = "11111\n1PCE1\n11111\n"
THING = {"like": "thing"}
STEP = {"name": "Hum", "done": "f"}


def names(count, stem="n"):
    return [f"{stem}{number}" for number in range(count)]


def world(files={}, **keys):
    """JSON is YAML too."""
    manifest = {"rooms": {"hall": {}}, "flags": {"f": "player"}, "kinds": {"gem": THING}, **keys}
    return {"world.yaml": json.dumps(manifest), **files}


def hall(**keys):
    return world(rooms={"hall": keys, "yard": {}})


def rule(**keys):
    return world(rules=[{"when": "hum", "then": "Mm.", **keys}])


def cook(**keys):
    return world(fights=True, kinds={"gem": {**THING, "price": 1}, "hat": {"like": "armour"},
                                     "cook": {"like": "character", **keys}})


def corridor(count, **keys):
    rooms = {f"n{number}": {"exits": {"east": f"n{number + 1}"}} for number in range(count - 1)}
    return world(rooms={**rooms, f"n{count - 1}": {}}, **keys)


def script(text):
    return world({"s.lua": text}, scripts=["s.lua"])


def maze(width, row="", settings=""):
    return {"level.maze": f"{'#' * width}\n{('#P.' + row).ljust(width - 1)}#\n{'#' * width}\n"
                          + settings}


def zones(count):
    files = {f"{name}.yaml": f"rooms: {{{name}: }}" for name in names(count - 1)}
    return world(files, include=list(files))


def scripts(count):
    files = {f"{name}.lua": "local a" for name in names(count)}
    return world(files, scripts=list(files))


def shared_locals(count):
    return script(f"""local all = {{}}
        for i = 1, {count - 1} do all[i] = function() return i end end
        command('hum', function() return all end)""")


# Each limit, and the files of a world that has so many. The first file is the one checked.
EDGES = {
    "room's name": (200, lambda n: hall(name="x" * n)),
    "room's name in a room file": (200, lambda n: {"rooms.txt": ONE_ROOM.replace("Hall", "x" * n)}),
    "count columns": (64, lambda n: {
        "world.yaml": MANIFEST + f"columns: {{things: [{'food, ' * n}]}}",
        "rooms.txt": "1\n1\nHall\n\n0\n" + "1 " * n + "\n"}),
    "room's key": (40, lambda n: world(rooms={"x" * n: {}})),
    "kind's name": (40, lambda n: world(kinds={"x" * n: THING})),
    "exit's name": (40, lambda n: hall(exits={"x" * n: "yard"})),
    "noun": (80, lambda n: cook(noun="x" * n)),
    "id": (255, lambda n: world(id="x" * n)),
    "text": (8000, lambda n: world(story="x" * n)),
    "zones": (1000, zones),
    "exits": (64, lambda n: hall(exits=dict.fromkeys(names(n), "yard"))),
    "doors": (64, lambda n: hall(exits=dict.fromkeys(names(n), {"to": "yard", "door": True}))),
    "cabinets": (200, lambda n: world({"yard.ber": YARD}, cabinets=[
        {"room": "hall", "file": "yard.ber", "name": name} for name in names(n)])),
    "flags": (10000, lambda n: world(flags=dict.fromkeys(names(n), "player"))),
    "rules": (10000, lambda n: world(rules=[{"when": name, "then": "Mm."} for name in names(n)])),
    "things carried": (100, lambda n: cook(carries=[f"{n} gem"])),
    "things worn": (100, lambda n: cook(wears=[f"{n} hat"])),
    "things sold": (100, lambda n: cook(sells=["gem"] * n)),
    "things held": (100, lambda n: world(fights=True, kinds={
        "gem": THING, "bag": {"like": "container", "holds": [f"{n} gem"]}})),
    "topics": (10000, lambda n: cook(topics=dict.fromkeys(names(n), "Yes."))),
    "topic's words": (200, lambda n: cook(topics={"x" * n: "Yes."})),
    "phrases": (50, lambda n: rule(when=names(n))),
    "phrase's words": (16, lambda n: rule(when=" ".join(names(n)))),
    "phrase's bytes": (200, lambda n: rule(when="say " + "x" * (n - 4))),
    "conditions": (32, lambda n: rule(**{"if": ["not f"] * n})),
    "players in a condition": (1000, lambda n: rule(**{"if": f"players {n}"})),
    "effects": (100, lambda n: rule(then=["Mm."] * n)),
    "things in an effect": (100, lambda n: rule(then={"give": f"{n} gem"})),
    "every": (1000000, lambda n: world(rules=[{"every": n, "then": "Mm."}])),
    "lasts": (1000000, lambda n: world(flags={"f": {"scope": "player", "lasts": n}})),
    "wait": (1000000, lambda n: rule(then=[{"wait": n}, "Mm."])),
    "counter": (10 ** 9, lambda n: world(flags={"c": {"scope": "player", "counter": True}},
                                         rules=[{"when": "hum", "then": {"set": f"c {n}"}}])),
    "quests": (100, lambda n: world(quests=dict.fromkeys(names(n), {"steps": [STEP]}))),
    "quest's title": (200, lambda n: world(quests={"q": {"title": "x" * n, "steps": [STEP]}})),
    "steps": (32, lambda n: world(quests={"q": {"steps": [STEP] * n}})),
    "hints": (10, lambda n: world(quests={"q": {"steps": [{**STEP, "hint": names(n)}]}})),
    "variants": (50, lambda n: hall(description=[{"if": "f", "text": "Mm."}] * n)),
    "scenery": (100, lambda n: hall(scenery=dict.fromkeys(names(n), "Old."))),
    "lines": (100, lambda n: cook(lines=names(n))),
    "scripts": (1000, scripts),
    "script's kilobytes": (256, lambda n: script("--".ljust(n << 10, "x"))),
    "handlers": (500, lambda n: script(f"for i = 1, {n} do command('c' .. i, 'Hum.', error) end")),
    "command's help": (2000, lambda n: script(f"command('hum', ('x'):rep({n}), error)")),
    "string": (16000, lambda n: script(f"local s = ('x'):rep({n})")),
    "script's name": (200, lambda n: world({"x" * (n - 4) + ".lua": "local a"},
                                           scripts=["x" * (n - 4) + ".lua"])),
    "command's name": (40, lambda n: script(f"command(('x'):rep({n}), error)")),
    "shared locals": (1000, shared_locals),
    "maze's height": (250, lambda n: {"level.maze": "####\n#P.#\n" + "####\n" * (n - 2)}),
    "maze's points": (10 ** 9, lambda n: maze(9, "", f"extra_lives: {n}")),
    "maze's side": (250, maze),
    "ghosts": (16, lambda n: maze(30, "B" * n)),
    "numbers in a setting": (16, lambda n: maze(9, "", "extra_lives: " + " ".join(
        str(number + 1) for number in range(n)))),
    "written rooms": (1000000, corridor),
    "entities": (2000000, lambda n: hall(contents=[f"{n} gem"])),
    "kinds": (100000, lambda n: world(kinds=dict.fromkeys(names(n), THING))),
    "kinds of key": (2000, lambda n: world(kinds=dict.fromkeys(names(n - 1), {"like": "key"}))),
    "locks": (100000, lambda n: corridor(n + 1, locks=[
        {"between": [f"n{number}", f"n{number + 1}"]} for number in range(n)])),
    "placements": (100000, lambda n: world(place=[{"kind": "gem", "rooms": ["hall"]}] * n)),
    "listed rooms": (1000000, lambda n: corridor(1000, place=[
        {"kind": "gem", "rooms": names(min(1000, n - done))} for done in range(0, n, 1000)])),
    "tiles": (4096 * 4096, lambda n: {"map.ber": "1" * 4096 + "\n" + "1PCE".ljust(4096, "1") + "\n"
                                      + ("1" * 4096 + "\n") * ((n + 4095) // 4096 - 2)}),
}

FAR_PAST = {
    "rooms": ("rooms.txt", lambda: "900000000\n1\nHall\n\n0\n0\n", "4,000,000"),
    "entities": ("rooms.txt", lambda: "1\n1\nHall\n\n0\n999999999\n", "2,000,000"),
    "name": ("rooms.txt", lambda: ONE_ROOM.replace("Hall", "x" * 10 ** 6), "200"),
    "columns": ("rooms.txt", lambda: "1\n1\nHall\n\n0\n" + "0," * 10 ** 6 + "0\n", "64"),
    "nesting": ("world.yaml", lambda: MANIFEST + "title: " + "[" * 10 ** 6, "16"),
    "aliases": ("world.yaml", lambda: MANIFEST + LAUGHS, "10,000,000"),
    "text": ("world.yaml", lambda: MANIFEST + "story: " + "word " * 10 ** 5, "8,000"),
    "aliased text": ("world.yaml", lambda: MANIFEST + f"title: [&a {'x' * 8000}{', *a' * 34000}]",
                     "256 MB"),
    "faults": ("world.yaml", lambda: hall(contents=names(10000))["world.yaml"], "first 20"),
    "map": ("map.ber", lambda: ("1" * 4200 + "\n") * 4200, "16,777,216"),
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder / next(iter(files))


def check(path, *options):
    """The cap is on CPU time, since the largest of these take long on a busy machine."""
    return subprocess.run([ROOKERYD, "--check", path, *options], capture_output=True, text=True,
                          timeout=10 * PATIENCE, preexec_fn=cap_resources)


def assert_refused(path, cause, *options):
    result = check(path, *options)
    assert result.returncode == 1 and result.stderr.startswith("Error\n")
    assert cause.replace(",", "") in result.stderr.replace(",", "").replace(str(path), "")
    assert len(result.stderr) < 10000


@pytest.mark.parametrize("limit", EDGES)
def test_a_world_may_reach_a_limit_but_not_pass_it(limit, tmp_path):
    if SANITIZED and limit == "written rooms":
        pytest.skip("it would take gigabytes, with no cap")
    most, files = EDGES[limit]
    result = check(write(tmp_path, files(most)))
    assert result.returncode == 0, result.stderr[:1000]
    assert_refused(write(tmp_path, files(most + 1)), str(most))


@pytest.mark.parametrize("limit", FAR_PAST)
def test_a_world_far_past_a_limit_is_refused(limit, tmp_path):
    name, content, cause = FAR_PAST[limit]
    (tmp_path / "rooms.txt").write_text(ONE_ROOM)
    assert_refused(write(tmp_path, {name: content()}), cause)


def test_a_huge_or_endless_file_is_not_read_whole(tmp_path):
    with open(tmp_path / "huge.txt", "wb") as huge:
        huge.truncate(1 << 34)
    assert_refused(tmp_path / "huge.txt", "128 MB")
    assert_refused("/dev/zero", "128 MB")
    winnable = write(tmp_path, rule(then={"win": "Done."}))
    assert_refused(winnable, "limit of 1 MB", "--walkthrough", tmp_path / "huge.txt")
    result = run(ROOKERYD, "--test", tmp_path / "huge.txt", preexec_fn=cap_resources)
    assert result.returncode == 1 and "limit of 16 MB" in result.stderr


SCENARIOS = {
    "players": (32, lambda n: "".join(f"join {name}\n" for name in names(n)), "at most 32 players"),
    "files": (8, lambda n: "".join(f"file {name}\n| x\n" for name in names(n - 1)) + "join Ann\n",
              "at most 8 files"),
    "wait": (365 * 24 * 3600, lambda n: f"join Ann\npart Ann\nwait {n}\n", "a year"),
    "until": (3600, lambda n: f"| rules: [{{when: hum, then: [{{wait: {n}}}, Mm.]}}]\n"
              "join Ann\nAnn> hum\nwait until Ann sees Mm.\n", "an hour"),
}


@pytest.mark.parametrize("limit", SCENARIOS)
def test_a_scenario_may_reach_a_limit_but_not_pass_it(limit, tmp_path):
    most, lines, cause = SCENARIOS[limit]
    for count, status in (most, 0), (most + 1, 1):
        path = write(tmp_path, {"a.scenario": "file w.yaml\n| rooms: {hall: }\n" + lines(count)})
        result = run(ROOKERYD, "--test", path, preexec_fn=cap_resources)
        assert result.returncode == status, result.stderr
    assert cause in result.stderr


def test_a_walkthrough_waits_as_long_as_a_rule_can(tmp_path):
    path = write(tmp_path, world(rules=[{"every": 1000000, "then": {"win": "Done."}}]))
    result = check(path, "--walkthrough", write(tmp_path, {"win.txt": "wait 1000000"}))
    assert result.returncode == 0, result.stderr
    assert_refused(path, "at most 1000000 seconds", "--walkthrough",
                   write(tmp_path, {"win.txt": "wait 1000001"}))


def test_a_script_keeps_2_mb_of_constants(tmp_path):
    source = "local text = ('x'):rep(10000) kept = {{}} for i = 1, {} do kept[i] = text .. i end"
    assert check(write(tmp_path, script(source.format(195)))).returncode == 0
    assert_refused(write(tmp_path, script(source.format(210))), "2 MB")


def lying(counts):
    """A win needs so many of each kind to be in the room."""
    return world(kinds=dict.fromkeys(counts, {**THING, "fixed": True}),
                 rooms={"hall": {"contents": [f"{n} {kind}" for kind, n in counts.items()]}},
                 rules=[{"when": "hum", "if": [f"here {n} {kind}" for kind, n in counts.items()],
                         "then": {"win": "Done."}}])


PROOFS = {
    "things": (4000, lambda n: lying({**dict.fromkeys(names(19), 200), "gem": n - 3800})),
    "things of a kind": (250, lambda n: lying({"gem": n})),
    "scenes": (4, lambda n: world(flags={"c": {"scope": "player", "counter": True}}, rules=[
        *[{"after": "pray", "then": [{"wait": 5}, {"add": "c"}]}] * n,
        {"when": "sing", "if": f"c = {n}", "then": {"win": "Done."}}])),
}


@pytest.mark.parametrize("limit", PROOFS)
def test_a_win_that_needs_more_than_the_checker_tracks_is_left_open(limit, tmp_path):
    most, files = PROOFS[limit]
    for count, winnable in (most, True), (most + 1, None):
        result = check(write(tmp_path, files(count)), "--json")
        assert result.returncode == 0, result.stderr
        assert json.loads(result.stdout)["winnable"] is winnable, result.stdout[:600]
