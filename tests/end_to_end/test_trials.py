"""Quick, seeded runs of the trials in tests/trials. `make trials` runs the long ones."""

import os

import pytest

from harness import BUILD, PATIENCE
from trials import crashes, fairness, soak
from trials.brawl import Brawl
from trials.crew import Crew


@pytest.fixture
def crew(tmp_path):
    with Crew(tmp_path, seed=1, size=5) as crew:
        yield crew


@pytest.fixture
def disk(crew):
    return crashes.mount_faulty_disk(crew)


def test_a_kill_loses_nothing_that_was_shown(crew):
    while crew.tally["kills"] < 10 or crew.tally["facts shown"] < 1000:
        crashes.kill(crew)


def test_a_kill_loses_no_edit_that_was_shown(crew):
    while crew.tally["kills while building"] < 8 or crew.tally["edits shown"] < 40:
        crashes.kill_while_building(crew)


def test_a_kill_loses_nothing_that_was_won_in_a_fight(tmp_path):
    brawl = Brawl(tmp_path, seed=1)
    while brawl.tally["kills"] < 6 or brawl.tally["wins shown"] < 30:
        brawl.kill()


@pytest.mark.parametrize("asked_first", [True, False])
def test_a_bystander_proves_a_drop_only_with_what_cannot_be_older(crew, asked_first):
    crew.start()
    assert crew.play_until(crew.is_quiet, acting=False)
    holder, bystander = crew.bots[:2]
    bun, room = (crew.era, "thing", "bun_a"), crew.ledger[bystander.key("room")]
    crew.ledger.show(bun, (holder.name,))
    if asked_first:
        bystander.send("look")
    holder.send("drop bun_a", {bun: (room,)})
    bystander.read_items("room", ["bun_a"])
    assert crew.ledger[bun] == (holder.name if asked_first else room,)


def test_the_kills_catch_a_server_that_replies_before_it_commits(crew):
    crew.server.command[0] = BUILD / "tests/trials/rookeryd-replying-first"
    crew.server.popen["env"] = {**os.environ, "COMMIT_SLOWLY": "1"}
    assert crashes.kills_until_caught(crew, most=100)


def test_a_power_cut_leaves_a_sound_game_and_every_finished_save(crew, disk):
    while not crew.tally["cuts that lost something"]:
        for share_kept, reader in (0, False), (0, True), (0.5, False), (0.99, True):
            crashes.cut_power(crew, disk, crew.random.uniform(0.1, 0.4), share_kept, reader)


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


def test_a_crowd_on_every_interface_leaves_nothing_behind(tmp_path):
    server = soak.start_server(tmp_path)
    try:
        totals = soak.crowd(server, 18, pause=0, commands=12, visits=3,
                            meanwhile=lambda: soak.keep_house(server, 0))
        assert totals["visits"] == 54 and totals["games in key mode"]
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
