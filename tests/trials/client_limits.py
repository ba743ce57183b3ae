"""What the terminal and the page take in and recall."""

from contextlib import closing

from console import Console, data_directory, player_environment
from harness import ROOKERY, cap_resources
from trials import sites
from trials.sites import capped

pytest_plugins = ["browser"]
serve = sites.serve


def test_a_line_that_is_piped_to_the_client(serve):
    address = f"127.0.0.1:{serve().port}"
    for length, status, cause in (65536, 0, "4096 bytes"), (65537, 1, "longer than 64 KB"):
        result = capped(ROOKERY, address, input="guest\n" + "x" * length + "\n")
        assert result.returncode == status and cause in result.stdout + result.stderr


def test_the_terminals_line_and_history(serve, tmp_path):
    command = [ROOKERY, "127.0.0.1", serve().port]
    with closing(Console(command, player_environment(tmp_path))) as terminal:
        cap_resources(terminal.process.pid)
        terminal.sign_up("Ann")
        for number in range(0, 1000, 50):
            terminal.enter(*(f"say {each}" for each in range(number, number + 50)))
            terminal.expect(f'"{number + 49}"')
        for letter in "abcde":
            terminal.type(letter * 1000)
            terminal.until(lambda: terminal.cursor_row.endswith(letter))
        terminal.enter("f")
        terminal.expect("4096 bytes")
        terminal.type("\x04")
        assert terminal.finish() == 0
    _, *kept = (data_directory(tmp_path) / "history").read_text().splitlines()
    assert len(kept) == 1000 and len(kept[-1]) == 5000


def test_the_pages_paste_and_history(serve, page):
    page.guest(serve())
    for first in 0, 100, 200:
        page.script("""const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            command.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));""",
                    "".join(f"say {number}\n" for number in range(first, first + 100)))
        page.expect(f'You say, "{first + 99}"')
    page.press("\ue013" * 201)  # Up
    assert page.find("#command").get_attribute("value") == "say 100"
