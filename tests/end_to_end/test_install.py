"""What `meson install` puts in place runs by itself, from any directory."""

import os

from harness import BUILD, run


def test_the_installed_programs_and_worlds_work(serve, tmp_path):
    root = tmp_path / "root"
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root, check=True)
    installed = {path.name: path for path in root.rglob("*") if path.is_file()}
    assert {"rookery.6", "rookeryd.6", "rookery-admin.6", "rookery.service"} <= set(installed)

    assert run(installed["rookeryd"], "--check", installed["campus.yaml"], cwd="/").returncode == 0
    assert run(installed["rookeryd"], "--check", installed["duck.yaml"], cwd="/").returncode == 0
    assert "rookery.lua" in installed
    server = serve(None, program=installed["rookeryd"], cwd="/")
    assert "Exits:" in server.guest().welcome
    assert "live" in run(installed["rookery-admin"], "--db", server.db, "list", cwd="/").stdout
    alone = run(installed["rookery"], installed["halcyon.yaml"], input="look\n", cwd="/",
                env={**os.environ, "XDG_DATA_HOME": str(tmp_path)})
    assert "Exits:" in alone.stdout

    installed["rookery.yaml"].write_text("port: 5000\n")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root, check=True)
    assert installed["rookery.yaml"].read_text() == "port: 5000\n"
