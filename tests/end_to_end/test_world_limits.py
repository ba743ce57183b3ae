"""A world past a limit of docs/limits.md is refused by name, under a cap on memory and time."""

import pytest

from harness import ROOKERYD, cap_resources, run

ONE_ROOM = "1\n1\nHall\n\n0\n0\n"
MANIFEST = "rooms: rooms.txt\n"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))

CASES = {
    "rooms": ("rooms.txt", lambda: "900000000\n1\nHall\n\n0\n0\n", "4,000,000"),
    "entities": ("rooms.txt", lambda: "1\n1\nHall\n\n0\n999999999\n", "2,000,000"),
    "name": ("rooms.txt", lambda: ONE_ROOM.replace("Hall", "x" * 10 ** 6), "200"),
    "columns": ("rooms.txt", lambda: "1\n1\nHall\n\n0\n" + "0," * 10 ** 6 + "0\n", "64"),
    "nesting": ("world.yaml", lambda: MANIFEST + "title: " + "[" * 10 ** 6, "16"),
    "aliases": ("world.yaml", lambda: MANIFEST + LAUGHS, "10,000,000"),
    "text": ("world.yaml", lambda: MANIFEST + "story: " + "word " * 10 ** 5, "8,000"),
    "map": ("map.ber", lambda: ("1" * 4200 + "\n") * 4200, "16,777,216"),
    "maze": ("level.maze", lambda: ("#" * 251 + "\n") * 251, "250"),
}


def assert_refused(path, cause):
    result = run(ROOKERYD, "--check", path, preexec_fn=cap_resources)
    assert result.returncode == 1 and result.stderr.startswith("Error\n")
    assert cause.replace(",", "") in result.stderr.replace(",", "")
    assert len(result.stderr) < 10000


@pytest.mark.parametrize("limit", CASES)
def test_a_world_past_a_limit_is_refused(limit, tmp_path):
    name, content, cause = CASES[limit]
    (tmp_path / "rooms.txt").write_text(ONE_ROOM)
    (tmp_path / name).write_text(content())
    assert_refused(tmp_path / name, cause)


def test_a_huge_or_endless_file_is_not_read_whole(tmp_path):
    with open(tmp_path / "huge.txt", "wb") as huge:
        huge.truncate(1 << 34)
    assert_refused(tmp_path / "huge.txt", "128 MB")
    assert_refused("/dev/zero", "/dev/zero")
