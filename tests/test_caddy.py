"""`deploy/Caddyfile` under a real Caddy on loopback, with a certificate made here and no admin endpoint."""

import json
import os
import queue
import socket
import subprocess
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from cassino.web.server.serving import Server, listen
from tests.programs import installed, make_certificate
from tests.web.playing import AS_THE_PAGE, look, offered_moves, send, start

SHIPPED = Path(__file__).parents[1] / "deploy/Caddyfile"
ALONE = "{\nadmin off\nauto_https off\nocsp_stapling off\nservers {\nprotocols h1 h2\n}"


@pytest.fixture
def behind(web_app, host):
    """Cassino's address, and a function that stops it."""
    web_app.state.host = host
    ready = queue.Queue()
    with listen("127.0.0.1", 0) as listener:
        server = Server(web_app, listener, ready.put, trusted_proxies=["127.0.0.1"])
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()

        def stop():
            server.should_exit = True
            thread.join()

        yield ready.get(timeout=30).removeprefix("http://"), stop
        stop()


@pytest.fixture
def new_visitor(behind, tmp_path):
    caddy = installed("caddy")
    make_certificate(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    site = SHIPPED.read_text().replace("\n{", f"\n{ALONE}", 1).replace("127.0.0.1:8000", behind[0])
    site = site.replace(
        "cassino.example {", f"https://:{port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem"
    )
    (tmp_path / "Caddyfile").write_text(site.replace("30s", "100ms"))
    own_folders = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
    command = [caddy, "run", "--config", "Caddyfile"]
    with ExitStack() as stack:
        log = stack.enter_context((tmp_path / "log").open("w"))
        proxy = stack.enter_context(
            subprocess.Popen(command, cwd=tmp_path, env=os.environ | own_folders, stderr=log)
        )
        stack.callback(proxy.kill)
        while "serving initial configuration" not in (logged := (tmp_path / "log").read_text()):
            assert proxy.poll() is None, logged
            time.sleep(0.01)
        options = {
            "base_url": f"https://127.0.0.1:{port}",
            "verify": False,
            "trust_env": False,
            "timeout": 30,
        }
        yield lambda: stack.enter_context(httpx.Client(**options, headers=AS_THE_PAGE))


def test_friends_play_over_https_and_no_invitation_is_logged(new_visitor, behind, tmp_path):
    ann, bob = new_visitor(), new_visitor()
    table = start(ann, mode="friends", seats=2)
    assert all(cookie.secure for cookie in ann.cookies.jar)
    invitation = ann.get(f"/join/{table['id']}")
    assert f"https://127.0.0.1:{ann.base_url.port}/join/{table['id']}" in invitation.text
    assert "max-age" in invitation.headers["strict-transport-security"]

    seated = bob.post(f"/api/matches/{table['id']}/join", json={}).json()
    mover, watcher = (bob, ann) if seated["turn"] == seated["seat"] else (ann, bob)
    with watcher.stream("GET", f"/api/matches/{table['id']}/stream") as stream:
        views = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data: {"))
        assert next(views)["ply"] == 0
        view = look(mover, table).json()
        send(mover, view, move := offered_moves(view)[0])
        assert next(view for view in views if view["ply"])["moves"] == [move]

    behind[1]()
    assert ann.get(f"/join/{table['id']}").status_code == 502
    assert table["id"] not in (tmp_path / "log").read_text()
