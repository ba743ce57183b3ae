"""docs/building.md, run as it is printed."""

import json

from harness import ROOKERYD, SOURCE, run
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


def test_the_finished_game_is_won_by_its_walkthrough(serve):
    report = json.loads(run(ROOKERYD, "--check", FINISHED, "--json").stdout)
    assert report["winnable"] and not report["warnings"]
    assert "You win" in serve(FINISHED).guest().do(*report["walkthrough"])
