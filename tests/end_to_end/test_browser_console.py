"""The web console in Chromium: a teacher's term, with a class that plays all through it."""

import random
import threading
from contextlib import contextmanager

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from builders import build
from console_page import ConsolePage
from harness import COTTAGE, MANOR, PASSWORD, SOURCE, eventually, make_certificate
from proxy import behind_nginx
from web_console import Client, setup_link

pytest_plugins = ["browser"]
pytestmark = pytest.mark.xdist_group("browser")

FIRST_NAMES = ["Zoë", "José", "Mary", "Mary", "Ahmed", "Chloé", "Liam", "Noor", "Oskar", "Priya",
               "Renée", "Sam", "Tomás", "Uma", "Wei"]
CLASS_LIST = "Year 7, spring term\r\nClass;Surname;First name;Shoe size\r\n" + "".join(
    f"{group};{surname};{name};38\r\n"
    for group, surname in [("7A", "Müller"), ("7B", "Okafor")] for name in FIRST_NAMES)
MARKUP = "<img src=x onerror=alert(1)><b>loser</b>"


@pytest.fixture
def console(page, tmp_path):
    page.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                {"behavior": "allow", "downloadPath": str(tmp_path)})
    return ConsolePage(page)


@contextmanager
def wandering(bots):
    """Each takes a step a second. An error in one is raised at the end."""
    done, errors = threading.Event(), []

    def wander():
        chance = random.Random(1)
        try:
            while not done.wait(1):
                for bot in bots:
                    bot.do(chance.choice("nesw"))
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=wander)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
    assert not errors


def enrol(console, folder):
    roster = folder / "class.csv"
    roster.write_bytes(CLASS_LIST.encode("cp1252"))
    console.go("Add a class")
    console.fill("#screen", file=roster)
    console.press("Preview")
    console.expect("Line 3: this is not UTF-8 text. Choose below")
    console.look_over("roster-refused")
    console.fill("#screen", encoding="windows-1252")
    console.expect("30 people in the file, 30 of them new")
    console.expect("Zoë Müller")
    console.look_over("roster")
    console.press("Make 30 accounts")
    slips = console.slips()
    assert len({login for _, login, _ in slips}) == 30
    console.fill("#screen", address="lab:4001")
    console.look_over("sheet")
    console.page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    printed = console.page.text("body")
    console.page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
    assert slips[0][2] in printed and "Log out" not in printed and "Print" not in printed
    assert printed.count("lab:4001") == 30 and "Address" not in printed
    console.press("Download")
    eventually((folder / "passwords.csv").exists)
    assert slips[0][2] in (folder / "passwords.csv").read_text()
    clear_sheet(console)
    return slips


def clear_sheet(console):
    console.press("Clear the sheet")
    console.answer("cleared")
    console.expect("People", "#heading")


def run_a_lesson(console, pupil):
    console.go("Right now")
    console.expect("30 players on")
    console.expect("Zoë Müller")
    places = "return [...document.querySelectorAll('.here')].map((each) => each.dataset.room)"
    first = eventually(lambda: console.page.script(places), "players on the map")
    eventually(lambda: console.page.script(places) != first, "the map to follow them")
    console.press("Announce")
    console.answer("Everyone has been told", argument="Five minutes left")
    pupil.expect("Announcement from Teacher: Five minutes left")
    console.press("Dismiss")
    console.look_over("now", audit_phone=True)


def answer_a_complaint(console, victim, bully, name):
    bully.do(f"tell {victim.name} {MARKUP}")
    victim.do(f"report {name} called me {MARKUP}")
    console.expect("1 report to read")
    console.go("1 report to read", "Reports and bans")
    console.press("Read report 1")
    console.expect(f"called me {MARKUP}", "#ask")
    console.expect("(José Müller)", "#ask-title")
    assert console.page.text("#ask").count(MARKUP) == 2
    assert not console.page.script("return document.querySelector('img, b')")
    console.look_over("report", audit_phone=True)
    console.press(f"Manage {name}", "Mute")
    console.answer("is muted for 1 day", duration="1d")
    assert "muted" in bully.do("say hello")
    console.press("Read report 1")
    console.expect("had lately said", "#ask")
    console.answer("Report 1 is closed", reason="Muted for a day")
    console.press("Ban someone")
    console.fill(argument="Nobody")
    console.page.press(Keys.ENTER)
    console.expect("There is no account named Nobody", "#ask-refusal")
    console.answer("is banned for 1 day", argument=name, reason="Unkind")
    assert "Unkind" in bully.expect_close()
    console.look_over("reports")
    console.press(f"Unban {name}")
    console.expect("Nobody is banned")
    console.press(f"Unmute {name}")
    console.expect("Nobody is muted")
    victim.do("channel join rude")
    console.press("Close the channel rude")
    console.answer("The channel rude is closed")
    console.expect("No player has started a channel")


def keep_saves(console, folder, pupil):
    console.go("Saves")
    console.press("Save the game now")
    console.answer("saved as", argument="week-1")
    pupil.do("e", "s", "e")
    console.press("Manage week-1", "Compare")
    console.answer("difference", value="live")
    console.expect("moved")
    console.look_over("saves")
    console.press("Manage week-1", "Export")
    eventually((folder / "week-1.rookery").exists)
    console.press("Manage week-1", "Delete")
    assert console.page.script("return document.activeElement.textContent") == "Cancel"
    console.answer("Deleted")
    console.press("Import a save")
    console.answer("Imported", file=folder / "week-1.rookery", argument="again")
    console.press("Manage again", "Restore")
    console.answer("again")
    pupil.expect("restored the game")
    console.go("Backups")
    console.press("Back up now")
    console.expect("/backups/game-")
    console.press("Download a backup")
    eventually(lambda: list(folder.glob("rookery-*.db")), "the backup")
    console.look_over("backups")


def see_progress(console, folder):
    console.go("Progress")
    console.expect("7A (15)", ".chart")
    console.expect("7B (15)", ".chart")
    console.look_over("progress")
    console.fill("#screen", group="7A")
    console.expect("Zoë Müller", ".chart")
    assert "Okafor" not in console.page.text("#screen")
    console.look_over("progress-group")
    console.press("Download")
    eventually((folder / "progress.csv").exists)
    assert len((folder / "progress.csv").read_text().splitlines()) == 16


def test_a_teachers_term(serve, console, tmp_path):
    server = serve(SOURCE / "worlds/campus.yaml")
    page = console.page
    page.engine.visit(setup_link(server))
    console.expect("Become the admin", "#gate")
    assert "setup" not in page.driver.current_url
    console.look_over("setup")
    console.become_admin(setup_link(server))
    console.go("Settings")
    console.press("Change Who may sign up")
    console.answer("changed", argument="closed")
    console.press("Change Message of the day")
    console.answer("Everyone will see", argument="Be kind")
    console.look_over("settings")

    slips = enrol(console, tmp_path)
    bots = [server.login(f"connect {login} {password}") for _, login, password in slips]
    for bot, (_, login, _) in zip(bots, slips):
        bot.name = login
        assert "Be kind" in bot.welcome
    victim, bully, forgetful = bots[:3]
    with wandering(bots[2:]):
        run_a_lesson(console, victim)
        answer_a_complaint(console, victim, bully, bully.name)
        keep_saves(console, tmp_path, victim)
        see_progress(console, tmp_path)
        console.go("Right now")
        console.press("Pause the game")
        console.expect("The game is paused")
        assert "paused" in victim.do("n")

    server.stop()
    server.start()
    assert "#setup" not in server.banner
    console.expect("Your session has ended", "#gate")
    console.log_in("Teacher")
    console.expect("The game is paused")
    console.press("Resume the game")
    console.expect("The game is running")

    console.go("People")
    console.look_over("people")
    console.press(f"Manage {forgetful.name}")
    console.look_over("person")
    console.press("New password")
    console.answer("has a new password")
    [(_, login, password)] = console.slips()
    server.login(f"connect {login} {password}")
    clear_sheet(console)
    console.press(f"Manage {victim.name}", "Change login")
    console.answer("is now called Zed", value="Zed")
    console.press("Manage the group 7B", "New passwords")
    console.answer("15 new passwords")
    server.login("connect {1} {2}".format(*console.slips()[0]))
    assert "wrong" in server.connect().do("connect {1} {2}".format(*slips[-1]))
    clear_sheet(console)
    console.press("Manage Zed", "Erase")
    console.answer("Erased Zed")
    assert "Zoë Müller" not in page.text("#screen")
    console.go("History")
    console.expect("group-reset")
    console.look_over("history")
    console.press("Log out")
    console.expect("Log in with", "#gate")
    assert "Müller" not in page.driver.page_source


def test_a_pupil_builds_scores_and_leaves(serve, console):
    server = serve(MANOR)
    console.become_admin(setup_link(server))
    bob = server.create("Bob")
    server.admin("group", "add", "7A", "Bob")
    console.go("Building")
    console.press("A zone for each")
    console.answer("You made 1 zone for the group 7A", group="7A")
    bob.do("goto bob")
    build(bob, ["script bell", f"-- {MARKUP}"], "link up gallery")
    console.expect("Link 1, from bob up to gallery")
    console.press("Read bell.lua")
    console.expect(MARKUP, "#ask")
    console.look_over("script")
    console.answer("You approved Bob's script bell.lua")
    console.expect("Running")
    console.look_over("building", audit_phone=True)
    console.press("Manage bob", "Limit its size")
    console.answer("to 7 rooms", rooms=7)
    console.press("Manage bob", "Open")
    console.answer("You opened the zone bob")
    console.press("Accept link 1")
    console.expect("No link between zones is waiting")
    assert "Exits: up" in bob.do("look")

    server.sql("INSERT INTO scores (world, game, name, score, moves)"
               " VALUES ('manor', 'snake', 'Bob', 4321, 9)")
    console.go("Scores")
    console.expect("4321")
    console.look_over("scores")

    console.go("People")
    console.press("Erase a former login")
    console.fill(argument="bob")
    console.page.press(Keys.ENTER)
    console.expect("still has an account", "#ask-refusal")
    server.admin("account", "remove", "Bob")
    console.answer("Erased")
    console.go("Scores")
    console.expect("Nobody has finished a game")


def test_a_click_outlasts_a_refresh_of_its_list(serve, console):
    server = serve()
    ann = server.create("Ann")
    console.become_admin(setup_link(server))
    console.settle()
    ActionChains(console.page.driver).click_and_hold(console.button_in_view("Manage Ann")).perform()
    ann.do("e")
    server.guest()
    console.expect("2 players on")
    ActionChains(console.page.driver).release().perform()
    console.expect("Ann", "#ask-title")
    console.expect("Parlour", "#screen table")


def test_a_request_that_a_change_of_password_overtakes_is_still_answered(serve, console):
    console.become_admin(setup_link(serve()))
    console.go("People")
    assert console.page.script("""
        return import("./admin/api.js").then(async (api) => {
            const send = fetch;
            window.fetch = async (...request) => {
                window.fetch = send;
                await api.enter("password", {password: arguments[0], new: "a-new-one"});
                return send(...request);
            };
            return (await api.request("session")).name;
        })""", PASSWORD) == "Teacher"


def test_a_password_sheet_outlasts_the_session_for_its_maker_alone(serve, console):
    server = serve()
    console.become_admin(setup_link(server))
    Client.log_in(server, "Teacher").add("Head", "admin")
    console.go("People")
    console.press("Add a person")
    console.answer("Added Ann", argument="Ann")
    slips = console.slips()
    console.press("Log out")
    console.expect("Have you printed", "#ask")
    console.press("Cancel")

    def come_back_as(name):
        server.restart()
        console.page.driver.find_element("link text", "Right now").click()
        console.expect("Your password sheet is still here", "#gate")
        assert slips[0][2] not in console.page.driver.page_source
        console.log_in(name)

    come_back_as("Teacher")
    console.go("Password sheet")
    assert console.slips() == slips
    come_back_as("Head")
    assert "Password sheet" not in console.page.text("#tabs")

    console.press("My password")
    console.answer("is changed", password=PASSWORD, new="a-new-one", again="a-new-one")
    console.go("History")
    console.expect("reset")
    Client.log_in(server, "Head", "a-new-one")


def test_a_player_is_turned_away_and_a_moderator_is_offered_only_their_own(serve, console):
    server = serve(MANOR)
    admin = Client.first_admin(server)
    admin.add("Helen", "moderator")
    server.create("Ann").do("n", "u")
    page = console.page
    page.open(server, "admin/")
    page.submit("Ann")
    console.expect("only for moderators and admins", "#gate-refusal")
    console.log_in("Helen")
    assert page.text("#tabs").split("\n") == [
        "Right now", "People", "Progress", "Scores", "Reports and bans"]
    eventually(lambda: page.script("return document.querySelector('.crowd text')?.textContent")
               == "Ann", "Ann on the map")
    console.look_over("manor")
    console.go("People")
    console.press("Manage Teacher")
    assert "Erase" not in page.text("#ask")
    console.press("Ban")
    page.find("#ask-answers .danger").click()
    console.expect("You can't do that to Teacher", "#ask-refusal")
    admin.do("promote", argument="Helen", value="player")
    page.find("#ask-answers .danger").click()
    console.expect("Your session has ended", "#gate-refusal")


@pytest.mark.parametrize("front", ["nginx", "tls"])
def test_files_go_both_ways_over_https(serve, console, tmp_path, front):
    def carry_a_save(link):
        console.become_admin(link)
        console.go("Saves")
        console.press("Export")
        eventually((tmp_path / "live.rookery").exists)
        console.press("Import a save")
        console.answer("Imported", file=tmp_path / "live.rookery", argument="copy")

    if front == "tls":
        certificate, key = make_certificate(tmp_path, names="IP:127.0.0.1")
        carry_a_save(setup_link(serve(COTTAGE, "--tls-cert", certificate, "--tls-key", key)))
        return
    server = serve(COTTAGE, "--trusted-proxy", "127.0.0.1")
    with behind_nginx(server, tmp_path) as proxy:
        carry_a_save(setup_link(server).replace(server.web_url, proxy.web_url))
    Client.log_in(server, "Teacher", PASSWORD)


def test_a_restart_says_how_it_went(serve, console, tmp_path):
    config = tmp_path / "rookery.yaml"
    config.write_text("")
    server = serve(COTTAGE, "--config", config)
    console.become_admin(setup_link(server))
    Client.log_in(server, "Teacher").add("Aide", "moderator")
    console.go("Settings")
    config.write_text("prot: 1\n")
    console.press("Restart the server…", "Restart the server")
    console.expect("The restart failed", "#ask-refusal")
    assert console.page.text("#ask-refusal").endswith('did you mean "port"?')
    console.look_over("restart-failed")
    Client.log_in(server, "Aide").refused(403, "restart-outcome")
    config.write_text("")
    console.press("Restart the server")
    console.expect("The server has restarted.", "#gate")
    console.look_over("restarted")
    assert not console.page.text("#gate-refusal")


def test_a_reload_leaves_the_password_sheet_for_the_first_screen(serve, console):
    console.become_admin(setup_link(serve()))
    console.go("People")
    console.press("Add a person")
    console.answer("Added Ann", argument="Ann")
    assert console.slips()
    console.page.reload()
    console.expect("Right now", "#heading")
    console.expect("Right now", "#tabs [aria-current]")
