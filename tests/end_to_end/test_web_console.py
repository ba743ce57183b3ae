"""The console's requests: who may ask what, and what a request cannot make the server do."""

import json
import os
import re
import socket
import sqlite3
from contextlib import closing

import pytest

from builders import build
from harness import COTTAGE, MANOR, PASSWORD, ROOKERYD, SOURCE, eventually, run
from web_console import Client, setup_link

OPERATIONS = re.findall(r'\{"([a-z-]+)",\s+(?:\.role = )?ROLE_',
                        (SOURCE / "server/operations/table.c").read_text())
OTHERS = ["session", "map", "upload", "preview-roster", "import-roster", "password",
          "download-backup", "zones", "accept", "decline", "review", "script"]
FOR_MODERATORS = set("""kick mute unmute ban unban teleport announce pause resume reports
    read-report close-report motd read-transcript who accounts groups progress scores mutes bans
    channels close-channel session map password""".split())


@pytest.fixture
def admin(server):
    return Client.first_admin(server)


def audit(server):
    return server.sql("SELECT actor, action, detail FROM audit")


def test_the_link_makes_one_admin_and_is_in_no_log(server):
    code = setup_link(server).partition("=")[2]
    visitor = Client(server)
    eve = {"name": "Eve", "password": PASSWORD}
    for wrong in "", code[:-1], code + "a":
        visitor.refused(403, "setup", code=wrong, **eve)
    assert "8" in visitor.refused(400, "setup", code=code, name="Teacher", password="short")
    assert Client.first_admin(server).do("session")["role"] == "admin"
    server.admin("account", "remove", "Teacher")
    assert "no longer works" in visitor.refused(403, "setup", code=code, **eve)
    assert code not in server.log + str(audit(server))
    server.restart()
    assert code not in setup_link(server)


def test_the_link_dies_when_an_admin_is_made_elsewhere(server):
    code = setup_link(server).partition("=")[2]
    server.create("Ann")
    server.admin("account", "promote", "Ann", "admin")
    Client(server).refused(403, "setup", code=code, name="Eve", password=PASSWORD)
    server.restart()
    assert "#setup" not in server.banner


@pytest.mark.parametrize("role", ["player", "builder"])
def test_a_player_is_refused_everything(server, admin, role):
    admin.add("Ann", role)
    ann = server.come_back("Ann", packages=["Rookery"])
    resume_token = ann.expect_gmcp("Rookery.Session")["token"]
    before = audit(server)
    assert "only for" in Client(server).refused(403, "login", name="Ann", password=PASSWORD)
    for token in "none", resume_token:
        for name in OPERATIONS + OTHERS:
            Client(server, token).refused(401, name, argument="Ann", value="admin")
    assert audit(server) == before


def test_a_moderator_is_refused_whatever_is_above_them(server, admin):
    assert len(OPERATIONS) > 50
    admin.add("Helen", "moderator")
    admin.add("Harry", "moderator")
    server.create("Ann")
    helen = Client.log_in(server, "Helen")
    before = audit(server)
    for name in set(OPERATIONS + OTHERS) - FOR_MODERATORS:
        assert "only for admins" in helen.refused(403, name, argument="Ann", value="admin")
    for name in "kick", "mute", "unmute", "ban", "unban", "teleport":
        for target in "Teacher", "Harry":
            assert "can't do that" in helen.refused(403, name, argument=target, value="1")
    assert audit(server) == before
    for name in FOR_MODERATORS:
        status, answer = helen.ask(name, argument="Nobody")
        assert status in (200, 400) or (status, answer["refusal"]) == (
            403, "There is no account named Nobody."), name
        assert helen.do("session")
    helen.do("mute", argument="Ann", duration="2h")
    assert audit(server)[-1] == ("Helen", "mute", "Ann for 2 hours")


ENDINGS = {
    "logout": lambda server, admin, helen: helen.do("logout"),
    "demotion": lambda server, admin, helen: [
        admin.do("promote", argument="Helen", value=role) for role in ("player", "moderator")],
    "reset": lambda server, admin, helen: admin.do("reset", argument="Helen"),
    "password": lambda server, admin, helen: server.come_back("Helen").do(
        f"password {PASSWORD} another-one-entirely"),
    "ban": lambda server, admin, helen: [
        admin.do(name, argument="Helen") for name in ("ban", "unban")],
    "address": lambda server, admin, helen: server.admin("ban", "127.0.0.0/24"),
    "removal": lambda server, admin, helen: [
        server.admin("account", "remove", "Helen"), admin.add("Helen", "moderator")],
    "crowding": lambda server, admin, helen: [Client.log_in(server, "Helen") for _ in range(8)],
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_session_ends(server, admin, ending):
    admin.add("Helen", "moderator")
    helen = Client.log_in(server, "Helen")
    helen.do("who")
    ENDINGS[ending](server, admin, helen)
    helen.refused(401, "who")


def test_guesses_share_the_games_budget(server, admin):
    for _ in range(10):
        Client(server).refused(401, "login", name="Teacher", password="not-the-one")
    Client(server).refused(429, "login", name="Teacher", password=PASSWORD)
    assert "too many" in server.connect().do(f"connect Teacher {PASSWORD}")


def test_staff_change_their_own_password(server, admin):
    elsewhere = Client.log_in(server, "Teacher")
    playing = server.come_back("Teacher")
    new = "another-one-entirely"
    assert "wrong" in admin.refused(400, "password", password="not-the-one", new=new)
    assert "8" in admin.refused(400, "password", password=PASSWORD, new="short")
    renewed = Client(server, admin.do("password", password=PASSWORD, new=new)["token"])
    renewed.do("who")
    for client in admin, elsewhere:
        client.refused(401, "who")
    assert "password" in playing.expect_close()
    assert audit(server)[-1] == ("Teacher", "reset", "Teacher")
    Client(server).refused(401, "login", name="Teacher", password=PASSWORD)
    Client.log_in(server, "Teacher", new)
    for _ in range(11):
        status, _ = renewed.ask("password", password="not-the-one", new=PASSWORD)
    assert status == 429


def test_only_the_text_that_was_read_is_approved(serve):
    server = serve(MANOR)
    admin = Client.first_admin(server)
    bob = server.create("Bob")
    assert "one word" in admin.refused(400, "zone-new", zone="my den")
    assert admin.do("zone-new", zone="den", builder="Bob", op="zones")["reply"] == (
        "You made the zone den for Bob.")
    assert audit(server)[-1][:2] == ("Teacher", "zone-new")
    bob.do("goto den")
    build(bob, ["script bell", "-- harmless"])
    read = admin.do("review", file="bell.lua")
    build(bob, ["script bell", "-- swapped"])
    assert "changed" in admin.refused(400, "approve", file="bell.lua", code=read["code"])
    admin.do("approve", file="bell.lua", code=admin.do("review", file="bell.lua")["code"])
    server.kill()
    server.start()
    admin = Client.log_in(server, "Teacher")
    assert admin.do("review")["scripts"] == [{"file": "bell.lua", "zone": "den", "waiting": False}]
    admin.do("script", zone="den", file="bell.lua")
    assert admin.do("review")["scripts"] == []


def test_a_downloaded_backup_is_enough_to_start_again(server, admin, tmp_path):
    server.create("Ann")
    status, backup = admin.post("download-backup", json.dumps({"argument": str(tmp_path / "x")}))
    assert status == 200 and not (tmp_path / "x").exists()
    assert audit(server)[-1] == ("Teacher", "backup", "the database to a file in the console")
    admin.do("erase", argument="Ann")
    server.stop()
    (tmp_path / "kept.db").write_bytes(backup)
    server.admin("recover", tmp_path / "kept.db")
    server.start()
    server.come_back("Ann")


def test_another_site_can_do_nothing(server, admin):
    ours = {"X-Rookery-Session": admin.token}
    for headers in ({"Cookie": f"X-Rookery-Session={admin.token}"},
                    {**ours, "Origin": "http://elsewhere.example"}, {**ours, "Origin": "null"},
                    {**ours, "Host": "elsewhere.example", "Origin": "http://elsewhere.example"}):
        assert admin.post("pause", "{}", headers)[0] == 403
    assert not admin.do("session")["paused"]


def test_bad_requests_are_refused(admin):
    for body in b"", b"[]", b'{"argument": "\xff"}', b'{"argument": "a\\u0000b"}':
        assert admin.post("announce", body)[0] == 400
    admin.refused(404, "nothing")
    assert "length of time" in admin.refused(400, "ban", argument="192.0.2.1", duration="soon")
    assert "start again" in admin.refused(400, "import-roster", draft=7)
    assert "whole" in admin.refused(400, "import", argument="x", size=admin.upload(b"abc") + 1)


def test_a_request_never_names_a_path(serve, tmp_path):
    spare = tmp_path / "spare"
    spare.mkdir()
    server = serve(COTTAGE, env={**os.environ, "TMPDIR": str(spare)})
    admin = Client.first_admin(server)
    path = str(spare / "chosen")
    status, export = admin.post("export", json.dumps({"argument": "live", "value": path}))
    assert status == 200 and export.startswith(b"SQLite")
    admin.do("backup", argument=path, value="1")
    assert len(admin.do("backups", argument=str(spare))["rows"]) == 1
    admin.refused(400, "export-world", argument=path, value=path)
    admin.refused(400, "reload", argument=str(MANOR))
    refusal = admin.refused(400, "import", argument="x", value=str(server.db), size=0)
    assert refusal == "The file cannot be used: it is empty."
    admin.do("import", argument="copy", size=admin.upload(export))
    assert audit(server)[-1] == ("Teacher", "import", "copy from a file in the console")
    eventually(lambda: not list(spare.iterdir()), "the temporary files to go")
    assert "in use" in run(ROOKERYD, "--db", server.db, "--port", 0).stderr
    admin.do("restore", argument="copy")
    admin.do("reload")


def test_no_cell_is_a_formula(server, admin):
    admin.add("Ann", "player")
    admin.do("real-name", argument="Ann", value="=1+1")
    assert "'=1+1" in admin.do("progress", csv=True)["csv"]


def test_a_reply_means_that_it_is_committed(server, admin):
    with closing(sqlite3.connect(server.db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "saved" in admin.refused(503, "motd", argument="Lost")
        admin.do("who")
    eventually(lambda: admin.ask("motd", argument="Kept")[0] == 200)
    server.kill()
    server.start()
    assert "Kept" in server.guest().welcome


def test_clients_may_leave_and_the_server_stop_with_requests_unanswered(server, admin):
    bodies = {"login": {"name": "Teacher", "password": PASSWORD}, "export": {"argument": "live"},
              "progress": {}, "reload": {}, "backup": {}, "zones": {}, "zone-new": {"zone": "den"}}
    for name, fields in list(bodies.items()) * 6:
        body = json.dumps(fields)
        with socket.create_connection(("127.0.0.1", server.http_port)) as link:
            link.sendall(f"POST /admin/api/{name} HTTP/1.1\r\nX-Rookery-Session: {admin.token}\r\n"
                         f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
    Client(server).refused(401, "who")
    assert server.stop() == 0


def test_the_map_is_of_one_floor_near_one_room(serve, tmp_path):
    manor = Client.first_admin(serve(MANOR))
    floors = manor.do("map", floors=True)["floors"]
    assert len(floors) > 2
    for floor in floors:
        rooms = manor.do("map", room=floor["num"])["rooms"]
        assert {(room["zone"], room["floor"]) for room in rooms} == {
            (floor["zone"], floor["floor"])}
    world = tmp_path / "rooms.txt"
    world.write_text(run(ROOKERYD, "--generate", "100x100", "--seed", 1).stdout)
    huge = Client.first_admin(serve(world))
    assert len(huge.do("map", room=5050)["rooms"]) == 25 * 25
    assert huge.do("map", room=10**12)["middle"] == 1
