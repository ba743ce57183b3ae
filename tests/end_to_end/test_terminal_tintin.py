"""The shipped script, in the real TinTin++."""

import os
import re
import shutil

import pytest

from console import player_environment
from harness import COTTAGE, MANOR, PASSWORD, SOURCE, eventually, run

TINTIN = shutil.which("tt++", path=os.environ["PATH"] + ":/usr/games")

pytestmark = pytest.mark.skipif(not TINTIN or not shutil.which("tmux"),
                                reason="needs TinTin++ and tmux")


@pytest.fixture
def tmux(tmp_path):
    def tmux(*arguments):
        return run("tmux", "-u", "-S", "socket", *arguments, cwd=tmp_path,
                   env=player_environment(tmp_path), check=True).stdout

    tmux("new-session", "-d", "-x", 110, "-y", 40, TINTIN, SOURCE / "client/tintin/rookery.tin")
    yield tmux
    tmux("kill-server")


def test_the_gauges_and_the_map_follow_the_game(serve, tmux, tmp_path):
    world = tmp_path / "rooms.txt"
    world.write_text(COTTAGE.read_text().replace("Parlour", "Parlour};#end;{"))
    server = serve(world)

    def expect(pattern):
        eventually(lambda: re.search(pattern, tmux("capture-pane", "-p")), pattern)

    expect("rookery HOST PORT")
    tmux("send-keys", f"rookery 127.0.0.1 {server.port}", "Enter")
    expect("Type your name")
    tmux("send-keys", f"create Ann {PASSWORD}", "Enter")
    expect(r"Health █{10} 100 +Battery")
    server.sql("update players set money = 77, health = 31 where save = 'live'")
    expect(r"Health ████░{6} 31 .*Money 77")
    tmux("send-keys", "e", "Enter")
    expect(r"\[ \]---\[[^ ]\]-")
    tmux("send-keys", "e", "Enter")
    expect(r"\[ \]---\[ \]---\[[^ ]\]")


def test_the_map_follows_stairs_and_named_exits(serve, tmux):
    server = serve(MANOR)

    def mapped_rooms():
        return len(re.findall(r"\[.\]", tmux("capture-pane", "-p")))

    eventually(lambda: "rookery HOST PORT" in tmux("capture-pane", "-p"))
    tmux("send-keys", f"rookery 127.0.0.1 {server.port}", "Enter")
    eventually(lambda: "Type your name" in tmux("capture-pane", "-p"))
    for line, count in ("guest", 5), ("u", 3), ("u", 1), ("laundry chute", 1), ("u", 5):
        tmux("send-keys", line, "Enter")
        eventually(lambda: mapped_rooms() == count, f"{count} rooms after {line}")
