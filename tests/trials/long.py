"""The full trials, for `make trials`. They print the figures in docs/reliability.md, which also
lists the settings that they take from the environment."""

import os
import subprocess
from collections import Counter
from statistics import median

import pytest

from harness import BUILD, SOURCE
from trials import campus, crashes, fairness, packages, soak
from trials.migration import Migration
from trials.soak_worlds import Campus, Village
from trials.workloads import WORKLOADS, Yard

each_workload = pytest.mark.parametrize("kind", WORKLOADS.values(), ids=WORKLOADS)


def setting(name, default):
    return int(os.environ.get(name, default))


def report(tally):
    print("", *(f"{name}: {count}" for name, count in sorted(tally.items())), sep="\n")


@pytest.fixture
def repeat(tmp_path):
    """repeat(KIND, COUNT, EACH) gives a workload COUNT times: a new one, with its own seed and
    database, after every EACH."""
    tally = Counter()

    def workloads(kind, count, each):
        for seed, done in enumerate(range(0, count, each), setting("SEED", 1)):
            (tmp_path / str(seed)).mkdir()
            with kind(tmp_path / str(seed), seed) as workload:
                yield from [workload] * min(each, count - done)
            tally.update(workload.tally)

    yield workloads
    report(tally)


@each_workload
def test_kills(repeat, kind):
    for workload in repeat(kind, setting("KILLS", 1000), 50):
        crashes.kill(workload)


@each_workload
def test_replying_first_is_caught(repeat, kind):
    counts = []
    for workload in repeat(kind, setting("CATCHES", 3), 1):
        crashes.reply_first(workload)
        counts.append(crashes.kills_until_caught(workload, most=10000))
    print(f"\nkills until it was caught: {counts}")
    assert all(counts)


@each_workload
def test_power_cuts(repeat, kind):
    losses = []
    for workload in repeat(kind, setting("CUTS", 200), 20):
        disk, random = crashes.mount_faulty_disk(workload), workload.random
        # Saves and checkpoints sync too, so some runs have few, to leave it to the timer.
        workload.pause, workload.chores = random.choice([(0.002, 0.02), (0.002, 0), (0.05, 0)])
        how = random.choice([{}, {"reader": True}, {"in_checkpoint": True}])
        losses.append(crashes.cut_power(workload, disk, random.uniform(0, 2.5),
                                        random.choice([0, 0, 0.5, 0.99]), **how))
    print(f"\nseconds lost: median {median(losses):.3f}, most {max(losses):.3f}")
    assert max(losses) <= 1


def test_failing_disks(repeat):
    for yard in repeat(Yard, setting("FAILURES", 50), 10):
        disk = crashes.mount_faulty_disk(yard)
        for trial in crashes.fail_write, crashes.fill_disk, crashes.fail_sync:
            trial(yard, disk)


@pytest.mark.parametrize("fixture", ["format-1.sqlite", "format-1-campus.sqlite"],
                         ids=["small", "mid_round"])
def test_migration(tmp_path, fixture):
    migration = Migration(tmp_path, fixture, setting("SEED", 1))
    points = range(len(migration.records) + 1)
    print(f"\npoints between writes and syncs: {len(points)}", end="")
    for point in migration.random.sample(points, min(len(points), setting("POINTS", len(points)))):
        migration.crash_at(point, 1)
        migration.crash_at(point, migration.random.choice([0, 0.5, 0.99]))
    for _ in range(setting("KILLS", 1000)):
        migration.kill()
    report(migration.tally)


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


@pytest.mark.parametrize("kind", [Campus, Village], ids=["rounds", "village"])
def test_soak(tmp_path, kind):
    """Until the world has had time to fill up, growth is no fault."""
    minutes = setting("MINUTES", 30)
    growing = soak.soak(tmp_path, kind(tmp_path), minutes, setting("BOTS", 500))
    print(f"still growing: {growing}")
    assert not growing or minutes < 30


def test_prover_against_brute_force():
    subprocess.run([BUILD / "tests/unit/prover/test_brute_force"], check=True,
                   env={**os.environ, "PROVER_WORLDS": "13400"})


@pytest.mark.skipif(os.geteuid() != 0, reason="a container needs root")
def test_packages(tmp_path):
    subprocess.run(["make", "-C", SOURCE, "deb"], check=True)
    packages.live(tmp_path / "root")
