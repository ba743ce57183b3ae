"""What telnet clients really send, byte for byte."""

import re
import socket
import time

import pytest

from harness import PASSWORD
from wire import (DO, DONT, ECHO, EOR, IAC, MSSP, NAWS, PROMPT_MARK, SB, SE, SGA, TIMING_MARK,
                  TTYPE, WILL, WONT, Wire)

CREATE = f"create Ann {PASSWORD}\r\n".encode()


@pytest.fixture
def wire(server):
    wire = Wire(server.port)
    wire.greeting = wire.until(b"Name: ")
    return wire


@pytest.fixture
def ann(wire):
    wire.do(CREATE)
    return wire


def type_slowly(wire, data):
    """The server answers each mark, so no two bytes can share a read."""
    return b"".join(wire.ask(bytes([byte])) for byte in data)


def spoken(replies):
    return re.findall(r'You say, "(.*)"', replies.decode(errors="replace"))


def introduce(wire, names):
    wire.send(WILL + TTYPE)
    for name in names:
        wire.until(SB + TTYPE + b"\x01" + SE)
        wire.send(SB + TTYPE + b"\x00" + name + SE)


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r\0", b"\r"])
def test_a_line_end_split_anywhere_gives_one_command(ann, end):
    ann.ask(DO + EOR)
    replies = type_slowly(ann, b"say one" + end + b"say two" + end) + ann.ask()
    assert spoken(replies) == ["one", "two"]
    assert replies.count(PROMPT_MARK) == 2


def test_commands_in_one_packet_keep_their_order(ann):
    assert spoken(ann.do(b"say 1\r\nsay 2\nsay 3\r\0")) == ["1", "2", "3"]


@pytest.mark.parametrize("backspace", [b"\x08", b"\x7f"])
def test_backspace_removes_a_whole_character(ann, backspace):
    typed = backspace + "lż".encode() + backspace + b"ook\r\n"
    assert b"Exits:" in type_slowly(ann, typed)


def test_a_client_that_echoes_for_itself_gets_no_echo(wire):
    assert type_slowly(wire, b"Ann") == b""


def test_a_client_in_character_mode_gets_each_letter_once_but_no_password(wire):
    assert wire.ask(DO + ECHO + DO + SGA) == WILL + ECHO + WILL + SGA
    assert type_slowly(wire, b"Anx\x7fn") == b"Anx\b \bn"
    wire.ask(b"\r\0")
    wire.ask()
    assert type_slowly(wire, PASSWORD.encode()) == b""


def test_plain_telnet_stays_in_line_mode(wire):
    introduce(wire, [b"XTERM"] * 3)
    seen = wire.greeting + wire.do(CREATE)
    assert b"Exits:" in seen and WILL + SGA not in seen and WILL + ECHO not in seen


@pytest.mark.parametrize("password", [PASSWORD, "not-the-password"])
def test_echo_comes_back_after_any_password_unacknowledged(server, wire, password):
    server.create("Ann")
    wire.send(b"Ann\r\n")
    wire.until(WILL + ECHO)
    wire.send(password.encode() + b"\r\n")
    assert password.encode() not in wire.until(WONT + ECHO)
    assert password not in server.log


def test_echo_stays_off_from_password_to_confirmation(wire):
    wire.send(b"Ann\r\n")
    wire.until(WILL + ECHO)
    seen = wire.do(DO + ECHO + (PASSWORD.encode() + b"\r\n") * 2)
    assert b"Exits:" in seen and WILL + ECHO not in seen and seen.count(WONT + ECHO) == 1


def test_utf8_survives_any_split_and_a_bad_byte(ann):
    assert spoken(type_slowly(ann, "say it’s żółty\n".encode())) == ["it’s żółty"]
    assert spoken(ann.do(b"say caf\xe9 au lait\n")) == ["caf\ufffd au lait"]


def test_speech_carries_no_commands_to_others(server, ann):
    bob = server.create("Bob")
    heard_so_far = len(bob.raw)
    ann.do(b"say a" + IAC + IAC + b"\xfb\x01b\x1b[2J\x1b]0;title\x07\xc2\x9bc\x1b[A\r\n")
    bob.expect('Ann says, "a\ufffd\ufffdbc"')
    assert not re.search(rb"[\xff\x1b\x07\x9b]", bob.raw[heard_so_far:])


@pytest.mark.parametrize("size", [b"\0\0\0\0", b"\0\x28\0\0", b"\0\xff\xff\0\x18", b"\0\xff\0\x18",
                                  b"\0\x01\0\x01"])
def test_odd_window_sizes_are_survived(ann, size):
    assert spoken(ann.do(WILL + NAWS + SB + NAWS + size + SE + b"say hi\r\n")) == ["hi"]


def test_text_wraps_to_the_window(ann):
    ann.ask(WILL + NAWS + SB + NAWS + b"\0\x28\0\x18" + SE)
    replies = ann.do(b"say" + b" word" * 30 + b"\n")
    assert replies.count(b"word") == 30
    assert max(map(len, replies.split(b"\r\n"))) <= 40


def test_a_client_that_agrees_to_everything_starts_no_loop(wire):
    said = wire.greeting + wire.ask(b"".join(WILL + bytes([option]) for option in range(255)))
    for _ in range(3):
        requests = re.findall(rb"\xff([\xfb\xfd])(.)", said, re.DOTALL)
        said = wire.ask(b"".join((DO if IAC + verb == WILL else WILL) + option
                                 for verb, option in requests))
    assert said == b""


def test_the_opening_requests_of_plink_are_all_answered(wire):
    said = wire.ask(WILL + NAWS + WILL + b"\x20" + WILL + TTYPE + WILL + b"\x27" + DO + ECHO
                    + WILL + SGA + DO + SGA)
    for answer in DONT + b"\x20", DONT + b"\x27", WILL + ECHO, DO + SGA, WILL + SGA:
        assert said.count(answer) == 1


def test_only_prompts_are_marked_and_only_where_agreed(ann):
    assert PROMPT_MARK not in ann.ask(b"look\r\n") + ann.ask()
    replies = ann.ask(DO + EOR + b"look\r\n") + ann.ask()
    assert replies.count(PROMPT_MARK) == 1 and replies.endswith(b"> " + PROMPT_MARK)


def test_control_c_is_answered_and_clears_the_line(ann):
    ann.send(b"half a line" + IAC + b"\xf4" + DO + TIMING_MARK)
    ann.until(WILL + TIMING_MARK)
    assert spoken(ann.do(b"say hi\r\n")) == ["hi"]


@pytest.mark.parametrize("names, colour", [
    ([b"DUMB"] * 3, False),
    ([b"XTERM-256COLOR"] * 3, True),
    ([b"TINTIN++", b"xterm", b"MTTS 271"], True),
    ([b"TINTIN++", b"xterm", b"MTTS 4"], False),
])
def test_colour_is_for_clients_that_say_they_have_it(wire, names, colour):
    introduce(wire, names)
    assert (b"\x1b[" in wire.do(CREATE)) == colour


@pytest.mark.parametrize("names, keys", [
    ([b"XTERM"] * 3, True),
    ([b"TINTIN++", b"xterm", b"MTTS 271"], False),
    ([b"XTERM", b"XTERM", b"MTTS 65"], False),
])
def test_key_mode_is_for_real_terminals(serve, tmp_path, names, keys):
    corridor = tmp_path / "corridor.ber"
    corridor.write_text("111111\n1P0CE1\n111111\n")
    wire = Wire(serve(corridor).port)
    introduce(wire, names)
    wire.send(b"guest\r\n" + (b"\x1b[C\x1bOCd" if keys else b"e\r\n" * 3))
    assert (WILL + SGA in wire.until(b"You win")) == keys


def test_lines_never_wait_for_a_terminal_type(wire):
    assert b"Exits:" in wire.do(WILL + TTYPE + CREATE)


def test_mssp_describes_the_server(server, wire):
    server.create("Bob")
    status = dict(re.findall(rb"\x01([^\x02]+)\x02([^\x01\xff]*)", wire.ask(DO + MSSP)))
    assert status[b"NAME"] and status[b"PLAYERS"] == b"1"
    assert 1_600_000_000 < int(status[b"UPTIME"]) <= time.time()


def test_both_loopbacks_share_the_port(server):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    assert f"listening on 127.0.0.1:{server.port}\n" in server.banner
    server.create("Ann", host="::1")
    assert "from ::1" in server.log


def test_a_browser_cannot_post_commands_to_the_telnet_port(server, wire):
    wire.send(b"POST / HTTP/1.1\r\nHost: localhost\r\n\r\n" + CREATE)
    assert b"not for browsers" in wire.until_closed()
    assert server.sql("SELECT name FROM players") == []


def test_half_a_line_and_the_terminal_survive_a_restart(server, wire):
    introduce(wire, [b"XTERM"] * 3)
    wire.do(DO + EOR + CREATE)
    wire.ask(b"say \xc5")
    server.restart()
    replies = wire.ask(b"\xbcuk\r\nlook\r\n") + wire.ask()
    assert "żuk".encode() in replies and b"\x1b[" in replies and PROMPT_MARK in replies
    assert DO + TTYPE not in replies
    assert b"Name: " in Wire(server.port).until(b"Name: ")
