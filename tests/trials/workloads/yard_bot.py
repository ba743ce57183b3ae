"""A GMCP player in the yard: what it might do, and what it makes of what it is shown."""

import re
import time

from trials.bot import Bot
from trials.workloads.yard_facts import EATEN

PACKAGES = ["Char", "Room", "Rookery.Board"]
ARCADE = 5
STAGES = {"collect": "lane", "maze": "ring", None: "adventure"}
# A list of things proves nothing about a command, since it may have been gathered before that.
DEEDS = ("You set", "You take", "You drop", "You give", "You eat")
NEWS = re.compile(r'zz\d+!|just typed was not carried out|You win in|has restored the game'
                  r'|The game is paused, because|database is back|The game is saved as "(\w+)"'
                  r'|You mail \w+, "(\w+)"|' + "|".join(DEEDS))


class YardBot(Bot):
    def __init__(self, yard, name):
        super().__init__(yard, name, PACKAGES)
        self.era = yard.era
        self.exits = self.game = self.hero = None
        self.must_look = self.told_of_pause = False
        self.hud = {}

    def key(self, what):
        return self.era, what, self.name

    def is_restoring(self):
        return self.marker and self.line.startswith("restore")

    def read_text(self, text):
        ledger = self.ledger
        for found in NEWS.finditer(text):
            news = found[0]
            if news == self.marker or news.startswith("just typed"):
                self.answered = True
            elif news == "You win in":
                ledger.show((None, "wins", self.name), (ledger[None, "wins", self.name] or 0) + 1)
            elif news in DEEDS:
                # In the maze, "You eat" may come while any command is on its way.
                if news == f"You {self.line.split()[0]}":
                    ledger.fulfil(self.name)
            elif news == "has restored the game":
                self.era += 1
                self.must_look = True
                ledger.glimpse((None, "era"), self.era)
            elif found[1]:
                ledger.glimpse((None, "save", found[1]), True)
            elif found[2]:
                ledger.show((None, "mail", found[2]), True)
            elif not news.startswith("zz"):
                self.told_of_pause = news != "database is back"
                self.workload.tally["notices of a pause"] += self.told_of_pause

    def read_gmcp(self, package, data):
        super().read_gmcp(package, data)
        if self.name not in self.workload.regulars:
            return
        if package == "Room.Info":
            self.exits = data["exits"]
            self.ledger.glimpse(self.key("room"), data["num"])
            assert data["num"] == self.ledger[self.key("room")], f"{self.name} jumped to {data}"
        elif package == "Char.Vitals":
            self.ledger.show(self.key("drained"), 100 - data["energy"])
        elif package.startswith("Rookery.Board"):
            self.read_board(package, data)

    def read_board(self, package, data):
        if not package.endswith("Frame"):
            self.game = data.get("game")
            self.ledger.glimpse(self.key("playing"), STAGES[self.game])
            return
        self.hud = dict(data.get("hud", self.hud))
        self.hero = next((sprite["id"] for sprite in data.get("sprites", ()) if sprite.get("you")),
                         self.hero)
        progress = int(self.hud["Score" if self.game == "maze" else "Moves"])
        self.ledger.show(self.key("board"), (self.hero, progress, -int(self.hud.get("Lives", 0))))

    def things_at(self, place):
        """Those that no command on its way is about."""
        keys = ((self.era, "thing", kind) for kind in self.workload.kinds)
        return [key for key in keys
                if self.ledger[key] == (place,) and not self.ledger.is_in_play(key)]

    def choices(self):
        """(weight, verb, line, hope) for each thing that it might do now."""
        if self.must_look:
            # The news of a restore can be read before the room or the board that follows it.
            self.must_look = False
            yield 1, "look", "look", None
            return
        letter = f"letter{time.monotonic_ns()}"
        reader = self.workload.random.choice(self.workload.regulars)
        yield 0.3, "mail", f"mail {reader} {letter}", {(None, "mail", letter): True}
        yield 0.1, "read mail", "mail", None
        if self.workload.builds:
            name = f"Take{time.monotonic_ns()}"
            yield 1, "edit", f"set room 1 name {name}", {(None, "edit", name): True}
        if self.game:
            yield 1, "back", "back", {self.key("playing"): STAGES[None]}
            for way in "ew" if self.game == "collect" else "nsew":
                yield 4 if way == "e" else 2, f"step in a {self.game} game", way, None
            return
        room = self.ledger[self.key("room")]
        for way, beyond in self.exits.items():
            yield 4, "walk", way, {self.key("room"): beyond}
        if room == ARCADE:
            for game in "lane", "ring", "ring turns":
                yield 2, "play", f"play {game}", {self.key("playing"): game.split()[0]}
        for key in self.things_at(room):
            yield 2, "take", f"take {key[2]}", {key: (self.name,)}
        for key in self.things_at(self.name):
            yield 1, "drop", f"drop {key[2]}", {key: (room,)}
            if key[2].startswith("bun"):
                yield 0.1, "eat", f"eat {key[2]}", {key: EATEN}
            for other in self.workload.regulars:
                if other != self.name and self.ledger[self.era, "room", other] == room:
                    yield 1, "give", f"give {key[2]} to {other}", {key: (other,)}
