"""Listening on a port, and serving the app there. The parent of several workers never loads the app."""

import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING

import uvicorn

from cassino.web.server.metrics import Metrics
from cassino.web.server.settings import REQUESTS_A_SECOND, Settings, StartingError

if TYPE_CHECKING:
    from fastapi import FastAPI

FINISHING_SECONDS = 20
OBJECTS_A_COLLECTION = 10_000
"""Requests leave little that only the collector can free, and each collection walks remembered matches."""
IDLE_SECONDS = 75
"""Longer than a proxy keeps an idle connection, so that no move is sent on one that is just closing."""
SWITCH_SECONDS = 0.0005
"""A tenth of Python's own: a move waits for the GIL after each query, behind any thread that is busy."""
OPEN_FILES = 65536
TICKS_BETWEEN_LOOKS = 5
ACCEPTS_A_TURN = 1 if sys.platform == "win32" else 8
"""uvloop accepts one connection from each listener in a turn, which in a flood would keep others waiting."""


def listen(address: str, port: int) -> socket.socket:
    """Take the port before anything else starts, so that a refusal is quick and plain."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        # Resolved apart, because create_server reports an unknown name as it does any other fault.
        resolved = socket.getaddrinfo(address, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(resolved, family=family)
    except (OSError, UnicodeError) as error:
        code = error.errno if isinstance(error, OSError) else None
        if code == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop the program that has it, or choose another with --port."
        elif code == errno.EACCES:
            advice = f"You are not allowed to use port {port}. Choose one above 1023 with --port."
        else:
            advice = f"Can't listen on {address!r}. Give --host an address of this machine, like 127.0.0.1."
        raise StartingError(advice) from error
    # Connections inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def stop_on_signals() -> None:
    """Make a plain `kill` act as Ctrl+C does, and only once, so that closing is not interrupted."""
    stopping = False

    def stop(_number: int, _frame: object) -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)


def answer_requests(settings: Settings, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    """Open the database and serve in this process, until interrupted."""
    from cassino.hosting.clocks.timekeeper import keeping_time
    from cassino.hosting.daily.par import settling_pars
    from cassino.hosting.errors import OpeningError
    from cassino.hosting.host import open_host
    from cassino.hosting.people.shown_names import seated_name
    from cassino.hosting.processes.tidying import tidying
    from cassino.web.app import create_app
    from cassino.web.offline.serving import offered_site

    try:
        host = open_host(settings.database_url)
    except OpeningError as error:
        raise StartingError(str(error)) from error
    sys.setswitchinterval(SWITCH_SECONDS)
    host.room.generosity = max(1, settings.rate_limit / REQUESTS_A_SECOND)
    with closing(host), tidying(host.database, host.now), settling_pars(host.daily, host.thinker):
        metrics = Metrics() if settings.metrics_port else None
        app = create_app(
            host,
            rate_limit=settings.rate_limit,
            metrics=metrics,
            grading=settings.grading,
            operator=settings.operator,
            offline_site=offered_site(),
        )
        _prepare_routes(app)
        seated_name("Otter", False, ())  # The first name reads every catalogue, which would hold up a crowd.
        gc.freeze()  # Or each full collection would pause to walk all that was imported.
        gc.set_threshold(OBJECTS_A_COLLECTION)
        server = Server(app, listener, lambda _url: on_ready(), settings.trusted_proxies)
        with keeping_time(host.matches, lambda: server.started and not server.should_exit):
            server.run()


def _prepare_routes(app: "FastAPI") -> None:
    """FastAPI would do this at the first requests, and keep a restarted server's whole crowd waiting."""
    for route in app.routes:
        route.matches({"type": "http", "method": "GET", "path": "/nowhere", "headers": []})


def _allow_many_files() -> int:
    """How many may now be open. A process often starts with room for 1,024, and a browser holds several."""
    if sys.platform == "win32":
        return OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        return wanted
    return soft


class Server(uvicorn.Server):
    """Serves on a socket that is already open, and hands its URL to `on_ready` once it answers."""

    def __init__(
        self,
        app: "FastAPI",
        listener: socket.socket,
        on_ready: Callable[[str], object],
        trusted_proxies: Sequence[str] = (),
    ) -> None:
        from cassino.web.server.connections import MOST_CONNECTIONS, Connection, Connections

        # Some files are left for the database, pipes and the pages' own.
        self._connections = Connections(min(MOST_CONNECTIONS, _allow_many_files() * 3 // 4))
        config = uvicorn.Config(
            app,
            http=partial(Connection, self._connections),  # type: ignore[arg-type]
            log_config=None,
            access_log=False,  # It would hold the ids in addresses.
            server_header=False,
            ws="none",
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=list(trusted_proxies),
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=FINISHING_SECONDS,
        )
        super().__init__(config)
        self._state = app.state
        self._listener = listener
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        url = url_of(self._listener)
        self._state.stopping = False
        await super().startup([self._listener, *(self._listener.dup() for _ in range(ACCEPTS_A_TURN - 1))])
        if self.started:
            self._on_ready(url)

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_BETWEEN_LOOKS == 0:
            self._connections.end_the_overdue()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvicorn waits for every reply to end, and a stream ends only when it is told to."""
        self._state.stopping = True
        self._state.host.changes.announce_all()
        await super().shutdown(sockets)
