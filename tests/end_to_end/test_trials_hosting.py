"""An admin's whole job, done while people play."""

import os
import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from harness import ADMIN, PASSWORD, ROOKERYD, run
from trials.workloads.yard import Yard
from trials.workloads.yard_facts import game_facts

STEP = re.compile(r"physics student (?:goes|arrives)")
TICKS_PER_STEP = 20


def amid_play(yard, work, acting=True):
    """Fails if a bot is dropped."""
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(work)
        assert yard.play_until(job.done, acting)
    if acting:
        yard.play(30)
    return job.result()


def shell(server, sql):
    result = run("sqlite3", "-bail", "-cmd", ".timeout 60000", server.db, sql)
    assert result.returncode == 0, result.stderr
    return result.stdout


def money(server, name):
    return int(shell(server, f"SELECT money FROM players WHERE save = 'live' AND name = '{name}'"))


def save_inspect_and_edit(yard):
    server = yard.server
    amid_play(yard, lambda: server.admin("save", "save1"))
    listing = amid_play(yard, lambda: shell(
        server, "SELECT name FROM players WHERE save = 'save1' AND present ORDER BY name"))
    assert listing.split() == [*yard.regulars, "Pest"]
    amid_play(yard, lambda: shell(server, """
        UPDATE players SET money = 555 WHERE save = 'live' AND name = 'Bot1';
        UPDATE players SET money = 777 WHERE save = 'save1' AND name = 'Bot1';
        UPDATE things SET holder = 'Pest' WHERE save = 'save1' AND kind = 'coin_a'"""))
    assert money(server, "Bot1") == 555


def restore(yard):
    server = yard.server
    with closing(sqlite3.connect(server.db)) as db:
        yard.ledger.hopes["admin"] = yard.next_era(game_facts(db, "save1", 0))
    assert yard.play_until(yard.is_quiet, acting=False)
    amid_play(yard, lambda: server.admin("restore", "save1"), acting=False)
    for bot in yard.bots:
        bot.send("look")
    assert yard.play_until(yard.is_quiet, acting=False)
    assert all(bot.era == 1 for bot in yard.bots)
    yard.play(30)
    assert money(server, "Bot1") == 777


def test_ten_players_lose_nothing_while_an_admin_does_everything(tmp_path):
    program, backup = tmp_path / "rookeryd", tmp_path / "backup.db"
    shutil.copy(ROOKERYD, program)
    with Yard(tmp_path, seed=1, size=10, program=program) as yard:
        server, yard.chores = yard.server, 0
        yard.start()
        pest = amid_play(yard, lambda: server.create("Pest"))
        yard.ledger.show((None, "account", "Pest"), True)

        save_inspect_and_edit(yard)
        restore(yard)
        assert "coin a" in pest.do("inventory")

        amid_play(yard, lambda: server.admin("backup", backup))
        assert run(ADMIN, "--db", backup, "check").returncode == 0
        assert "save1" in run(ADMIN, "--db", backup, "list").stdout

        amid_play(yard, lambda: server.admin("ban", "Pest", "for shouting"))
        assert "for shouting" in amid_play(yard, pest.expect_close)

        program.unlink()
        shutil.copy(ROOKERYD, program)
        amid_play(yard, server.restart)
        assert os.path.samefile(f"/proc/{server.process.pid}/exe", program)
        pest = server.connect()
        pest.send(f"connect Pest {PASSWORD}")
        assert "for shouting" in amid_play(yard, pest.expect_close)

        yard.finish_off()
        yard.inspect()
        server.close()


def test_a_wanderer_keeps_its_pace_through_restarts_and_reloads(serve, tmp_path):
    """With only two rooms, a watcher sees every step."""
    (tmp_path / "two.txt").write_text("2\n1\nHere\n2\n0, 1\n0\n2\nThere\n1\n0\n0\n")
    world = tmp_path / "two.yaml"
    world.write_text("rooms: two.txt\nkinds:\n  physics: {beat_seconds: 1}\n"
                     "  player: {hunger_seconds: 1000000}\n")
    server = serve(world)
    ann = server.create("Ann")
    server.admin("account", "promote", "Ann", "admin")
    server.admin("announce", "promoted")

    def clock():
        return server.sql("SELECT tick, due FROM saves JOIN entities ON save_id = saves.id"
                          " WHERE saves.name = 'live' AND kind = 'physics'")[0]

    def watch():
        return "".join(ann.expect(re.compile(STEP.pattern.encode())) for _ in range(10))

    first_tick, first_due = clock()
    seen = ann.do("speed 20")
    for _ in range(3):
        server.restart()
        seen += watch() + ann.do("reload") + watch()
        server.sql("UPDATE players SET money = money + 1 WHERE save = 'live'")
    seen += watch() + ann.do("speed 0")
    tick, due = clock()
    steps = len(STEP.findall(seen))
    assert seen.count("Reloaded") == 3
    assert due - first_due == steps * TICKS_PER_STEP
    assert abs(tick - first_tick - steps * TICKS_PER_STEP) <= TICKS_PER_STEP
