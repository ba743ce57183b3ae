"""The web console, as a program asks it things."""

import http.client
import json
import re
from contextlib import closing

from harness import PASSWORD, PATIENCE

PIECE_BYTES = 32000


def setup_link(server):
    return re.search(r"open (\S+#setup=\w+)$", server.banner, re.MULTILINE)[1]


class Client:
    """Requests to /admin/api/, with one session's token."""

    def __init__(self, server, token="none"):
        self.server, self.token = server, token

    @classmethod
    def first_admin(cls, server, name="Teacher"):
        code = setup_link(server).partition("=")[2]
        answer = cls(server).do("setup", code=code, name=name, password=PASSWORD)
        return cls(server, answer["token"])

    @classmethod
    def log_in(cls, server, name, password=PASSWORD):
        return cls(server, cls(server).do("login", name=name, password=password)["token"])

    def post(self, name, body, headers=None):
        if headers is None:
            headers = {"X-Rookery-Session": self.token}
        link = http.client.HTTPConnection("127.0.0.1", self.server.http_port, timeout=PATIENCE)
        with closing(link):
            link.request("POST", f"/admin/api/{name}", body, headers)
            response = link.getresponse()
            return response.status, response.read()

    def ask(self, endpoint, /, **fields):
        status, body = self.post(endpoint, json.dumps(fields))
        return status, json.loads(body)

    def do(self, endpoint, /, **fields):
        status, answer = self.ask(endpoint, **fields)
        assert status == 200, answer
        return answer

    def refused(self, status, endpoint, /, **fields):
        found, answer = self.ask(endpoint, **fields)
        assert found == status, (endpoint, found, answer)
        return answer["refusal"]

    def upload(self, content):
        """Returns its size."""
        for at in (len(content), *range(0, len(content), PIECE_BYTES)):
            assert self.post("upload", content[at:at + PIECE_BYTES])[0] == 200
        return len(content)

    def add(self, name, role):
        self.do("add", argument=name, value=role, password=PASSWORD)
