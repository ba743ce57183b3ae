"""A school's rosters and groups, through rookery-admin against the real server."""

import csv
import stat

import pytest
from harness import PASSWORD
from host import listed

CLASS = "First name;Last name\nZoë;O'Neil\nAnna;Schmidt\nAnna;Schmidt\n明;李\nIvan;=1+1\n"


@pytest.fixture
def enrol(server, tmp_path):
    def enrol(text, *options, encoding="utf-8"):
        (tmp_path / "class.csv").write_bytes(text.encode(encoding))
        return listed(server, "account", "import", tmp_path / "class.csv", *options)
    return enrol


def column(rows, name):
    return [row[name] for row in rows]


def test_every_pupil_gets_a_login_that_works_and_players_never_see_a_real_name(
        server, enrol, tmp_path):
    pupils = enrol(CLASS, "--group", "7b")
    assert column(pupils, "name") == ["ZoeO", "AnnaS", "AnnaS2", "Player1", "Ivan"]
    assert column(pupils, "real_name")[:4] == ["Zoë O'Neil", "Anna Schmidt", "Anna Schmidt", "明 李"]
    players = [server.login(f"connect {it['name']} {it['password']}", packages=["Char", "Room"])
               for it in pupils]
    players[1].do("who", "look", "examine ZoeO", "account list", "progress", "group list")
    assert b"Neil" not in players[1].raw
    assert "Zoë O'Neil" in column(listed(server, "who"), "real_name")
    server.admin("export", "live", tmp_path / "out.db")
    assert b"Neil" not in (tmp_path / "out.db").read_bytes()
    assert "Neil" not in server.admin("audit") + server.log
    assert server.admin("progress", "--group", "7B", "--csv").startswith("\ufeffname,")


def test_a_late_pupil_joins_the_same_sheet_and_nothing_is_lost(server, enrol, tmp_path):
    sheet = tmp_path / "passwords.csv"
    first = enrol(CLASS, "--group", "7b", "--sheet", sheet)
    again = enrol(CLASS + "=Anna;Sommer\n", "--group", "7b", "--sheet", sheet)
    assert column(again, "name") == column(first, "name") + ["AnnaS3"]
    assert column(again, "result") == ["already there"] * 5 + ["added"]
    assert stat.S_IMODE(sheet.stat().st_mode) == 0o600
    rows = list(csv.DictReader(sheet.open(encoding="utf-8-sig")))
    assert rows[-1]["real_name"] == "'=Anna Sommer" and len(rows) == 6
    for row in rows:
        server.login(f"connect {row['name']} {row['password']}")


def test_passwords_are_added_only_to_a_sheet_which_is_made_private(server, enrol, tmp_path):
    sheet, roster = tmp_path / "passwords.csv", tmp_path / "class.csv"
    sheet.write_text("real_name,group,name,password,made_at,handed out\n")
    sheet.chmod(0o644)
    enrol("Name\nAnn Lee\n", "--group", "7b", "--sheet", sheet)
    assert "AnnL" in sheet.read_text() and stat.S_IMODE(sheet.stat().st_mode) == 0o600
    roster.write_text("Name\nBo Ray\n")
    refusal = server.admin("account", "import", roster, "--sheet", roster, status=1)
    assert "does not start with the headings" in refusal
    assert roster.read_text() == "Name\nBo Ray\n"
    assert column(enrol("Name\nBo Ray\n", "--group", "7B"), "result") == ["added"]
    assert server.sql("SELECT name FROM group_members") == [("7b",), ("7b",)]
    assert column(listed(server, "group", "reset", "7B"), "group") == ["7b", "7b"]


def test_namesakes_never_share_an_account_but_a_class_can_join_a_club(enrol):
    enrol("Name\nAnna Schmidt\nBen Ray\nCy Young\n", "--group", "7a")
    other = enrol("Name\nAnna Schmidt\nDi Fox\nEd Low\n", "--group", "7b")
    assert column(other, "name") == ["AnnaS2", "DiF", "EdL"]
    assert column(enrol("Name\nAnna Schmidt\n", "--group", "7b"), "name") == ["AnnaS2"]
    assert column(enrol("Name\nBen Ray\nEd Low\n", "--group", "chess"), "name") == ["BenR", "EdL"]
    enrol("Student ID,Name\n007,Jo Kim\n8,Jo Kim\n")
    swapped = enrol("Student ID,Name\n9,Jo Kim\n8,Jo Kim\n7,Jo Kim\n")
    assert column(swapped, "name") == ["JoK3", "JoK2", "JoK"]
    [clash] = enrol("Login,Name\nBenR,Benita Ruiz\n", "--group", "8c")
    assert "somebody else's" in clash["result"]


@pytest.mark.parametrize("ann, logins", [("Ann", ["Ann", "Ann2"]), ("Ann Lee", ["AnnL", "AnnL2"])])
def test_a_late_pupil_is_not_her_namesake_in_another_class(enrol, ann, logins):
    def log_ins(group, *names):
        return column(enrol("\n".join(["Name", *names]), "--group", group), "name")
    seven_a, seven_b = ["Bo Ray", "Cy Fox", ann], ["Di Low", "Ed Kim", ann]
    assert log_ins("7a", *seven_a)[2] == logins[0]
    log_ins("7b", *seven_b[:2])
    for _ in range(2):
        assert log_ins("7b", *seven_b) == ["DiL", "EdK", logins[1]]
    assert log_ins("8b", *seven_b) == ["DiL", "EdK", logins[1]]
    assert log_ins("8a", *seven_a) == ["BoR", "CyF", logins[0]]


def test_first_names_alone_are_told_apart_by_class_and_from_staff(server, enrol):
    server.admin("account", "add", "Kim", "--role", "admin", "--generate")
    for result in "added", "already there":
        pupils = enrol("Name,Class\nEve,7a\nEve,7b\nKim,7b\n")
        assert column(pupils, "name") == ["Eve", "Eve2", "Kim2"]
        assert column(pupils, "result") == [result] * 3


def test_a_student_id_follows_a_pupil_through_classes_and_corrections(server, enrol):
    for _ in range(2):
        rows = enrol("Student ID,Name,Class\n5,Jhon Baker,Maths\n5,Jhon Baker,Art\n")
        assert column(rows, "name") == ["JhonB"] * 2
    enrol("Student ID,Name,Class\n5,John Baker,Art\n")
    [john] = listed(server, "account", "list")
    assert (john["real_name"], john["groups"]) == ("John Baker", "Art, Maths")
    enrol("Email,Name,Class\nrays@example.org,Tom Ray,Art\n")
    assert column(enrol("Email,Name,Class\nrays@example.org,Tim Ray,Art\n"), "name") == ["TimR"]


def test_a_made_up_login_is_never_reserved_or_banned(server, enrol):
    server.create("TomB")
    server.admin("ban", "TomB")
    server.admin("account", "remove", "TomB")
    pupils = enrol("Forename,Surname\nTom,Brown\nAl,Lee\nAdmi,Noor\nGues,Tan\n")
    assert column(pupils, "name") == ["TomB2", "AlL2", "Player1", "Player2"]


@pytest.mark.parametrize("encoding", ["windows-1252", "utf-16"])
def test_another_encoding_is_refused_until_it_is_named(server, enrol, tmp_path, encoding):
    [pupil] = enrol("Prénom\tNom\nChloé\tDupont\n", "--encoding", encoding, encoding=encoding)
    assert pupil["real_name"] == "Chloé Dupont"
    command = "account", "import", tmp_path / "class.csv"
    assert f"--encoding {encoding}" in server.admin(*command, status=1)
    assert "no encoding named" in server.admin(*command, "--encoding", "runes", status=1)


def test_a_group_is_reset_without_its_teacher_or_anyone_else(server, enrol):
    [zoe] = enrol("Name,Class\nZoë Lee,7b\n")
    pupil = server.login(f"connect ZoeL {zoe['password']}")
    teacher, other = server.create("Teacher"), server.create("Other")
    server.admin("account", "promote", "Teacher", "moderator")
    server.admin("group", "add", "7b", "Teacher")
    server.admin("group", "rename", "7b", "8b")
    assert "no group" in server.admin("group", "reset", "7b", status=1)
    [zoe] = listed(server, "group", "reset", "8b")
    assert "Log in again" in pupil.expect_close()
    server.login(f"connect ZoeL {zoe['password']}")
    assert "Porch" in teacher.do("look") and "Porch" in other.do("look")
    server.login(f"connect Teacher {PASSWORD}")
    server.admin("group", "remove", "8b", "Teacher")
    assert [(it["name"], it["members"]) for it in listed(server, "group", "list")] == [("8b", 1)]
    server.admin("group", "delete", "8b")
    assert column(listed(server, "account", "list"), "groups") == [None] * 3


def test_a_group_is_found_however_its_name_is_spaced_or_accented(server):
    typed = " Anne\u0301e  7b"
    server.create("Ann")
    server.create("Bob")
    server.admin("group", "add", typed, "Ann", "Bob")
    server.admin("group", "remove", typed, "Bob")
    assert [row["name"] for row in listed(server, "who", "--group", typed)] == ["Ann"]
    assert "made 1 zone" in server.admin("zone", "group", typed)
    assert len(listed(server, "group", "reset", typed)) == 1
    assert '"Ann\u00e9e 7b" to "8b"' in server.admin("group", "rename", typed, "8b")
