"""Requests that no editor would send, and rows that SQL has spoilt."""

import json
import re

import pytest

from builders import ask, ask_in_parts, build, exported, join, world_unchanged

SCRIPT = 'command("ring", function(player) player:tell("%s") end)'


@pytest.fixture
def site(serve):
    server = serve(None, "--empty")
    server.boss, server.ann = join(server, "Boss", "admin"), join(server, "Ann")
    server.admin("zone", "new", "ann", "Ann")
    server.ann.do("goto ann")
    return server


def test_a_very_long_path_is_refused(site):
    request = {"op": "set", "room": "ann", "path": ["x"] + [0] * 125000, "value": 1}
    reply = ask_in_parts(site.ann, json.dumps(request, separators=",:"))
    assert not reply["ok"] and "A path has at most" in reply["text"]


def test_a_spoilt_link_is_named_and_stops_nothing_else(site):
    build(site.ann, "link north start")
    spoilt = "{", '{"from": 99999999999999999999}', "[]", '{"from": "ann", "to": "start"}'
    for number, text in enumerate(spoilt):
        site.sql("UPDATE waiting_links SET link = ?", text)
        assert "Row 1 of the table waiting_links" in site.boss.do("link accept 1")
        assert "Row 1 of the table waiting_links" in site.admin("zones")
        assert "No link of yours" in site.ann.do("link decline 1")
        build(site.ann, f"name Den {number}")
    build(site.ann, "zone open")
    build(site.boss, "link decline 1")
    assert site.sql("SELECT * FROM waiting_links") == []


def test_a_word_that_means_nothing_is_refused(site):
    build(site.ann, "dig north den")
    with world_unchanged(site):
        for line in "unlink north onewya", "trace of", "try her", "rules al":
            assert "Like this:" in site.ann.do(line), line
    for count in "abc", "-1":
        assert "A count is a whole number" in site.ann.do(f"history {count}")
    assert "A count is a whole number" in site.admin("history", "abc", status=1)
    assert not ask(site.ann, "history", count=-1)["ok"]


def test_a_spoilt_change_is_named(site):
    build(site.boss, "name Porch")
    for text in "{", "5", "[]", "[1]", '[{"path": []}]':
        site.sql("UPDATE building_history SET changes = ? WHERE changes NOTNULL", text)
        with world_unchanged(site):
            assert "building_history is damaged" in site.boss.do("undo")
    build(site.boss, "name Hall", "undo")


def test_a_scripts_name_is_the_same_in_any_case(site):
    build(site.boss, ["script bell", SCRIPT % "Ding."], ["script Bell", SCRIPT % "Dong."])
    assert [each["file"] for each in ask(site.boss, "review")["scripts"]] == ["bell.lua"]
    assert "Dong." in site.boss.do("review BELL")
    assert not ask(site.boss, "script", zone="world", file="bell", source=5)["ok"]
    build(site.boss, "destroy script BELL")
    assert ask(site.boss, "review")["scripts"] == []


def test_an_approval_leaves_another_zones_script_alone(site):
    build(site.boss, ["script bell", SCRIPT % "Ding."], "destroy script bell")
    build(site.ann, ["script bell", SCRIPT % "Dong."])
    build(site.boss, "undo")
    approval = re.search(r"approve bell.lua \w{32}", site.boss.do("review bell"))[0]
    with world_unchanged(site):
        assert "The zone world has a script called bell.lua" in site.boss.do(approval)


def test_a_builders_script_can_hide_nothing_from_its_reviewer(site):
    for hidden in "-- note\rprint(1)", "--[[\x1b] ]] print(1) --[[\a]]", "-- \u202e":
        reply = ask(site.ann, "script", zone="ann", file="bell", source="\n" + hidden)
        assert "Line 2 has a character that an admin could not see" in reply["text"]
    assert ask(site.ann, "script", zone="ann", file="bell", source="-- é\r\n\tlocal a\n")["ok"]


def test_a_refusal_names_its_cause(site):
    boss = site.boss
    build(boss, "make cook like character", "stock cook", "make chest like container",
          "stock chest", "make coin", "stock coin in chest", "make lamp", "set lamp fixed true",
          "flag lit", "rule when: hum, then: [{set: lit}]")
    with world_unchanged(site):
        for line, cause in [("destroy kind cook", '"cook" is still stocked'),
                            ("destroy kind coin", '"coin" is still stocked'),
                            ("destroy flag lit", '"lit" is still used'),
                            ("stock lamp in chest", "not fixed"),
                            ("rule when:jump, then:Boing", 'as in "when: jump"')]:
            reply = boss.do(line)
            assert cause in reply and "comma" not in reply, reply


def test_lists_say_what_they_mean(site):
    boss = site.boss
    build(boss, "flag lit", "rule when: hum, then: [{set: lit}]", "dig north den",
          ["edit quest way_up", "steps: [{name: Hum, done: lit}]"],
          ["edit quest later", "if: lit", "steps: [{name: Hush, done: not lit}]"])
    flags = boss.do("flags")
    assert "quest way_up (Boss): 0 of 1 steps done" in flags
    assert "quest later (Boss): not begun" in flags
    boss.do("north")
    assert "The zone world has 1 other rule." in boss.do("rules")
    build(site.ann, ["script bell", SCRIPT % "Dong."])
    assert 'No script is running. "review" lists' in boss.do("scripts")
    assert "No script is running" in boss.do("scripts on")


def test_an_answer_that_looks_like_an_effect_can_be_exported(site, tmp_path):
    build(site.boss, "make cook like character", "stock cook",
          ["edit cook topics", "soup: {then: {tell: 'add:salt, it says.'}}"])
    exported(site, tmp_path / "out")
