"""Questions, actions, gauges and kinds of text, as state that is always up to date."""

import json
import random
import re

from harness import PASSWORD

pytest_plugins = ["hamlet"]

STATE = ["Char", "Rookery"]
SNAPSHOTS = {"Char.Vitals", "Char.Items.List", "Rookery.Gauges", "Rookery.Here",
             "Rookery.Playing", "Rookery.Questions", "Rookery.Actions"}


def state(player):
    """The last of each message, by package or by a list's location, once all have arrived."""
    player.do()
    return {data["location"] if package == "Char.Items.List" else package: data
            for package, data in player.gmcp if package in SNAPSHOTS}


def commands(choices):
    return [choice["command"] for choice in choices]


def item(player, location, kind):
    return next(each for each in state(player)[location]["items"] if each["kind"] == kind)


def test_gauges_describe_just_the_vitals_that_the_world_has(server, bare_world):
    gauges = state(server.create("Ann", packages=STATE))["Rookery.Gauges"]
    assert [(gauge["label"], gauge["key"], gauge.get("max")) for gauge in gauges] == [
        ("Health", "hp", "maxhp"), ("Battery", "energy", "maxenergy"), ("Money", "money", None)]
    seen = state(bare_world.create("Ann", packages=STATE))
    assert (seen["Rookery.Gauges"], seen["Char.Vitals"]) == ([], {})


def test_an_onlooker_is_sent_a_thing_again_when_it_changes(hamlet):
    ann, bob = hamlet.create("Ann", packages=STATE), hamlet.create("Bob", packages=STATE)
    ann.do("e")
    bob.do("e")
    key, box = item(ann, "room", "key"), item(bob, "room", "box")
    assert key["verbs"] == ["take"] and box["verbs"] == ["open"]
    ann.do(f"take #{key['id']}")
    assert f"drop #{key['id']}" in commands(item(ann, "inv", "key")["actions"])
    assert item(ann, "inv", "key")["verbs"] == []
    ann.do(f"open #{box['id']}")
    opened = item(bob, "room", "box")
    assert opened["note"] != box.get("note") and "open" not in opened["verbs"]


def test_leave_is_offered_to_whoever_has_the_goal_at_the_gate(hamlet):
    def can_leave(player):
        return "leave" in commands(each for each in state(player)["Rookery.Actions"]
                                   if each.get("primary"))
    ann, bob = hamlet.create("Ann", packages=STATE), hamlet.create("Bob", packages=STATE)
    ann.do("e", "take rodney")
    assert not can_leave(ann)
    ann.do("w")
    assert can_leave(ann) and not can_leave(bob)
    ann.do("give rodney to Bob")
    assert can_leave(bob) and not can_leave(ann)


def test_a_question_goes_when_it_lapses(server):
    server.admin("account", "add", "Ann", "--role", "admin", input=PASSWORD)
    ann = server.come_back("Ann", packages=STATE)
    ann.do("e", "talk physics")
    assert len(ann.expect_gmcp("Rookery.Questions", bool)) == 1
    ann.send("speed 100")
    assert ann.expect_gmcp("Rookery.Questions") == []


def test_requests_to_join_stand_in_order_until_they_are_over(hamlet):
    def askers():
        return [question["text"].split()[0] for question in state(owner)["Rookery.Questions"]]
    owner = hamlet.create("Owen", packages=STATE)
    ann, bob, cy = map(hamlet.create, ("Ann", "Bob", "Cy"))
    owner.do("play lane")
    for asker in (cy, ann, bob):
        asker.do("join Owen")
    assert askers() == ["Cy", "Ann", "Bob"]
    first = state(owner)["Rookery.Questions"]
    owner.do(first[1]["answers"][1]["command"])
    assert askers() == ["Cy", "Bob"]
    cy.do("back")
    assert askers() == ["Bob"]
    cy.do("join Owen")
    assert state(owner)["Rookery.Questions"][1]["id"] not in [each["id"] for each in first]
    bob.close()
    owner.gmcp.clear()
    owner.expect_gmcp("Rookery.Questions", lambda questions: len(questions) == 1)


def test_after_any_clicks_each_client_has_what_a_fresh_one_is_sent(hamlet):
    chance = random.Random(1)
    players = [hamlet.create(name, packages=STATE) for name in ("Ann", "Bob", "Cy")]
    for step in range(400):
        player = chance.choice(players)
        offered = re.findall(r'"command": "([^"]*)"', json.dumps(state(player)))
        other = chance.choice(["Ann", "Bob", "Cy"])
        typed = ["e", "e", "w", "back", f"join {other}", f"give rodney to {other}"]
        line = chance.choice(chance.choice([offered, typed]))
        assert "don't know" not in player.do(line) or line in typed, line
        for each in players:
            kept = state(each)
            each.gmcp.clear()
            each.send_gmcp("Core.Supports.Add", [])
            each.do()
            assert state(each) == kept, (step, line)


def test_each_text_follows_its_kind(hamlet):
    ann = hamlet.create("Ann", packages=["Rookery.Text"])
    ann.raw = b""
    ann.do("look", "say hello", "map", "w")
    ann.send("password")
    ann.expect("assword: ")
    texts = re.findall(rb"\xff\xfa\xc9Rookery.Text (.*?)\xff\xf0([^\xff]*)", ann.raw)
    kinds = [json.loads(kind) for kind, _ in texts]
    assert kinds[:3] == [
        {"kind": "room"}, {"kind": "speech", "channel": "say"}, {"kind": "drawing"}]
    assert texts[0][1].startswith(b"Gate") and texts[1][1].startswith(b"You say")
    assert kinds[-1] == {"kind": "prompt", "secret": True}
    bob = hamlet.create("Bob", packages=["Rookery"])
    assert {"connect", "password", "passwd"} <= set(bob.expect_gmcp("Rookery.Secrets"))
    assert b"Rookery.Text" not in bob.raw
