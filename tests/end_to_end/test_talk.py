"""Channels, reply, mail, the message of the day, idle times and paging."""

import re
import sqlite3
from contextlib import closing

import pytest

from builders import join
from harness import DO, GMCP, IAC, PASSWORD, SB, SE, SOURCE, WILL, eventually

MORE = "-- More"
END = "repeats the last."
TTYPE, NAWS = 24, 31


@pytest.fixture
def people(server):
    return [server.create(name, packages=["Comm.Channel"]) for name in ("Ann", "Bob", "Cy")]


def test_everyone_starts_on_chat_and_may_leave_it_for_good(server, people):
    ann, bob, cy = people
    assert "You leave chat" in cy.do("channel leave chat")
    ann.do()
    assert ann.do("chat to be fair; I won") == 'You say on chat, "to be fair; I won"\n'
    assert bob.expect_gmcp("Comm.Channel.Text") == {
        "channel": "chat", "talker": "Ann", "text": 'Ann says on chat, "to be fair; I won"'}
    assert "fair" not in cy.do()
    server.kill()
    server.start()
    cy = server.come_back("Cy")
    assert "not on chat" in cy.do("chat hello")
    assert "Nothing has been said" in cy.do("channel join chat")


def test_a_channel_is_its_members_and_its_history_respects_ignores(server, people):
    ann, bob, cy = people
    assert "You start" in ann.do("channel join Chess")
    bob.do("channel join chess", "channel chess pawn")
    ann.do("channel chess rook")
    assert "rook" in bob.do() and "rook" not in cy.do()
    history = cy.do("ignore Bob", "channel join chess")
    assert "Ann, just now: rook" in history and "pawn" not in history
    bob.do("channel chess knight")
    assert "knight" not in cy.do()
    assert "chess, with 3 members (joined)" in cy.do("channels")
    server.admin("account", "remove", "Bob")
    bob.expect_close()
    ann.do()
    assert "pawn" not in ann.do("channel chess")
    server.restart()
    assert "rook" in cy.do("channel chess")
    assert "chess, with 2 members (joined)" in cy.do("channels")


def test_asking_for_a_history_never_speaks(people):
    ann, bob, _ = people
    bob.do("chat rook")
    assert "Bob, just now: rook" in ann.do("channel history chat 50")
    assert "50" not in bob.do()


def test_staff_can_close_a_channel_whose_name_is_an_insult(server, people):
    ann, bob, cy = people
    server.admin("account", "promote", "Cy", "moderator")
    for close in cy.do, lambda line: server.admin(*line.split()):
        ann.do("channel join bobsmells")
        assert "only for moderators" in bob.do("channel close bobsmells")
        assert "is closed" in close("channel close BobSmells")
        assert "bobsmells" not in bob.do("channels")
        assert "You are not on" in ann.do("channel bobsmells hello")
    assert "has started" in cy.do("channel close chat")


def test_channels_have_limits(server, people):
    ann = people[0]
    for name in "tell", "x", "a-b", "{actor}", "é" * 3, "x" * 17:
        assert "A channel" in ann.do(f"channel join {name}"), name
    assert "guests cannot" in server.guest().do("channel join new")
    assert "at most" in ann.do(*(f"channel join c{number}" for number in range(11)))
    assert server.sql("SELECT count(*) FROM channel_members") == [(10,)]


def test_reply_answers_the_last_teller_who_is_not_ignored(server, people):
    ann, bob, cy = people
    assert "Nobody has told you" in ann.do("reply what")
    ann.do("ignore Cy")
    bob.do("tell Ann one")
    cy.do("tell Ann two")
    ann = server.come_back("Ann")
    assert 'You tell Bob, "yes; no"' in ann.do("reply yes; no")
    bob.send("quit")
    bob.expect_close()
    assert "Bob is not playing" in ann.do("reply again")


def test_mail_outlasts_a_kill_and_a_restore_and_is_not_exported(server, people, tmp_path):
    ann, bob, _ = people
    server.admin("save", "before")
    bob.send("quit")
    bob.expect_close()
    assert "You mail Bob" in ann.do("mail bob meet at noon; then lunch")
    server.kill()
    server.admin("restore", "before")
    server.admin("export", "live", tmp_path / "out.db")
    assert b"at noon" not in (tmp_path / "out.db").read_bytes()
    server.start()
    bob = server.come_back("Bob", packages=["Comm.Channel"])
    assert "1 unread message" in bob.welcome
    assert bob.do("mail") == "Mail 1 from Ann, just now: meet at noon; then lunch\n"
    assert bob.expect_gmcp("Comm.Channel.Text")["channel"] == "mail"
    assert "no unread" in bob.do("mail")
    assert "1. Ann: meet" in bob.do("mailbox") and "lunch" in bob.do("mailbox 1")
    assert "no message 1" in server.come_back("Cy").do("mailbox delete 1")
    assert "holds 0" in bob.do("mailbox delete 1", "mailbox")


def test_mail_has_limits_and_goes_with_its_account(server, people):
    ann, bob, cy = people
    guest = server.guest()
    assert "no mailbox" in ann.do("mail Guest1 hi") and "not guests" in guest.do("mail Ann hi")
    assert "at most 2000" in ann.do("mail Bob " + "x" * 2001)
    assert ann.do(*["mail Bob hi"] * 21).count("You mail") == 20
    assert "You have mail from Ann" in bob.do()
    cy.do("ignore Ann")
    assert "You mail" in ann.do("mail Cy hi")
    assert "Ann" not in cy.do("mail", "mailbox")
    for _ in range(9):
        bob.do("mail")
        ann.do(*["mail Bob hi"] * 20)
    assert "mailbox is full" in cy.do("mail Bob one more")
    assert "Deleted 180" in bob.do("mailbox delete all")
    cy.do("mail Ann hi")
    server.admin("account", "remove", "Bob")
    assert server.sql("SELECT count(*) FROM mail") == [(1,)]
    server.sql("DELETE FROM accounts WHERE name = 'Cy'")
    assert server.sql("SELECT count(*) FROM mail") == [(0,)]


SPEECH = ["chat {}", "channel chess {}", "reply {}", "mail Bob {}"]


def prepare_to_speak(server):
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do("channel join chess")
    bob.do("channel join chess", "tell Ann hello")
    return ann, bob


def test_a_muted_player_can_read_and_report_but_not_speak(server):
    ann, bob = prepare_to_speak(server)
    join(server, "Mod", "moderator").do("mute Ann")
    for line in *SPEECH, "channel join {}":
        assert "muted" in ann.do(line.format("rude")), line
    assert "rude" not in bob.do("mail", "chat", "channels")
    assert "muted" not in ann.do("mail", "chat", "channels", "report Bob he began it")


@pytest.mark.parametrize("line", SPEECH)
def test_the_chat_budget_covers_it(serve, line):
    ann, _ = prepare_to_speak(serve(SOURCE / "tests/fixtures/cottage.txt", "--rate", 1000))
    ann.do(*["say " + "x" * 4000] * 20)
    assert "too much too quickly" in ann.do(*[line.format("x" * 2000)] * 4)


@pytest.mark.parametrize("world", ["tests/fixtures/cottage.txt", "worlds/mazes/belfry.maze"])
def test_talk_goes_on_in_any_game_while_a_moderator_has_paused_it(serve, world):
    server = serve(SOURCE / world)
    ann, bob = prepare_to_speak(server)
    join(server, "Mod", "moderator").do("pause")
    ann.do(*(line.format("psst") for line in SPEECH))
    assert bob.do("mail").count("psst") == len(SPEECH)
    assert "paused" not in bob.do("channel leave chess", "report Ann noise", "ignore Ann")


def test_only_chat_goes_on_while_nothing_can_be_saved(server):
    ann, bob = prepare_to_speak(server)
    server.admin("transcript", "on")
    ann.expect("transcript")
    with closing(sqlite3.connect(server.db, isolation_level=None, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert "not carried out" in ann.do("mail Bob lost")
        ann.do("chat still here")
        assert "still here" in bob.do()
    ann.expect("play resumes")
    assert server.sql("SELECT words FROM transcript") == [("still here",)]
    assert server.sql("SELECT * FROM mail") == []


def test_the_message_of_the_day(server):
    ann = server.create("Ann")
    assert "only for moderators" in ann.do("motd mine")
    server.admin("motd", "Quiz", "on \x1b[2JFriday")
    ann.expect("Message of the day: Quiz on Friday")
    assert "Quiz on Friday" in server.guest().welcome and "Quiz" in ann.do("motd")
    join(server, "Mod", "moderator").do("motd off")
    assert "Quiz" not in server.guest().welcome + server.admin("motd")


def test_who_shows_who_is_idle(people):
    ann = people[0]
    listed = eventually(lambda: re.search(r"(?s).*Bob.*idle \d+ seconds.*", ann.do("who")))[0]
    assert not re.search("Ann.*idle", listed)


def terminal(server, name, kind=b"xterm", extra=b"", line=None):
    player = server.connect()
    player.socket.sendall(
        bytes([IAC, WILL, NAWS, IAC, SB, NAWS, 0, 40, 0, 6, IAC, SE, IAC, WILL, TTYPE,
               IAC, SB, TTYPE, 0]) + kind + bytes([IAC, SE]) + extra)
    player.do(line or f"create {name} {PASSWORD}")
    return player


def test_a_long_reply_is_paged_while_chat_goes_on(server):
    ann, bob = terminal(server, "Ann"), server.create("Bob")
    whole = ann.do("help typing")
    ann.do()
    ann.expect("> ")
    ann.send("help typing")
    pages = [ann.expect(MORE)]
    assert pages[0].count("\n") == 5
    bob.do("chat hello")
    assert END not in ann.expect("hello")
    server.restart()
    while pages[-1].endswith(MORE):
        ann.send("")
        pages.append(ann.expect(re.compile(rb"-- More|\n> ")))
    assert len(pages) > 2 and END in pages[-1]
    ann.send("help typing", "q")
    assert END not in ann.do() and END in whole


def test_pasted_commands_all_run_and_lose_nothing(server):
    pasted = terminal(server, "Ann").do("help typing", "help typing; say one", "say two")
    assert pasted.count(END) == 2 and pasted.index(END) < pasted.index('"one"')
    assert '"two"' in pasted


@pytest.mark.parametrize("client", [{"kind": b"TINTIN++"}, {"extra": bytes([IAC, DO, GMCP])}])
def test_a_client_with_its_own_scrollback_is_not_paged(server, client):
    assert MORE not in terminal(server, "Ann", **client).do("help typing")


def test_paging_stays_off(server):
    assert MORE in terminal(server, "Ann").do("help typing", "paging off")
    assert MORE not in terminal(server, "Ann", line=f"connect Ann {PASSWORD}").do("help typing")
