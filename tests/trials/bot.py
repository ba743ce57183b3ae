"""A player in a workload, with one command out at a time."""

import json
import socket
from abc import ABC, abstractmethod
from contextlib import suppress

from harness import GMCP, PASSWORD, TELNET_COMMAND, Player, markers


class Bot(ABC):
    """Each command is followed by `marker`, a word that the server will say it does not know.
    read_text() sets `answered` on seeing it."""

    def __init__(self, workload, name, packages):
        self.workload, self.ledger, self.name = workload, workload.ledger, name
        self.player = Player(workload.server.port, packages=["Rookery", *packages])
        self.player.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.unparsed = b""
        self.line = self.marker = None
        self.answered = self.connected = False
        self.rests_until = 0

    @abstractmethod
    def read_text(self, text):
        """Notes what these whole lines show."""

    def read_gmcp(self, package, data):
        if package == "Rookery.Session":
            self.workload.tokens[self.name] = data["token"]
            self.ledger.glimpse((None, "account", self.name), True)
            self.connected = True

    def send(self, line, hope=None):
        """`hope` is the facts that the command would make true."""
        self.line, self.marker, self.answered = line, f"zz{next(markers)}!", False
        self.ledger.hopes[self.name] = hope or {}
        self.workload.tally["commands"] += 1
        with suppress(ConnectionError):  # the server has been killed, which receive() will find
            self.player.send(line, self.marker)

    def log_in(self):
        if self.ledger[None, "account", self.name]:
            self.send(f"resume {self.name} {self.workload.tokens[self.name]}")
        else:
            self.send(f"create {self.name} {PASSWORD}", {(None, "account", self.name): True})

    def receive(self):
        """False at the end of the stream."""
        try:
            data = self.player.socket.recv(1 << 16)
        except ConnectionResetError:
            return False
        self.unparsed += data
        while command := TELNET_COMMAND.search(self.unparsed):
            if b"\xff" in self.unparsed[:command.start()]:
                break  # a message that is still arriving
            self.read_text(self.unparsed[:command.start()].decode())
            self.unparsed = self.unparsed[command.end():]
            if command[1] == bytes([GMCP]):
                package, _, body = command[2].decode().partition(" ")
                self.read_gmcp(package, json.loads(body))
        if b"\xff" not in self.unparsed:
            lines, _, self.unparsed = self.unparsed.rpartition(b"\n")
            self.read_text(lines.decode())
        return bool(data)
