"""A bot that plays any world with fights, knowing only docs/protocol.md and the players' commands.

It learns the map, the shops and its foes from GMCP, and uses the buttons that it is offered.
"""

import re
from collections import deque

PACKAGES = ["Char", "Room", "Rookery"]


class Adventurer:
    def __init__(self, player):
        self.player = player
        self.state = {}
        self.exits = {}  # room -> {exit: room}, without the locked or barred ones
        self.visits = {}  # room -> the step at which it was last there
        self.barred = set()
        self.shops = {}  # room -> the price of the cheapest ware still wanted
        self.best = {}  # "weapon", or a slot -> how good the one in use is
        self.steps = self.wins = 0
        self.do("look")

    def read_gmcp(self):
        for package, data in self.player.gmcp:
            self.state[data["location"] if package == "Char.Items.List" else package] = data
        self.player.gmcp.clear()

    def do(self, *lines):
        # State follows the text of its turn, so a second turn is sure to have brought it.
        text = self.player.do(*lines) + self.player.do()
        self.read_gmcp()
        self.wins += len(re.findall(r"You gain \d+ experience", text))
        return text

    @property
    def vitals(self):
        return self.state["Char.Vitals"]

    @property
    def room(self):
        return self.state["Room.Info"]["num"]

    def buttons(self, verb, entities):
        return [action["command"] for entity in entities for action in entity["actions"]
                if action["command"].split()[0] == verb]

    def wait_while(self, condition):
        while condition():
            assert self.player.receive()
            self.do()

    def fight_on(self):
        def is_fighting():
            if "foehp" in self.vitals and self.vitals["hp"] * 4 < self.vitals["maxhp"]:
                self.do("flee")
            return "foehp" in self.vitals
        self.wait_while(is_fighting)

    def recover(self):
        self.fight_on()
        while self.vitals["hp"] * 4 < self.vitals["maxhp"] * 3:
            self.do("rest")
            self.wait_while(lambda: any(action["command"] == "stand"
                                        for action in self.state["Rookery.Actions"]))
            self.fight_on()

    def hunt(self):
        room = self.room
        for attack in self.buttons("attack", self.state["Rookery.Here"]["characters"]):
            verdict = self.do(attack.replace("attack", "consider"))
            if self.room == room and re.search("win easily|should win", verdict):
                self.do(attack)
                self.recover()
        if self.buttons("take", self.state["room"]["items"]):
            self.do("take all")

    def shop(self):
        """Sells its loot, and buys what is better than it has."""
        for browse in self.buttons("list", self.state["Rookery.Here"]["characters"]):
            wares = re.findall(r"- \w+ (.+) \((?:damage \d+ to (\d+)|armour (\d+), (\w+))\): (\d+)",
                               self.do("sell all", browse))
            prices = []
            for name, damage, armour, slot, price in wares:
                slot, worth = slot or "weapon", int(damage or armour)
                if worth <= self.best.get(slot, 0):
                    continue
                if int(price) > self.vitals["money"]:
                    prices.append(int(price))
                elif "You buy" in self.do(f"buy {name}", f"wear {name}"):
                    self.best[slot] = worth
            self.shops[self.room] = min(prices, default=float("inf"))

    def next_exit(self):
        """Towards a shop with something to buy, or else the room longest unvisited."""
        first, queue = {self.room: None}, deque([self.room])
        while queue:
            room = queue.popleft()
            for way, beyond in self.exits.get(room, {}).items():
                if beyond not in first and (room, way) not in self.barred:
                    first[beyond] = first[room] or way
                    queue.append(beyond)
        del first[self.room]
        for room in first:
            if self.shops.get(room, float("inf")) <= self.vitals["money"]:
                return first[room]
        return first[min(first, key=lambda room: self.visits.get(room, -1))]

    def step(self):
        self.recover()
        self.shop()
        self.hunt()
        info = self.state["Room.Info"]
        self.steps += 1
        self.visits[self.room] = self.steps
        self.exits[self.room] = {way: room for way, room in info["exits"].items()
                                 if way not in info["locked"]}
        room, way = self.room, self.next_exit()
        if "bars your way" in self.do(way):
            self.barred.add((room, way))
