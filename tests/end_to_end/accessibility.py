"""axe-core, for any screen of any of the server's pages."""

import functools
import subprocess

from harness import SOURCE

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
