"""The mystery that ships, played to the end. These tests give its answers away."""

import pytest

from harness import SOURCE
from host import check

WORLD = SOURCE / "worlds/slackwater.yaml"

TO_THE_HALL = "talk to sergeant; n; e; e; take lantern; w; w; n; n; put watch in drawer; n"
FOR_THE_CELLAR_KEY = "s; s; e; e; take spade; w; dig; w; n; n; n; e; e; show goose to cook; w"


@pytest.fixture(scope="module")
def findings():
    return check(WORLD)


def play(player, commands):
    return player.do(*commands.split("; "))


def follow(player, steps, until):
    """Takes the steps until the player is shown that text."""
    for step in steps:
        if until in player.do(step):
            return
    pytest.fail(f"never saw {until}")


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
    follow(player, findings["walkthrough"], "Next: Name the culprit")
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


def expect(player, *exchanges):
    for commands, reply in exchanges:
        assert reply in " ".join(play(player, commands).split()), commands


def test_the_house_understands_a_player_who_types_sentences(serve):
    expect(
        serve(WORLD).create("Ann"),
        ("have a word with the sergeant", "You'll be the insurance"),
        ("ask budge who was in the house", "Miss Cordelia, the niece"),
        ("what am I carrying?", "pocket watch"),
        ("n; e; ask jory about the boat", "Built her for two"),
        ("e; take all; w; w; walk up to the house", "Porch"),
        ("s; look up at the clock", "agrees with the church"),
        ("say hello to Neap", "with his tail"),
        ("n; put watch in drawer; n; ask wick for my watch", "when you go"),
        ("x wire", "through the ceiling"),
        ("w; w; knock the glinting thing down with the boathook", "ear trumpet drops"),
        ("e; e; n; n; give the captain his ear trumpet", "woodlouse"),
        ("s; e; e; ask her about the afternoon", "apron over my face"),
        ("s; hook the jar down", "handful of humbugs"),
        ("leave the lantern here", "You drop"),
        ("n; w; w; w; say I think it must be the moon", "stands ajar"),
        ("answer the moon", "heard you the first time"),
        ("w; look out of the window", "headmaster"),
        ("open desk", "pencils"),
        ("dial 19, 17, 23; dial 19, 17, 23", "open already"),
        ("e; e; u; u; w; turn crank; turn crank", "not changed its mind"),
        ("e; n; x camera", "Mahogany"),
    )


def test_a_friend_helps_in_the_words_that_the_game_suggests(serve):
    server = serve(WORLD)
    ann, marta = server.create("Ann"), server.create("Marta")
    for player in ann, marta:
        play(player, f"{TO_THE_HALL}; w")
    expect(ann, ("play duet with Marta", "finish almost together"))
    for player in ann, marta:
        play(player, "e; n; e; e; s")
    expect(ann, ("climb on Marta's shoulders", "handful of humbugs"))
    expect(marta, ("stand on ann", "handful of humbugs"), ("n", "Kitchen"))
    expect(ann, ("n; haul on the rope", "brace yourself"), ("pull the rope", "brace yourself"))
    expect(marta, ("enter the lift", "Mr Thole's Bedroom"))
    seen = ann.do()
    assert "climbs into the lift" in seen and "is gone" not in seen


def test_hints_begin_gently_and_fit_what_has_been_done(serve):
    player = serve(WORLD).create("Ann")
    play(player, f"{TO_THE_HALL}; {FOR_THE_CELLAR_KEY}; d")
    hints = [player.do("hint footprints") for _ in range(3)]
    assert ["cordial" in hint for hint in hints] == [False, False, True]
    assert not any("lantern" in hint for hint in hints)


def test_the_cellars_answer_what_is_tried_there(serve):
    expect(
        serve(WORLD).create("Ann"),
        (f"{TO_THE_HALL}; {FOR_THE_CELLAR_KEY}; n; take waders; s; d; s", "lost its tooth"),
        ("hold the wheel", "pulls harder"),
        ("jam wheel; jam wheel", "showing off"),
        ("look", "staying there"),
        ("turn wheel", "up for you already"),
        ("n; e; pull cordial; e; x wall", "unlicensed"),
        ("d; n; swim", "foot goes dead"),
        ("wear waders; wade across the pool", "Foot of the Beacon"),
        ("talk to thole", "Drowned"),
        ("say it was forty minutes slow", "have you read my gauge"),
        ("say it was thirty minutes slow", "one number"),
    )


def test_the_discovery_and_the_ending_are_noticed(serve, findings):
    player = serve(WORLD).create("Ann")
    follow(player, findings["walkthrough"], "Next: Name the culprit")
    expect(
        player,
        ("talk to maddern", "said their piece"),
        ("w; go sitting room; tell cordelia that her uncle is alive", "the vicar"),
        ("go lamp room; talk to thole", "You could ask"),
        ("ask thole about maddern", "treasurer"),
        ("ask thole how he gets past the pool", "ankle deep"),
        ("go entrance hall; e", "waders"),
        ("accuse the doctor of stopping the clock", "Every head turns to Dr Maddern"),
    )
    assert "Quest complete" not in player.do("show the call book")
    expect(
        player,
        ("w", "the part he came for"),
        ("wait; wait; wait", "You win"),
        ("w; w; talk to doctor", "until the tide serves"),
    )
