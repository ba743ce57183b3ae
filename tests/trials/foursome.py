"""Four players who type as fast as they can until the server is killed, again and again."""

import select
import threading
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import suppress
from random import Random

from harness import Server


class Foursome(ABC):
    def __init__(self, directory, world, seed):
        self.random, self.tally = Random(seed), Counter()
        self.server = Server(directory, world, "--seed", seed,
                             "--per-address", 0, "--http-port", "off")
        self.tokens = {name: self.server.create(name, packages=["Rookery"]).expect_gmcp(
            "Rookery.Session")["token"] for name in ["Ann", "Bob", "Cy", "Di"]}
        self.server.close()

    @abstractmethod
    def choose(self, name):
        """That player's next command."""

    @abstractmethod
    def read(self, name, line):
        """Notes what that player has been shown."""

    @abstractmethod
    def inspect(self):
        """Compares the database with what was shown before the last kill."""

    def play(self, players):
        unread = dict.fromkeys(players, b"")
        names = {player.socket: name for name, player in players.items()}
        while names:
            for link in select.select(names, [], [], 0.002)[0]:
                name, data = names[link], b""
                with suppress(ConnectionError):
                    data = link.recv(1 << 16)
                *lines, unread[name] = (unread[name] + data).split(b"\n")
                for line in lines:
                    self.read(name, line.decode(errors="replace").lstrip("> "))
                if not data:
                    del names[link]
            name = self.random.choice(list(players))
            with suppress(ConnectionError):
                players[name].send(self.choose(name))

    def kill(self):
        """Everyone logs in with the clock stopped, so that nothing happens unseen."""
        self.server.port = None
        self.server.players.clear()
        self.server.sql("UPDATE accounts SET role = 'admin' WHERE name = 'Cy'")
        self.server.start()
        players = {name: self.server.login(f"resume {name} {token}")
                   for name, token in self.tokens.items()}
        self.inspect()
        players["Cy"].send("speed 100")
        timer = threading.Timer(self.random.uniform(0.02, 0.3), self.server.process.kill)
        timer.start()
        try:
            self.play(players)
        finally:
            timer.join()
            self.server.kill()
            for player in players.values():
                player.close()
        assert "script:" not in self.server.log, self.server.log[-2000:]
        self.tally["kills"] += 1
