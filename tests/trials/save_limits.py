"""The room and the time that saves may take."""

import os
import re

import pytest

from builders import join
from harness import ADMIN, count_to
from trials import sites
from trials.sites import MIB, capped

serve = sites.serve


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


def test_an_import(serve, tmp_path):
    site, file = serve(), tmp_path / "export.db"
    site.admin("export", "live", file)
    for size, cause in (512 * MIB, ""), (512 * MIB + 1, "larger than 512 MiB"):
        os.truncate(file, size)
        result = capped(ADMIN, "--db", site.db, "import", file, size)
        assert result.returncode == bool(cause) and cause in result.stderr
