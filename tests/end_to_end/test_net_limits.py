"""Scripts, long lines and crowds."""

import os
import re
import resource
import socket
import threading

from harness import COTTAGE, PASSWORD, ROOKERYD, eventually, run
from wire import GMCP, SB, SE, Wire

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
