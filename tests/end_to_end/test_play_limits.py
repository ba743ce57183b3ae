"""Under a cap on memory and time, players, builders and scripts may reach a limit of
docs/limits.md, and going past it does what the table says."""

import json
import re
import struct

import pytest

from builders import ask, ask_in_parts, build, join, world_unchanged
from harness import DO, IAC, SB, SE, WILL, count_to
from test_world_limits import STEP, THING, YARD, corridor, hall, names, world, write

ECHO, SGA, TTYPE, NAWS = 1, 3, 24, 31


@pytest.fixture
def host(serve, tmp_path):
    return lambda files, *options: serve(write(tmp_path, files), *options)


def flat(text):
    return " ".join(text.split())


def count(server, kind):
    return server.sql("SELECT count(*) FROM things WHERE save = 'live' AND kind = ?", kind)[0][0]


def with_rules(rules, rooms={"hall": {}}, **keys):
    return world(rooms=rooms, **keys,
                 rules=[{"when": phrase, "then": then} for phrase, then in rules.items()])


def test_full_hands_take_only_keys_and_the_goal(host):
    server = host(with_rules({"dig": {"give": "100 gem"}}, goal="cup",
                             rooms={"hall": {"contents": ["pin", "key", "cup"]}},
                             kinds=dict.fromkeys(["gem", "pin", "cup"], THING)))
    ann = server.create("Ann")
    assert "cannot carry" in ann.do("dig", "take pin")
    assert ann.do("take key", "take cup").count("You take") == 2
    ann.do("dig")
    assert count(server, "gem") == 100 + 20


def test_an_eleventh_of_a_kind_on_a_floor_is_tidied_away(host):
    server = host(with_rules({"dig": {"give": "11 gem"}}))
    ann = server.create("Ann")
    assert "tidied" not in ann.do("dig", *["drop gem"] * 10)
    assert "tidied" in ann.do("drop gem") and count(server, "gem") == 10


def test_rules_that_set_each_other_off_are_stopped(host):
    ann = host(world(rooms={"hall": {"exits": {"n": "left"}}, "left": {}, "right": {}}, rules=[
        {"after": "enter", "in": "left", "then": {"move": "right"}},
        {"after": "enter", "in": "right", "then": {"move": "left"}}])).create("Ann")
    assert "after 500 of them it all stops" in ann.do("n")


def test_a_seventeenth_scene_does_not_wait(host):
    ann = host(with_rules({"hum": [{"wait": 9}, "Echo."]})).create("Ann")
    assert "Echo." not in ann.do(*["hum"] * 16)
    assert "Echo." in ann.do("hum")


def test_a_shop_keeps_20_things_and_sells_100_at_once(host):
    kinds = dict.fromkeys([*names(21), "gem"], {**THING, "price": 2})
    server = host(with_rules({"dig": [{"give": names(21)}, {"coins": 999}]},
                             rooms={"hall": {"contents": ["cook"]}},
                             kinds={**kinds, "cook": {"like": "character", "buys": True,
                                                      "sells": ["gem"]}}))
    ann = server.create("Ann")
    ann.do("dig", *[f"sell {name}" for name in names(20)])
    assert count(server, "n0") == 1
    ann.do("sell n20")
    assert (count(server, "n0"), count(server, "n1")) == (0, 1)
    assert "from 1 to 100 at a time" in ann.do("buy 101 gem")
    ann.do("buy 100 gem")
    assert count(server, "gem") == 100


def test_a_room_lists_32_sorts_of_thing(host):
    ann = host(world(rooms={"hall": {"contents": names(34)}},
                     kinds=dict.fromkeys(names(34), THING))).create("Ann")
    seen = flat(ann.do("look"))
    assert len(re.findall(r"\bn\d+", seen)) == 32 and " 2 " in seen
    assert "You take" in ann.do("take n33")


def test_a_character_names_100_topics_and_has_16_buttons(host):
    ann = host(world(rooms={"hall": {"contents": ["cook"]}}, kinds={"cook": {
        "like": "character", "topics": dict.fromkeys(names(101), "Yes.")}})).create(
            "Ann", packages=["Rookery"])
    assert re.findall(r"\bn\d+", ann.do("talk cook")) == names(100)
    assert "Yes." in ann.do("ask cook about n100")
    assert len(ann.expect_gmcp("Rookery.Here")["characters"][0]["actions"]) == 16


def test_a_crowd_is_named_ignored_led_and_given_maps_up_to_a_point(host):
    server = host(hall(exits={"north": "yard"}))
    ann = server.create("Ann")
    guests = [server.guest() for _ in range(101)]
    crowd = [re.search(r"Guest\d+", guest.welcome)[0] for guest in guests]
    assert "A crowd of 101" in ann.do("look")
    listed = ann.do("who")
    assert len(re.findall(r"Guest\d+|Ann", listed)) == 40 and "62 more" in listed
    assert ann.do("north", "south", "share map").count("You copy") == 32
    for guest in guests[:33]:
        guest.do("follow Ann")
    ann.do("north")
    assert "A crowd of 32" in ann.do("look")
    assert "at most" not in ann.do(*[f"ignore {name}" for name in crowd[:100]])
    assert "100 people at most" in ann.do(f"ignore {crowd[100]}")


def test_go_and_share_map_reach_4000_rooms(host):
    server = host(corridor(4002))
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.do(*["200e"] * 20, "e")
    assert "too far off" in ann.do("go #2")
    assert "You head 3999 west" in ann.do("go #3")
    assert "New rooms: 4000" in ann.do("2w", "share map")
    assert "New rooms: 1)" in ann.do("share map")
    assert len(re.findall(r"^N\d+", bob.do("map words"), re.MULTILINE)) == 60


def test_a_character_finds_its_way_among_4000_rooms(host):
    manifest = json.loads(corridor(4001)["world.yaml"])
    manifest["rooms"]["n0"]["contents"] = ["dog"]
    ann = host(scripted("p:find('dog'):step_toward('n' .. n)", rooms=manifest["rooms"],
                        kinds={"dog": {"like": "character"}})).create("Ann")
    assert "dog" not in ann.do("run 4000")
    assert "dog" in ann.do("run 3999")


def test_a_map_counts_the_exits_and_rooms_that_it_leaves_out(host):
    holes = dict.fromkeys(names(24, "hole"), "n0")
    rooms = {f"n{number}": {"exits": {"south": f"n{number + 1}", **holes}} for number in range(9)}
    ann = host(world(rooms={**rooms, "n9": {}})).create("Ann")
    assert "; and 1 more" in flat(ann.do("map words"))
    drawn = ann.do("8s", "4n", "map")
    assert drawn.count("\n* N") == 8 and "more, further off" in drawn


def test_one_message_of_a_map_takes_no_more_rooms_once_it_has_256_kb(host):
    server = host(world(rooms=dict.fromkeys(names(1000), {"name": "x" * 200})))
    server.create("Ann")

    def map_after_seeing(count):
        server.sql("DELETE FROM marks")
        server.sql(f"{count_to(count)} INSERT INTO marks SELECT save_id, id, i FROM n, entities"
                   " WHERE name = 'Ann'")
        return server.come_back("Ann", packages=["Rookery"]).expect_gmcp("Rookery.Map")

    def size(rooms):
        return len(json.dumps({**cut, "rooms": rooms}, separators=",:")) - len("]}")

    cut = map_after_seeing(1000)
    *others, here = cut["rooms"]
    assert here["key"] == "n0" and size(others[:-1]) < 256 << 10 <= size(others)
    most = len(cut["rooms"])
    assert map_after_seeing(most) == map_after_seeing(most + 1) == cut


def test_a_board_takes_8_players_and_more_watchers(host):
    server = host({"yard.ber": YARD})
    ann = server.create("Ann")
    for guest in [server.guest() for _ in range(7)]:
        guest.do("join Ann")
        ann.do("accept")
        assert "You join" in guest.do()
    late = server.guest()
    assert "it takes 8 players" in late.do("join Ann")
    assert "watch" in late.do("watch Ann")


def test_a_second_board_ends_the_first(host):
    ann = host(world({"yard.ber": "111111\n1P0CE1\n111111\n"}, cabinets=[
        {"room": "hall", "file": "yard.ber", "name": name} for name in ("one", "two")])
    ).create("Ann")
    assert "Moves: 1" in ann.do("play one", "e", "back", "continue", "status")
    ann.do("back", "play two", "back")
    assert "Moves: 0" in ann.do("play one", "status")


def test_a_full_screen_board_has_a_largest_size_and_chat_line(host):
    rows = ["1" * 600, "1PCE".ljust(599, "0") + "1", *["1".ljust(599, "0") + "1"] * 200, "1" * 600]
    server = host({"field.ber": "\n".join(rows) + "\n"})
    bob, ann = server.create("Bob"), server.connect()
    ann.socket.sendall(
        bytes([IAC, WILL, TTYPE, IAC, SB, TTYPE, 0]) + b"xterm" + bytes([IAC, SE, IAC, WILL, NAWS])
        + bytes([IAC, SB, NAWS]) + struct.pack(">HH", 900, 900) + bytes([IAC, SE]))
    ann.send("create Ann correct-horse")
    ann.expect("\x1b[?1049h")
    ann.socket.sendall(bytes([IAC, DO, ECHO, IAC, DO, SGA]))
    bob.do("watch Ann")
    ann.socket.sendall(b"t" + b"x" * 481)
    drawn = ann.expect("xxx")
    ann.send("")
    assert bob.expect('x"').count("x") == 480
    places = [(int(row), int(column)) for row, column in re.findall(r"\[(\d+);(\d+)H", drawn)]
    assert 100 < max(places)[0] <= 120 and "#" * 400 in drawn and "#" * 401 not in drawn


@pytest.mark.parametrize("columns, rows, note", [
    (160, 40, ""), (161, 40, "Rows 1 to 40 of 40, columns 2 to 161 of 161."),
    (160, 41, "Rows 2 to 41 of 41, columns 1 to 160 of 160.")], ids=["whole", "wide", "tall"])
def test_a_board_in_lines_of_text_shows_160_columns_by_40_rows(host, columns, rows, note):
    field = ["1" * columns, *["1".ljust(columns - 1, "0") + "1"] * (rows - 3),
             "1" + "ECP1".rjust(columns - 1, "0"), "1" * columns]
    ann = host({"field.ber": "\n".join(field) + "\n"}).create("Ann")
    ann.socket.sendall(bytes([IAC, WILL, NAWS, IAC, SB, NAWS]) + struct.pack(">HH", 900, 900)
                       + bytes([IAC, SE]))
    seen = ann.do("look")
    drawn = re.findall(r"(?m)^.*#$", seen)
    assert [len(row) for row in drawn] == [160] * 40 and drawn[-2].endswith("@#")
    assert "".join(re.findall("Rows .*", seen)) == note


def put(builder, path, **fields):
    request = {"op": "set", "zone": "ann", "path": path, **fields}
    return ask_in_parts(builder, json.dumps(request))


def hum(**keys):
    return {"when": "hum", "in": "ann", "then": "Mm.", **keys}


def padded(size):
    request = json.dumps({"op": "set", "room": "ann", "path": ["name"], "value": "Den"})
    return request[:-1].ljust(size - 1) + "}"


def entry(builder, size):
    lines = ["Den".ljust(size % 4000 - 1), *["#" * 3999] * (size // 4000)]
    text = builder.do("edit here name", *lines, ".")
    return {"ok": "You set" in text, "text": text}


# Each limit, and a request for so many by a builder whose zone has the usual quota.
REQUESTS = {
    "kinds": (30, lambda ann, n: put(ann, ["kinds"], value=dict.fromkeys(
        ["pin", *names(n - 1)], THING))),
    "flags": (25, lambda ann, n: put(ann, ["flags"], value=dict.fromkeys(names(n), "player"))),
    "rules": (100, lambda ann, n: put(ann, ["rules"], value=[hum(when=w) for w in names(n)])),
    "quests": (3, lambda ann, n: put(ann, ["quests"], value=dict.fromkeys(
        names(n), {"steps": [{**STEP, "done": "has pin"}], "if": "has pin"}))),
    "things placed": (200, lambda ann, n: put(ann, ["rooms", "ann", "contents"],
                                              value=[f"{n} pin"])),
    "kilobytes": (200, lambda ann, n: put(ann, ["rooms", "ann", "scenery"], value=dict.fromkeys(
        names(32), "x" * (n * 32 - 8)))),
    "things in an effect": (10, lambda ann, n: put(ann, ["rules"],
                                                   value=[hum(then={"give": f"{n} pin"})])),
    "entry": (65536, entry),
    "script": (65536, lambda ann, n: ask_in_parts(ann, json.dumps(
        {"op": "script", "zone": "ann", "file": "s.lua", "source": "-" * n}))),
    "request's kilobytes": (256, lambda ann, n: ask_in_parts(ann, padded(n << 10))),
    "patch": (1000, lambda ann, n: ask_in_parts(ann, json.dumps({"op": "patch", "changes": [
        {"path": ["ann.yaml", "rooms", "ann", "at"], "after": [x + 1, 0],
         **({"before": [x, 0]} if x else {})} for x in range(n)]}))),
}
ADMINS_REQUESTS = {
    "quota": (1000000, lambda boss, n: ask(boss, "zone-quota", zone="ann", rooms=n)),
    "stock": (10000, lambda boss, n: ask(boss, "stock", room="hall", kind="gem", count=n)),
}


@pytest.fixture
def site(host):
    server = host(world())
    server.boss = join(server, "Boss", "admin", packages=[])
    server.ann = join(server, "Ann", packages=[])
    build(server.boss, "zone new ann Ann")
    server.ann.do("goto ann")
    build(server.ann, "make pin")
    return server


@pytest.mark.parametrize("limit", {**REQUESTS, **ADMINS_REQUESTS})
def test_a_builder_may_reach_a_limit_but_not_pass_it(site, limit):
    builder = site.ann if limit in REQUESTS else site.boss
    most, request = {**REQUESTS, **ADMINS_REQUESTS}[limit]
    with world_unchanged(site):
        reply = request(builder, most + 1)
    assert not reply["ok"] and re.search(rf"\b{most}\b", reply["text"]), reply
    reply = request(builder, most)
    assert reply["ok"], reply


def test_only_so_many_of_a_builders_scripts_and_links_wait(site):
    for most, op, fields in (
            (10, "script", lambda name: {"zone": "ann", "file": name, "source": "local a"}),
            (20, "link", lambda name: {"room": "ann", "exit": name, "to": "hall", "back": name})):
        *allowed, refused = [ask(site.ann, op, **fields(name)) for name in names(most + 1)]
        assert all(reply["ok"] for reply in allowed), allowed
        assert not refused["ok"] and str(most) in refused["text"]


def test_a_path_and_an_entrys_yaml_are_measured_before_they_are_read(site):
    def repeated(item, times):
        return f"[&a {item}{', *a' * (times - 1)}]"
    with world_unchanged(site):
        for cause, within, past in (
                ("at most 32 steps", {"path": ["x"] * 31}, {"path": ["x"] * 32}),
                ("100000 values", *({"yaml": repeated(repeated("x", 99).replace("a", "b"), n)}
                                    for n in (999, 1000))),
                ("4 MB", *({"yaml": repeated("x" * 4096, n)} for n in (1024, 1025)))):
            usual = {"path": ["title"], "yaml": "x"}
            assert cause not in put(site.ann, **{**usual, **within})["text"]
            assert cause in put(site.ann, **{**usual, **past})["text"]


def test_a_builders_requests_are_served_one_at_a_time(site):
    for number in range(20):
        site.ann.send_gmcp("Rookery.Build.Request", {
            "id": 0, "op": "set", "room": "ann", "path": ["description"], "value": f"n{number + 1}",
            "before": f"n{number}" if number else None})
    assert ask(site.ann, "get", room="ann", path=["description"])["value"] == "n20"


# The loader stops looking after its twenty-first fault.
@pytest.mark.parametrize("faults, rest", [(10, []), (11, ["1"]), (20, ["10"]),
                                          (30, ["at least 11"])])
def test_an_edit_shows_10_faults_and_counts_the_rest(site, faults, rest):
    with world_unchanged(site):
        text = put(site.ann, ["rules"], value=[hum(then={"give": name})
                                               for name in names(faults)])["text"]
    assert text.count("\n- ") == 10 and re.findall(r"\.\.\.and (.*) more", text) == rest


@pytest.mark.parametrize("conflicts, rest", [(20, []), (21, ["1"])])
def test_a_reload_shows_20_conflicts_and_counts_the_rest(host, tmp_path, conflicts, rest):
    def called(name):
        return world(rooms=dict.fromkeys(names(conflicts), {"name": name}))
    server = host(called("Hall"))
    boss = join(server, "Boss", "admin")
    for room in names(conflicts):
        assert ask(boss, "set", room=room, path=["name"], value="Foyer")["ok"]
    write(tmp_path, called("Lobby"))
    with world_unchanged(server):
        text = boss.do("reload")
    assert text.count('"Foyer"') == text.count('"Lobby"') == 20
    assert re.findall(r"and (\d+) more", text) == rest


def test_check_shows_the_start_of_a_long_walkthrough(host):
    win = {"after": "enter", "in": "n2001", "then": {"win": "Done."}}
    boss = join(host(corridor(2002, rules=[win])), "Boss", "admin", packages=[])
    reply = ask(boss, "check")
    assert reply["text"].count("east") == 200 and "and so on" in reply["text"]
    assert len(reply["walkthrough"]) == 2000


# A number within each limit and then one past it, a command that uses `n`, and what is logged.
CALLS = {
    "steps": (299000, 301000, "for i = 1, n do end", "ran for too long"),
    "memory": (250, 270, "local s = ('x'):rep(15990) for i = 1, n do local t = s .. i end",
               "too much memory"),
    "captures": (32, 33, "('x'):rep(40):match(('(x)'):rep(n))", "too many captures"),
    "pattern's depth": (199, 200, "('x'):rep(300):match(('x?'):rep(n))", "too complex"),
    "handlers' depth": (8, 9, "p.vars.left = n - 1 p:wander()", "more than 8 deep"),
    "string": (16000, 16001, "local s = ('x'):rep(n - 1) .. 'y'", "more than 16000 bytes"),
    "calls' depth": (490, 550, "local function f(k) if k > 0 then f(k - 1) end end f(n)",
                     "more than 500 calls deep"),
    "unpack": (8000, 8001, "table.unpack({}, 1, n)", "at most 8000 values"),
    "var's name": (64, 65, "p.vars[('x'):rep(n)] = 1", "64"),
    "var's text": (4000, 4001, "p.vars.x = ('x'):rep(n)", "at most 4000 bytes"),
    "things in a room": (200, 1, "for i = 1, n do p.room:make('gem') end", "more than 200"),
    "containers": (4, 5, "local t = p for i = 1, n do t = t:make('bag') end", "4 holders"),
    "timer's seconds": (1000000, 1000001, "p:timer(n, 'ring')", "at most 1000000"),
}


def scripted(body, **keys):
    source = f"""
        command("run", function(p, words) local n = tonumber(words); {body}; p:tell("Fine.") end)
        handler("ring", function() end)
        instead("go", function(action)
          local p = action.actor
          p.vars.left = p.vars.left - 1
          if p.vars.left > 0 then p:wander() end
        end)"""
    usual = {"rooms": {"hall": {"exits": {"n": "yard"}}, "yard": {}},
             "kinds": {"gem": THING, "bag": {"like": "container"}}}
    return world({"s.lua": source}, scripts=["s.lua"], **{**usual, **keys})


@pytest.mark.parametrize("limit", CALLS)
def test_a_script_may_reach_a_limit_but_not_pass_it(host, limit):
    within, past, body, cause = CALLS[limit]
    server = host(scripted(body))
    ann = server.create("Ann")
    assert "Fine." in ann.do(f"run {within}"), server.log
    assert "Sorry" in ann.do(f"run {past}")
    assert re.search(rf"s\.lua:\d+: .*{cause}", server.log), server.log


def test_an_owner_has_4000_vars(host):
    server = host(scripted("for i = n, n + 99 do p.vars['v' .. i] = i end"))
    ann = server.create("Ann")
    assert "Sorry" not in ann.do(*[f"run {first}" for first in range(0, 4000, 100)], "run 0")
    assert "Sorry" in ann.do("run 3901") and "more than 4000 vars" in server.log


def test_a_confined_zone_has_200_vars_on_a_player(site):
    source = "command('run', function(p, n) for i = 1, tonumber(n) do p.vars['v' .. i] = i end end)"
    assert ask(site.boss, "script", zone="ann", file="s.lua", source=source)["ok"]
    assert "Sorry" not in site.ann.do("run 200")
    assert "200" in site.ann.do("run 201")


def test_one_action_has_fewer_steps_than_two_calls(host):
    source = 'after("say", function(a) for i = 1, tonumber(a.text) do end end)\n' * 2
    server = host(world({"s.lua": source}, scripts=["s.lua"]))
    ann = server.create("Ann")
    assert "Sorry" not in ann.do("say 249000")
    assert "Sorry" in ann.do("say 251000") and "ran for too long" in server.log


@pytest.mark.parametrize("body, most", [("error('No.')", 20), ("while true do end", 5)])
def test_a_handler_that_keeps_failing_is_switched_off(host, body, most):
    server = host(scripted(body))
    ann = server.create("Ann")
    ann.do(*["run"] * (most - 1))
    assert "switched off" not in server.log
    ann.do("run")
    assert "switched off" in server.log
