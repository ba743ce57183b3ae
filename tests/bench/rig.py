"""Servers on one core, load on another, and what each run cost."""

import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))

from harness import BUILD, ROOKERYD, SOURCE, Server  # noqa: E402

SERVER_CORE, LOAD_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))


def on_server_core():
    os.sched_setaffinity(0, {SERVER_CORE})


@contextmanager
def scratch():
    """Beside the build, because /tmp may be memory and saving must meet a real disk."""
    with tempfile.TemporaryDirectory(dir=BUILD, prefix="bench-") as directory:
        yield Path(directory)


class Peer:
    def __init__(self, pid, port):
        self.pid, self.port = pid, port


@contextmanager
def rookery(world, *options):
    """With the clock running and every action saved, as by default; only the rates are lifted."""
    with scratch() as directory:
        began = time.monotonic()
        server = Server(directory, world, "--speed", 1, "--per-address", 0, *options,
                        preexec_fn=on_server_core)
        server.start_seconds = time.monotonic() - began
        server.pid = server.process.pid
        try:
            yield server
        finally:
            server.close()


@contextmanager
def floor():
    with subprocess.Popen([BUILD / "tests/bench/floor"], stdout=subprocess.PIPE,
                          preexec_fn=on_server_core) as process:
        try:
            yield Peer(process.pid, int(process.stdout.readline().split(b":")[1]))
        finally:
            process.kill()


def have_tinymux():
    return Path("/usr/lib/tinymux").exists()


@contextmanager
def tinymux():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with scratch() as directory:
        pid = int(subprocess.check_output(
            [SOURCE / "tests/bench/tinymux-start.sh", directory, str(port)],
            env={**os.environ, "CPU": str(SERVER_CORE)}))
        try:
            yield Peer(pid, port)
        finally:
            os.kill(pid, 9)


def cpu_seconds(pid):
    """Of all its threads: the clock id that clock_getcpuclockid() gives on Linux."""
    return time.clock_gettime(~pid << 3 | 2)


def disk_bytes(pid):
    lines = Path(f"/proc/{pid}/io").read_text().splitlines()
    return int(dict(line.split(": ") for line in lines)["write_bytes"])


def load(server, login=(), commands=(), **options):
    """Runs loadgen. `login` and `commands` are pairs of a line and the text that ends its reply."""
    arguments = ["--port", server.port, "--pid", server.pid]
    for name, value in {"secs": 2, **options}.items():
        arguments += ["--" + name.replace("_", "-"), *([] if value is True else [value])]
    for line, reply in login:
        arguments += ["--send", line, *(["--wait", reply] if reply else [])]
    for line, reply in commands:
        arguments += ["--cmd", line, "--until", reply]
    result = subprocess.run([BUILD / "tests/bench/loadgen", *map(str, arguments)],
                            stdout=subprocess.PIPE)
    assert result.returncode == 0, f"connections failed or stalled: {result.stdout}"
    return json.loads(result.stdout)


def medians(*trials, repeats=3):
    """Runs the trials in turn, several times over, so that drift falls on all alike."""
    rounds = [[trial() for trial in trials] for _ in range(repeats)]
    return [{key: statistics.median(run[key] for run in runs) for key in runs[0]}
            for runs in zip(*rounds)]


def seconds_for(action):
    began = time.monotonic()
    action()
    return time.monotonic() - began


def generate(path, shape, seed):
    with open(path, "wb") as file:
        subprocess.run([ROOKERYD, "--generate", shape, "--seed", str(seed)], stdout=file,
                       check=True)
    return path


def write_grid(path, rows, columns, wanderer_every=0, food_every=0):
    """A room file with every door open, and a physics student or food in every so many rooms."""
    with open(path, "w") as file:
        print(rows * columns, file=file)
        for cell in range(rows * columns):
            row, column = divmod(cell, columns)
            sides = [(row > 0, -columns), (column > 0, -1), (column < columns - 1, 1),
                     (row < rows - 1, columns)]
            doors = ",".join(str(cell + 1 + step) for is_open, step in sides if is_open)
            wanderers = int(wanderer_every and cell % wanderer_every == wanderer_every - 1)
            food = f"0,{int(cell % food_every == 0)}" if food_every else "0"
            file.write(f"{cell + 1}\nRoom {cell + 1}\n{doors}\n0,{wanderers}\n{food}\n")
    return path


def write_described_grid(directory, rows, columns):
    """Each room's reply is about 300 bytes, as the floor's and the peers' are."""
    write_grid(directory / "rooms.txt", rows, columns)
    description = ("A plain room with plain walls. " * 9)[:255]
    lines = [f"  {number}: {description}\n" for number in range(1, rows * columns + 1)]
    manifest = directory / "grid.yaml"
    manifest.write_text("rooms: rooms.txt\ndescriptions:\n" + "".join(lines))
    return manifest


def write_tower(path, floors, side):
    """Written rooms, each described, in square floors with stairs at one corner."""
    with open(path, "w") as file:
        print("rooms:", file=file)
        for floor_number, row, column in product(range(floors), range(side), range(side)):
            ways = [("east", column < side - 1, (floor_number, row, column + 1)),
                    ("south", row < side - 1, (floor_number, row + 1, column)),
                    ("up", row == column == 0 and floor_number < floors - 1,
                     (floor_number + 1, 0, 0))]
            exits = ", ".join("{}: r{}_{}_{}".format(way, *to)
                              for way, is_open, to in ways if is_open)
            name = f"{floor_number}_{row}_{column}"
            file.write(f"  r{name}:\n    name: Room {name}\n    description: This is {name}."
                       f"{' A plain room with plain walls.' * 4}\n    exits: {{{exits}}}\n")
    return path


def report(work, result, beside=""):
    print(f"| {work} | {result} | {beside} |", flush=True)


def heading(columns):
    print(f"\n| work | {columns} |\n| --- | --- | --- |")


def hardware():
    model = next(line for line in open("/proc/cpuinfo") if line.startswith("model name"))
    disk = subprocess.check_output(["df", "--output=fstype", BUILD], text=True)
    return f"{model.split(':')[1].strip()}, {os.cpu_count()} cores, {disk.split()[-1]}"
