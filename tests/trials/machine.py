"""A fresh Debian 12 machine under its own systemd, in a container with no network. Needs root."""

import ctypes
import os
import socket
import subprocess
from pathlib import Path

from harness import PATIENCE, Player, eventually

CLONE_NEWNET = 0x40000000


def bootstrap(root):
    """ROOKERY_DEBIAN may name a root that was made like this before, to copy."""
    if made := os.environ.get("ROOKERY_DEBIAN"):
        subprocess.run(["cp", "-a", made, root], check=True)
    else:
        subprocess.run(["debootstrap", "--variant=minbase", "--include=systemd,dbus", "bookworm",
                        root], check=True, stdout=subprocess.DEVNULL)


def children(process):
    listed = Path(f"/proc/{process}/task/{process}/children").read_text()
    return [int(pid) for pid in listed.split()]


def enter_network(namespace):
    assert ctypes.CDLL(None).setns(namespace.fileno(), CLONE_NEWNET) == 0


class Machine:
    def __init__(self, root):
        self.root = root
        # With no systemd outside, there is nobody to ask for a scope.
        unit = [] if Path("/run/systemd/system").exists() else ["--keep-unit"]
        self.container = subprocess.Popen(
            ["systemd-nspawn", "--quiet", "--directory", root, "--boot", "--private-network",
             "--register=no", "--link-journal=no", "--console=passive", *unit],
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        try:
            self.init = eventually(self._find_init, "systemd to start")
            eventually(lambda: self.run("systemctl is-active multi-user.target || true")
                       == "active\n", "the boot")
        except BaseException:
            self.stop()
            raise

    def _find_init(self):
        assert self.container.poll() is None, "systemd-nspawn could not start"
        for pid in children(self.container.pid):
            try:
                if Path(f"/proc/{pid}/comm").read_text() == "systemd\n":
                    return pid
            except FileNotFoundError:  # one of nspawn's short-lived helpers
                pass
        return None

    def run(self, script, fails=False):
        """As root, in the shell. Returns all that it prints."""
        result = subprocess.run(
            ["nsenter", "--target", str(self.init), "--all", "env", "-i", "LANG=C.UTF-8",
             "PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive", "sh", "-ec",
             f"cd /root\n{script}"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, text=True, timeout=5 * PATIENCE)
        assert bool(result.returncode) == fails, result.stdout
        return result.stdout

    def show(self, name, unit="rookery"):
        return self.run(f"systemctl show --property {name} --value {unit}").strip()

    def socket(self, port):
        """Connected to the machine's own loopback."""
        with open("/proc/thread-self/ns/net") as ours, open(f"/proc/{self.init}/ns/net") as its:
            enter_network(its)
            try:
                return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
            finally:
                enter_network(ours)

    def login(self, line, port=4000):
        player = Player(port, link=self.socket(port))
        assert "Welcome" in player.do(line)
        return player

    def stop(self):
        self.container.terminate()
        self.container.wait(2 * PATIENCE)
