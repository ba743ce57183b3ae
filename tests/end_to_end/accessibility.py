"""axe-core, and what a screen reader is given, on any of the server's pages."""

import functools
import subprocess

from harness import SOURCE, eventually

AUDIT = """
    const done = arguments[0];
    const options = {resultTypes: ["violations"], rules: {"target-size": {enabled: true}}};
    axe.run(options).then(({violations}) => done(violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))),
        (error) => done([String(error)]));
"""


@functools.cache
def axe_source():
    subprocess.run([SOURCE / "client/web/install-tools"], check=True)
    return (SOURCE / "client/web/node_modules/axe-core/axe.min.js").read_text()


def assert_accessible(page):
    """Fails unless what `page` shows now meets WCAG 2.2 AA and axe-core's best practices."""
    if not page.script("return 'axe' in window"):
        page.script(axe_source())
    violations = page.driver.execute_async_script(AUDIT)
    assert not violations, "\n".join(violations)


# A screen reader speaks what is added to a live region that was there already, and is neither
# hidden nor behind a dialog. A picture is spoken by its name.
LISTEN = """
    const LIVE = "[role=log], [role=status], [role=alert], [aria-live]";
    const known = new WeakSet();
    const isHeard = (region) => region.checkVisibility() &&
        (document.querySelector("dialog[open]")?.contains(region) ?? true);
    const learn = () => document.querySelectorAll(LIVE).forEach((region) =>
        region.checkVisibility() ? known.add(region) : known.delete(region));
    window.spoken = [];
    new MutationObserver((changes) => {
        const added = new Set(changes.flatMap((change) => [...change.addedNodes]));
        for (const node of added) {
            const element = node.closest ? node : node.parentElement;
            const region = element?.closest(LIVE);
            if (!region || !isHeard(region) || added.has(node.parentElement)) continue;
            if (!known.has(region) && region.role !== "alert") continue;
            const picture = element.closest("[role=img]");
            spoken.push(picture?.ariaLabel ?? node.textContent);
        }
        learn();
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
    learn();
"""


class Listener:
    """Hears what a screen reader is given to speak, from now until the page is left."""

    def __init__(self, page):
        self.page = page
        self.heard = ""
        page.script(LISTEN)

    def expect(self, words):
        """Returns all that was heard up to the end of them, and forgets it."""
        def has_heard():
            self.heard += "".join(f"{line}\n" for line in self.page.script(
                "return spoken.splice(0)"))
            return words in self.heard
        eventually(has_heard, f"{words!r} to be spoken")
        before, _, self.heard = self.heard.partition(words)
        return before + words

    def controls(self):
        """Each button and field that can be used, by its name in Chromium's accessibility tree."""
        nodes = self.page.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
        return [node["name"]["value"] for node in nodes
                if not node["ignored"] and node["role"]["value"] in ("button", "textbox")
                and not any(each["name"] == "disabled" for each in node["properties"])]
