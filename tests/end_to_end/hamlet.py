"""A pytest plugin: a small world with a bit of everything that clients make buttons for."""

import pytest

HAMLET = """
title: Hamlet
goal: rodney
needs: [hunger, battery]
rounds: true
rooms:
  gate: {name: Gate, exits: {east: green}}
  green: {name: Green, contents: [rodney, key, box, spinner], exits: {east: school}}
  school: {name: School, contents: [physics, business]}
cabinets:
  - {room: gate, file: lane.ber, title: The Lane}
  - {room: gate, file: loop.maze, title: The Loop}
"""


@pytest.fixture
def hamlet(serve, tmp_path):
    (tmp_path / "hamlet.yaml").write_text(HAMLET)
    (tmp_path / "lane.ber").write_text("1111111\n1P00CE1\n1111111\n")
    (tmp_path / "loop.maze").write_text("#######\n#P..%.#\n#######\n")
    return serve(tmp_path / "hamlet.yaml")


@pytest.fixture
def bare_world(serve, tmp_path):
    """It has no gauges."""
    (tmp_path / "bare.yaml").write_text("rooms:\n  hall: {name: Hall}\n")
    return serve(tmp_path / "bare.yaml")
