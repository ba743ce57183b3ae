"""The life of the Debian packages on one machine, with the routines of docs/hosting.md."""

import csv
import re
import shutil
import ssl
import subprocess

from harness import PASSWORD, SOURCE, eventually, make_certificate
from trials.machine import Machine, bootstrap

INSTALL = "apt-get install -y ./rookery-server_*.deb ./rookery-server-core_*.deb"
CONFIG = "/etc/rookery.yaml"


def routine(heading):
    """The commands of that section of the page."""
    page = (SOURCE / "docs/hosting.md").read_text()
    section = page.split(f"## {heading}\n")[1].split("\n## ")[0]
    return "\n".join(re.findall(r"^    (.*)$", section, re.MULTILINE)) + "\n"


def admin(machine, script):
    """With the page's alias, and as root, who needs no sudo."""
    alias = re.search(r"^alias .*$", routine("Installing"), re.MULTILINE)[0]
    return machine.run(f"{alias}\n{script}".replace("sudo ", ""))


def prepare(root):
    bootstrap(root)
    for package in (SOURCE / "build-deb").glob("rookery*.deb"):
        shutil.copy(package, root / "root")
    fetch = f"cd /root; apt-get update -qq; {INSTALL} ./rookery_*.deb -qq --download-only"
    subprocess.run(["chroot", root, "sh", "-ec", fetch], check=True)


def install(machine):
    machine.run(INSTALL)
    assert machine.show("ActiveState") == "active" and machine.show("StatusText") == "Serving"
    installed = machine.run("dpkg-query -W -f '${Package}\\n'").split()
    assert not [name for name in installed if re.match("libx11|libxcb|libsdl|procps", name)]


def teach(machine):
    """Returns a pupil's line for logging in."""
    home = machine.root / "root"
    (home / "roster.csv").write_text("First name;Last name\nZoë;O'Neil\nBob;Lee\n")
    admin(machine, routine("The first lesson"))
    with open(home / "passwords.csv", encoding="utf-8-sig") as sheet:
        logins = {row["name"]: f"connect {row['name']} {row['password']}"
                  for row in csv.DictReader(sheet)}
    zoe, bob = machine.login(logins["ZoeO"]), machine.login(logins["BobL"])

    bob.do("tell ZoeO nobody likes you")
    zoe.do("report BobL he is being unkind")
    assert "nobody likes you" in admin(machine, routine("A complaint"))
    bob.close()

    admin(machine, "rookery-admin pause")
    admin(machine, routine("Every week"))
    assert "Zoë O'Neil" in (home / "progress.csv").read_text()
    admin(machine, "rookery-admin resume")

    password = admin(machine, routine("A lost password")).split()[-1]
    zoe.expect_close()
    return f"connect ZoeO {password}"


def mistype(machine, player):
    process = machine.show("MainPID")
    machine.run(f"echo 'prot: 1' >> {CONFIG}")
    machine.run("systemctl reload rookery", fails=True)
    assert 'did you mean "port"' in machine.show("StatusText")
    assert "still running the old program" in machine.run(f"{INSTALL} --reinstall")
    assert machine.show("MainPID") == process and "Exits:" in player.do("look")

    machine.run("systemctl restart rookery", fails=True)
    assert 'did you mean "port"' in machine.run("systemctl status --full rookery", fails=True)
    assert machine.show("ActiveState") == "failed" and machine.show("NRestarts") == "0"
    machine.run(f"sed -i /^prot/d {CONFIG}; systemctl restart rookery")


def upgrade(machine, players):
    units = ["rookery", "rookery@7c"]
    processes = [machine.show("MainPID", unit) for unit in units]
    machine.run(f"{INSTALL} --reinstall")
    assert [machine.show("MainPID", unit) for unit in units] == processes
    for process in processes:
        assert machine.run(f"readlink /proc/{process}/exe") == "/usr/bin/rookeryd\n"
    for player in players:
        assert "Exits:" in player.do("look")


def renew(machine, name):
    """Leaves the files as certbot does, and runs the hook as it would. Returns the certificate."""
    certificate, key = make_certificate(machine.root / "root/archive", name)
    key.chmod(0o600)
    machine.run(f"""mkdir -p -m 700 live
        ln -sf ../archive/{name}.pem live/fullchain.pem
        ln -sf ../archive/{name}.key live/privkey.pem
        RENEWED_LINEAGE=/root/live /usr/share/rookery/certbot-hook""")
    return ssl.PEM_cert_to_DER_cert(certificate.read_text())


def served_certificate(machine):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    with context.wrap_socket(machine.socket(4001)) as link:
        return link.getpeercert(binary_form=True)


def encrypt(machine, player):
    first = renew(machine, "first")
    machine.run(f"sed -i 's/^# tls-/tls-/' {CONFIG}; systemctl reload rookery")
    assert served_certificate(machine) == first
    second = renew(machine, "second")
    eventually(lambda: served_certificate(machine) == second)
    assert "Exits:" in player.do("look")


def crash(machine):
    process = machine.show("MainPID")
    machine.run(f"kill -KILL {process}")
    eventually(lambda: machine.show("MainPID") not in ("0", process)
               and machine.show("ActiveState") == "active")


def purge(machine):
    machine.run("apt-get purge -y rookery-server rookery-server-core")
    assert not machine.run("systemctl list-units --state active --no-legend 'rookery*'")
    assert not list((machine.root / "etc/systemd").rglob("rookery*"))
    assert not (machine.root / "etc/rookery.yaml").exists()
    machine.run("test -s /var/lib/rookery/rookery.db -a -s /var/lib/rookery-7c/rookery.db")


def play_alone(machine):
    machine.run("apt-get install -y ./rookery_*.deb")
    assert "Exits:" in machine.run(
        "echo look | HOME=/root rookery /usr/share/rookery/worlds/slackwater.yaml")


def live(root):
    prepare(root)
    machine = Machine(root)
    try:
        install(machine)
        pupil = teach(machine)
        mistype(machine, machine.login(pupil))
        crash(machine)
        admin(machine, routine("Two classes"))
        players = [machine.login(pupil), machine.login(f"create Cy {PASSWORD}", port=4010)]
        upgrade(machine, players)
        encrypt(machine, players[0])
        assert "Restarted." in admin(machine, "rookery-admin restart")

        purge(machine)
        install(machine)
        machine.login(pupil)

        admin(machine, routine("A new machine"))
        machine.run("rm -r /var/lib/rookery; systemctl start rookery")
        admin(machine, routine("A dead disk").replace("week-3.db", "moving.db"))
        machine.login(pupil)
        admin(machine, routine("A dead disk"))
        assert "Zoë O'Neil" in admin(machine, "rookery-admin account list")
        play_alone(machine)
    finally:
        machine.stop()
