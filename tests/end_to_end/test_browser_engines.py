"""The page's main paths in Chromium, Firefox and WebKit, at each width, and over HTTPS."""

import pytest

from accessibility import assert_accessible
from browser import fresh_page
from browser_engines import Firefox, WebKit
from builders import join
from editor import HANDLES, Editor
from harness import COTTAGE, PASSWORD, SOURCE, eventually
from proxy import behind_nginx

pytest_plugins = ["browser", "hamlet"]

SCREENS = {320: {"width": 320, "height": 568, "mobile": True},
           390: {"width": 390, "height": 844, "mobile": True},
           1280: {"width": 1280, "height": 800, "mobile": False}}
COUNT_TRIES = """
    Object.assign(window, {sockets: 0, fetches: 0});
    const count = (name, trap, counter) => window[name] = new Proxy(window[name], {
        [trap]: (...all) => (window[counter]++, Reflect[trap](...all))});
    count("WebSocket", "construct", "sockets");
    count("fetch", "apply", "fetches");
"""


# Firefox and WebKit are slow to start, so each keeps to one worker.
@pytest.fixture(scope="module", params=[
    "chromium",
    *(pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("firefox", "webkit"))])
def engine(request):
    if request.param == "chromium":
        yield request.getfixturevalue("chromium")
    else:
        with {"firefox": Firefox, "webkit": WebKit}[request.param].start() as engine:
            yield engine


@pytest.fixture
def page(engine):
    with fresh_page(engine) as page:
        yield page


@pytest.mark.parametrize("width", SCREENS)
def test_a_guest_plays_a_map_signs_up_and_wins(hamlet, page, width):
    def expect(words, selector="#log"):
        page.expect(words, selector)
        assert not page.is_too_wide()
    page.use_screen(SCREENS[width])
    press = page.tap if SCREENS[width]["mobile"] else page.click
    page.open(hamlet)
    expect("Hamlet", "#gate")
    press("Play now", "The Lane")
    for moves in range(4):
        expect(f"MOVES\n{moves}", "#hud")
        page.touch(page.middle(page.button("Right")))
    expect("You win", "#banner")
    press("Back", "East", "Rodney", "Take", "East", "physics", "Talk")
    expect("physics", "#questions")
    press("Refuse", "More", "Make an account")
    page.fill({"#new-name": "Ann", "#new-password": PASSWORD})
    expect("Ann", "#player-name")
    page.reload()
    expect("School", "#place")
    assert_accessible(page)
    press("West", "West", "Leave")
    expect("You win")


def test_the_map_of_a_phone_follows_the_player(serve, page):
    page.use_screen(SCREENS[320])
    page.guest(serve(SOURCE / "worlds/campus.yaml"))
    page.tap("Map")
    for way, room in (("East", "Porters"), ("East", "Union"), ("East", "Arcade"),
                      ("West", "Union"), ("West", "Porters")):
        page.tap(way)
        page.expect(room, "#place")
        page.middle(page.find("#map .here"))


def test_a_builder_digs_and_describes_a_room_by_mouse(serve, page):
    server = serve(None, "--empty")
    join(server, "Boss", "admin").close()
    editor = Editor(page, server, "Boss")
    editor.pick("Start")
    editor.mouse(*HANDLES["north"]).click().perform()
    editor.answer("Loft", "Add the room", "You dug north")
    page.expect("Loft", "#editor-panel h2")
    editor.type("description", "Dusty.")
    editor.save("description")
    page.command("north")
    page.expect("Dusty.")


def test_behind_nginx_it_plays_and_opens_no_socket_until_the_server_is_back(serve, page, tmp_path):
    server = serve(COTTAGE, "--trusted-proxy", "127.0.0.1")
    with behind_nginx(server, tmp_path / "nginx") as front:
        page.sign_up(front, "Ann")
        page.click("East")
        page.expect("Parlour", "#place")
        assert page.script("return location.protocol") == "https:"
        page.script(COUNT_TRIES)
        server.stop()
        eventually(lambda: page.script("return fetches") >= 2, "it to ask twice")
        assert page.script("return sockets") == 0
        server.start()
        page.expect("Welcome back, Ann")
        assert page.script("return sockets") == 1
        page.click("West")
        page.expect("Porch", "#place")
