"""What a host does over a year: renaming, erasing, pausing, moderating and pruning."""

import re

import pytest

from builders import join
from harness import PASSWORD, SOURCE, eventually
from host import listed


@pytest.fixture(params=["outside", "in the game"])
def operate(request, server):
    boss = join(server, "Boss", "admin")
    if request.param == "outside":
        return server.admin
    return lambda *words: boss.do(" ".join(words))


def test_a_renamed_player_plays_on_with_all_that_was_theirs(server, operate):
    ann, bob = server.create("Rude"), server.create("Bob")
    ann.do("take food", "e", "save mine")
    bob.do("ignore Rude")
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES ('Rude', 'g', 5, 2)")
    assert "now called Ann" in operate("account", "rename", "rude", "Ann")
    seen = ann.do("inventory", "look", "shout hello", "saves")
    assert all(part in seen for part in ("name to Ann", "food", "Parlour", "by Ann"))
    assert "hello" not in bob.do("look")
    assert server.sql("SELECT name FROM scores") == [("Ann",)]
    assert "food" not in server.create("Rude").do("inventory")
    server.admin("restore", "mine")
    assert "food" in server.come_back("Ann").do("inventory")
    assert "taken" in server.admin("account", "rename", "Ann", "BOB", status=1)


def test_a_rename_to_a_removed_name_leaves_every_save_sound(server):
    server.create("Ann").do("take food")
    server.create("Bob")
    server.admin("save", "both")
    server.admin("account", "remove", "Ann")
    server.admin("account", "rename", "Bob", "Ann")
    server.admin("check")
    server.admin("restore", "both")
    assert "food" not in server.come_back("Ann").do("inventory")


def test_an_export_from_before_a_rename_comes_back_under_the_new_names(server, tmp_path):
    server.create("Ann").do("take food")
    server.create("Bob").do("e")
    server.create("Cy")
    guest = server.guest()
    server.admin("export", "live", tmp_path / "old.save")
    guest.do(f"create Dee {PASSWORD}")
    server.admin("account", "remove", "Cy")
    for old, new in ("Ann", "Cy"), ("Bob", "Ann"):
        server.admin("account", "rename", old, new)
    server.admin("import", tmp_path / "old.save", "old")
    assert server.sql("SELECT rtrim(name, '0123456789'), guest FROM players WHERE save = 'old'"
                      " ORDER BY id") == [("Cy", 0), ("Ann", 0), ("Former", 0), ("Dee", 0)]
    server.admin("restore", "old")
    assert "food" in server.come_back("Cy").do("inventory")
    assert "Parlour" in server.come_back("Ann").do("look")
    server.admin("account", "erase", "Cy")
    assert server.sql("SELECT save FROM players WHERE name = 'Cy'") == []


def test_erasing_a_name_that_has_no_account_deletes_no_save_of_one_that_lasts(server):
    server.create("Ann").do("save mine")
    server.sql("INSERT INTO scores (name, account, game, score, moves)"
               " SELECT 'Nickname', id, 'g', 5, 2 FROM accounts")
    server.admin("account", "erase", "Nickname")
    assert server.sql("SELECT name FROM saves ORDER BY 1") == [("live",), ("mine",)]


def test_erasing_leaves_no_trace_of_a_person(server, operate, tmp_path):
    gone, stays = server.create("Quentin"), server.create("Stays")
    gone.do("take food", "save secretplan")
    server.admin("save", "week 1")
    server.sql("UPDATE saves SET saved_at = '2020-01-01 00:00:00' WHERE name = 'week 1'")
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES ('Quentin', 'g', 5, 2)")
    for command in ("mute Quentin 1h teasing", "mute Stays 1h upset quentin", "unmute Stays",
                    "announce Well done Quentin", "account rename Quentin Xavier",
                    "account real-name Xavier Quentin Zabriskie", "group add 7b Xavier"):
        server.admin(*command.split())
    assert "Erased" in operate("account", "erase", "xavier")
    assert "removed" in gone.expect_close()
    assert "food" in stays.do("look")
    server.admin("check")
    server.admin("backup", tmp_path / "after.db")
    content = (tmp_path / "after.db").read_bytes().lower()
    traces = b"quentin", b"xavier", b"zabriskie", b"secretplan", b"teasing"
    assert [it for it in traces if it in content] == []
    assert server.sql("SELECT saved_at FROM saves WHERE name = 'week 1'") == [
        ("2020-01-01 00:00:00",)]
    assert server.sql("SELECT name FROM players WHERE save = 'week 1' ORDER BY 1") == [
        ("Boss",), ("Stays",)]


def test_erasing_a_name_of_two_words_spares_whoever_has_the_first(server):
    boss = join(server, "Boss", "admin")
    server.create("Ann")
    assert "no account named Ann Lee" in boss.do("account erase Ann Lee")
    assert server.sql("SELECT name FROM accounts ORDER BY 1") == [("Ann",), ("Boss",)]


ACCOUNT_ID = 777001
ID_COLUMNS = re.compile(r".*account|ignored|sender|recipient|reporter|accused|speaker|listener")


def tables(server):
    return [name for name, in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]


def tables_that_hold(server, pattern):
    return {table for table in tables(server)
            if re.search(pattern, str(server.sql(f"SELECT * FROM {table}")), re.IGNORECASE)}


@pytest.mark.parametrize("removed_first", [False, True])
def test_no_table_holds_the_name_or_id_of_somebody_erased(serve, removed_first):
    server = serve(SOURCE / "tests/fixtures/harrow.yaml")
    boss = join(server, "Boss", "admin")
    server.sql("UPDATE sqlite_sequence SET seq = ? WHERE name = 'accounts'", ACCOUNT_ID - 1)
    gone, stays = server.create("Quentin"), server.create("Stays")
    for command in ("transcript on", "zone new art", "account promote Quentin builder",
                    "zone give art Quentin", "account real-name Quentin Quentin Zabriskie",
                    "group add 7b Quentin"):
        server.admin(*command.split())
    stays.do("mail Quentin hello", "report Boss unfair")
    gone.do("tell Stays hello", "mail Stays hello", "channel join chess", "paging off",
            "report Stays rude", "ignore Stays", "goto art", "dig north a1", "save mine",
            "script bell", "-- nothing yet", ".")
    stays.do("report Quentin rude", "ignore Quentin")
    boss.do("mute Quentin 1h")
    server.admin("reports", "close", "1", "as", "Quentin", "saw")
    server.sql("INSERT INTO scores (name, game, score, moves) VALUES ('Quentin', 'g', 5, 2)")
    server.admin("account", "rename", "Quentin", "Xavier")
    with_ids = {table for table in tables(server)
                for column in server.sql(f"PRAGMA table_info({table})")
                if ID_COLUMNS.fullmatch(column[1])}
    number = rf"[( ]{ACCOUNT_ID}[,)]"
    assert with_ids - tables_that_hold(server, number) == set(), "give them a row there too"

    if removed_first:
        server.admin("account", "remove", "Xavier")
    assert "What they built" in server.admin("account", "erase", "Xavier")
    assert tables_that_hold(server, f"quentin|xavier|zabriskie|{number}") == set()
    assert "(removed) dug north" in boss.do("history")
    server.admin("check")


def test_what_a_removed_account_left_can_still_be_erased(server):
    server.create("Ann").do("save mine")
    server.admin("save", "week 1")
    server.admin("account", "remove", "Ann")
    server.admin("account", "erase", "Ann")
    assert server.sql("SELECT name FROM saves ORDER BY 1") == [("live",), ("week 1",)]
    assert server.sql("SELECT * FROM players") == []
    assert "nothing is left" in server.admin("account", "erase", "Ann", status=1)


def test_a_pause_lasts_until_it_is_ended(server):
    ann = server.create("Ann")
    server.admin("pause")
    ann.expect("An admin has paused")
    server.restart()
    assert "not carried out" in ann.do("e")
    server.kill()
    assert listed(server, "who") == [] and listed(server, "status")["paused_since"]
    server.start()
    ann = server.come_back("Ann")
    assert "paused" in ann.welcome and "not carried out" in ann.do("e")
    join(server, "Boss", "moderator").do("resume")
    assert "Parlour" in ann.do("e")
    assert "not paused" in server.admin("resume", status=1)


def test_moderating_from_outside_the_game(server):
    ann = server.create("Ann")
    server.admin("teleport", "ann", "Parlour")
    assert [(it["name"], it["room_name"]) for it in listed(server, "who")] == [("Ann", "Parlour")]
    server.admin("mute", "Ann", "2h")
    assert "muted" in ann.do("say hello")
    assert [it["name"] for it in listed(server, "mutes")] == ["Ann"]
    server.admin("unmute", "Ann")
    assert listed(server, "mutes") == []
    assert "The speed is 0" in server.admin("speed", "0")
    assert "before-newround-1" in server.admin("newround")
    server.admin("kick", "Ann", "lesson", "over")
    assert "by an admin: lesson over" in ann.expect_close()
    server.stop()
    assert "not running" in server.admin("kick", "Ann", status=1)


def test_a_range_is_banned_and_a_moderator_cannot_lift_that(server):
    moderator = join(server, "Boss", "moderator")
    server.admin("ban", "192.0.2.9/24")
    assert "an admin banned 192.0.2.0/24" in moderator.do("unban 192.0.2.0/24")
    assert "part of 192.0.2.0/24" in server.admin("unban", "192.0.2.9", status=1)
    assert "would ban Boss" in moderator.do("ban 127.0.0.0/8")
    server.admin("ban", "127.0.0.0/8")
    assert "banned" in moderator.expect_close()


def test_only_what_rookery_kept_by_itself_is_pruned(server):
    server.admin("save", "before-restore-1")
    for _ in range(3):
        server.admin("restore", "before-restore-1")
    server.admin("rename", "before-restore-2", "before-restore-0")
    server.sql("UPDATE saves SET name = 'mine' WHERE name = 'before-restore-3'")
    for _ in range(9):
        server.admin("restore", "mine")
    server.admin("restore", "before-restore-4")
    names = {it["name"] for it in listed(server, "list")}
    assert names == {"live", "mine"} | {f"before-restore-{n}" for n in (0, 1, *range(5, 15))}
    server.admin("check")


def test_old_scores_and_audit_lines_go_but_no_best_score(server):
    server.stop()
    for row in "1, 'Ann', 'g', 9", "2, 'Ann', 'g', 1", "3, 'Bob', 'g', 0", "100003, 'Ann', 'g', 2":
        server.sql(f"INSERT INTO scores (rowid, name, game, score, moves) VALUES ({row}, 1)")
    server.sql("WITH n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 103000)"
               " INSERT INTO audit (actor, action) SELECT 'x', 'y' FROM n")
    server.start()
    eventually(lambda: server.sql("SELECT count(*) FROM audit") == [(100000,)])
    assert server.sql("SELECT rowid FROM scores ORDER BY 1") == [(1,), (3,), (100003,)]


def test_an_admin_runs_a_class_from_inside_the_game(server):
    boss, moderator = join(server, "Boss", "admin"), join(server, "Helper", "moderator")
    password = boss.do("account add Ann").split()[-1]
    server.login(f"connect Ann {password}")
    boss.do("account real-name Ann Ann Lee", 'group add "Year 7" Ann')
    boss.do("signup closed", "guests off")
    for command in "account list Year 7", "progress Year 7":
        seen = moderator.do(command)
        assert "Ann Lee" in seen and "Boss" not in seen
    assert "only for admins" in moderator.do("account reset Ann")
    assert "only for admins" in moderator.do("group reset Year 7")
    assert "can't do that to Boss" in boss.do("account remove Boss")
    server.login(f"connect Ann {boss.do('account reset Ann').split()[-1]}")
    server.login(f"connect Ann {boss.do('group reset Year 7').split()[-1]}")
    assert "closed" in boss.do("signup") and "guests: off" in server.admin("settings")
    assert "Backed up" in boss.do("backup")
    [backup] = listed(server, "backups")
    assert backup["made_at"] in boss.do("backups")
    assert server.sql("SELECT actor FROM audit WHERE action = 'backup'") == [("Boss",)]
    boss.do("save one", "saves rename one two", "save three", "saves delete three")
    assert {it["name"] for it in listed(server, "list")} == {"live", "two"}
