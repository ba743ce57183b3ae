"""The terminal client on a pseudo-terminal, joined to a real server."""

import os
import re
import signal
import stat

import pytest

from console import LEFT, UP, data_directory
from console import launch_fixture  # noqa: F401
from harness import PASSWORD, ROOKERY


@pytest.fixture
def ann(server, launch):
    console = launch("127.0.0.1", server.port)
    console.sign_up("Ann")
    console.expect("Money")
    return console


def test_the_adventure_is_won_with_completion(ann):
    ann.enter("e", "e", "s")
    ann.expect("Exits:", 4)
    ann.type("tak\trod\t")
    ann.expect_typed("> take rodney")
    ann.enter("", "n", "w", "w", "leave")
    ann.expect("You win")
    ann.enter("quit")
    assert ann.finish() == 0
    assert "Reconnecting" not in ann.text


def test_channels_and_mail_are_shown_and_nothing_is_paged(server, ann):
    ann.resize(40, 10)
    server.create("Bob").do("chat hello all", "mail Ann a letter")
    ann.expect('Bob says on chat, "hello all"')
    ann.enter("mail")
    ann.expect("just now: a letter")
    ann.enter("help typing")
    ann.expect("repeats the last.")


def test_speech_does_not_disturb_a_half_typed_line(server, ann):
    ann.type("say żółty fx" + LEFT)
    ann.expect_typed("> say żółty fx")
    bob = server.create("Bob")
    bob.do("say one", "say two")
    ann.expect('Bob says, "one"\nBob says, "two"\n> say żółty fx\nHealth')
    assert ann.text.count("żółty") == 1
    ann.enter("o")
    bob.expect('Ann says, "żółty fox"')


def test_a_line_wider_than_the_screen_slides_and_arrives_whole(server, ann):
    bob = server.create("Bob")
    speech = " ".join(f"word{number}" for number in range(40))
    ann.type("say " + speech)
    ann.until(lambda: ann.cursor_row.endswith("word39"))
    ann.type("\x01")
    ann.until(lambda: ann.cursor_row.startswith("> say word0 "))
    ann.enter("")
    bob.expect(speech)


@pytest.mark.parametrize("editrc", ["", "bind -v\n"])
def test_editing_keys(server, launch, tmp_path, editrc):
    (tmp_path / ".editrc").write_text(editrc)
    console = launch("127.0.0.1", server.port)
    console.sign_up("Ann")
    console.expect("Money")
    home, delete, f5, shift_up = "\x1b[1~", "\x1b[3~", "\x1b[15~", "\x1b[1;2A"
    console.type(f"inv{f5}ent{shift_up}\t{home}{delete}I")
    console.expect_typed("> Inventory")


def test_the_status_line_follows_the_game(server, ann):
    server.sql("update players set money = 77, health = 31 where save = 'live'")
    ann.until(lambda: re.search(r"Health ████░{6} 31 .*Battery.*Money \$77$", ann.text))
    assert ann.text.count("Money") == 1


def test_passwords_stay_off_the_screen_and_out_of_history(server, launch, tmp_path):
    console = launch("127.0.0.1", server.port)
    console.expect_typed("Name:")
    console.enter("Ann", PASSWORD, PASSWORD, "say kept",
                  "password", PASSWORD, PASSWORD + "2", PASSWORD + "2")
    console.expect("Your password is changed.")
    console.enter(f" CONNECT Ann {PASSWORD}")
    console.expect("CONNECT Ann *****")
    console.type(UP)
    console.expect_typed("> say kept")
    console.type("\x15\x04")
    assert console.finish() == 0
    assert b"horse" not in console.raw
    history = data_directory(tmp_path) / "history"
    assert "horse" not in history.read_text()
    assert stat.S_IMODE(history.stat().st_mode) == 0o600

    again = launch("127.0.0.1", server.port)
    again.expect_typed("Name:")
    again.type(UP)
    again.expect_typed("Name: say kept")


def test_no_spelling_of_a_password_line_is_kept_even_from_before(server, launch, tmp_path):
    history = data_directory(tmp_path) / "history"
    history.parent.mkdir(parents=True)
    history.write_text("_HiStOrY_V2_\nlook\npasswd\\040old-horse\\040new-horse\nwho\n")
    console = launch("127.0.0.1", server.port)
    console.sign_up("Ann")
    assert history.read_text().split()[1:] == ["look", "who"]
    console.enter(f"pasword {PASSWORD} x", f"pass {PASSWORD} x", f"passwd {PASSWORD} second-horse")
    console.expect("Your password is changed.")
    console.type("\x04")
    assert console.finish() == 0
    assert b"horse" not in console.raw and "horse" not in history.read_text()


def test_a_byte_that_is_not_utf_8_does_not_go_missing_from_a_password(server, launch):
    console = launch("127.0.0.1", server.port)
    console.expect_typed("Name:")
    os.write(console.master, "create Ann contraseña\r".encode("latin-1"))
    console.expect("not UTF-8")


def test_half_a_password_is_dropped_with_the_link(server, launch):
    console = launch("127.0.0.1", server.port)
    console.expect_typed("Name:")
    console.type("Ann\r" + PASSWORD)
    console.expect("*" * len(PASSWORD))
    server.kill()
    console.expect("Ctrl-C gives up")
    assert console.cursor_row == ">" and b"horse" not in console.raw


def test_the_game_resumes_after_the_server_is_killed(server, ann):
    ann.enter("e")
    ann.expect("Exits:", 2)
    server.kill()
    ann.expect("Reconnecting")
    ann.enter("w")
    ann.expect("not sent")
    ann.type("say still ")
    server.start()
    ann.expect("Exits:", 3)
    ann.enter("here")
    ann.expect('You say, "still here"')
    assert server.sql("select room from players where save = 'live'") == [(2,)]
    assert ann.raw.count(b"Type your name") == 1


def test_a_refusal_to_reconnect_is_shown(server, ann):
    server.kill()
    server.admin("ban", "127.0.0.1", "too", "noisy")
    server.start()
    ann.expect("too noisy")


def test_a_newer_login_is_not_fought(server, ann):
    server.come_back("Ann")
    assert ann.finish() == 0
    assert "Reconnecting" not in ann.text


def test_the_server_hears_of_a_resize(server, ann):
    ann.resize(30, 40)
    ann.until(lambda: re.search(r"Health \d+", ann.text))
    ann.enter("say " + "la " * 15 + "end")
    ann.expect('You say, "la la la la la la la\nla la')


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_no_color(server, launch, no_color, coloured):
    console = launch("127.0.0.1", server.port, NO_COLOR=no_color)
    console.sign_up("Ann")
    console.expect("Money")
    assert bool(re.search(rb"\x1b\[[\d;]*m", console.raw)) == coloured


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGABRT])
def test_a_signal_leaves_the_terminal_as_it_was(ann, number):
    assert ann.settings != ann.settings_before
    ann.process.send_signal(number)
    assert ann.finish() == -number


def test_suspend_and_resume(server, launch):
    shell = launch("-i", program="dash", PS1="shell$ ")
    shell.enter(f"'{ROOKERY}' 127.0.0.1 {server.port}")
    shell.sign_up("Ann")
    shell.type("say bef")
    shell.expect_typed("> say bef")
    shell.type("\x1a")
    shell.expect_typed("shell$")
    assert shell.settings == shell.settings_before
    shell.enter("fg")
    shell.expect_typed("> say bef")
    shell.enter("ore")
    shell.expect('You say, "before"')
    shell.enter("quit")
    shell.expect_typed("shell$")


def test_a_dumb_terminal_gets_plain_lines_and_hidden_passwords(server, launch):
    server.create("Ann")
    console = launch("127.0.0.1", server.port, TERM="dumb")
    console.expect_typed("Name:")
    console.enter("Ann")
    console.expect_typed("Password:")
    console.enter(PASSWORD)
    console.expect("Exits:")
    console.type("\x04")
    assert console.finish() == 0
    assert b"\x1b" not in console.raw and b"horse" not in console.raw


def test_the_last_row_has_the_quest_in_hand_or_a_standing_question(serve, launch, tmp_path):
    world = tmp_path / "market.yaml"
    world.write_text("""
fights: true
rooms: {square: {contents: [smith]}}
kinds:
  smith: {like: character, sells: [sword]}
  sword: {like: weapon, price: 15}
quests:
  arms: {title: Arms, steps: [{name: Buy a sword, done: has sword}]}
""")
    console = launch("127.0.0.1", serve(world).port)
    console.sign_up("Ann")
    console.until(lambda: console.text.endswith("\nArms 0/1: Buy a sword"))
    console.enter("list")
    console.until(lambda: console.text.splitlines()[-1].startswith("? "))
    console.enter("buy sword", "list done")
    console.until(lambda: console.text.splitlines()[-1].startswith("Health"))
