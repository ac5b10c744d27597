"""Reading a request's body before any route does, within limits on its size, its time and its nesting."""

import asyncio
import re
from collections import Counter
from collections.abc import MutableMapping
from contextlib import nullcontext
from itertools import accumulate
from typing import Any

from fastapi import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.game.record import MAX_BYTES, TOO_LONG
from cassino.text import Message
from cassino.web.guards.traffic import network_of
from cassino.web.refusals import turn_away

HAS_ARRIVED = "cassino.has_arrived"
"""A connection puts this in the scope of a request that it has read whole, which spares a timer."""
JSON_BYTES = 64 * 1024
DEEPEST = 16
SENDING_SECONDS = 60
WAITING_BYTES = 32 * 1024 * 1024
"""Of all the bodies that a worker holds at once."""
WAITING_BYTES_AN_ADDRESS = 16 * 1024 * 1024
SMALL_BYTES = 1024
RECORD_PATHS = frozenset({"/api/reviews", "/api/reviews/seats"})

TOO_LARGE = Message("The request is too large. It may hold {most} KB.", most=JSON_BYTES // 1024)
TOO_DEEP = Message("The request must be a JSON object, nested at most {most} deep.", most=DEEPEST)
TOO_SLOW = Message("The request took too long to arrive. Check your connection, and try again.")
TOO_MANY = Message("The server is receiving too much just now. Try again in a moment.")

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")


class BoundedBodies:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._held = 0
        self._held_for: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):  # No route reads their bodies.
            return await self._app(scope, receive, send)
        body, address = bytearray(), network_of(scope)
        try:
            await self._read(scope, receive, body, address)
        except ClientDisconnect:
            pass
        except HTTPException as refusal:
            await turn_away(scope, refusal.status_code, refusal.detail)(scope, receive, send)
        else:
            await self._app(scope, replaying(bytes(body), receive), send)
        finally:
            self._held -= len(body)
            if left := self._held_for.pop(address, 0) - len(body):
                self._held_for[address] = left
        return None

    async def _read(self, scope: Scope, receive: Receive, body: bytearray, address: str) -> None:
        is_record = scope["path"] in RECORD_PATHS
        most, too_large = (MAX_BYTES, TOO_LONG) if is_record else (JSON_BYTES, TOO_LARGE)
        if any(name == b"content-length" and int(value) > most for name, value in scope["headers"]):
            raise HTTPException(413, too_large)
        try:
            async with nullcontext() if HAS_ARRIVED in scope else asyncio.timeout(SENDING_SECONDS):
                while (message := await receive())["type"] == "http.request":
                    self._hold(message.get("body", b""), body, address)
                    if len(body) > most:
                        raise HTTPException(413, too_large)
                    # A move is let through, however many records are arriving.
                    if len(body) > SMALL_BYTES and self._is_full_for(address):
                        raise HTTPException(429, TOO_MANY)
                    if not message.get("more_body"):
                        break
                else:
                    raise ClientDisconnect
        except TimeoutError as error:
            raise HTTPException(408, TOO_SLOW) from error
        if not is_record and body.count(b"{") + body.count(b"[") > DEEPEST and _depth(body) > DEEPEST:
            raise HTTPException(400, TOO_DEEP)

    def _hold(self, chunk: bytes, body: bytearray, address: str) -> None:
        body += chunk
        self._held += len(chunk)
        self._held_for[address] += len(chunk)

    def _is_full_for(self, address: str) -> bool:
        return self._held > WAITING_BYTES or self._held_for[address] > WAITING_BYTES_AN_ADDRESS


def _depth(json: bytearray) -> int:
    brackets = _BRACKET.findall(_STRING.sub(b"", json))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


def replaying(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> MutableMapping[str, Any]:
        return unread.pop() if unread else await receive()

    return replay
