"""A pytest plugin: the page in a headless Chromium, which one worker's tests all share.

That is its headless shell, which has no windows of its own to pay for, and so no hidden tabs. Tests
in the xdist group "browser" get the whole browser.
"""

from contextlib import contextmanager

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.command import Command

from browser_engines import Chromium
from harness import PASSWORD, eventually

VISIBLE_BUTTON = """
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button, label")].find((each) =>
        each.checkVisibility({visibilityProperty: true}) && !("moved" in each.dataset) &&
        (each.ariaLabel ?? each.innerText).includes(arguments[0]));
"""
# Nothing, unless the whole of it is on the screen and its middle is on top.
MIDDLE_IN_VIEW = """
    const [element] = arguments;
    const {left, top, right, bottom} = element.getBoundingClientRect();
    const middle = [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
    const fits = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    return fits && element.contains(document.elementFromPoint(...middle)) ? middle : null;
"""
# On a busy machine the next touch may last long enough for an arrow to repeat, as a held one does.
FORGET_TIMERS_OF_TOUCH = """
    const {setTimeout} = window;
    addEventListener("pointerdown", () => window.setTimeout = () => 0, {once: true, capture: true});
    addEventListener("pointerdown", () => window.setTimeout = setTimeout, {once: true});
"""
# The first run in a page starts to note which socket was last written to. Replies keep their order,
# so the answer to a ping comes after all the others. One of those may make the page ask for more.
CATCH_UP = r"""
    const done = arguments[0];
    if (!("unanswered" in window)) {
        window.unanswered = null;
        const {send} = WebSocket.prototype;
        WebSocket.prototype.send = function (bytes) {
            window.unanswered = this;
            send.call(this, bytes);
        };
    }
    const ping = (socket) => new Promise((resolve) => {
        socket.addEventListener("close", resolve);
        socket.addEventListener("message", function hear({data}) {
            if (!new TextDecoder().decode(data).includes("Core.Ping")) return;
            socket.removeEventListener("message", hear);
            resolve();
        });
        socket.send(Uint8Array.from("\xff\xfa\xc9Core.Ping\xff\xf0", (byte) => byte.charCodeAt()));
        window.unanswered = null;
    });
    (async () => {
        while (window.unanswered?.readyState === WebSocket.OPEN) await ping(window.unanswered);
        done();
    })();
"""


class Page:
    """What a player can see and do. Each deed waits for the server's answers to those before."""

    DESKTOP = {"width": 1280, "height": 800, "mobile": False}
    PHONE = {"width": 360, "height": 640, "mobile": True}

    def __init__(self, engine):
        self.engine = engine
        self.driver = engine.driver
        self.script = engine.driver.execute_script
        self.use_screen = engine.use_screen

    def open(self, server, fragment=""):
        self.engine.visit(server.web_url + fragment)
        self.sync()

    def reload(self):
        self.engine.reload()
        self.sync()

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
        self.sync()
        return eventually(lambda: self.script(VISIBLE_BUTTON, label), f"a button {label!r}")

    def click_found(self, find):
        """Looks again if the page replaces the element between the finding and the click."""
        def attempt():
            try:
                find().click()
            except StaleElementReferenceException:
                return False
            return True
        eventually(attempt, "something that stays long enough to be clicked")

    def click(self, *labels):
        for label in labels:
            self.click_found(lambda: self.button(label))

    def middle(self, element):
        """Waits for it to be in plain view."""
        return eventually(lambda: self.script(MIDDLE_IN_VIEW, element), "it to be in view")

    def touch(self, first, *others):
        """Puts a finger down on the first point, draws it through the others, and lifts it."""
        kind = "touch" if self.engine.can_touch else "mouse"
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}
                 for x, y in (first, *others)]
        # Lifted while it moves, it would start a fling, and the next tap would only stop that.
        rest = [{"type": "pause", "duration": 100}] if others else []
        steps = [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], *rest,
                 {"type": "pointerUp", "button": 0}]
        self.script(FORGET_TIMERS_OF_TOUCH)
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [
            {"type": "pointer", "id": kind, "parameters": {"pointerType": kind},
             "actions": steps}]})

    def tap(self, *labels):
        """Scrolls to each button if it must, and touches it."""
        for label in labels:
            button = self.button(label)
            self.script("arguments[0].scrollIntoView({block: 'nearest'}); window.tapped = false;"
                        "addEventListener('click', () => window.tapped = true, {once: true})",
                        button)
            self.touch(self.middle(button))
            eventually(lambda: self.script("return window.tapped"), f"a tap on {label!r}")

    def press(self, *keys):
        """Types wherever the focus is."""
        self.sync()
        self.driver.switch_to.active_element.send_keys(*keys)

    @property
    def focus(self):
        return self.script("return document.activeElement.id")

    def expect_focus(self, name):
        eventually(lambda: self.focus == name, f"the focus to be on #{name}")

    def is_too_wide(self):
        return self.script("return document.documentElement.scrollWidth > innerWidth")

    def fill(self, fields):
        """Types each value in the field with that selector, and then Enter."""
        for selector, value in fields.items():
            self.find(selector).clear()
            self.find(selector).send_keys(value)
        self.press(Keys.ENTER)

    def sync(self):
        """Waits until the page has the answers to all that it has sent."""
        self.driver.execute_async_script(CATCH_UP)

    def command(self, line):
        self.sync()
        self.find("#command").send_keys(line, Keys.ENTER)

    def submit(self, name, password=PASSWORD):
        self.fill({"#name": name, "#password": password})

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
    # Debian's wrapper for it would not pass on the signal that ends it.
    with Chromium.start("/usr/lib/chromium/chromium-headless-shell") as engine:
        yield engine


@pytest.fixture(scope="session")
def whole_chromium():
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
def page(request):
    group = request.node.get_closest_marker("xdist_group")
    is_whole = group and group.args == ("browser",)
    with fresh_page(request.getfixturevalue("whole_chromium" if is_whole else "chromium")) as page:
        yield page
