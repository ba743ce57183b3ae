"""In a crowd, what bystanders are sent is gathered. All of it must still arrive, in order."""

import re
import resource

import pytest

CROWD = 1000


@pytest.fixture
def crowded(serve):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    server = serve(None, "--per-address", 0)
    for _ in range(CROWD // 50):
        guests = [server.connect() for _ in range(50)]
        for guest in guests:
            guest.send("guest")
        for guest in guests:
            guest.expect("Exits:")
    return server


def test_gathered_chat_reaches_those_who_should_hear_it(crowded):
    ann, bob, cat = (crowded.create(name, packages=["Comm.Channel"])
                     for name in ["Ann", "Bob", "Cat"])
    cat.do("ignore Ann")
    bob.do("channel leave chat")
    spoken = ann.do("shout w1", "chat w2", "say w3", "shout w4")
    assert re.findall(r"w\d", spoken) == ["w1", "w2", "w3", "w4"]
    for guest in crowded.players[:CROWD:37]:
        assert re.findall(r"w\d", guest.expect('Ann shouts, "w4"')) == ["w1", "w2", "w3", "w4"]
    assert re.findall(r"w\d", bob.do()) == ["w1", "w3", "w4"]
    assert [data["channel"] for name, data in bob.gmcp if name == "Comm.Channel.Text"] == [
        "shout", "say", "shout"]
    assert "Ann" not in cat.do()
    bob.do("report Ann too loud")
    assert {("w1",), ("w4",)} <= set(crowded.sql("SELECT words FROM report_lines"))

    ann.do("shout w5", "shout w6")
    crowded.restart()
    for guest in crowded.players[:CROWD:37]:
        assert re.findall(r"w\d", guest.do()) == ["w5", "w6"]


def test_gathered_chat_comes_before_a_gmcp_reply_and_a_farewell(crowded):
    ann, bob = crowded.create("Ann"), crowded.create("Bob", packages=["Comm.Channel"])

    def shout_while_bob_waits_his_turn(words):
        ann.do("shout hello")
        bob.do()
        ann.do(f"shout {words}")

    shout_while_bob_waits_his_turn("w1")
    bob.send_gmcp("Core.Ping")
    bob.expect_gmcp("Core.Ping")
    assert "w1" in bob.text

    shout_while_bob_waits_his_turn("w2")
    assert crowded.stop() == 0
    assert re.findall(r"w2|shutting down", bob.expect_close()) == ["w2", "shutting down"]
