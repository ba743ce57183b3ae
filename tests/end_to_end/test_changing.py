"""A world's files are edited while people play, and nobody loses anything."""

import shutil

import pytest

from builders import join
from harness import ADMIN, COTTAGE, ROOKERYD, SOURCE, eventually, run
from host import edit

HOUSE = """\
title: Tall House
rooms:
  hall:
    name: Hall
    contents: [lamp, apple]
    exits: {up: landing, down: cellar, east: parlour}
  parlour: {name: Parlour, contents: [brass_key]}
  cellar: {name: Cellar, contents: [bottle]}
  landing:
    name: Landing
    exits: {north: bedroom, up: {to: attic, door: trapdoor, key: brass_key}}
  bedroom: {name: Bedroom, contents: [slipper]}
  attic: {name: Attic, exits: {chute: cellar}}
kinds:
  lamp: {like: thing}
  apple: {like: thing}
  bottle: {like: thing}
  slipper: {like: thing}
  brass_key: {like: key}
"""
WING = ("  gallery: {name: Gallery, contents: [bust], exits: {east: hall}}\n"
        "kinds:\n  bust: {like: thing}\n")


@pytest.fixture
def house(tmp_path):
    path = tmp_path / "house.yaml"
    path.write_text(HOUSE)
    return path


def progress(server, save="live"):
    """Each player's room, things and explored rooms, by key."""
    return {name: (
        server.sql("SELECT key FROM players JOIN rooms USING (save, room)"
                   " WHERE save = ? AND players.name = ?", save, name)[0][0],
        {kind for kind, in server.sql(
            "SELECT kind FROM things WHERE save = ? AND holder = ?", save, name)},
        {key for key, in server.sql(
            "SELECT key FROM marks JOIN saves ON saves.id = save_id"
            " JOIN rooms ON rooms.save = saves.name AND room = value + 1"
            " WHERE saves.name = ? AND entity = ?", save, entity)},
    ) for name, entity in server.sql("SELECT name, id FROM players WHERE save = ?", save)}


def count(server, kind):
    return server.sql("SELECT count(*) FROM things WHERE save = 'live' AND kind = ?", kind)[0][0]


def test_a_term_of_edits_costs_two_players_nothing(serve, house):
    server = serve(house)
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do("take lamp", "e", "take key", "w", "u", "u")
    bob.do("u", "n", "take slipper")
    server.admin("save", "last week")
    last_week = progress(server)
    assert last_week["Ann"][:2] == ("attic", {"lamp", "brass_key"})

    edit(house, "kinds:\n", WING, "name: Attic", "name: Garret")
    report = server.admin("reload")
    assert "Rooms added: Gallery." in report and "Attic to Garret" in report
    assert "Garret" in ann.expect("Exits:") and "reloaded" in bob.expect("Exits:")
    assert progress(server) == last_week == progress(server, "before-reload-1")
    assert [count(server, kind) for kind in ("lamp", "apple", "bust")] == [1, 1, 1]
    assert "bust" in ann.do("chute", "u", "w")

    edit(house, "north: bedroom, ", "", "  bedroom: {name: Bedroom, contents: [slipper]}\n", "",
         "  slipper: {like: thing}\n", "")
    assert "Bob from Bedroom to Landing" in server.admin("reload")
    assert "no longer part of the world, so you are now at Landing" in bob.do()
    assert "slipper" in bob.do("i")

    before = progress(server)
    server.kill()
    edit(house, "name: Hall", "name: Great Hall")
    server.start()
    assert "Hall to Great Hall" in server.log and progress(server) == before
    ann, bob = server.come_back("Ann"), server.come_back("Bob")

    assert "stays as it is now" in server.admin("restore", "last week")
    assert progress(server) == {"Ann": last_week["Ann"],
                                "Bob": ("landing", {"slipper"}, {"hall", "landing"})}
    assert "Garret" in ann.do("look") and "Gallery" in bob.do("d", "w")
    assert count(server, "bust") == 1

    server.admin("restore", "last week", "--with-world")
    assert progress(server) == last_week and "Attic" in ann.do("look")
    server.admin("check")


def test_a_room_keeps_its_number_for_as_long_as_its_key(serve, house):
    server = serve(house)
    numbers = dict(server.sql("SELECT key, room FROM rooms WHERE save = 'live'"))
    edit(house, ", east: parlour", "", "  parlour: {name: Parlour, contents: [brass_key]}\n", "",
         "title: Tall House\nrooms:\n",
         "entrance: hall\nrooms:\n  porch: {contents: [brass_key], exits: {in: hall}}\n")
    server.admin("reload")
    del numbers["parlour"]
    assert dict(server.sql("SELECT key, room FROM rooms WHERE save = 'live'")) == {
        **numbers, "porch": 7}
    assert count(server, "brass_key") == 1


def test_a_changed_door_starts_as_the_files_say_on_both_sides(serve, house):
    edit(house, "down: cellar", "down: {to: cellar, door: hatch}")
    server = serve(house)
    ann = server.create("Ann")
    ann.do("d", "u")
    edit(house, "door: hatch", "door: flap")
    server.admin("reload")
    assert "flap" not in ann.do("look")
    edit(house, "[bottle]", "[bottle], exits: {ladder: hall}")
    server.admin("reload")
    assert "You open the flap" in ann.do("d") and "You open" not in ann.do("ladder")
    edit(house, "door: flap", "door: flap, key: brass_key")
    server.admin("reload")
    assert "The door is locked" in ann.do("d")


@pytest.mark.parametrize("goal", ["none", "slipper"])
def test_when_rounds_end_what_one_player_holds_comes_back_for_the_others(serve, house, goal):
    edit(house, "rooms:", f"rounds: true\ngoal: {goal}\nrooms:")
    server = serve(house)
    ann = server.create("Ann")
    ann.do("take lamp", "e", "take key", "w", "u", "n", "take slipper")
    edit(house, "rounds: true", "rounds: false")
    report = server.admin("reload")
    assert "hidden anew" not in report and count(server, "brass_key") == 1
    server.create("Bob").do("take lamp", "e", "take key", "w", "u", "n", "take slipper")
    now = progress(server)
    assert now["Ann"][1] == now["Bob"][1] == {"lamp", "brass_key", "slipper"}


def test_with_no_goal_a_key_is_not_left_behind_its_own_new_lock(serve, tmp_path):
    path = tmp_path / "row.yaml"
    path.write_text("rooms:\n  a: {exits: {e: b}}\n  b: {exits: {e: c}}\n  c:\n"
                    "place: [{kind: key, rooms: [a, c]}]\n")
    server = serve(path)
    server.sql("UPDATE things SET room = 3 WHERE save = 'live'")
    edit(path, "{e: c}", "{e: {to: c, key: key}}")
    assert "hidden anew" in server.admin("reload")
    assert "You unlock" in server.guest().do("take key", "2e")


def test_a_save_from_a_version_that_was_undone_keeps_what_its_players_hold(serve, house):
    server = serve(house)
    ann = server.create("Ann")
    edit(house, "kinds:\n", WING)
    server.admin("reload")
    ann.do("w", "take bust")
    server.admin("restore", "before-reload-1", "--with-world")
    house.write_text(HOUSE.replace("name: Hall", "name: Lobby"))
    server.admin("reload")
    server.admin("restore", "before-restore-1")
    assert "Lobby" in ann.do("look") and "bust" in ann.do("i")
    assert "nothing has changed" in server.admin("reload")
    server.kill()
    server.start()
    assert "bust" in server.come_back("Ann").do("i")


def test_scores_outlast_a_change_of_case_in_the_id(serve, house):
    edit(house, "rooms:", "goal: lamp\nrooms:")
    server = serve(house)
    ann = server.create("Ann")
    ann.do("take lamp", "leave")
    edit(house, "title: Tall", "id: House\ntitle: High")
    server.admin("reload")
    ann.do()
    assert "Ann" in ann.do("scores")


def test_the_host_is_told_of_cabinets_zones_and_needs(serve, house, tmp_path):
    (tmp_path / "one.ber").write_text("11111\n1PCE1\n11111\n")
    (tmp_path / "below.yaml").write_text("rooms: {cellar: {contents: [bottle]}}\n")
    edit(house, "kinds:", "cabinets: [{room: hall, file: one.ber}]\nkinds:")
    server = serve(house)
    edit(house, "room: hall", "room: attic", "  cellar: {name: Cellar, contents: [bottle]}\n", "",
         "kinds:", "include: [below.yaml]\nneeds: [battery]\nkinds:")
    report = server.admin("reload", "--dry-run")
    for line in "Cabinets changed: one.", "zone changed: Cellar.", "Turned on: battery.":
        assert line in report
    assert ": reload" not in server.log


def test_a_dry_run_says_what_would_change_and_changes_nothing(serve, house):
    server = serve(house)
    assert "nothing has changed" in server.admin("reload")
    edit(house, "kinds:\n", WING)
    for running in True, False:
        if not running:
            server.stop()
        report = server.admin("reload", "--dry-run")
        assert "Rooms added: Gallery." in report and "1 bust" in report
        assert server.sql("SELECT name FROM saves") == [("live",)]
    assert "before-reload-1" in server.admin("reload")
    assert count(server, "bust") == 1


def test_an_admin_reloads_in_the_game_but_names_no_file(serve, house):
    server = serve(house)
    root = join(server, "Root", "admin")
    edit(house, "name: Hall", "name: Lobby")
    assert "Hall to Lobby" in root.do("reload --dry-run") and "Hall" in root.do("look")
    assert "files that were last loaded" in root.do(f"reload {house}")
    assert "Lobby" in root.do("reload")
    edit(house, "up: landing", "up: lnding")
    refusal = root.do("reload")
    assert "Nothing has changed" in refusal and "house.yaml:6:" in refusal


def test_a_named_copy_becomes_the_files_last_loaded(serve, house, tmp_path):
    server = serve(house)
    copy = tmp_path / "draft" / "house.yaml"
    copy.parent.mkdir()
    copy.write_text(HOUSE.replace("name: Hall", "name: Lobby"))
    server.admin("reload", "house.yaml", cwd=copy.parent)
    edit(copy, "Lobby", "Foyer")
    assert "Lobby to Foyer" in server.admin("reload")


def test_another_world_is_refused_unless_it_has_the_id(serve, house, tmp_path):
    server = serve(house)
    other = tmp_path / "manor.yaml"
    other.write_text(HOUSE.replace("Tall", "Wide"))
    assert "another world" in server.admin("reload", other, status=1)
    server.stop()
    result = run(ROOKERYD, other, "--db", server.db, "--port", 0)
    assert result.returncode == 1 and "--new-game" in result.stderr
    edit(other, "title:", "id: house\ntitle:")
    assert "the title" in server.admin("reload", other)


def test_removing_most_of_a_large_world_must_be_confirmed(serve, tmp_path):
    def corridor(length):
        path.write_text("rooms:\n  r0: {}\n" + "".join(
            f"  r{number}: {{exits: {{west: r{number - 1}}}}}\n" for number in range(1, length)))
    path = tmp_path / "corridor.yaml"
    corridor(60)
    server = serve(path)
    ann = server.create("Ann")
    ann.do("40e")
    corridor(5)
    assert "55 of the world's 60 rooms" in server.admin("reload", status=1)
    server.stop()
    assert "--force" in run(ROOKERYD, path, "--db", server.db, "--port", 0).stderr
    server.start("--force")
    assert "so you are now at R4" in server.come_back("Ann").welcome


def test_a_room_file_is_matched_by_name_and_then_by_number(serve, tmp_path):
    def row(*names):
        path.write_text(f"{len(names)}\n" + "".join(
            f"{number}\n{name}\n"
            f"{','.join(str(n) for n in (number - 1, number + 1) if 0 < n <= len(names))}\n0\n0\n"
            for number, name in enumerate(names, 1)))
    path = tmp_path / "row.txt"
    row("Gate", "Hall", "Libary")
    server = serve(path)
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do("e")
    bob.do("2e")
    row("Gate", "Hall", "Library")
    server.admin("reload")
    row("Gate", "Porch", "Hall", "Library")
    server.admin("reload")
    assert server.sql("SELECT name, room, room_name FROM players WHERE save = 'live'") == [
        ("Ann", 3, "Hall"), ("Bob", 4, "Library")]
    assert "unexplored" in ann.do("map words")


@pytest.fixture
def cottage(tmp_path):
    shutil.copy(COTTAGE, tmp_path)
    path = tmp_path / "cottage.yaml"
    path.write_text("rooms: cottage.txt\n")
    return path


def test_a_new_lock_comes_with_its_key_and_shuts_nobody_in(serve, cottage):
    server = serve(cottage)
    ann, bob = server.create("Ann"), server.create("Bob")
    bob.do("2e")
    cottage.write_text("rooms: cottage.txt\nlocks: [{between: [2, 3]}, {between: [5, 6]}]\n"
                       "place: [{kind: key, rooms: 2}]\n")
    assert "1 key" in server.admin("reload")
    assert "You had no way out" in bob.do()
    assert "You win" in ann.do("e", "take key", "e", "s", "take rodney", "n", "2w", "leave")


def test_a_companion_in_a_box_can_be_loaded_again(serve, cottage):
    server = serve(cottage)
    root = join(server, "Root", "admin")
    cottage.write_text("rooms: cottage.txt\nkinds: {crate: {like: box, key: none}}\n"
                       "place: [{kind: crate, rooms: 1}, {kind: companion, inside: crate}]\n")
    root.do("reload", "newround")
    server.kill()
    server.start()
    assert "Out tumbles a lost friend" in server.come_back("Root").do("open crate")


def test_an_edited_board_ends_only_its_own_games(serve, cottage, tmp_path):
    for name in "one", "two":
        (tmp_path / f"{name}.ber").write_text("1111111\n1P0C0E1\n1111111\n")
    cottage.write_text("rooms: cottage.txt\n"
                       "cabinets: [{room: 1, file: one.ber}, {room: 1, file: two.ber}]\n")
    server = serve(cottage)
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do("play one", "e")
    bob.do("play two", "e")
    (tmp_path / "one.ber").write_text("11111\n1PCE1\n11111\n")
    assert "Tile games ended" in server.admin("reload")
    assert "Exits:" in ann.do("look") and "Moves: 2" in bob.do("e")


def test_a_hosted_board_can_be_edited(serve, tmp_path):
    path = tmp_path / "yard.ber"
    path.write_text("1111111\n1P0C0E1\n1111111\n")
    server = serve(path)
    ann = server.create("Ann")
    ann.do("e")
    path.write_text("11111\n1PCE1\n11111\n")
    server.admin("reload")
    assert "You win" in ann.do("2e")


def test_pupils_who_are_slow_to_log_in_after_a_restore_keep_everything(serve):
    server = serve(SOURCE / "tests/scenarios/adventure/house.yaml")
    ann = server.create("Ann")
    ann.do("s", "take key", "n", "3e", "take rodney")
    held = progress(server)["Ann"]
    assert held[1] == {"brass_key", "rodney"}
    server.admin("save", "week 1")
    ann.do("give up")
    ann.send("quit")
    ann.expect_close()
    root = join(server, "Root", "admin")

    def pass_time(seconds):
        def tick():
            return server.sql("SELECT tick FROM saves WHERE name = 'live'")[0][0]
        end = tick() + seconds * 20
        root.do("speed 300")
        eventually(lambda: tick() >= end)
        root.do("speed 0")

    root.do("restore week 1")
    pass_time(150)
    assert progress(server)["Ann"] == held
    assert "The door is locked" in root.do("go start", "3e")
    pass_time(80)
    assert progress(server)["Ann"][:2] == ("3", {"rodney"})
    assert "You had no way out" in server.come_back("Ann").welcome


def test_the_built_in_campus_reloads_with_no_server(serve):
    server = serve(None)
    server.stop()
    result = run(ADMIN, "--db", server.db, "reload")
    assert result.returncode == 0 and "nothing has changed" in result.stdout


def test_reload_gives_the_checkers_warnings(serve, house):
    server = serve(house)
    edit(house, "kinds:", "rules: [{when: rub lmap, then: It gleams.}]\nkinds:")
    for options in (["--dry-run"], []):
        assert 'did you mean "lamp"' in server.admin("reload", *options)


def test_a_switch_of_rounds_changes_no_kind(serve, house):
    server = serve(house)
    edit(house, "kinds:", "rounds: true\nkinds:")
    report = server.admin("reload")
    assert "Turned on: rounds" in report and "Kinds changed" not in report


def test_a_player_is_told_that_their_board_has_changed(serve, house):
    board = house.with_name("lane.ber")
    board.write_text("111111\n1P0CE1\n111111\n")
    edit(house, "kinds:", "cabinets: [{room: hall, file: lane.ber}]\nkinds:")
    server = serve(house)
    ann = server.create("Ann")
    ann.do("play lane")
    edit(board, "P0C", "PC0")
    server.admin("reload")
    ann.expect("since its board was changed")
