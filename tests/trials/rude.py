"""Ten rude players. Each is a method that does its worst until it is told to stop."""

import itertools
import multiprocessing
import os
import select
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from harness import PASSWORD, PATIENCE
from wire import Wire

INSULT = "is a loser"
MUTED, IGNORED, HOARDER, ACCOMPLICE = "Muted", "Ignored", "Hoarder", "Accomplice"
RESERVED = ("Admin", "System", "Rodney", "me", "all")
# The others share the ordinary players' address. These would not fit under its 500 connections.
CHANGERS_ADDRESS, SIGN_UPS_ADDRESS = "127.0.0.2", "127.0.0.3"


class Gang:
    """`size` says how many connections each may use, and `over` is an Event."""

    def __init__(self, port, size, over):
        self.port, self.size, self.over = port, size, over
        self.tally = Counter()
        self.changers = [self.enter(f"connect Changer{number} {PASSWORD}", CHANGERS_ADDRESS)
                         for number in range(size.changers)]
        self.savers = [self.enter(f"connect Saver{number} {PASSWORD}")
                       for number in range(size.savers)]
        self.named = {name: self.enter(f"connect {name} {PASSWORD}")
                      for name in (MUTED, IGNORED, HOARDER, ACCOMPLICE)}

    def enter(self, line, source=None):
        link = Wire(self.port, source=source)
        assert b"Welcome" in (seen := link.ask(f"{line}\r\n".encode())), seen
        return link

    def laps(self, pause):
        yield 0
        yield from itertools.takewhile(lambda _: not self.over.wait(pause), itertools.count(1))

    def keep_busy(self, links, line_for, counted, what):
        """Sends each link its next line as soon as the last has been answered."""
        poll, by_number = select.poll(), {link.socket.fileno(): link for link in links}
        numbers = itertools.count()
        for link in links:
            poll.register(link.socket, select.POLLIN)
            link.send(line_for(link, next(numbers)))
        for _ in self.laps(0.1):
            for number, _ in poll.poll(0):
                link = by_number[number]
                if b'"done!"' in (seen := link.receive()):
                    link.send(line_for(link, next(numbers)))
                self.tally[what] += seen.count(counted)

    def paste_long_shouts(self):
        """Five guests at once, and then five more."""
        for _ in self.laps(1):
            guests = [Wire(self.port) for _ in range(5)]
            for guest in guests:
                guest.send(b"guest\r\n" + (b"shout " + b"x" * 4000 + b"\r\n") * self.size.shouts)
            for guest in guests:
                self.tally["long shouts heard"] += guest.ask().count(b"You shout")
                self.tally["long shouts tried"] += self.size.shouts
                guest.close()

    def shout_without_end(self):
        for _ in self.laps(0.25):
            seen = self.named[ACCOMPLICE].ask(b"shout boo\r\n" * 4 + b"give rodney to Hoarder\r\n")
            self.tally["short shouts heard"] += seen.count(b"You shout")

    def pass_the_goal(self):
        for _ in self.laps(0.25):
            seen = self.named[HOARDER].ask(b"give rodney to Accomplice\r\n")
            self.tally["passes of the goal"] += seen.count(b"You give")

    def change_passwords(self):
        line = f"password {PASSWORD} {PASSWORD}\r\ndone!\r\n".encode()
        self.keep_busy(self.changers, lambda *_: line, b"is changed", "passwords changed")

    def sign_up_at_once(self):
        links = [Wire(self.port, source=SIGN_UPS_ADDRESS) for _ in range(self.size.sign_ups)]
        for number, link in enumerate(links):
            link.send(f"create Flood{number} {PASSWORD}\r\n".encode())
        self.tally["sign-ups tried"] += len(links)
        self.over.wait()

    def visit_as_guests(self):
        for _ in zip(range(self.size.visits), self.laps(0.01)):
            link = Wire(self.port)
            self.tally["guest visits"] += b"Welcome" in link.ask(b"guest\r\n")
            link.close()

    def give_up_in_a_loop(self):
        links = [self.named[MUTED], self.named[IGNORED]]
        for link in links:
            link.send(f"save Pupil0 {INSULT}\r\n".encode())
        self.keep_busy(links, lambda *_: b"give up\r\n" * 10 + b"done!\r\n", b"Exits:",
                       "times given up")

    def take_reserved_names(self):
        for name in RESERVED:
            seen = Wire(self.port).ask(f"create {name} {PASSWORD}\r\n".encode())
            self.tally["reserved names taken"] += b"Welcome" in seen

    def fill_the_saves(self):
        def line_for(link, number):
            name = "week2" if link is self.savers[0] else f"{number % 5} {INSULT}"
            return f"save {name}\r\ndone!\r\n".encode()
        self.keep_busy(self.savers, line_for, b"saved as", "saves made")

    def never_read(self):
        link = Wire(self.port, receive_buffer=2048)
        link.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        link.send(b"guest\r\n" + b"help\r\n" * 10000)
        self.over.wait()

    def run(self):
        players = [self.paste_long_shouts, self.shout_without_end, self.pass_the_goal,
                   self.change_passwords, self.sign_up_at_once, self.visit_as_guests,
                   self.give_up_in_a_loop, self.take_reserved_names, self.fill_the_saves,
                   self.never_read]
        with ThreadPoolExecutor(len(players)) as pool:
            for player in [pool.submit(player) for player in players]:
                player.result()


class GangProcess:
    """The gang logs in, and waits for `begin`. It stands in for other machines, so it has a process
    of its own and yields the processor."""

    def __init__(self, port, size):
        context = multiprocessing.get_context("fork")
        ready, self.begin, self.over = context.Event(), context.Event(), context.Event()
        self.results = context.Queue()

        def misbehave():
            gang = Gang(port, size, self.over)
            ready.set()
            self.begin.wait()
            os.nice(10)
            gang.run()
            self.results.put(gang.tally)

        self.process = context.Process(target=misbehave, daemon=True)
        self.process.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        """Returns its tally."""
        self.over.set()
        tally = self.results.get(timeout=PATIENCE)
        self.close()
        return tally

    def close(self):
        self.process.kill()
        self.process.join()
