"""Scripts in the real server: vars in the database, edits, faults, the checker and the manual."""

import json
import re
import sqlite3

import pytest

from builders import join
from harness import ROOKERYD, SOURCE, eventually, run
from host import listed

WORLD = """
scripts: [bell.lua]
rooms: {hall: {contents: [gem], exits: {north: {to: vault, if: open}}}, vault: }
kinds: {gem: {like: thing}}
flags: {open: world}
"""
BELL = """command("ring", function(player, words)
  player.vars.rings = (player.vars.rings or 0) + 1
  world.vars.last = player.name
  player:tell("Dong number " .. player.vars.rings .. ".")
  player:tell_others(player.name .. " rings the bell. " .. words)
end)
command("keep", function(player)
  local vars = player.vars
  vars.no, vars.real, vars.text, vars.zero, vars.low = false, 2.0, "7", 0, -3
  player:find("gem").vars.shine = true
  player:timer(1, "later")
end)
command("show", function(player)
  for _, owner in ipairs{player, player:find("gem")} do
    for name, value in pairs(owner.vars) do
      player:tell(("%s=%s:%s"):format(name, value, math.type(value) or type(value)))
    end
  end
end)
command("yell", function(_, words) world:tell(words) end)
command("whisper", function(_, words) world:player("Bob"):tell(words) end)
command("boom", function(player)
  player.vars.rings = 99
  error("boom")
end)
command("spin", function() while true do end end)
handler("later", function(player) player:tell("Later.") end)
"""
KEPT = "low=-3:integer no=false:boolean real=2.0:float text=7:string zero=0:integer " \
       "shine=true:boolean"


def write_world(folder, script=BELL, world=WORLD):
    (folder / "bell.lua").write_text(script)
    (folder / "world.yaml").write_text(world)
    return folder / "world.yaml"


@pytest.fixture
def tower(serve, tmp_path):
    server = serve(write_world(tmp_path))
    server.ann, server.bob = join(server, "Ann", "admin"), server.create("Bob")
    assert "bell.lua" in server.ann.do("scripts")
    return server


def shown(player):
    return " ".join(re.findall(r"\S+=\S+", player.do("show")))


def test_vars_and_timers_outlast_a_kill_and_the_files(tower, tmp_path):
    tower.ann.do("keep")
    tower.kill()
    (tmp_path / "bell.lua").unlink()
    del tower.command[1]
    tower.start("--speed", 20)
    ann = tower.come_back("Ann")
    assert "Later." in ann.welcome or ann.expect("Later.")
    assert shown(ann) == KEPT


def test_vars_keep_their_types_through_saves_and_exports(tower, tmp_path):
    tower.ann.do("keep", "save kept", "ring")
    assert "rings" in tower.admin("diff", "kept", "live")
    tower.admin("export", "kept", tmp_path / "kept.sqlite")
    tower.admin("import", tmp_path / "kept.sqlite", "again")
    tower.ann.do("restore again")
    assert shown(tower.ann) == KEPT


def test_a_diff_spells_fractions_and_booleans(tower):
    tower.ann.do("save before", "keep")
    changes = listed(tower, "diff", "before", "live")
    assert {float, bool} <= {type(change["to"]) for change in changes}
    lines = tower.admin("diff", "before", "live", "--csv").splitlines()
    for change in changes:
        if isinstance(change["to"], (float, bool)):
            line = next(it for it in lines if it.startswith(f"{change['who']},{change['change']},"))
            assert json.loads(line.split(",")[-1]) == change["to"]


def test_vars_are_read_and_edited_in_sql(tower):
    tower.ann.do("keep", "ring")
    (gem,), = tower.sql("SELECT '#' || id FROM things WHERE save = 'live'")
    assert set(tower.sql("SELECT owner, name, value FROM variables WHERE save = 'live'")) >= {
        ("Ann", "rings", 1), (None, "last", "Ann"), ("Ann", "no", 0), (gem, "shine", 1)}
    for name, value in dict(rings=41, no=1, real=0.5, text="x", zero="0", low=0, shine=0).items():
        tower.sql("UPDATE variables SET value = ? WHERE name = ?", value, name)
    tower.sql("INSERT INTO variables (save, owner, name, value) VALUES ('live', ?, 'w', -1)", gem)
    assert "Dong number 42." in tower.ann.do("ring")
    assert shown(tower.ann) == ("low=0:integer no=true:boolean real=0.5:float rings=42:integer "
                                "text=x:string zero=0:string shine=false:boolean w=-1:integer")
    tower.sql("DELETE FROM variables WHERE owner = 'Ann'")
    assert "Dong number 1." in tower.ann.do("ring")
    for name, value in [("rings", "x" * 4001), ("rings", 9e999), ("rings", b"ab"), ("rings", None),
                        ("open", "yes"), ("open", 2)]:
        with pytest.raises(sqlite3.IntegrityError):
            tower.sql("UPDATE variables SET value = ? WHERE name = ?", value, name)


def test_reload_takes_up_an_edit_and_refuses_a_broken_one(tower, tmp_path):
    tower.ann.do("ring")
    write_world(tmp_path, BELL.replace("Dong", "Ding"))
    assert "Scripts changed: bell.lua" in tower.ann.do("reload")
    assert "Ding number 2." in tower.ann.do("ring")
    write_world(tmp_path, "\nif then")
    assert "bell.lua:2: " in tower.ann.do("reload")
    assert "Ding number 3." in tower.ann.do("ring")
    tower.admin("export-world", tmp_path / "out")
    assert (tmp_path / "out/bell.lua").read_text() == BELL.replace("Dong", "Ding")


def test_a_scripts_command_goes_before_a_builders(tower, tmp_path):
    write_world(tmp_path, BELL + 'command("dig", function(p) p:tell("Only worms.") end)')
    tower.ann.do("reload")
    assert "Only worms." in tower.ann.do("dig south")
    assert "You dug south" in tower.ann.do("@dig south pit")


def test_a_fault_goes_once_to_admins_and_the_log(tower):
    for _ in range(3):
        assert tower.bob.do("boom").strip() == "Sorry, that did not work: a script has a fault."
    assert tower.ann.do().count("bell.lua:24: boom") == 1
    eventually(lambda: "at bell.lua:24" in tower.log)
    assert tower.log.count("bell.lua:24: boom") == 1
    assert "Dong number 1." in tower.bob.do("ring")
    tower.bob.do(*["spin"] * 5)
    assert "line 26 kept failing" in tower.ann.do("scripts")
    assert "again: 1" in tower.ann.do("scripts on")
    assert "failing" not in tower.ann.do("scripts")


def test_muting_and_ignoring_apply_to_what_scripts_show(tower):
    cy, lines = tower.create("Cy"), ["ring aaa", "yell bbb", "whisper ccc"]
    cy.do(*lines)
    assert len(re.findall("aaa|bbb|ccc", tower.bob.do("ignore Cy"))) == 3
    cy.do(*lines)
    assert not re.findall("aaa|bbb|ccc", tower.bob.do("unignore Cy"))
    tower.ann.do("mute Cy")
    cy.do(*lines)
    assert not re.findall("aaa|bbb|ccc", tower.bob.do())


def check(world, *options):
    result = run(ROOKERYD, "--check", world, "--json", *options)
    return json.loads(result.stdout) if result.returncode == 0 else result.stderr


def test_the_checker_leaves_open_what_a_script_could_decide(tmp_path):
    ring, world = BELL[:BELL.index('command("keep"')], WORLD + "goal: gem\n"
    assert check(write_world(tmp_path, ring, world))["walkthrough"] == ["take gem", "leave"]
    world = WORLD + "rules: [{after: enter, in: vault, then: {win: Yes.}}]\n"
    path = write_world(tmp_path, 'command("knock", function() world:timer(5, "h") end)\n'
                       'handler("h", function() world.vars.open = true end)', world)
    findings = check(path)
    assert findings["winnable"] is None and "not proved" in findings["warnings"][0]
    (tmp_path / "win.txt").write_text("# Patience.\nknock\nwait 5\nnorth\n")
    assert check(path, "--walkthrough", tmp_path / "win.txt")["winnable"] is True
    (tmp_path / "win.txt").write_text("knock\nnorth\n")
    assert "does not win" in check(path, "--walkthrough", tmp_path / "win.txt")


@pytest.mark.parametrize("script, fault", [
    ("\n\nx = = 1", "bell.lua:3: unexpected symbol"),
    ("\ncommand('quit', type)", "bell.lua:2: no world can override"),
    ("every(1, 'gnome', type)", "bell.lua:1: there is no kind \"gnome\""),
    ("world.vars.n = 1", "bell.lua:1: there is no game"),
    ("after('tkae', type)", "bell.lua:1: warning: \"tkae\" is not the name of an action"),
    ("after('inventory', type)", "bell.lua:1: warning: \"inventory\" is not the name"),
    ("instead('pull', type)", "never runs; a new verb is made with command"),
    ("instead('get', type)", 'never runs; write "take"'),
    ("after('examine', type)", 'never runs; write "look"'),
    ("after('kill', type)", 'never runs; a world with "fights: true" has "attack"'),
])
def test_the_checker_names_the_line(tmp_path, script, fault):
    assert fault in run(ROOKERYD, "--check", write_world(tmp_path, script)).stderr


def test_the_checker_and_the_manual_know_every_verb(tmp_path):
    code = "".join(path.read_text() for path in (SOURCE / "server/games").rglob("*.c"))
    definitions = "".join(re.findall(r"struct verb \w+ = {[^;]*", code))
    verbs = set(re.findall(r'\.name = "([^"]+)"', definitions))
    table = (SOURCE / "docs/scripts.md").read_text().split("| verbs |")[1].split("\n\n")[0]
    listed = "".join(re.findall(r"^\| [^|]*", table, re.MULTILINE))
    assert set(re.findall(r"`([^`]+)`", listed)) == verbs
    script = "".join(f"after('{verb}', type)\n" for verb in verbs - {"sell", "list"})
    assert check(write_world(tmp_path, script, WORLD + "fights: true\n"))["warnings"] == []


def test_a_deed_whose_name_is_put_together_is_not_taken_as_harmless(tmp_path):
    script = "every(600, 'gem', function(gem) gem['des' .. 'troy'](gem) end)"
    assert check(write_world(tmp_path, script, WORLD + "goal: gem\n"))["winnable"] is None


def test_each_example_in_the_manual_plays_as_it_says(tmp_path):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (SOURCE / "docs/scripts.md").read_text(),
                        re.DOTALL | re.MULTILINE)
    world, played = "", 0
    for language, text in blocks:
        if language == "yaml":
            world += text
        elif language == "lua":
            (tmp_path / "yard.lua").write_text(text)
        else:
            (tmp_path / "yard.yaml").write_text(world)
            (tmp_path / "it.scenario").write_text(f"world yard.yaml\njoin Ann\njoin Bob\n{text}")
            result = run(ROOKERYD, "--test", tmp_path, cwd="/")
            assert result.stdout == "1 of 1 scenario passed.\n", result.stderr
            played += 1
    assert played == sum(language == "lua" for language, _ in blocks) > 0


def test_a_builders_scenario_fails_on_a_fault_that_it_did_not_expect(tmp_path):
    write_world(tmp_path)
    (tmp_path / "it.scenario").write_text("world world.yaml\njoin Ann\nAnn> boom\n")
    result = run(ROOKERYD, "--test", tmp_path / "it.scenario")
    assert result.returncode == 1 and "bell.lua:24: boom" in result.stderr
