"""A maze's own scoring: how its file is checked, stored, and kept apart in the tables."""

import pytest

from harness import ROOKERYD, run

ROWS = "#########\n#.P%BB  #\n#########\n"


def play_a_run(player):
    player.do("play turns", "5e", "back")


@pytest.mark.parametrize("settings, fault", [
    ("ghost_points:", "4: column 14: expected whole numbers"),
    ("ghost_points: 200, 400", "4: column 15: expected whole numbers"),
    ("extra_lives: 0", "4: column 14: expected whole numbers"),
    ("extra_lives: -5", "4: column 14: expected whole numbers"),
    ("extra_lives: " + "9" * 30, "4: column 14: expected whole numbers"),
    ("\nextra_lives: 50 50", "5: column 17: each number must be greater"),
    ("extra_lives: " + " ".join(map(str, range(1, 18))), "the limit is 16"),
    ("extra_lives: 5\nextra_lives: 6", "5: column 1: this setting is given twice"),
    ("lives: 5", '4: column 1: expected "ghost_points:" or "extra_lives:"'),
    ("extra_lives: 5\n#########", "settings come after the maze's last row"),
])
def test_a_bad_setting_is_refused_with_its_place_and_cause(tmp_path, settings, fault):
    (tmp_path / "lane.maze").write_text(ROWS + settings)
    result = run(ROOKERYD, "--check", tmp_path / "lane.maze")
    assert result.returncode == 1
    assert fault in result.stderr


def test_scores_share_a_table_only_if_they_were_counted_alike(serve, tmp_path):
    maze = tmp_path / "lane.maze"
    maze.write_text(ROWS)
    server = serve(maze)
    play_a_run(server.create("Ann"))
    for name, settings in [("Bob", "ghost_points: 200 400\n"), ("Cat", "ghost_points: 200\n"),
                           ("Dan", "\r\nghost_points:\t200  400 \r\n\r\n")]:
        maze.write_text(ROWS + settings)
        server.admin("reload")
        play_a_run(server.create(name))
    tables = {}
    for game, name, score in server.sql("SELECT game, name, score FROM scores ORDER BY name"):
        tables.setdefault(game, []).append((name, score))
    assert list(tables.values()) == [[("Ann", 420), ("Cat", 420)], [("Bob", 620), ("Dan", 620)]]
    assert "lane-6c7b164f/turns" in tables  # as 0.1.0 named it
