import itertools
from contextlib import ExitStack

import pytest

from harness import COTTAGE, Server, make_certificate

Server.is_capped = True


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
            return server
        yield start


@pytest.fixture
def server(serve):
    """The cottage, with the clock stopped."""
    return serve()


@pytest.fixture
def secure(serve, tmp_path):
    """Likewise, with TLS. Its `certificate` is for the name localhost, and for no address."""
    certificate, key = make_certificate(tmp_path)
    server = serve(COTTAGE, "--tls-cert", certificate, "--tls-key", key)
    server.certificate = certificate
    return server
