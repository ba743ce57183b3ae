"""The web console's page, as a person uses it."""

import os

from selenium.webdriver.support.select import Select

from accessibility import assert_accessible
from harness import PASSWORD, eventually


class ConsolePage:
    """Set ROOKERY_SCREENSHOTS to a folder to keep a picture of each screen that is looked over."""

    def __init__(self, page):
        self.page = page
        self.expect = lambda text, where="#screen": page.expect(text, where)

    def become_admin(self, link, name="Teacher"):
        self.page.engine.visit(link)
        self.expect("You will be this game's admin", "#gate")
        self.page.fill({"#name": name, "#password": PASSWORD, "#again": PASSWORD})
        self.expect(f"{name}, admin", "#me")

    def log_in(self, name):
        self.expect("Log in with", "#gate")
        self.page.submit(name)
        self.expect("Right now", "#heading")

    def settle(self):
        eventually(lambda: self.page.find("#screen").get_attribute("aria-busy") == "false")

    def go(self, link, title=None):
        self.page.driver.find_element("link text", link).click()
        self.expect(title or link, "#heading")
        self.settle()

    def fill(self, scope="#ask", **values):
        eventually(lambda: self.page.text(scope), f"{scope} to be shown")
        for name, value in values.items():
            field = self.page.find(f"{scope} [name={name}]")
            if field.tag_name == "select":
                Select(field).select_by_value(value)
            else:
                field.clear()
                field.send_keys(str(value))

    def press(self, *labels):
        for label in labels:
            self.page.click_found(lambda: self.button_in_view(label))

    def button_in_view(self, label):
        button = self.page.button(label)
        self.page.script("arguments[0].scrollIntoView({block: 'center'})", button)
        return button

    def answer(self, news, **values):
        """Fills in the dialog, agrees to it, and waits for the news."""
        self.fill(**values)
        self.page.find("#ask-answers button:last-child").click()
        self.expect(news, "#done")
        self.settle()

    def slips(self):
        """(real name, login, password) for each on the password sheet."""
        self.expect("Password sheet", "#heading")
        return [tuple(slip) for slip in self.page.script("""
            return [...document.querySelectorAll(".slip")].map((slip) =>
                [...slip.querySelectorAll("strong, dd")].map((each) => each.textContent)
                    .toSpliced(1, 1))""")]

    def look_over(self, name, audit_phone=False):
        """An audit is slow, and the screens share their phone layout, so few need both."""
        for size, screen in ("phone", self.page.PHONE), ("desktop", self.page.DESKTOP):
            self.page.use_screen(screen)
            if folder := os.environ.get("ROOKERY_SCREENSHOTS"):
                self.page.driver.save_screenshot(f"{folder}/{name}-{size}.png")
            assert not self.page.is_too_wide(), name
            if audit_phone or size == "desktop":
                assert_accessible(self.page)
