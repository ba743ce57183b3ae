"""The window client, on a real X server with a real game server."""

import os
import re
import shutil

import pytest

from desktop import Desktop, Window
from harness import COTTAGE, MANOR, PASSWORD, ROOKERY, SOURCE, eventually, run

pytestmark = [
    pytest.mark.skipif(b"SDL_Init" not in ROOKERY.read_bytes(), reason="built without the window"),
    pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")),
                       reason="needs Xvfb and xdotool"),
]

# Colours that only one thing on the screen has.
FEET, GEM, GRASS, DOOR = "f09a3e", "2aa8d8", "58a659", "a8683a"
WALLS, OWN_ROOM, CLOSED_DOOR = "8486cf", "4f9a52", "d89a50"
FRIENDS_SCARVES = "ff4d5e", "6fe05a", "4fdcf5", "ff8ae2", "f2f2f7"
GOLD = "ffd23f"
RAISED, EDGE, TEXT, QUEST = "2f2f5c", "4f5090", "dcdff2", "c9b6ff"
FAINT = "9496c4"
SIDEBAR_LEFT, HINTS_TOP = 820, 828
WHEEL_DOWN = 5
QUARRY = """
rooms:
  quarry: {scenery: {%s lever: Rusty.}, exits: {north: vault}}
  vault: {}
rules:
  - {after: look lever, then: [{move: vault}]}
"""
MARKET = """
fights: true
rooms:
  square: {contents: [%s], exits: {north: lane}}
  lane: {}
kinds:
  player: {flee_percent: 100}
  smith: {like: character, sells: [sword]}
  rat: {like: character, level: 1, health: 500, max_damage: 1}
  sword: {like: weapon, price: 15}
quests:
  arms: {title: Arms, steps: [{name: Buy a sword, done: has sword}]}
"""
RING = "111111\n1P0001\n101101\n10C0E1\n111111\n"


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    started = Desktop(tmp_path_factory.mktemp("desktop"))
    yield started
    started.stop()


@pytest.fixture
def show(desktop, tmp_path):
    """show(ARGUMENT...) opens the window, and waits until it has drawn the rook."""
    windows = []

    def start(*arguments, **environment):
        eventually(lambda: not desktop.find(FEET), "the last window to go")
        windows.append(Window(desktop, [ROOKERY, "--window", *arguments], tmp_path, **environment))
        windows[-1].wait_for_title("Rookery$")
        eventually(lambda: desktop.find(FEET), "the rook")
        return windows[-1]
    yield start
    for window in windows:
        window.stop()


@pytest.fixture
def world(tmp_path):
    def write(text=RING, name="ring.ber"):
        (tmp_path / name).write_text(text)
        return tmp_path / name
    return write


@pytest.fixture
def play(show, desktop, world):
    """Opens a collect map, alone."""
    def start(text=RING, **environment):
        window = show(world(text), **environment)
        eventually(lambda: desktop.find(GRASS), "the board")
        return window
    return start


def win_ring(window):
    window.press("s", "s", "d", "d", "d")
    window.wait_for_output("You win")


def quit_with_escape(window):
    window.press("Escape")
    assert window.finish() == (0, "")


@pytest.mark.parametrize("keys", ["w a s d", "Up Left Down Right", "8 4 2 6",
                                  "KP_Up KP_Left KP_Down KP_Right"])
def test_each_set_of_keys_wins_and_each_move_is_printed(play, keys):
    up, left, down, right = keys.split()
    window = play()
    window.press(up, right, left, down, up, down, down, right, right, right)
    window.wait_for_output("You win")
    window.wait_for_output("Moves: 9")  # the last frame follows the text
    assert re.findall(r"^Moves: (\d+)$", window.printed(), re.MULTILINE) == list("123456789")
    quit_with_escape(window)


def test_the_door_opens_when_the_last_gem_is_taken(play, desktop):
    window = play()
    assert desktop.find(GEM) and desktop.find(DOOR)
    window.press("s", "s", "d")
    eventually(lambda: not desktop.find(GEM) and not desktop.find(DOOR), "an open door")


def test_a_shut_exit_says_why_and_a_wall_says_nothing(play):
    window = play()
    window.press("w", "d", "d", "d", "s", "s")
    window.wait_for_output("stays shut")
    assert window.printed().count("can't go") == 1


def test_it_takes_a_second_r_to_restart(play, desktop):
    window = play()
    window.press("s")
    window.wait_for_output("Moves: 1")
    window.press("r", "s", "r", "d")
    window.wait_for_output("Moves: 3")
    eventually(lambda: not desktop.find(GEM), "the gem to go")
    window.press("r", "r")
    eventually(lambda: desktop.find(GEM), "the gem to come back")


def test_the_close_button_quits_and_the_game_is_kept(play, desktop):
    window = play()
    window.press("s", "s")
    window.wait_for_output("Moves: 2")
    desktop.ask_to_close(window.id)
    assert window.finish() == (0, "")

    window = play()
    window.press("d")
    window.wait_for_output("Moves: 3")


def test_it_plays_on_through_resizing_hiding_and_losing_focus(play, desktop):
    window = play()
    for size in (400, 300), (1200, 320), (420, 840):
        before = desktop.find(FEET)
        window.do("windowsize", *size)
        eventually(lambda: desktop.find(FEET) not in (None, before), f"a board drawn at {size}")
    window.do("windowunmap")
    eventually(lambda: not desktop.find(FEET), "the window to hide")
    window.do("windowmap")
    eventually(lambda: desktop.find(FEET), "the board to come back")
    window.do("windowfocus")
    win_ring(window)
    quit_with_escape(window)


def test_a_board_wider_than_the_window_scrolls(play, desktop):
    window = play(f"{'1' * 70}\n1P{'0' * 65}CE1\n{'1' * 70}\n")
    assert not desktop.find(GEM)
    window.press("slash")
    window.enter("60e")
    eventually(lambda: desktop.find(GEM) and desktop.find(FEET), "the far end")
    window.wait_for_output("".join(f"Moves: {move}\n" for move in range(1, 61)))


def test_no_audio_device_is_not_an_error(play):
    window = play(SDL_AUDIODRIVER="alsa", AUDIODEV="absent")
    win_ring(window)
    quit_with_escape(window)


def test_sounds_are_played_unless_muted(play, tmp_path):
    recording = tmp_path / "sound.raw"

    def let_sounds_end():
        """Waits for two more seconds of sound, which is longer than any effect."""
        start = recording.stat().st_size
        eventually(lambda: recording.stat().st_size > start + 88200, "the recording")

    window = play(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
    window.press("s", "s", "d")
    eventually(lambda: any(recording.read_bytes()), "a sound")
    window.press("m", "d")
    window.wait_for_output("Moves: 4")
    let_sounds_end()
    before_the_win = recording.stat().st_size
    window.press("d")
    window.wait_for_output("You win")
    let_sounds_end()
    assert not any(recording.read_bytes()[before_the_win:])


def test_a_maze_is_won_from_its_menu(show, world, desktop):
    window = show(world("#######\n#P..%.#\n#######\n", "lane.maze"))
    window.wait_for_title("^lane")  # the rook is also drawn before a game begins
    window.press("Up", "Up", "Return", "Down", "Escape")  # About
    window.press("Down", "Down", "Return", "Right")
    window.wait_for_output("You win")
    desktop.ask_to_close(window.id)
    assert window.finish() == (0, "")


def test_a_hidden_maze_is_paused_until_the_player_goes_on(show, desktop):
    window = show(SOURCE / "tests/fixtures/fair/fair.yaml")
    window.wait_for_title("^Hall")
    window.enter("play lane")
    window.wait_for_title("^The Lane")
    window.press("Left", "p", "p")
    window.wait_for_output("You resume")
    window.do("windowunmap")
    eventually(lambda: window.printed().count("Paused by you") == 2, "the pause")
    window.do("windowmap")
    window.wait_for_title("^The Lane")
    window.press("slash")
    window.enter("status")
    window.wait_for_output("Paused. Type")
    window.press("Right")
    window.wait_for_output("You win")


def test_a_long_reply_opens_at_its_start_below_the_board(show, desktop):
    def has_more():
        return desktop.runs(RAISED, 900)

    window = show(SOURCE / "worlds/mazes/belfry.maze")
    window.wait_for_title("^belfry|^The Belfry")
    window.press("Return", "ctrl+plus", "ctrl+plus", "slash")
    window.enter("about")
    eventually(has_more, "the first page")
    assert desktop.find(FEET)
    eventually(lambda: window.press("Next") or not has_more(), "the last page")
    window.press("Prior")
    eventually(has_more, "an earlier page")
    window.press("Escape")
    eventually(lambda: not has_more(), "the reply to close")
    window.press("Left", "p")
    window.wait_for_output("Paused")
    window.press("slash")
    window.enter("menu")
    eventually(lambda: desktop.runs(GOLD, 300), "the menu")
    window.press("Return")
    eventually(lambda: not desktop.runs(RAISED, 300), "the menu to take the key")


def test_a_won_map_leads_to_the_next(show):
    window = show(SOURCE / "tests/fixtures/fair/fair.yaml")
    window.wait_for_title("^Hall")
    window.enter("play one")
    window.wait_for_title("^The First")
    window.press("d", "d", "g")
    window.wait_for_title("^The Second")


def test_players_on_a_board_see_and_talk_to_each_other(show, serve, world, desktop):
    server = serve(world())
    ann = server.create("Ann")
    window = show("127.0.0.1", server.port)
    window.enter(f"create Bob {PASSWORD}")
    eventually(lambda: desktop.find(GRASS), "the board")
    ann.do("join Bob")
    window.wait_for_output("Ann")
    window.press("y")
    ann.expect("Moves: 0")
    ann.do("2e")
    eventually(lambda: any(map(desktop.find, FRIENDS_SCARVES)), "Ann's rook")
    window.press("t")
    window.enter("wasd, 2468")
    ann.expect('Bob says, "wasd, 2468"')
    assert "Moves" not in window.printed()


def test_channels_and_mail_are_shown(show, serve, world, desktop):
    server = serve(world())
    window = show("127.0.0.1", server.port)
    window.enter(f"create Bob {PASSWORD}")
    eventually(lambda: desktop.find(GRASS), "the board")
    server.create("Ann").do("chat hello all", "mail Bob a letter")
    window.wait_for_output('Ann says on chat, "hello all"')
    window.press("slash")
    window.enter("mail")
    window.wait_for_output("just now: a letter")


def test_a_prompt_for_a_password_takes_the_keys_from_a_board(show, serve, world, desktop):
    def is_prompting():
        """The prompt is gold, and reaches further than the cursor does after the command."""
        rim = [(x, y) for x, y in desktop.runs(EDGE, 900) if y > HINTS_TOP / 2]
        return rim and any(rim[0][1] < y < rim[-1][1] and x > rim[0][0] + 125
                           for x, y in desktop.runs(GOLD))

    def ask_to_change():
        window.press("slash")
        window.enter("password")
        eventually(is_prompting, "the prompt")

    server = serve(world())
    window = show("127.0.0.1", server.port)
    window.enter(f"create Bob {PASSWORD}")
    eventually(lambda: desktop.find(GRASS), "the board")
    ask_to_change()
    for answer in PASSWORD, "wasd-and-more", "wasd-and-more":
        window.enter(answer)
    window.wait_for_output("is changed")
    ask_to_change()
    window.press("Escape")
    window.wait_for_output("stays as it was")
    window.press("s")
    window.wait_for_output("Moves: 1")


def test_a_request_to_join_is_refused_with_a_click(show, serve, world, desktop):
    server = serve(world())
    ann = server.create("Ann")
    window = show("127.0.0.1", server.port)
    window.enter(f"create Bob {PASSWORD}")
    eventually(lambda: desktop.find(GRASS), "the board")
    ann.do("join Bob")
    window.wait_for_output("Ann")

    def click_last_button():
        x, y = desktop.find(GOLD, last=True)
        desktop.xdotool("mousemove", x - 8, y - 8, "click", 1)
        return "Bob says no" in ann.do()
    eventually(click_last_button, "the refusal")


def test_escape_goes_back_from_a_cabinet_and_then_quits(show):
    window = show(SOURCE / "worlds/campus.yaml")
    window.enter("3e")
    window.wait_for_title("Arcade")
    window.enter("play porch")
    window.wait_for_title("^The Porch")
    window.press("Escape")
    window.wait_for_title("Arcade")
    quit_with_escape(window)


def test_the_adventure_is_won_after_logging_in(show, server):
    server.create("Ann").send("quit")
    window = show("127.0.0.1", server.port)
    window.enter("Ann")
    window.enter(PASSWORD)
    window.wait_for_title("^Porch")
    window.enter("e")
    window.press("Up", "Return", "ctrl+Down")
    window.wait_for_title("^Coal Shed")
    for line in "take rodney", "n", "w", "w", "leave":
        window.enter(line)
    eventually(lambda: server.sql("SELECT 1 FROM scores WHERE name = 'Ann'"), "the win")
    quit_with_escape(window)


def test_floors_are_climbed_and_shown_and_a_click_walks_to_a_room(show, desktop):
    window = show(MANOR)
    window.wait_for_title("^Entrance Hall")
    window.press("ctrl+Prior", "ctrl+Prior")
    window.wait_for_title("^Attic")
    eventually(lambda: desktop.find(OWN_ROOM) and not desktop.find(WALLS), "the attic alone")
    window.press("shift+Next")
    eventually(lambda: desktop.find(CLOSED_DOOR) and not desktop.find(OWN_ROOM), "the landing")
    window.press("shift+Next")
    x, y = eventually(lambda: not desktop.find(CLOSED_DOOR) and desktop.find(WALLS), "the hall")
    desktop.xdotool("mousemove", x + 18, y + 18, "click", 1)
    window.wait_for_title("^Entrance Hall")


def buttons(desktop, rim):
    """A point in each button left of the sidebar that has this rim, in reading order."""
    fills = set(desktop.runs(RAISED, 20))
    return [(x + 8, y + 8) for x, y in desktop.runs(rim, 20)
            if (x, y + 2) in fills and x < SIDEBAR_LEFT]


def click(desktop, point):
    desktop.xdotool("mousemove", *point, "click", 1)


def click_button(desktop, rim, index):
    click(desktop, eventually(lambda: buttons(desktop, rim), "a button")[index])


def choose_last_listed(desktop):
    before = eventually(lambda: buttons(desktop, EDGE), "the actions")[0]
    x, y = [point for point in desktop.runs(TEXT) if point[0] > SIDEBAR_LEFT][-1]
    click(desktop, (x, y - 4))
    eventually(lambda: buttons(desktop, EDGE)[:1] not in ([], [before]), "its actions")


@pytest.fixture
def market(serve, world, show):
    """Bob in the window, in a small world with fights."""
    def start(contents):
        server = serve(world(MARKET % contents, "market.yaml"))
        window = show("127.0.0.1", server.port)
        window.enter(f"create Bob {PASSWORD}")
        window.wait_for_title("^Square")
        return server, window
    return start


def test_a_shop_is_used_by_mouse(market, desktop):
    server, _ = market("smith")
    choose_last_listed(desktop)
    click_button(desktop, EDGE, 0)
    click_button(desktop, GOLD, 0)
    eventually(lambda: server.sql("SELECT money FROM players WHERE save = 'live'") == [(5,)])


def test_a_fight_is_begun_and_fled_by_mouse_beside_a_quest(market, desktop):
    server, window = market("rat")
    eventually(lambda: desktop.find(QUEST), "the quest")
    choose_last_listed(desktop)
    click_button(desktop, EDGE, 0)
    click_button(desktop, GOLD, 0)
    window.wait_for_title("^Lane")


def test_a_button_that_destroys_something_asks_first(market, desktop):
    server, window = market("smith")
    window.enter("buy sword")
    window.enter("n")
    window.wait_for_title("^Lane")
    click_button(desktop, EDGE, -1)
    click_button(desktop, GOLD, 0)
    eventually(lambda: not buttons(desktop, GOLD), "the warning to go")
    assert window.search("^Lane")
    click_button(desktop, EDGE, -1)
    click_button(desktop, GOLD, -1)
    window.wait_for_title("^Square")


def test_the_wheel_scrolls_the_lists_and_a_click_looks_at_scenery(world, show, desktop):
    def scenery():
        return [(x, y) for x, y in desktop.runs(FAINT) if x > SIDEBAR_LEFT and y < HINTS_TOP]

    def click_last_scenery():
        x, y = eventually(scenery, "the list")[-1]
        click(desktop, (x, y - 4))
        return window.search("^Vault")
    stones = "".join(f"stone{number}: Grey., " for number in range(40))
    window = show(world(QUARRY % stones, "quarry.yaml"))
    window.wait_for_title("^Quarry")
    assert not click_last_scenery()
    desktop.xdotool("click", "--repeat", 20, "--delay", 1, WHEEL_DOWN)
    eventually(click_last_scenery, "a look at the lever")


def test_a_button_begins_the_answer_to_a_question(serve, world, show, desktop):
    server = serve(world("rooms: {lab: {contents: [cs]}}", "lab.yaml"))
    window = show("127.0.0.1", server.port)
    window.enter("guest")
    window.wait_for_title("^Lab")
    window.enter("talk cs")
    click_button(desktop, GOLD, -1)
    window.enter("99999")
    eventually(lambda: not buttons(desktop, GOLD), "the question to be answered")


@pytest.fixture
def russian_keyboard(desktop):
    run("setxkbmap", "-display", desktop.display, "us,ru", check=True)
    yield
    run("setxkbmap", "-display", desktop.display, "us", check=True)


def test_russian_is_typed_whole(russian_keyboard, market):
    server, window = market("smith")
    ann = server.create("Ann")
    window.enter("say привет, друг мой")
    ann.expect('Bob says, "привет, друг мой"')


def test_a_board_is_steered_in_another_alphabet(russian_keyboard, play):
    window = play()
    window.press(*["Cyrillic_yeru"] * 2, *["Cyrillic_ve"] * 3)
    window.wait_for_output("You win")


def test_it_resumes_when_the_server_comes_back(show, server):
    window = show("127.0.0.1", server.port)
    window.enter("guest")
    window.enter("e")
    window.wait_for_title("^Parlour")
    server.kill()
    window.wait_for_title("^Rookery")
    server.start()
    window.wait_for_title("^Parlour")


def test_no_display_is_an_error_that_says_so(tmp_path):
    result = run(ROOKERY, "--window", COTTAGE,
                 env={"XDG_DATA_HOME": str(tmp_path), "PATH": os.environ["PATH"]})
    assert result.returncode == 1
    assert "no display" in result.stderr
