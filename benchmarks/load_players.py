"""Ordinary daily players, who ask as the page does. They share the server's cores, so they are kept light."""

import asyncio
import json
import random
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from serving import AS_THE_PAGE, View, next_move

PACE_SECONDS = 4.0
PATIENCE_SECONDS = 30
NO_ANSWER = 0
DAILY = {"mode": "daily"}


class Browser:
    """One kept-alive connection, and one player's cookie. It reads only replies that state their length."""

    def __init__(self, url: str, cookie: str = "") -> None:
        self.cookie = cookie
        self._address = urlsplit(url)
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(
        self, method: str, path: str, body: object = None, headers: Mapping[str, str] = AS_THE_PAGE
    ) -> tuple[int, Any]:
        """The status, and the JSON if that is 200."""
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        sent = {
            "Host": self._address.netloc,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/json",
            "Content-Length": len(content),
            "Cookie": self.cookie,
            **headers,
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in sent.items())
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._exchange(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + content)
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            return NO_ANSWER, None

    async def _exchange(self, request: bytes) -> tuple[int, Any]:
        if not self._connection or self._connection[0].at_eof():
            self.close()
            self._connection = await asyncio.open_connection(self._address.hostname, self._address.port)
        reader, writer = self._connection
        writer.write(request)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        content = await reader.readexactly(int(headers["content-length"]))
        if "set-cookie" in headers:
            self.cookie = headers["set-cookie"].partition(";")[0]
        if "content-encoding" in headers:
            content = zlib.decompress(content, wbits=31)
        status = int(first.split()[1])
        return status, json.loads(content) if status == 200 else None

    def close(self) -> None:
        if self._connection:
            self._connection[1].close()
            self._connection = None


@dataclass
class Tally:
    """By kind of request: how long each answer took from when it was due, and the statuses of failures."""

    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[tuple[str, int]] = field(default_factory=Counter)

    def note(self, kind: str, status: int, due: float) -> None:
        self.seconds[kind].append(time.monotonic() - due)
        if status not in (200, 202):
            self.errors[kind, status] += 1

    def ms(self, share: float, kind: str = "daily move") -> float:
        """The time within which that share was answered: 0.99 for the p99."""
        ordered = sorted(self.seconds[kind])
        return 1000 * ordered[min(int(share * len(ordered)), len(ordered) - 1)]

    def lines(self) -> list[str]:
        return [
            f"{kind}: {len(times)} requests; median {self.ms(0.5, kind):.0f} ms, "
            f"p99 {self.ms(0.99, kind):.0f} ms, slowest {self.ms(1, kind):.0f} ms"
            for kind, times in sorted(self.seconds.items())
        ] + [f"{kind}: {count} failed with status {status}" for (kind, status), count in self.errors.items()]


def as_the_page_after(view: View) -> dict[str, str]:
    """The headers of a move. The page says what it has been told, and gets only what is new."""
    return AS_THE_PAGE | ({"Cassino-Bookmark": view["bookmark"]} if view.get("bookmark") else {})


async def play(
    browser: Browser,
    tally: Tally,
    seconds: float,
    table: Mapping[str, str] = DAILY,
    label: str = "daily",
    *,
    late: float = 0,
) -> None:
    """One request every 4 s. A slow reply does not put the next one off, so it can't lighten the load.

    The first `late` of the `seconds` pass before the player arrives.
    """
    began = time.monotonic()
    due = began + late + random.uniform(0, PACE_SECONDS)
    view: View | None = None
    move = None
    while due < began + seconds:
        await asyncio.sleep(due - time.monotonic())
        if view and view["over"]:  # A newcomer takes the place of each player who finishes.
            browser.cookie, view = "", None
        if view is None:
            status, view = await browser.ask("POST", "/api/matches", table)
            tally.note(f"{label} start", status, due)
        else:
            move = move or next_move(view)
            path = f"/api/matches/{view['id']}/moves"
            status, after = await browser.ask("POST", path, move, as_the_page_after(view))
            tally.note(f"{label} move", status, due)
            if after:
                view, move = after, None
        due += PACE_SECONDS
    browser.close()


async def crowd(url: str, players: int, seconds: float, cookies: Sequence[str] = ()) -> Tally:
    """Daily players: those whose `cookies` are given, and newcomers to make up the number."""
    tally = Tally()
    everyone = [*cookies, *[""] * (players - len(cookies))]
    await asyncio.gather(*(play(Browser(url, cookie), tally, seconds) for cookie in everyone))
    return tally
