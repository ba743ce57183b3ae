"""The campus, played by bots, and what a win leaves behind."""

import pytest

from harness import COTTAGE, SOURCE
from host import check
from trials import campus
from trials.campus_bot import PACKAGES, Bot

CAMPUS = SOURCE / "worlds/campus.yaml"


def play_on_server(link):
    bot = Bot()

    def type_line(line):
        text = link.do(line) + link.do()  # State is sent after the replies of its turn.
        bot.hear(text, link.gmcp)
        link.gmcp = []

    type_line("look")
    for _, line in zip(range(2000), bot.play()):
        type_line(line)
    return bot


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_bot_wins_the_campus_with_the_clock_stopped(serve, seed):
    server = serve(CAMPUS, "--seed", seed)
    assert play_on_server(server.create("Ann", packages=PACKAGES)).won
    assert server.sql("SELECT name, game FROM scores") == [("Ann", "adventure")]


def test_a_title_outlasts_a_restart(serve):
    server = serve(CAMPUS)
    assert "badge: Graduate" in play_on_server(server.create("Ann", packages=PACKAGES)).story
    server.kill()
    server.start()
    ann = server.come_back("Ann")
    assert "Ann (Graduate)" in ann.do("who")
    assert "(Graduate)" in ann.do("scores")


def test_care_wins_the_campus_at_a_persons_pace():
    first, second = campus.measure(4, [campus.CAREFUL] * 2)
    assert first.won_awake == 1 and second.won == 1
    assert first.chased >= 0.5
    assert 10 <= first.minutes <= 30


def test_a_bot_that_ignores_its_needs_falls_asleep():
    [figures] = campus.measure(3, [campus.CARELESS])
    assert figures.won_awake == 0


def test_four_bots_are_quicker_than_one():
    [alone], [together] = (campus.measure(4, [campus.CAREFUL], party) for party in (1, 4))
    assert together.won == 1
    assert together.minutes < alone.minutes


def test_an_ambush_does_not_spoil_the_proof(tmp_path):
    (tmp_path / "temple.yaml").write_text("""
goal: idol
rooms:
  a: {exits: {east: b}}
  b: {exits: {east: c}}
  c: {exits: {east: d}}
  d: {scenery: {lever: A lever.}, exits: {east: {to: e, if: open}}}
  e: {contents: [idol]}
flags: {open: world}
rules: [{when: pull lever, then: [{set: open}]}]
kinds: {idol: {like: thing}, priest: {like: pursuer}}
""")
    findings = check(tmp_path / "temple.yaml")
    assert findings["winnable"] and not findings["warnings"]


def test_each_world_has_its_own_table(server):
    ann = server.create("Ann")
    assert "You win" in ann.do("e", "e", "s", "take rodney", "n", "w", "w", "leave")
    assert "Ann" in ann.do("scores")
    for world, listed in (CAMPUS, False), (COTTAGE, True):
        server.stop()
        server.command[1] = world
        server.start("--new-game")
        assert ("Ann" in server.come_back("Ann").do("scores")) == listed
