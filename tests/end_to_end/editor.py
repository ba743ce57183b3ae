"""The world editor, as a builder uses it."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness import eventually

# Where the chosen room is drawn, from the middle of the canvas. Its outline is the only long run
# of that colour.
CHOSEN_ROOM = """
    const canvas = document.getElementById("editor-canvas");
    const done = arguments[0];
    requestAnimationFrame(() => {
        const {width, height} = canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const {data} = copy.getImageData(0, 0, width, height);
        const rows = [];
        for (let y = 0; y < height; y++) {
            for (let x = 0, run = 0; x < width; x++) {
                const at = 4 * (y * width + x);
                if (data[at] === 0xf4 && data[at + 1] === 0xbd) run++;
                else if (run > 30) rows.push([x - run / 2, y]), run = 0;
                else run = 0;
            }
        }
        const [first, last] = [rows[0], rows.at(-1)];
        done(first && [first[0] - width / 2, (first[1] + last[1] - height) / 2]);
    });
"""
IN_SCOPE = """
    const [selector, label] = arguments;
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll(selector)].findLast((each) => each.checkVisibility() &&
        (label === null || (each.ariaLabel ?? each.firstChild?.textContent) === label));
"""
COLUMN, ROW = 150, 99  # pixels, before any zoom
STAIRS = (38, 28)
HANDLES = {"north": (0, -41), "south": (0, 41), "east": (65, 0), "west": (-65, 0)}


class Editor:
    def __init__(self, page, server=None, name=None):
        self.page = page
        if server:
            page.open(server, "build")
            eventually(lambda: page.text("#gate"))
            page.submit(name)
        page.expect("Choose a room", "#editor-panel")

    def find(self, selector, label=None):
        """The last that shows, since a new row comes last."""
        self.page.sync()
        found = eventually(lambda: self.page.script(IN_SCOPE, selector, label), label or selector)
        self.page.script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def click(self, *labels):
        for label in labels:
            self.page.click_found(lambda: self.find("button", label))

    def control(self, field, tag=":is(input, textarea)"):
        return self.find(f"[data-field='{field}'] {tag}")

    def type(self, field, text):
        control = self.control(field)
        self.page.script("arguments[0].focus(); arguments[0].value = ''", control)
        control.send_keys(text)

    def choose(self, field, option):
        Select(self.control(field, "select")).select_by_visible_text(option)

    def add(self, field, text, option=None):
        """A row of a list."""
        self.control(field, "> .list > .more").click()
        if option:
            self.choose(field, option)
        self.type(field, text)

    def expect(self, text):
        self.page.expect(text, "#editor-status")

    def save(self, news):
        self.click("Save")
        self.page.sync()  # or else the last news might pass for this
        self.expect(news)

    def answer(self, name, verb, news=""):
        self.find("button", verb)
        self.type("name", name)
        self.click(verb)
        eventually(lambda: not self.page.text("#editor-dialog"), "the dialog to close")
        self.expect(news)

    def mouse(self, right=0, down=0):
        """Points so many pixels from the chosen room, or from the middle if none is."""
        self.page.sync()
        x, y = self.page.driver.execute_async_script(CHOSEN_ROOM) or (0, 0)
        return ActionChains(self.page.driver, duration=0).move_to_element_with_offset(
            self.page.find("#editor-canvas"), round(x + right), round(y + down))

    def pick(self, name, columns=0, rows=0):
        self.mouse(columns * COLUMN, rows * ROW).click().perform()
        self.page.expect(name, "#editor-panel h2")

    def drag(self, start, end):
        self.mouse(*start).click_and_hold().move_by_offset(
            end[0] - start[0], end[1] - start[1]).release().perform()

    def search(self, words, name):
        self.page.sync()
        self.page.find("#editor-search").send_keys(words, Keys.ENTER)
        self.page.expect(name, "#editor-panel h2")
