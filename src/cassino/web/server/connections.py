"""Limits on a connection, which no guard could keep: a request reaches the guards only once its head is read.

Uvicorn's quick parser bounds nothing, and times a connection only between requests.
"""

import asyncio
import json
import math
import time
from collections import defaultdict
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cassino.text import Language, Message
from cassino.web.guards import bodies
from cassino.web.guards.admission import HAS_GONE
from cassino.web.guards.headers import DEFAULT_HEADERS
from cassino.web.guards.traffic import network_of
from cassino.web.language import language_in

URL_BYTES = 8 * 1024
HEAD_BYTES = 32 * 1024
"""The URL and the headers together."""
MOST_HEADERS = 100
MOST_PIPELINED = 32
HEAD_SECONDS = 10
STALLED_SECONDS = 60
LINGER_SECONDS = 2
"""To close at once could reset the connection before its client has read the refusal."""
LINGER_BYTES = 2 * 1024 * 1024
MOST_CONNECTIONS = 8000
SMALL_HEAD_BYTES = 4096
MOST_LARGE_HEADS = 256
"""Of those that are still arriving. With the small ones, they bound the memory that heads can hold."""

Refusal = tuple[int, Message]
NOT_HTTP = 400, Message("That is not an HTTP request that the server can read.")
TOO_SLOW = 408, bodies.TOO_SLOW
LONG_URL = 414, Message("That address is too long. It may have {most} KB.", most=URL_BYTES // 1024)
TOO_MANY = 429, bodies.TOO_MANY
LARGE_HEAD = (
    431,
    Message(
        "The request may have {number} headers and {most} KB of them, cookies included, and it has more.",
        number=MOST_HEADERS,
        most=HEAD_BYTES // 1024,
    ),
)


class Connections:
    """All those of one worker."""

    def __init__(self, most: int) -> None:
        self.large_heads: set[Connection] = set()
        self._most = most
        self._by_address: defaultdict[str, dict[Connection, None]] = defaultdict(dict)
        self._count = 0

    def add(self, connection: "Connection") -> None:
        """Room is made at the address that has most, by closing its oldest that awaits no reply."""
        self._by_address[connection.address][connection] = None
        self._count += 1
        if self._count > self._most:
            crowd = max(self._by_address.values(), key=len)
            unwanted = next((each for each in crowd if not each.awaits_reply), next(reversed(crowd)))
            self.discard(unwanted)
            unwanted.transport.abort()

    def discard(self, connection: "Connection") -> None:
        self.large_heads.discard(connection)
        if connection in (crowd := self._by_address[connection.address]):
            del crowd[connection]
            self._count -= 1
        if not crowd:
            del self._by_address[connection.address]

    def end_the_overdue(self) -> None:
        """One look at all of them now and then costs less than a timer for each request."""
        now = time.monotonic()
        for connection in [each for crowd in self._by_address.values() for each in crowd]:
            connection.end_if_overdue(now)


class Connection(HttpToolsProtocol):
    def __init__(self, others: Connections, **given: Any) -> None:
        super().__init__(**given)
        self.address = ""
        self._others = others
        self._due = time.monotonic() + HEAD_SECONDS
        """By when what is being read must have arrived."""
        self._head_bytes = 0
        """Read since the last head or piece of a body, so a chunked body's trailers count too."""
        self._unsent = 0
        self._flowed_at = time.monotonic()
        self._refusal = NOT_HTTP
        self._refused = self._lost = False

    @property
    def awaits_reply(self) -> bool:
        return self.cycle is not None and not (self.cycle.response_complete or self.cycle.more_body)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.address = network_of({"client": self.client})
        self._others.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._others.discard(self)
        super().connection_lost(exc)

    def has_gone(self) -> bool:
        return self._lost

    def data_received(self, data: bytes) -> None:
        if self._due == math.inf:  # Even a blank line stops uvicorn's own timer.
            self._due = time.monotonic() + self.timeout_keep_alive
        while data and not self._refused:
            room = HEAD_BYTES - self._head_bytes
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes > SMALL_HEAD_BYTES and not self._refused:
                self._judge_large_head()
        if data:  # It is thrown away, but even that takes time.
            self._head_bytes += len(data)
            if self._head_bytes > LINGER_BYTES:
                self.transport.abort()

    def _judge_large_head(self) -> None:
        self._others.large_heads.add(self)
        if len(getattr(self, "url", b"")) > URL_BYTES:
            self._refuse(LONG_URL)
        elif self._head_bytes >= HEAD_BYTES:
            self._refuse(LARGE_HEAD)
        elif len(self._others.large_heads) > MOST_LARGE_HEADS:
            self._refuse(TOO_MANY)

    def on_message_begin(self) -> None:
        self._due = time.monotonic() + HEAD_SECONDS
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if len(self.url) > URL_BYTES:
            self._stop_parsing(LONG_URL)
        if len(self.headers) > MOST_HEADERS:
            self._stop_parsing(LARGE_HEAD)
        if len(self.pipeline) >= MOST_PIPELINED:
            self._stop_parsing(TOO_MANY)
        self._head_bytes = 0
        self._others.large_heads.discard(self)
        # A guard times any body that a route would read, and is given the chance to refuse it first.
        self._due = time.monotonic() + bodies.SENDING_SECONDS + LINGER_SECONDS
        self.scope[HAS_GONE] = self.has_gone  # type: ignore[literal-required]
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        # If the reply has gone already, the rest of this request has stopped uvicorn's own timer.
        self._due = time.monotonic() + self.timeout_keep_alive if self.cycle.response_complete else math.inf
        self.scope[bodies.HAS_ARRIVED] = True  # type: ignore[literal-required]
        super().on_message_complete()

    def _stop_parsing(self, refusal: Refusal) -> None:
        """The parser can only be stopped by an error, which uvicorn answers with `send_400_response`."""
        self._refusal = refusal
        raise ValueError(refusal[0])

    def send_400_response(self, msg: str) -> None:
        self._refuse(self._refusal)

    def end_if_overdue(self, now: float) -> None:
        unsent = self.transport.get_write_buffer_size()
        if not unsent or unsent < self._unsent:
            self._flowed_at = now
        self._unsent = unsent
        if now - self._flowed_at > STALLED_SECONDS or (now > self._due and self._refused):
            self.transport.abort()
        elif now > self._due:
            if self._head_bytes > len(b"\r\n"):
                self._refuse(TOO_SLOW)
            else:  # A browser opens connections in case it needs them, and would show a refusal.
                self.transport.close()

    def _refuse(self, refusal: Refusal) -> None:
        self._refused = True
        self._due = time.monotonic() + LINGER_SECONDS
        self._others.large_heads.discard(self)
        self.parser = None  # type: ignore[assignment]  # It holds the unfinished header.
        if self.transport.is_closing() or (self.cycle is not None and not self.cycle.response_complete):
            self.transport.abort()  # This reply would be taken for that of an earlier request.
        else:
            self.transport.write(_written(*refusal, language_in(self.headers or [])))
            self.transport.write_eof()


def _written(status: int, sentence: Message, language: Language) -> bytes:
    """The `language` is by those headers that have been read so far."""
    body = json.dumps({"error": language.say(sentence)})
    headers = {"content-type": "application/json", "content-length": len(body), "connection": "close"}
    headers |= DEFAULT_HEADERS | ({"retry-after": "1"} if status == 429 else {})
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\n{lines}\r\n{body}".encode()
