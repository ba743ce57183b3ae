"""A slip in a builder's scenario is named: it never crashes, hangs, or passes unnoticed."""

import pytest

from harness import ROOKERYD, run

FILE = """file world.yaml
| rooms: {hall: {contents: [bag, tin], exits: {north: shed}}, shed: {exits: {up: ann}}, ann: }
| flags: {fed: player, lit: world}
| rules: [{when: hum, if: [fed, lit], then: All is well.}]
| kinds: {bag: {like: container}, tin: {like: container}}
"""


def play(folder, steps):
    (folder / "it.scenario").write_text(f"{FILE}{steps}\n")
    return run(ROOKERYD, "--test", folder)


@pytest.mark.parametrize("steps, cause", [
    ("join Ann\nmove bag Ann\nmove tin bag\nmove bag tin", "it cannot go there"),
    ("put bag world", "it cannot go there"),
    ("join Ann\nput cs Ann", "it cannot go there"),
    ("put cs hall\nmove cs bag", "it cannot go there"),
    ("join Ann gest", "only guest, reader or gmcp"),
    ("join Ann\nwait until Ann sees", "sees TEXT"),
    ("join Ann\nlog has", "has TEXT"),
    ("put player hall", "only a character or a thing"),
    ("join Ann\nAnn>look", "a space must follow"),
    ("wait 5 minutes", "wait SECONDS"),
    ("wait 5m", "wait SECONDS"),
    ("wait inf", "wait SECONDS"),
    ("seed lucky", "a seed is a whole number"),
    ("world other.yaml", "named already"),
    ("expect count bag hall >= 1", "compare with"),
    ("expect bag stocked_in > -1", "not a number"),
    ("join Ann\nAnn sees a tuba", 'Ann did not see "a tuba"'),
    ("join Ann\nAnn does not see a bag", 'Ann saw "a bag"'),
    ("join Ann\nAnn sees ", "NAME sees TEXT"),
    ("join Ann\nwait until Ann sees a tuba", 'Ann did not see "a tuba" in an hour'),
    ("join Ann\nexpect Ann room = attic", "there is no room attic"),
    ("join Ann\nexpect Ann room = shed", "it is hall"),
    ("join Ann\nset Ann luck 1", 'there is no attribute "luck"'),
    ("join Ann\nset Ann vars.fed lots", '"lots" is not a whole number'),
    ("join Ann\nset Ann vars. 1", "the name of a var"),
    ("join Ann\nset world vars.fed 1", "each player's own"),
    ("join Ann\nset Ann vars.lit 1", "the world's"),
    ("join Ann\nset Ann vars.fed 2", "from 0 to 1"),
])
def test_a_slip_is_named(tmp_path, steps, cause):
    result = play(tmp_path, steps)
    assert result.returncode == 1 and cause in result.stderr, result.stderr


def test_a_name_in_another_case_is_the_same_player(tmp_path):
    result = play(tmp_path, "join Ann\npart Ann\njoin ann\nAnn> take bag\nexpect count bag Ann = 1")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("steps", [
    "Ann sees a bag  \nAnn> look\t\nexpect Ann room = 1 ",
    "put tin Shed\nmove BAG SHED\nexpect count bag shed = 1\nexpect count tin shed = 1",
    "put tin Ann\nput bag ann\nexpect count tin ann = 0\nexpect count bag Ann = 0",
    "Ann> north\nexpect Ann room = shed\nexpect Ann room != Hall",
    "set Ann vars.fed 1\nset world vars.lit true\nAnn> hum\nAnn sees All is well.",
    "set bag vars.uses -3\nexpect bag vars.uses = -3\nexpect Ann vars.fed = false",
])
def test_what_is_plainly_meant_passes(tmp_path, steps):
    result = play(tmp_path, f"join Ann\n{steps}")
    assert result.returncode == 0, result.stderr


def test_a_scenario_is_read_like_any_other_file(tmp_path):
    path = tmp_path / "it.scenario"
    text = f"{FILE}join Ann\n".replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert run(ROOKERYD, "--test", path).returncode == 0
    path.write_bytes(text.encode("utf-16"))
    assert "save it as UTF-8" in run(ROOKERYD, "--test", path).stderr
