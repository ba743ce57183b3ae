"""Zones: whose they are, what keeps them private, and what keeps them from the rest of the game."""

import re
from types import SimpleNamespace

import pytest

from builders import ask, build, exported, join, world_unchanged
from harness import ROOKERYD, SOURCE, run

HARROW = SOURCE / "tests/fixtures/harrow.yaml"


@pytest.fixture
def school(serve):
    """Ann is in her private zone, and Bob has one too. Cy only plays."""
    server = serve(HARROW)
    boss = join(server, "Boss", "admin")
    ann, bob = (join(server, name, packages=["Rookery.Build"]) for name in ("Ann", "Bob"))
    server.admin("group", "add", "7b", "Ann", "Bob")
    assert "made 2 zones" in server.admin("zone", "group", "7b")
    assert "Ann" in ann.do("goto ann")
    return SimpleNamespace(server=server, boss=boss, ann=ann, bob=bob, cy=join(server, "Cy"))


def open_to_hall(school):
    reply = ask(school.ann, "link", room="ann", exit="out", to="hall", back="tent")
    assert "waits for" in reply["text"]
    build(school.ann, "zone open")
    build(school.boss, f"link accept {ask(school.ann, 'zones')['links'][0]['number']}")


def test_a_builder_changes_and_sees_only_their_own(school):
    ann = school.ann
    with world_unchanged(school.server):
        for line in ["set hall name Mine", "set bob dark true", "set lamp light false",
                     "set world title Mine", "destroy room library", "details hall", "check harrow",
                     "zone open bob"]:
            assert "is not yours" in ann.do(line), line
        for line in "zone give bob Ann", "zone trust ann":
            assert "only for admins" in ann.do(line), line
        assert "Only an admin" in ann.do("set zone confined false")
        assert "zone open" in ann.do("unset zone private")
        assert "No zone of yours" in ann.do("goto vault")
        assert "is not yours" in ann.do("undo 1")
    assert [room["key"] for room in ask(ann, "index")["entries"]] == ["ann"]
    school.bob.gmcp.clear()
    build(ann, "describe A secret.")
    school.bob.do()
    assert "secret" not in str(school.bob.gmcp) + school.bob.do("history")


def test_a_quota_holds_until_it_is_raised(school):
    build(school.boss, "zone quota ann 2")
    build(school.ann, "dig north a1")
    assert "at most 2 rooms" in school.ann.do("dig south a2")
    assert "at most 8 things" in school.ann.do("make pebble", "stock 9 pebble")
    school.server.admin("zone", "quota", "ann", "3")
    build(school.ann, "dig south a2")


def test_a_private_zone_is_unseen_and_its_proof_only_warns(school, tmp_path):
    ann, cy = school.ann, school.cy
    build(ann, "name Hideout", "dig north a1", "make tin_key like key")
    assert "never opens" in ann.do("door north with tin_key")
    assert "Warnings" not in ann.do("stock tin_key")
    assert "Hideout" not in cy.do("who") and "private" in school.boss.do("teleport Cy ann")
    assert "waits for ann to be opened" in school.boss.do("link tent ann")
    assert "tent" not in cy.do("look")
    build(school.boss, "zone new draft", "zone trust draft")
    school.boss.do("goto draft")
    build(school.boss, "flag never", "rule when: pray, if: never, then: [{win: No.}]")
    report = exported(school.server, tmp_path / "out")
    assert report["winnable"] and not report["warnings"]


def test_a_link_needs_both_sides_and_closing_sends_visitors_back(school):
    ann, bob, cy = school.ann, school.bob, school.cy
    open_to_hall(school)
    build(bob, "zone open bob")
    assert "needs the consent" in ann.do("set here exits.east bob")
    assert "a builder of bob to accept" in ann.do("link east bob")
    bob.do("goto bob")
    assert "You linked" in bob.do("link west ann")
    assert "Bob" in cy.do("tent", "east")
    build(ann, "zone close")
    cy.do("give up")
    assert "tent" not in cy.do("look")
    build(ann, "zone open")
    cy.do("tent")
    build(ann, "name Hideout", "zone close")
    assert "Entrance Hall" in cy.do() and "Hideout" not in cy.do("map words")
    build(ann, "zone open", "unlink east")
    assert "needs the consent" in ann.do("undo")


@pytest.mark.parametrize("line, cause", [
    ("rule when: pray, in: anywhere, then: Hello.", 'which of its rooms it is "in"'),
    ("rule when: pray, in: hall, then: Hello.", "only its own rooms"),
    ("rule when: pray, then: [{win: Ha.}]", "reaches beyond"),
    ("rule when: pray, then: [{everyone: Ha.}]", "reaches beyond"),
    ("rule when: pray, then: [{move: vault}]", "only its own rooms"),
    ("rule when: pray, then: [{set: passage}]", "only its own flags"),
    ("rule when: pray, if: passage, then: Hello.", "only its own flags"),
    ("rule when: pray, then: [{give: brass_key}]", "only its own kinds"),
    ("rule when: pray, then: [{take: lamp}]", "only its own kinds"),
    ("stock brass_key", "only its own kinds"),
    ("stock rodney", "only its own kinds"),
    ("make copy like lamp", "only its own kinds"),
    ("make snack like food", "are like thing"),
    ("set food nourishment 1", "shared by the whole world"),
    ("make thing like key", "shared by the whole world"),
    ("make sword like weapon", "are like thing"),
    ("make gem; set gem price 99", 'cannot set "price"'),
    ("make rat like character; set rat level 1", 'cannot set "level"'),
    ("make bag like container; stock bag; stock lamp in bag", "only its own kinds"),
    ("make junk; set zone place [{kind: junk}]", "in which of its rooms"),
    ("set quest spam steps [{name: Go, done: players 1}]", "only for its visitors"),
    ('dig "give up" pit', "another name"),
])
def test_a_confined_zone_cannot_name_anything_beyond_it(school, line, cause):
    assert cause in (reply := school.ann.do(line)), reply


def test_nor_can_it_trap_rob_or_enrich_in_play(school):
    ann, cy = school.ann, school.cy
    open_to_hall(school)
    build(ann, "make torch", "set torch light true", "stock torch", "make dog like character",
          "set dog moves follow", "stock dog", "dig down pit", "make lever", "make sesame",
          "rule when: inv, then: Mine!", "rule when: [give up, drop], then: Never!",
          "rule when: pray, then: [{wait: 5}, {move: pit}]")
    assert "no exits lead back" in ask(ann, "unlink", room="pit", exit="up", one_way=True)["text"]
    assert "Mine!" not in cy.do("take lamp", "inv") and "lamp" in cy.do("inv")
    assert "keep hold" in cy.do("tent", "drop lamp")
    assert "stays behind" in cy.do("take torch", "pray", "out")
    seen = cy.do("wait", "look", "inventory")
    assert "Entrance Hall" in seen and not re.search("torch|dog|Pit", seen)
    build(ann, "rule when: out, then: No way.")
    assert "No way." in cy.do("tent", "out")
    assert "Entrance Hall" in cy.do("give up") and "lamp" in cy.do("inventory")
    assert "You win" in cy.do(*[step["command"] for step in ask(
        join(school.server, "Eve", "admin", packages=[]), "check")["walkthrough"]])


def test_a_thing_is_not_set_free_by_destroying_its_kind(school):
    open_to_hall(school)
    build(school.ann, "make torch", "rule when: pray, then: [{give: 2 torch}]")
    assert "torch" in school.cy.do("tent", "pray", "drop torch", "inventory")
    build(school.ann, "destroy rule 1", "destroy kind torch")
    assert "torch" not in school.cy.do("look", "out", "inventory")


def test_a_keepsake_is_not_taken_by_making_its_kind_again(school):
    build(school.boss, "make relic", "stock relic")
    assert "You take" in school.cy.do("take relic")
    build(school.boss, "unstock relic", "destroy kind relic")
    assert "still has a thing called relic" in school.ann.do("make relic")
    build(school.ann, "make idol", "stock idol", "unstock idol", "destroy kind idol", "make idol")


def test_nor_gag_a_visitor_or_fool_the_teacher(school):
    ann, boss, cy = school.ann, school.boss, school.cy
    open_to_hall(school)
    build(ann, "rule when: [mail *, chat *, whisper *, zone close ann, goto back], then: Done.")
    assert "Done." not in cy.do("tent", "mail Boss help", "chat psst", "whisper Boss aside")
    assert re.search("psst.*aside", boss.do("tent"), re.DOTALL)
    assert "Entrance Hall" in boss.do("goto back")
    assert "You closed" in boss.do("tent", "zone close ann")


def test_a_slip_of_the_pen_gives_away_no_name_of_another_zone(school):
    build(school.ann, "make diary")
    assert 'mean "diary"' in school.ann.do("stock diar")
    assert "diary" not in school.bob.do("goto bob", "stock diar")
    build(school.ann, "name Hideout")
    assert 'mean "Hideout"' in school.ann.do("set here exits.up Hideou")
    assert "Hideout" not in school.bob.do("set here exits.up Hideou")


def test_a_private_rooms_key_is_not_found_by_its_number_or_name(school):
    ann, bob = school.ann, school.bob
    build(ann, "dig north crypt Hideout")
    number = ask(ann, "index")["entries"][-1]["num"]
    bob.do("goto bob")
    for room in str(number), "Hideout":
        for line in "link up {}", "details room {}", "set here exits.up {}", "destroy room {}":
            assert "crypt" not in bob.do(line.format(room)), line
        for op, fields in ("get", {}), ("get", {"exit": "up"}), ("unlink", {"exit": "up"}):
            assert "crypt" not in str(ask(bob, op, room=room, **fields))
        assert ask(ann, "get", room=room)["path"][-1] == "crypt"
    build(bob, "dig north den Nook")
    build(ann, "dig south lair Nook")
    for room in "Hideout", "cryp", "Nook":
        refusal = bob.do(f"rule when: pray, then: [{{move: {room}}}]")
        assert room in refusal or "private" in refusal
        assert "crypt" not in refusal and "lair" not in refusal
    assert "waits for" in bob.do("link up crypt")


def test_nor_by_asking_where_a_thing_or_a_player_is(school):
    boss, cy = school.boss, school.cy
    build(boss, "zone new draft", "zone trust draft")
    school.server.admin("zone", "give", "harrow", "Cy")
    boss.do("goto draft")
    build(boss, "dig down crypt", "stock lamp", "set zone credits A surprise.",
          "set world credits By us.")
    assert "in draft" in boss.do("details lamp")
    seen = cy.do("details lamp")
    assert "in hall" in seen and "in a private zone" in seen and "draft" not in seen
    boss.do("down")
    assert "Boss is building" in (seen := cy.do("go Boss")) and "Crypt" not in seen
    assert "By us." in (seen := cy.do("credits all")) and "surprise" not in seen
    assert "surprise" in boss.do("credits")


def test_an_edit_that_would_break_a_private_zone_shows_nothing_of_it(school):
    boss, cy = school.boss, school.cy
    build(boss, "make relic", "zone new draft", "zone trust draft")
    school.server.admin("zone", "give", "harrow", "Cy")
    boss.do("goto draft")
    build(boss, "dig down crypt", "set crypt contents [relic]")
    reply = ask(cy, "set", kind="relic")
    assert not reply["ok"] and "crypt" not in str(reply)
    assert [fault["path"] for fault in reply["faults"]] == [["draft.yaml"]]
    assert "zone draft: this private zone" in reply["text"]
    assert "room crypt" in boss.do("destroy kind relic")


def test_each_zones_rules_keep_their_own_words_after_a_restart(school):
    for pupil, zone in (school.ann, "ann"), (school.bob, "bob"):
        pupil.do(f"goto {zone}")
        build(pupil, f"make {zone}_gem", f"stock {zone}_gem",
              f"rule when: rub gem, then: It is {zone}'s.")
    school.server.stop()
    school.server.start()
    assert "It is bob's." in school.server.come_back("Bob").do("rub gem")


@pytest.fixture
def annex(serve, tmp_path):
    """A world of rounds, whose rooms are mostly Ann's. She is in her zone, by `goto`."""
    (tmp_path / "yard.yaml").write_text("""
rounds: true
goal: cup
include: [annex.yaml]
kinds: {cup: {like: thing}, hat: {like: thing}}
rooms:
  gate: {contents: [hat], exits: {north: lawn}}
  lawn: {exits: {north: shed, down: annex}}
  shed: {contents: [cup]}
""")
    (tmp_path / "annex.yaml").write_text("""
confined: true
kinds: {tin_key: {like: key}}
rooms: {annex: {contents: [tin_key]}}
""")
    server = serve(tmp_path / "yard.yaml")
    ann, cy = join(server, "Ann"), join(server, "Cy")
    server.admin("zone", "give", "annex", "Ann")
    assert "Annex" in ann.do("goto annex")
    return SimpleNamespace(server=server, ann=ann, cy=cy)


def test_a_rounds_extras_are_not_dealt_into_a_confined_zone(annex):
    build(boss := join(annex.server, "Boss", "admin"), "make bun like food",
          ["edit kind windfall", "like: twist", "extra: bun", "extra_count: 30", "from_round: 1"])
    boss.do("newround")
    assert "bun" in boss.do("goto lawn")
    assert "bun" not in boss.do("goto annex")


def test_a_pupils_key_is_nothing_to_the_round(annex):
    assert "You take" in annex.cy.do("north", "down", "take key")
    assert "stays behind" in annex.cy.do("up")
    assert "tin key" in annex.ann.do("look").split("Annex")[-1]
    assert annex.server.sql(
        "SELECT count(*) FROM entities WHERE kind = 'essential tracker'"
        " AND save_id = (SELECT id FROM saves WHERE name = 'live')") == [(1,)]


def test_the_goal_is_neither_handed_to_a_builder_nor_left_in_their_zone(annex):
    cy = annex.cy
    cy.do("take hat", "north", "north", "take cup", "south", "down")
    assert "keep hold" in cy.do("give cup to Ann")
    annex.server.admin("account", "erase", "Cy")
    assert not re.search("cup|hat", annex.ann.do("look").split("Annex")[-1])
    assert "cup" in annex.ann.do("goto back", "north")


def test_goto_is_no_short_cut(school):
    ann = school.ann
    open_to_hall(school)
    ann.do("goto back", "north", "goto ann")
    assert "goto back" in ann.do("out")
    assert "Library" in ann.do("give up")
    assert "zone of your own" in ann.do("try")
    assert "No zone of yours" in ann.do("try from library")
    assert "You are trying" in ann.do("try from ann")


def test_a_name_that_passes_to_another_takes_no_zone_with_it(school):
    server = school.server
    server.admin("account", "rename", "Bob", "Robert")
    assert "built by Robert" in school.bob.do("zones")
    server.admin("account", "remove", "Ann")
    assert "no zone" in join(server, "Ann", "builder").do("zones")
    server.stop()
    server.admin("zone", "give", "ann", "Ann")
    server.admin("zone", "remove", "bob")
    server.start()
    build(ann := server.come_back("Ann"), "set ann name Mine")
    server.admin("pause")
    assert "paused" in ann.do("set ann name Later")
    server.admin("mute", "Ann")
    assert "muted" in ann.do("set ann name Rude")


def test_a_pupils_puzzles_leave_the_campus_its_fresh_deals(serve, tmp_path):
    server = serve(None)
    boss = join(server, "Boss", "admin")
    build(boss, "zone new annex", "link down annex", "zone open annex")
    boss.do("down")
    build(boss, "set here dark true", "make coin", "rule when: pray, then: [{give: coin}]")
    server.admin("export-world", tmp_path / "out")
    assert "each draw is checked" in run(ROOKERYD, "--check", tmp_path / "out/world.yaml").stdout


def test_a_builders_script_runs_only_once_that_very_text_is_approved(school):
    ann, boss = school.ann, school.boss
    script = 'command("ring", function(player) player:tell("%s") end)'
    fault = ask(ann, "script", zone="ann", file="bell", source="\n\nif then")["faults"][0]
    assert (fault["path"], fault["line"]) == (["bell.lua"], 3)
    build(ann, ["script bell", script % "Ding."])
    assert "Ding" not in ann.do("ring") and "no script" in school.bob.do("review bell")
    approval = re.search(r"approve bell.lua \w+", boss.do("review bell"))[0]
    assert "only for admins" in ann.do(approval)
    build(ann, ["script bell", script % "Dong."])
    assert "not its code" in boss.do(approval)
    school.server.admin(*re.search(r"approve .*", school.server.admin("review", "bell"))[0].split())
    build(ann, ["script bell", script % "Clang."])
    assert "Dong." in ann.do("ring") and "Dong" not in school.cy.do("ring")
    assert not ask(ann, "set", path=["bell.lua"], value=script % "Clang.")["ok"]
    assert "nobody can win" in boss.do("unlink north")
    build(ann, "destroy script bell")
    assert "an admin" in ann.do("undo")
