"""Follows a page of the manual as its reader would.

A fenced block with a file's name after its language is saved as that file, or for YAML, added to
it. A `console` block is typed: `$ ` starts a command, `> ` a line for the game that the last
`rookery` began, and `Ann> ` a line that Ann sends to the last `rookeryd`. The lines under each are
what it must print, where `...` stands for any number of lines. `Ann| ` is a line of a long entry.
"""

import os
import re
import shlex
import socket
import subprocess
from contextlib import ExitStack

from harness import ADMIN, PATIENCE, ROOKERY, ROOKERYD, Player, Server

BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
STEP = re.compile(r"^(\$|\w*>|\w+\|) (.*)\n((?:(?!\$ |\w*> |\w+\| ).*\n)*)", re.MULTILINE)


def entries(lines):
    """Splits YAML into its outermost entries, each a list of lines."""
    found = []
    for line in lines:
        if line.startswith(re.match(r" *", lines[0])[0] + " "):
            found[-1].append(line)
        else:
            found.append([line])
    return found


def add_yaml(old, new):
    """Puts lines under the keys that they repeat, as text, to keep the line numbers."""
    merged = entries(old)
    for entry in entries(new):
        key = re.match(r" *\w[\w ]*:", entry[0])
        same = [known for known in merged if key and known[0].startswith(key[0])]
        if not same:
            merged.append(entry)
        elif entry[0] == same[0][0] == key[0]:
            same[0][1:] = add_yaml(same[0][1:], entry[1:])
        else:
            same[0][:] = entry
    return [line for entry in merged for line in entry]


def tidy(text):
    return "".join(line.rstrip() + "\n" for line in text.strip("\n").splitlines())


def fits(shown, printed):
    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n"
                      for line in tidy(shown).splitlines())
    return re.fullmatch(pattern, tidy(printed))


class Reader(ExitStack):
    """Someone at a shell in `folder`, with the programs installed."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        programs = [str(program.parent) for program in (ROOKERY, ROOKERYD, ADMIN)]
        self.environment = {**os.environ, "XDG_DATA_HOME": str(folder / "data"), "USER": "ann",
                            "PATH": os.pathsep.join([*programs, os.environ["PATH"]])}
        self.game = self.enter_context(ExitStack())
        self.players = {}
        self.server = None

    def follow(self, page):
        """Yields each line typed, what the page shows for it, and what it printed."""
        for language, name, text in BLOCK.findall(page):
            if name:
                self.save(self.folder / name, text)
                continue
            assert language == "console" and STEP.match(text), f"nothing runs this:\n{text}"
            steps = STEP.findall(text)
            for (prompt, line, shown), after in zip(steps, [*steps[1:], [""]]):
                if after[0].endswith("|") or prompt.endswith("|"):
                    yield line, shown, self.enter(prompt, line)
                else:
                    yield line, shown, self.type(prompt, line)
            self.game.close()

    def save(self, path, text):
        lines = text.splitlines()
        if path.suffix == ".yaml" and path.exists():
            lines = add_yaml(path.read_text().splitlines(), lines)
        path.write_text("\n".join(lines) + "\n")

    def type(self, prompt, line):
        if prompt != "$":
            if prompt not in self.players:
                self.players[prompt] = self.server.connect()
                self.players[prompt].do()
            return self.players[prompt].do(line)
        words = shlex.split(line)
        if words[0] == "rookery":
            return self.play(words)
        if words[0] == "rookeryd" and (words[1] == "--empty" or not words[1].startswith("--")):
            return self.host(words)
        return subprocess.run(line, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, timeout=PATIENCE, cwd=self.folder,
                              env=self.environment).stdout

    def enter(self, prompt, line):
        """Within an entry, no marker can be sent to find the end of a reply."""
        player = self.players[prompt[:-1] + ">"]
        player.send(line)
        return "" if prompt.endswith("|") else player.expect('".cancel".\n')

    def play(self, words):
        near, far = socket.socketpair()
        near.settimeout(PATIENCE)
        with far:
            client = subprocess.Popen(words, stdin=far, stdout=far, stderr=far, cwd=self.folder,
                                      env=self.environment)
        self.game.enter_context(near)
        self.game.callback(client.wait, PATIENCE)
        self.game.callback(near.shutdown, socket.SHUT_WR)
        self.players[">"] = Player(None, link=near)
        return self.players[">"].do()

    def host(self, words):
        """On free ports, which are then reported as the usual ones."""
        self.server = Server(self.folder, *words[1:], "--http-port", 0, cwd=self.folder)
        self.callback(self.server.close)
        banner = self.server.banner.replace(f":{self.server.port}\n", ":4000\n")
        banner = re.sub(r"#setup=\w+", "#setup=CODE", banner)
        return banner.replace(f":{self.server.http_port}/", ":4001/")


def follow_page(page, folder):
    """Fails unless each step prints what the page shows. Returns how many steps there are."""
    steps = 0
    with Reader(folder) as reader:
        for line, shown, printed in reader.follow(page.read_text()):
            assert fits(shown, printed), f"{line!r} printed:\n{printed}\nThe page has:\n{shown}"
            steps += 1
    return steps
