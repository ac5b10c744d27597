"""`deploy/nginx.conf` under a real nginx, on sockets in a scratch folder, while Cassino is stopped."""

import re
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest

from tests.programs import installed, make_certificate

SHIPPED = Path(__file__).parents[1] / "deploy/nginx.conf"
PAGE_LOAD = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture(scope="module")
def visitor():
    nginx = installed("nginx")
    with TemporaryDirectory(dir="/tmp") as folder:  # A socket's path must be short.
        site = re.sub(r"/etc/letsencrypt/live/cassino.example|/var/log/nginx", folder, SHIPPED.read_text())
        site = re.sub(r"listen \[::\].*", "", site).replace("127.0.0.1:8000", f"unix:{folder}/stopped")
        site = re.sub(r"listen (\d+)", rf"listen unix:{folder}/\1", site)
        buffers = "".join(f"{kind}_temp_path {folder};" for kind in BUFFERS)
        whole = f"daemon off; master_process off; pid pid; events {{}} http {{ {buffers} {site} }}"
        Path(folder, "nginx.conf").write_text(whole)
        make_certificate(folder)
        transport = httpx.HTTPTransport(uds=f"{folder}/443", verify=False)
        with (
            subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as server,
            httpx.Client(transport=transport, base_url="https://cassino.example", trust_env=False) as client,
        ):
            while not Path(folder, "pid").exists():
                assert server.poll() is None
                time.sleep(0.01)
            yield client
            server.kill()


@pytest.mark.parametrize("path", ["/", "/match/1", "/rules.json?from=/api/"])
def test_a_page_load_gets_a_page(visitor, path):
    reply = visitor.get(path, headers=PAGE_LOAD)
    assert (reply.status_code, reply.headers["content-type"]) == (503, "text/html; charset=utf-8")
    assert "location.reload()" in reply.text
    assert "max-age" in reply.headers["strict-transport-security"]


@pytest.mark.parametrize(
    ("method", "path", "options", "status"),
    [
        ("GET", "/healthz", {}, 503),
        ("GET", "/api/me/data", {"headers": PAGE_LOAD}, 503),
        ("POST", "/api/matches", {"json": {}}, 503),
        ("POST", "/api/matches", {"headers": {"Content-Length": "2000000"}, "content": bytes(2000000)}, 413),
    ],
)
def test_a_program_gets_a_refusal(visitor, method, path, options, status):
    reply = visitor.request(method, path, **options)
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/json")
    assert list(reply.json()) == ["error"]
    assert ("retry-after" in reply.headers) == (status == 503)
    assert "max-age" in reply.headers["strict-transport-security"]
