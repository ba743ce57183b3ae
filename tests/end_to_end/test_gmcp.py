"""GMCP, in the shapes that docs/protocol.md gives."""

import pytest

from harness import PASSWORD


def test_nothing_is_sent_unasked(server):
    ann = server.create("Ann", packages=[])
    ann.do("take food", "say hello", "e")
    assert ann.gmcp == []
    ann.send_gmcp("core.ping")
    assert ann.expect_gmcp("Core.Ping") is None


def test_rooms_and_the_map_follow_the_player(server):
    ann = server.create("Ann", packages=["Room", "Rookery"])
    first = ann.expect_gmcp("Room.Info")
    assert (first["num"], first["exits"]["e"]) == (1, 2)
    assert ann.expect_gmcp("Rookery.Map") == {"reset": True, "rooms": [first]}
    name = ann.do("e").splitlines()[0]
    second = ann.expect_gmcp("Room.Info")
    assert (second["name"], second["row"], second["column"]) == (name, 0, 1)
    assert ann.expect_gmcp("Rookery.Map") == {"reset": False, "rooms": [second]}
    assert [each["kind"] for each in ann.expect_gmcp("Rookery.Here")["characters"]] == ["physics"]
    ann.do("w", "2e", "look")
    assert [data["num"] for package, data in ann.gmcp if package == "Room.Info"] == [1, 2, 3, 3]


def test_vitals_and_items_are_sent_when_they_change(server):
    ann = server.create("Ann", packages=["Char"])
    assert set(ann.expect_gmcp("Char.Vitals")) == {"hp", "maxhp", "energy", "maxenergy", "money"}
    ann.do("take food")
    ann.expect_gmcp("Char.Items.List", lambda data: data["location"] == "inv"
                    and [item["kind"] for item in data["items"]] == ["food"])
    server.sql("UPDATE players SET money = 4321 WHERE name = 'Ann'")
    ann.expect_gmcp("Char.Vitals", lambda data: data["money"] == 4321)


def test_all_chat_comes_on_the_channel_until_it_is_removed(server):
    ann, bob = server.create("Ann", packages=["Comm.Channel"]), server.create("Bob")
    bob.do('say "żółty" \\', "tell ann b", "shout c", "emote d")
    assert ann.expect_gmcp("Comm.Channel.Text") == {
        "channel": "say", "talker": "Bob", "text": 'Bob says, ""żółty" \\"'}
    assert [ann.expect_gmcp("Comm.Channel.Text")["channel"] for _ in range(3)] == [
        "tell", "shout", "emote"]
    ann.send_gmcp("Core.Supports.Remove", ["Comm.Channel"])
    ann.do("say quiet")
    assert ann.gmcp == []


def test_logging_in_by_gmcp_and_falling_back_to_text(server):
    server.create("Ann").close()
    client = server.connect(packages=["Char.Login"])
    assert client.expect_gmcp("Char.Login.Default")["type"] == ["password-credentials"]
    client.send_gmcp("Char.Login.Credentials", {})
    client.send_gmcp("Char.Login.Credentials", {"account": "Ann", "password": "not this one"})
    assert not client.expect_gmcp("Char.Login.Result")["success"]
    client.send_gmcp("Char.Login.Credentials", {"account": "ann", "password": PASSWORD})
    assert client.expect_gmcp("Char.Login.Result")["success"]
    client.send("quit")
    assert "Goodbye" in client.expect_gmcp("Core.Goodbye")


@pytest.mark.parametrize("packages, results", [(["Char.Login"], []),
                                               (["Char.Login", "Rookery"], [False, True])])
def test_a_typed_login_has_a_result_only_for_our_own_clients(server, packages, results):
    client = server.connect(packages=packages)
    client.do("connect Nobody at-all-here", "guest")
    assert [data["success"] for name, data in client.gmcp if name == "Char.Login.Result"] == results


def test_an_offer_that_lapses_takes_its_choices_away(server):
    server.admin("account", "add", "Ann", "--role", "admin", input=PASSWORD)
    ann = server.come_back("Ann", packages=["Rookery"])
    ann.do("e", "talk physics")
    assert ann.expect_gmcp("Rookery.Choices")["commands"] == ["accept", "refuse"]
    ann.do("speed 100")
    ann.expect_gmcp("Rookery.Choices", lambda choices: not choices["commands"])
    assert server.sql("SELECT room FROM players") == [(2,)]
