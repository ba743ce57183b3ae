"""The full trials, for `make trials`. They print the figures in docs/reliability.md."""

import os
import subprocess
from collections import Counter
from statistics import median

import pytest

from harness import BUILD, SOURCE
from trials import campus, crashes, fairness, packages, soak
from trials.brawl import Brawl
from trials.crew import Crew
from trials.scripted import Inn


@pytest.fixture
def crews(tmp_path):
    """crews(COUNT) gives that many in turn, each with its own seed and database."""
    tally = Counter()

    def each(count):
        for seed in range(1, count + 1):
            (tmp_path / str(seed)).mkdir()
            with Crew(tmp_path / str(seed), seed) as crew:
                yield crew
            tally.update(crew.tally)

    yield each
    print("", *(f"{name}: {count}" for name, count in sorted(tally.items())), sep="\n")


def test_kills(crews):
    for crew in crews(20):
        for _ in range(50):
            crashes.kill(crew)
        for _ in range(10):
            crashes.kill_while_building(crew)


def test_scripted_kills(tmp_path):
    inn = Inn(tmp_path, seed=1)
    for _ in range(300):
        inn.kill()
    print("", *(f"{name}: {count}" for name, count in sorted(inn.tally.items())), sep="\n")


def test_kills_in_fights(tmp_path):
    brawl = Brawl(tmp_path, seed=1)
    for _ in range(200):
        brawl.kill()
    print("", *(f"{name}: {count}" for name, count in sorted(brawl.tally.items())), sep="\n")


def test_replying_first_is_caught(crews):
    counts = []
    for crew in crews(10):
        crew.server.command[0] = BUILD / "tests/trials/rookeryd-replying-first"
        counts.append(crashes.kills_until_caught(crew, most=1000))
    print(f"\nkills until it was caught: {counts}")
    assert all(counts)


def test_power_cuts(crews):
    losses = []
    for crew in crews(10):
        disk = crashes.mount_faulty_disk(crew)
        for _ in range(20):
            random = crew.random
            # Saves and checkpoints sync too, so some runs have few, to leave it to the timer.
            crew.pause, crew.chores = random.choice([(0.002, 0.02), (0.002, 0), (0.05, 0)])
            how = random.choice([{}, {"reader": True}, {"in_checkpoint": True}])
            losses.append(crashes.cut_power(crew, disk, random.uniform(0, 2.5),
                                            random.choice([0, 0, 0.5, 0.99]), **how))
    print(f"\nseconds lost: median {median(losses):.3f}, most {max(losses):.3f}")
    assert max(losses) <= 1


def test_failing_disks(crews):
    for crew in crews(5):
        disk = crashes.mount_faulty_disk(crew)
        for _ in range(10):
            for trial in crashes.fail_write, crashes.fill_disk, crashes.fail_sync:
                trial(crew, disk)


def test_fairness(tmp_path):
    seconds, tally, memory = fairness.run(tmp_path, fairness.Size())
    print(f"\npeak memory: {memory:.0f} MiB", *(f"{name}: {tally[name]}" for name in sorted(tally)),
          sep="\n")
    for what in "a teacher's save", "a pupil's save", "a sign-up":
        print(f"{what} among the rude: {seconds[what, 'rude'][0]:.2f} s")
    too_slow = []
    for what in "replies", "logins":
        calm, rude = seconds[what, "calm"], seconds[what, "rude"]
        print(f"{what}: {len(calm)} in the calm, {len(rude)} among the rude")
        for share in 0.5, 0.9, 0.99, 1:
            without, among = fairness.percentile(calm, share), fairness.percentile(rude, share)
            print(f"  {share:.0%} within {without * 1000:.2f} ms and {among * 1000:.2f} ms: "
                  f"{among / without:.2f} x")
            if share == 0.5 and among > 2 * without:
                too_slow.append(what)
    assert not too_slow


def test_campus():
    careful, careless = campus.CAREFUL, campus.CARELESS
    alone = campus.measure(100, [careful] * 3)
    together = campus.measure(100, [careful] * 2, party=4)
    heedless = [*campus.measure(100, [careless]), campus.measure(100, [careful, careless])[1]]
    for name, rounds in ("careful", alone), ("four", together), ("careless", heedless):
        for number, figures in enumerate(rounds, 1):
            print(f"\n{name}, round {number}: {figures}", end="")
    for figures in alone:
        assert figures.won >= 0.8 and 10 <= figures.minutes <= 25
        assert figures.chased >= 0.5 and figures.commonest_order <= 0.2
    assert together[0].minutes < alone[0].minutes
    assert all(figures.won_awake < 0.2 for figures in heedless)


def test_soak(tmp_path):
    assert soak.soak(tmp_path, minutes=30, bots=500) == []


def test_prover_against_brute_force():
    subprocess.run([BUILD / "tests/unit/prover/test_brute_force"], check=True,
                   env={**os.environ, "PROVER_WORLDS": "13400"})


@pytest.mark.skipif(os.geteuid() != 0, reason="a container needs root")
def test_packages(tmp_path):
    subprocess.run(["make", "-C", SOURCE, "deb"], check=True)
    packages.live(tmp_path / "root")
