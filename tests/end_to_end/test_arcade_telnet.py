"""The tile games in key mode, through real telnet in tmux."""

import json
import shutil
from collections import deque

import pytest

from harness import PASSWORD, SOURCE, eventually, run
from host import check

pytestmark = pytest.mark.skipif(not shutil.which("tmux") or not shutil.which("telnet"),
                                reason="needs tmux and telnet")
KEYS = {"n": "w", "s": "Down", "e": "6", "w": "a"}
STEPS = {"n": (-1, 0), "s": (1, 0), "e": (0, 1), "w": (0, -1)}


class Pane:
    def __init__(self, socket):
        self.socket = socket

    def tmux(self, *arguments):
        return run("tmux", "-f", "/dev/null", "-S", self.socket, *arguments).stdout

    def log_in(self, server, name):
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, f"telnet 127.0.0.1 {server.port}")
        self.expect("Name:")
        self.press(f"create {name} {PASSWORD}", "Enter")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    @property
    def screen(self):
        return self.tmux("capture-pane", "-p")

    def expect(self, text):
        eventually(lambda: text in self.screen, text)

    @property
    def is_full_screen(self):
        return self.tmux("display-message", "-p", "#{alternate_on}#{cursor_flag}") == "10\n"


@pytest.fixture
def pane(tmp_path):
    pane = Pane(tmp_path / "tmux")
    yield pane
    pane.tmux("kill-server")


class Onlooker:
    """Keeps the picture that a player's GMCP frames describe."""

    def __init__(self, player):
        self.player = player
        self.frame = {}
        self.tiles = {}

    def catch_up(self):
        self.player.do()
        for package, data in self.player.gmcp:
            if package == "Rookery.Board.Open":
                self.tiles = {(row, column): tile for row, line in enumerate(data["tiles"])
                              for column, tile in enumerate(line)}
            elif package == "Rookery.Board.Frame":
                self.tiles.update({(row, column): tile
                                   for row, column, tile in data.get("tiles", [])})
                self.frame.update(data)
        self.player.gmcp.clear()
        return self.frame

    def gauge(self, label):
        return dict(self.frame["hud"])[label]

    def flood(self, starts, passable=lambda place, distance: True):
        """Each tile's distance from the nearest start, and the first step there; nearest first."""
        found = {place: (0, None) for place in starts}
        queue = deque(starts)
        while queue:
            place = queue.popleft()
            distance, first = found[place]
            for way, (south, east) in STEPS.items():
                beside = (place[0] + south, place[1] + east)
                if (self.tiles.get(beside, "#") != "#" and beside not in found
                        and passable(beside, distance + 1)):
                    found[beside] = (distance + 1, first or way)
                    queue.append(beside)
        return found

    def best_step(self, name):
        """Toward the nearest dot that no ghost can reach first, or else away from the ghosts."""
        sprites = self.frame["sprites"]
        here = [(each["row"], each["column"]) for each in sprites if each.get("name") == name]
        ghosts = self.flood([(each["row"], each["column"]) for each in sprites
                             if each["look"] != "hero" and each["state"] != "frightened"])

        def safety(place):
            return ghosts.get(place, (99,))[0]

        safe = self.flood(here, lambda place, distance: safety(place) > min(distance, 6) + 1)
        for place, (_, first) in safe.items():
            if self.tiles[place] in ".%":
                return first
        near = self.flood(here, lambda place, distance: distance == 1)
        return near[max(near.keys() - here, key=lambda place: (safety(place), place))][1]


def clear_a_level_together(pane, bob):
    """Ann, at the keyboard, clears it turn by turn, starting again if the ghosts win."""
    eyes = Onlooker(bob)
    eyes.catch_up()
    for _ in range(5000):
        if eyes.gauge("Level") == "2":
            return
        before = json.dumps(eyes.frame)
        pane.press("r" if eyes.gauge("Ann").endswith("x0") else KEYS[eyes.best_step("Ann")])
        eventually(lambda: json.dumps(eyes.catch_up()) != before, "Ann's step")
    raise AssertionError("the level was never cleared")


def test_from_the_campus_entrance_to_the_arcade_and_back(serve, pane):
    server = serve(None)
    bob = server.create("Bob", packages=["Rookery.Board"])
    bob.do("3e")
    pane.log_in(server, "Ann")
    pane.expect("Exits:")
    pane.press("3e", "Enter", "play pantry", "Enter")
    pane.expect("Par: ")
    assert pane.is_full_screen
    pane.press(*[KEYS[way] for way in check(SOURCE / "worlds/maps/pantry.ber")["route"]])
    pane.expect("exactly par!")
    pane.press("Escape")
    pane.expect("Exits:")

    pane.press("play belfry turns", "Enter")
    pane.expect("Lives: 3")
    bob.do("join Ann")
    pane.expect("Bob asks to join: press Y or N")
    pane.press("y", "t", "wasd is safe here", "Enter")
    bob.expect('Ann says, "wasd is safe here"')
    bob.do("say good luck")
    pane.expect('Bob says, "good luck"')
    clear_a_level_together(pane, bob)
    pane.expect("You win level 1!")

    pane.press("Escape")
    pane.expect("Exits:")
    assert not pane.is_full_screen
    pane.press("scores belfry", "Enter")
    pane.expect("> scores belfry\nThe Belfry, turns, in a party:")


def test_the_board_scrolls_and_follows_a_resize(serve, pane):
    pane.log_in(serve(SOURCE / "worlds/maps/rooftops.ber"), "Ann")
    pane.expect("Par: ")
    assert "][" not in pane.screen
    pane.tmux("resize-window", "-x", 130, "-y", 45)
    pane.expect("][")
    pane.tmux("resize-window", "-x", 30, "-y", 12)
    eventually(lambda: pane.screen.splitlines()[8].startswith("Moves: 0"), "a small board")
    pane.press(*"s" * 10)
    pane.expect("Moves: 10")
    assert "/\\" in pane.screen


@pytest.mark.parametrize("board, command, first, last", [
    ("mazes/belfry.maze", "about", "Eat every dot to clear", "P pauses"),
    ("maps/rooftops.ber", "help", "Arcade", "quit"),
])
def test_a_long_reply_is_read_a_page_at_a_time(serve, pane, board, command, first, last):
    pane.log_in(serve(SOURCE / "worlds" / board), "Ann")
    pane.expect("T chat")
    pane.press("/", command, "Enter")
    pane.expect("Esc close")
    pages = [pane.screen]
    while "Space more" in pages[-1]:
        pane.press("Space")
        eventually(lambda: pane.screen != pages[-1], "the next page")
        pages.append(pane.screen)
    assert first in "".join(pages) and last in "".join(pages)
    pane.press("Escape")
    eventually(lambda: "Esc close" not in pane.screen, "the reply to close")
    assert pane.is_full_screen
