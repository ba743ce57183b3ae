"""docs/building.md, run as it is printed."""

from harness import SOURCE
from tutorial import Reader, fits

PAGE = SOURCE / "docs/building.md"
FINISHED = SOURCE / "docs/examples/lighthouse.yaml"


def test_every_step_prints_what_the_page_shows(tmp_path):
    steps = 0
    with Reader(tmp_path) as reader:
        for line, shown, printed in reader.follow(PAGE.read_text()):
            assert fits(shown, printed), f"{line!r} printed:\n{printed}\nThe page has:\n{shown}"
            steps += 1
    assert steps > 50
    assert (tmp_path / FINISHED.name).read_text() == FINISHED.read_text()
