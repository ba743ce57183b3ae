"""Encryption."""

import signal
import socket

from harness import COTTAGE, PATIENCE, ROOKERYD, eventually, make_certificate, run
from wire import WebSocket, Wire, fetch


def connect(server):
    return Wire(server.tls_port, certificate=server.certificate)


def test_openssl_plays_with_a_telnet_player(secure):
    bob = secure.create("Bob")
    result = run("openssl", "s_client", "-quiet", "-verify_return_error", "-CAfile",
                 secure.certificate, "-connect", f"127.0.0.1:{secure.tls_port}",
                 input="guest\nsay in secret\nquit\n", errors="replace")
    assert result.returncode == 0 and 'You say, "in secret"' in result.stdout
    bob.expect('says, "in secret"')


def test_a_half_closed_script_gets_every_reply(secure):
    wire = connect(secure)
    wire.send(b"guest\n" + b"look\n" * 5000)
    socket.socket.shutdown(wire.socket, socket.SHUT_WR)
    assert wire.until_closed().count(b"Exits:") == 5001


def test_the_web_port_speaks_https(secure):
    assert secure.web_url.startswith("https://")
    assert fetch(secure.http_port, "/", certificate=secure.certificate).status == 200
    browser = WebSocket(secure.http_port, telnet=True, certificate=secure.certificate)
    assert b"Exits:" in browser.do(b"guest\r\n")


def test_plain_text_on_an_encrypted_port_gets_no_game(secure):
    for port in secure.tls_port, secure.http_port:
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as link:
            link.sendall(b"guest")
            assert link.recv(100)[:1] in (b"", b"\x15")  # nothing, or a TLS alert
    assert b"Exits:" in connect(secure).do(b"guest\n")


def test_a_certificate_reloads_and_a_bad_one_does_not(secure, tmp_path):
    before = connect(secure)
    before.do(b"guest\n")
    renewed = tmp_path / "renewed.pem"
    renewed.write_bytes(make_certificate(tmp_path)[0].read_bytes())
    secure.process.send_signal(signal.SIGHUP)
    eventually(lambda: "certificate" in secure.log, "the reload")
    secure.certificate.write_text("cut short")
    secure.process.send_signal(signal.SIGHUP)
    eventually(lambda: "cannot use" in secure.log, "the refusal")
    assert b"Exits:" in Wire(secure.tls_port, certificate=renewed).do(b"guest\n")
    assert fetch(secure.http_port, "/", certificate=renewed).status == 200
    assert b"Exits:" in before.do(b"look\n")


def test_encrypted_players_are_told_of_a_stop(secure):
    plain = Wire(secure.port)
    browser = WebSocket(secure.http_port, certificate=secure.certificate)
    players = [plain, connect(secure), browser]
    for player in players:
        player.do(b"guest\n")
    for player in players:
        player.do(b"")
    assert secure.stop() == 0
    notice = next(line for line in plain.until_closed().split(b"\r\n") if b"server" in line)
    assert all(notice in player.until(notice) for player in players[1:])


def test_a_key_for_another_certificate_is_refused(tmp_path):
    certificate, _ = make_certificate(tmp_path / "one")
    _, key = make_certificate(tmp_path / "other")
    result = run(ROOKERYD, COTTAGE, "--db", tmp_path / "game.db", "--port", 0,
                 "--tls-cert", certificate, "--tls-key", key)
    assert result.returncode == 1 and "does not belong to the certificate" in result.stderr


def test_plain_telnet_can_be_off(serve, tmp_path):
    certificate, key = make_certificate(tmp_path)
    server = serve(COTTAGE, "--tls-cert", certificate, "--tls-key", key, "--port", "off")
    server.certificate = certificate
    assert "listening on" not in server.banner
    assert b"Exits:" in connect(server).do(b"guest\n")
    assert fetch(server.http_port, "/healthz", certificate=certificate).status == 200
