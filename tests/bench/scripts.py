"""Scripts in Lua, with all that they change saved before the reply."""

import time

from rig import cpu_seconds, floor, medians, report, rookery, scratch, seconds_for, write_grid
from targets import OWN_ROOM, microseconds, on

SCRIPT = """
command("ring", function(player)
  player.vars.rings = (player.vars.rings or 0) + 1
  player:tell("Dong number " .. player.vars.rings .. ".")
  player:tell_others(player.name .. " rings the bell.")
end)

local FACES = {3, 1, 4, 1, 5, 9}
command("roll", function(player)
  local sum = 0
  for i = 1, 200 do sum = sum + FACES[i % 6 + 1] end
  player.vars.sum = sum + (player.vars.sum or 0) % 7
  player:tell("Rolled " .. sum .. ".")
end)

every(5, "walker", function(walker)
  walker.vars.steps = (walker.vars.steps or 0) + 1
  walker:wander()
end)
"""
RUNAWAYS = ["while true do end", "local t = {} while true do t = {t} end",
            "string.find(('a'):rep(99), '.-.-.-.-.-b')",
            "local a = ('\\0'):rep(15000) local b = a .. 'b' while a < b do end"]


def write_world(directory, rows, columns, walkers=0):
    write_grid(directory / "rooms.txt", rows, columns)
    (directory / "bench.lua").write_text(SCRIPT + "".join(
        f"command('spin{number}', function() {body} end)\n"
        for number, body in enumerate(RUNAWAYS)))
    (directory / "world.yaml").write_text(
        "rooms: rooms.txt\nscripts: [bench.lua]\nkinds: {walker: {like: character}}\n"
        + (f"place: [{{kind: walker, count: {walkers}}}]\n" if walkers else ""))
    return directory / "world.yaml"


def script_commands():
    with scratch() as directory:
        world = write_world(directory, 2, 101)
        *ours, bare = (result["cpu_us_per_cmd"] for result in medians(
            *(on(lambda: rookery(world), OWN_ROOM, [command], conns=100, first=1)
              for command in [("ring", "Dong"), ("roll", "Rolled")]),
            on(floor, [], [("look", "END")], conns=100), repeats=7))
    for name, cost in zip(["ring", "roll"], ours):
        report(f"the script `{name}`, saved, 100 players: CPU each",
               f"{microseconds(cost)}, {cost / bare:.2f} x the floor",
               f"floor {microseconds(bare)}")


def script_characters():
    with scratch() as directory, rookery(write_world(directory, 100, 100, 10000)) as server:
        player, waits = server.guest(), []
        time.sleep(6)
        steps = "SELECT sum(value) FROM variables WHERE save = 'live' AND name = 'steps'"
        (before,), = server.sql(steps)
        cpu, began = cpu_seconds(server.pid), time.monotonic()
        while time.monotonic() - began < 15:
            waits.append(seconds_for(lambda: player.do("look")))
            time.sleep(0.01)
        share = (cpu_seconds(server.pid) - cpu) / (time.monotonic() - began)
        (after,), = server.sql(steps)
    report("10,000 scripted characters, each counting and stepping every 5 s",
           f"{share:.1%} of a core, for {after - before:,} steps in 15 s; "
           f"a `look` waits at worst {max(waits) * 1000:.0f} ms")


def script_runaways():
    with scratch() as directory, rookery(write_world(directory, 2, 2)) as server:
        culprit, other, waits, costs = server.guest(), server.guest(), [], []
        culprit.do("ring")
        for number in list(range(len(RUNAWAYS))) * 4:
            cpu = cpu_seconds(server.pid)
            culprit.send(f"spin{number}")
            time.sleep(0.0002)
            waits.append(seconds_for(lambda: other.do("look")))
            culprit.expect("Sorry")
            costs.append(cpu_seconds(server.pid) - cpu)
    report("a `look` behind a runaway script, of four sorts",
           f"at worst {max(waits) * 1000:.1f} ms, and {max(costs) * 1000:.1f} ms of CPU")


ALL = [script_commands, script_characters, script_runaways]
