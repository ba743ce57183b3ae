"""The longest that anyone waits for a reply while the whole game is saved, renewed or edited."""

import sqlite3
import subprocess
import time
from contextlib import closing

from real_play import DEFAULT_RATE, play
from rig import report, rookery

PLAYERS, OLD_ACCOUNTS = 3000, 10000

# Copies of one who has left, each of whom has explored a different half of the rooms.
ADD_OLD_ACCOUNTS = f"""
BEGIN;
CREATE TEMP TABLE old AS
    SELECT value AS number, 'Old' || value AS name, next_id + value AS entity, saves.id AS save
    FROM saves, generate_series(1, {OLD_ACCOUNTS}) WHERE saves.name = 'live';
INSERT INTO accounts (name, password_hash)
    SELECT old.name, password_hash FROM old, accounts WHERE accounts.name = 'Ann';
INSERT INTO entities (save_id, id, kind, name, area, cell, placed, focus, attributes, account)
    SELECT save, entity, kind, old.name, area, cell, placed, focus, attributes, accounts.id
    FROM entities AS ann CROSS JOIN old JOIN accounts ON accounts.name = old.name
    WHERE ann.save_id = save AND ann.name = 'Ann';
CREATE TEMP TABLE cells AS SELECT room - 1 AS cell FROM rooms WHERE save = 'live';
INSERT INTO marks SELECT save, entity, cell FROM old CROSS JOIN cells WHERE (number + cell) % 2;
UPDATE saves SET next_id = next_id + {OLD_ACCOUNTS} + 1 WHERE name = 'live';
COMMIT;
"""


def change_while_stopped(server, script):
    """Without the triggers, which refuse new players and are slow for a million rows."""
    server.stop()
    subprocess.run(["sqlite3", "-bail", "-cmd", ".dbconfig enable_trigger off", server.db],
                   input=script, text=True, check=True, stdout=subprocess.DEVNULL)
    server.start()


def wait_until(server, query):
    """On one connection, since opening each would parse the schema on the players' core."""
    deadline = time.monotonic() + 60
    with closing(sqlite3.connect(server.db)) as db:
        while not db.execute(query).fetchone()[0]:
            assert time.monotonic() < deadline, query
            time.sleep(0.1)


def among_players(work, event, secs=6):
    """The first autosave is due after a minute, and replaces an older one."""
    with rookery(None, *DEFAULT_RATE, "--autosaves", 1, "--autosave-minutes", 1) as server:
        server.create("Ann").close()
        change_while_stopped(server, ADD_OLD_ACCOUNTS)
        server.admin("save", "older")
        change_while_stopped(server, "UPDATE saves SET name = 'autosave-1' WHERE name = 'older'")
        took = []

        def timed():
            began = time.monotonic()
            event(server)
            took.append(time.monotonic() - began)
        played = play(server, PLAYERS, secs=secs, warmup=5, meanwhile=timed)
        assert took[0] < secs, "it outlasted the measuring"
    report(f"{work}, with {PLAYERS:,} playing and {OLD_ACCOUNTS:,} old accounts",
           f"longest wait {played['max_ms']:.0f} ms; p99 {played['p99_ms']:.1f} ms")


def await_autosave(server):
    wait_until(server, "SELECT count(*) = 0 FROM saves WHERE name = 'autosave-1'")
    wait_until(server, "SELECT count(DISTINCT save_id) = 2 FROM entities")


def call_new_round(server):
    server.sql("INSERT INTO requests (action) VALUES ('newround')")
    wait_until(server, "SELECT succeeded FROM requests")


def edit_in_sql(server):
    for edit in ["UPDATE players SET money = money + 500 WHERE save = 'live' AND name = 'Old1'",
                 "INSERT INTO things (save, kind, room) VALUES ('live', 'food', 1)"]:
        server.sql(edit)
        time.sleep(1)


def calm():
    among_players("nothing but play", lambda server: None)


def autosave():
    among_players("an autosave", await_autosave, secs=60)


def new_round():
    among_players("a new round", call_new_round)


def sql_edit():
    among_players("an SQL edit", edit_in_sql)


def add_scores(names):
    return f"""
        INSERT INTO scores (name, world, game, score, moves)
            SELECT 'Player' || (value % {names}), world, game, value * 7919 % 100003, value % 500
            FROM (SELECT name AS world, game FROM worlds), generate_series(1, 1000000);
        UPDATE scores SET best = 1 WHERE rowid IN (
            SELECT best FROM (SELECT rowid AS best, max(score) FROM scores GROUP BY name));"""


def scores():
    for names in [5, 1000000]:
        with rookery(None) as server:
            change_while_stopped(server, add_scores(names))
            player = server.guest()
            assert "Player" in player.do("scores")
            waits = []
            for _ in range(1001):
                began = time.monotonic()
                player.do("scores")
                waits.append(time.monotonic() - began)
        report(f"`scores` at a million rows, of {names:,} names",
               f"{sorted(waits)[len(waits) // 2] * 1000:.2f} ms")


ALL = [calm, autosave, new_round, sql_edit, scores]
