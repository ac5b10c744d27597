"""Logging and counting requests by route. An address itself is never kept: its id may admit a stranger."""

import logging
import time
from contextlib import nullcontext
from http import HTTPMethod

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cassino.web.server.metrics import Metrics

METHODS = frozenset(HTTPMethod)

logger = logging.getLogger(__name__)


class Observing:
    def __init__(self, app: ASGIApp, metrics: Metrics | None) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, answered = time.perf_counter(), False

        async def send_and_note(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                self._note(scope, message["status"], time.perf_counter() - began)
            await send(message)

        try:
            with self._metrics.open.track_inprogress() if self._metrics else nullcontext():
                return await self._app(scope, receive, send_and_note)
        except Exception:
            if not answered:
                self._note(scope, 500, time.perf_counter() - began)
            raise

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        if not (self._metrics or status == 500 or logger.isEnabledFor(logging.INFO)):
            return
        method = scope["method"] if scope["method"] in METHODS else "other"
        route = (
            "/static"
            if scope["path"].startswith("/static/")
            else getattr(scope.get("route"), "path", "other")
        )
        if self._metrics:
            self._metrics.count(method, route, status, seconds)
        details = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        logger.log(logging.ERROR if status == 500 else logging.INFO, "Request", extra={"details": details})
