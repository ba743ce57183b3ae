"""rookeryd --convert: what it reads, what it writes, and what it refuses."""

import csv
import json
import re
import resource
import shutil

import pytest
import yaml

from areas import AREAS, OUTSIDE, convert, needs_outside
from harness import ROOKERYD, run


def read(folder, name):
    return yaml.safe_load((folder / name).read_text())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


def counts(result):
    return {what: int(count) for count, what in re.findall(r"^ +(\d+) (.*)", result.stdout, re.M)}


def count_of(result, start):
    return sum(count for what, count in counts(result).items() if what.startswith(start))


def test_a_circle_world_becomes_a_readable_manifest(tmp_path):
    result = convert(AREAS / "circle", tmp_path)
    assert "1 zone, 4 rooms, 7 exits, 3 characters, 6 things, 1 shop." in result.stdout
    for start in ["spells in", "magical", "special", "exits that lead", "resets, ", "resets of a"]:
        assert count_of(result, start) == 1, start
    assert result.stdout.startswith((tmp_path / "report.txt").read_text())
    world, zone = read(tmp_path, "world.yaml"), read(tmp_path, "30-quillmoor.yaml")
    assert (world["id"], world["entrance"], world["fights"]) == ("circle", 3001, True)
    assert world["kinds"] == {"player": {"pocket_money": 90}}
    assert (zone["credits"], zone["reset_seconds"]) == ("Written for the tests of Rookery", 900)
    rooms, kinds = zone["rooms"], zone["kinds"]
    assert rooms[3001]["description"].endswith(
        "to the travellers who pass. A forge smokes to the east.\nA barn stands to the north.")
    assert rooms[3003]["contents"] == [
        {"kind": "scarecrow_3002", "wears": ["straw_hat_3012"], "carries": ["tin_key_3011"]},
        "5 field_mouse_3003"]
    assert rooms[3004] == {
        "name": "The Apple Store", "description": "It smells of autumn.", "dark": True,
        "exits": {"up": {"to": 3003, "door": "oak trapdoor", "key": "tin_key_3011"},
                  "north": {"to": 3001, "one_way": True}},
        "contents": [{"kind": "apple_crate_3013", "holds": ["2 elder_cordial_3014"]}]}
    assert kinds["billhook_3010"] == {
        "like": "weapon", "noun": "billhook", "aliases": ["hook", "stamp"],
        "room_line": "A billhook lies here.", "description": "Its edge is bright.",
        "text": "Made at Quillmoor.", "min_damage": 2, "max_damage": 8, "price": 20}
    smith = kinds["edda_the_smith_3001"]
    assert (smith["article"], smith["sells"]) == ("none", ["billhook_3010", "rushlight_3015"])
    assert "level" not in smith
    assert kinds["field_mouse_3003"]["plural"] == "field mice"


def test_a_tba_zone_with_colours_diagonals_and_triggers(tmp_path):
    result = convert(AREAS / "tba", tmp_path / "folder")
    assert "7.wld:20: room 701 has no name" in result.stderr
    assert (count_of(result, "triggers"), count_of(result, "colour")) == (1, 4)
    zone = read(tmp_path / "folder", "7-the-quay.yaml")
    assert zone["credits"] == "By Rookery. For levels 2 to 8.\n\nMapped at low tide."
    quay = zone["rooms"][700]
    assert (quay["name"], quay["exits"]) == ("Lantern Quay", {"northeast": 701})
    assert quay["description"] == ("Write to ferry@quay.example for a crossing, or try AD&D.\n\n"
                                   "   +-----+\n   | ~~~ |\n   +-----+")
    waders = zone["kinds"]["pair_of_waders_700"]
    assert (waders["plural"], waders["slot"], waders["armour"]) == ("pairs of waders", "feet", 6)
    convert(AREAS / "tba/7.wld", tmp_path / "file")
    assert read(tmp_path / "file", "7-the-quay.yaml") == zone


def test_a_merc_area_with_a_forks_additions(tmp_path):
    result = convert(AREAS / "merc.are", tmp_path)
    assert "the section #GAMES is a fork's own" in result.stderr
    for start in ["triggers", "special", "help", "resets that shuffle", "locks"]:
        assert count_of(result, start) == 1, start
    assert read(tmp_path, "world.yaml")["credits"].endswith("Those who made the server.")
    zone = read(tmp_path, "merc-area.yaml")
    assert (zone["title"], zone["credits"]) == ("Salt Pans", "By Rookery. For levels 1 to 5.")
    assert zone["rooms"][800]["exits"] == {
        "northeast": "-801", "east": {"to": 800, "one_way": True, "door": "gate"}}
    assert zone["rooms"]["-801"]["exits"] == {"southwest": 800}
    crab = zone["kinds"]["shore_crab_800"]
    assert (crab["level"], crab["aggressive"], crab["moves"]) == (3, True, "wander")
    assert crab["steal_percent"] and "roams" not in crab
    assert zone["kinds"]["sack_801"]["holds"] == ["shore_crab_800_obj"]


@pytest.mark.parametrize("there, back", [(6, 9), (6, 8), (7, 9), (6, 7)])
def test_diagonals_are_named_to_fit_the_area(tmp_path, there, back):
    text = (AREAS / "merc.are").read_text()
    (tmp_path / "a.are").write_text(re.sub(
        "^D[69]$", lambda line: f"D{there if line[0] == 'D6' else back}", text, flags=re.M))
    convert(tmp_path / "a.are", tmp_path)
    rooms = read(tmp_path, "a-area.yaml")["rooms"]
    assert rooms[800]["exits"]["northeast"] == "-801"
    assert rooms["-801"]["exits"] == {"southwest": 800}


def test_a_rom_area(tmp_path):
    result = convert(AREAS / "rom.are", tmp_path)
    assert "ROM world: 1 zone, 4 rooms, 6 exits, 3 characters, 5 things" in result.stdout
    assert (count_of(result, "other lines"), count_of(result, "triggers")) == (2, 1)
    zone = read(tmp_path, "rom-area.yaml")
    assert zone["rooms"][3700]["description"].startswith("Geese crop the GRASS around")
    assert zone["rooms"][3704]["contents"][0]["holds"] == ["2 elder_cordial_3714"]
    kinds = zone["kinds"]
    assert kinds["apple_crate_3713"]["key"] == "tin_key_3711"
    assert (kinds["elder_cordial_3714"]["heals"], kinds["straw_hat_3712"]["armour"]) == (10, 16)


def test_only_what_is_listed_is_read_and_an_absent_file_is_a_warning(tmp_path):
    areas = shutil.copytree(AREAS, tmp_path / "areas", ignore=lambda *_: ["circle", "tba"])
    assert "2 zones" in convert(areas, tmp_path / "all").stdout
    (areas / "area.lst").write_text("gone.are\nrom.are\n$\nmerc.are\n")
    result = convert(areas, tmp_path / "listed")
    assert "1 zone" in result.stdout
    assert "area.lst:1: gone.are is listed, but is absent" in result.stderr


@pytest.mark.parametrize("change, options", [
    (lambda text: text.replace("\n", "\r\n").encode(), []),
    (lambda text: text.replace("\n", "\n\r").encode(), []),
    (lambda text: text.replace("\n", "\r").encode(), []),
    (lambda text: text.replace("\n", "  \n").encode(), []),
    (lambda text: text.rstrip().encode() + b"\x1a", []),
    (lambda text: text.encode("utf-8-sig"), []),
    (lambda text: text.encode("utf-16"), ["--encoding", "UTF-16"])])
def test_files_as_other_systems_save_them(tmp_path, change, options):
    copy = shutil.copytree(AREAS, tmp_path / "areas")
    for path in copy.rglob("*"):
        if path.is_file():
            path.write_bytes(change(path.read_text()))
    for name in ["circle", "tba", "merc.are", "rom.are"]:
        convert(AREAS / name, tmp_path / f"plain-{name}")
        convert(copy / name, tmp_path / name, *options)
        assert contents(tmp_path / name) == contents(tmp_path / f"plain-{name}")


def test_an_encoding_is_named_and_never_guessed(tmp_path):
    source, folder = tmp_path / "a.are", tmp_path / "out"
    source.write_bytes((AREAS / "rom.are").read_text().replace("Barn", "Café").encode("cp1252"))
    line = source.read_bytes().split(b"\n").index(b"The Caf\xe9~") + 1
    refusal = convert(source, folder, status=1).stderr
    assert f"a.are:{line}: this is not text in UTF-8" in refusal and "--encoding" in refusal
    assert "no such encoding" in convert(source, folder, "--encoding", "runes", status=1).stderr
    convert(source, folder, "--encoding", "CP1252")
    assert read(folder, "a-area.yaml")["rooms"][3703]["name"] == "The Café"


@pytest.mark.parametrize("file, old, new, at, cause", [
    ("circle/wld/30.wld", "0 -1 3002", "0 -1 east", "0 -1 east", "in room 3001, value 3 of an"),
    ("circle/wld/30.wld", "S\n#3003", "#3003", "#3003", "in room 3002, the S that should end"),
    ("circle/wld/30.wld", "The Forge~", "The Forge", "~\n0 -1 3001", "missing from line 28?"),
    ("circle/wld/30.wld", "from it.\n~", "from it.", "Last year", "the ~ that should close an"),
    ("circle/obj/30.obj", "bright.\n~", "bright.", "Its edge", "the ~ that should close an"),
    ("circle/wld/30.wld", "#3002\n", "", "The Forge", "lost its line with #"),
    ("circle/mob/30.mob", "#3003\n", "", "~\nb 0 0", "lost its line with #"),
    ("circle/wld/30.wld", "#3002", "#30x2", "#30x2", "should start here with # and its number"),
    ("circle/mob/30.mob", "1d4+8", "many", "1 20 9 many", "should be dice"),
    ("circle/zon/30.zon", "D 0 3003 5 2", "D 0 3003", "D 0 3003", "should be 4 values"),
    ("circle/shp/30.shp", "1.5", "dear", "dear", "its profit should be a number"),
    ("merc.are", "#HELPS", "#RANGES", "#RANGES", "SMAUG, a dialect that Rookery does not read"),
    ("merc.are", "#ROOMS", "#ROOMDATA", "#ROOMDATA", "a dialect that Rookery does not read"),
    ("merc.are", "6 0 0 0", "6~ 0~ 0~ 0~", "6~", "Envy"),
    ("rom.are", "#AREADATA", "Dear diary", "Dear", "a section such as #AREA")])
def test_damage_is_refused_with_file_line_and_cause(tmp_path, file, old, new, at, cause):
    copy = shutil.copytree(AREAS, tmp_path / "areas")
    text = (copy / file).read_text().replace(old, new, 1)
    (copy / file).write_text(text)
    refusal = convert(copy / file.split("/")[0], tmp_path / "out", status=1).stderr
    line = text[:text.index(at)].count("\n") + 1
    assert refusal.startswith(f"Error\n{copy / file}:{line}: ") and cause in refusal
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("file", ["rom.are", "circle/wld/30.wld", "circle/obj/30.obj"])
def test_no_lost_tilde_goes_unnoticed(tmp_path, file):
    copy = shutil.copytree(AREAS, tmp_path / "areas")
    text = (copy / file).read_text()
    records = text[text.index("#37"):text.index("#RESETS")] if file == "rom.are" else text
    for tilde in re.finditer(r"(?<!\$)(?<!greet 3700 100)(?<!O Edda)~", records):
        at = text.index(records) + tilde.start()
        (copy / file).write_text(text[:at] + text[at + 1:])
        convert(copy / file.split("/")[0], tmp_path / "out", status=1)


@pytest.mark.parametrize("file", ["rom.are", "circle/wld/30.wld", "circle/obj/30.obj",
                                  "circle/zon/30.zon", "circle/shp/30.shp"])
def test_a_file_that_was_cut_short_is_refused(tmp_path, file):
    copy = shutil.copytree(AREAS, tmp_path / "areas")
    lines = (copy / file).read_text().splitlines(keepends=True)
    for kept in range(1, len(lines) - 1, 4):
        (copy / file).write_text("".join(lines[:kept]))
        refusal = convert(copy / file.split("/")[0], tmp_path / "out", status=1).stderr
        assert re.match(rf"Error\n{copy / file}:\d+: ", refusal)


def test_nothing_is_overwritten_unawares_or_left_half_written(tmp_path):
    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    folder = tmp_path / "out"
    assert "too large" in convert(AREAS / "circle", folder, status=1, preexec_fn=small_files).stderr
    assert not folder.exists()
    folder.mkdir()
    (folder / "world.yaml").write_text("mine")
    assert "world.yaml: this is there already" in convert(AREAS / "circle", folder, status=1).stderr
    convert(AREAS / "circle", folder, "--force", status=1, preexec_fn=small_files)
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]
    convert(AREAS / "circle", folder, "--force")
    assert read(folder, "world.yaml")["id"] == "circle"


def test_mistakes_on_the_command_line(tmp_path):
    assert "there is no world here" in convert(tmp_path, tmp_path / "out", status=1).stderr
    assert "No such file" in convert(tmp_path / "gone", tmp_path / "out", status=1).stderr
    assert "needs a SOURCE" in run(ROOKERYD, "--convert", tmp_path).stderr
    assert "goes with --convert" in run(ROOKERYD, "--encoding", "CP1252").stderr


@needs_outside
@pytest.mark.parametrize("name", ["circlemud", "tbamud", "merc", "rom"])
def test_real_worlds_give_their_totals(tmp_path, serve, name):
    with open(OUTSIDE / "ANSWERS.tsv") as answers:
        row, = [row for row in csv.DictReader(answers, delimiter="\t") if row["folder"] == name]
    folder = tmp_path / "world"
    said = convert(OUTSIDE / name, folder).stdout
    totals = ["zones", "rooms", "exits", "characters", "things"]
    assert ", ".join(f"{row[what]} {what}" for what in totals) in said
    assert (folder / "LICENSE").read_bytes() == (OUTSIDE / name / "LICENSE").read_bytes()
    checked = run(ROOKERYD, "--check", folder / "world.yaml", "--json")
    assert json.loads(checked.stdout)["rooms"] == int(row["rooms"])
    server = serve(folder / "world.yaml")
    assert server.sql("SELECT count(*) FROM exits WHERE save = 'live'") == [(int(row["exits"]),)]
    assert "DikuMUD" in server.guest().do("credits")


@needs_outside
def test_each_real_area_converts_without_its_neighbours(tmp_path):
    files = [*OUTSIDE.glob("*/*.are"), *OUTSIDE.glob("circlemud/wld/*.wld")]
    roomless = {"help", "group", "social", "rom", "proto"}
    for number, file in enumerate(files):
        if file.stem not in roomless:
            convert(file, tmp_path / str(number))


def test_things_past_what_a_holder_or_a_shop_can_have_are_left_out_and_counted(tmp_path):
    area = (AREAS / "rom.are").read_text()
    pebble = "#{}\npebble~\na pebble~\nA pebble.~\nstone~\ntrash 0 A\n0 0 0 0 0\n1 1 1 P\n"
    numbers = range(3800, 3903)
    for old, new in [("P 1 3714 1 3713 2\n", "P 1 3714 1 3713 101\nP 1 3714 1 3713 2\n"),
                     ("E 1 3712 -1 6\n", "G 1 3711 -1\n" * 104),
                     ("G 1 3710 -1\n", "".join(f"G 1 {number} -1\n" for number in numbers)),
                     ("#OBJECTS\n", "#OBJECTS\n" + "".join(map(pebble.format, numbers)))]:
        assert old in area
        area = area.replace(old, new)
    (tmp_path / "full.are").write_text(area)
    converted = convert(tmp_path / "full.are", tmp_path / "out")
    assert count_of(converted, "things beyond") == 3 + 5 + 3
