"""The web port: files, the WebSocket, proxies and monitoring."""

import pytest

from harness import COTTAGE, PASSWORD, ROOKERYD, SOURCE, run
from wire import (BINARY, CLOSE, DO, GMCP, PING, PONG, SB, SE, TELNET_PROTOCOL, TEXT, WebSocket,
                  Wire, fetch)

CONTINUATION = 0


def forwarded(addresses):
    return {"X-Forwarded-For": addresses}


def test_the_page_is_served_under_a_strict_policy(server):
    page = fetch(server.http_port, "/?from=a-friend")
    assert page.body == (SOURCE / "client/web/index.html").read_bytes()
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert fetch(server.http_port, "/main.js").headers.get_content_type() == "text/javascript"


def test_head_has_a_length_and_no_body(server):
    wire = Wire(server.http_port)
    wire.send(b"HEAD /healthz HTTP/1.1\r\nConnection: close\r\n\r\n")
    response = wire.until_closed()
    assert b"Content-Length: 3\r\n" in response and response.endswith(b"\r\n\r\n")


@pytest.mark.parametrize("path, status", [("/nothing", 404), ("/../game.db", 404), ("/ws", 426)])
def test_other_paths_are_refused(server, path, status):
    assert fetch(server.http_port, path).status == status


@pytest.mark.parametrize("rest, status", [
    (b"Cookie: " + b"x" * 17000 + b"\r\n\r\n", b"400"),
    (b"Content-Length: 1000000000\r\n\r\n", b"413"),
], ids=["headers", "body"])
def test_large_requests_are_refused(server, rest, status):
    wire = Wire(server.http_port)
    wire.send(b"GET / HTTP/1.1\r\n" + rest)
    assert status in wire.until(b"\r\n")


def test_idle_visitors_are_limited_too(serve):
    server = serve(COTTAGE, "--per-address", 1)
    idle = [Wire(server.http_port) for _ in range(6)]
    assert b"503" in Wire(server.http_port).until(b"Too many connections")
    idle[0].send(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert b"200" in idle[0].until(b"\r\n")


@pytest.mark.parametrize("host, status", [
    ("localhost:80", 200), ("[::1]:80", 200), ("game.example", 403), ("127.0.0.1.example", 403),
    ("localhost.example", 403),
])
def test_a_loopback_server_knows_its_own_names(server, host, status):
    assert fetch(server.http_port, "/", {"Host": host}).status == status


def test_only_our_own_page_may_open_the_socket(server):
    def status(origin):
        return WebSocket(server.http_port, headers={"Origin": origin}).status
    assert status(server.web_url.rstrip("/")) == 101
    assert [status(origin) for origin in ("http://other.example", "null", "http://127.0.0.1:1")
            ] == [403] * 3


def test_text_messages_are_lines(server):
    bob = server.create("Bob")
    ann = WebSocket(server.http_port)
    assert "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in ann.head
    ann.send(f"create Ann {PASSWORD}\nsay żółty".encode())
    bob.expect('Ann says, "żółty"')
    ann.send(b"quit")
    assert 'You say, "żółty"' in ann.until_closed().decode()
    assert ann.close_code == 1000


def test_the_subprotocol_carries_telnet(server):
    ann = WebSocket(server.http_port, telnet=True)
    assert TELNET_PROTOCOL in ann.head
    ann.send(DO + GMCP + SB + GMCP + b'Core.Supports.Set ["Room 1"]' + SE + b"gue")
    ann.send_frame(BINARY, b"s", final=False)
    ann.send_frame(CONTINUATION, b"t\r\n")
    assert b'"exits"' in ann.until(SB + GMCP + b"Room.Info") + ann.until(SE)


def test_pings_and_closing_are_answered(server):
    ann = WebSocket(server.http_port)
    ann.until(b"Name: ")
    ann.send_frame(PING, b"there?")
    assert ann.receive_frame() == (PONG, b"there?")
    ann.send_frame(CLOSE, b"\x03\xe8")
    assert ann.receive_frame() == (CLOSE, b"\x03\xe8")
    assert ann.stream.read() == b""


@pytest.mark.parametrize("frames, code", [
    ([(TEXT, b"x", True, 1 << 30)], 1009),
    ([(TEXT, b"x", False)] + [(CONTINUATION, b"x", False)] * 1023, 1009),
    ([(TEXT, b"\xff")], 1007),
    ([(BINARY, b"look")], 1003),
], ids=["too long", "too many fragments", "not UTF-8", "binary"])
def test_a_bad_message_closes_the_socket(server, frames, code):
    ann = WebSocket(server.http_port)
    for frame in frames:
        ann.send_frame(*frame)
    ann.until_closed()
    assert ann.close_code == code


def test_sockets_and_telnet_share_the_limit_whatever_a_client_claims(serve):
    server = serve(COTTAGE, "--per-address", 1)
    server.guest()
    assert WebSocket(server.http_port, headers=forwarded("192.0.2.1")).status == 503


def test_a_trusted_proxy_gives_the_real_address(serve):
    server = serve(COTTAGE, "--per-address", 1, "--trusted-proxy", "127.0.0.1, 10.0.0.0/8")

    def through_proxy(addresses):
        site = {"Host": "game.example", "Origin": "https://game.example"}
        return WebSocket(server.http_port, headers=site | forwarded(addresses))
    ann = through_proxy("198.51.100.7, 192.0.2.1, 10.1.2.3")
    ann.do(f"create Ann {PASSWORD}\n".encode())
    assert "from 192.0.2.1" in server.log
    assert through_proxy("198.51.100.8, 192.0.2.1").status == 503
    assert through_proxy("192.0.2.2").status == 101


def test_metrics_are_private_by_default_since_a_local_proxy_may_add_no_header(server):
    assert fetch(server.http_port, "/healthz").status == 200
    refusal = fetch(server.http_port, "/metrics")
    assert refusal.status == 403 and b"--metrics-from" in refusal.body


def test_metrics_for_loopback_are_not_for_a_proxy_there(serve):
    server = serve(COTTAGE, "--metrics-from", "127.0.0.1")
    assert b"\nrookery_net_sockets 1\n" in fetch(server.http_port, "/metrics").body
    for headers in forwarded("192.0.2.1"), forwarded("127.0.0.1"), {"X-Real-IP": "192.0.2.1"}:
        assert fetch(server.http_port, "/metrics", headers).status == 403


def test_behind_a_trusted_proxy_only_named_addresses_read_metrics(serve):
    server = serve(COTTAGE, "--trusted-proxy", "127.0.0.1", "--metrics-from", "192.0.2.0/24")
    statuses = [fetch(server.http_port, "/metrics", headers).status for headers in (
        forwarded("192.0.2.9"), forwarded("192.0.2.9, 198.51.100.7"), forwarded("127.0.0.1"), {})]
    assert statuses == [200, 403, 403, 403]


def test_the_web_port_survives_a_restart(server):
    port = server.http_port
    ann = WebSocket(port)
    ann.until(b"Name: ")
    server.restart()
    assert ann.stream.read() == b""
    assert server.http_port == port and fetch(port, "/healthz").status == 200


def test_the_web_port_can_be_off(serve):
    assert "web on" not in serve(COTTAGE, "--http-port", "off").banner


def test_a_bad_proxy_address_is_named(tmp_path):
    result = run(ROOKERYD, COTTAGE, "--db", tmp_path / "game.db", "--port", 0,
                 "--trusted-proxy", "127.0.0.1,nginx")
    assert result.returncode != 0 and '"nginx" is not an IP address' in result.stderr
