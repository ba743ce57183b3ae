"""What was built lasts: through undo and redo, restarts, edits of the files, and an import."""

import random
import shutil

import pytest

from builders import ask, build, exported, join
from harness import ADMIN, ROOKERYD, SOURCE, run
from host import edit

HARROW = SOURCE / "tests/fixtures/harrow.yaml"
ROOMS = ["start", "r1", "r2", "r3", "r4"]
EXITS = ["north", "south", "up", "down", "ladder"]
TEXTS = ["Plain.", "yes", "12", "a: b # c", "'Tis \"so\"", "- Ünï", "[x", "null"]


def random_edit(draw):
    room, other, way, back = *draw.sample(ROOMS, 2), *draw.sample(EXITS, 2)
    kind, flag, text = f"k{draw.randrange(3)}", f"f{draw.randrange(2)}", draw.choice(TEXTS)
    return f"goto {room}", draw.choice([
        *[f"dig {way} {other}"] * 4, f"link {way} {other} {back}", f"link {way} {other} oneway",
        f"unlink {way}", f"unlink {way} oneway", f"destroy room {other}",
        f"name {text}", f"describe {text}", f"scenery wall: {text}", "set here dark true",
        f"door {way} gate", f"door {way} gate with {kind}", f"door {way} none",
        *[f"make {kind} like {like}" for like in ("thing", "key", "container", "character")],
        f"stock {kind}", f"stock 2 {kind}", f"stock {kind} in k0", f"unstock {kind}",
        f"topic {kind} news: {text}", f"destroy kind {kind}",
        f"flag {flag}", f"destroy flag {flag}", f"set {way} if {flag}",
        f"rule when: pray, then: [{{set: {flag}}}, {{give: {kind}}}]",
        f"rule after: enter, then: [{{move: {other}}}]", "rule when: sing, then: La.",
        "destroy rule 1",
    ])


def tree(builder):
    return ask(builder, "zone", zone="world")["content"]


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_are_undone_and_redone_exactly(serve, tmp_path, seed):
    draw = random.Random(seed)
    server = serve(None, "--empty")
    boss, ann = join(server, "Boss", "admin"), join(server, "Ann")
    trees = [tree(boss)]
    for _ in range(1000):
        boss.do(*random_edit(draw))
        ann.do(draw.choice([*EXITS, "take all", "pray"]))
        if (now := tree(boss)) != trees[-1]:
            trees.append(now)
        if len(trees) == 30:
            break
    assert len(trees) == 30
    server.kill()
    server.start()
    boss = server.come_back("Boss")
    for earlier in reversed(trees[:-1]):
        build(boss, "@undo")
        assert tree(boss) == earlier
    for later in trees[1:]:
        build(boss, "@redo")
        assert tree(boss) == later
    server.admin("check")
    exported(server, tmp_path / "out")
    assert "nothing has changed" in server.admin("reload", tmp_path / "out/world.yaml")


@pytest.fixture
def house(serve, tmp_path):
    """The hall has been renamed and a cellar dug, in a world whose file is `server.file`."""
    file = tmp_path / "harrow.yaml"
    shutil.copy(HARROW, file)
    server = serve(file)
    server.file = file
    server.boss = join(server, "Boss", "admin")
    build(server.boss, "name Foyer", "dig burrow coal_hole")
    return server


def test_a_conflict_changes_nothing_until_a_side_is_chosen(house):
    edit(house.file, "Entrance Hall", "Lobby")
    for refusal in house.boss.do("reload"), run(ADMIN, "--db", house.db, "reload").stderr:
        assert '"Foyer"' in refusal and '"Lobby"' in refusal
    assert "Foyer" in house.boss.do("look")
    house.boss.do("reload --prefer-files")
    assert "Lobby" in (seen := house.boss.do("look")) and "burrow" in seen
    house.admin("reload", "--only-files")
    assert "burrow" not in house.boss.do("look")


def test_a_start_merges_as_a_reload_does(house):
    house.stop()
    edit(house.file, "Entrance Hall", "Lobby")
    refusal = run(ROOKERYD, house.file, "--db", house.db, "--port", "0")
    assert refusal.returncode and '"Foyer"' in refusal.stderr
    house.start("--prefer-files")
    assert "Lobby" in (seen := house.come_back("Boss").do("look")) and "burrow" in seen


@pytest.mark.parametrize("has_played", [False, True])
def test_what_was_built_outlasts_an_import_into_another_database(house, tmp_path, has_played):
    house.admin("export", "live", tmp_path / "moved.db")
    house.stop()
    house.db.unlink()
    if has_played:
        house.start()
        house.stop()
    else:
        house.admin("init")
    house.admin("import", tmp_path / "moved.db", "moved")
    house.admin("restore", "moved", "--with-world")
    edit(house.file, "Dust sheets", "Cobwebs")
    house.start()
    seen = house.create("Ann").do("look")
    assert "Foyer" in seen and "burrow" in seen and "Cobwebs" in seen
