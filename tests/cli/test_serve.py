import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import httpx
import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.store.database.opening import open_database
from tests.web.playing import AS_THE_PAGE, look, offered_moves, send, start

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the server's workers in /proc")


@contextmanager
def running(*arguments, stderr=None, **environment):
    """A real `cassino` process on a free port, and its URL."""
    command = [sys.executable, "-m", "cassino", *arguments, "--port", "0"]
    env = {**os.environ, **environment}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True, env=env) as server:
        try:
            yield server, server.stdout.readline().split()[3]
        finally:
            server.kill()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def state_and_parent(process):
    with suppress(OSError):
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[:2]
    return "Z", None


def children(server):
    processes = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
    return [process for process in processes if state_and_parent(process)[1] == str(server.pid)]


def complaint(*arguments):
    # The test's own process keeps its signals and its log.
    with patch("signal.signal"), patch("cassino.web.server.running.start_logging"):
        result = CliRunner().invoke(app, ["serve", *arguments])
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


@on_linux
def test_kill_9_between_the_players_move_and_the_computers(database_url, database_file):
    def stored_moves():
        with closing(sqlite3.connect(database_file)) as connection:
            return [move for (move,) in connection.execute("SELECT move FROM moves ORDER BY ply")]

    with (
        httpx.Client(timeout=60, trust_env=False, headers=AS_THE_PAGE) as client,
        ThreadPoolExecutor() as background,
        database_file.with_name("log").open("w+") as log,
    ):
        with running("serve", "--database", database_url, stderr=log) as (server, client.base_url):
            view = start(client, level="hard")
            view = send(client, view, f"{view['hand'][0]} trail").json()
            workers, move = children(server), offered_moves(view)[0]
            assert workers
            for worker in workers:
                os.kill(worker, signal.SIGSTOP)  # Holds the computer in mid-thought.
            try:
                unanswered = background.submit(send, client, view, move)
                wait_until(lambda: len(stored_moves()) == 3)
                server.kill()
                server.wait()
            finally:
                for worker in workers:
                    os.kill(worker, signal.SIGCONT)
        assert isinstance(unanswered.exception(), httpx.TransportError)
        wait_until(lambda: all(state_and_parent(worker)[0] == "Z" for worker in workers))
        assert stored_moves()[2:] == [move]
        assert Path(log.name).read_text() == ""

        with running("serve", "--database", database_url) as (server, client.base_url):
            resumed = look(client, view).json()
            assert (resumed["ply"], resumed["turn"]) == (4, 0)
            assert send(client, view, move).json() == resumed
            assert len(stored_moves()) == 4


@pytest.mark.skipif(os.name != "posix", reason="the browser is a shell script")
def test_cassino_alone_opens_the_browser_and_stops_quietly(database_url, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with running("--database", database_url, BROWSER=str(browser)) as (server, url):
        assert url.startswith("http://127.0.0.1:")
        wait_until(lambda: opened.exists() and opened.read_text() == url)
        assert httpx.get(f"{url}/healthz", trust_env=False).status_code == 200
        server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stdout.read()) == (0, "Stopped. Your matches are saved.\n")


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a process with no signal")
def test_a_plain_kill_after_hard_has_thought_stops_quietly(database_url):
    with (
        running("serve", "--database", database_url, stderr=subprocess.STDOUT) as (server, url),
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        view = start(client, level="hard")
        assert send(client, view, f"{view['hand'][0]} trail").json()["ply"] == 2
        server.terminate()
        assert (server.wait(30), server.stdout.read()) == (0, "Stopped. Your matches are saved.\n")


def test_a_port_in_use(database_url, database_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint("--port", str(port), "--database", database_url)
    assert line == f"Port {port} is in use. Stop the program that has it, or choose another with --port."
    assert not database_file.exists()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "not a database URL"),
        ("", "not a database URL"),
        ("nonsense://ann:hunter2@/games", "not a database URL"),
        ("sqlite://games.db", "three slashes"),
        ("sqlite:///{folder}/games.db?timeout=1&timeout=2", "not a database URL"),
        ("sqlite:///:memory:", "would lose every match"),
        ("sqlite+pysqlcipher:///{folder}/games.db", "needs the Python package"),
        ("sqlite:///{folder}", "it is a folder"),
        ("sqlite:///{folder}/missing/games.db", "there is no folder"),
        ("sqlite:///{folder}/notes.txt", "not a database)"),
        # Permissions do not stop root, but this opens the file just as they would: for reading only.
        ("sqlite:///file:{folder}/games.db?mode=ro&uri=true", "readonly database"),
    ],
)
def test_a_database_that_cannot_be_used(url, cause, tmp_path, database_url):
    open_database(database_url).close()
    notes = tmp_path / "notes.txt"
    notes.write_text("Not to be lost. " * 20)
    line = complaint("--port", "0", "--database", url.format(folder=tmp_path))
    assert cause in line
    assert "--database sqlite:///games.db" in line
    assert "hunter2" not in line
    assert notes.read_text() == "Not to be lost. " * 20


@pytest.mark.parametrize(
    ("flags", "variable", "grades"), [([], None, True), (["--no-grading"], None, False), ([], "0", False)]
)
def test_grading_can_be_left_to_another_server(flags, variable, grades, database_url, monkeypatch):
    asked = []

    def create_app(_host, *, grading, **_others):
        asked.append(grading)
        raise KeyboardInterrupt

    monkeypatch.setattr("cassino.web.app.create_app", create_app)
    with patch("signal.signal"), patch("cassino.web.server.running.start_logging"):
        command = ["serve", "--port", "0", "--database", database_url, *flags]
        CliRunner().invoke(app, command, env={"CASSINO_GRADING": variable})
    assert asked == [grades]


def test_the_command_line_loads_no_server_until_it_serves():
    code = "import sys, cassino.cli; print({'fastapi', 'sqlalchemy', 'uvicorn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_an_open_stream_ends_when_the_server_is_stopped(database_url):
    with (
        httpx.Client(timeout=30, trust_env=False) as client,
        running("serve", "--database", database_url) as (server, client.base_url),
        client.stream("GET", f"/api/matches/{start(client, mode='friends')['id']}/stream") as reply,
    ):
        server.terminate()
        reply.read()
        assert server.wait(timeout=30) == 0


@on_linux
def test_a_worker_that_dies_is_replaced_and_all_die_with_their_parent(database_url):
    def workers():
        alive = [child for child in children(server) if state_and_parent(child)[0] != "Z"]
        return {child for child in alive if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()}

    with running("serve", CASSINO_WORKERS="2", CASSINO_DATABASE=database_url) as (server, url):
        first = workers()
        assert len(first) == 2
        for worker in first:
            os.kill(worker, signal.SIGKILL)
        wait_until(lambda: len(workers() - first) == 2)
        assert httpx.get(f"{url}/healthz", timeout=30, trust_env=False).status_code == 200
        second = workers()
    wait_until(lambda: all(state_and_parent(worker)[0] == "Z" for worker in second))


def test_several_workers_complain_once(tmp_path):
    assert "it is a folder" in complaint(
        "--port", "0", "--workers", "2", "--database", f"sqlite:///{tmp_path}"
    )


def test_several_workers_are_refused_on_windows(database_url, database_file):
    with patch("platform.system", return_value="Windows"), patch("cassino.web.server.running.supervise"):
        assert "--workers 1" in complaint("--port", "0", "--workers", "2", "--database", database_url)
    assert not database_file.exists()


@pytest.mark.parametrize(
    "command",
    ["--port 0", "serve --port 0", "backup b.db", "restore games.db", "names list", "names hide Ann"],
)
def test_an_old_sqlite_is_refused_by_every_command(command, database_url, tmp_path, monkeypatch):
    open_database(database_url).close()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("cassino.web.server.serving.Server.run", lambda _: None)
    with patch("signal.signal"), patch("cassino.web.server.running.start_logging"):
        result = CliRunner().invoke(app, [*command.split(), "--database", database_url])
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in line
