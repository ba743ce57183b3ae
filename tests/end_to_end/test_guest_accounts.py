"""A guest makes an account, and keeps everything."""

import pytest

from harness import COTTAGE, PASSWORD, eventually

pytest_plugins = ["hamlet"]


def test_a_guest_keeps_place_things_map_scores_and_a_waiting_game(hamlet):
    guest = hamlet.guest()
    code = guest.welcome.split("resume Guest1 ")[1].split()[0]
    guest.do("play lane", "4e", "play", "e", "back", "e", "take key")
    bob = hamlet.create("Bob")
    bob.do("e")
    assert "Welcome, Ann." in guest.do(f"register Ann {PASSWORD}")
    assert "Guest1 is now known as Ann." in bob.do("who")
    assert "already" in guest.do(f"register Anne {PASSWORD}")
    assert "has ended" in hamlet.connect().do(f"resume Ann {code}")
    assert hamlet.sql("SELECT name, role FROM accounts") == [("Ann", "player"), ("Bob", "player")]
    assert ("Guest1", "register", "Ann") in hamlet.sql("SELECT actor, action, detail FROM audit")
    hamlet.kill()
    hamlet.start()
    ann = hamlet.come_back("Ann")
    assert "Green" in ann.welcome and "key" in ann.do("inventory")
    assert "Gate" in ann.do("go gate")
    assert "Ann: 4 moves" in ann.do("scores lane")
    assert "Moves: 2" in ann.do("continue", "e")
    ann.send("quit")
    ann.expect_close()
    assert hamlet.sql("SELECT name, guest FROM players ORDER BY name") == [("Ann", 0), ("Bob", 0)]
    hamlet.admin("check")


def test_with_just_a_name_it_asks_for_the_rest_even_across_a_restart(server):
    server.admin("sign-up", "code", "acorn")
    guest = server.guest()
    guest.send("create Ann")
    guest.expect("Choose a password: ")
    server.restart()
    guest.send("three plain words", "three plain words")
    guest.expect("Join code: ")
    guest.send("acorn")
    guest.expect("Welcome, Ann.")
    server.login("connect Ann three plain words")


@pytest.mark.parametrize("setting, words, refusal", [
    (["closed"], f"Ann {PASSWORD}", "Sign-up is closed"),
    (["code", "acorn"], f"Ann {PASSWORD} oak", "join code"),
    (["open"], f"bob {PASSWORD}", "taken"),
    (["open"], f"Admin {PASSWORD}", "reserved"),
    (["open"], f"Guest9 {PASSWORD}", "reserved"),
    (["open"], "Ann short", "8"),
])
def test_the_rules_for_signing_up_hold_and_a_refusal_loses_nothing(server, setting, words, refusal):
    server.create("Bob")
    server.admin("sign-up", *setting)
    guest = server.guest()
    assert refusal in guest.do("take food", f"register {words}")
    assert "food" in guest.do("inventory")
    assert server.sql("SELECT name FROM accounts") == [("Bob",), ("Guest1",)]


def test_it_counts_as_a_sign_up_from_the_address(serve):
    def try_to_register():
        """Nothing, while the connections before it still count against the address."""
        guest = server.connect()
        guest.send("guest", f"register Cat {PASSWORD}", "quit")
        return "too many sign-ups" in guest.expect_close()
    server = serve(COTTAGE, "--per-address", 2)
    for player in (server.guest(), server.create("Bob")):
        player.do(f"register Ann {PASSWORD}")
        player.close()
    eventually(try_to_register, "a refusal")
    assert server.sql("SELECT name FROM accounts WHERE role = 'player'") == [("Ann",), ("Bob",)]


def test_a_new_name_escapes_neither_a_mute_nor_being_ignored(server):
    bob, muted, ignored = server.create("Bob"), server.guest(), server.guest()
    server.sql("UPDATE accounts SET role = 'moderator' WHERE name = 'Bob'")
    bob.do("mute Guest1 10m", "ignore Guest2")
    assert "muted" in muted.do(f"register Ann {PASSWORD}", "say hello")
    ignored.do(f"register Cat {PASSWORD}", "say hello")
    assert "hello" not in bob.do("look")
    assert server.sql("SELECT account, ignored FROM ignores") == [("Bob", "Cat")]


def test_a_save_from_before_gives_the_account_what_the_guest_had(server):
    guest = server.guest()
    guest.do("take food")
    server.admin("save", "earlier")
    guest.do(f"register Ann {PASSWORD}", "drop food")
    server.admin("restore", "earlier")
    guest.do("e")
    assert "food" in guest.do("inventory")
    assert server.sql("SELECT name FROM players WHERE save = 'live'") == [("Ann",)]


def test_a_form_is_told_which_field_is_at_fault(server):
    guest = server.guest(packages=["Char.Login", "Rookery"])
    assert guest.expect_gmcp("Rookery.Session")["guest"]
    guest.send_gmcp("Rookery.SignUp", {"account": "Ann", "password": "short"})
    assert guest.expect_gmcp("Rookery.SignUp.Result")["field"] == "password"
    guest.send_gmcp("Rookery.SignUp", {"account": "Ann", "password": PASSWORD})
    assert guest.expect_gmcp("Rookery.SignUp.Result")["success"]
    session = guest.expect_gmcp("Rookery.Session")
    assert (session["name"], session["guest"]) == ("Ann", False)
    server.login(f"resume Ann {session['token']}")
