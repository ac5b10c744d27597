"""A server for tests, with a scratch database, a clock that stands still and deals that repeat.

def test_something(live_server, seeds, page):
    seeds.choose(7)  # The next match, however it is started, is dealt from seed 7.
    page.goto(live_server)
"""

import hashlib
import queue
import threading
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import partial

import httpx
import pytest

from tests.web.playing import AS_THE_PAGE

# Fixtures import the server themselves, so that tests of the game alone start quickly.

SQLITE_FILE = "games.db"


class Clock:
    def __init__(self):
        self.now = datetime(2030, 1, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


class Seeds:
    """Matches are dealt from seeds 0, 1, 2 and so on, or onward from a chosen one."""

    def __init__(self):
        self._next = 0

    def __call__(self):
        self._next += 1
        return self.numbered(self._next - 1)

    def choose(self, number):
        self._next = number

    @staticmethod
    def numbered(number):
        return hashlib.sha256(str(number).encode()).digest()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def seeds():
    return Seeds()


@pytest.fixture
def database_file(tmp_path):
    return tmp_path / SQLITE_FILE


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(kind): run on just sqlite or just postgres")


def pytest_generate_tests(metafunc):
    """Storage and route tests run on both databases, unless they ask for SQLite's file."""
    test = metafunc.definition
    if "database_url" not in metafunc.fixturenames or "database_file" in metafunc.fixturenames:
        return
    if only := test.get_closest_marker("only_on"):
        metafunc.parametrize("database_url", only.args, indirect=True)
    elif test.path.parent.name in ("store", "hosting", "web"):
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import throwaway_cluster

    with throwaway_cluster() as cluster:
        yield cluster


@pytest.fixture
def database_url(request, tmp_path):
    if getattr(request, "param", "sqlite") == "sqlite":
        yield f"sqlite:///{tmp_path / SQLITE_FILE}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
def database(database_url):
    from cassino.store.database.opening import open_database

    with closing(open_database(database_url)) as database:
        yield database


@pytest.fixture
def host(database, clock, seeds):
    from cassino.hosting.host import Host

    with closing(Host(database, clock=clock, seeds=seeds, daily_secret=lambda: bytes(32))) as host:
        yield host


@pytest.fixture
def thought(host, monkeypatch):
    """The jobs that were sent to the thinker's process. They are run here, which spares starting it."""
    sent = []
    monkeypatch.setattr(host.thinker, "_in_worker", lambda job, *args: sent.append(job) or job(*args))
    return sent


@pytest.fixture
def coach():
    """Makes the server's reviews quickly, and less well."""
    from cassino.coach.reviews.review import review
    from cassino.players.search.play_outs import Search

    return partial(review, search=Search(worlds=4, budget=1), redeals=2)


@pytest.fixture(scope="session")
def web_app():
    """Shared, because FastAPI takes longer to prepare its routes than most tests take to run."""
    from cassino.web.app import create_app

    return create_app(host=None, grading=False)


@pytest.fixture
def live_server(web_app, host, coach):
    """The URL, with no final slash, of a server on a free loopback port."""
    from cassino.web.server.serving import Server, listen

    web_app.state.host, web_app.state.coach = host, coach
    ready = queue.Queue()
    with listen("127.0.0.1", 0) as listener:
        server = Server(web_app, listener, ready.put)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        yield ready.get(timeout=30)
        server.should_exit = True
        thread.join()
    web_app.state.offline_site = None


@pytest.fixture
def new_client(live_server):
    """Makes clients of the live server, each with its own cookie jar and so its own player."""
    with ExitStack() as clients:
        # The server is plain HTTP, and loading certificates would take longer than most tests.
        options = {"base_url": live_server, "timeout": 60, "trust_env": False, "verify": False}
        yield lambda: clients.enter_context(httpx.Client(**options, headers=AS_THE_PAGE))


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def in_pseudo_language(monkeypatch):
    from tests.text.pseudo import pseudo_language

    monkeypatch.setattr("cassino.web.language._negotiated", lambda *_headers: pseudo_language())
