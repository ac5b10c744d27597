"""A real server as its operator sees it: behind a proxy, in its log and in its metrics."""

import json
import logging
import socket
import subprocess
import sys

import httpx
from typer.testing import CliRunner

from cassino.cli import app
from cassino.web.server.logs import JsonLines, PlainLines
from tests.cli.test_serve import running
from tests.web.playing import start


def test_two_workers_behind_a_proxy(database_url):
    with socket.create_server(("127.0.0.1", 0)) as free:
        metrics_port = free.getsockname()[1]
    settings = {
        "CASSINO_DATABASE": database_url,
        "CASSINO_TRUSTED_PROXY": "10.0.0.0/8 127.0.0.1",
        "CASSINO_METRICS_PORT": str(metrics_port),
        "CASSINO_LOG_LEVEL": "info",
        "CASSINO_RATE_LIMIT": "3",
    }
    with (
        running("serve", "--workers", "2", stderr=subprocess.PIPE, **settings) as (server, url),
        httpx.Client(base_url=url, timeout=30, trust_env=False) as client,
    ):
        table, token = start(client, mode="friends")["id"], client.cookies["cassino_player"]
        for _ in range(20):  # Each on a new connection, which either worker may take.
            assert client.get(f"/api/matches/{table}", headers={"connection": "close"}).status_code == 200
        assert client.get(f"/nowhere/{table}?token={token}").status_code == 404
        assert client.get("/metrics").status_code == 404
        metrics = client.get(f"http://127.0.0.1:{metrics_port}/metrics").text

        household = [{"x-forwarded-for": f"2001:db8::{number}"} for number in range(100)]
        replies = (client.get("/healthz", headers=device) for device in household)
        assert next(reply for reply in replies if reply.status_code == 429).headers["retry-after"] == "1"
        neighbour = {"x-forwarded-for": "2001:db8:1::1", "x-forwarded-proto": "https"}
        assert "Secure" in client.post("/api/matches", json={}, headers=neighbour).headers["set-cookie"]

        server.terminate()
        log = server.communicate(timeout=30)[1]
    assert server.returncode == 0
    assert 'cassino_requests_total{method="GET",route="/api/matches/{match_id}",status="200"} 20.0' in metrics
    assert [json.loads(line)["route"] for line in log.splitlines()].count("/api/matches/{match_id}") == 20
    for secret in (table, token):
        assert secret not in log + metrics


def test_a_fault_is_logged_by_its_kind_and_place_but_not_its_text():
    secret = "the-seed"
    try:
        raise KeyError(secret)
    except KeyError as error:
        record = logging.makeLogRecord({"msg": f"Failed\n{error!r}", "exc_info": (KeyError, error, None)})
    for line in (JsonLines().format(record), PlainLines().format(record)):
        assert "KeyError" in line
        assert "test_operating.py" in line
        assert secret not in line


def test_a_proxy_must_be_an_address():
    result = CliRunner().invoke(app, ["serve", "--trusted-proxy", "*"])
    assert result.exit_code == 2
    assert "is not an address" in result.stderr


def test_whatever_python_or_a_started_process_would_print_is_json_and_quotes_no_error():
    script = """
import os, subprocess, threading, warnings
from multiprocessing import spawn
from cassino.hosting.processes.children import Follower
from cassino.web.server.logs import start_logging
from cassino.web.server.settings import LogFormat, LogLevel

start_logging(LogLevel.WARNING, LogFormat.JSON)
warnings.warn("Careful")
for kind in (threading.Thread, Follower):
    failing = kind(target=int, args=["secret"])
    failing.start()
    failing.join()
from_a_dead_server, _ = os.pipe()
os.close(_)
subprocess.run(spawn.get_command_line(pipe_handle=from_a_dead_server), pass_fds=[from_a_dead_server])
int("secret")
"""
    log = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False).stderr
    assert [json.loads(line).get("error") for line in log.splitlines()] == [None, *["ValueError"] * 3]
    assert "secret" not in log
