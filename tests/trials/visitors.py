"""The soak's bots. Each comes by one interface, plays, drops, and comes again."""

import random
import re
import socket
import struct
from collections import Counter

from harness import PASSWORD
from wire import (DO, ECHO, EOR, GMCP, IAC, NAWS, SB, SE, SGA, TTYPE, WILL, WebSocket, Wire)

INTERFACES = ("telnet", "keys", "gmcp", "tls", "websocket", "page")
ASK_FOR_GMCP = (DO + GMCP + SB + GMCP + b'Core.Supports.Set ["Char 1", "Room 1", "Rookery 1", '
                b'"Rookery.Board 1", "Comm.Channel 1", "Client.Media 1"]' + SE)
BE_A_TERMINAL = (WILL + TTYPE + SB + TTYPE + b"\0xterm" + SE + WILL + NAWS + SB + NAWS
                 + struct.pack("!HH", 80, 30) + SE + DO + EOR)
TICKET = re.compile(rb'resume (Guest\d+) (\S+)|"name":"(\w+)","token":"(\w+)"')

GAMES = ("porch", "pantry", "rooftops", "belfry", "crossroads timed", "labyrinth turns")
PORCH_ROUTE = "eeessweeee"
MOVES_IN_A_GAME = 8


class Visitor:
    """`wait(seconds)` passes the time, and is true once the soak is over."""

    def __init__(self, server, world, number, pause, commands, wait):
        self.world = world
        self.server, self.pause, self.commands, self.wait = server, pause, commands, wait
        self.random = random.Random(number)
        self.interface = INTERFACES[number % len(INTERFACES)]
        self.account = f"Bot{number}" if number % 5 < 2 else None
        self.friend = f"Bot{number + 1 if number % 5 == 0 else number - 1}"
        self.signed_up = False
        self.ticket = self.link = None
        self.tally = Counter()

    def connect(self):
        server, certificate = self.server, self.server.certificate
        if self.interface in ("websocket", "page"):
            self.link = WebSocket(server.http_port, telnet=self.interface == "page",
                                  certificate=certificate)
        elif self.interface == "tls":
            self.link = Wire(server.tls_port, certificate=certificate)
        else:
            self.link = Wire(server.port)
        if self.interface in ("gmcp", "page"):
            self.link.send(ASK_FOR_GMCP)
        elif self.interface == "keys":
            self.link.send(BE_A_TERMINAL)

    def type(self, text):
        self.tally["commands"] += 1
        exchange = self.link.do if self.interface == "websocket" else self.link.ask
        seen = exchange(text.encode())
        self.tally.update(name for name, sign in self.world.signs.items() if sign in seen)
        return seen

    def log_in(self):
        if self.ticket and self.random.random() < 0.5:
            if b"Welcome" in (seen := self.type(f"resume {self.ticket}\r\n")):
                return seen
        verb = "connect" if self.signed_up else "create"
        seen = self.type(f"{verb} {self.account} {PASSWORD}\r\n" if self.account else "guest\r\n")
        assert b"Welcome" in seen, seen
        self.signed_up = True
        if found := TICKET.search(seen + self.type("")):
            self.ticket = b" ".join(filter(None, found.groups())).decode()
        return seen

    def game(self):
        """The arcade is three rooms east of the entrance."""
        game = self.random.choice(GAMES)
        seen = yield f"give up\r\n3e\r\nplay {game}\r\n"
        if self.interface == "keys" and WILL + SGA in seen + self.type(""):
            self.tally["games in key mode"] += 1
            self.link.send(DO + ECHO + DO + SGA)
            for _ in range(MOVES_IN_A_GAME):
                yield self.random.choice("wasd")
            yield "\x03"
            return
        if game == "porch":
            yield "".join(f"{step}\r\n" for step in PORCH_ROUTE)
        for _ in range(MOVES_IN_A_GAME):
            yield self.random.choice("nsew") + "\r\n"
        yield "back\r\n"

    def play(self):
        has_arcade, has_keys = self.world.has_arcade, self.interface == "keys"
        if has_arcade:
            yield "\x03" if has_keys else "back\r\n"  # in case it dropped at a board
        while True:
            if has_arcade and self.random.random() < (0.1 if has_keys else 0.02):
                yield from self.game()
            yield self.random.choice(self.world.commands).format(friend=self.friend) + "\r\n"

    def drop(self):
        """By `quit`, with a line half sent, by a reset, or by just closing."""
        way = self.random.randrange(4)
        if way < 2:
            self.link.send((b"quit\r\n", b"say half a li" + IAC * (self.interface == "tls"))[way])
        elif way == 2:
            self.link.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER,
                                        struct.pack("ii", 1, 0))

    def visit(self):
        self.connect()
        try:
            self.log_in()
            script, seen = self.play(), None
            for _ in range(self.random.randint(1, 2 * self.commands)):
                seen = self.type(script.send(seen))
                if self.wait(self.random.uniform(0, 2 * self.pause)):
                    break
            self.drop()
            self.tally["visits"] += 1
        finally:
            self.link.close()
