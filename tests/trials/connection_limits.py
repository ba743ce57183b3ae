"""How many connections there may be, and how much output they may leave unread."""

import re
import resource
from pathlib import Path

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


def flood(speaker):
    """Says 8 MB, which is more than the kernel and the server together keep for a listener."""
    for _ in range(100):
        speaker.do(*["say " + "x" * 4000] * 20)


def queued_in_kernel(site, wire):
    ports = rf":{site.port:04X} \w+:{wire.socket.getsockname()[1]:04X}"
    return int(re.search(ports + r" 01 (\w+):", Path("/proc/net/tcp").read_text())[1], 16)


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
    flood(site.boss)
    for seconds in range(5, 75, 5):
        site.let_pass(5)
        assert seconds >= 60 or site.metric("net_stalled_total") == 0
    assert site.metric("net_stalled_total") == 1
    assert b"fell too far behind" in deaf.until_closed()


@pytest.mark.parametrize("count", [64, 256])
def test_the_kernel_queues_an_even_part_of_its_budget(serve, count):
    site = serve()
    ann, deaf = site.guest(), deaf_guest(site)
    for _ in range(count - 2):
        site.connect().do()
    flood(ann)
    # The kernel looks at its limit only between packets, which on loopback hold up to 64 KB.
    assert abs(queued_in_kernel(site, deaf) - 64 * MIB // count) <= 64 << 10


def test_the_last_output_may_be_read_for_30_seconds_after_a_goodbye(serve):
    site = serve(sort=TimedSite)
    site.ann.close()
    site.bob.close()
    in_time, late = deaf_guest(site), deaf_guest(site)
    flood(site.boss)
    assert site.boss.do("kick Guest1", "kick Guest2").count("has been kicked out") == 2
    site.settle()
    site.let_pass(29)
    assert b"You have been kicked out" in in_time.until_closed()
    site.let_pass(2)
    assert b"You have been kicked out" not in late.until_closed()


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
