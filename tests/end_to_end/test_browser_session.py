"""The page: getting in, and getting back in."""

import pytest
from selenium.webdriver.common.keys import Keys

from harness import PASSWORD, eventually

pytest_plugins = ["browser"]


def test_a_refusal_is_shown_and_the_next_try_gets_in(server, page):
    server.create("Ann").close()
    page.open(server)
    page.submit("Ann", "not-her-password")
    page.expect("password is wrong", "#refusal")
    page.submit("Ann")
    page.expect("Welcome back, Ann")
    assert "create NAME" not in page.text("#log")


def test_sign_up_with_a_join_code_from_the_link_and_spaces_in_the_password(server, page):
    server.admin("sign-up", "code", "acorn")
    page.open(server, "#code=wrong")
    page.expect("Join code", "#gate")
    page.submit("Ann", "three plain words")
    page.expect("join code", "#refusal")
    page.find("#join-code").clear()
    page.find("#join-code").send_keys("code acorn", Keys.ENTER)
    eventually(lambda: server.log.count("failed login") == 2)
    page.expect("join code", "#refusal")
    page.find("#join-code").clear()
    page.find("#join-code").send_keys("acorn", Keys.ENTER)
    page.expect("Welcome, Ann")
    server.login("connect Ann three plain words")


def test_a_reload_resumes_and_logging_out_forgets(server, page):
    page.guest(server)
    page.click("East")
    page.expect("Parlour", "#place")
    page.reload()
    page.expect("Welcome back, Guest")
    page.expect("Parlour", "#place")
    page.expect("Porch", "#map-frame")
    page.click("Settings", "Log out", "Log out and vanish")
    page.expect("Play now", "#gate")
    assert page.script("return sessionStorage.length + localStorage.length") == 0
    eventually(lambda: not server.sql("SELECT name FROM players"), "the guest to be gone")


@pytest.mark.parametrize("how", ["restart", "stop", "kill"])
def test_the_game_comes_back_by_itself_after_the_server_does(server, page, how):
    page.sign_up(server, "Ann")
    page.command("take food")
    page.expect("food", "#carried")
    getattr(server, how)()
    if how != "restart":
        page.expect("Reconnecting", "#link-news")
        server.start()
    page.expect("Welcome back, Ann")
    page.command("drop food")
    page.expect("food", "#things")
    assert page.text("#link-news") == ""


def test_a_second_tab_takes_over_and_the_first_waits_to_be_asked(server, page):
    page.open(server)
    page.click("Remember me", "Play now")
    page.expect("Welcome, Guest")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window()
    page.open(server)
    page.expect("Welcome back")
    page.driver.close()
    page.driver.switch_to.window(first)
    page.expect("somewhere else", "#link-news")
    eventually(lambda: " left" in server.log.rpartition("logged in")[2], "the second tab to leave")
    assert server.log.count("logged in") == 2
    page.click("Play again here")
    page.expect("Welcome back")


def test_passwords_are_neither_shown_nor_recalled(server, page):
    page.sign_up(server, "Ann")
    page.command("look")
    page.command(f"password {PASSWORD} second-secret")
    page.command("pasword second-secret third-secret")
    page.command("password")
    for prompt, answer in (("Old password", "second-secret"), ("New password:", "third-secret"),
                           ("again", "third-secret")):
        page.expect(prompt)
        assert page.find("#command").get_attribute("type") == "password"
        page.command(answer)
    eventually(lambda: page.find("#command").get_attribute("type") == "text")
    recalled = []
    for _ in range(3):
        page.press(Keys.UP)
        recalled.append(page.find("#command").get_attribute("value"))
    assert recalled == ["password", "look", "look"]
    assert "secret" not in page.text("#log") and PASSWORD not in page.text("#log")


def token_of(page):
    return page.script("return JSON.parse(Object.values(sessionStorage)"
                       ".find((value) => value.includes('token'))).token")


def at_password_prompt(page):
    page.command("password")
    eventually(lambda: page.find("#command").get_attribute("type") == "password")


@pytest.mark.parametrize("way_out", ["East", "Cancel", Keys.ESCAPE])
def test_a_click_is_never_taken_for_a_password_and_the_prompt_can_be_left(server, page, way_out):
    page.sign_up(server, "Ann")
    at_password_prompt(page)
    page.command(PASSWORD)
    page.expect("New password")
    page.press("half-typed")
    (page.press if way_out == Keys.ESCAPE else page.click)(way_out)
    page.expect("stays as it was")
    page.expect("Parlour" if way_out == "East" else "Porch", "#place")
    field = page.find("#command")
    assert (field.get_attribute("type"), field.get_attribute("value")) == ("text", "")
    server.come_back("Ann")


@pytest.mark.parametrize("state", ["displaced", "reconnecting", "at the prompt"])
def test_logging_out_ends_the_session_everywhere(server, page, state):
    page.sign_up(server, "Ann")
    resume = f"resume Ann {token_of(page)}"
    if state == "displaced":
        elsewhere = server.login(resume)
        page.expect("somewhere else", "#link-news")
    elif state == "reconnecting":
        page.script("window.setTimeout = () => 0")
        server.restart()
        page.expect("Reconnecting", "#link-news")
    else:
        at_password_prompt(page)
    page.click("Settings", "Log out")
    eventually(lambda: server.sql("SELECT token_hash FROM accounts") == [(None,)])
    assert "has ended" in server.connect().do(resume)
    if state == "displaced":
        assert "logged out" in elsewhere.expect_close()
    assert page.text("#refusal") == ""


def test_the_page_says_when_it_could_not_end_the_session(server, page):
    page.use_screen(page.PHONE)
    page.sign_up(server, "Ann")
    server.come_back("Ann")
    page.expect("somewhere else", "#link-news")
    page.click("Settings", "Log out")
    page.expect("log out there too", "#refusal")
    page.submit("Ann")
    page.expect("Welcome back")
    server.stop()
    page.expect("Reconnecting", "#link-news")
    page.click("Settings", "Log out")
    page.expect("could not reach the server", "#refusal")
    eventually(lambda: page.script("return arguments[0].getBoundingClientRect().bottom"
                                   " <= innerHeight + 1", page.find("#refusal")))
    assert page.script("return sessionStorage.length + localStorage.length") == 0


def test_channels_and_mail_are_shown_as_text(server, page):
    server.create("Ann").close()
    bob = server.create("Bob")
    bob.do("mail Ann <b>a letter</b>")
    page.open(server)
    page.submit("Ann")
    page.expect("1 unread message")
    bob.do("chat hello all")
    page.expect('Bob says on chat, "hello all"')
    page.command("mail")
    page.expect("just now: <b>a letter</b>")
