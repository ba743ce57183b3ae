"""Scripts, long lines and crowds."""

import json
import os
import re
import resource
import socket
import struct
import threading
from contextlib import suppress

import pytest

from harness import COTTAGE, PASSWORD, ROOKERYD, eventually, run
from wire import GMCP, NAWS, SB, SE, TEXT, WILL, WebSocket, Wire

CREATE = f"create Ann {PASSWORD}\n".encode()


def run_script(wire, script):
    """As nc does: sends it all, closes its side, and reads to the end."""
    def send():
        wire.send(script)
        wire.socket.shutdown(socket.SHUT_WR)
    sender = threading.Thread(target=send)
    sender.start()
    replies = wire.until_closed()
    sender.join()
    return replies


def test_a_script_gets_the_reply_to_a_last_line_that_takes_time(server):
    assert b"Exits:" in run_script(Wire(server.port), CREATE.strip())


def test_a_script_over_the_rate_gets_every_reply_in_order(serve):
    server = serve(COTTAGE, "--rate", 100)
    script = CREATE + b"".join(b"zz%d!\n" % number for number in range(550))
    replies = run_script(Wire(server.port), script)
    assert re.findall(rb'"zz(\d+)!"', replies) == [b"%d" % number for number in range(550)]


def test_a_long_script_with_a_small_window_gets_every_reply(server):
    replies = run_script(Wire(server.port, receive_buffer=2048), CREATE + b"look\n" * 20000)
    assert replies.count(b"Exits:") == 20001


def test_replies_arrive_although_input_follows_quit(server):
    replies = run_script(Wire(server.port), CREATE + b"look\nquit\n" + b"look\n" * 50000)
    assert replies.count(b"Exits:") == 2


def test_a_long_line_is_refused_in_its_turn(server):
    replies = server.create("Ann").do("say " + "a" * 996, "say " + "b" * 100000, "say c")
    assert re.fullmatch(r'You say, "a{996}"\nThat line is too long.*4096.*\nYou say, "c"\n',
                        replies)


def test_a_long_subnegotiation_is_refused(server):
    replies = Wire(server.port).do(SB + GMCP + b"x" * 100000 + SE + b"guest\n")
    assert replies.count(b"too long") == 1 and b"Exits:" in replies


def takes_subnegotiation(server, length):
    return b"too long" not in Wire(server.port).do(SB + GMCP + b"x" * length + SE)


def takes_request(server, request):
    wire = Wire(server.http_port)
    with suppress(ConnectionError):  # it may be refused before it has all been sent
        wire.send(request)
    return not re.search(rb" 400 | 413 ", wire.until(b"\r\n"))


def takes_headers(server, length):
    """Line ends are not counted."""
    first = b"GET /healthz HTTP/1.1"
    return takes_request(server, first + b"\r\n" + b"Cookie: ".ljust(length - len(first), b"x")
                         + b"\r\n\r\n")


def takes_body(server, length):
    return takes_request(server, b"POST /admin/api/upload HTTP/1.1\r\nHost: localhost\r\n"
                         b"Content-Length: %d\r\n\r\n" % length + b"x" * length)


def takes_message(server, fragments):
    link = WebSocket(server.http_port)
    with suppress(ConnectionError):  # likewise
        for number, fragment in enumerate(fragments, 1):
            link.send_frame(TEXT if number == 1 else 0, fragment, final=number == len(fragments))
        link.send(b"quit")
    link.until_closed()
    return link.close_code != 1009


SIZES = {
    "subnegotiation": (8192, takes_subnegotiation),
    "headers": (16384, takes_headers),
    "body": (32000, takes_body),
    "message": (65536, lambda server, n: takes_message(server, [b"x" * n])),
    "fragments": (1024, lambda server, n: takes_message(server, [b"x"] * n)),
}


@pytest.mark.parametrize("limit", SIZES)
def test_a_size_can_be_reached_but_not_passed(server, limit):
    most, takes = SIZES[limit]
    ann = server.guest()
    assert takes(server, most) and not takes(server, most + 1)
    assert "Exits:" in ann.do("look")


@pytest.mark.parametrize("told, taken", [(5, 20), (1000, 1000), (2000, 1000)])
def test_a_terminal_is_taken_to_be_of_a_sane_width(server, told, taken):
    size = told.to_bytes(2, "big") * 2
    replies = Wire(server.port).do(WILL + NAWS + SB + NAWS + size + SE
                                   + b"guest\nsay" + b" x" * 2000 + b"\n")
    assert max(map(len, re.findall(rb"(?m)^x[ x]*", replies))) == taken - 1


@pytest.mark.parametrize("told, taken", [(4, 5), (5, 5), (1000, 1000), (1001, 1000)])
def test_a_terminal_is_taken_to_be_of_a_sane_height(serve, tmp_path, told, taken):
    (tmp_path / "world.yaml").write_text(json.dumps(
        {"rooms": {"hall": {}}, "rules": [{"when": "hum", "then": "Mm.\n" * 1100}]}))
    wire = Wire(serve(tmp_path / "world.yaml").port)
    wire.do(b"guest\n")
    wire.send(WILL + NAWS + SB + NAWS + struct.pack(">HH", 80, told) + SE + b"hum\n")
    # The prompt has the last row of the page.
    assert wire.until(b"-- More").count(b"Mm.") == taken - 1


def test_an_ipv6_network_counts_as_one_address(serve):
    server = serve(COTTAGE, "--per-address", 1, "--trusted-proxy", "127.0.0.1")
    links = [WebSocket(server.http_port, headers={"X-Forwarded-For": address})
             for address in ("2001:db8::1", "2001:db8::ffff:0:0:1", "2001:db8:0:1::1")]
    assert [link.status for link in links] == [101, 503, 101]


def test_one_address_gets_only_so_many_connections(serve):
    server = serve(COTTAGE, "--per-address", 2)
    first, second = server.guest(), server.guest()
    assert b"Too many connections from your address" in Wire(server.port).until_closed()
    assert "Exits:" in second.do("look")
    first.close()
    eventually(lambda: b"Too many" not in Wire(server.port).receive(), "room for another")


def test_a_full_server_says_so_and_plays_on(serve):
    server = serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, 160)))
    ann = server.create("Ann")
    crowd = [Wire(server.port) for _ in range(110)]
    assert sum(b"The server is full" in wire.receive() for wire in crowd) == 111 - (160 - 64)
    assert "Exits:" in ann.do("look")


def test_running_out_of_descriptors_is_survived(server):
    ann = server.create("Ann")
    pid = server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (len(os.listdir(f"/proc/{pid}/fd")), usual[1]))
    crowd = [Wire(server.port) for _ in range(10)]
    eventually(lambda: "cannot accept" in server.log, "the descriptors to run out")
    assert "Exits:" in ann.do("look")
    resource.prlimit(pid, resource.RLIMIT_NOFILE, usual)
    assert all(b"Name: " in wire.until(b"Name: ") for wire in crowd)
    assert server.log.count("cannot accept") < 100


def test_a_port_in_use_is_named(server, tmp_path):
    result = run(ROOKERYD, COTTAGE, "--db", tmp_path / "other.db", "--port", server.port)
    assert result.returncode == 1
    assert f"port {server.port}" in result.stderr and "--port" in result.stderr
