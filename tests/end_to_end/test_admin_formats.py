"""Every released format of the database still opens. Its fixture is never made again."""

import shutil

from harness import SOURCE


def test_format_1(server):
    server.stop()
    shutil.copy(SOURCE / "tests/fixtures/format-1.sqlite", server.db)
    del server.command[1]
    server.start()
    assert "every save loads (4)" in server.admin("check")
    ann = server.come_back("Ann")
    assert "Parlour" in ann.welcome
    assert "food" in ann.do("inventory")
    assert "Bob" in server.admin("bans")
    for save, shown in ("collect", "Moves: 1"), ("maze", "Lives: 3"):
        server.admin("restore", save)
        assert shown in ann.do("status")
