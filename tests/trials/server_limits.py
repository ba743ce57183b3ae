"""The server's and the clients' limits in docs/limits.md that take a long time or a large load to
pass. Each is reached and then passed with the default settings, under a cap on memory and time.

For rates and durations, libfaketime holds the server's clock still, and the test moves it on.
"""

import itertools
import os
import re
import resource
import select
import signal
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from builders import join
from console import Console, data_directory, player_environment
from console_page import ConsolePage
from harness import (ADMIN, COTTAGE, PASSWORD, PATIENCE, ROOKERY, ROOKERYD, Server, cap_resources,
                     count_to, eventually, run)
from web_console import Client, setup_link
from wire import IAC, Wire, fetch

pytest_plugins = ["browser"]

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


def gather_crowd(site):
    for _ in range(20):
        site.guest()


# Rates.

def by_ann(line):
    return lambda site, number: site.ann.do(line)


def by_visitor(*lines):
    return lambda site, number: site.visit(*(line.format(number % 600) for line in lines))


def ask_for_code(site):
    site.boss.do("signup code acorn")


TOO_MUCH, TOO_MANY_TRIES = "said too much too quickly. Try again in", "too many wrong tries"

# How many go at once; some seconds, and how many more go after those; one try; its refusal; and
# what is done beforehand.
RATES = {
    "chat to a few": (163, 10, 10, by_ann("say " + "x" * 300), TOO_MUCH),
    "chat to a crowd": (40, 40, 10, by_ann("say " + "x" * 300), TOO_MUCH, gather_crowd),
    "chat of new sessions": (250, MINUTE, 25, by_visitor("guest", "say " + "x" * 3996), TOO_MUCH),
    "reports": (5, 10 * MINUTE, 5, by_ann("report Bob rude"), "too many"),
    "guests' reports": (100, 5 * MINUTE, 10, by_visitor("guest", *["report Bob rude"] * 5),
                        "not reported: there have been too many"),
    "searches": (30, MINUTE, 30, by_ann("report Guest9 rude"), "too many searches"),
    "guests": (500, 6, 50, by_visitor("guest"), "too many guests"),
    "sign-ups": (500, 6 * MINUTE, 50, lambda site, number: site.visit(
        f"create Pupil{number} {PASSWORD}"), "too many sign-ups", lambda site: site.let_pass(HOUR)),
    "logins": (100, 6, 10, by_visitor(f"connect Pupil0 {PASSWORD}"), "too many logins",
               lambda site: add_accounts(site, 1)),
    "wrong passwords": (10, MINUTE, 1, by_visitor("connect Ann wrong-one"), TOO_MANY_TRIES),
    "made-up passwords": (300, 2, 10, by_visitor("connect Ann 2b2b-2b2b-2b2b"), TOO_MANY_TRIES),
    "passwords of many": (500, 6, 50, by_visitor("connect Pupil{} wrong-one"), TOO_MANY_TRIES,
                          lambda site: add_accounts(site, 600)),
    "join codes": (500, 6, 50, by_visitor(f"create Cy {PASSWORD} oak"), TOO_MANY_TRIES,
                   ask_for_code),
    "resume codes": (500, 6, 50, by_visitor("resume Ann wrong"), TOO_MANY_TRIES),
    "password changes": (5, 2 * MINUTE, 1, by_ann(f"password {PASSWORD} {PASSWORD}"), "too often"),
    "saves": (10, 5 * MINUTE, 10, by_ann("save mine"), "too many saves"),
}


@pytest.mark.parametrize("name", RATES)
def test_a_rate(timed, name):
    burst, seconds, earned, attempt, refusal, *preparations = RATES[name]
    for prepare in preparations:
        prepare(timed)
    numbers = itertools.count()
    for allowed in burst, earned:
        refused = [refusal in attempt(timed, next(numbers)) for _ in range(allowed + 1)]
        assert refused.index(True) == allowed
        assert "Hall" in timed.bob.do("look")
        timed.let_pass(seconds)


@pytest.mark.parametrize("command, reply, quarters", [
    (b"look\n", b"Porch", 4), (b"look;look\n", b"Porch", 4), (IAC + b"\xf6", b"[Yes]", 1)],
    ids=["lines", "commands of a line", "keys"])
def test_commands_past_the_rate_wait(serve, command, reply, quarters):
    site = serve(COTTAGE, "--rate", 20, sort=TimedSite)
    site.settle = lambda: [site.metric("players") for _ in range(50)]
    wire = Wire(site.port)
    wire.do(b"guest\n")
    site.let_pass(MINUTE)
    wire.send(command * 1000)
    # The burst lets one more begin as it runs out.
    for expected in 400 // quarters + 1, 80 // quarters:
        for _ in range(expected):
            wire.until(reply)
        site.settle()
        assert reply not in wire.unread and not select.select([wire.socket], [], [], 0)[0]
        site.let_pass(1)


@pytest.mark.parametrize("is_crowded, told, in_full", [(False, 100, 40), (True, 20, 5)])
def test_deeds_are_summed_up_and_then_untold(timed, is_crowded, told, in_full):
    if is_crowded:
        gather_crowd(timed)
    timed.let_pass(MINUTE)
    timed.bob.do()
    assert timed.ann.do(*["take gem", "drop gem"] * 100).count("You drop") == 100
    timed.let_pass(5)
    seen = timed.bob.do()
    assert seen.count("Ann drops") == in_full + 1
    assert seen.count(f"And {told // 2 - in_full - 1} more") == 2
    timed.ann.do(*["take gem", "drop gem"] * 100)
    timed.let_pass(1)
    assert timed.bob.do().count("Ann ") == told // 10


# Durations. Each function begins something, and returns a way to ask whether it still lasts.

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


def test_a_console_session_ends_when_it_is_old_or_the_ninth_begins(timed):
    oldest, *others = [Client.log_in(timed, "Boss") for _ in range(9)]
    assert "log in again" in oldest.refused(401, "who")
    for _ in range(23):
        timed.let_pass(HOUR // 2)
        others[0].do("who")
    timed.let_pass(HOUR // 2)
    assert "log in again" in others[0].refused(401, "who")


def test_a_console_session_has_only_so_many_requests_unanswered(timed):
    request = ("POST /admin/api/motd HTTP/1.1\r\nHost: localhost\r\nContent-Length: 18\r\n"
               f'X-Rookery-Session: {Client.log_in(timed, "Boss").token}\r\n\r\n'
               '{"argument": "Hi"}').encode()
    wires = [Wire(timed.http_port) for _ in range(17)]
    with closing(sqlite3.connect(timed.db, timeout=PATIENCE)) as db:
        db.execute("BEGIN IMMEDIATE")
        for wire in wires:
            wire.send(request)
            timed.settle()
        assert b" 429 " in wires.pop().until(b"Too much has been asked")
    timed.let_pass(0.2)
    assert all(b" 200 " in wire.until(b"\r\n") for wire in wires)


# Connections and their output.

def deaf_guest(site):
    wire = Wire(site.port, receive_buffer=2048)
    wire.do(b"guest\n")
    return wire


def test_connections_from_one_address(serve):
    site = serve()
    players = [Wire(site.port) for _ in range(501)]
    assert sum(b"Too many connections" in wire.receive() for wire in players) == 1
    pages = [Wire(site.http_port) for _ in range(3001)]
    assert b"Too many connections" in pages[-1].until_closed()
    pages[-2].send(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert b" 200 " in pages[-2].until(b"\r\n")
    assert b"Exits:" in Wire(site.port, source="127.0.0.2").do(b"guest\n")


def test_connections_in_all(serve):
    site = serve(COTTAGE, "--per-address", 0)
    ann = site.guest()
    most = min(50000, resource.getrlimit(resource.RLIMIT_NOFILE)[1] - 64)
    crowd = []
    for number in range(most):
        crowd.append(Wire(site.port, source=f"127.0.0.{2 + number // 2000}"))
        assert (b"The server is full" in crowd[-1].receive()) == (number == most - 1)
    assert "Exits:" in ann.do("look")


def test_a_client_that_misses_chat_and_reads_nothing_for_a_minute_is_dropped(serve):
    site = serve(sort=TimedSite)
    site.ann.close()
    site.bob.close()
    deaf = deaf_guest(site)
    for _ in range(100):
        site.boss.do(*["say " + "x" * 4000] * 20)
    for seconds in range(5, 75, 5):
        site.let_pass(5)
        assert seconds >= 60 or site.metric("net_stalled_total") == 0
    assert site.metric("net_stalled_total") == 1
    assert b"fell too far behind" in deaf.until_closed()


@pytest.mark.parametrize("count, least, most", [(1, 2 * MIB, 8 * MIB), (300, MIB // 2, 2 * MIB)])
def test_output_that_cannot_be_skipped_is_bounded(serve, count, least, most):
    """`most` leaves room for what the kernel queues."""
    site = serve()
    boss = join(site, "Boss", "admin")
    deaf = [deaf_guest(site) for _ in range(count)]
    sent = 0
    while not site.metric("net_stalled_total"):
        sent += len(boss.do(*["announce " + "x" * 1000] * 20))
        assert sent < most
    assert sent > least and deaf and "Exits:" in site.guest().do("look")


def test_a_flood_of_chat_to_a_thousand_is_all_said(serve):
    site = serve(COTTAGE, "--per-address", 0)
    crowd = [site.guest() for _ in range(1000)]
    assert crowd[0].do(*["shout " + "x" * 4000] * 60).count("You shout") == 60
    assert "Exits:" in crowd[-1].do("look")


# Sizes.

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


def test_the_console_lists_only_so_many_floors(serve):
    site = serve("rooms:\n" + "".join(f"  r{n}: {{exits: {{up: r{n + 1}}}}}\n" for n in range(2000))
                 + "  r2000: {}\n")
    assert len(Client.first_admin(site).do("map", floors=True)["floors"]) == 2000


def test_an_upload_and_all_of_them_together(serve):
    site = serve()
    first, second, third = Client.first_admin(site), *(
        Client.log_in(site, "Teacher") for _ in range(2))
    size = first.upload(bytes(64 * MIB))
    second.upload(bytes(size))
    status, answer = first.post("upload", b"x")
    assert status == 400 and b"at most 64 MiB" in answer
    first.upload(bytes(size))
    assert third.do("preview-roster", size=third.upload(b"name\nAnn\n"))["rows"]
    assert "did not arrive whole" in first.refused(400, "import", argument="x", size=size)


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


# Clients.

def test_a_line_that_is_piped_to_the_client(serve):
    address = f"127.0.0.1:{serve().port}"
    for length, status, cause in (65536, 0, "4096 bytes"), (65537, 1, "longer than 64 KB"):
        result = capped(ROOKERY, address, input="guest\n" + "x" * length + "\n")
        assert result.returncode == status and cause in result.stdout + result.stderr


def test_the_terminals_line_and_history(serve, tmp_path):
    command = [ROOKERY, "127.0.0.1", serve().port]
    with closing(Console(command, player_environment(tmp_path))) as terminal:
        cap_resources(terminal.process.pid)
        terminal.sign_up("Ann")
        for number in range(0, 1000, 50):
            terminal.enter(*(f"say {each}" for each in range(number, number + 50)))
            terminal.expect(f'"{number + 49}"')
        for letter in "abcde":
            terminal.type(letter * 1000)
            terminal.until(lambda: terminal.cursor_row.endswith(letter))
        terminal.enter("f")
        terminal.expect("4096 bytes")
        terminal.type("\x04")
        assert terminal.finish() == 0
    _, *kept = (data_directory(tmp_path) / "history").read_text().splitlines()
    assert len(kept) == 1000 and len(kept[-1]) == 5000


def test_the_pages_paste_and_history(serve, page):
    page.guest(serve())
    for first in 0, 100, 200:
        page.script("""const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            command.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));""",
                    "".join(f"say {number}\n" for number in range(first, first + 100)))
        page.expect(f'You say, "{first + 99}"')
    page.press("\ue013" * 201)  # Up
    assert page.find("#command").get_attribute("value") == "say 100"


def test_the_consoles_chart(serve, page):
    site, console = serve(), ConsolePage(page)
    console.become_admin(setup_link(site))
    add_accounts(site, 61)
    console.go("Progress")
    console.expect("The first 60 of 6")
    assert page.script("return document.querySelectorAll('.chart li').length") == 60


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
