"""export-world writes files that are the same world."""

import shutil

import pytest
from harness import ROOKERYD, SOURCE, run


def texts(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("world, first", [
    ("slackwater.yaml", "world.yaml"), ("campus.yaml", "world.yaml"),
    ("halcyon.txt", "world.yaml"), ("maps/porch.ber", "porch.ber"),
])
def test_starting_on_the_export_changes_nothing(serve, tmp_path, world, first):
    server = serve(SOURCE / "worlds" / world)
    server.create("Ann").do("look")
    served, stopped = tmp_path / "served", tmp_path / "stopped"
    assert str(served / first) in server.admin("export-world", served)
    assert run(ROOKERYD, "--check", served / first).returncode == 0
    assert "nothing has changed" in server.admin("reload", served / first)
    server.stop()
    server.admin("export-world", stopped)
    assert texts(served) == texts(stopped)

    versions = server.sql("SELECT digest FROM worlds")
    shutil.rmtree(served)
    server.command[1] = stopped / first
    server.start()
    assert server.sql("SELECT digest FROM worlds") == versions
    assert server.sql("SELECT name FROM saves") == [("live",)]
    assert server.sql("SELECT name FROM players WHERE save = 'live'") == [("Ann",)]


def test_a_hosts_own_files_are_never_replaced(serve, tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text("# Mine\nrooms: {hall: }\n")
    server = serve(world)
    server.admin("export-world", tmp_path, "--force", status=1)
    assert world.read_text() == "# Mine\nrooms: {hall: }\n"
