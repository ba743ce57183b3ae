"""The room and the time that saves may take."""

import os
import re
import signal

import pytest

from builders import join
from harness import ADMIN, count_to
from trials import sites
from trials.sites import MIB, MINUTE, capped

serve, timed = sites.serve, sites.timed


def add_food(site, count):
    site.sql(f"{count_to(count)} INSERT INTO things (save, kind, room)"
             " SELECT 'live', 'food', 2 FROM n")


def test_players_saves_together(serve):
    site = serve()
    ann, bob = site.create("Ann"), site.create("Bob")
    join(site, "Boss", "admin").do(*(f"save s{number}" for number in range(198)))
    add_food(site, 10000)
    assert ann.do("save one", "save two", "save two").count("saved as") == 3
    assert "no room for more" in ann.do("save three")
    assert re.search("saved as.*\n.*no room for more", bob.do("save one", "save two"), re.DOTALL)


def test_players_wait_for_their_share_of_the_time_for_copying(serve):
    site = serve()
    savers = [site.create(f"Pupil{number}") for number in range(5)]
    add_food(site, 20000)
    for saver in savers * 10:
        reply = saver.do("save mine")
        assert "saved as" in reply
        if "waits its turn" in reply:
            return
    pytest.fail("nobody had to wait")


def test_those_who_have_not_saved_for_two_minutes_get_every_other_turn(timed):
    rested = [timed.create(f"Rested{number}") for number in range(3)]
    recent = [timed.create(f"Recent{number}") for number in range(6)]
    for savers, seconds in (rested, 2), (recent, 2 * MINUTE - 1):
        for saver in savers:
            assert "saved as" in saver.do("save early")
        timed.let_pass(seconds)
    # The server is stopped while they ask, so that all are waiting before any is served. The rested
    # are in the middle, which a single queue would reach last, as it serves both of its ends.
    askers = recent[:3] + rested + recent[3:]
    timed.process.send_signal(signal.SIGSTOP)
    try:
        os.waitpid(timed.process.pid, os.WUNTRACED)
        for saver in askers:
            saver.send("save late")
    finally:
        timed.process.send_signal(signal.SIGCONT)
    for saver in askers:
        saver.expect("saved as")
    owners = timed.sql("SELECT owner FROM saves WHERE name LIKE '%late%' ORDER BY id")
    turns = [turn for turn, (owner,) in enumerate(owners) if owner.startswith("Rested")]
    assert len(owners) == 9 and turns in ([0, 2, 4], [1, 3, 5])


def test_an_import(serve, tmp_path):
    site, file = serve(), tmp_path / "export.db"
    site.admin("export", "live", file)
    for size, cause in (512 * MIB, ""), (512 * MIB + 1, "larger than 512 MiB"):
        os.truncate(file, size)
        result = capped(ADMIN, "--db", site.db, "import", file, size)
        assert result.returncode == bool(cause) and cause in result.stderr
