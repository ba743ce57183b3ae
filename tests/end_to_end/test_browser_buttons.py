"""The page: its buttons are the questions that stand and the actions that apply."""

import pytest
from selenium.webdriver.common.keys import Keys

from harness import SOURCE, eventually

pytest_plugins = ["browser", "hamlet"]


def questions(page):
    return page.script("return [...document.querySelectorAll('.question p')].map(p => p.innerText)")


def expect_questions(page, *words):
    def match():
        shown = questions(page)
        return len(shown) == len(words) and all(map(str.__contains__, shown, words))
    eventually(match, f"questions with {words}")


def reload(page):
    page.reload()
    page.expect("Welcome back")


def test_leave_shows_whenever_it_applies(hamlet, page):
    page.sign_up(hamlet, "Ann")
    bob = hamlet.create("Bob")
    bob.do("e", "take rodney", "take spinner", "w")
    page.expect("Bob", "#people")
    assert page.text("#choices") == ""
    bob.do("give rodney to Ann")
    page.expect("Leave", "#primary-actions")
    reload(page)
    page.expect("Leave", "#primary-actions")
    bob.do("give spinner to Ann")
    page.expect("spinner", "#questions")
    page.expect("Leave", "#primary-actions")
    page.click("Refuse", "East")
    eventually(lambda: page.text("#choices") == "", "Leave to go")
    page.click("West", "Leave")
    page.expect("You win")


def test_only_the_question_that_stands_shows(hamlet, page):
    page.guest(hamlet)
    page.command("2e")
    page.click("physics student", "Talk")
    expect_questions(page, "physics student")
    page.click("business student", "Talk")
    expect_questions(page, "business student")
    reload(page)
    expect_questions(page, "business student")
    page.click("Refuse")
    expect_questions(page)
    assert page.focus == "command"


def test_each_button_answers_its_own_request_to_join(hamlet, page):
    page.sign_up(hamlet, "Owen")
    page.click("Play The Lane")
    page.expect("MOVES", "#hud")
    alice, bob = hamlet.create("Alice"), hamlet.create("Bob")
    alice.do("join Owen")
    bob.do("join Owen")
    expect_questions(page, "Alice", "Bob")
    page.find(".question[aria-label^=Bob] button").click()
    page.expect("Bob joins the game")
    expect_questions(page, "Alice")
    assert "only watching" in alice.do("e")
    alice.do("back")
    expect_questions(page)


def test_a_cabinet_continues_the_game_that_waits_there(hamlet, page):
    page.guest(hamlet)
    page.click("The Lane")
    page.expect("MOVES\n0", "#hud")
    page.press(Keys.RIGHT, Keys.RIGHT)
    page.expect("MOVES\n2", "#hud")
    page.click("Back")
    page.expect("Continue The Lane", "#cabinets")
    page.click("The Lane")
    page.expect("The Lane", "#place")
    page.press(Keys.RIGHT)
    page.expect("MOVES\n3", "#hud")


@pytest.mark.parametrize("screen", ["DESKTOP", "PHONE"])
def test_more_has_the_commands_that_no_thing_has(hamlet, page, screen):
    page.use_screen(getattr(page, screen))
    page.guest(hamlet)
    page.click("The Loop")
    page.expect("SCORE", "#hud")
    page.click("More", "About")
    page.expect("The phantom comes")
    assert page.focus == "stage"
    page.click("More", "Back")
    page.expect("Gate", "#place")
    page.click("More", "Continue The Loop")
    page.expect("The Loop", "#place")
    page.click("More", "to menu", "to menu")
    page.expect("Play timed", "#menu")
    page.click("More", "Back")
    page.expect("Gate", "#place")
    for label in ("Scores", "Help", "Mission", "Give up"):
        page.click("More", label)
        if label == "Give up":
            page.expect("drop everything", "#warning")
            page.click(label)
        page.expect(label.lower(), "#log > :nth-last-child(1 of .echo)")
        eventually(lambda: page.script("return !document.querySelector('#log > .echo:last-child')"))
    assert "don't know" not in page.text("#log")


def test_a_friend_is_snapped_out_of_it_with_a_click(server, page):
    page.guest(server)
    bob = server.create("Bob")
    for way in "esw":
        page.command(way)
    bob.do("e", "s", "w", "take spinner")
    page.expect("Bob (", "#people")
    page.click("Bob", "Snap")
    eventually(lambda: "Bob (" not in page.text("#people"), "Bob to come round")


def test_the_foyer_of_a_tile_game_has_continue(serve, page):
    page.guest(serve(SOURCE / "worlds/maps/porch.ber"))
    page.expect("MOVES", "#hud")
    page.click("Back")
    page.expect("Continue", "#primary-actions")
    page.click("Continue")
    page.expect("MOVES", "#hud")


def test_a_world_shows_just_its_own_gauges(bare_world, page):
    page.guest(bare_world)
    page.expect("Hall", "#place")
    assert page.text("#gauges") == ""


def test_drawings_and_secrets_are_what_the_server_says(hamlet, page):
    page.sign_up(hamlet, "Ann")
    page.command("emote :-) 1 + 1")
    page.command("map")
    page.expect("@", "#log .drawing")
    assert len(page.driver.find_elements("css selector", "#log .drawing")) == 1
    for line in ("passwd sesame tahini", "pasword sesame tahini", "say done"):
        page.command(line)
    page.expect('You say, "done"')
    page.press(Keys.UP, Keys.UP)
    assert page.find("#command").get_attribute("value") == "map"
    assert "sesame" not in page.text("#log")


def test_shopping_and_fighting_by_touch_on_the_narrowest_phone(serve, page):
    page.use_screen({**page.PHONE, "width": 320})
    page.guest(serve(SOURCE / "tests/fixtures/arena.yaml"))
    page.tap("smith", "Shop", "club", "Done", "Carrying", "club", "Wield", "Here", "North")
    page.tap("rat", "Attack")
    page.expect("FOE", "#gauges")
    assert not page.is_too_wide()
    page.tap("Flee")
    eventually(lambda: "FOE" not in page.text("#gauges"), "the fight to end")


def test_chat_mail_reports_and_money_are_reached_by_touch(serve, page):
    def talk(label, words=None):
        page.find("#more").click()
        page.tap("Chat, mail", label)
        if words:
            page.press(words, Keys.ENTER)
    server = serve(SOURCE / "worlds/campus.yaml")
    page.use_screen(page.PHONE)
    page.sign_up(server, "Ann")
    bob = server.create("Bob")
    bob.do("channel join owls", "mail Ann Meet at the pond")
    talk("Read new mail")
    page.expect("Meet at the pond")
    talk("Write mail", "Bob I will")
    talk("Join a channel", "owls")
    talk("Speak on a channel", "owls hoot")
    bob.expect("hoot")
    assert "I will" in bob.do("mail")
    page.tap("Bob", "Give $5")
    page.expect("$15", "#gauges")
    page.tap("Bob", "Report")
    page.press("He never came", Keys.ENTER)
    eventually(lambda: "He never came" in server.admin("reports"), "the report")
