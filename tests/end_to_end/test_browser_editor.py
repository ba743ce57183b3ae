"""Building in the browser."""

import pytest
from selenium.webdriver.common.keys import Keys

from accessibility import assert_accessible
from builders import ask, build, exported, join
from editor import COLUMN, HANDLES, ROW, STAIRS, Editor
from harness import eventually

pytest_plugins = ["browser"]

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def empty(serve):
    server = serve(None, "--empty")
    join(server, "Boss", "admin").close()
    return server


def value(builder, *path):
    return ask(builder, "get", path=["world.yaml", *path])["value"]


def lay_out_rooms(editor):
    editor.pick("Start")
    editor.type("name", "Hall")
    editor.save('You set "name"')
    editor.mouse(*HANDLES["north"]).click().perform()
    assert_accessible(editor.page)
    editor.answer("Library", "Add the room", "You dug north from start to library")
    editor.add("scenery", "It is disguised as a dictionary.")
    editor.type("words", "lever")
    editor.save("scenery")
    assert_accessible(editor.page)
    editor.mouse(2 * COLUMN, ROW).double_click().perform()
    editor.answer("Vault", "Add the room", "You added the room vault")
    editor.page.expect("Vault", "#editor-panel h2")
    editor.drag((0, 0), (-COLUMN, 0))
    editor.expect("You placed vault")
    editor.drag(HANDLES["west"], (-COLUMN, 0))
    editor.expect("You linked vault west to start")


def write_puzzle(editor):
    editor.click("Flags", "New flag")
    editor.answer("found", "Make the flag", "You made flag found")
    assert_accessible(editor.page)
    editor.click("Rules", "New rule")
    editor.type("when", "pull lever")
    editor.add("in", "library")
    editor.add("if", "found", "Flag is not set")
    editor.choose("then", "Set a flag")
    editor.type("then", "found")
    editor.add("then", "bras_key", "Give the player")
    editor.click("Save")
    editor.page.expect('"bras_key" is not a kind', "[data-field=then] .notice")
    assert_accessible(editor.page)
    editor.type("then", "brass_key")
    editor.save("You added rule 1")
    editor.click("Room")
    editor.search("vault", "Vault")
    editor.click("Add rule")
    editor.add("after", "enter")
    editor.add("then", "The gold is yours.", "Win the game")
    editor.save("You added rule 2")
    editor.mouse(-COLUMN / 2, 0).click().perform()
    editor.type("door", "iron door")
    editor.type("key", "brass_key")
    editor.save("exit")
    assert_accessible(editor.page)
    editor.click("Quests", "New quest")
    editor.answer("gold", "Make the quest")
    editor.control("steps", "> .list > .more").click()
    editor.type("name", "Find a key")
    editor.add("done", "brass_key", "Player has")
    editor.save("You made quest gold")
    assert_accessible(editor.page)


def test_a_game_is_built_by_mouse_over_a_crash_and_won(page, empty, tmp_path):
    ann = join(empty, "Ann")
    editor = Editor(page, empty, "Boss")
    assert_accessible(page)
    lay_out_rooms(editor)
    assert "Library" in ann.do("north")
    editor.click("Kinds", "New kind")
    editor.choose("like", "key")
    editor.answer("Brass key", "Make the kind", "You made kind brass_key")
    editor.type("description", "Small, and warm.")
    assert_accessible(page)

    empty.kill()
    page.expect("Reconnecting", "#link-news")
    editor.click("Save")
    page.expect("The link is down", "#editor-panel .notice")
    empty.start()
    page.expect("Connected again")
    editor.save('You set "description"')
    ann = empty.come_back("Ann")
    assert "Library" in ann.do("look")

    write_puzzle(editor)
    editor.click("Undo")
    editor.expect("You undid")
    editor.click("Redo", "History")
    page.expect("Boss redid change", "#editor-panel")
    assert_accessible(page)
    editor.click("Check")
    page.expect("Winnable in 4 commands", "#editor-panel")
    assert_accessible(page)

    report = exported(empty, tmp_path / "out")
    assert report["walkthrough"] == ["north", "pull lever", "south", "east"]
    assert "locked" in ann.do("south", "east")
    assert "Small, and warm." in ann.do("north", "pull lever", "look key")
    assert "You win" in ann.do("south", "east")
    page.command("; ".join(report["walkthrough"]))
    page.expect("The gold is yours.")


def test_two_builders_see_each_other_and_neither_overwrites(page, empty):
    bob = join(empty, "Bob", "admin")
    editor = Editor(page, empty, "Boss")
    editor.pick("Start")
    editor.type("description", "Mine.")
    build(bob, "describe Theirs.", f"name {MARKUP}", "dig north constructor")
    editor.expect("Bob dug north")
    page.expect("Constructor", "#editor-panel")
    assert page.text("#editor-panel h2") == editor.control("name").get_property("value") == MARKUP
    assert editor.control("description").get_property("value") == "Mine."

    editor.click("Flags", MARKUP)
    assert editor.control("description").get_property("value") == "Mine."
    page.reload()
    editor = Editor(page)
    editor.search("start", MARKUP)
    editor.click("Save")
    page.expect("Theirs\nTheirs.\nYours\nMine.", "[data-field=description] .conflict")
    assert_accessible(page)
    assert value(bob, "rooms", "start", "description") == "Theirs."
    editor.click("Save mine instead")
    editor.expect('You set "description"')
    assert value(bob, "rooms", "start", "description") == "Mine."

    build(bob, "rule when: pray, then: [Amen.]", "rule when: sing, then: [La.]")
    editor.click("When sing")
    editor.type("then", "Tra la.")
    build(bob, "destroy rule 1")
    editor.expect("Bob removed rule 1")
    editor.save("rule 1")
    assert value(bob, "rules") == [
        {"when": ["sing"], "in": ["start"], "then": [{"tell": "Tra la."}]}]

    editor.click("Kinds", "New kind")
    editor.choose("like", "character")
    editor.answer("cook", "Make the kind")
    editor.add("topics", "It is leek.")
    editor.type("words", "soup")
    editor.save("topics")
    assert_accessible(page)
    editor.search("start", MARKUP)
    editor.control("contents", ".more").click()
    page.press("cook", Keys.ENTER)
    editor.expect("contents")
    assert "It is leek." in bob.do("ask cook about soup")

    build(bob, "make pot like container", "stock pot", "make leek")
    editor.click("Zone")
    editor.type("title", "Soup")
    editor.control("place", ".more").click()
    editor.type("kind", "leek")
    editor.type("inside", "pot")
    editor.save("You changed")
    assert "leek" in bob.do("look in pot") and value(bob, "title") == "Soup"
    editor.search("constructor", "Constructor")
    editor.click("Add exit")
    editor.type("exit", "down")
    editor.control("one_way").click()
    editor.click("Add the exit")
    editor.answer("Pit", "Add the room", "You dug down from constructor to pit")
    editor.search("constructor", "Constructor")
    editor.mouse(*STAIRS).click().perform()
    page.expect("Pit", "#editor-panel h2")
    editor.click("Check")
    page.expect("Pit", ".warnings")
    assert_accessible(page)


def test_a_pupil_builds_by_keyboard_and_a_script_waits_for_approval(page, empty):
    boss = empty.come_back("Boss")
    page.sign_up(empty, "Pat")
    assert not page.text("#build-link")
    build(boss, "zone new den Pat")
    page.expect("Build", "#build-link")
    page.find("#build-link").click()
    editor = Editor(page)
    editor.search("den", "Den")
    page.press(Keys.SHIFT, Keys.PAGE_UP)
    page.press("Loft", Keys.ENTER)
    page.expect("Loft", "#editor-panel h2")
    page.press(Keys.ALT, Keys.ARROW_RIGHT)
    editor.expect("You placed loft")
    rooms = {room["key"]: room["at"] for room in ask(boss, "index")["entries"]}
    assert [there - here for there, here in zip(rooms["loft"], rooms["den"])] == [1, 0, 1]
    page.press(Keys.DELETE)
    editor.click("Remove the room")
    editor.expect("You removed the room loft")

    editor.click("Scripts", "New script")
    editor.answer("bell", "Write it")
    script = editor.find("#editor-script")
    page.script("arguments[0].value = arguments[1]", script, f"-- {'é' * 9000}\n")
    script.send_keys('command("ring", "Ring it.", function(player)\nplayer:tell("Dong." end)')
    editor.click("Save")
    page.expect("Line 3", "#editor-panel .notice")
    assert page.text(".gutter .wrong") == "3"
    assert_accessible(page)
    script.send_keys(Keys.END, Keys.BACKSPACE * 5, ") end)")
    editor.save("for approval")
    page.expect("It waits for an admin", "#editor-panel")
    stale = ask(boss, "script", zone="den", file="bell", source="-- mine", before=None)
    assert "Dong." in stale["conflicts"][0]["found"]
    assert ask(boss, "approve", file="bell", code=ask(boss, "review", file="bell")["code"])["ok"]
    page.expect("It is running", "#editor-panel")
    editor.click("Zone", "Open to players")
    page.expect("Open and confined", "#editor-panel")
    assert_accessible(page)
    editor.search("den", "Den")
    editor.click("Go here")
    page.command("ring")
    page.expect("Dong.")
    page.find("#build-link").click()
    eventually(lambda: page.text("#side") and not page.text("#editor-side"))


def test_a_fight_is_set_up_by_forms(page, empty):
    bob = join(empty, "Bob", "admin")
    editor = Editor(page, empty, "Boss")
    editor.click("Zone")
    editor.control("fights").click()
    editor.find("summary").click()
    editor.control("needs", ".more").click()
    editor.choose("needs", "hunger")
    editor.save("You changed")
    assert value(bob, "fights") is True and value(bob, "needs") == ["hunger"]
    editor.click("Kinds", "New kind")
    editor.choose("like", "weapon")
    editor.answer("ogre's épée", "Make the kind")
    editor.type("max_damage", "9")
    editor.save("max_damage")
    editor.click("Kinds", "New kind")
    editor.choose("like", "character")
    editor.answer("Old Grum", "Make the kind")
    editor.type("level", "2")
    editor.save("level")

    editor.search("start", "Start")
    editor.find("summary", "More").click()
    editor.control("peaceful").click()
    editor.control("contents", ".more").click()
    page.press("old grum")
    editor.find("summary", "Its own things").click()
    editor.control("wears", ".more").click()
    page.press("ogre's épée")
    assert_accessible(page)
    editor.save("start")
    room = value(bob, "rooms", "start")
    assert room["contents"] == [{"kind": "old_grum", "wears": ["ogres_epee"]}]
    assert "\nOld Grum" in bob.do("look") and "ogre's épée" in bob.do("look grum")
    assert "Nobody fights here" in bob.do("attack grum")


def test_names_in_another_alphabet_are_told_apart(page, empty):
    bob = join(empty, "Bob", "admin")
    editor = Editor(page, empty, "Boss")
    for name in "ключ", "яблоко":
        editor.click("Kinds", "New kind")
        editor.answer(name, "Make the kind", "You made kind")
    editor.search("start", "Start")
    editor.control("contents", ".more").click()
    editor.control("contents", "input:not(.number)").send_keys("груша")
    editor.click("Save")
    page.expect("груша", "#editor-panel .notice")
    editor.control("contents", "input:not(.number)").send_keys(Keys.BACKSPACE * 5, "яблоко")
    editor.save("contents")
    assert "яблоко" in bob.do("look")
    editor.click("Scripts", "New script")
    page.find("#editor-dialog input").send_keys("звонок", Keys.ENTER)
    page.expect("needs some Latin letters", "#editor-dialog")


def test_a_map_that_is_loaded_out_of_sight_is_fitted_when_it_shows(page, empty):
    page.open(empty, "build")
    page.script("document.getElementById('build-link').click()")
    page.submit("Boss")
    eventually(lambda: page.script("return document.querySelector('.has-zone')"), "the zone")
    page.find("#build-link").click()
    editor = Editor(page)
    editor.pick("Start")
    editor.mouse(*HANDLES["north"]).click().perform()
    page.expect("north from Start", "#editor-dialog")


def test_a_script_that_fails_in_play_is_marked_until_it_is_mended(page, empty):
    bob = join(empty, "Bob", "admin")
    source = 'command("ring", "Ring it.", function(player)\nplayer:tell(%s)\nend)'
    assert ask(bob, "script", zone="world", file="bell", source=source % "nil .. 1")["ok"]
    editor = Editor(page, empty, "Boss")
    editor.click("Scripts", "bell.lua")
    page.expect("It is running", "#editor-panel")
    page.command("ring")
    page.expect("concatenate", "#editor-panel .notice")
    assert page.text(".gutter .wrong") == "2" and page.focus == "command"
    assert ask(bob, "script", zone="world", file="bell", source=source % '"Dong."')["ok"]
    eventually(lambda: not page.text("#editor-panel .notice") and not page.text(".gutter .wrong"))


def test_trying_from_a_room_leaves_the_builder_where_they_were(page, empty):
    build(join(empty, "Bob", "admin"), "dig north kitchen")
    editor = Editor(page, empty, "Boss")
    editor.search("kitchen", "Kitchen")
    editor.click("Try from here")
    page.expect("You are trying a copy")
    page.find("#command").send_keys("try", Keys.ENTER)
    page.expect("The try is over")
    assert "Start" in empty.come_back("Boss").do("look").splitlines()


def test_unsaved_forms_are_listed_after_a_reload(page, empty):
    build(join(empty, "Bob", "admin"), "dig north kitchen", "zone new den")
    editor = Editor(page, empty, "Boss")
    editor.search("den", "Den")
    editor.click("Scripts", "New script")
    editor.answer("bell", "Write it")
    page.press("-- ding")
    assert editor.find("#editor-script").get_property("value") == "-- ding"
    editor.search("start", "Start")
    editor.type("description", "Shelves.")
    editor.click("Add rule")
    editor.control("when").send_keys("jump")
    editor.click("Quests", "New quest")
    editor.answer("errand", "Make the quest")
    editor.type("title", "An errand")
    editor.click("Zone")
    editor.type("title", "Home")

    page.reload()
    editor = Editor(page)
    editor.search("kitchen", "Kitchen")
    for title, control, typed in [
            ("bell.lua", "#editor-script", "-- ding"),
            ("A new rule", "[data-field=when] input", "jump"),
            ("errand", "[data-field=title] input", "An errand"),
            ("The world", "[data-field=title] input", "Home"),
            ("Start", "[data-field=description] textarea", "Shelves.")]:
        editor.find("#editor-unsaved button", title).click()
        page.expect(title, "#editor-panel h2")
        assert editor.find(control).get_property("value") == typed
    editor.save("description")
    editor.search("kitchen", "Kitchen")
    assert "errand" in page.text("#editor-unsaved") and "Start" not in page.text("#editor-unsaved")
