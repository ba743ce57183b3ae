"""A bot that plays an adventure through the protocol, knowing only what a new player is told.

Run as a program, it measures how often the campus is won:

    python3 tests/end_to_end/campus_bot.py --seeds 100 --party 4
"""

import argparse
import random
import re
import sys
import tempfile
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor

from harness import SOURCE, Server

CAMPUS = SOURCE / "worlds/campus.yaml"
PACKAGES = ["Char", "Room", "Rookery"]
NAMES = ["Ann", "Bob", "Cat", "Dan"]
HUNGRY = 55
QUESTIONS = {
    r"What is (\d+) \+ (\d+) \* (\d+)\?": lambda a, b, c: int(a) + int(b) * int(c),
    r"next after \d+, \d+, (\d+), (\d+)\?": lambda a, b: 2 * int(b) - int(a),
    r"remainder of (\d+) / (\d+)\?": lambda a, b: int(a) % int(b),
    r"binary ([01]+) in decimal": lambda bits: int(bits, 2),
}


def with_verb(items, verb):
    return [item for item in items if verb in item["verbs"]]


class Bot:
    """`pause` is the real time spent on each command, as a person would spend it reading."""

    def __init__(self, link, pause=0.0, eats=True, seed=0):
        self.link, self.pause, self.eats = link, pause, eats
        self.random = random.Random(seed)
        self.goal = re.search(r"Your mission: find (?:the )?(.+?),", link.welcome)[1]
        self.rooms = {}
        self.contents = {}
        self.searched = set()
        self.no_sale = set()
        self.door_keys = {}
        self.box_keys = {}
        self.key_names = set()
        self.held, self.floor, self.vitals, self.here = [], [], {}, None
        self.heard = ""
        self.commands = self.sleeps = 0
        self.won = self.round_over = False
        self.do("look")
        self.start = self.here

    def do(self, command):
        time.sleep(self.pause)
        self.commands += 1
        reply = self.link.do(command)
        reply += self.link.do()  # State is sent after the replies of its turn.
        self.read_state()
        self.heard += reply
        self.sleeps += reply.count("You fall asleep")
        self.won |= "You win" in reply
        self.round_over |= "A new round starts" in reply
        return reply

    def read_state(self):
        messages, self.link.gmcp = self.link.gmcp, []
        for package, data in messages:
            if package == "Room.Info":
                self.here = data["num"]
                self.rooms[self.here] = data
            elif package == "Char.Vitals":
                self.vitals = data
            elif package == "Char.Items.List" and data["location"] == "inv":
                self.held = data["items"]
            elif package == "Char.Items.List":
                self.floor = data["items"]
        self.contents[self.here] = self.floor

    def holds(self, name):
        return any(name in item["name"] for item in self.held)

    def note_key(self, reply):
        needed = re.search(r"It needs the (.+)\.", reply)
        if needed:
            self.key_names.add(needed[1])
        return needed and needed[1]

    def route(self, wanted):
        """The directions to the nearest wanted room, or None."""
        queue, seen = deque([(self.here, [])]), {self.here}
        while queue:
            room, way = queue.popleft()
            if wanted(room):
                return way
            exits = list(self.rooms.get(room, {}).get("exits", {}).items())
            self.random.shuffle(exits)
            for direction, beyond in exits:
                key = self.door_keys.get((room, direction))
                if beyond not in seen and (not key or self.holds(key)):
                    seen.add(beyond)
                    queue.append((beyond, way + [direction]))
        return None

    def head_for(self, wanted):
        """Takes one step. False if it is there already, or knows no way."""
        way = self.route(wanted)
        if way:
            door = (self.here, way[0])
            reply = self.do(way[0])
            if "The door is locked." in reply:
                self.door_keys[door] = self.note_key(reply)
        return bool(way)

    def converse(self):
        heard, self.heard = self.heard, ""
        for pattern, solve in QUESTIONS.items():
            if question := re.search(pattern, heard):
                self.do(f"answer {solve(*question.groups())}")
        if "borrow your phone" in heard:
            self.do("refuse")
        elif "offers you some food" in heard and not with_verb(self.held, "eat"):
            self.do("accept")
        if "wriggling sack" in heard or f"grabs {self.goal}" in heard:
            self.do(f"take {self.goal}")

    def can_open(self, room):
        return any(self.holds(key) for (place, _), key in self.box_keys.items() if place == room)

    def search_room(self):
        room = self.here
        for box in with_verb(self.floor, "open"):
            key = self.box_keys.get((room, box["id"]))
            if room not in self.searched or (key and self.holds(key)):
                self.box_keys.pop((room, box["id"]), None)
                if key := self.note_key(self.do(f"open {box['kind']}")):
                    self.box_keys[room, box["id"]] = key
        if room not in self.searched or self.lies_here(self.goal):
            if with_verb(self.floor, "take"):
                self.do("take all")
        elif any(self.lies_here(key) for key in self.key_names) and room != self.start:
            self.do("take all")
        if with_verb(self.floor, "use") and self.vitals["energy"] < 70:
            self.do("charge")
        self.searched.add(room)

    def lies_here(self, name):
        return any(name in item["name"] for item in self.floor)

    def has_food(self, room):
        items = self.contents.get(room, [])
        return with_verb(items, "eat") or (with_verb(items, "buy") and room not in self.no_sale)

    def feed(self):
        """True if hunger took up this turn."""
        if not self.eats or self.vitals["hp"] > HUNGRY:
            return False
        if with_verb(self.held + self.floor, "eat"):
            self.do("eat")
            return True
        if self.has_food(self.here):
            if "That cost you" not in self.do("buy food"):
                self.no_sale.add(self.here)
            return True
        return self.head_for(self.has_food)

    def go_home(self):
        if not self.vitals["energy"] and self.head_for(
                lambda room: with_verb(self.contents.get(room, []), "use")):
            return
        if self.here == self.start:
            self.do("leave")
        elif not self.head_for(lambda room: room == self.start) and not self.explore():
            self.do("give up")

    def explore(self):
        return self.head_for(lambda room: room not in self.searched or self.can_open(room))

    def pool_keys(self):
        """With nowhere left to look, it shares keys at the start, and then searches afresh."""
        if self.head_for(lambda room: room == self.start):
            return
        if self.here != self.start:
            self.do("give up")
        self.do("take all")
        if self.explore():
            return
        for item in self.held:
            if "eat" not in item["verbs"]:
                self.do(f"drop {item['kind']}")
        self.searched, self.no_sale = {self.start}, set()

    def play(self, most_commands=1500):
        while not self.round_over and self.commands < most_commands:
            self.converse()
            self.search_room()
            if self.feed():
                continue
            if self.holds(self.goal):
                self.go_home()
            elif not self.explore():
                self.pool_keys()
        return self


def play_round(server, party, pause=0.0):
    bots = [Bot(server.create(name, packages=PACKAGES), pause, seed=number)
            for number, name in enumerate(NAMES[:party])]
    with ThreadPoolExecutor(party) as players:
        return list(players.map(Bot.play, bots))


def play_seed(seed, options):
    with tempfile.TemporaryDirectory() as directory:
        server = Server(directory, CAMPUS, "--seed", seed, "--speed", options.speed)
        try:
            return play_round(server, options.party, options.pace / options.speed)
        finally:
            server.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--party", type=int, default=1, choices=range(1, len(NAMES) + 1))
    parser.add_argument("--pace", type=float, default=4, help="game seconds spent on a command")
    parser.add_argument("--speed", type=float, default=100, help="game time per real time")
    parser.add_argument("--jobs", type=int, default=4, help="servers to run at once")
    options = parser.parse_args()
    with ThreadPoolExecutor(options.jobs) as jobs:
        rounds = list(jobs.map(lambda seed: play_seed(seed, options), range(1, options.seeds + 1)))
    firsts = [bots[0] for bots in rounds]
    wins = sum(bot.won for bot in firsts)
    print(f"seeds: {len(rounds)}")
    print(f"won by someone: {sum(any(bot.won for bot in bots) for bots in rounds)}")
    print(f"won or shared by the first bot: {wins}")
    print(f"the same, never having slept: {sum(bot.won and not bot.sleeps for bot in firsts)}")
    print(f"its median commands: {sorted(bot.commands for bot in firsts)[len(firsts) // 2]}")
    return 0 if wins >= 0.8 * len(rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
