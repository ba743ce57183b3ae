"""Fights, shops and resets in the real server, and the world that ships with them."""

import json
import shutil

import pytest

from adventurer import PACKAGES, Adventurer
from harness import ROOKERYD, SOURCE, eventually, run
from host import check

NETHER_WICK = SOURCE / "worlds/netherwick.yaml"
ARENA = SOURCE / "tests/fixtures/arena.yaml"
ALL_QUESTS = """
n; w; d; kill rat; kill rat; w; kill rat; kill rat; e; u; talk to pym; e; n; w; e; s; s; e; e;
n; s; e; n; u; kill magpie; u; take thimble; d; d; s; e; e; n; n; kill hornet; in; take queen;
go apiary; give queen to beekeeper; go cottage; give thimble to dorcas; go start; s; s; s;
answer candle; s; s; u; kill captain; take key; go start; n; n; n; d; n; d; w; kill spider; w;
kill spider; n; kill emperor; n; take reflector; s; s; e; e; n; n; w; kill foreman;
take tallow key; e; n; kill devil; n; n; kill snuffer; n; take flame; u; u; light the beacon"""


def count(server, kind):
    return sum(len(server.sql(f"SELECT id FROM {view} WHERE save = 'live' AND kind = ?", kind))
               for view in ("characters", "things"))


def test_nether_wick_warns_only_that_fights_decide_it():
    findings = check(NETHER_WICK)
    assert findings["winnable"] is None
    assert findings["rooms"] >= 60
    assert len(findings["warnings"]) == 1 and "depends on its fights" in findings["warnings"][0]


def test_a_bot_gets_from_level_1_to_5(serve):
    bot = Adventurer(serve(NETHER_WICK, "--speed", 100).create("Ann", packages=PACKAGES))
    assert bot.vitals["level"] == 1
    while bot.vitals["level"] < 5:
        assert bot.steps < 1000, bot.vitals
        bot.step()
    assert bot.wins >= 10 and "weapon" in bot.best
    assert bot.vitals["maxhp"] == 70


def test_every_quest_of_nether_wick_can_be_done(serve):
    server = serve(NETHER_WICK, "--speed", 100)
    server.create("Ann").do("look")
    server.sql("UPDATE attributes SET value = 30 WHERE attribute = 'level'")
    server.sql("UPDATE players SET health = 320")
    hero = Adventurer(server.come_back("Ann", packages=PACKAGES))
    seen = ""
    for line in ALL_QUESTS.split(";"):
        # Whatever attacks on sight may start just as the line is sent.
        while "Not while you are fighting" in (reply := hero.do(line.strip())):
            hero.fight_on()
        seen += reply
        hero.fight_on()
    assert "You win" in seen, seen[-3000:]
    assert all(quest["done"] == quest["total"] for quest in hero.state["Rookery.Quests"])
    assert len(hero.state["Rookery.Quests"]) == 4


def test_a_fight_is_as_it_was_after_kill_9(serve):
    server = serve(ARENA)
    ann = Adventurer(server.create("Ann", packages=PACKAGES))
    ann.do("buy sword", "wield sword", "e")
    assert "You hit" in ann.do("attack hare")
    before = ann.vitals, ann.state["inv"], ann.state["Rookery.Here"]
    assert ann.vitals["foehp"] < ann.vitals["maxfoehp"]
    server.kill()
    server.start()
    ann = Adventurer(server.come_back("Ann", packages=PACKAGES))
    assert "You are still fighting the hare!" in ann.player.welcome
    assert (ann.vitals, ann.state["inv"], ann.state["Rookery.Here"]) == before
    assert "Not while you are fighting" in ann.do("w")
    server.kill()
    server.start()
    player = server.come_back("Ann")
    server.admin("speed", 50)
    player.expect("The hare turns and flees!")


def test_a_reload_keeps_what_was_won_and_doubles_nothing(serve, tmp_path):
    world = tmp_path / "arena.yaml"
    shutil.copy(ARENA, world)
    server = serve(world, "--speed", 100)
    ann = Adventurer(server.create("Ann", packages=PACKAGES))
    ann.do("n", "n", "attack goblin")
    ann.fight_on()
    server.admin("speed", 0)  # or else the goblin could be back, in its cap, before the reload
    ann.do("take key", "s")
    world.write_text(world.read_text().replace("[2 rat]", "[3 rat]")
                     .replace("wears: [cap]", "wears: [helm]")
                     .replace("tomb: {}", "tomb: {contents: [{kind: cub, wears: [ring]}]}"))
    server.admin("reload")
    server.admin("speed", 100)
    eventually(lambda: count(server, "goblin"), "the goblin's return")
    assert [count(server, kind) for kind in ("goblin", "rat", "helm", "ring", "iron_key")] == [
        1, 3, 1, 1, 2]
    assert "Level: 2" in ann.do("status")
    world.write_text(world.read_text().replace("[{kind: cub, wears: [ring]}]", "[]"))
    server.admin("reload")
    assert [count(server, kind) for kind in ("cub", "ring")] == [1, 0]


def test_fights_can_be_turned_off_and_on_under_a_fighter(serve, tmp_path):
    world = tmp_path / "world.yaml"
    text = "rooms: {hall: {contents: [rat]}}\nkinds: {rat: {like: character, level: 50}}\n"
    world.write_text(text)
    server = serve(world)
    ann = Adventurer(server.create("Ann", packages=PACKAGES))
    for _ in range(2):
        world.write_text(text + "fights: true\n")
        server.admin("reload")
        ann.do("attack rat")
        assert (ann.vitals["hp"], ann.vitals["maxfoehp"]) == (30, 404)
        world.write_text(text)
        server.admin("reload")
        assert "You can't" in ann.do("attack rat")
        assert ann.vitals == {}


def test_doors_that_never_open_are_warnings(tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text("""fights: true
rooms:
  hall:
    contents: [{kind: guard, carries: [bag]}]
    exits:
      north: {to: a, door: true, key: lost}
      east: {to: b, door: true, key: inner}
      south: {to: c, door: true, state: locked}
      west: {to: d, door: true, key: carried}
  a: {}
  b: {contents: [inner]}
  c: {}
  d: {}
kinds:
  lost: {like: key}
  inner: {like: key}
  carried: {like: key}
  bag: {like: container, holds: [carried]}
  guard: {like: character, level: 1}
""")
    warnings = "\n".join(check(world)["warnings"])
    for cause in 'key "lost"', 'key "inner"', "has no key", '"a" (A) is unreachable':
        assert cause in warnings
    assert "carried" not in warnings and '"d"' not in warnings


def test_a_guard_of_no_exit_and_a_fighter_with_no_level_are_warnings(tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text("""fights: true
rooms: {deck: {contents: [mate, 2 shark, cook], exits: {down: hold}}, hold: {}}
kinds:
  mate: {like: character, level: 2, guards: dwon}
  cook: {like: character, level: 2, guards: down}
  shark: {like: character, aggressive: true}
""")
    first, second = sorted(check(world)["warnings"])
    assert '"mate" guards an exit that this room does not have' in first
    assert '"shark" has no "level"' in second


def test_so_is_a_key_behind_its_own_door_in_any_world_with_no_goal(tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text("rooms: {a: {exits: {up: {to: b, key: key}}}, b: {contents: key}}")
    assert "never opens" in check(world)["warnings"][0]


def check_shop(tmp_path, wares, rule, cave):
    world = tmp_path / "world.yaml"
    world.write_text(f"""rooms:
  hall: {{contents: [grocer, purse], exits: {{down: cave, up: {{to: loft, key: key}}}}}}
  cave: {cave}
  loft: {{}}
kinds:
  grocer: {{like: character, sells: [{wares}]}}
  pear: {{like: food, price: 3}}
  lamp: {{like: thing, light: true, price: 3}}
  bell: {{like: thing}}
  purse: {{like: coins}}
flags: {{rung: world}}
rules:
  - {{after: buy pear, then: [{{coins: 1}}, Have a penny back.]}}
  - {{when: tip grocer, if: coins >= 2, then: [{{coins: -2}}, Thanks.]}}
  - {rule}
""")
    return run(ROOKERYD, "--check", world, "--json")


@pytest.mark.parametrize("wares, rule, cave, winnable", [
    ("pear", "{after: enter, in: loft, then: {win: Up.}}", "{contents: [key]}", True),
    ("pear", "{after: enter, in: loft, then: {win: Up.}}", "{}", False),
    ("pear, key", "{after: enter, in: loft, then: {win: Up.}}", "{}", None),
    ("pear, lamp", "{after: take bell, then: {win: Got.}}", "{dark: true, contents: [bell]}", None),
    ("pear", "{after: take bell, then: {win: Got.}}", "{dark: true, contents: [bell]}", False),
    ("pear", "{when: boast, if: coins >= 25, then: {win: Rich.}}", "{}", None),
    ("pear", "{when: boast, if: has purse, then: {win: Rich.}}", "{}", None),
    ("pear", "{after: buy pear, then: {win: Fed.}}", "{}", None),
    ("pear", "{after: list, then: {win: Seen.}}", "{}", None),
])
def test_a_shop_leaves_open_only_what_depends_on_money(tmp_path, wares, rule, cave, winnable):
    result = check_shop(tmp_path, wares, rule, cave)
    if winnable is False:
        assert result.returncode == 1 and "nobody can win" in result.stderr, result.stderr
        return
    findings = json.loads(result.stdout)
    assert findings["winnable"] is winnable, findings
    assert not any("can never run" in warning for warning in findings["warnings"]), findings


@pytest.mark.parametrize("text, cause", [
    ("fights: true\nrounds: true\nrooms: {a: {}}", "fights are for a world that lasts"),
    ("rooms: {a: {contents: [{kind: character, carries: [key]}]}}", 'needs "fights: true"'),
    ("rooms: {a: {}}\nrules: [{when: pray, then: {heal: 3}}]", 'needs "fights: true"'),
    ("fights: true\nrooms: {a: {contents: [{kind: key, holds: [key]}]}}", "only a container"),
    ("fights: true\nrooms: {a: {contents: [{kind: container, holds: [container]}]}}",
     "goes in a container"),
    ("fights: true\nrooms: {a: {contents: [{kind: character, wears: [101 armour]}]}}",
     "limit of 100"),
    ("fights: true\nrooms: {a: {}}\nkinds: {b: {like: character, sells: [wepon]}}", '"weapon"'),
    ("fights: true\nreset_seconds: 0\nrooms: {a: {}}", "reset_seconds"),
])
def test_mistakes_are_named(tmp_path, text, cause):
    world = tmp_path / "world.yaml"
    world.write_text(text)
    result = run(ROOKERYD, "--check", world)
    assert result.returncode == 1 and cause in result.stderr, result.stderr


@pytest.mark.parametrize("contents, place, fits", [
    ("198 porter", "", True),
    ("199 porter", "", False),
    ("198 porter", "{kind: porter}", False),
    ("198 porter, {kind: porter, carries: [bun]}", "", True),
    ("{kind: clerk, count: 199, wears: [100 bag]}", "", False),
])
def test_what_characters_carry_counts_towards_the_limit_on_things(tmp_path, contents, place, fits):
    world = tmp_path / "heavy.yaml"
    world.write_text(f"""
fights: true
rooms: {{hall: {{contents: [{contents}]}}}}
place: [{place}]
kinds:
  bun: {{like: thing}}
  bag: {{like: container, holds: [100 bun]}}
  clerk: {{like: character}}
  porter: {{like: character, carries: [100 bag]}}
""")
    result = run(ROOKERYD, "--check", world)
    assert (result.returncode == 0) == fits, result.stderr
    assert ("than the limit of 2000000" in result.stdout + result.stderr) != fits
