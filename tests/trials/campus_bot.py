"""A bot that plays the campus knowing only what it is sent, as text and GMCP.

Its methods that act are generators: each yields a line to type, and goes on once the reply has been
passed to hear(). Those that take a turn return whether they did anything.
"""

import random
import re
from collections import deque

PACKAGES = ["Char", "Room", "Rookery"]
GOAL, DEN_KEY = "Rodney", "thistle key"
EAT_AT, FORAGE_AT, DESPERATE_AT = 65, 45, 25
LONGEST_DETOUR, ROOMS_IN_A_REPORT = 4, 5
QUESTIONS = {
    r"What is (\d+) \+ (\d+) \* (\d+)\?": lambda a, b, c: int(a) + int(b) * int(c),
    r"next after \d+, \d+, (\d+), (\d+)\?": lambda a, b: 2 * int(b) - int(a),
    r"remainder of (\d+) / (\d+)\?": lambda a, b: int(a) % int(b),
    r"binary ([01]+) in decimal": lambda bits: int(bits, 2),
}


def with_verb(items, verb):
    return [item for item in items if verb in item["verbs"]]


def named(items, name):
    return [item for item in items if name in item["name"]]


class Explorer:
    """Searches well, fetches keys, and sees off pursuers, but ignores its needs and the students.

    It charges its phone only once it has been refused its ride.
    """

    def __init__(self, seed=0, has_friends=False):
        self.random = random.Random(seed)
        self.has_friends = has_friends
        self.rooms, self.door_keys = {}, {}
        self.held, self.floor, self.people, self.vitals = [], [], [], {}
        self.here = self.start = None
        self.rooms_shared = 0
        self.reply = ""
        self.begin_round()

    def begin_round(self):
        self.contents, self.box_keys, self.spares = {}, {}, {}
        self.searched, self.ambushes, self.leads, self.no_sale = set(), set(), set(), set()
        self.reported, self.strongboxes = set(), set()
        self.heard = self.story = ""
        self.must_charge = self.won = self.round_over = False

    def hear(self, text, messages):
        text = " ".join(text.split())
        self.reply += " " + text
        self.heard += " " + text
        self.story += " " + text
        self.won |= "You win" in text
        self.round_over |= "A new round starts" in text
        for package, data in messages:
            if package == "Room.Info":
                self.here = data["num"]
                self.start = self.start or self.here
                self.rooms[self.here] = data
            elif package == "Rookery.Map":
                self.rooms.update({room["num"]: room for room in data["rooms"]})
            elif package == "Char.Vitals":
                self.vitals = data
            elif package == "Rookery.Here":
                self.people = data["characters"]
            elif package == "Char.Items.List" and data["location"] == "inv":
                self.held = data["items"]
            elif package == "Char.Items.List":
                self.floor = data["items"]
        self.contents[self.here] = self.floor
        # It leaves a room to the friend whom it has seen go in.
        for direction in re.findall(r"\b[A-Z]\w+ goes ([nsew])", text):
            self.note_searched_by_friend([self.rooms[self.here]["exits"].get(direction)])

    def note_searched_by_friend(self, rooms):
        self.searched.update(rooms)
        self.reported.update(rooms)

    def do(self, command):
        self.reply = ""
        yield command
        return self.reply

    def holds(self, name):
        return bool(named(self.held, name))

    def route(self, wanted, avoided=()):
        """The steps to the nearest wanted room, as (direction, room), or None."""
        queue, seen = deque([(self.here, [])]), {self.here, *avoided}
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
                    queue.append((beyond, way + [(direction, beyond)]))
        return None

    def step(self, direction):
        door = (self.here, direction)
        reply = yield from self.do(direction)
        if key := re.search(r"(?:It needs|You unlock the door with) the ([\w ]+)", reply):
            self.door_keys[door] = key[1]

    def head_for(self, wanted):
        """Uses `go` across what it has searched, and steps round any ambush that it knows of."""
        way = self.route(wanted)
        if not way:
            return False
        detour = self.route(wanted, self.ambushes - {self.here})
        if self.ambushes and detour and len(detour) <= len(way) + LONGEST_DETOUR:
            yield from self.step(detour[0][0])
            return True
        known = [room for _, room in way if room in self.rooms]
        before, reply = self.here, ""
        if len(known) > 1:
            reply = yield from self.do(f"go {self.rooms[known[-1]]['name'].lower()}")
        if self.here == before and "in the way" not in reply:
            yield from self.step(way[0][0])
        return True

    def note_news(self, heard):
        self.spares.update(re.findall(r"found an? ([\w ]+)\. There is a spare at ([\w' ]+)", heard))
        places = r"(?:off toward|is hidden at|taking again, at) ([\w' ]+)[.!]"
        self.leads.update(re.findall(places, heard))
        for rooms in re.findall(r'shouts,? "done ([\d ]+)', heard):
            self.note_searched_by_friend([int(room) for room in rooms.split()])
        self.strongboxes.update(map(int, re.findall(r"strongbox at (\d+)", heard)))
        if self.holds("silver key"):
            self.searched -= self.strongboxes
            self.strongboxes.clear()
        for direction in re.findall(r"lying in wait, (\w)\w+ of here", heard):
            self.ambushes.add(self.rooms[self.here]["exits"].get(direction))
        if "snatches" in heard or "You fall asleep" in heard:
            self.ambushes.clear()
        if re.search("is back in hiding|is hidden at|You fall asleep", heard):
            self.searched.clear()
        self.leads.discard(self.rooms[self.here]["name"])

    def share_map(self):
        if len(self.rooms) > self.rooms_shared:
            self.rooms_shared = len(self.rooms)
            yield from self.do("share map with all")

    def tell_friends(self):
        """It says where it has looked, so that they can look elsewhere."""
        news = self.searched - self.reported
        is_at_strongbox = self.here in news and named(self.floor, "strongbox")
        if is_at_strongbox:
            yield from self.share_map()
            yield from self.do(f"shout strongbox at {self.here}")
        if len(news) >= ROOMS_IN_A_REPORT or is_at_strongbox:
            self.reported |= news
            yield from self.do("shout done " + " ".join(map(str, sorted(news))))

    def trick(self):
        """The line that gets it past a pursuer here, if it knows one."""
        return "talk figure" if "You point, and shout" not in self.story else None

    def handle_villains(self):
        notes = [person.get("note", "") for person in self.people]
        if "dragging a wriggling sack" in notes:
            villain = self.people[notes.index("dragging a wriggling sack")]
            yield from self.do(f"talk {villain['name'].split()[0]}")
            return True
        if "lying in wait" not in notes or not self.holds(GOAL):
            self.ambushes.discard(self.here)
            return False
        if trick := self.trick():
            yield from self.do(trick)
            return True
        self.ambushes.add(self.here)
        room = self.here
        ways = list(self.rooms[room]["exits"])
        self.random.shuffle(ways)
        for direction in ways:
            if self.here == room:
                yield from self.step(direction)
        return True

    def can_open(self, room):
        return any(self.holds(key) for (place, _), key in self.box_keys.items() if place == room)

    def wants(self, item):
        if "take" not in item["verbs"] or item["kind"] in ("spinner", "radioactive"):
            return False
        return GOAL in item["name"] or (self.is_key(item) and not self.holds(item["name"]))

    @staticmethod
    def is_key(item):
        return item["name"].split()[-1] in ("key", "card", "pass")

    def search_room(self):
        room = self.here
        if any(map(self.wants, self.floor)):
            yield from self.do("take all")
            return True
        shut = {(room, box["id"]) for box in with_verb(self.floor, "open")}
        self.box_keys = {box: key for box, key in self.box_keys.items()
                         if box[0] != room or box in shut}
        for box in with_verb(self.floor, "open"):
            key = self.box_keys.get((room, box["id"]))
            if not key or self.holds(key):
                reply = yield from self.do(f"open {box['name'].split()[-1]}")
                self.box_keys.pop((room, box["id"]), None)
                if needed := re.search(r"It needs the ([\w ]+)", reply):
                    self.box_keys[room, box["id"]] = needed[1]
                return True
        self.searched.add(room)
        return False

    def outlets(self, room):
        return named(self.contents.get(room, []), "outlet")

    def find_charge(self):
        if self.outlets(self.here) and self.here not in self.no_sale:
            if "more than you have" in (yield from self.do("charge")):
                self.no_sale.add(self.here)
            else:
                self.must_charge = False
            return True
        return (yield from self.head_for(lambda room: self.outlets(room)
                                         and room not in self.no_sale))

    def go_home(self):
        if self.must_charge:
            return (yield from self.find_charge())
        if self.here != self.start:
            return (yield from self.head_for(lambda room: room == self.start))
        self.must_charge = "'charge' it" in (yield from self.do("leave"))
        return True

    def explore(self):
        leads = self.rooms_called(self.leads)
        if self.holds(DEN_KEY):
            leads += self.possible_dens() - self.searched - {self.here}
        elif DEN_KEY in self.spares:
            leads += self.rooms_called([self.spares[DEN_KEY]])
        if leads and (yield from self.head_for(lambda room: room in leads)):
            return True
        spares = self.rooms_called([place for key, place in self.spares.items()
                                    if key != "locker key" and not self.holds(key)])
        return (yield from self.head_for(lambda room: room != self.here and (
            room not in self.searched or room in spares or self.can_open(room))))

    def possible_dens(self):
        """The rooms that it knows of, less those that it can reach by way of the other locks."""
        outer, queue = {self.start}, [self.start]
        for room in queue:
            info = self.rooms.get(room, {"exits": {}})
            for direction, beyond in info["exits"].items():
                key = self.door_keys.get((room, direction), DEN_KEY)
                if beyond not in outer and (direction not in info["locked"] or key != DEN_KEY):
                    outer.add(beyond)
                    queue.append(beyond)
        return {room for info in self.rooms.values() for room in info["exits"].values()} - outer

    def rooms_called(self, names):
        return [number for number, room in self.rooms.items() if room["name"] in names]

    def look_after_itself(self, heard):
        yield from ()
        return False

    def take_turn(self):
        heard, self.heard = self.heard, ""
        self.note_news(heard)
        if self.has_friends and re.search("You have found an? (?!locker)", heard):
            yield from self.share_map()
        if ((yield from self.handle_villains()) or (yield from self.look_after_itself(heard))
                or (yield from self.search_room())
                or (self.holds(GOAL) and (yield from self.go_home()))):
            return
        if self.has_friends and f"found {GOAL}" not in self.story:
            yield from self.tell_friends()
        if (yield from self.explore()):
            return
        # Something has been moved, so it searches afresh.
        self.searched = {self.here}
        if not (yield from self.explore()):
            yield from self.do("give up")

    def play(self):
        while not self.round_over:
            yield from self.take_turn()


class Bot(Explorer):
    """While it is `careful`, it also eats, charges, shops, and deals with the students."""

    careful = True

    def wants(self, item):
        is_useful = item["kind"] not in ("spinner", "radioactive") and not self.is_key(item)
        return super().wants(item) or (self.careful and is_useful and "take" in item["verbs"])

    def trick(self):
        if self.careful and self.holds("chicken"):
            return "use chicken"
        if self.careful and not super().trick() and self.vitals["energy"] >= 55:
            return "flash"
        return super().trick()

    def deal_with_students(self, heard):
        for pattern, solve in QUESTIONS.items():
            if question := re.search(pattern, heard):
                yield from self.do(f"answer {solve(*question.groups())}")
                return True
        if "offers you some food" in heard and self.vitals["hp"] <= DESPERATE_AT:
            yield from self.do("accept")
            return True
        if named(self.people, "business student"):
            for item in self.held:
                if item["kind"] in ("medal", "chalice", "treasure"):
                    yield from self.do(f"give {item['kind']} to business")
                    return True
        if "a hint is" in heard and self.vitals["money"] >= 25:
            yield from self.follow_hint((yield from self.do("accept")))
            return True
        return False

    def follow_hint(self, hint):
        way = re.search(r"To get there, go ([\w ,]+)", hint)
        for count, direction in re.findall(r"(\d*) ?([nsew])\w+", way[1] if way else ""):
            for _ in range(int(count or 1)):
                yield from self.step(direction)

    def sells_food(self, room):
        return room not in self.no_sale and any(
            not item.get("note") for item in named(self.contents.get(room, []), "vending"))

    def has_food(self, room):
        return with_verb(self.contents.get(room, []), "eat") or self.sells_food(room)

    def feed(self):
        health, food = self.vitals["hp"], with_verb(self.held, "eat")
        if food and health <= EAT_AT:
            yield from self.do("eat")
            return True
        if not food and health <= EAT_AT and self.sells_food(self.here):
            if "That cost you" not in (yield from self.do("buy food")):
                self.no_sale.add(self.here)
            return True
        return not food and health <= FORAGE_AT and (yield from self.head_for(self.has_food))

    def keep_charged(self):
        energy = self.vitals["energy"]
        is_free = named(self.floor, "power outlet")
        if (is_free and energy < 70) or (self.holds("power bank") and energy < 30):
            yield from self.do("charge")
            return True
        if self.holds(GOAL) and energy < 30:
            return (yield from self.find_charge())
        return False

    def shop(self):
        if not named(self.floor, "prize counter") or self.holds("chicken"):
            return False
        return self.vitals["money"] >= 30 and "You buy" in (yield from self.do("buy chicken"))

    def look_after_itself(self, heard):
        return self.careful and (
            (yield from self.deal_with_students(heard)) or (yield from self.feed())
            or (yield from self.keep_charged()) or (yield from self.shop()))
