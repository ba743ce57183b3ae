"""A pytest plugin: the page in one headless Chromium, which all the browser tests share."""

from contextlib import contextmanager

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from browser_engines import Chromium
from harness import PASSWORD, eventually

VISIBLE_BUTTON = """
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button, label")].find((each) => each.checkVisibility() &&
        (each.ariaLabel ?? each.innerText).includes(arguments[0]));
"""


class Page:
    """What a player can see and do. Whatever depends on the server is waited for."""

    DESKTOP = {"width": 1280, "height": 800, "mobile": False}
    PHONE = {"width": 360, "height": 640, "mobile": True}

    def __init__(self, engine):
        self.engine = engine
        self.driver = engine.driver
        self.script = engine.driver.execute_script
        self.use_screen = engine.use_screen

    def open(self, server, fragment=""):
        self.engine.visit(server.web_url + fragment)

    def reload(self):
        self.engine.reload()

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.script("""
            const found = document.querySelector(arguments[0]);
            return found?.checkVisibility() ? found.innerText : "";""", selector)

    def expect(self, text, selector="#log"):
        try:
            eventually(lambda: text in self.text(selector))
        except AssertionError:
            pytest.fail(f"no {text!r} in {selector} of: {self.text('body')[-2000:]!r}")

    def button(self, label):
        return eventually(lambda: self.script(VISIBLE_BUTTON, label), f"a button {label!r}")

    def click(self, *labels):
        for label in labels:
            self.button(label).click()

    def touch(self, *points):
        """Puts a finger down on the first point, draws it through the others, and lifts it."""
        steps = [("touchStart", points[:1]), *(("touchMove", [point]) for point in points[1:]),
                 ("touchEnd", [])]
        for step, fingers in steps:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": step, "touchPoints": [{"x": x, "y": y} for x, y in fingers]})

    def press(self, *keys):
        """Types wherever the focus is."""
        self.driver.switch_to.active_element.send_keys(*keys)

    @property
    def focus(self):
        return self.script("return document.activeElement.id")

    def command(self, line):
        self.find("#command").send_keys(line, Keys.ENTER)

    def submit(self, name, password=PASSWORD):
        for selector, value in (("#name", name), ("#password", password)):
            self.find(selector).clear()
            self.find(selector).send_keys(value)
        self.press(Keys.ENTER)

    def sign_up(self, server, name):
        self.open(server)
        self.click("Sign up")
        self.submit(name)
        self.expect(f"Welcome, {name}")

    def guest(self, server):
        self.open(server)
        self.click("Play now as a guest")
        self.expect("Welcome, Guest")


@pytest.fixture(scope="session")
def chromium():
    with Chromium.start() as engine:
        yield engine


@contextmanager
def fresh_page(engine):
    """Fails the test if the console shows anything, as it does for a breach of the CSP."""
    page = Page(engine)
    page.use_screen(Page.DESKTOP)
    yield page
    page.script("if (location.host) { localStorage.clear(); sessionStorage.clear(); }")
    assert engine.leave_page() == []


@pytest.fixture
def page(chromium):
    with fresh_page(chromium) as page:
        yield page
