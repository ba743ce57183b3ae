"""How often players may do things. The server's clock moves only when a test moves it."""

import itertools
import select

import pytest

from harness import COTTAGE, PASSWORD
from trials import sites
from trials.sites import HOUR, MINUTE, TimedSite, add_accounts
from wire import IAC, Wire

serve, timed = sites.serve, sites.timed


def gather_crowd(site):
    for _ in range(20):
        site.guest()


def by_ann(line):
    return lambda site, number: site.ann.do(line)


def by_visitor(*lines):
    return lambda site, number: site.visit(*(line.format(number % 600) for line in lines))


def ask_for_code(site):
    site.boss.do("signup code acorn")


TOO_MUCH, TOO_MANY_TRIES = "said too much too quickly. Try again in", "too many wrong tries"

# How many go at once; some seconds, and how many more go after those; one try; its refusal; and
# what is done beforehand.
RATES = {
    "chat to a few": (163, 10, 10, by_ann("say " + "x" * 300), TOO_MUCH),
    "chat to a crowd": (40, 40, 10, by_ann("say " + "x" * 300), TOO_MUCH, gather_crowd),
    "chat of new sessions": (250, MINUTE, 25, by_visitor("guest", "say " + "x" * 3996), TOO_MUCH),
    "reports": (5, 10 * MINUTE, 5, by_ann("report Bob rude"), "too many"),
    "guests' reports": (100, 5 * MINUTE, 10, by_visitor("guest", *["report Bob rude"] * 5),
                        "not reported: there have been too many"),
    "searches": (30, MINUTE, 30, by_ann("report Guest9 rude"), "too many searches"),
    "guests": (500, 6, 50, by_visitor("guest"), "too many guests"),
    "sign-ups": (500, 6 * MINUTE, 50, lambda site, number: site.visit(
        f"create Pupil{number} {PASSWORD}"), "too many sign-ups", lambda site: site.let_pass(HOUR)),
    "logins": (100, 6, 10, by_visitor(f"connect Pupil0 {PASSWORD}"), "too many logins",
               lambda site: add_accounts(site, 1)),
    "wrong passwords": (10, MINUTE, 1, by_visitor("connect Ann wrong-one"), TOO_MANY_TRIES),
    "made-up passwords": (300, 2, 10, by_visitor("connect Ann 2b2b-2b2b-2b2b"), TOO_MANY_TRIES),
    "passwords of many": (500, 6, 50, by_visitor("connect Pupil{} wrong-one"), TOO_MANY_TRIES,
                          lambda site: add_accounts(site, 600)),
    "join codes": (500, 6, 50, by_visitor(f"create Cy {PASSWORD} oak"), TOO_MANY_TRIES,
                   ask_for_code),
    "resume codes": (500, 6, 50, by_visitor("resume Ann wrong"), TOO_MANY_TRIES),
    "password changes": (5, 2 * MINUTE, 1, by_ann(f"password {PASSWORD} {PASSWORD}"), "too often"),
    "saves": (10, 5 * MINUTE, 10, by_ann("save mine"), "too many saves"),
}


@pytest.mark.parametrize("name", RATES)
def test_a_rate(timed, name):
    burst, seconds, earned, attempt, refusal, *preparations = RATES[name]
    for prepare in preparations:
        prepare(timed)
    numbers = itertools.count()
    for allowed in burst, earned:
        refused = [refusal in attempt(timed, next(numbers)) for _ in range(allowed + 1)]
        assert refused.index(True) == allowed
        assert "Hall" in timed.bob.do("look")
        timed.let_pass(seconds)


@pytest.mark.parametrize("command, reply, quarters", [
    (b"look\n", b"Porch", 4), (b"look;look\n", b"Porch", 4), (IAC + b"\xf6", b"[Yes]", 1)],
    ids=["lines", "commands of a line", "keys"])
def test_commands_past_the_rate_wait(serve, command, reply, quarters):
    site = serve(COTTAGE, "--rate", 20, sort=TimedSite)
    site.settle = lambda: [site.metric("players") for _ in range(50)]
    wire = Wire(site.port)
    wire.do(b"guest\n")
    site.let_pass(MINUTE)
    wire.send(command * 1000)
    # The burst lets one more begin as it runs out.
    for expected in 400 // quarters + 1, 80 // quarters:
        for _ in range(expected):
            wire.until(reply)
        site.settle()
        assert reply not in wire.unread and not select.select([wire.socket], [], [], 0)[0]
        site.let_pass(1)


@pytest.mark.parametrize("is_crowded, told, in_full", [(False, 100, 40), (True, 20, 5)])
def test_deeds_are_summed_up_and_then_untold(timed, is_crowded, told, in_full):
    if is_crowded:
        gather_crowd(timed)
    timed.let_pass(MINUTE)
    timed.bob.do()
    assert timed.ann.do(*["take gem", "drop gem"] * 100).count("You drop") == 100
    timed.let_pass(5)
    seen = timed.bob.do()
    assert seen.count("Ann drops") == in_full + 1
    assert seen.count(f"And {told // 2 - in_full - 1} more") == 2
    timed.ann.do(*["take gem", "drop gem"] * 100)
    timed.let_pass(1)
    assert timed.bob.do().count("Ann ") == told // 10
