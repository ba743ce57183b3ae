"""The web console's sessions, uploads and lists."""

import sqlite3
from contextlib import closing

from console_page import ConsolePage
from harness import PATIENCE
from trials import sites
from trials.sites import HOUR, MIB, add_accounts
from web_console import Client, setup_link
from wire import Wire

pytest_plugins = ["browser"]
serve, timed = sites.serve, sites.timed


def test_a_console_session_ends_when_it_is_old_or_the_ninth_begins(timed):
    oldest, *others = [Client.log_in(timed, "Boss") for _ in range(9)]
    assert "log in again" in oldest.refused(401, "who")
    for _ in range(23):
        timed.let_pass(HOUR // 2)
        others[0].do("who")
    timed.let_pass(HOUR // 2)
    assert "log in again" in others[0].refused(401, "who")


def test_a_console_session_has_only_so_many_requests_unanswered(timed):
    request = ("POST /admin/api/motd HTTP/1.1\r\nHost: localhost\r\nContent-Length: 18\r\n"
               f'X-Rookery-Session: {Client.log_in(timed, "Boss").token}\r\n\r\n'
               '{"argument": "Hi"}').encode()
    wires = [Wire(timed.http_port) for _ in range(17)]
    with closing(sqlite3.connect(timed.db, timeout=PATIENCE)) as db:
        db.execute("BEGIN IMMEDIATE")
        for wire in wires:
            wire.send(request)
            timed.settle()
        assert b" 429 " in wires.pop().until(b"Too much has been asked")
    timed.let_pass(0.2)
    assert all(b" 200 " in wire.until(b"\r\n") for wire in wires)


def test_the_console_lists_only_so_many_floors(serve):
    site = serve("rooms:\n" + "".join(f"  r{n}: {{exits: {{up: r{n + 1}}}}}\n" for n in range(2000))
                 + "  r2000: {}\n")
    assert len(Client.first_admin(site).do("map", floors=True)["floors"]) == 2000


def test_an_upload_and_all_of_them_together(serve):
    site = serve()
    first, second, third = Client.first_admin(site), *(
        Client.log_in(site, "Teacher") for _ in range(2))
    size = first.upload(bytes(64 * MIB))
    second.upload(bytes(size))
    status, answer = first.post("upload", b"x")
    assert status == 400 and b"at most 64 MiB" in answer
    first.upload(bytes(size))
    assert third.do("preview-roster", size=third.upload(b"name\nAnn\n"))["rows"]
    assert "did not arrive whole" in first.refused(400, "import", argument="x", size=size)


def test_the_consoles_chart(serve, page):
    site, console = serve(), ConsolePage(page)
    console.become_admin(setup_link(site))
    add_accounts(site, 61)
    console.go("Progress")
    console.expect("The first 60 of 6")
    assert page.script("return document.querySelectorAll('.chart li').length") == 60
