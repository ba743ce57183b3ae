"""Under a cap on memory and time, a player or builder can reach a limit of docs/limits.md, and is
told of it on going past. Rates and connections have tests of their own."""

import json
import re

import pytest

from builders import ask, ask_in_parts, join
from harness import ADMIN, PASSWORD, cap_resources, count_to, eventually, run

WORLD = """
kinds: {gem: {like: thing}, bead: {like: thing}}
rooms:
  hall: {contents: [101 gem, 30 bead], exits: {north: yard}}
  yard:
"""


def typed(who, line):
    """`line` makes the one line that has so many of something."""
    return lambda site, count: getattr(site, who).do(line(count))


def repeated(who, line):
    """Types as many more as make so many in all, and gives the last reply. `line` may have a {} for
    its number."""
    def attempt(site, count):
        player = getattr(site, who)
        player.do(*(line.format(number) for number in range(site.typed, count - 1)))
        site.typed = count
        return player.do(line.format(count - 1))
    return attempt


def asked(who, op, fields):
    def attempt(site, count):
        return ask_in_parts(getattr(site, who), json.dumps({"op": op, **fields(count)}))["text"]
    return attempt


def inserted(rows):
    """`rows` is the end of an INSERT, in which `i` counts from 0."""
    return lambda site, count: site.sql(f"{count_to(count)} INSERT OR IGNORE INTO {rows} FROM n")


add_pests = inserted("accounts (name, password_hash) SELECT 'Pest' || i, 'x'")


def ignoring(site, count):
    add_pests(site, count)
    return repeated("ann", "ignore Pest{}")(site, count)


def add_saves(site, count):
    """A reader's own are all listed, so these are nobody's."""
    site.boss.do(*(f"save s{number}" for number in range(count)))
    site.sql("UPDATE saves SET owner = NULL")


def administered(words):
    def attempt(site, count):
        result = run(ADMIN, "--db", site.db, *words(count), preexec_fn=cap_resources)
        return result.stderr or "Done."
    return attempt


def patch(count):
    return {"changes": [{"path": ["world.yaml", "flags", f"f{number}"], "after": "player"}
                        for number in range(count)]}


def script_in_zone(site, count):
    for number in range(site.typed, count):
        reply = ask(site.ann, "script", zone="den", file=f"s{number}", source="local a")
    site.typed = count
    return reply["text"]


# Each limit, how to try so many, and what is said when that is allowed.
EDGES = {
    "line": (4096, typed("ann", lambda n: "look".ljust(n)), "Hall"),
    "repeat": (200, typed("ann", lambda n: f"{n}n"), "Yard"),
    "names in a list": (20, typed("ann", lambda n: "take " + ", ".join(["bead"] * n)),
                        "You take 20"),
    "things carried": (100, repeated("ann", "take gem"), "You take"),
    "channel's name": (16, typed("ann", lambda n: "channel join " + "x" * n), "You join"),
    "channels": (10, repeated("ann", "channel join c{}"), "You join"),
    "mail": (2000, typed("ann", lambda n: "mail Boss " + "x" * n), "You mail"),
    "unread mail": (20, repeated("ann", "mail Boss hello"), "You mail"),
    "report": (1000, typed("ann", lambda n: "report Boss " + "x" * n), "Thank you"),
    "ignored": (100, ignoring, "now ignoring"),
    "saves": (5, repeated("ann", "save s{}"), "saved"),
    "save's name": (64, typed("ann", lambda n: "save " + "é" * n), "saved"),
    "password": (256, typed("ann", lambda n: f"password {PASSWORD} " + "x" * n), "changed"),
    "name": (20, typed("boss", lambda n: "account add " + "x" * n), "Added"),
    "join code": (64, typed("boss", lambda n: "signup code " + "x" * n), "needs the code"),
    "real name": (200, typed("boss", lambda n: "account real-name Ann " + "x" * n), "x" * 200),
    "group's name": (64, typed("boss", lambda n: f"group add {'x' * n} Ann"), "is in"),
    "message of the day": (1000, typed("boss", lambda n: "motd " + "x" * n), "xxx"),
    "reason": (1000, typed("boss", lambda n: "ban Ann 1d " + "x" * n), "banned"),
    "years of a mute": (100, typed("boss", lambda n: f"mute Ann {n * 365}d"), "muted"),
    "transcript's days": (365, typed("boss", lambda n: f"transcript on {n}"), "is on"),
    "transcript's lines": (200, typed("boss", lambda n: f"transcript Ann {n}"), "holds no"),
    "announcement": (1000, administered(lambda n: ["announce", "x" * n]), "Done."),
    "reason for a kick": (1000, administered(lambda n: ["kick", "Ann", "x" * n]), "Done."),
    "reason for a mute": (1000, typed("boss", lambda n: "mute Ann 1d " + "x" * n), "muted"),
    "years of a ban": (100, typed("boss", lambda n: f"ban Ann {n * 365}d"), "banned"),
    "speed": (100000, typed("boss", lambda n: f"speed {n}"), "has set"),
    "quota": (1000000, typed("boss", lambda n: f"zone quota den {n}"), "You set"),
    "stock": (10000, typed("boss", lambda n: f"stock {n} bead"), "You put"),
    "scripts in a zone": (10, script_in_zone, "You sent"),
    "script": (65536, asked("ann", "script", lambda n: {
        "zone": "den", "file": "s", "source": "--".ljust(n, "x")}), "You sent"),
    "patch": (1000, asked("boss", "patch", patch), "You "),
}

# The rest give the number.
REFUSALS = {"things carried": "cannot carry any more", "saves": "as many saves"}

# Likewise, where the limit is the least.
LOWER_EDGES = {
    "channel's name": (2, *EDGES["channel's name"][1:]),
    "name": (2, *EDGES["name"][1:]),
    "password": (8, typed("ann", lambda n: f"password {PASSWORD} " + "é" * n), "changed"),
    "transcript's days": (1, *EDGES["transcript's days"][1:]),
}

# Each list that is cut: its length, how to make so many, the command, and what each item holds.
LISTS = {
    "channels": (40, inserted("channel_members SELECT 1, 'club' || i"), "channels", "club"),
    "history": (20, repeated("ann", "chat word{}"), "chat", "just now"),
    "mail": (20, inserted("mail (recipient, number, sender, words) SELECT 1, i + 1, 2, 'Hi'"),
             "mail", "Hi"),
    "saves": (30, add_saves, "saves", "UTC"),
    "accounts": (200, add_pests, "account list", "Pest|Ann|Boss"),
    "progress": (200, add_pests, "progress", "Pest|Ann|Boss"),
    "audit": (200, inserted("audit (actor, action) SELECT 'Pest', 'save'"), "audit 300", "Pest"),
    "reports": (100, inserted("reports (reporter, reporter_name, accused, accused_name, words)"
                              " SELECT 1, 'Boss', 2, 'Ann', 'rude'"), "reports", "rude"),
}


@pytest.fixture
def site(serve, tmp_path):
    (tmp_path / "world.yaml").write_text(WORLD)
    site = serve(tmp_path / "world.yaml")
    site.boss, site.ann, site.typed = join(site, "Boss", "admin"), join(site, "Ann"), 0
    site.boss.do("zone new den Ann")
    return site


@pytest.mark.parametrize("edge, step, refusal", [
    *(pytest.param(edge, 1, REFUSALS.get(limit), id=limit) for limit, edge in EDGES.items()),
    *(pytest.param(edge, -1, None, id=f"least {limit}") for limit, edge in LOWER_EDGES.items())])
def test_a_limit_can_be_reached_but_not_passed(site, edge, step, refusal):
    limit, attempt, success = edge
    assert success in attempt(site, limit)
    reply = attempt(site, limit + step).replace(",", "")
    assert success not in reply and re.search(refusal or rf"\b{limit}\b", reply)


@pytest.mark.parametrize("name", LISTS)
def test_a_long_list_is_cut(site, name):
    most, make, command, item = LISTS[name]
    make(site, most + 1)
    site.boss.do()
    assert len(re.findall(item, site.boss.do(command))) == most


@pytest.mark.parametrize("verb, length, most", [("say", 10, 200), ("say", 1024, 64),
                                                ("mail Boss", 10, 20)])
def test_a_report_keeps_only_the_last_words(site, verb, length, most):
    said = [str(number).ljust(length, "x") for number in range(most + 1)]
    site.ann.do(*(f"{verb} {words}" for words in said[:-1]))
    site.boss.do("mail")
    site.ann.do(f"{verb} {said[-1]}")
    site.boss.do("report Ann rude")
    assert [words for words, in site.sql("SELECT words FROM report_lines")] == said[1:]


def test_only_the_last_answers_to_requests_are_kept(site):
    inserted("requests (action, argument) SELECT 'speed', '0'")(site, 1001)
    eventually(lambda: not site.sql("SELECT * FROM requests WHERE succeeded ISNULL"))
    assert site.sql("SELECT count(*) FROM requests") == [(1000,)]


def test_too_many_searches_for_a_guest_who_has_left_are_refused_as_that(site):
    guest = site.guest()
    guest.send("say rude", "quit")
    guest.expect_close()
    assert site.ann.do(*["report Guest9 rude"] * 29).count("Nobody is called") == 29
    assert "Thank you" in site.ann.do("report Guest1 rude")
    assert "too many" in site.ann.do(*["report Guest1 rude"] * 10)
    assert "Thank you" in site.ann.do("report Boss rude")
