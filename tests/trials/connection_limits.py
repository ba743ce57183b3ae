"""How many connections there may be, and how much output they may leave unread."""

import resource

import pytest

from builders import join
from harness import COTTAGE
from trials import sites
from trials.sites import MIB, TimedSite
from wire import Wire

serve = sites.serve


def deaf_guest(site):
    wire = Wire(site.port, receive_buffer=2048)
    wire.do(b"guest\n")
    return wire


def test_connections_from_one_address(serve):
    site = serve()
    players = [Wire(site.port) for _ in range(501)]
    assert sum(b"Too many connections" in wire.receive() for wire in players) == 1
    pages = [Wire(site.http_port) for _ in range(3001)]
    assert b"Too many connections" in pages[-1].until_closed()
    pages[-2].send(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert b" 200 " in pages[-2].until(b"\r\n")
    assert b"Exits:" in Wire(site.port, source="127.0.0.2").do(b"guest\n")


def test_connections_in_all(serve):
    site = serve(COTTAGE, "--per-address", 0)
    ann = site.guest()
    most = min(50000, resource.getrlimit(resource.RLIMIT_NOFILE)[1] - 64)
    crowd = []
    for number in range(most):
        crowd.append(Wire(site.port, source=f"127.0.0.{2 + number // 2000}"))
        assert (b"The server is full" in crowd[-1].receive()) == (number == most - 1)
    assert "Exits:" in ann.do("look")


def test_a_client_that_misses_chat_and_reads_nothing_for_a_minute_is_dropped(serve):
    site = serve(sort=TimedSite)
    site.ann.close()
    site.bob.close()
    deaf = deaf_guest(site)
    for _ in range(100):
        site.boss.do(*["say " + "x" * 4000] * 20)
    for seconds in range(5, 75, 5):
        site.let_pass(5)
        assert seconds >= 60 or site.metric("net_stalled_total") == 0
    assert site.metric("net_stalled_total") == 1
    assert b"fell too far behind" in deaf.until_closed()


@pytest.mark.parametrize("count, least, most", [(1, 2 * MIB, 8 * MIB), (300, MIB // 2, 2 * MIB)])
def test_output_that_cannot_be_skipped_is_bounded(serve, count, least, most):
    """`most` leaves room for what the kernel queues."""
    site = serve()
    boss = join(site, "Boss", "admin")
    deaf = [deaf_guest(site) for _ in range(count)]
    sent = 0
    while not site.metric("net_stalled_total"):
        sent += len(boss.do(*["announce " + "x" * 1000] * 20))
        assert sent < most
    assert sent > least and deaf and "Exits:" in site.guest().do("look")


def test_a_flood_of_chat_to_a_thousand_is_all_said(serve):
    site = serve(COTTAGE, "--per-address", 0)
    crowd = [site.guest() for _ in range(1000)]
    assert crowd[0].do(*["shout " + "x" * 4000] * 60).count("You shout") == 60
    assert "Exits:" in crowd[-1].do("look")
