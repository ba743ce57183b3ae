"""rookeryd's command line and config file."""

import pytest

from harness import COTTAGE, ROOKERYD, eventually, run


def test_help_and_version():
    assert "--per-address" in run(ROOKERYD, "--help").stdout
    assert run(ROOKERYD, "--version").stdout.startswith("rookeryd ")


@pytest.mark.parametrize("arguments, cause", [
    (["--prot", "1"], "--port"),
    (["--port"], "needs a value"),
    (["--port", "70000"], "65535"),
    (["--speed", "nan"], "speed"),
    (["--seed", "abc"], "whole number"),
    (["one.txt", "two.txt"], "one world"),
    (["--check"], "needs a world"),
    (["--port", "off", "--http-port", "false"], "nobody could connect"),
    (["--tls-cert", "x"], "go together"),
])
def test_wrong_usage_exits_with_2(arguments, cause, tmp_path):
    result = run(ROOKERYD, *arguments, cwd=tmp_path)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert not list(tmp_path.iterdir())


def test_a_bad_world_makes_no_database(tmp_path):
    result = run(ROOKERYD, "missing.txt", cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith("Error\nmissing.txt")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("off", ["off", "false"])
def test_a_config_file_sets_what_the_command_line_does_not(off, serve, tmp_path):
    config = tmp_path / "rookery.yaml"
    config.write_bytes(f"\ufeff# ours\r\nWorld: {COTTAGE}\r\nhttp_port: {off}\r\nport: 1\r\n"
                       "backup-dir: backups\r\n".encode())
    server = serve(None, "--config", config)
    assert server.port != 1 and server.web_url is None
    eventually(lambda: list(tmp_path.glob("backups/*.db")), "the first scheduled backup")
    assert server.sql("SELECT count(*) FROM things WHERE kind = 'rodney' AND room = 6") == [(1,)]


@pytest.mark.parametrize("text, cause", [
    ("port: 1\nprot: 2\n", ':2: "prot" is not a setting; did you mean "port"'),
    ("port: 1\nport: 2\n", ':2: "port" is set twice'),
    ("rate: fast\n", ":1: rate must be a whole number"),
    ("port: [1, 2]\n", ":1: each setting"),
    ("port: 'open\n", ":1: this is not valid YAML"),
    ("listen: ::\n", ":1: this is not valid YAML: mapping values are not allowed in this context; "
     "check the indentation, and put quotes"),
    ("port: 1\ndb: caf\udce9.db\n", ":2: this is not valid YAML: invalid trailing UTF-8 octet"),
    ("port:\u00a01\n", ":1: a colon has a no-break space"),
    ("backup-dir: null\n", ":1: backup-dir needs a value"),
    ("db: ~/game.db\n", ":1: only a shell knows what ~ means"),
    ('"po\\e[2Jrt": 1\n', ':1: "port" is not a setting'),
    pytest.param("#" * 300_000, ": it is larger than the limit", id="too large"),
])
def test_a_bad_config_file_names_the_line(text, cause, tmp_path):
    (tmp_path / "c.yaml").write_text(text, errors="surrogateescape")
    result = run(ROOKERYD, "--config", "c.yaml", cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith("Error\nc.yaml" + cause)


def test_with_no_world_it_hosts_the_campus(serve):
    server = serve(None)
    assert "Exits:" in server.guest().welcome
    assert "--listen" in server.banner
    assert server.db.stat().st_mode & 0o777 == 0o600
