"""rookery-admin's commands for accounts, bans and results, against the real server."""

import csv
import io
import json
import os
import pty
import subprocess

from harness import ADMIN, PASSWORD, PATIENCE, run
from host import listed


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def gets_in(server, line):
    player = server.connect()
    player.send(line)
    player.socket.shutdown(1)
    player.expect_close()
    return b"Porch" in player.raw


def test_the_first_admin_is_made_before_any_server_has_run(tmp_path):
    run(ADMIN, "init", cwd=tmp_path, check=True)
    added = run(ADMIN, "account", "add", "Ann", "--role", "admin", input=PASSWORD, cwd=tmp_path)
    assert (added.returncode, added.stdout) == (0, "Added Ann as admin.\n")
    accounts = run(ADMIN, "account", "list", "--json", cwd=tmp_path).stdout
    assert [(it["name"], it["role"]) for it in json.loads(accounts)] == [("Ann", "admin")]
    assert "argon2" not in accounts
    assert PASSWORD.encode() not in (tmp_path / "rookery.db").read_bytes()


def test_at_a_terminal_the_password_is_asked_twice_and_not_shown(server):
    ours, theirs = pty.openpty()
    admin = subprocess.Popen([ADMIN, "--db", server.db, "account", "add", "Ann"], stdin=theirs,
                             stdout=theirs, stderr=theirs, start_new_session=True)
    os.close(theirs)
    screen = b""
    for prompt, answer in (b"Password", PASSWORD), (b"Again", PASSWORD), (b"Added", None):
        while prompt not in screen:
            screen += os.read(ours, 1000)
        if answer:
            os.write(ours, answer.encode() + b"\n")
    assert admin.wait(PATIENCE) == 0
    os.close(ours)
    assert PASSWORD.encode() not in screen
    server.come_back("Ann")


def test_add_reset_promote_and_remove(server):
    assert "8 characters" in server.admin("account", "add", "Ann", input="short\n", status=1)
    assert "letters or digits" in server.admin("account", "add", "A nn", "--generate", status=1)
    server.admin("account", "add", "Ann", input=PASSWORD + "\r\n")
    assert "taken" in server.admin("account", "add", "ANN", "--generate", status=1)
    server.come_back("Ann").do("take food", "e", "drop food", "take food", "w")

    made = server.admin("account", "reset", "ann", "--generate").split()[-1]
    assert not gets_in(server, f"connect Ann {PASSWORD}")
    ann = server.login(f"connect Ann {made}")

    server.admin("account", "promote", "Ann", "guest", status=2)
    server.admin("account", "promote", "Ann", "admin")
    server.admin("announce", "promoted")
    assert "from Ann: mine" in ann.do("announce mine")

    server.admin("account", "remove", "Ann")
    assert "removed" in ann.expect_close()
    assert server.sql("SELECT * FROM players") == []
    assert server.sql("SELECT count(*) FROM things WHERE kind = 'food' AND room = 1") == [(1,)]
    assert "food" not in server.create("Ann").do("inventory")


def test_a_roster_is_imported_whole_or_not_at_all(server, tmp_path):
    roster = tmp_path / "class.csv"
    roster.write_bytes(
        f"\ufeffName;Password\r\nAnn;{PASSWORD}\r\nBob;\r\nCy Young;short\r\n".encode())
    assert "class.csv:4:" in server.admin("account", "import", roster, status=1)
    assert server.sql("SELECT * FROM accounts") == []

    roster.write_bytes(roster.read_bytes().replace(b"Cy Young;short", b""))
    ann, bob = rows(server.admin("account", "import", roster, "--csv"))
    assert ann["password"] == ""
    again = rows(server.admin("account", "import", roster, "--csv"))
    assert [(it["password"], it["result"]) for it in again] == [("", "already there")] * 2
    server.come_back("Ann")
    server.login(f"connect Bob {bob['password']}")


def test_sign_up_and_guests(server):
    server.admin("sign-up", "closed")
    server.admin("guests", "off")
    assert not gets_in(server, f"create Ann {PASSWORD}")
    assert not gets_in(server, "guest")
    assert "one word" in server.admin("sign-up", "code", "two words", status=1)
    code = listed(server, "sign-up", "code")["join_code"]
    assert not gets_in(server, f"create Ann {PASSWORD} wrong")
    assert gets_in(server, f"create Ann {PASSWORD} {code}")
    assert "guests: off" in server.admin("settings")


def test_a_join_code_works_as_it_is_shown(server):
    assert "one word" in server.admin("sign-up", "code", "two\twords", status=1)
    assert "join code: pasted\n" in server.admin("sign-up", "code", "\x1b[1mpasted")
    assert gets_in(server, f"create Ann {PASSWORD} pasted")


def test_a_ban_puts_out_only_its_target(server):
    ann, bob = server.create("Ann"), server.create("Bob")
    assert "no account" in server.admin("ban", "Bobb", status=1)
    server.admin("ban", "bob", "--for", "2 fortnights", status=2)
    server.admin("ban", "bob", "--for", "2h", "too", "loud")
    assert "too loud" in bob.expect_close()
    assert "Porch" in ann.do("look")
    assert not gets_in(server, f"connect Bob {PASSWORD}")
    assert [(it["target"], bool(it["expires"])) for it in rows(server.admin("bans", "--csv"))] == [
        ("Bob", True)]
    server.admin("unban", "Bob")
    assert gets_in(server, f"connect Bob {PASSWORD}")
    server.admin("ban", "127.0.0.1")
    assert "banned" in ann.expect_close()


def test_scores_and_progress_are_safe_in_a_spreadsheet(server):
    server.create("Ann").do("take food", "e")
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES ('Ann', '=1+1,\"x\"', -5, 2)")
    [score] = rows(server.admin("scores", "--csv"))
    assert (score["game"], score["score"]) == ("'=1+1,\"x\"", "-5")
    assert server.admin("scores", "another game", "--json") == "[]\n"
    [ann] = rows(server.admin("progress", "--csv"))
    columns = "name", "room_name", "rooms_seen", "carrying", "results"
    assert [ann[column] for column in columns] == ["Ann", "Parlour", "2", "1", "1"]


def test_the_very_next_command_sees_a_change_even_if_it_only_reads(server):
    ann = server.create("Ann")
    assert "only for admins" in ann.do("restore")
    server.admin("account", "promote", "Ann", "admin")
    assert "only for admins" not in ann.do("restore")
    server.admin("sql", "UPDATE players SET money = 777")
    assert "$777" in ann.do("status")
