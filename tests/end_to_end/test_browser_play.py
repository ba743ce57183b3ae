"""The page: playing by mouse, keyboard, touch and screen reader."""

import json

import pytest
from selenium.webdriver.common.keys import Keys

from harness import SOURCE, eventually

pytest_plugins = ["browser"]

COLOURS_ON_CANVAS = """
    const canvas = document.getElementById("board");
    const copy = new OffscreenCanvas(64, 64).getContext("2d", {willReadFrequently: true});
    copy.drawImage(canvas, 0, 0, 64, 64);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
"""


@pytest.fixture
def collect_server(serve, tmp_path):
    """A map that is won by right, right, down."""
    path = tmp_path / "corner.ber"
    path.write_text("11111\n1P0C1\n100E1\n11111\n")
    return serve(path)


def test_chat_with_a_telnet_player_whose_markup_stays_text(server, page):
    page.sign_up(server, "Ann")
    bob = server.create("Bob")
    page.expect("Bob", "#people")
    page.command("say it’s żółty")
    bob.expect('Ann says, "it’s żółty"')
    markup = "<b id=made>bold</b><img src=x> &amp;"
    bob.send(f"say {markup}")
    page.expect(f'Bob says, "{markup}"')
    assert page.script("return document.querySelector('#log :not(div, span)')") is None
    page.click("Bob", "Tell")
    page.press("psst", Keys.ENTER)
    bob.expect("psst")


def test_win_the_cottage_by_clicking(server, page):
    page.sign_up(server, "Ann")
    assert page.button("North").get_attribute("aria-disabled") == "true"
    assert page.find("#log span[class*=ink]").text == "Welcome, Ann."
    assert int(page.find("[role=meter][aria-label=Health]").get_attribute("aria-valuenow")) > 0
    for way, room in (("East", "Parlour"), ("East", "C# Study"), ("South", "Coal Shed")):
        page.click(way)
        page.expect(room, "#place")
    page.click("Rodney", "Take")
    page.expect("Rodney", "#carried")
    assert len(page.driver.find_elements("css selector", "#map .room")) == 4
    page.find("#map .room").click()
    page.expect("Porch", "#place")
    page.command("leave")
    page.expect("You win")


def test_an_offer_is_answered_with_a_click(server, page):
    page.guest(server)
    page.click("East", "physics student", "Talk")
    page.expect("physics student", "#choices")
    page.expect("talk physics\n")
    page.click("Refuse")
    page.expect("refuse\n")
    assert page.text("#choices") == ""


def test_play_by_keyboard_alone(server, page):
    page.open(server)
    page.press(Keys.ENTER)
    page.expect("food", "#things")
    page.press("inv", Keys.TAB)
    assert page.find("#command").get_attribute("value") == "inventory "
    page.press(Keys.ESCAPE)
    for _ in range(20):
        if "food" not in page.driver.switch_to.active_element.text:
            page.press(Keys.TAB)
    page.press(Keys.ENTER)
    page.press(Keys.ENTER)
    page.expect("food", "#carried")
    assert page.focus == "things"


def test_finish_a_map_with_keys_and_chat_on_the_way(collect_server, page):
    bob = collect_server.create("Bob")
    page.guest(collect_server)
    eventually(lambda: page.script(COLOURS_ON_CANVAS) > 10, "the board to be drawn")
    page.press(Keys.RIGHT)
    page.expect("MOVES\n1", "#hud")
    page.press("/")
    page.press("tell Bob swords", Keys.ENTER)
    bob.expect("swords")
    page.press("d", "s")
    page.expect("You win")
    page.expect("MOVES\n3", "#hud")


def test_finish_a_map_by_touch_on_a_phone(collect_server, page):
    page.use_screen(page.PHONE)
    page.guest(collect_server)
    page.touch(page.middle(page.button("Right")))
    page.expect("MOVES\n", "#hud")
    x, y = page.middle(page.find("#board"))
    page.touch((x, y), (x + 40, y), (x + 40, y + 40))
    page.expect("You win")
    assert page.script("return document.documentElement.scrollWidth") == page.PHONE["width"]


def test_a_maze_starts_from_its_menu(serve, page):
    page.guest(serve(SOURCE / "worlds/mazes/belfry.maze"))
    page.expect("Play", "#menu .selected")
    page.press(Keys.DOWN)
    page.expect("Play timed", "#menu .selected")
    page.find("#menu li").click()
    page.expect("Ready", "#banner")
    assert page.text("#menu") == ""


def test_a_screen_reader_gets_tile_games_as_text(collect_server, page):
    page.guest(collect_server)
    page.expect("MOVES", "#hud")
    page.click("Settings", "Screen reader", "Close")
    page.command("e")
    page.expect("Moves: 1")
    assert not page.find("#board").is_displayed()
    page.reload()
    page.expect("Welcome back")
    assert not page.find("#board").is_displayed()
    page.click("Settings", "Screen reader", "Close")
    page.expect("MOVES\n1", "#hud")


def wait_for_frames(page):
    """The page hears of a new size or a scroll in one frame, and acts on it in the next."""
    page.driver.execute_async_script(
        "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")


def test_scrollback_is_bounded_and_holds_still_while_it_is_read(server, page):
    page.guest(server)
    bob = server.create("Bob")
    bob.do(*(f"say line {number}" for number in range(2100)))
    page.expect("line 2099")
    assert page.script("return document.getElementById('log').childElementCount") == 2000
    log = "const log = document.getElementById('log');"
    behind = log + "return log.scrollHeight - log.scrollTop - log.clientHeight"
    for screen in (page.PHONE, page.DESKTOP):
        page.use_screen(screen)
        wait_for_frames(page)
        eventually(lambda: page.script(behind) < 2, "the end to show")
    page.press(Keys.PAGE_UP)
    wait_for_frames(page)
    bob.do("say the last")
    page.expect("the last")
    assert page.script(behind) > 100
    page.click("More text")
    eventually(lambda: page.script(behind) < 2, "the end to show again")


def test_the_stream_reads_the_same_wherever_it_is_cut(server, page):
    stream = (b"\xff\xfb\xc9\xff\xfb\xc9\xff\xfb\x03" + "\x1b[1;31mżó\x1b[0mł\r\n".encode()
              + b'\xff\xfa\xc9Room.Info {"name": "\xc5\xbc"}\xff\xf0\xff\xefend')
    page.open(server)
    readings = page.script("""return (async (stream) => {
        const { Telnet } = await import("./link/telnet.js");
        const { AnsiReader } = await import("./text/ansi.js");
        return stream.map((_, cut) => {
            const [seen, written, ansi] = [[], [], new AnsiReader()];
            const telnet = new Telnet({
                write: (bytes) => written.push(...bytes),
                gmcpAgreed: () => seen.push("agreed"),
                gmcp: (name, data) => seen.push(`${name}=${data.name}`),
                text: (text) => seen.push(...ansi.read(text).flatMap(
                    (run) => [...run.text].map((letter) => letter + run.className))),
            });
            telnet.receive(Uint8Array.from(stream.slice(0, cut)));
            telnet.receive(Uint8Array.from(stream.slice(cut)));
            return [seen, written];
        });
    })(arguments[0])""", list(stream))
    seen = ["agreed", "żbold ink-1", "óbold ink-1", "ł", "\n", "Room.Info=ż", *"end"]
    assert readings == [[seen, list(b"\xff\xfd\xc9\xff\xfe\x03")]] * len(stream)


def test_each_pasted_line_is_a_command(server, page):
    def paste(text):
        page.script("""const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            command.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));""", text)
    page.guest(server)
    page.press("say ")
    paste("one\r\n\r\nsay two\nsay three")
    page.expect('You say, "one"\nYou say, "two"\nYou say, "three"')
    paste("say more\n" * 101)
    page.expect("Nothing was sent")
    paste("say before\npassword\nopen-sesame\nsay after")
    page.expect('You say, "after"')
    assert page.script("return [...log.querySelectorAll('.echo')].slice(-4)"
                       ".map((line) => line.textContent.trim())") == [
        "say before", "password", "••••••••", "••••••••"]


def test_all_of_nine_things_carried_can_be_seen(serve, page, tmp_path):
    names = [f"{colour}_{thing}" for colour in ("crimson", "yellow", "silver")
             for thing in ("umbrella", "notebook", "lantern")]
    (tmp_path / "shop.yaml").write_text(json.dumps({
        "rooms": {"shop": {"name": "Shop", "contents": names}},
        "kinds": {name: {"like": "thing"} for name in names}}))
    page.guest(serve(tmp_path / "shop.yaml"))
    page.command("take all")
    eventually(lambda: len(page.text("#carried").splitlines()) == 9, "nine things")
    for button in page.driver.find_elements("css selector", "#carried button"):
        page.middle(button)
