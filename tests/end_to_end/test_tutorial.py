"""docs/building.md, run as it is printed."""

from harness import SOURCE
from host import check
from tutorial import follow_page

PAGE = SOURCE / "docs/building.md"
FINISHED = SOURCE / "docs/examples/lighthouse.yaml"


def test_every_step_prints_what_the_page_shows(tmp_path):
    assert follow_page(PAGE, tmp_path) > 50
    assert (tmp_path / FINISHED.name).read_text() == FINISHED.read_text()


def test_the_finished_game_is_won_by_its_walkthrough(serve):
    report = check(FINISHED)
    assert report["winnable"] and not report["warnings"]
    assert "You win" in serve(FINISHED).guest().do(*report["walkthrough"])
