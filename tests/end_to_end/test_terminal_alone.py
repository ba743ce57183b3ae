"""Playing a world file alone, and key mode."""

import re
import shutil
import signal
import stat

import pytest

from console import RIGHT, children, data_directory, has_ended, player_environment
from console import launch_fixture  # noqa: F401
from harness import ADMIN, COTTAGE, ROOKERY, ROOKERYD, eventually, run

COLOUR = re.compile(rb"\x1b\[(?:[\d;]*;)?(?:[349]|10)\d[;m]")


@pytest.fixture
def corridor(tmp_path):
    path = tmp_path / "corridor.ber"
    path.write_text("1111111\n1P0C0E1\n1111111\n")
    return path


@pytest.fixture
def play(tmp_path):
    def play(world, lines, program=ROOKERY, **variables):
        return run(program, world, input=lines, cwd=tmp_path,
                   env=player_environment(tmp_path, **variables))
    return play


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_a_map_is_won_by_keys_and_escape_quits(launch, corridor, no_color, coloured):
    console = launch(corridor, NO_COLOR=no_color)
    console.until(lambda: console.full_screen and "Moves" in console.text)
    console.type("d" + RIGHT + "6d")
    console.expect("You win")
    console.type("\x1b")
    assert console.finish() == 0
    assert bool(COLOUR.search(console.raw)) == coloured


def test_the_board_is_drawn_again_after_a_suspend(launch, corridor):
    shell = launch("-i", program="dash", PS1="shell$ ")
    shell.enter(f"'{ROOKERY}' '{corridor}'")
    shell.until(lambda: shell.full_screen and "Moves" in shell.text)
    shell.type("\x1a")
    shell.expect("Stopped")
    assert not shell.full_screen and shell.settings == shell.settings_before
    shell.enter("fg")
    shell.until(lambda: shell.full_screen and "Moves" in shell.text and "fg" not in shell.text)
    shell.type("dddd")
    shell.expect("You win")
    shell.type("\x1b")
    shell.until(lambda: not shell.full_screen)


def test_a_hosted_map_comes_back_in_key_mode(serve, launch, corridor):
    server = serve(corridor)
    console = launch("127.0.0.1", server.port)
    console.expect_typed("Name:")
    console.enter("guest")
    console.until(lambda: console.full_screen)
    console.type("dd")
    console.expect("Moves: 2")
    server.kill()
    console.until(lambda: not console.full_screen)
    server.start()
    console.until(lambda: console.full_screen)
    console.type("dd")
    console.expect("You win")


@pytest.mark.parametrize("ending", ["Ctrl-C", signal.SIGTERM, signal.SIGKILL])
def test_no_process_is_left_behind(launch, corridor, ending):
    console = launch(corridor)
    console.until(lambda: console.full_screen)
    [server] = children(console.process.pid)
    if ending == "Ctrl-C":
        console.type("\x03")
    else:
        console.process.send_signal(ending)
    if ending == signal.SIGKILL:
        eventually(lambda: has_ended(server), "the server to end")
    else:
        assert console.finish() < 0 and has_ended(server)


def test_progress_is_kept_for_each_file(play, tmp_path):
    for name in ("rooms", "copy/rooms"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(COTTAGE, tmp_path / name)
    assert play("rooms", "e\ne\ns\ntake rodney\n").returncode == 0
    assert "You win" not in play("copy/rooms", "n\nw\nw\nleave\n").stdout
    assert "You win" in play(tmp_path / "rooms", "n\nw\nw\nleave\n").stdout
    assert stat.S_IMODE(data_directory(tmp_path).stat().st_mode) == 0o700


def test_a_changed_file_starts_anew_and_keeps_the_old_game(play, corridor, tmp_path):
    home = str(tmp_path / "data")
    assert "Moves: 2" in play(corridor, "e\ne\n", XDG_DATA_HOME=home).stdout
    corridor.write_text("11111\n1PCE1\n11111\n")
    assert "You win" in play(corridor, "e\ne\n", XDG_DATA_HOME=home).stdout
    [database] = (tmp_path / "data/rookery").glob("corridor.ber-*.db")
    assert run(ADMIN, "--db", database, "--json", "list").stdout.count('"saved_at"') == 2


def test_a_bad_map_prints_error_and_the_cause(launch, corridor):
    corridor.write_text("11111\n1P0E1\n11111\n")
    console = launch(corridor)
    assert console.finish() == 1
    assert console.rows[0] == "Error" and "collectible" in console.text.replace("\n", "")


@pytest.mark.parametrize("name", ["lost.ber", "LOST.MAZE", "lost.yaml", "lost.txt", "some/where"])
def test_a_missing_file_is_not_taken_for_a_host(play, name):
    result = play(name, "")
    assert (result.returncode, result.stderr) == (1, f"Error\n{name}: No such file or directory\n")


def test_a_second_player_of_one_file_is_refused(launch, play, corridor):
    console = launch(corridor)
    console.until(lambda: console.full_screen)
    result = play(corridor, "e\n")
    assert result.returncode == 1 and "another" in result.stderr.lower()


def test_the_installed_client_finds_the_server_beside_it(play, corridor, tmp_path):
    installed = tmp_path / "bin"
    installed.mkdir()
    client = shutil.copy(ROOKERY, installed)
    assert "needs rookeryd" in play(corridor, "", client).stderr
    (installed / "rookeryd").symlink_to(ROOKERYD)
    assert "You win" in play(corridor, "4e\n", client).stdout


def test_leaving_the_board_says_goodbye_and_offers_no_foyer(play, corridor):
    shown = play(corridor, "e\nback\n").stdout
    assert "You leave" in shown and "Goodbye" in shown
    assert "foyer" not in shown
