"""The mystery that ships, played to the end. These tests give its answers away."""

import json

import pytest

from harness import ROOKERYD, SOURCE, run

WORLD = SOURCE / "worlds/slackwater.yaml"

TO_THE_HALL = "talk to sergeant; n; e; e; take lantern; w; w; n; n; put watch in drawer; n"
FOR_THE_CELLAR_KEY = "s; s; e; e; take spade; w; dig; w; n; n; n; e; e; show goose to cook; w"


@pytest.fixture(scope="module")
def findings():
    result = run(ROOKERYD, "--check", WORLD, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def play(player, commands):
    return player.do(*commands.split("; "))


def test_it_is_proved_winnable_with_no_warnings(findings):
    assert findings["winnable"] is True
    assert findings["warnings"] == []
    assert findings["rooms"] >= 40


def test_the_walkthrough_wins_for_one_player_after_another(serve, findings):
    server = serve(WORLD)
    for name in "Ann", "Bob":
        assert "You win" in server.create(name).do(*findings["walkthrough"])


def test_two_players_side_by_side_both_win(serve, findings):
    server = serve(WORLD)
    players = server.create("Ann"), server.create("Bob")
    for step in findings["walkthrough"]:
        seen = [player.do(step) for player in players]
    assert all("You win" in text for text in seen)


def test_a_newcomer_wins_after_others_have_left_part_way(serve, findings):
    server = serve(WORLD)
    steps = findings["walkthrough"]
    for quarter, name in enumerate(["Ann", "Bob", "Cat"], 1):
        leaver = server.create(name)
        leaver.do(*steps[:len(steps) * quarter // 4])
        leaver.send("quit")
        leaver.expect_close()
    assert "You win" in server.create("Dan").do(*steps)


def test_there_is_a_hint_at_every_step(serve, findings):
    player = serve(WORLD).create("Ann")
    for step in findings["walkthrough"]:
        assert "Hint: " in player.do("hint"), step
        if "Quest complete: The Thole claim" in player.do(step):
            return
    pytest.fail("the case was never closed")


def test_only_the_right_name_with_the_right_exhibit_wins(serve, findings):
    player = serve(WORLD).create("Ann")
    for step in findings["walkthrough"]:
        if "Next: Name the culprit" in player.do(step):
            break
    assert "Name first" in player.do("show call book")
    for suspect in "cordelia", "the captain", "Mrs Oake", "Mr Pell", "Dr Maddern":
        for exhibit in "goose", "newspaper", "letter", "photograph", "chart", "call book":
            seen = player.do(f"accuse {suspect}", f"show the {exhibit}")
            assert ("I don't see it" in seen) != ((suspect, exhibit) == ("Dr Maddern", "call book"))
    assert "You win" in player.do("wait", "wait", "wait")


def test_two_players_need_none_of_the_tools_that_one_does(serve):
    server = serve(WORLD)
    ann, bob = server.create("Ann"), server.create("Bob")

    def together(way, deed, refusal, success):
        """Ann cannot do it until Bob has caught up."""
        assert refusal in play(ann, f"{way}; {deed}")
        play(bob, way)
        assert success in ann.do(deed)

    together(f"{TO_THE_HALL}; w", "play piano", "top half of a duet", "finish almost together")
    assert "gallop through the duet" in bob.do()
    together("e; n; n", "play billiards", "with two", "ginger cordial")
    together("s; u; u; s", "pull ring", "ten feet up", "leg up")
    for player in ann, bob:
        assert "Clock Room" in play(player, "u; d")
    together("n; d; d; e; e; s", "take humbugs", "nine feet up", "shoulders")
    together("n", "enter lift", "cannot haul yourself", "Mr Thole's Bedroom")
    assert "Mr Thole's Bedroom" in play(bob, "w; w; u; e; e")
    for player in ann, bob:
        assert "Kitchen" in player.do("enter lift")

    for player in ann, bob:
        assert "Cellar" in play(player, f"w; w; s; {FOR_THE_CELLAR_KEY}; d")
    assert "gate is down" in play(ann, "e; pull cordial; e; d; n")
    play(bob, "s; turn wheel")
    assert "Tunnel under the Sea" in ann.do("n")


def test_wrong_guesses_are_answered(serve):
    player = serve(WORLD).create("Ann")
    assert "unmoved" in play(player, f"{TO_THE_HALL}; n; w; say herring")
    assert "stays shut" in play(player, "answer the moon; w; dial 1 2 3")
    assert "not in the order" in player.do("dial 17 19 23")
    assert "brass crank" in player.do("turn the dial to 19, 17, 23")
