"""A game that is too large to copy or delete in one turn."""

import resource

import pytest

from harness import eventually
from web_console import Client

THINGS = 1500
ROWS_OF_NO_SAVE = "SELECT count(*) FROM entities WHERE save_id NOT IN (SELECT id FROM saves)"


@pytest.fixture
def large(serve):
    server = serve(None)
    server.sql("WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < ?)"
               " INSERT INTO things (save, kind, room) SELECT 'live', 'food', 2 FROM n", THINGS)
    return server


def entities(server, save):
    return server.sql("SELECT entities.id, kind, cell, holder, attributes FROM entities"
                      " JOIN saves ON saves.id = save_id WHERE saves.name = ?", save)


def test_every_way_of_saving_keeps_the_whole_game(large):
    ann, boss = large.create("Ann"), large.create("Boss")
    Client.first_admin(large).do("save", argument="theirs")
    large.admin("account", "promote", "Boss", "admin")
    assert 'saved as "hers"' in ann.do("save hers")
    assert 'saved as "his"' in boss.do("save his")
    large.sql("INSERT INTO requests (action, argument) VALUES ('save', 'ours'), ('announce', 'Go')")
    eventually(lambda: large.sql("SELECT succeeded FROM requests") == [(1,), (1,)])
    live = entities(large, "live")
    assert len(live) > THINGS
    assert 'kept as the save "before-newround-1"' in boss.do("newround")
    for save in "theirs", "hers", "his", "ours", "before-newround-1":
        assert entities(large, save) == live
    assert len(entities(large, "live")) < THINGS
    large.admin("check")


def test_a_save_that_is_replaced_is_swept_away_even_after_a_crash(large):
    ann = large.create("Ann")
    for _ in range(2):
        assert 'saved as "hers"' in ann.do("save hers")
    large.kill()
    large.admin("check")
    large.start()
    eventually(lambda: large.sql(ROWS_OF_NO_SAVE) == [(0,)])
    assert large.sql("SELECT * FROM unfinished_saves") == []
    assert len(entities(large, "hers")) > THINGS


def test_a_save_whose_slices_cannot_be_written_is_refused(large):
    def limit_files(size):
        resource.prlimit(large.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    ann = large.create("Ann")
    ann.do()
    limit_files(0)
    assert "You can't save" in ann.do("save hers")
    limit_files(resource.RLIM_INFINITY)
    ann.expect("database is back")
    assert 'saved as "hers"' in ann.do("save hers")
    assert entities(large, "hers") == entities(large, "live")
