"""A slip in a builder's scenario is named: it never crashes, hangs, or passes unnoticed."""

import pytest

from harness import ROOKERYD, run

FILE = """file world.yaml
| rooms: {hall: {contents: [bag, tin]}}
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
])
def test_a_slip_is_named(tmp_path, steps, cause):
    result = play(tmp_path, steps)
    assert result.returncode == 1 and cause in result.stderr, result.stderr


def test_a_name_in_another_case_is_the_same_player(tmp_path):
    result = play(tmp_path, "join Ann\npart Ann\njoin ann\nAnn> take bag\nexpect count bag Ann = 1")
    assert result.returncode == 0, result.stderr
