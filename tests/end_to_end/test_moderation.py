"""What moderators and admins can do in the game, and that nobody else can."""

import shutil
import socket

import pytest

from builders import join
from harness import COTTAGE, PASSWORD, eventually

POWERS = ["kick Bob", "mute Bob", "unmute Bob", "ban Bob", "unban Bob", "announce hello",
          "freeze", "thaw", "teleport 2"]
RANKS = ["guest", "player", "builder", "moderator", "admin"]
ADMIN_POWERS = ["speed 2", "newround", "restore first", "reload", "restart"]
needs_ipv6 = pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")


@pytest.fixture
def boss(server):
    return join(server, "Boss", "admin")


def test_the_first_player_and_guests_have_no_powers(server):
    players = [server.create("Ann"), server.guest()]
    server.create("Bob")
    for player in players:
        for line in POWERS + ADMIN_POWERS:
            assert "is only for" in player.do(line), line
    assert server.sql("SELECT * FROM audit") == []


def test_a_moderator_is_not_an_admin_and_cannot_touch_one(server, boss):
    moderator = join(server, "Mod", "moderator")
    for line in ADMIN_POWERS:
        assert "only for admins" in moderator.do(line), line
    for line in ["kick Boss", "mute Boss", "ban Boss"]:
        assert "can't do that" in moderator.do(line), line
    assert "would ban" in moderator.do("ban 127.0.0.1")


@pytest.mark.parametrize("role", RANKS[3:])
def test_staff_can_act_on_those_below_them_and_on_nobody_else(server, role):
    actor = join(server, "Actor", role)
    for rank, other in enumerate(RANKS):
        name = "Guest1" if other == "guest" else f"Other{rank}"
        if other == "guest":
            server.guest()
        else:
            join(server, name, other)
        for command in "teleport {} 2", "mute {}", "unmute {}", "kick {}", "ban {}", "unban {}":
            if command == "unban {}" and rank >= RANKS.index(role):
                server.admin("ban", name)
            before = server.sql("SELECT count(*) FROM audit WHERE actor = 'Actor'")[0][0]
            refused = "can't do that" in actor.do(command.format(name))
            assert refused == (rank >= RANKS.index(role)), (command, other)
            assert server.sql("SELECT count(*) FROM audit WHERE actor = 'Actor'") == [
                (before + (not refused),)]


@needs_ipv6
def test_the_address_of_an_admin_who_is_away_cannot_be_banned(server):
    moderator = join(server, "Mod", "moderator")
    away = server.create("Boss", host="::1")
    away.send("quit")
    away.expect_close()
    server.admin("account", "promote", "Boss", "admin")
    server.create("Bob", host="::1")
    for line in "ban ::1", "ban 0:0::0001", "ban address Bob":
        assert "would ban Boss" in moderator.do(line)
    assert server.sql("SELECT * FROM bans") == []


def test_a_muted_moderator_cannot_announce(server, boss):
    moderator = join(server, "Mod", "moderator")
    boss.do("mute Mod 2h")
    assert "muted for 2 hours" in moderator.do()
    assert "nobody hears" in moderator.do("announce hello")
    assert "hello" not in boss.do()


def test_a_ban_takes_a_length_of_time(server, boss):
    bob = server.create("Bob")
    assert "such as 30m" in boss.do("ban Bob 1dd bullying")
    assert "Bob is banned for 1 day" in boss.do("ban Bob 1d bullying")
    assert "for 1 day: bullying" in bob.expect_close()
    assert "Bob (1 day left)" in boss.do("bans")
    left = "SELECT reason, round((unixepoch(expires) - unixepoch(banned_at)) / 3600.0) FROM bans"
    assert server.sql(left) == [("bullying", 24)]
    assert "for 2 days" in server.admin("ban", "Bob", "2d", "more", "bullying")
    assert server.sql(left) == [("more bullying", 48)]
    assert "for good" in boss.do("ban Bob for bullying")


def test_staff_are_marked(server, boss):
    ann = server.create("Ann")
    join(server, "Mod", "moderator").do("tell Ann hello")
    assert "[" not in boss.do("say hello").splitlines()[-1]
    heard = ann.do("say hello")
    assert '[moderator] Mod tells you, "hello"' in heard and '[admin] Boss says' in heard
    assert boss.do().startswith("Ann says")
    assert [line.split(",")[0].strip() for line in ann.do("who").splitlines()[1:]] == [
        "Boss [admin]", "Mod [moderator]", "Ann"]


def test_a_request_is_an_operation_too(server):
    server.sql("INSERT INTO requests (action, options) VALUES ('reload', ''), ('reload', 'x')")
    eventually(lambda: not server.sql("SELECT 1 FROM requests WHERE succeeded ISNULL"))
    done, refused = server.sql("SELECT succeeded, result FROM requests")
    assert done[0] == 1 and refused == (0, 'reload has no option "x"')
    assert server.sql("SELECT actor, action FROM audit") == [("(sql)", "reload")]


def test_kick_and_ban_are_told_enforced_and_audited(server, boss):
    bob = server.create("Bob")
    boss.do("kick bob too loud")
    assert "too loud" in bob.expect_close()
    bob = server.come_back("Bob")
    boss.do("ban bob still loud")
    assert "banned" in bob.expect_close()
    bob = server.connect()
    bob.send(f"connect Bob {PASSWORD}")
    assert "still loud" in bob.expect_close()
    assert "Bob" in boss.do("bans")
    boss.do("unban bob")
    server.come_back("Bob")
    assert server.sql("SELECT action FROM audit WHERE actor = 'Boss' ORDER BY id") == [
        ("kick",), ("ban",), ("unban",)]


@needs_ipv6
def test_an_address_can_be_banned(server, boss):
    bob = server.create("Bob", host="::1")
    boss.do("ban address bob")
    assert "banned" in bob.expect_close()
    assert "banned" in server.connect(host="::1").expect_close()
    server.come_back("Bob")


def test_a_mute_outlasts_logging_in_again(server, boss):
    server.create("Bob")
    boss.do("mute bob 5")
    bob = server.come_back("Bob")
    assert bob.do("say a", "shout b", "emote c", "tell boss d").count("muted") == 4
    boss.do("unmute bob")
    bob.do("say sorry")
    assert 'Bob says, "sorry"' in boss.do()


def test_ignoring_silences_all_speech_and_is_remembered(server):
    bob = server.create("Bob")
    server.create("Ann").do("ignore bob")
    ann = server.come_back("Ann")
    bob.do("say psst", "shout psst", "emote psst", "tell ann psst")
    assert "psst" not in ann.do()
    assert "no longer ignoring Bob" in ann.do("unignore bob")
    assert "were not ignoring Bob" in ann.do("unignore bob")
    bob.do("tell ann psst")
    assert 'Bob tells you, "psst"' in ann.do()


def test_a_pause_stops_play_but_not_talk(server, boss):
    bob = server.create("Bob")
    boss.do("pause")
    assert "not carried out" in bob.do("e")
    assert "You say" in bob.do("say why")
    boss.do("resume")
    assert "Exits:" in bob.do("e")


def test_announce_teleport_and_speed(server, boss):
    bob = server.create("Bob")
    start = server.sql("SELECT room FROM characters")
    boss.do("announce tea time", "teleport bob to 5")
    assert "tea time" in bob.do()
    assert server.sql("SELECT room FROM players WHERE name = 'Bob'") == [(5,)]
    boss.do("speed 20")
    eventually(lambda: server.sql("SELECT room FROM characters") != start)


def test_a_live_restore_keeps_everyone_connected(server, boss):
    ann = server.create("Ann")
    ann.do("e")
    assert "saved as" in boss.do("save before; tea")
    ann.do("e", "s", "take rodney")
    late = server.create("Late")
    late.do("e")
    assert "no save" in boss.do("restore nothing").lower()
    assert "is kept as" in boss.do("restore before; tea")
    assert "restored" in ann.do() and "restored" in late.do()
    assert "Rodney" not in ann.do("inventory")
    assert sorted(server.sql("SELECT name, room FROM players WHERE save = 'live'")) == [
        ("Ann", 2), ("Boss", 1), ("Late", 1)]
    assert server.sql("SELECT count(*) FROM things WHERE holder = 'Ann'") == [(1,)]


def test_a_new_round_keeps_the_old_one(server, boss):
    boss.do("e", "newround")
    assert server.sql("SELECT room FROM players ORDER BY save = 'live'") == [(2,), (1,)]


def test_players_saves_have_owners_and_a_quota(server):
    ann, bob = server.create("Ann"), server.create("Bob")
    assert "guests" in server.guest().do("save mine")
    assert "can't save" in ann.do("save live")
    assert ann.do(*[f"save Ann's {number}" for number in range(6)]).count("saved as") == 5
    assert "as many saves" in ann.do("save another")
    assert "by Ann" in ann.do("saves") and "by Ann" not in bob.do("saves")
    assert "too quickly" in ann.do(*["save Ann's 1"] * 7)


def test_an_admin_reloads_the_worlds_text_and_its_layout(serve, tmp_path):
    shutil.copy(COTTAGE, tmp_path / "rooms.txt")
    manifest = tmp_path / "world.yaml"
    manifest.write_text("rooms: rooms.txt\ndescriptions:\n  2: Dusty.\n")
    server = serve(manifest)
    boss = join(server, "Boss", "admin")
    assert "Dusty." in boss.do("take food", "e")
    manifest.write_text("rooms: rooms.txt\ndescriptions:\n  2: Swept.\n")
    assert "Reloaded" in boss.do("reload")
    assert "Swept." in boss.do("look")
    assert server.sql("SELECT kind FROM things WHERE holder = 'Boss' AND save = 'live'") == [
        ("food",)]
    (tmp_path / "rooms.txt").write_text("2\n1\nA\n2\n0\n0\n2\nB\n1\n0\n0\n")
    assert "Rooms removed: C# Study" in boss.do("reload")
    assert "Swept." in boss.do("look")
