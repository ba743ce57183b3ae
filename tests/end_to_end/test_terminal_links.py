"""The client's command line, pipes and encryption, and what it lets a server do."""

import socket

import pytest

from console import launch_fixture  # noqa: F401
from harness import COTTAGE, PASSWORD, PATIENCE, ROOKERY, make_certificate, run


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        yield listener


def test_help_and_version():
    assert "--tls-ca" in run(ROOKERY, "--help", check=True).stdout
    assert run(ROOKERY, "--version", check=True).stdout.startswith("rookery ")


@pytest.mark.parametrize("arguments", [
    ["--wrong"], ["--new-game"],
    ["--tls-ca"], ["localhost", "0"], ["localhost:http"], ["localhost", "1", "2"],
    ["--tls", "map.ber"], [""], ["http://localhost/"], ["--window", "--plain"]])
def test_wrong_usage(arguments):
    result = run(ROOKERY, *arguments)
    assert result.returncode == 2 and result.stderr.startswith("rookery: ")


def test_nobody_listening():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = run(ROOKERY, *unused.getsockname(), input="")
    assert result.returncode == 1 and "Connection refused" in result.stderr


def test_a_pipe_gets_every_reply_in_order(server):
    lines = "".join(f"say {number}\r\n" for number in range(5000))
    result = run(ROOKERY, f"localhost:{server.port}",
                 input=f"\ufeffcreate Ann {PASSWORD}\n{lines}save\nsay last")
    assert (result.returncode, result.stderr) == (0, "")
    said = [line for line in result.stdout.splitlines() if line.startswith("You say")]
    assert said == [f'You say, "{word}"' for word in [*range(5000), "last"]]
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize("lines", ["", "quit\n", "guest\nquit\nlook\n"])
def test_a_pipe_may_end_at_any_point(server, lines):
    result = run(ROOKERY, "127.0.0.1", server.port, input=lines)
    assert result.returncode == 0 and "Type your name" in result.stdout


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_ipv6(server):
    assert "Exits:" in run(ROOKERY, f"[::1]:{server.port}", input="guest\n").stdout


def test_a_plain_client_fails_when_the_link_is_lost(server, launch):
    console = launch("--plain", "127.0.0.1", server.port)
    console.sign_up("Ann")
    server.kill()
    assert console.finish() == 1 and "rookery: lost" in console.text


def test_tls_plays_and_resumes_across_a_restart(secure, launch):
    console = launch("--tls-ca", secure.certificate, "localhost", secure.tls_port)
    console.sign_up("Ann")
    secure.restart()
    console.expect("Reconnected")
    console.enter("say back")
    console.expect('You say, "back"')


def test_tls_refuses_what_it_cannot_verify(secure, tmp_path):
    stranger, _ = make_certificate(tmp_path, "stranger", "DNS:localhost")
    for arguments, cause in [
        (["--tls", "localhost", secure.tls_port], "self-signed"),
        (["--tls-ca", stranger, "localhost", secure.tls_port], "not trusted"),
        (["--tls-ca", secure.certificate, "127.0.0.1", secure.tls_port], "mismatch"),
        (["--tls-ca", tmp_path / "none.pem", "localhost", secure.tls_port], "No such file"),
        (["--tls", "localhost", secure.port], "TLS port"),
    ]:
        result = run(ROOKERY, *arguments, input="guest\n")
        assert (result.returncode, result.stdout) == (1, "") and cause in result.stderr


def test_tls_refuses_a_certificate_for_another_name(serve, tmp_path):
    certificate, key = make_certificate(tmp_path, "other", "DNS:other.invalid,IP:127.0.0.1")
    port = serve(COTTAGE, "--tls-cert", certificate, "--tls-key", key).tls_port
    assert "hostname mismatch" in run(ROOKERY, "--tls-ca", certificate, "localhost", port).stderr
    assert "Exits:" in run(ROOKERY, "--tls-ca", certificate, "127.0.0.1", port,
                           input="guest\n").stdout


def test_tls_trusts_a_certificate_that_an_authority_issued_or_that_authority(serve, tmp_path):
    authority, authority_key = make_certificate(tmp_path, "authority")
    issuer = "-CA", authority, "-CAkey", authority_key
    certificate, key = make_certificate(tmp_path, "club", "DNS:localhost", *issuer)
    sibling, _ = make_certificate(tmp_path, "sibling", "DNS:localhost", *issuer)
    port = serve(COTTAGE, "--tls-cert", certificate, "--tls-key", key).tls_port
    for trusted in certificate, authority:
        result = run(ROOKERY, "--tls-ca", trusted, "localhost", port, input="guest\n")
        assert "Exits:" in result.stdout
    assert "not trusted" in run(ROOKERY, "--tls-ca", sibling, "localhost", port, input="").stderr


def test_only_harmless_sequences_reach_the_terminal(listener, launch):
    console = launch(*listener.getsockname())
    unwanted = b"\x1b]0;title\x07\x1b[6n\x1b[?1000h\x1bc\xc2\x9b"
    with listener.accept()[0] as link:
        link.sendall(b"a" + unwanted + b"b\r\n")
        console.expect("ab")
        link.sendall(b"\xff\xfb\x01\xff\xfb\x03\x1b[?25l\x1b[5;1Hc" + unwanted + b"d")
        console.until(lambda: console.rows[4] == "cd")
    assert console.finish() == 1
    for part in (b"title", b"[6n", b"1000", b"\x1bc", b"\x9b"):
        assert part not in console.raw
