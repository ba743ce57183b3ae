"""A pytest plugin: the page in one headless Chromium, which all the browser tests share."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from harness import PASSWORD, eventually

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--mute-audio"]
VISIBLE_BUTTON = """
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button, label")].find((each) => each.checkVisibility() &&
        (each.ariaLabel ?? each.innerText).includes(arguments[0]));
"""


class Page:
    """What a player can see and do. Whatever depends on the server is waited for."""

    DESKTOP = {"width": 1100, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    PHONE = {"width": 375, "height": 667, "deviceScaleFactor": 1, "mobile": True}

    def __init__(self, driver):
        self.driver = driver
        self.script = driver.execute_script

    def use_screen(self, screen):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled",
                                    {"enabled": screen["mobile"]})

    def open(self, server, fragment=""):
        self.driver.get(server.web_url + fragment)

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

    def complaints(self):
        """The console's errors and warnings, but for knocking at a server that a test stopped."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if "WebSocket connection to" not in entry["message"]]


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on PATH: install the packages chromium and chromium-driver"
    return path


@pytest.fixture(scope="session")
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(program("chromedriver")), options=options) as driver:
        yield driver


@pytest.fixture
def page(chromium):
    """Fails the test if the console shows anything, as it does for a breach of the CSP."""
    page = Page(chromium)
    page.use_screen(Page.DESKTOP)
    yield page
    page.script("if (location.host) { localStorage.clear(); sessionStorage.clear(); }")
    chromium.get("about:blank")
    assert page.complaints() == []
