"""What the parser does that depends on a real connection: the rate, the lock, tasks and muting."""

import pytest

from builders import join
from harness import PASSWORD, SOURCE

SHOP = SOURCE / "tests/scenarios/typing/shop.yaml"


@pytest.fixture
def shop(serve):
    return serve(SHOP)


@pytest.mark.parametrize("start", ['connect "Ann"', "connect “Ann”", "co Ann", "CONN 'Ann'"])
def test_the_ways_that_mud_clients_log_in(server, start):
    server.create("Ann").do("look")
    assert "Porch" in server.connect().do(f"{start} {PASSWORD}", "look")


def test_commands_on_one_line_keep_their_order_among_other_lines(shop):
    seen = shop.create("Ann").do("e;take lamp then w", "i")
    places = [seen.rindex(text) for text in ("Yard", "You take", "Shop", "carrying")]
    assert places == sorted(places)


def test_a_line_goes_on_after_the_end_of_input(shop):
    ann = shop.create("Ann")
    ann.socket.sendall(b"e;take lamp;i")
    ann.socket.shutdown(1)
    assert "You are carrying a lamp" in ann.expect_close()


def test_each_command_of_a_line_counts_against_the_rate(serve):
    server = serve(SHOP, "--rate", 1)
    ann, bob = server.create("Ann"), server.create("Bob")
    ann.send("wave;" + "i;" * 500 + "bow")
    bob.expect("Ann waves")
    assert "Ann bows" not in bob.do("look")


def test_free_text_keeps_its_semicolons(shop):
    ann = shop.create("Ann")
    assert "changed" in ann.do(f"look; password {PASSWORD} one;then;two")
    assert "nothing to repeat" in ann.do("again")
    assert "Shop" in shop.connect().do("connect Ann one;then;two", "look")


def test_a_task_is_done_once_in_the_midst_of_a_line(shop):
    ann = shop.create("Ann")
    assert ann.do("take apple; save mine").count("You take") == 1
    assert "carrying an apple" in ann.do("i")
    assert "mine" in ann.do("saves")


def test_a_muted_player_is_not_heard_but_reaches_the_rules(shop):
    boss, ann = join(shop, "Boss", "admin"), shop.create("Ann")
    boss.do("mute Ann")
    assert "The wall groans" in ann.do("say open sesame")
    seen = ann.do("say thanks")
    assert "nobody hears" in seen and "The house creaks" in seen
    assert "nobody hears" in ann.do("wave")
    heard = boss.do()
    assert not any(word in heard for word in ("sesame", "thanks", "waves"))


def test_in_a_pause_only_what_no_rule_watches_goes_on(shop):
    boss, ann = join(shop, "Boss", "admin"), shop.create("Ann")
    boss.do("freeze")
    for line in ("say open sesame", "look portrait", "pull red lever"):
        assert "not carried out" in ann.do(line), line
    for line in ("say hello", "look", "read note", "listen", "hint"):
        assert "not carried out" not in ann.do(line), line


def test_a_world_may_use_kick_but_not_against_a_moderator(serve, tmp_path):
    world = tmp_path / "yard.yaml"
    world.write_text("rooms: {yard: {scenery: [door, wall]}}\n"
                     "rules: [{when: [kick door, kick wall], then: It shudders.}]\n")
    server = serve(world)
    boss, door = join(server, "Boss", "admin"), server.create("Door")
    assert "It shudders" in door.do("kick door")
    assert "It shudders" in boss.do("kick wall")
    assert "It shudders" not in boss.do("kick door")
    door.expect_close()


def test_a_door_may_be_kicked_by_any_of_its_names(serve, tmp_path):
    world = tmp_path / "yard.yaml"
    world.write_text("""
rooms:
  yard:
    scenery: [stone wall]
    exits: {north: {to: hall, door: oak door}, down: {to: cellar, door: iron hatch}}
  hall:
  cellar:
rules: [{when: kick door, then: Ouch.}, {when: knock on iron hatch, then: It booms.}]
""")
    server = serve(world)
    boss = join(server, "Boss", "admin")
    for player in boss, server.create("Ann"):
        for line in "kick door", "kick oak door", "kick the oak door":
            assert "Ouch." in player.do(line), line
        assert "It booms." in player.do("knock on the hatch")
        for line in "kick iron hatch", "kick the stone wall":
            assert "Force will not help" in player.do(line), line
    assert "no account named Nobody" in boss.do("kick Nobody")
