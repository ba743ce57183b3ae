"""Clients that show every byte: a bare socket, and a WebSocket on top of one."""

import http.client
import socket
import ssl
import struct
from contextlib import closing

from harness import PATIENCE

IAC, SE, SB = b"\xff", b"\xff\xf0", b"\xff\xfa"
WILL, WONT, DO, DONT = b"\xff\xfb", b"\xff\xfc", b"\xff\xfd", b"\xff\xfe"
ECHO, SGA, TIMING_MARK, TTYPE = b"\x01", b"\x03", b"\x06", b"\x18"
EOR, NAWS, MSSP, GMCP = b"\x19", b"\x1f", b"\x46", b"\xc9"
EIGHT_BIT, CHARSET = b"\x00", b"\x2a"
PROMPT_MARK = b"\xff\xef"

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
TELNET_PROTOCOL = "telnet.mudstandards.org"


class Wire:
    def __init__(self, port, host="127.0.0.1", certificate=None, receive_buffer=None, source=None):
        self.socket = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        if source:
            self.socket.bind((source, 0))
        self.socket.settimeout(PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.connect((host, port))
        if certificate:
            context = ssl.create_default_context(cafile=certificate)
            self.socket = context.wrap_socket(self.socket, server_hostname="localhost")
        self.unread = b""

    def send(self, data):
        self.socket.sendall(data)

    def receive(self):
        return self.socket.recv(1 << 16)

    def until(self, wanted):
        """Everything up to the end of `wanted`."""
        while wanted not in self.unread:
            more = self.receive()
            assert more, f"closed before {wanted!r}, after {self.unread[-500:]!r}"
            self.unread += more
        before, _, self.unread = self.unread.partition(wanted)
        return before + wanted

    def until_closed(self):
        rest, self.unread = self.unread, b""
        return rest + b"".join(iter(self.receive, b""))

    def do(self, data):
        """Sends `data`, and returns the game's replies to it."""
        self.send(data + b"zzz!\r\n")
        replies = self.until(b'"zzz!"')
        self.until(b"\n")
        return replies[:replies.rfind(b"\n") + 1]

    def ask(self, data=b""):
        """Sends `data`, and returns what the server says before it answers a timing mark."""
        self.send(data + DO + TIMING_MARK)
        return self.until(WILL + TIMING_MARK)[:-3]

    def close(self):
        self.socket.close()

    def __del__(self):
        self.socket.close()


def fetch(port, path, headers=None, method="GET", certificate=None):
    """One HTTP request. The response's `body` has been read."""
    if certificate:
        context = ssl.create_default_context(cafile=certificate)
        link = http.client.HTTPSConnection("localhost", port, timeout=PATIENCE, context=context)
    else:
        link = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    with closing(link):
        link.request(method, path, headers=headers or {})
        response = link.getresponse()
        response.body = response.read()
        return response


class WebSocket(Wire):
    """`status` is the answer to the handshake. The key is the example in RFC 6455."""

    def __init__(self, port, telnet=False, headers=None, certificate=None):
        super().__init__(port, certificate=certificate)
        self.opcode = BINARY if telnet else TEXT
        self.close_code = None
        fields = {
            "Host": f"127.0.0.1:{port}",
            "Upgrade": "websocket",
            "Connection": "keep-alive, Upgrade",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
            **({"Sec-WebSocket-Protocol": f"chat, {TELNET_PROTOCOL}"} if telnet else {}),
            **(headers or {}),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self.socket.sendall(f"GET /ws HTTP/1.1\r\n{lines}\r\n".encode())
        self.stream = self.socket.makefile("rb")
        self.head = b"".join(iter(lambda: self.stream.readline().strip(b"\r\n"), b"")).decode()
        self.status = int(self.head.split()[1])

    def send_frame(self, opcode, payload, final=True, length=None):
        length = len(payload) if length is None else length
        if length < 126:
            size = bytes([0x80 | length])
        elif length < 1 << 16:
            size = b"\xfe" + struct.pack("!H", length)
        else:
            size = b"\xff" + struct.pack("!Q", length)
        masked = bytes(byte ^ 0x5A for byte in payload)
        self.socket.sendall(bytes([final << 7 | opcode]) + size + b"\x5a" * 4 + masked)

    def receive_frame(self):
        first, length = self.stream.read(2)
        if length >= 126:
            length = int.from_bytes(self.stream.read(2 if length == 126 else 8), "big")
        return first & 0x0F, self.stream.read(length)

    def send(self, data):
        self.send_frame(self.opcode, data)

    def receive(self):
        opcode, payload = self.receive_frame()
        if opcode == CLOSE:
            self.close_code = int.from_bytes(payload[:2], "big")
            return b""
        assert opcode in (self.opcode, PING, PONG)
        return payload if opcode == self.opcode else self.receive()

    def close(self):
        self.stream.close()
        super().close()
