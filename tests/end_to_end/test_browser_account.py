"""The page: refusals, a guest's account, and coming back after leaving."""

from harness import PASSWORD, SOURCE, eventually

pytest_plugins = ["browser"]


def expect_refusal(page, words, field, notice="#refusal"):
    page.expect(words, notice)
    page.expect_focus(field)
    page.middle(page.find(notice))
    page.middle(page.find(f"#{field}"))


def test_a_refusal_is_in_view_with_what_to_do_and_the_focus_in_its_field(server, page):
    server.create("Ann")
    server.admin("sign-up", "code", "acorn")
    page.use_screen(page.PHONE)
    page.open(server)
    page.submit("Ann", "not-her-password")
    expect_refusal(page, "wrong. Type it again", "password")
    page.submit("Anne")
    expect_refusal(page, "or sign up", "name")
    page.click("Sign up")
    page.submit("Ann")
    expect_refusal(page, "taken. Try another name", "name")
    page.fill({"#name": "Anne", "#join-code": "oak"})
    expect_refusal(page, "Check it with your host", "join-code")


def test_names_and_codes_are_not_corrected(server, page):
    page.open(server)
    fields = page.script("""return [...document.querySelectorAll("input:not([type])")].map(
        (field) => [field.getAttribute("autocorrect"), field.spellcheck])""")
    assert fields == [["off", False]] * 5


def test_a_guest_is_warned_on_logging_out_and_can_sign_up_instead(server, page):
    server.admin("sign-up", "code", "acorn")
    page.use_screen(page.PHONE)
    page.open(server)
    page.tap("Remember me", "Play now", "food", "Take", "East", "Settings", "Log out")
    page.expect("vanishes", "#warning")
    page.tap("Make an account")
    page.fill({"#new-name": "Ann", "#new-password": PASSWORD, "#new-code": "oak"})
    expect_refusal(page, "join code", "new-code", "#sign-up-refusal")
    page.fill({"#new-code": "acorn"})
    page.expect("Ann", "#player-name")
    page.script("sessionStorage.clear()")
    page.reload()
    page.expect("Welcome back, Ann")
    page.tap("Settings", "Log out")
    page.submit("Ann")
    page.expect("Parlour", "#place")
    page.tap("Carrying")
    page.expect("food", "#carried")


def test_no_account_is_offered_where_sign_up_is_closed(server, page):
    server.admin("sign-up", "closed")
    page.guest(server)
    page.click("Settings", "Log out")
    page.expect("vanishes", "#warning")
    assert "account" not in page.text("#warning")


def test_a_guest_who_types_quit_is_asked_and_can_then_play_again(server, page):
    page.guest(server)
    page.command("quit")
    page.click("Cancel", "East")
    page.expect("Parlour", "#place")
    page.command("quit")
    page.click("Log out and vanish", "Play again here")
    page.expect("Welcome, Guest2")


def test_playing_again_after_quit_needs_only_the_password(server, page):
    page.sign_up(server, "Ann")
    page.command("quit")
    page.click("Play again here")
    page.expect_focus("password")
    assert page.text("#refusal") == ""
    page.fill({"#password": PASSWORD})
    page.expect("Welcome back, Ann")
    assert "failed login" not in server.log


def test_a_stale_tab_takes_up_the_login_that_a_newer_tab_remembered(server, page):
    page.sign_up(server, "Ann")
    stale = page.driver.current_window_handle
    page.driver.switch_to.new_window()
    page.open(server)
    page.click("Remember me")
    page.submit("Ann")
    page.expect("Welcome back")
    remembered = page.script("return {...localStorage}")
    page.driver.close()
    page.driver.switch_to.window(stale)
    page.reload()
    page.expect("Welcome back")
    assert page.script("return {...localStorage}") == remembered != {}


def test_the_welcome_shows_from_its_start_where_it_does_not_fit(serve, page):
    page.use_screen(page.PHONE)
    page.guest(serve(SOURCE / "worlds/campus.yaml"))
    page.button("More text")
    page.middle(page.find("#log > div"))
    page.tap("East")
    eventually(lambda: not page.text("#new-text"), "the text to follow again")
