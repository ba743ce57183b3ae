"""One rude player, and what the others get all the same."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from builders import join
from harness import COTTAGE, PASSWORD, eventually
from wire import WebSocket, Wire

LONG_SHOUT = "shout " + "x" * 4000
TOO_MUCH = "said too much too quickly"


@pytest.fixture
def limited(serve):
    """Chat and deeds are limited as by default, and commands do not wait."""
    return serve(COTTAGE, "--rate", 10000)


def test_chat_is_limited_by_bytes_and_others_can_still_talk(limited):
    ann, rude = limited.guest(), limited.guest()
    replies = rude.do(*[LONG_SHOUT] * 100)
    shouted = replies.count("You shout")
    assert 0 < shouted < 50 and replies.count(TOO_MUCH) == 100 - shouted
    heard = ann.do("shout hello")
    assert heard.count(" shouts") == shouted and 'You shout, "hello"' in heard


def test_a_class_that_has_just_arrived_can_talk_and_paste(limited):
    pupils = [limited.guest() for _ in range(35)]
    for pupil in pupils:
        assert pupil.do("say hello", "shout where is everyone?").count("You s") == 2
    assert "You shout" in pupils[0].do(LONG_SHOUT)
    assert pupils[1].do(*["say " + "word " * 16] * 40).count("You say") == 40


def test_logging_in_again_does_not_renew_the_budget(serve):
    server = serve(COTTAGE, "--rate", 10000, "--per-address", 40)
    shouted = sum(server.guest().do(*[LONG_SHOUT] * 10).count("You shout") for _ in range(15))
    assert 10 <= shouted < 50


def test_with_no_limit_every_sort_of_listener_gets_a_whole_flood(serve, secure):
    plain, certificate = serve(), secure.certificate
    for server, links in [
            (plain, [Wire(plain.port), WebSocket(plain.http_port)]),
            (secure, [Wire(secure.tls_port, certificate=certificate),
                      WebSocket(secure.http_port, certificate=certificate)])]:
        for link in links:
            link.do(b"guest\r\n")
        shouters = [server.guest() for _ in range(5)]

        def listen(link):
            return sum(b" shouts" in link.until(b'x"\r\n') for _ in range(500))

        with ThreadPoolExecutor(7) as pool:
            heard = [pool.submit(listen, link) for link in links]
            list(pool.map(lambda shouter: shouter.do(*[LONG_SHOUT] * 100), shouters))
        assert [each.result() for each in heard] == [500, 500]


def test_a_slow_reader_misses_chat_and_is_told_but_not_dropped(server):
    slow = Wire(server.port, receive_buffer=2048)
    slow.do(b"guest\n")
    bob = Wire(server.port)
    bob.do(b"guest\n")
    for _ in range(200):
        assert bob.do((b"say " + b"x" * 900 + b"\n") * 50).count(b"You say") == 50
    heard = bytearray()
    while b"said and did" not in heard[-200:]:
        heard += slow.receive()
    missed = int(re.search(rb"you missed (\d+)", heard)[1])
    assert missed and heard.count(b"x" * 900 + b'"\r\n') + missed == 10000
    assert b"Exits:" in slow.do(b"look\n")


def test_a_deed_in_a_loop_is_done_but_soon_goes_unannounced(limited):
    ann, rude = limited.create("Ann"), limited.create("Rude")
    assert rude.do(*["give up"] * 400).count("Exits:") == 400
    assert 0 < ann.do().count("Rude") < 150


@pytest.mark.parametrize("how", ["mute Rude", "ignore Rude"])
def test_deeds_and_names_of_saves_do_not_reach_a_victim(server, how):
    ann, rude = join(server, "Ann", "admin"), server.create("Rude")
    rude.do("save Ann is a loser")
    assert "loser" in ann.do(how.replace("mute", "unmute").replace("ignore", "unignore"), "saves")
    ann.do(how)
    assert "loser" in rude.do(*["give up"] * 20, "e", "w", "saves")
    rude.send("quit")
    rude.expect_close()
    server.come_back("Rude")
    assert "Rude" not in ann.do("saves")


def test_players_are_not_shown_each_others_saves(server):
    ann, rude = server.create("Ann"), server.create("Rude")
    rude.do("save Ann is a loser")
    server.admin("save", "week1")
    assert "loser" not in ann.do("saves")
    server.admin("account", "remove", "Rude")
    listed = ann.do("saves")
    assert "week1" in listed and "loser" not in listed


def test_nobody_can_take_a_name_that_another_needs(server):
    ann, bob, teacher = server.create("Ann"), server.create("Bob"), join(server, "Teach", "admin")
    ann.do("save week2", "save week3", "save week2 (Bob)")
    for _ in range(2):
        assert 'saved as "week2 (Bob 2)"' in bob.do("save week2")
    assert 'saved as "week2"' in teacher.do("save week2")
    server.admin("save", "week3")
    assert 'saved as "week2 (Ann)"' in ann.do("save week2")
    assert dict(server.sql("SELECT name, owner FROM saves WHERE name LIKE 'week%'")) == {
        "week2": "Teach", "week2 (Ann)": "Ann", "week2 (Bob)": "Ann", "week2 (Bob 2)": "Bob",
        "week3": None, "week3 (Ann)": "Ann"}


def test_a_crowd_cannot_use_up_the_saves(server):
    crowd = [server.create(f"Rude{number}") for number in range(41)]
    for number, rude in enumerate(crowd):
        rude.send(*(f"save {number}-{each}" for each in range(5)))
    for rude in crowd:
        rude.expect('-4".')
    assert server.create("Ann").do("save one", "save two").count("saved as") == 2


def test_a_password_cannot_be_changed_in_a_loop(server):
    replies = server.create("Ann").do(*[f"password {PASSWORD} {PASSWORD}"] * 8)
    assert replies.count("is changed") == 5 and replies.count("too often") == 3


def test_a_login_and_a_late_sign_up_pass_a_queue_of_sign_ups(server):
    server.create("Ann").close()
    crowd = [server.connect() for _ in range(150)]
    for number, rude in enumerate(crowd):
        rude.send(f"create Rude{number} {PASSWORD}")
    eventually(lambda: re.search(r"Rude\d+ logged in", server.log))
    server.come_back("Ann")
    server.create("Bob")
    order = re.findall(r"(\w+) logged in", server.log)[1:]
    assert "Ann" in order and order.index("Bob") < 100
