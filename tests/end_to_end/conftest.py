import itertools
from contextlib import ExitStack

import pytest

from harness import Server, cap_resources


@pytest.fixture
def serve(tmp_path):
    """serve(WORLD, OPTION...) starts a Server under caps, and stops and checks it after."""
    numbers = itertools.count()
    with ExitStack() as servers:
        def start(*arguments, **options):
            directory = tmp_path / f"server{next(numbers)}"
            directory.mkdir()
            server = Server(directory, *arguments, **options)
            servers.callback(server.close)
            cap_resources(server.process.pid)
            return server
        yield start


@pytest.fixture
def server(serve):
    """The cottage, with the clock stopped."""
    return serve()
