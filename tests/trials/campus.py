"""Bots play rounds of the campus at a person's pace, on the clock of lockstep.c."""

import heapq
import json
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from statistics import median

from harness import BUILD, GMCP, SOURCE, TELNET_COMMAND
from trials.campus_bot import Bot

NAMES = ["Ann", "Bob", "Cat", "Dan"]
THINKING_SECONDS = 1.5
KEYS_A_SECOND = 4
WORDS_READ_A_SECOND, WORDS_SKIMMED_A_SECOND = 4, 16
LONGEST_ROUND = 3600
CAREFUL, CARELESS = True, False
LOCK = re.compile(r"You unlock the door with the ([\w ]+),|You open the (strongbox)")


class Person:
    """A bot, and the time that it takes: it reads each new line, and skims those seen before."""

    def __init__(self, seed, has_friends):
        self.bot = Bot(seed, has_friends)
        self.lines_seen = set()
        self.unread_seconds = 0.0

    def receive(self, data):
        messages = []
        for command in TELNET_COMMAND.finditer(data):
            if command[1] == bytes([GMCP]):
                package, _, body = command[2].decode().partition(" ")
                messages.append((package, json.loads(body) if body else None))
        text = TELNET_COMMAND.sub(b"", data).decode()
        for line in text.splitlines():
            speed = WORDS_SKIMMED_A_SECOND if line in self.lines_seen else WORDS_READ_A_SECOND
            self.unread_seconds += len(line.split()) / speed
            self.lines_seen.add(line)
        self.bot.hear(text, messages)

    def play(self):
        """Yields seconds to let pass, and lines to send."""
        turns = self.bot.play()
        while True:
            reading, self.unread_seconds = self.unread_seconds, 0.0
            yield reading + THINKING_SECONDS
            command = next(turns, None)
            if command is None:
                return
            yield (len(command) + 1) / KEYS_A_SECOND
            yield command


@dataclass
class Round:
    won: bool
    minutes: float
    slept: bool
    chased: bool
    snatched: bool
    lowest_health: int
    locks: tuple


class Game:
    def __init__(self, seed, party=1):
        self.process = subprocess.Popen(
            [BUILD / "tests/trials/lockstep"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.people = {name: Person(seed * len(NAMES) + index, party > 1)
                       for index, name in enumerate(NAMES[:party])}
        self.step(f"world {SOURCE}/worlds/campus.yaml")
        self.step(f"seed {seed}")
        for name in self.people:
            self.step(f"join {name} gmcp")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.communicate()

    def step(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()
        while header := self.process.stdout.readline().split():
            self.people[header[0].decode()].receive(self.process.stdout.read(int(header[1])))
        assert self.process.poll() is None, f"the game ended at: {line}"

    def play_round(self, careful):
        bots = [person.bot for person in self.people.values()]
        for bot in bots:
            bot.careful = careful
        queue = [(0, name, person.play()) for name, person in self.people.items()]
        now, lowest = 0, 100  # The time is in ticks, of which a second has 20.
        while not bots[0].round_over and now < LONGEST_ROUND * 20:
            due, name, turns = heapq.heappop(queue)
            if due > now:
                self.step(f"wait {(due - now) / 20}")
                now = due
            deed = next(turns, 1.0)
            if isinstance(deed, str):
                self.step(f"{name}> {deed}")
                deed = 0
            lowest = min(lowest, bots[0].vitals["hp"])
            heapq.heappush(queue, (now + round(deed * 20), name, turns))
        story = " ".join(bot.story for bot in bots)
        return Round(won=any(bot.won for bot in bots), minutes=now / 20 / 60,
                     slept="You fall asleep" in story,
                     chased=bool(re.search("bars the way|closes in on", story)),
                     snatched="snatches" in story, lowest_health=lowest,
                     locks=tuple(dict.fromkeys("".join(key) for key in LOCK.findall(story))))

    def await_next_round(self):
        for person in self.people.values():
            person.bot.begin_round()
        self.step(f"wait until {NAMES[0]} sees begins")
        for person in self.people.values():
            person.bot.begin_round()


def play(seed, styles, party=1):
    """A round for each of `styles`, until one is not won."""
    with Game(seed, party) as game:
        rounds = [game.play_round(styles[0])]
        while len(rounds) < len(styles) and rounds[-1].won:
            game.await_next_round()
            rounds.append(game.play_round(styles[len(rounds)]))
    return rounds


class Figures:
    def __init__(self, rounds):
        def share(test):
            return sum(map(test, rounds)) / len(rounds)
        self.count = len(rounds)
        self.won = share(lambda each: each.won)
        self.won_awake = share(lambda each: each.won and not each.slept)
        self.minutes = median(each.minutes for each in rounds)
        self.lowest_health = median(each.lowest_health for each in rounds)
        self.chased = share(lambda each: each.chased)
        self.snatched = share(lambda each: each.snatched)
        orders = Counter(each.locks for each in rounds)
        self.commonest_order = max(orders.values()) / len(rounds)

    def __str__(self):
        return (f"{self.count} rounds, won {self.won:.0%}, without sleeping {self.won_awake:.0%}, "
                f"median {self.minutes:.1f} minutes, lowest health {self.lowest_health:.0f}, "
                f"chased {self.chased:.0%}, snatched {self.snatched:.0%}, "
                f"commonest order of locks {self.commonest_order:.0%}")


def measure(seeds, styles, party=1):
    """The figures for the first round of each seed, for the second, and so on."""
    games = [play(seed, styles, party) for seed in range(1, seeds + 1)]
    return [Figures([rounds[index] for rounds in games if index < len(rounds)])
            for index in range(len(styles))]
