"""The page: axe-core on every screen, what is spoken, and which sounds are started."""

import pytest
from selenium.webdriver.common.keys import Keys

from accessibility import Listener, assert_accessible
from harness import MANOR, SOURCE, eventually

pytest_plugins = ["browser", "hamlet"]
on_each_screen = pytest.mark.parametrize("screen", ["DESKTOP", "PHONE"])

# Follows each file from its fetch, through its decoding, to each time that it is started.
NOTE_SOUNDS = """
    Object.assign(window, {sounds: [], loaded: 0});
    const names = new WeakMap();
    const {arrayBuffer} = Response.prototype;
    const {decodeAudioData} = AudioContext.prototype;
    Response.prototype.arrayBuffer = async function () {
        const bytes = await arrayBuffer.call(this);
        names.set(bytes, this.url.match(/(\\w+)\\.wav$/)[1]);
        return bytes;
    };
    AudioContext.prototype.decodeAudioData = async function (bytes) {
        const buffer = await decodeAudioData.call(this, bytes);
        names.set(buffer, names.get(bytes));
        window.audio = this;
        loaded++;
        return buffer;
    };
    const {start} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
        sounds.push(names.get(this.buffer));
        start.call(this);
    };
"""


def audit(page, words, selector):
    page.expect(words, selector)
    assert_accessible(page)


@on_each_screen
def test_the_gate_and_the_account_pass_axe(server, page, screen):
    server.admin("sign-up", "code", "acorn")
    page.use_screen(getattr(page, screen))
    page.open(server)
    audit(page, "Log in", "#enter")
    page.click("Sign up")
    page.submit("Ann")
    audit(page, "join code", "#refusal")
    page.click("Play now", "Settings")
    audit(page, "Sound", "#settings")
    page.click("Log out")
    audit(page, "vanishes", "#warning")
    page.click("Make an account")
    page.fill({"#new-name": "Ann", "#new-password": "short"})
    audit(page, "8", "#sign-up-refusal")
    page.click("Cancel")
    server.stop()
    audit(page, "Reconnecting", "#link-news")


@on_each_screen
def test_the_adventure_passes_axe(hamlet, serve, page, screen):
    page.use_screen(getattr(page, screen))
    page.guest(hamlet)
    page.command("e; take key; e; map; talk physics")
    audit(page, "physics", "#questions")
    page.click("physics")
    audit(page, "Talk", "#actions")
    page.guest(serve(MANOR))
    page.command("s; n; u")
    page.expect("Landing", "#place")
    for tab in ("Carrying", "Map") if screen == "PHONE" else ():
        page.click(tab)
        assert_accessible(page)
    page.click("Go to")
    audit(page, "Landing", "#actions")
    page.click("Close")
    audit(page, "Ground floor", "#map-choices")


@on_each_screen
def test_the_boards_pass_axe(serve, page, screen):
    server = serve(SOURCE / "worlds/mazes/belfry.maze")
    page.use_screen(getattr(page, screen))
    page.guest(server)
    audit(page, "Play timed", "#menu")
    page.find("#menu li:nth-child(5)").click()
    audit(page, "About (", "#menu")
    page.click("New game")
    page.sync()
    server.guest().do("join Guest1")
    audit(page, "asks to join", "#questions")
    page.click("Settings", "Screen reader", "Close")
    audit(page, "Look around", "#board-actions")
    page.click("Back")
    audit(page, "Continue", "#primary-actions")


def test_the_cottage_is_won_by_ear(server, page):
    page.open(server)
    ear = Listener(page)
    page.click("Screen reader")
    page.submit("Ann")
    ear.expect("No account has that name. Check the spelling")
    page.click("Play now")
    assert "Your mission" in ear.expect("Exits: east")
    assert {"East", "Command", "More"} <= set(ear.controls()) and "North" not in ear.controls()
    for way, room in (("East", "Parlour"), ("East", "C# Study"), ("South", "Coal Shed")):
        page.button(way).send_keys(Keys.ENTER)
        ear.expect(room)
    ear.expect("Rodney")
    page.click("Rodney", "Take")
    ear.expect("Rodney")
    page.command("map")
    assert "[" not in ear.expect("Porch")
    page.click("Go to", "Back to the start", "Leave")
    ear.expect("You win")


def test_the_welcome_is_spoken_to_someone_who_has_set_nothing(server, page):
    page.open(server)
    ear = Listener(page)
    page.expect_focus("guest")
    page.press(Keys.ENTER)
    assert "Your mission" in ear.expect("Exits: east")


def test_a_drawing_is_named_and_not_spelt_out(server, page):
    page.guest(server)
    ear = Listener(page)
    page.command("map")
    assert "[" not in ear.expect("A drawing. Turn on Screen reader")


def test_with_a_screen_reader_a_board_has_its_own_moves_and_goes_turn_by_turn(hamlet, page):
    page.open(hamlet)
    ear = Listener(page)
    page.click("Screen reader", "Play now", "The Loop")
    ear.expect("They move only when you do")
    page.button("Wait")
    controls = set(ear.controls())
    assert {"North", "East", "South", "West", "Wait", "Look around", "Back"} <= controls
    assert not [name for name in controls if "The Lane" in name]
    page.click("East")
    ear.expect("Score: 10")
    page.reload()
    page.expect("The Loop", "#place")
    page.click("Back")
    page.expect("Gate", "#place")
    assert "West" not in ear.controls()


def test_the_switch_follows_the_typed_command(hamlet, page):
    page.guest(hamlet)
    page.command("screenreader on")
    page.expect("is on")
    page.click("The Lane")
    page.expect("Restart", "#board-actions")
    page.click("Settings")
    assert page.find("#settings [name=screen-reader]").is_selected()


def test_each_event_starts_its_own_sound_until_muted(hamlet, page):
    def sounds_of(keys):
        page.press(*keys)
        page.sync()
        return page.script("return sounds.splice(0)")
    page.open(hamlet)
    page.script(NOTE_SOUNDS)
    page.click("Play now")
    eventually(lambda: page.script("return loaded === 9 && audio.state === 'running'"))
    page.click("The Lane")
    page.expect_focus("stage")
    assert sounds_of("dd") == ["start"]
    assert sounds_of("d") == ["door"]
    assert sounds_of("d") == ["win"]
    page.command("back; play loop turns")
    page.expect("SCORE", "#hud")
    assert sounds_of("ddd") == ["start", "chomp", "chomp", "cherry"]
    page.click("Settings", "Sound", "Close")
    assert sounds_of("rd") == []
