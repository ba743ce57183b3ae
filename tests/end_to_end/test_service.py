"""What the server tells systemd, and the commands that wait for a restart."""

import fcntl
import os
import socket
import uuid

import pytest

from harness import BUILD, COTTAGE, PATIENCE, ROOKERYD, run


class Supervisor:
    """The other end of NOTIFY_SOCKET."""

    def __init__(self, name):
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.settimeout(PATIENCE)
        self.socket.bind(name.replace("@", "\0"))
        self.env = {**os.environ, "NOTIFY_SOCKET": name}

    def hear(self):
        return dict(line.split("=", 1) for line in self.socket.recv(4096).decode().splitlines())


@pytest.fixture
def systemd():
    supervisor = Supervisor(f"@rookery-test-{uuid.uuid4()}")
    yield supervisor
    supervisor.socket.close()


@pytest.fixture
def config(tmp_path):
    path = tmp_path / "rookery.yaml"
    path.write_text("autosaves: 3\n")
    return path


def reload(server):
    return run(ROOKERYD, "--db", server.db, "--restart", server.process.pid)


def test_it_says_when_it_is_ready_and_when_it_stops(serve, tmp_path_factory):
    systemd = Supervisor(str(tmp_path_factory.mktemp("run") / "notify"))
    server = serve(env=systemd.env)
    assert systemd.hear()["READY"] == "1"
    assert "Exits:" in server.guest().welcome
    assert server.stop() == 0
    assert systemd.hear()["STOPPING"] == "1"


def test_a_reload_fails_with_the_reason_until_the_typo_is_put_right(serve, systemd, config):
    server = serve(COTTAGE, "--config", config, env=systemd.env)
    systemd.hear()
    ann = server.create("Ann")
    reason = 'rookery.yaml:1: "prot" is not a setting'

    config.write_text("prot: 4000\n")
    result = reload(server)
    assert result.returncode == 1 and reason in result.stderr
    assert systemd.hear()["RELOADING"] == "1"
    told = systemd.hear()
    assert told["READY"] == "1" and "reload failed" in told["STATUS"] and reason in told["STATUS"]
    assert reason in server.log

    config.write_text("autosaves: 4\n")
    assert reload(server).returncode == 0
    assert systemd.hear()["RELOADING"] == "1"
    assert systemd.hear() == {"READY": "1", "STATUS": "Serving"}
    assert "Exits:" in ann.do("look")
    assert not list(server.db.parent.glob("*-restart"))


@pytest.mark.parametrize("setting, reason", [
    ("prot: 1", "is not a setting"),
    ("tls-cert: gone.pem", "go together"),
    ("world: gone.yaml", "gone.yaml"),
    ("tls-cert: gone.pem\ntls-key: gone.key", "No such file")])
def test_a_start_that_fails_says_why_and_is_not_retried(systemd, config, setting, reason):
    config.write_text(setting)
    result = run(ROOKERYD, "--config", config, "--db", config.parent / "game.db", "--port", 0,
                 env=systemd.env)
    told = systemd.hear()
    assert "READY" not in told and reason in told["STATUS"] and reason in result.stderr
    assert result.returncode == os.EX_CONFIG
    unit = (BUILD / "server/service/rookery.service").read_text()
    assert "\nRestartPreventExitStatus=CONFIG\n" in unit


def test_rookery_admin_waits_for_the_restart(serve, config):
    server = serve(COTTAGE, "--config", config)
    assert "Restarted." in server.admin("restart")
    config.write_text("prot: 4000\n")
    assert "is not a setting" in server.admin("restart", status=1)


def test_the_outcome_reaches_a_command_that_names_the_database_by_a_link(server, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(server.db)
    assert "Restarted." in server.admin("--db", link, "restart")


def test_one_command_waits_at_a_time_and_one_that_was_killed_is_no_obstacle(serve):
    server = serve()
    pipe = f"{server.db}-restart"
    os.mkfifo(pipe)
    with open(pipe, "r+b", buffering=0) as waiting:
        fcntl.flock(waiting, fcntl.LOCK_EX)
        assert "another command is restarting" in reload(server).stderr
    assert reload(server).returncode == 0


def test_no_signal_is_sent_for_a_database_that_is_not_there(serve, tmp_path):
    server = serve()
    result = run(ROOKERYD, "--db", tmp_path / "other.db", "--restart", server.process.pid)
    assert result.returncode == 1 and "other.db: No such file" in result.stderr
    assert "trying" not in server.log
