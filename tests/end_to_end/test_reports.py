"""What is kept of chat, for whom, and what is not."""

import pytest

from builders import join
from harness import COTTAGE, eventually
from host import listed


def kept(server, number=1):
    report, = listed(server, "reports", "show", number)
    return [(line["channel"], line["words"]) for line in report["lines"]]


def stored(server):
    return b"".join(path.read_bytes() for path in server.db.parent.iterdir())


def way_out(player):
    return player.do("look").split("Exits: ")[1].split()[0].strip(",.")


def test_a_report_keeps_what_that_player_said_to_or_near_the_reporter(server):
    moderator = join(server, "Mod", "moderator")
    bob, cy = server.create("Bob"), server.create("Cy")
    bob.do("say unheard1", "shout unheard2")
    ann = server.create("Ann")
    bob.do("say near", "tell Ann told", "tell Cy unheard3", "mail Cy hidden", "mail Ann posted",
           "mail Ann binned", "channel join den", "channel den unheard4")
    cy.do("say unheard5", "tell Ann unheard6")
    ann.do("say unheard7", "mailbox delete 2", "ignore Bob")
    bob.do("emote leers", "chat open", "mail Ann dropped")
    ann.do(way_out(ann))
    bob.do("say unheard8", "shout far")
    bob.send("quit")
    bob.expect_close()
    server.restart()
    ann = server.come_back("Ann")
    assert "Thank you" in ann.do("report bob he is rude; often")
    assert sorted(kept(server)) == sorted([
        ("say", "near"), ("tell", "told"), ("mail", "posted"), ("mail", "binned"),
        ("emote", "Bob leers"), ("chat", "open"), ("mail", "dropped"), ("shout", "far")])
    assert b"unheard" not in stored(server)
    assert "Ann has reported Bob" in moderator.do() and "report" not in cy.do()
    assert "(tell) told" in moderator.do("reports 1")
    assert "1 report is open" in server.come_back("Mod").welcome
    report, = listed(server, "reports")
    assert (report["reporter"], report["accused"], report["words"]) == (
        "Ann", "Bob", "he is rude; often")
    server.admin("reports", "close", 1, "warned")
    assert listed(server, "reports") == []
    assert "closed already" in server.admin("reports", "close", 1, status=1)
    assert "(closed)" in server.admin("reports", "--all")
    server.admin("account", "erase", "Bob")
    assert server.sql("SELECT 1 FROM reports UNION SELECT 1 FROM report_lines") == []


@pytest.mark.parametrize("removal", [("account", "remove", "Bully"),
                                     ("sql", "DELETE FROM accounts WHERE name = 'Bully'")])
def test_removing_a_bully_keeps_the_evidence_until_they_are_erased(server, removal):
    ann, bully = server.create("Ann"), server.create("Bully")
    server.admin("transcript", "on")
    bully.do("tell Ann cruel words")
    ann.do("report Bully again")
    server.admin(*removal)
    report = server.admin("reports", "show", "1")
    assert "about Bully (removed)" in report and "cruel words" in report
    assert "cruel words" in server.admin("transcript", "show", "Bully")
    server.admin("account", "erase", "Bully")
    assert "0 reports" in server.admin("reports", "--all")
    assert "cruel" not in server.admin("transcript", "show")


def test_a_guest_cannot_escape_by_quitting(server):
    ann, guest = server.create("Ann"), server.guest()
    guest.send("say boo", "quit")
    guest.expect_close()
    ann.do("report guest1 a fright")
    assert kept(server) == [("say", "boo")]


def test_a_report_about_staff_is_only_for_those_above_them(server):
    moderator, boss = join(server, "Mod", "moderator"), join(server, "Boss", "admin")
    server.create("Ann").do("report Mod unfair", "report Boss worse")
    seen = moderator.do("reports", "reports all", "reports 1", "reports close 1", "reports 2")
    assert "unfair" not in seen and "worse" not in seen
    assert "reported" not in seen and seen.count("no report") == 3
    seen = boss.do("reports", "reports close 2", "reports close 1 spoken to")
    assert "unfair" in seen and "worse" not in seen and "no report 2" in seen
    assert server.sql("SELECT id, closed_by FROM reports") == [(1, "Boss"), (2, None)]


def test_reports_are_limited(server, serve):
    hasty = serve(COTTAGE, "--rate", 100)
    hasty.create("Bob")
    assert hasty.guest().do(*["report Bob again"] * 6).count("Thank you") == 5
    assert "Thank you" in hasty.guest().do("report Bob me too")
    ann, _ = server.create("Ann"), server.create("Bob")
    for line in "report Bob", "report Nobody x", "report Ann x", "report Bob " + "x" * 1001:
        assert "Thank you" not in ann.do(line), line
    assert ann.do(*["report Bob again"] * 21).count("Thank you") == 20


def test_a_transcript_is_announced_audited_and_expires(server):
    moderator, ann = join(server, "Mod", "moderator"), server.create("Ann")
    boss = join(server, "Boss", "admin")
    ann.do("say before")
    assert "only for admins" in moderator.do("transcript on")
    boss.do("transcript on 7")
    assert "transcript of all chat" in ann.do() and "for 7 days" in server.guest().welcome
    ann.do("say during", "tell Guest1 aside", "tell Boss complaint", "mail Mod letter")
    server.kill()
    assert [line["words"] for line in listed(server, "transcript", "show")] == [
        "during", "aside", "complaint", "letter"]
    server.start()
    moderator = server.come_back("Mod")
    seen = moderator.do("transcript ann")
    assert "(tell) Ann to Guest1: aside" in seen and "complaint" not in seen
    assert server.sql("SELECT detail FROM audit WHERE actor = 'Mod'") == [("3 lines of ann",)]
    server.admin("transcript", "off")
    moderator.expect("no longer")
    moderator.do("say after")
    server.sql("UPDATE transcript SET expires = datetime('now', '-1 second') WHERE id < 4")
    assert "during" not in moderator.do("transcript")
    server.restart()
    eventually(lambda: server.sql("SELECT words FROM transcript") == [("letter",)])


def test_with_private_messages_off_staff_can_still_be_reached(server):
    moderator = join(server, "Mod", "moderator")
    ann, bob = server.create("Ann"), server.create("Bob")
    bob.do("tell Ann hello")
    server.admin("private-messages", "off")
    ann.expect("turned off")
    assert "private messages: off" in server.admin("settings")
    for line in "tell Bob psst", "whisper Bob psst", "reply psst", "mail Bob psst":
        assert "turned off" in ann.do(line), line
    assert "psst" not in bob.do("mail")
    ann.do("tell Mod help", "mail Mod help")
    assert moderator.do("mail", "reply coming").count("help") == 2
    assert "coming" in ann.do()
    server.admin("private-messages", "on")
    ann.expect("turned on")
    assert "You tell Bob" in ann.do("tell Bob psst")
