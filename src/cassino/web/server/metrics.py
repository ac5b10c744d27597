"""Prometheus metrics. Each process writes its own to a shared folder, and one port gives their sum."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from cassino.web.server.settings import StartingError

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""Read when prometheus_client is first imported, which is why this file imports it late."""
SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """One process's. Make it once, inside `publishing`."""

    def __init__(self) -> None:
        from prometheus_client import Counter, Gauge, Histogram

        self._requests = Counter("cassino_requests", "Requests answered", ["method", "route", "status"])
        self._seconds = Histogram(
            "cassino_request_seconds", "Time until a reply begins", ["method", "route"], buckets=SECONDS
        )
        self.open = Gauge(
            "cassino_open_requests", "Unfinished requests and streams", multiprocess_mode="livesum"
        )

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(method, route).observe(seconds)


@contextmanager
def publishing(port: int) -> Iterator[None]:
    with ExitStack() as closing:
        os.environ[FOLDER_VARIABLE] = closing.enter_context(TemporaryDirectory(prefix="cassino-metrics-"))
        closing.callback(os.environ.pop, FOLDER_VARIABLE)
        from prometheus_client import CollectorRegistry, start_http_server
        from prometheus_client.multiprocess import MultiProcessCollector

        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        try:
            server, _thread = start_http_server(port, "127.0.0.1", registry)
        except OSError as error:
            advice = f"Can't use port {port} ({error.strerror}). Choose another with --metrics-port."
            raise StartingError(advice) from error
        closing.callback(server.server_close)
        closing.callback(server.shutdown)
        yield


def forget_worker(process: int) -> None:
    """Its counts stand, but its requests are no longer open."""
    if FOLDER_VARIABLE in os.environ:
        from prometheus_client.multiprocess import mark_process_dead

        mark_process_dead(process)  # type: ignore[no-untyped-call]
