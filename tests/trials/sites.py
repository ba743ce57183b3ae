"""What the trials of docs/limits.md share. They reach each limit and then pass it with the default
settings, under a cap on memory and time.

For rates and durations, libfaketime holds the server's clock still, and the test moves it on.
"""

import os
import re
import resource
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from builders import join
from harness import COTTAGE, Server, cap_resources, count_to, run
from wire import fetch

MINUTE, HOUR, DAY = 60, 3600, 86400
MIB = 1 << 20


class Site(Server):
    is_capped = True

    def metric(self, name):
        return int(re.search(rb"(?m)^rookery_%s (\d+)" % name.encode(),
                             fetch(self.http_port, "/metrics").body)[1])

    def visit(self, *lines):
        """All that a new connection is told before it quits."""
        with closing(self.connect()) as visitor:
            visitor.send(*lines, "quit")
            return visitor.expect_close()

    def close(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        print(" peak", *re.findall(r"VmHWM:\s*(.*)", status))
        super().close()


class TimedSite(Site):
    """Ann and Bob are playing, and so is Boss, an admin."""

    def __init__(self, directory, *arguments):
        self.clock_file, self.now = directory / "clock", datetime(2030, 1, 1)
        self.set_clock()
        library, = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")
        super().__init__(directory, *arguments, env=os.environ | {
            "LD_PRELOAD": str(library), "FAKETIME_TIMESTAMP_FILE": str(self.clock_file),
            "FAKETIME_NO_CACHE": "1", "TZ": "UTC"})
        self.ann, self.bob = self.create("Ann"), self.create("Bob")
        self.boss = join(self, "Boss", "admin")

    def set_clock(self):
        draft = self.clock_file.with_suffix(".new")
        draft.write_text(str(self.now))
        draft.replace(self.clock_file)

    def let_pass(self, seconds):
        self.now += timedelta(seconds=seconds)
        self.set_clock()
        self.settle()

    def settle(self):
        """Enough turns for whatever is due."""
        for _ in range(20):
            self.boss.do()


@pytest.fixture
def serve(tmp_path):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        def start(world=COTTAGE, *options, sort=Site):
            if isinstance(world, str):
                (tmp_path / "world.yaml").write_text(world)
                world = tmp_path / "world.yaml"
            site = sort(tmp_path, world, "--metrics-from", "127.0.0.1", *options)
            return stack.enter_context(closing(site))
        yield start


@pytest.fixture
def timed(serve):
    """Chat and deeds are limited as by default, and commands do not wait."""
    return serve("kinds: {gem: {like: thing}}\nrooms: {hall: {contents: [gem]}}",
                 "--rate", 1000000, "--autosave-minutes", 0, sort=TimedSite)


def capped(*command, **options):
    return run(*command, preexec_fn=cap_resources, **options)


def add_accounts(site, count):
    site.sql(f"{count_to(count)} INSERT INTO accounts (name, password_hash)"
             " SELECT 'Pupil' || i, (SELECT password_hash FROM accounts) FROM n")
