"""Flags, scenes and quests through a crash, an edit and the database."""

import pytest

pytest_plugins = ["browser"]

ABBEY = """\
rooms:
  yard:
    scenery: {bell: Brass., crank: Iron.}
    exits: {north: {to: road, if: gate, else: The gate is in the way.}}
  road:
kinds:
  loaf: {like: thing}
flags: {gate: world}
rules:
  - {when: turn crank, then: [{set: gate}]}
  - when: ring bell
    then: [{tell: Steps approach.}, {wait: 2}, {give: loaf}, {tell: A monk hands you a loaf.}]
quests:
  alms:
    title: Alms
    steps: [{name: Beg a loaf, done: has loaf}, {name: Open the gate, done: gate}]
"""


@pytest.fixture
def abbey(tmp_path):
    path = tmp_path / "abbey.yaml"
    path.write_text(ABBEY)
    return path


def test_a_scene_goes_on_after_a_crash_and_an_edit(serve, abbey):
    server = serve(abbey)
    assert "Steps approach." in server.create("Ann").do("ring bell")
    server.kill()
    abbey.write_text(ABBEY.replace("rules:\n", "rules:\n  - {when: sing, then: La.}\n"))
    server.start()
    ann = server.come_back("Ann")
    server.admin("speed", 20)
    ann.expect("A monk hands you a loaf.")
    assert "Next: Open the gate" in ann.do("quests")
    assert server.sql("SELECT kind FROM things WHERE save = 'live'") == [("loaf",)]


def test_a_flag_outlasts_a_change_of_its_scope(serve, abbey):
    server = serve(abbey)
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do("turn crank")
    abbey.write_text(ABBEY.replace("gate: world", "gate: player"))
    server.admin("reload")
    assert "Road" in bob.do("n")
    cy = server.create("Cy")
    assert "The gate is in the way." in cy.do("n")
    abbey.write_text(ABBEY)
    server.admin("reload")
    assert "Road" in cy.do("n")


def test_the_page_shows_quests_and_scenery_but_no_rule(serve, abbey, page):
    page.guest(serve(abbey))
    page.expect("Beg a loaf (0 of 2 done)", "#quests")
    page.click("bell")
    page.expect("Brass.")
    assert "ring" not in page.text("#side").lower().replace("carrying", "")


FERRY = """\
rooms:
  bank: {contents: [ferryman, coin, bag], exits: {east: {to: isle, if: paid}}}
  isle: {exits: {in: shrine}}
  shrine:
kinds:
  ferryman: {like: character}
  coin: {like: thing}
  token: {like: key}
  bag: {like: container}
place: [{kind: coin, inside: bag}]
flags: {paid: player}
rules:
  - {when: give coin to ferryman, if: not paid, then: [{take: coin}, {set: paid}]}
  - {when: pray, in: shrine, then: [{win: Amen.}]}
"""


def test_an_edit_that_would_strand_a_player_is_refused(serve, tmp_path):
    world = tmp_path / "ferry.yaml"
    world.write_text(FERRY)
    server = serve(world)
    ann, bob = server.create("Ann"), server.create("Bob")
    bob.do("take bag")
    ann.do("take coin", "give coin to ferryman")
    locked = FERRY.replace("in: shrine}}", "in: {to: shrine, key: token}}}").replace(
        "{set: paid}", "{set: paid}, {give: token}")
    world.write_text(locked)
    assert "could no longer win: Ann." in server.admin("reload", "--dry-run")
    assert "could no longer win: Ann." in server.admin("reload", status=1)
    world.write_text(
        locked + "  - {when: talk ferryman, if: [paid, not has token], then: [{give: token}]}\n")
    assert "could no longer" not in server.admin("reload")
    assert "You win" in ann.do("talk ferryman", "e", "in", "pray")


def test_talk_names_more_topics_than_there_are_buttons(serve, tmp_path):
    topics = "".join(f"      topic{number}: Yes.\n" for number in range(40))
    (tmp_path / "sage.yaml").write_text(
        "rooms:\n  hall: {contents: [sage]}\nkinds:\n  sage:\n    like: character\n    topics:\n"
        + topics)
    assert "topic38 and topic39" in " ".join(
        serve(tmp_path / "sage.yaml").create("Ann").do("talk sage").split())
