"""Players with roles, and what builders do."""

import itertools
import re
from contextlib import contextmanager

from host import check

DONE = re.compile(r"^You (\w+ed|dug|made|set|put|took|undid|redid|let|wrote|sent) ", re.MULTILINE)
numbers = itertools.count(1)


def join(server, name, role="player", **options):
    player = server.create(name, **options)
    if role != "player":
        server.admin("account", "promote", name, role)
    return player


def ask(builder, op, **fields):
    """One request by GMCP, and its reply."""
    number = next(numbers)
    builder.send_gmcp("Rookery.Build.Request", {"id": number, "op": op, **fields})
    while True:
        for index, (package, data) in enumerate(builder.gmcp):
            if package == "Rookery.Build.Reply" and data["id"] == number:
                del builder.gmcp[index]
                return data
        assert builder.receive(), "the connection closed"


def ask_in_parts(builder, text):
    for start in range(0, len(text), 5000):
        builder.send_gmcp("Rookery.Build.Part", text[start:start + 5000])
    return ask(builder, None, parts=True)


def build(builder, *lines):
    """Types each line, and sees that it was carried out. A list is an entry of several lines."""
    for line in lines:
        reply = builder.do(*line, ".") if isinstance(line, list) else builder.do(line)
        assert DONE.search(reply), f"{line}: {reply}"


def exported(server, folder):
    """Exports the world, and returns what --check says of it."""
    server.admin("export-world", folder, "--force")
    return check(folder / "world.yaml")


@contextmanager
def world_unchanged(server):
    query = "SELECT world_id FROM saves WHERE name = 'live'"
    before = server.sql(query)
    yield
    assert server.sql(query) == before
