"""The page at a board: keys, fingers, banners, and asking before a game is lost."""

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.keys import Keys

from harness import SOURCE, eventually

pytest_plugins = ["browser", "hamlet"]


def at_board(page, server, title="The Lane", screen=None):
    page.use_screen(screen or page.DESKTOP)
    page.sign_up(server, "Ann")
    page.click(title)
    page.expect(title, "#place")
    page.expect_focus("stage")


def expect_moves(page, count):
    page.sync()
    page.expect(f"MOVES\n{count}\n", "#hud")


def type_keys(page, *keys):
    """Unlike Page.press(), it gives the focus to nothing."""
    for key in keys:
        page.sync()
        ActionChains(page.driver).send_keys(key).perform()


def test_keys_work_after_a_click_anywhere(hamlet, page):
    at_board(page, hamlet)
    for moves, spot in enumerate(("#hud", "#log", "#place"), 1):
        page.find(spot).click()
        type_keys(page, "d")
        expect_moves(page, moves)


def test_wasd_works_in_any_alphabet(hamlet, page):
    at_board(page, hamlet)
    for key, code in (("в", "KeyD"), ("В", "KeyD"), ("ф", "KeyA"), ("e", "KeyD")):
        page.driver.execute_cdp_cmd("Input.dispatchKeyEvent",
                                    {"type": "keyDown", "key": key, "code": code})
    expect_moves(page, 3)


def test_space_pauses_and_y_and_n_answer(hamlet, page):
    at_board(page, hamlet, "The Loop")
    page.command("play turns")
    page.click("New game")
    page.find("#hud").click()
    type_keys(page, Keys.SPACE)
    page.expect("Paused", "#banner")
    for name, key, outcome in (("Bob", "n", "says no"), ("Cat", "y", "You join")):
        asker = hamlet.create(name)
        asker.do("join Ann")
        page.expect(name, "#questions")
        type_keys(page, key)
        asker.expect(outcome)


def test_a_long_swipe_is_one_move_and_a_finger_can_turn(hamlet, page):
    at_board(page, hamlet, screen=page.PHONE)
    _, y = page.middle(page.find("#board"))
    page.touch(*((x, y) for x in range(60, 300, 30)))
    expect_moves(page, 1)
    page.touch((100, y), (140, y), (180, y), (140, y), (100, y))
    expect_moves(page, 3)


def test_controls_stay_put_as_questions_and_the_keyboard_come_and_go(hamlet, page):
    def places():
        return [page.middle(page.button(label)) for label in ("Up", "Restart", "Back", "More")]
    at_board(page, hamlet, screen=page.PHONE)
    before = places()
    hamlet.create("Bob").do("join Ann")
    accept = page.middle(page.button("Accept"))
    assert places() == before
    hamlet.create("Cat").do("join Ann")
    page.expect("Cat", "#questions")
    assert page.middle(page.find(".question[aria-label^=Bob] button")) == accept
    assert places() == before
    page.find("#command").send_keys("say hello")
    page.use_screen({**page.PHONE, "height": 340})
    eventually(lambda: not page.text("#board-controls"), "the controls to give way")
    page.tap("Send")
    assert page.focus == "command"
    page.use_screen(page.PHONE)
    assert places() == before


def test_a_tap_is_dropped_if_another_button_has_come_under_the_finger(hamlet, page):
    at_board(page, hamlet, screen=page.PHONE)
    bob, cat = hamlet.create("Bob"), hamlet.create("Cat")
    bob.do("join Ann")
    cat.do("join Ann")
    page.expect("Cat", "#questions")
    x, y = page.middle(page.button("Accept"))
    page.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    bob.do("back")
    eventually(lambda: "Bob" not in page.text("#questions"), "Bob's question to go")
    page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.sync()
    assert "only watching" in cat.do("e")


def test_no_button_ends_a_game_without_asking(hamlet, page):
    at_board(page, hamlet, screen=page.PHONE)
    page.touch(page.middle(page.button("Right")))
    page.tap("Restart")
    page.expect("ends the game", "#warning")
    page.tap("Cancel", "Back", "The Loop")
    page.expect("waiting for you", "#warning")
    page.tap("Cancel", "Continue The Lane")
    expect_moves(page, 1)
    page.tap("Restart", "Restart")
    expect_moves(page, 0)


def test_r_asks_first_and_a_second_r_says_yes(hamlet, page):
    at_board(page, hamlet)
    type_keys(page, "d", "r")
    page.expect("ends the game", "#warning")
    page.click("Cancel")
    type_keys(page, "d")
    expect_moves(page, 2)
    type_keys(page, "r", "r")
    expect_moves(page, 0)
    type_keys(page, "d")
    expect_moves(page, 1)


def test_a_typed_play_asks_first_if_it_would_end_a_game(hamlet, page):
    at_board(page, hamlet)
    type_keys(page, "d", "/", "play", Keys.ENTER)
    page.expect("that you are playing", "#warning")
    page.click("Cancel")
    page.expect_focus("stage")
    page.click("Back")
    page.expect("New game of The Lane", "#cabinets")
    page.command("play")
    page.expect("The games are")
    page.command("play lane")
    page.expect("waiting for you", "#warning")
    page.click("Cancel", "Continue The Lane")
    expect_moves(page, 1)
    page.click("Back")
    page.expect("Continue The Lane", "#cabinets")
    page.command("play lane")
    page.click("New game")
    expect_moves(page, 0)


def test_a_menu_over_a_maze_pauses_it(hamlet, page):
    at_board(page, hamlet, "The Loop")
    type_keys(page, "a")
    page.click("More", "Close")
    page.expect("Paused", "#banner")
    page.click("Resume")
    page.button("Pause")


def test_banners_fit_the_device_and_the_moment(hamlet, page):
    bob = hamlet.create("Bob")
    bob.do("play lane")
    page.sign_up(hamlet, "Ann")
    page.click("Bob", "Watch")
    page.expect("Watching Bob. Enter asks to join", "#banner")
    page.use_screen({**page.PHONE, "width": 320})
    eventually(lambda: page.text("#banner") == "Watching Bob.", "the keys to go")
    assert page.text("#board-buttons").split() == ["Back", "Ask", "to", "join"]
    page.use_screen(page.DESKTOP)
    page.click("Ask to join")
    eventually(lambda: page.text("#banner") == "Watching Bob.", "the offer to go")
    page.use_screen({**page.PHONE, "width": 320})
    bob.do("accept", "4e")
    eventually(lambda: page.text("#banner") == "You win in 4 moves!", "the win")
    banner, stage = page.find("#banner").rect, page.find("#stage").rect
    assert banner["y"] + banner["height"] <= stage["y"] + 1 and not page.is_too_wide()


def test_about_scrolls_by_button_wheel_and_finger(serve, page):
    def expect_scrolling(act):
        before = page.text("#menu-title")
        act()
        eventually(lambda: page.text("#menu-title") != before, "it to scroll")
        page.sync()
    page.use_screen(page.PHONE)
    page.guest(serve(SOURCE / "worlds/mazes/belfry.maze"))
    page.expect("About", "#menu")
    page.touch(page.middle(page.find("#menu li:nth-child(5)")))
    page.expect("About (", "#menu-title")
    x, y = page.middle(page.find("#menu"))
    expect_scrolling(lambda: page.touch(page.middle(page.button("Scroll down"))))
    expect_scrolling(lambda: page.touch((x, y + 40), (x, y), (x, y - 40)))
    expect_scrolling(ActionChains(page.driver).scroll_from_origin(
        ScrollOrigin.from_viewport(x, y), 0, 100).perform)
    page.tap("Menu")
    page.expect("Play timed", "#menu")


def test_on_a_phone_an_answer_in_words_takes_the_place_of_the_board(hamlet, page):
    at_board(page, hamlet, screen=page.PHONE)
    page.tap("More", "Help")
    eventually(lambda: page.find("#log").rect["height"] > 250, "room to read")
    page.touch(page.middle(page.button("Right")))
    page.middle(page.find("#board"))


def test_the_text_is_at_its_end_after_a_board_and_after_turning_the_phone(hamlet, page):
    at_board(page, hamlet, screen=page.PHONE)
    page.use_screen({"width": 740, "height": 360, "mobile": True})
    for step in (lambda: page.tap("Back"), lambda: page.use_screen(page.PHONE)):
        step()
        page.expect("Your game will wait")
        page.middle(page.find("#log > :last-child"))
