import pytest

from campus_bot import CAMPUS, PACKAGES, Bot, play_round
from harness import COTTAGE


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_bot_wins_the_campus_with_the_clock_stopped(serve, seed):
    server = serve(CAMPUS, "--seed", seed)
    [bot] = play_round(server, 1)
    assert bot.won
    assert server.sql("SELECT name, game FROM scores") == [("Ann", "adventure")]


def test_four_bots_win_the_campus_with_the_clock_running(serve):
    server = serve(CAMPUS, "--speed", 20)
    bots = play_round(server, 4, pause=0.005)
    assert any(bot.won for bot in bots)
    assert len(server.sql("SELECT name FROM scores")) == sum(bot.won for bot in bots)


def test_a_bot_that_never_eats_falls_asleep(serve):
    server = serve(CAMPUS, "--speed", 500)
    bot = Bot(server.create("Ann", packages=PACKAGES), pause=0.02, eats=False)
    while not bot.sleeps and not bot.round_over:
        bot.play(bot.commands + 1)
    assert bot.sleeps and not bot.won


def test_each_world_has_its_own_table(server):
    ann = server.create("Ann")
    assert "You win" in ann.do("e", "e", "s", "take rodney", "n", "w", "w", "leave")
    assert "Ann" in ann.do("scores")
    for world, listed in (CAMPUS, False), (COTTAGE, True):
        server.stop()
        server.command[1] = world
        server.start("--new-game")
        assert ("Ann" in server.come_back("Ann").do("scores")) == listed
