"""The page's exits and map, in a world of several floors and zones."""

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness import MANOR, eventually

pytest_plugins = ["browser"]


def rooms_drawn(page):
    return sorted(page.script("""return [...document.querySelectorAll("#map .room title")].map(
        (title) => title.textContent.split(" (#")[0])"""))


def walk(page, *steps):
    for label, room in steps:
        page.click(label)
        page.expect(room, "#place")


@pytest.mark.parametrize("screen", ["DESKTOP", "PHONE"])
def test_every_sort_of_exit_has_a_button_and_the_compass_stays_put(serve, page, screen):
    page.use_screen(getattr(page, screen))
    page.guest(serve(MANOR))
    page.expect("Entrance Hall", "#place")
    compass = page.find("#exit-n").rect
    walk(page, ("North", "Long Gallery"), ("Northwest", "Turret"))
    assert page.find("#exit-n").rect == compass
    walk(page, ("Southeast", "Long Gallery"), ("South", "Entrance Hall"), ("Up", "Landing"),
         ("Up", "Attic"), ("Laundry chute", "Cellar"), ("Up", "Kitchen"))
    assert page.button("South, locked")


def test_floors_and_zones_are_shown_one_at_a_time(serve, page):
    page.guest(serve(MANOR))
    assert not page.find("#map-floor").is_displayed()
    walk(page, ("South", "Gravel Drive"), ("North", "Entrance Hall"), ("Up", "Landing"),
         ("East", "Bedroom"))
    assert rooms_drawn(page) == ["Bedroom", "Landing"]
    Select(page.find("#map-floor")).select_by_visible_text("Ground floor")
    assert rooms_drawn(page) == ["Entrance Hall"]
    Select(page.find("#map-zone")).select_by_visible_text("The Grounds")
    assert rooms_drawn(page) == ["Gravel Drive"]
    walk(page, ("West", "Landing"))
    assert rooms_drawn(page) == ["Bedroom", "Landing"]


def test_the_map_can_be_used_by_keyboard(serve, page):
    page.guest(serve(MANOR))
    walk(page, ("North", "Long Gallery"), ("Northwest", "Turret"))
    page.button("Go to").send_keys(Keys.ENTER)
    page.press(Keys.DOWN)
    page.press(Keys.ENTER)
    page.expect("Entrance Hall", "#place")


def test_a_click_tells_namesakes_apart(serve, page):
    server = serve(MANOR)
    page.guest(server)
    walk(page, ("East", "Library"), ("North", "Passage"))
    page.command("w")
    page.command("w")
    page.expect("Long Gallery", "#place")
    [(number,)] = server.sql("SELECT room FROM rooms WHERE key = 'back_passage' AND save = 'live'")
    page.find(f'#map [data-room="{number}"]').click()
    page.expect("Passage", "#place")
    eventually(lambda: page.script("return document.querySelector('#map .here').dataset.room")
               == str(number))
