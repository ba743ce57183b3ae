"""nginx in front of a server: HTTPS on loopback, set up as docs/web.md says."""

import re
import socket
from contextlib import contextmanager
from types import SimpleNamespace

from browser_engines import program, running
from harness import SOURCE, make_certificate

CONFIGURATION = """
daemon off;
error_log stderr;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_buffer_size 64k;
    client_body_temp_path spool;
    proxy_temp_path spool;
    fastcgi_temp_path spool;
    uwsgi_temp_path spool;
    scgi_temp_path spool;
    proxy_max_temp_file_size 0;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {certificate};
        ssl_certificate_key {key};
        {location}
    }}
}}
"""


@contextmanager
def behind_nginx(server, directory):
    """Yields something with a `web_url`. nginx inherits its socket, so the port is surely free."""
    manual = (SOURCE / "docs/web.md").read_text()
    location = re.search(r"location / \{.*?\}", manual, re.DOTALL)[0]
    certificate, key = make_certificate(directory, names="IP:127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        (directory / "nginx.conf").write_text(CONFIGURATION.format(
            port=port, certificate=certificate, key=key,
            location=location.replace(":4001", f":{server.http_port}")))
        with running(program("nginx"), "-p", directory, "-c", "nginx.conf", "-e", "stderr",
                     env={"NGINX": f"{listener.fileno()};"}, pass_fds=[listener.fileno()]):
            yield SimpleNamespace(web_url=f"https://127.0.0.1:{port}/")
