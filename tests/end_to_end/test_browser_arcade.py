"""The page: going from map to map, and a maze whose tab is hidden."""

import pytest
from selenium.webdriver.common.keys import Keys

from harness import PASSWORD, SOURCE, eventually

pytest_plugins = ["browser"]


def visit_another_tab(page, meanwhile):
    game = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    try:
        meanwhile()
    finally:
        page.driver.close()
        page.driver.switch_to.window(game)


@pytest.fixture
def fair(serve):
    return serve(SOURCE / "tests/fixtures/fair/fair.yaml")


def test_the_room_marks_its_mazes_and_a_won_map_offers_the_next(fair, page):
    here = fair.create("Bob", packages=["Rookery"]).expect_gmcp("Rookery.Here")
    assert [each["game"] for each in here["cabinets"]] == ["collect"] * 3 + ["maze"]
    page.guest(fair)
    page.expect("Play The Lane (maze)", "#cabinets")
    page.click("Play The First")
    page.expect("MOVES", "#hud")
    page.press("d", "d")
    page.click("Next: The Second")
    page.expect("The Second", "#place")
    page.press("d", "d")
    page.expect("G goes on", "#banner")
    page.press("g")
    page.expect("The Third", "#place")
    assert page.text("#choices") == ""


@pytest.mark.xdist_group("browser")
def test_a_hidden_tab_pauses_the_maze_until_the_player_goes_on(fair, page):
    bob = fair.create("Bob")
    page.sign_up(fair, "Ann")
    page.click("Play The Lane (maze)")
    page.expect("Ready", "#banner")
    bob.do("watch Ann")
    page.press(Keys.LEFT)
    eventually(lambda: not page.text("#banner"), "the game to start")
    visit_another_tab(page, lambda: bob.expect("Paused by Ann"))
    page.expect("Paused", "#banner")
    assert "resumes" not in bob.do("status")
    page.press(Keys.LEFT)
    bob.expect("Ann resumes")


@pytest.mark.xdist_group("browser")
def test_a_prompt_for_a_password_outlasts_a_hidden_tab(fair, page):
    page.sign_up(fair, "Ann")
    page.click("Play The Lane (maze)")
    page.expect("Ready", "#banner")
    page.command("password")
    eventually(page.find("#cancel-prompt").is_displayed, "the prompt")
    visit_another_tab(page, lambda: None)
    page.command(PASSWORD)
    page.expect("New password")
