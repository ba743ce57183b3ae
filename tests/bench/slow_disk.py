"""Real play on a disk whose syncs are as slow as an SD card's."""

import sys

from real_play import DEFAULT_RATE, play
from rig import SOURCE, Server, on_server_core, report, scratch

sys.path.insert(0, str(SOURCE / "tests"))

from trials.disk import Disk  # noqa: E402

PLAYERS, SYNC_MILLISECONDS = 1000, 200
# Checkpoints are a minute or more apart, and the share of long waits means little without a few.
SECONDS = 200


def play_on_slow_disk(seconds):
    with scratch() as directory:
        disk = Disk(directory / "game.db", recording=False)
        server = Server(directory, None, "--speed", 1, "--per-address", 0, *DEFAULT_RATE,
                        env=disk.environment, preexec_fn=on_server_core)
        try:
            disk.switches.sync_milliseconds = SYNC_MILLISECONDS
            disk.switches.syncs_on_the_loop = 0
            played = play(server, PLAYERS, secs=seconds)
            return {**played, "syncs_on_the_loop": disk.switches.syncs_on_the_loop}
        finally:
            server.close()


def slow_disk():
    played = play_on_slow_disk(SECONDS)
    for group, name in ("looks", "looking and talking"), ("moves", "moves"):
        waits = played[group]
        report(f"real play by {PLAYERS:,}, with syncs of {SYNC_MILLISECONDS} ms: {name}",
               f"{waits['over_50_ms']:.2%} wait over 50 ms; p99 {waits['p99_ms']:.1f} ms; "
               f"at worst {waits['max_ms']:.0f} ms",
               f"{played['syncs_on_the_loop']} syncs on the loop's thread")


ALL = [slow_disk]
