"""Character sets, prompts, and the addresses that MUD clients are given."""

import re

import pytest

from harness import COTTAGE, PASSWORD, ROOKERYD, run
from wire import (CHARSET, DO, DONT, ECHO, EIGHT_BIT, EOR, MSSP, PROMPT_MARK, SB, SE, TTYPE, WILL,
                  WONT, Wire)

REQUEST, ACCEPTED, REJECTED = b"\x01", b"\x02", b"\x03"


def charset(message):
    return SB + CHARSET + message + SE


def greeted(server):
    wire = Wire(server.port)
    wire.greeting = wire.until(b"Name: ")
    return wire


def playing(server, opening):
    wire = greeted(server)
    wire.do(opening + f"create Ann {PASSWORD}\r\n".encode())
    wire.until(b"> ")
    wire.ask()
    return wire


def test_a_bare_socket_is_sent_no_nul(server):
    wire = greeted(server)
    assert b"\0" not in wire.greeting + wire.do(b"guest\n")


@pytest.mark.parametrize("answer", [WILL, WONT])
def test_a_telnet_client_is_asked_for_eight_bits_and_utf8(server, answer):
    wire = greeted(server)
    said = wire.ask(answer + TTYPE)
    assert DO + EIGHT_BIT in said and WILL + CHARSET in said and WILL + EIGHT_BIT not in said
    assert wire.ask(WILL + EIGHT_BIT + DO + CHARSET) == charset(REQUEST + b";UTF-8")
    assert wire.ask(charset(ACCEPTED + b"UTF-8") + DO + EIGHT_BIT) == WILL + EIGHT_BIT


@pytest.mark.parametrize("offer, answer", [
    (b";ISO-8859-1;utf-8", ACCEPTED + b"UTF-8"), (b" UTF-8 KOI8-R", ACCEPTED + b"UTF-8"),
    (b"[TTABLE]\x01,UTF-8", ACCEPTED + b"UTF-8"), (b";ISO-8859-1;UTF-88", REJECTED),
    (b"", REJECTED), (b"[TTABLE]", REJECTED)])
def test_of_the_sets_that_a_client_offers_only_utf8_is_taken(server, offer, answer):
    said = greeted(server).ask(WILL + CHARSET + charset(REQUEST + offer))
    assert said == DO + CHARSET + charset(answer)


def test_of_two_requests_that_cross_the_clients_is_refused(server):
    wire = greeted(server)
    wire.ask(WILL + CHARSET + DO + CHARSET)
    offer = charset(REQUEST + b";UTF-8")
    assert wire.ask(offer) == charset(REJECTED)
    assert wire.ask(charset(REJECTED) + offer) == charset(ACCEPTED + b"UTF-8")


def test_other_bytes_get_advice_once(server):
    wire = playing(server, DO + EOR)
    assert b"UTF-8" not in wire.do("say café \ufffd\r\n".encode())
    assert b"encoding to UTF-8" in wire.do(b"say caf\xe9\r\n")
    server.restart()
    assert b"UTF-8" not in wire.do(b"say caf\xe9\r\n")


def test_one_prompt_follows_a_turn_of_unasked_output(server):
    bob = server.create("Bob")
    wire = playing(server, DO + EOR)
    bob.do("say one", "say two")
    wire.until(b'"one"')
    assert wire.until(PROMPT_MARK) == b'\r\nBob says, "two"\r\n> ' + PROMPT_MARK
    assert wire.ask() == b""
    assert "> " not in bob.do("look")


def test_half_a_line_that_we_echoed_comes_back_after_the_prompt(server):
    bob = server.create("Bob")
    wire = playing(server, DO + EOR + DO + ECHO)
    wire.ask(b"say hal")
    bob.do("say one")
    wire.until(b'"one"\r\n> ' + PROMPT_MARK + b"say hal")


@pytest.mark.parametrize("typed", [b"i\r\nlook\r\n", b"i;look\r\n"])
def test_the_reply_to_a_line_typed_ahead_starts_a_line(server, typed):
    wire = playing(server, WILL + TTYPE + (SB + TTYPE + b"\0VT100" + SE) * 3)
    wire.send(typed)
    assert b"\r\nPorch\r\n" in wire.until(b"Exits:")
    wire.until(b"> ")
    wire.send(b"look\r\n")
    assert wire.until(b"Exits:").startswith(b"Porch\r\n")


def test_a_client_that_will_not_hide_a_password_is_warned_each_time(server):
    server.create("Ann")
    wire = greeted(server)
    for _ in range(2):
        wire.send(b"Ann\r\n")
        wire.until(WILL + ECHO)
        wire.send(DONT + ECHO)
        wire.until(b"will show the password")
        wire.until(b"Password: ")
        wire.send(b"\r\n")
        wire.until(b"Name: ")


def status_of(server):
    said = greeted(server).ask(DO + MSSP).decode("latin-1")
    return dict(re.findall("\x01([^\x02]+)\x02([^\x01\xff]*)", said))


def test_mssp_names_the_tls_port_if_there_is_one(server, secure):
    assert not {"SSL", "TLS", "WEBSITE"} & set(status_of(server))
    status = status_of(secure)
    assert status["SSL"] == status["TLS"] == str(secure.tls_port)
    assert status["PORT"] == str(secure.port)


def test_the_public_url_is_in_the_banner_mssp_and_sounds(serve, tmp_path):
    corridor = tmp_path / "corridor.ber"
    corridor.write_text("11111\n1PCE1\n11111\n")
    server = serve(corridor, "--public-url", "https://games.example.org/club")
    url = "https://games.example.org/club/"
    assert f"public at {url}\n" in server.banner and status_of(server)["WEBSITE"] == url
    player = server.guest(packages=["Client.Media"])
    player.send("e")
    assert player.expect_gmcp("Client.Media.Play")["url"] == url


@pytest.mark.parametrize("url", ["games.example.org", "ftp://example.org/", "https://",
                                 "https://example.org/?a", "https://example.org/a b",
                                 "https://ann@example.org/", "https://example.org/#a"])
def test_a_public_url_that_is_no_page_is_refused(tmp_path, url):
    result = run(ROOKERYD, COTTAGE, "--db", tmp_path / "game.db", "--port", 0, "--public-url", url)
    assert result.returncode and "public-url must be like" in result.stderr
