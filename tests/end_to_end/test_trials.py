"""Quick, seeded runs of the trials in tests/trials. `make trials` runs the long ones."""

import sqlite3
import time
from pathlib import Path

import pytest

from harness import PATIENCE
from trials import crashes, fairness, soak
from trials.migration import STAGES, Migration
from trials.soak_worlds import Campus, Village
from trials.workload import Lost
from trials.workloads import WORKLOADS, Yard

MOST_CRASHES = 500


@pytest.fixture
def crew(tmp_path):
    with Yard(tmp_path, seed=1, size=5) as crew:
        yield crew


@pytest.fixture
def disk(crew):
    return crashes.mount_faulty_disk(crew)


@pytest.fixture(params=WORKLOADS)
def workload(request, tmp_path):
    with WORKLOADS[request.param](tmp_path, seed=1) as workload:
        yield workload


def crashes_until(trial, fewest, goals):
    """Counts crashes, for as long as it takes to have had all of `goals` in the tally."""
    for count in range(MOST_CRASHES):
        if count >= fewest and all(trial.tally[goal] for goal in goals):
            return
        yield count
    pytest.fail(f"{MOST_CRASHES} crashes did not bring all of {goals}: {trial.tally}")


def test_a_kill_loses_nothing_that_was_shown(workload):
    for _ in crashes_until(workload, 6, workload.goals):
        crashes.kill(workload, after_facts=10)


def test_a_power_cut_leaves_one_instant_and_every_finished_save(workload):
    """That some cut is found to have lost something shows that the workload can see a loss."""
    disk = crashes.mount_faulty_disk(workload)
    cuts = (0, False), (0, True), (0.5, False), (0.99, True)
    for count in crashes_until(workload, 4, ["saves finished", "cuts that lost something"]):
        workload.chores = workload.random.choice([0, 0.1])
        crashes.cut_power(workload, disk, workload.random.uniform(0, 0.2), *cuts[count % 4],
                          after_facts=10)


def test_the_kills_catch_a_server_that_replies_before_it_commits(workload):
    crashes.reply_first(workload, slowly=True)
    assert crashes.kills_until_caught(workload, MOST_CRASHES, after_facts=10)


def test_a_database_of_two_instants_is_caught(tmp_path):
    """A power cut may lose the last pulls of the lever, but not while it keeps what came after."""
    with WORKLOADS["puzzles"](tmp_path, seed=1) as puzzles:
        puzzles.chores = 0
        puzzles.start()
        assert puzzles.play_until(lambda: puzzles.ledger[0, "pulls", "Ann"])
        assert puzzles.play_until(puzzles.is_quiet, acting=False)
        puzzles.bots[-1].send(f"motd {time.monotonic()}")
        assert puzzles.play_until(puzzles.is_quiet, acting=False)
        puzzles.finish_off()
        puzzles.server.sql("DELETE FROM variables WHERE save = 'live' AND name GLOB '*pulls'")
        with pytest.raises(Lost, match="pulls"):
            puzzles.inspect(safe_until=0)


@pytest.fixture
def migration(tmp_path):
    return Migration(tmp_path, "format-1-campus.sqlite", seed=1)


def test_a_migration_that_is_cut_short_is_finished_by_the_next_start(migration):
    for count in crashes_until(migration, 12, STAGES):
        point = migration.random.randint(0, len(migration.records))
        migration.crash_at(point, [1, 0, 1, 0.5, 1, 0.99][count % 6])
    for _ in range(4):
        migration.kill()


def test_a_migration_whose_log_is_lost_is_caught(migration):
    """Half way through the checkpoint, the file is nothing without its log."""
    migration.leave_files_as_at(migration.middle_of_checkpoint(), share_kept=1)
    Path(f"{migration.server.db}-wal").unlink()
    with pytest.raises((AssertionError, sqlite3.DatabaseError)):
        migration.inspect()


def test_only_its_own_reply_proves_a_deed(crew):
    """What was gathered for a bot before its command arrives after that has been sent."""
    crew.start()
    assert crew.play_until(crew.is_quiet, acting=False)
    giver, other = crew.bots[:2]
    bun = crew.era, "thing", "bun_a"
    crew.ledger.show(bun, (giver.name,))
    giver.send(f"give bun_a to {other.name}", {bun: (other.name,)})
    giver.read_gmcp("Char.Items.List", {"location": "inv", "items": []})
    other.read_gmcp("Char.Items.List", {"location": "inv", "items": [{"kind": "bun_a"}]})
    giver.read_text("You eat a cherry. Ghosts are edible!")
    assert crew.ledger[bun] == (giver.name,)
    giver.read_text(f"You give the bun a to {other.name}.")
    assert crew.ledger[bun] == (other.name,)


def test_a_power_cut_in_a_checkpoint(crew, disk):
    for share_kept in 0, 0.5:
        crashes.cut_power(crew, disk, PATIENCE, share_kept, in_checkpoint=True)
    assert crew.tally["cuts in a checkpoint"] == 2


def test_a_failed_write_shows_nothing_false(crew, disk):
    crashes.fail_write(crew, disk)


def test_a_full_disk_pauses_play_aloud_until_there_is_room(crew, disk):
    crashes.fill_disk(crew, disk)


def test_a_save_that_finishes_after_a_failed_sync_is_on_the_disk(crew, disk):
    for _ in range(3):
        crashes.fail_sync(crew, disk)


def test_rude_players_drop_nobody_and_use_up_nothing(tmp_path):
    size = fairness.Size(pupils=24, latecomers=8, old_accounts=50, changers=10, savers=4,
                         sign_ups=20, visits=30, shouts=20, pause=0.2, calm_seconds=0.2,
                         rude_seconds=2)
    seconds, tally, _ = fairness.run(tmp_path, size)
    assert seconds["replies", "rude"]
    assert 0 < tally["long shouts heard"] < tally["long shouts tried"]


@pytest.mark.parametrize("kind", [Campus, Village])
def test_a_crowd_on_every_interface_leaves_nothing_behind(tmp_path, kind):
    world = kind(tmp_path)
    server = soak.start_server(tmp_path, world)
    try:
        totals = soak.crowd(
            server, world, 18, pause=0, commands=12, visits=3,
            meanwhile=lambda: [soak.keep_house(server, world, lap) for lap in range(2)])
        assert totals["visits"] == 54 and bool(totals["games in key mode"]) == world.has_arcade
        assert server.sql("SELECT name FROM players WHERE save = 'live' AND present") == []
    finally:
        server.close()


def test_a_restore_is_shown_truly_when_the_write_after_it_fails(crew, disk):
    """Bringing back a player who is absent in the save takes a second commit."""
    server, switches = crew.server, disk.switches
    server.start()
    admin, player = server.come_back("Bot0"), server.come_back("Bot1", packages=["Rookery.Board"])
    server.sql("UPDATE players SET room = 5 WHERE save = 'save0'")
    admin.do("restore save0")
    player.do("play lane")
    switches.writes_until_failure = 10000
    admin.do("restore save0")
    failing = 10000 - switches.writes_until_failure
    for _ in range(100):
        switches.writes_until_failure = 0
        player.do("play lane")
        player.gmcp.clear()
        before = server.sql("SELECT count(*) FROM saves")
        switches.writes_until_failure = failing
        reply = admin.do("restore save0")
        restored = server.sql("SELECT count(*) FROM saves") != before
        assert ("Restored" in reply) == ("has restored" in player.do()) == restored, reply
        assert (("Rookery.Board.Close", {}) in player.gmcp) == restored
        if restored and "paused" in reply:
            return
        if not restored:
            admin.expect("database is back")
        failing += -2 if restored else 2
    pytest.fail("no write failed just after a restore")
