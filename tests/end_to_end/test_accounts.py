"""What becomes of logins, tokens and characters when an account changes under them."""

import sqlite3
from contextlib import closing

import pytest

from harness import PASSWORD, eventually
from host import listed


def resume_line(player):
    return "resume {name} {token}".format(**player.expect_gmcp("Rookery.Session"))


def go_away(server, player):
    player.close()
    eventually(lambda: not server.sql("SELECT 1 FROM players WHERE save = 'live' AND present"))


def test_a_reset_puts_out_whoever_knew_the_old_password(server):
    ann, bob = server.create("Ann", packages=["Rookery"]), server.create("Bob")
    resume = resume_line(ann)
    bob.do(f"password {PASSWORD} chosen-by-bob")
    server.admin("account", "reset", "Ann", "--generate")
    assert "Log in again" in ann.expect_close()
    assert "has ended" in server.connect().do(resume)
    assert "Exits:" in bob.do("e")


def test_a_session_does_not_pass_to_a_new_account_of_its_name(server):
    ann = server.create("Ann")
    server.sql("REPLACE INTO accounts (name, role, password_hash) VALUES ('Ann', 'admin', 'x')")
    ann.send("announce mine now")
    assert "mine now" not in ann.expect_close()


def test_a_newcomer_does_not_get_the_character_of_a_deleted_account(server):
    ann = server.create("Ann")
    ann.do("take food")
    go_away(server, ann)
    server.sql("DELETE FROM accounts")
    assert "food" not in server.create("ANN").do("inventory")
    assert server.sql("SELECT room FROM things WHERE kind = 'food' AND room = 1") == [(1,)]


def test_a_player_claims_the_character_that_came_in_an_imported_save(server, serve, tmp_path):
    server.create("Ann").do("take food", "save mine")
    server.admin("export", "mine", tmp_path / "mine.rookery")
    elsewhere = serve()
    elsewhere.admin("import", tmp_path / "mine.rookery", "mine")
    elsewhere.admin("restore", "mine")
    assert "food" in elsewhere.create("Ann").do("inventory")


def test_a_newcomer_does_not_get_a_removed_character_that_a_restore_has_brought_back(server):
    server.create("Ann").do("take food", "save mine")
    server.admin("account", "remove", "ann")
    server.admin("restore", "mine")
    assert "food" not in server.create("Ann").do("inventory")


def test_a_restore_does_not_revive_an_expired_token(server):
    ann = server.create("Ann", packages=["Rookery"])
    resume = resume_line(ann)
    ann.do("save mine")
    go_away(server, ann)
    server.sql("UPDATE accounts SET token_expires = '2001-01-02', last_seen = '2001-01-01'")
    server.admin("restore", "mine")
    assert "has ended" in server.connect().do(resume)
    assert server.sql("SELECT date(last_seen) FROM accounts") == [("2001-01-01",)]


def test_a_token_does_not_run_out_while_its_player_is_connected(server):
    server.create("Ann")
    server.come_back("Ann")
    assert server.sql("SELECT token_expires FROM accounts") == [(None,)]


def test_quitting_in_a_pause_still_ends_the_token_and_the_guest(server):
    ann, guest = server.create("Ann", packages=["Rookery"]), server.guest()
    resume = resume_line(ann)
    bob = server.create("Bob")
    with closing(sqlite3.connect(server.db, isolation_level=None)) as admin:
        admin.execute("BEGIN IMMEDIATE")
        assert "not carried out" in bob.do("e")
        for player in (ann, guest):
            player.send("quit")
            assert "Goodbye" in player.expect_close()
    bob.expect("play resumes")
    assert "has ended" in server.connect().do(resume)
    assert server.sql("SELECT name FROM players ORDER BY name") == [("Ann",), ("Bob",)]


def test_a_new_guest_is_not_given_a_banned_name(server):
    server.sql("INSERT INTO bans (target) VALUES ('Guest1')")
    assert "Guest1" not in server.guest().welcome


def test_text_from_sql_reaches_no_terminal_raw(server):
    ann = server.create("Ann")
    ann.do("save mine")
    text = "a\x1b[2Jb"
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES (?, 'adventure', 1, 1)", text)
    server.sql("UPDATE saves SET owner = ? WHERE name = 'mine'", text)
    seen = ann.do("scores", "saves", "save mine")
    assert "1. ab: " in seen and "\x1b" not in seen


@pytest.mark.parametrize("removal", [
    ["account", "remove", "Ann"],
    ["sql", "DELETE FROM accounts WHERE name = 'Ann'; DELETE FROM audit"],
    ["sql", "REPLACE INTO accounts (name, password_hash) VALUES ('Ann', 'x')"],
])
def test_a_new_person_starts_with_nothing(server, tmp_path, removal):
    bob, ann = server.create("Bob"), server.create("Ann")
    ann.do("take food", "ignore Bob", "save mine")
    bob.do("ignore Ann")
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES ('Ann', 'adventure', 9, 1)")
    server.admin("export", "mine", tmp_path / "mine.rookery")
    bob.close()
    go_away(server, ann)
    server.admin(*removal)
    server.admin("account", "reset" if "REPLACE" in removal[1] else "add", "Ann", input=PASSWORD)

    [row] = [row for row in listed(server, "progress") if row["name"] == "Ann"]
    assert (row["results"], row["carrying"], row["room"]) == (0, 0, None)
    assert server.sql("SELECT * FROM ignores") == []
    assert server.sql("SELECT owner FROM saves WHERE name = 'mine'") == [(None,)]
    ann = server.come_back("Ann")
    assert "Welcome, Ann" in ann.welcome and "food" not in ann.do("inventory")
    server.admin("import", tmp_path / "mine.rookery", "again")
    for save in "mine", "again":
        server.admin("restore", save)
        assert "carrying nothing" in ann.do("inventory")


def test_an_id_is_never_used_again_and_ignores_are_edited_by_name(server):
    ann, bob = server.create("Ann"), server.create("Bob")
    server.sql("INSERT INTO ignores VALUES ('ann', 'bob')")
    eventually(lambda: "ignoring Bob" in ann.do("ignore"))
    server.sql("UPDATE ignores SET account = 'Bob', ignored = 'Ann' WHERE account = 'ANN'")
    eventually(lambda: "ignoring Ann" in bob.do("ignore"))
    server.sql("DELETE FROM ignores")
    eventually(lambda: "nobody" in bob.do("ignore"))
    server.sql("DELETE FROM accounts WHERE id = 2")
    with pytest.raises(sqlite3.IntegrityError, match="never used again"):
        server.sql("INSERT INTO accounts (id, name, password_hash) VALUES (2, 'Bob', 'x')")
    server.create("Bob")
    assert server.sql("SELECT id FROM accounts ORDER BY id") == [(1,), (3,)]
