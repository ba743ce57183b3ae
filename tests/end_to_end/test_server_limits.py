"""Under a cap on memory and time, a player or builder can reach a limit of docs/limits.md, and is
told of it on going past. Rates and connections have tests of their own."""

import json
import re

import pytest

from builders import ask, ask_in_parts, join
from harness import PASSWORD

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


def ignoring(site, count):
    site.sql("WITH n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n LIMIT ?) INSERT OR IGNORE INTO"
             " accounts (name, password_hash) SELECT 'Pest' || i, 'x' FROM n", count)
    return repeated("ann", "ignore Pest{}")(site, count)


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


@pytest.mark.parametrize("limit", EDGES)
def test_a_limit_can_be_reached_but_not_passed(limit, serve, tmp_path):
    most, attempt, success = EDGES[limit]
    (tmp_path / "world.yaml").write_text(WORLD)
    site = serve(tmp_path / "world.yaml")
    site.boss, site.ann, site.typed = join(site, "Boss", "admin"), join(site, "Ann"), 0
    site.boss.do("zone new den Ann")
    assert success in attempt(site, most)
    refusal = attempt(site, most + 1).replace(",", "")
    assert success not in refusal and re.search(REFUSALS.get(limit, rf"\b{most}\b"), refusal)
