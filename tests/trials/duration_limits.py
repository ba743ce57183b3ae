"""How long things last, and how long they are waited for."""

import select
import signal
import subprocess
from contextlib import closing

import pytest

from harness import ADMIN, eventually
from trials import sites
from trials.sites import DAY, HOUR, MINUTE, Site
from web_console import Client
from wire import Wire

serve, timed = sites.serve, sites.timed


# Each function begins something, and returns a way to ask whether it still lasts.

def waiting_to_log_in(site):
    visitor = site.connect()
    visitor.do()

    def lasts():
        visitor.send("quit")
        return "too long" not in visitor.expect_close()
    return lasts


def half_a_request(site):
    wire = Wire(site.http_port)
    wire.send(b"GET /healthz HTTP/1.1\r\n")
    return lambda: not select.select([wire.socket], [], [], 0)[0]


def console_session(site):
    client = Client.log_in(site, "Boss")
    return lambda: client.ask("who", automatic=True)[0] == 200


def resume_code(site):
    name = f"Pupil{len(site.players)}"
    pupil = site.create(name, packages=["Rookery"])
    line = "resume {name} {token}".format(**pupil.expect_gmcp("Rookery.Session"))
    pupil.close()
    eventually(lambda: site.sql("SELECT token_expires FROM accounts WHERE name = ?", name)[0][0])
    return lambda: "has ended" not in site.visit(line)


def recent_chat(site):
    site.ann.do("chat hello")
    return lambda: "hello" in site.ann.do("chat")


def closed_report(site):
    site.ann.do("report Bob rude")
    site.boss.do("reports close 1", "reports close 2")
    return lambda: site.sql("SELECT * FROM reports")


def transcript(site):
    site.boss.do("transcript on 365", "say hello")
    return lambda: site.sql("SELECT * FROM transcript")


# How long it lasts, and how closely that is tried: what is stored is cleared away once a minute.
DURATIONS = {
    waiting_to_log_in: (300, 1), half_a_request: (MINUTE, 1), console_session: (HOUR, 1),
    resume_code: (DAY, 1), recent_chat: (2 * HOUR, MINUTE), closed_report: (365 * DAY, MINUTE),
    transcript: (365 * DAY, MINUTE),
}


@pytest.mark.parametrize("begin", DURATIONS)
def test_a_duration(timed, begin):
    seconds, margin = DURATIONS[begin]
    first_lasts, second_lasts = begin(timed), begin(timed)
    timed.settle()
    timed.let_pass(seconds - margin)
    assert first_lasts()
    timed.let_pass(2 * margin)
    eventually(lambda: not second_lasts())


def test_rookery_admin_waits_longer_for_a_reload(tmp_path):
    with closing(Site(tmp_path)) as server:
        server.process.send_signal(signal.SIGSTOP)
        with subprocess.Popen([ADMIN, "--db", server.db, "reload"]) as reload:
            try:
                eventually(lambda: server.sql("SELECT 1 FROM requests"), "the request")
                assert "did not answer" in server.admin("newround", status=1)
            finally:
                server.process.send_signal(signal.SIGCONT)
        assert reload.returncode == 0
