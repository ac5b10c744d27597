import io
import json
import runpy
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest


@pytest.fixture(scope="package")
def sample():
    """Finds a file that the release wrote, wherever among the tests it is kept."""
    return lambda name: next(Path(__file__).parents[1].rglob(name))


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `python -m cassino` without the cost of a new process, and returns what it printed."""

    def run(*arguments, typed="", status=0):
        monkeypatch.setattr(sys, "argv", ["cassino", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        with pytest.raises(SystemExit) as ended:
            runpy.run_module("cassino", run_name="__main__")
        printed = capsys.readouterr()
        assert ended.value.code == status, printed
        return printed.out

    return run


@pytest.fixture(scope="package")
def engine():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "cassino", "engine"], text=True, **pipes) as process:

        def ask(question, **request):
            print(json.dumps({"ask": question, **request}), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


class Program(httpx.Client):
    """A client that knows only the manual."""

    def answer(self, method, path, **body):
        reply = self.request(method, path, json=body or None)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def start(self, **settings):
        return self.answer("POST", "/api/matches", **{"mode": "solo", **settings})

    def look(self, view, route=""):
        return self.answer("GET", f"/api/matches/{view['id']}{route}")

    def act(self, view, route, **body):
        return self.answer("POST", f"/api/matches/{view['id']}{route}", **body)

    def refused(self, method, path, **options):
        reply = self.request(method, path, **options)
        assert list(reply.json()) == ["error"]
        return reply.status_code

    def move(self, view):
        return self.act(view, "/moves", ply=view["ply"], move=min(self.engine("legal", **view)["moves"]))

    def finish(self, view):
        while not view["over"]:
            view = self.move(view)
        return view


@pytest.fixture
def new_program(live_server, engine):
    def new_program():
        program = Program(base_url=live_server, timeout=60, trust_env=False, verify=False)
        program.engine = engine
        return programs.enter_context(program)

    with ExitStack() as programs:
        yield new_program


@pytest.fixture
def program(new_program):
    return new_program()
