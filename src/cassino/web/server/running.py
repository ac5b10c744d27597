"""A whole server, from its settings: the log, the ports, and one process or several."""

import platform
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from cassino.web.server.logs import start_logging
from cassino.web.server.metrics import publishing
from cassino.web.server.serving import answer_requests, listen, stop_on_signals, url_of
from cassino.web.server.settings import Settings, StartingError
from cassino.web.server.workers import supervise


def run(settings: Settings, on_ready: Callable[[str], object]) -> None:
    """Serve until a signal comes, then raise KeyboardInterrupt. `on_ready` is given the URL."""
    # Windows lets processes share a port only through select(), which fails past 512 connections, and it
    # can't ask a worker to finish its requests and stop.
    if settings.workers > 1 and platform.system() == "Windows":
        raise StartingError("On Windows, Cassino can run only one worker. Use --workers 1.")
    metrics = publishing(settings.metrics_port) if settings.metrics_port else nullcontext()
    with listen(settings.address, settings.port) as listener, metrics:
        start_logging(settings.log_level, settings.log_format)
        stop_on_signals()
        announce = partial(on_ready, url_of(listener))
        if settings.workers == 1:
            answer_requests(settings, listener, announce)
        else:
            supervise(settings, listener, announce)
