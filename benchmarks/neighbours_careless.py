"""The careless clients of neighbours.py. Each runs until it is cancelled, and counts what it is answered."""

import asyncio
import socket
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from typing import Any
from urllib.parse import urlsplit

from load_players import Browser, as_the_page_after
from serving import View

NEW_MATCHES_A_SECOND = 600
AT_ONCE = 24
LONG_RECORD_MOVES = 1500
_FIRST_SEATS_STEPS = [step for step in range(LONG_RECORD_MOVES, 0, -1) if (step + step // 48) % 4 == 0]
"""There are four seats, and the lead passes on after each round of 48 moves."""
AS_A_FILE = {"Content-Type": "application/octet-stream"}
BEGUN = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
MEGABYTE = b"a" * 1_000_000


@dataclass
class Careless:
    url: str
    hoarder: str
    """The cookie of a player with a great many matches."""
    long_record: bytes
    short_record: bytes
    answers: Counter[str] = field(default_factory=Counter)

    async def ask(self, browser: Browser, method: str, path: str, *more: Any) -> Any:
        """It never heeds Retry-After, and pauses only as long as a near network would make it."""
        status, answer = await browser.ask(method, path, *more)
        self.answers[str(status or "cut off")] += 1
        await asyncio.sleep(0.002 if answer else 0.05)
        return answer

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter]]:
        address = urlsplit(self.url)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        try:
            yield reader, writer
        finally:
            writer.transport.abort()

    async def send(self, *pieces: bytes, patience: float | None = None) -> None:
        try:
            async with asyncio.timeout(patience), self.connection() as (reader, writer):
                for piece in pieces:
                    writer.write(piece)
                    await writer.drain()
                status = (await reader.readline())[9:12].decode()
                self.answers[status or "cut off"] += 1
        except TimeoutError:
            self.answers["abandoned"] += 1
        except OSError:
            self.answers["cut off"] += 1


async def over_and_over(act: Callable[[], Awaitable[object]], at_once: int = AT_ONCE) -> None:
    async def repeat() -> None:
        while True:
            await act()

    await asyncio.gather(*(repeat() for _ in range(at_once)))


async def steadily(act: Callable[[], Any], a_second: int) -> None:
    """Whether or not the earlier ones have been answered."""
    loop = asyncio.get_running_loop()
    began = loop.time()
    async with asyncio.TaskGroup() as acts:
        for number in count():
            acts.create_task(act())
            await asyncio.sleep(began + number / a_second - loop.time())


async def nobody(_me: Careless) -> None:
    """To compare with."""


async def new_matches(me: Careless) -> None:
    request = b"POST /api/matches HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}"
    await steadily(lambda: me.send(request, patience=1), NEW_MATCHES_A_SECOND)


async def headers(me: Careless) -> None:
    """Headers and URLs of 100 MB, and heads that stop just short of the limit."""
    await asyncio.gather(
        steadily(lambda: me.send(BEGUN + b"Cookie: ", *[MEGABYTE] * 100), 5),
        steadily(lambda: me.send(b"GET /", *[MEGABYTE] * 100), 5),
        steadily(lambda: me.send(BEGUN + b"Cookie: " + MEGABYTE[:32_000]), 200),
    )


async def silence(me: Careless) -> None:
    """Connections that say nothing, or half of a request."""

    async def opened(said: bytes) -> None:
        me.answers["opened"] += 1
        await me.send(said)

    await asyncio.gather(steadily(lambda: opened(b""), 250), steadily(lambda: opened(BEGUN), 250))


async def advice(me: Careless) -> None:
    """One player's hints, and new puzzles with no cookie."""
    player, numbers = Browser(me.url), count(1000)
    view = await me.ask(player, "POST", "/api/matches", {})

    async def asked(cookie: str, *request: Any) -> None:
        with closing(Browser(me.url, cookie)) as browser:
            await me.ask(browser, *request)

    await asyncio.gather(
        over_and_over(
            lambda: asked(player.cookie, "POST", f"/api/matches/{view['id']}/hint", {"ply": 0}), 16
        ),
        over_and_over(lambda: asked("", "GET", f"/api/puzzles/{next(numbers)}"), 16),
    )


async def uploads(me: Careless) -> None:
    async def upload() -> None:
        with closing(Browser(me.url)) as browser:
            await me.ask(browser, "POST", "/api/reviews?seat=0", me.short_record, AS_A_FILE)

    await over_and_over(upload)


async def second_tries(me: Careless) -> None:
    """From ever earlier moves near the end of a long record."""
    player, steps = Browser(me.url), cycle(_FIRST_SEATS_STEPS)
    review = (await me.ask(player, "POST", "/api/reviews?seat=0", me.long_record, AS_A_FILE))[
        "path"
    ].rpartition("/")[2]

    async def try_again() -> None:
        with closing(Browser(me.url, player.cookie)) as browser:
            await me.ask(browser, "POST", f"/api/reviews/{review}/tries", {"step": next(steps)})

    await over_and_over(try_again)


async def deletion(me: Careless) -> None:
    me.answers["begun"] += 1
    await me.ask(Browser(me.url, me.hoarder), "DELETE", "/api/me")


async def _trail(me: Careless, seats: list[Browser], view: View) -> None:
    path = f"/api/matches/{view['id']}"
    while not view["over"]:
        browser = seats[view["turn"]]
        if view["turn"] != view["seat"]:
            view = await me.ask(browser, "GET", path, None, {})
        move = {"ply": view["ply"], "move": f"{view['hand'][0]} trail"}
        view = await me.ask(browser, "POST", f"{path}/moves", move, as_the_page_after(view)) or view


async def trailing(me: Careless) -> None:
    """Matches in which nobody takes, played as fast as they are answered."""

    async def trail_out() -> None:
        with closing(Browser(me.url)) as browser:
            await _trail(me, [browser] * 2, await me.ask(browser, "POST", "/api/matches", {"mode": "local"}))

    await over_and_over(trail_out, 4)


async def stalled_stream(me: Careless) -> None:
    """Streams that are read only every three seconds, of a table that moves as fast as it can."""
    seats = [Browser(me.url), Browser(me.url)]
    path = f"/api/matches/{(await me.ask(seats[0], 'POST', '/api/matches', {'mode': 'friends'}))['id']}"
    view = await me.ask(seats[1], "POST", f"{path}/join")

    async def stall() -> None:
        async with me.connection() as (reader, writer):
            writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            head = f"GET {path}/stream?view=table HTTP/1.1\r\nHost: a\r\nCookie: {seats[0].cookie}\r\n\r\n"
            writer.write(head.encode())
            while not reader.at_eof():
                await asyncio.sleep(3)
                with suppress(TimeoutError):
                    async with asyncio.timeout(0.5):
                        while await reader.read(1 << 16):
                            pass

    await asyncio.gather(_trail(me, seats, view), over_and_over(stall, 4))


CLIENTS: dict[str, Callable[[Careless], Awaitable[None]]] = {
    client.__name__.replace("_", "-"): client
    for client in (
        nobody,
        new_matches,
        headers,
        silence,
        advice,
        uploads,
        second_tries,
        deletion,
        stalled_stream,
        trailing,
    )
}


def misbehave(name: str, me: Careless, seconds: float) -> Counter[str]:
    async def for_a_time() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(CLIENTS[name](me), seconds)

    asyncio.run(for_a_time())
    return me.answers
