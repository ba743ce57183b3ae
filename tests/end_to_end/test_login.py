"""Accounts, guests, passwords and the limits on trying."""

import re

from harness import COTTAGE, PASSWORD, eventually


def test_a_name_alone_starts_a_dialogue_for_a_new_and_a_known_player(server):
    ann = server.connect()
    ann.send("Ann")
    ann.expect("Choose a password: ")
    ann.send("two words here")
    ann.expect("again: ")
    assert "Welcome, Ann." in ann.do("two words here")

    again = server.connect()
    again.send("aNN")
    again.expect("Password: ")
    assert "wrong" in again.do("two words there")
    assert "Welcome back, Ann." in again.do("ann", "two words here")
    assert "two words" not in server.log


def test_bad_names_and_passwords_are_refused_with_the_cause(server):
    server.create("Ann")
    visitor = server.connect()
    for line, cause in [
        ("create A longenough", "2 to 20"),
        ("create 9lives longenough", "starting with a letter"),
        (f"create {'a' * 21} longenough", "2 to 20"),
        ("create Bob short", "8"),
        ("create aNN longenough", "taken"),
        ("create Guest7 longenough", "reserved"),
        ("connect Nobody longenough", "No account"),
        ("connect Ann wrong-password", "wrong"),
    ]:
        assert cause in visitor.do(line), line
    assert server.sql("SELECT name FROM players") == [("Ann",)]


def test_passwords_are_stored_only_as_argon2id(server):
    server.create("Ann")
    server.stop()
    stored = b"".join(file.read_bytes() for file in server.db.parent.iterdir())
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored


def test_a_password_can_be_changed_in_one_line_or_with_typing_hidden(server):
    ann = server.create("Ann")
    assert "wrong" in ann.do("password not-the-one second-one")
    assert "changed" in ann.do(f"password {PASSWORD} second-one")
    assert "differ" in ann.do("password", "second-one", "third one!", "third one?")
    assert "is changed" in ann.do("password", "second-one", "third one!", "third one!")
    assert "wrong" in server.connect().do("connect Ann second-one")
    server.login("connect Ann third one!")


def test_the_newest_of_three_logins_has_the_one_character(server):
    first = server.create("Ann")
    first.do("take food")
    second = server.come_back("Ann")
    third = server.come_back("Ann")
    assert "somewhere else" in first.expect_close()
    assert "somewhere else" in second.expect_close()
    assert "1 person" in third.do("who")
    assert server.sql("SELECT kind FROM things WHERE holder = 'Ann'") == [("food",)]


def test_thirty_pupils_sign_up_at_once_under_the_default_limits(serve):
    server = serve(COTTAGE, "--rate", 20)
    pupils = [server.connect() for _ in range(30)]
    for number, pupil in enumerate(pupils):
        pupil.send(f"create Pupil{number} {PASSWORD}")
    for pupil in pupils:
        pupil.expect("Exits:")
    assert "30 people" in pupils[0].do("who")


def test_a_guest_resumes_after_a_lost_link_and_after_a_crash(server):
    guest = server.guest()
    resume = re.search(r"resume Guest\S+ \S+", guest.welcome)[0]
    guest.do("take food", "e")
    guest.close()
    assert "code is wrong" in server.connect().do(resume + "x")
    server.login(resume).do("e")
    server.kill()
    server.start()
    server.login(resume)
    assert server.sql("SELECT room FROM players") == [(3,)]
    assert server.sql("SELECT count(*) FROM things WHERE holder LIKE 'Guest%'") == [(1,)]


def test_a_guest_who_stays_away_vanishes_and_drops_what_they_held(serve):
    server = serve()
    guest = server.guest()
    resume = re.search(r"resume Guest\S+ \S+", guest.welcome)[0]
    guest.do("e", "e", "s", "take rodney")
    guest.close()
    server.stop()
    server.start("--speed", 1000)
    server.create("Ann")
    eventually(lambda: server.sql("SELECT name FROM players") == [("Ann",)])
    assert server.sql("SELECT holder FROM things WHERE kind = 'rodney'") == [(None,)]
    assert "has ended" in server.connect().do(resume)


def test_a_guest_who_quits_is_gone_at_once(server):
    guest = server.guest()
    guest.send("take food", "quit")
    guest.expect_close()
    assert server.sql("SELECT name FROM players") == []
    assert server.sql("SELECT room FROM things WHERE kind = 'food' AND room = 1") == [(1,)]


def test_a_token_resumes_until_quit(server):
    ann = server.create("Ann", packages=["Rookery"])
    resume = "resume Ann " + ann.expect_gmcp("Rookery.Session")["token"]
    ann = server.login(resume)
    ann.send("quit")
    ann.expect_close()
    assert "has ended" in server.connect().do(resume)


def test_guessing_is_cut_off_by_connection_and_by_name(server):
    server.create("Ann")
    server.create("Bob")
    guesser = server.connect()
    guesser.send(*["connect Ann wrong-password"] * 12)
    assert guesser.expect_close().count("password is wrong") == 10
    assert "too many wrong tries" in server.connect().do(f"connect Ann {PASSWORD}")
    server.come_back("Bob")


def test_a_classmates_guesses_do_not_lock_out_a_made_up_password(server):
    server.create("Ann")
    for wrong in "wrong-password", "2b2b-2b2b-2b2b":
        guesser = server.connect()
        guesser.send(*[f"connect Ann {wrong}"] * 10)
        assert guesser.expect_close().count("password is wrong") == 10
    assert "too many wrong tries" in server.connect().do(f"connect Ann {PASSWORD}")
    server.login(f"connect Ann {server.admin('account', 'reset', 'Ann', '--generate').split()[-1]}")


def test_sign_ups_and_logins_from_one_address_are_limited(serve):
    server = serve(COTTAGE, "--per-address", 2)
    for line in [f"create Ann {PASSWORD}", f"create Bob {PASSWORD}", "guest", "guest"]:
        player = server.login(line)
        player.send("quit")
        player.expect_close()
        player.close()
    visitor = server.connect()
    assert "too many sign-ups" in visitor.do(f"create Cy {PASSWORD}")
    assert "too many guests" in visitor.do("guest")


def test_what_others_do_at_a_school_does_not_keep_its_pupils_out(serve):
    server = serve(COTTAGE, "--per-address", 4)
    for name in "Bob", "Cy":
        server.admin("account", "add", name, input=PASSWORD)
    ann = server.create("Ann", packages=["Rookery"])
    resume = "resume {name} {token}".format(**ann.expect_gmcp("Rookery.Session"))

    def until_refused(line):
        for _ in range(9):
            visitor = server.connect()
            visitor.send(line, "quit")
            refused = "too many" in visitor.expect_close()
            visitor.close()
            if refused:
                return
        raise AssertionError(f"{line} was never refused")

    until_refused("guest")
    until_refused("resume Ann wrong")
    server.come_back("Bob").close()
    until_refused("connect Cy wrong-password")
    server.login(resume).close()
    server.come_back("Bob")


def test_names_that_could_mislead_are_reserved_but_an_admin_may_give_some(server):
    visitor = server.connect()
    for name in "Admin", "System", "Rodney", "R0dney2", "physics", "me", "all":
        assert "reserved" in visitor.do(f"create {name} {PASSWORD}"), name
    assert "reserved" in server.admin("account", "add", "all", "--generate", status=1)
    server.admin("account", "add", "Rodney", input=PASSWORD)
    server.come_back("Rodney")
    server.sql("INSERT INTO accounts (name, password_hash)"
               " SELECT 'all', password_hash FROM accounts")
    server.come_back("all")


def test_a_line_for_a_guest_who_has_left_reaches_nobody(server):
    guests = [server.guest() for _ in range(10)]
    guests[0].send("quit")
    guests[0].expect_close()
    assert "Nobody called" in guests[1].do("tell Guest1 secret")
    assert "secret" not in guests[9].do()
    server.stop()
    server.start()
    assert "Guest11" in server.guest().welcome


def test_a_login_that_takes_too_long_is_ended_but_a_player_is_not(serve):
    server = serve(COTTAGE, "--login-seconds", 2)
    player = server.guest()
    assert "too long" in server.connect().expect_close()
    assert "Exits:" in player.do("look")


def test_a_script_that_closes_its_side_gets_every_reply(server):
    script = server.connect()
    script.send(f"create Ann {PASSWORD}", "save", "save first", "say done")
    script.socket.shutdown(1)
    text = script.expect_close()
    assert re.search(r'Welcome.*is saved,.*saved as "first".*You say, "done"', text, re.DOTALL)


def test_everyone_in_a_crowd_hears_a_shout_and_the_servers_last_words(serve):
    server = serve(COTTAGE, "--per-address", 0)
    crowd = [server.guest() for _ in range(700)]
    assert "and 660 more" in crowd[0].do("shout one", "shout two", "who")
    for player in crowd[1:]:
        assert player.expect('"two"').endswith('Guest1 shouts, "one"\nGuest1 shouts, "two"')
    server.stop()
    for player in crowd:
        assert "Your game is saved" in player.expect_close()
