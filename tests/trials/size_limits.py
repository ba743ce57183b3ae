"""How much the server keeps, sends at once or reads from a file."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from builders import join
from harness import ADMIN, COTTAGE, ROOKERYD, cap_resources, count_to, eventually, run
from trials import sites
from trials.sites import MIB, capped
from web_console import Client

serve = sites.serve


def test_recent_chat_is_forgotten_past_its_size(serve):
    site = serve()
    ann = site.guest()
    ann.do("chat hello")
    for lines, is_kept in (3900, True), (300, False):
        for _ in range(lines // 20):
            ann.do(*["say " + "x" * 4000] * 20)
        assert ("hello" in ann.do("chat")) == is_kept


def test_the_transcript_and_the_reserve_stop_growing(serve):
    site = serve()
    boss = join(site, "Boss", "admin")
    reserve = Path(f"{site.db}-reserve")
    assert reserve.stat().st_size == MIB
    site.sql(f"{count_to(499999)} INSERT INTO transcript SELECT i + 1, datetime(), '2999-01-01',"
             " 'say', 1, 'Boss', NULL, NULL, printf('%100d', i) FROM n")
    for first in 1, 2:
        assert "hello" in boss.do("transcript on", "say hello", "transcript Boss 200")
        assert site.sql("SELECT min(id), count(*) FROM transcript") == [(first, 500000)]
    site.stop()
    site.start()
    eventually(lambda: reserve.stat().st_size == 64 * MIB)


def test_a_full_mailbox_takes_mail_from_staff(serve):
    site = serve()
    ann, bob, boss = site.create("Ann"), site.create("Bob"), join(site, "Boss", "admin")
    site.sql(f"{count_to(199)} INSERT INTO mail (recipient, number, sender, is_read, words)"
             " SELECT 1, i + 1, 2, true, 'Hi' FROM n")
    assert re.search("You mail.*\n.*mailbox is full", bob.do("mail Ann hi", "mail Ann hi"))
    assert "You mail" in boss.do("mail Ann hi") and "holds 201" in ann.do("mailbox")


def test_one_command_acts_on_only_so_many_things(serve):
    ann = serve("kinds: {pin: {like: key}}\nrooms: {hall: {contents: [201 pin]}}").guest()
    assert "You take 200" in ann.do("take all") and "You take" in ann.do("take all")


def test_a_client_is_sent_only_the_near_rooms_of_a_large_map(serve, tmp_path):
    (tmp_path / "rooms.txt").write_text(run(ROOKERYD, "--generate", "50x50", "--seed", 1).stdout)
    site = serve(tmp_path / "rooms.txt")
    site.create("Ann")
    for seen in 1000, 1001:
        site.sql("DELETE FROM marks")
        site.sql(f"{count_to(seen)} INSERT INTO marks SELECT save_id, id, i FROM n, entities"
                 " WHERE name = 'Ann'")
        rooms = site.come_back("Ann", packages=["Rookery"]).expect_gmcp("Rookery.Map")["rooms"]
        assert rooms and (len(rooms) >= 1000) == (seen == 1000)


# The limit, a roster with so many, and its refusal.
ROSTERS = {
    "names": (10000, lambda n: "x," * 255 + "name\n" + ("1," * 255 + "Ann Lee\n") * n,
              "10000 names"),
    "bytes": (8 * MIB, lambda n: "name,notes\nAnn,".ljust(n, "x"), "larger than 8 MiB"),
    "columns": (256, lambda n: "x," * (n - 1) + "name\n" + "1," * (n - 1) + "Ann\n",
                "no heading"),
}


@pytest.mark.parametrize("name", ROSTERS)
def test_a_roster(serve, tmp_path, name):
    """One at the limit is only previewed, since 10,000 passwords take minutes to hash."""
    most, roster, cause = ROSTERS[name]
    site, file = serve(), tmp_path / "roster.csv"
    admin = Client.first_admin(site)
    assert admin.do("preview-roster", size=admin.upload(roster(most).encode()))["rows"]
    file.write_text(roster(most + 1))
    result = capped("prlimit", "--cpu=10", ADMIN, "--db", site.db, "account", "import", file)
    assert result.returncode == 1 and cause in result.stderr
    assert site.sql("SELECT count(*) FROM accounts") == [(1,)]


def test_a_config_file(serve, tmp_path):
    file = tmp_path / "config.yaml"
    file.write_text("#" * (256 << 10))
    serve(COTTAGE, "--config", file)
    file.write_text("#" * ((256 << 10) + 1))
    assert "limit of 256 KiB" in capped(ROOKERYD, "--config", file, cwd=tmp_path).stderr


def test_log_lines_that_nobody_reads_are_dropped_and_counted(serve):
    site = serve()
    join(site, "Boss", "admin")
    site.stop()
    site.process = subprocess.Popen(
        [str(part) for part in (*site.command, "--port", site.port)], stdout=subprocess.PIPE,
        stderr=subprocess.PIPE, preexec_fn=cap_resources)
    site.read_banner()
    boss = site.come_back("Boss")
    for _ in range(150):
        boss.do(*["announce " + "x" * 1000] * 20)
    assert any(b"lines were dropped" in line for line in site.process.stderr)


def test_the_log_of_the_database_stays_short(serve):
    site = serve()
    ann, sizes = site.guest(), []
    for _ in range(5000):
        ann.do("e", "w")
        sizes.append(os.stat(f"{site.db}-wal").st_size)
    assert max(sizes) < 65 * MIB
