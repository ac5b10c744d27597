"""Kill a server again and again under load, then check what it kept: python benchmarks/kills.py [KILLS]

Players send each request again until it is answered, as the page does. Any fault ends this with an error.
"""

import multiprocessing
import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pkgutil import walk_packages
from typing import Any

import httpx
import sqlalchemy as sa
from serving import AS_THE_PAGE, View, announced_url, next_move, serve_arguments

from cassino import cli, web
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.store.database.opening import open_database
from cassino.store.database.transactions import Database
from cassino.store.matches import find_match
from cassino.store.schema.matches import matches, seats
from cassino.store.stored import StoredMatch

ONE_ROUND = {"house": {"target": None}}
TABLES: list[dict[str, Any]] = [
    *[{"mode": "daily"}] * 4,
    {"level": "easy"},
    {"level": "medium", "seats": 4, "partners": True, **ONE_ROUND},
]
HARD = {"level": "hard", **ONE_ROUND}
HARD_KILLS = 10
"""Hard is played through the last kills only, because its process is slow to start."""
MOVES_A_LIFE = (1, 40)
PATIENCE_SECONDS = 120
ROUTES = ["cassino.web.app", *(module.name for module in walk_packages(web.__path__, "cassino.web."))]


class CheckError(Exception):
    pass


@dataclass
class Ledger:
    """What the players were told, by match and ply."""

    acknowledged: dict[str, dict[int, str]] = field(default_factory=dict)
    shown: set[tuple[str, int, str]] = field(default_factory=set)
    cut_off: list[str] = field(default_factory=list)


class Players:
    def __init__(self) -> None:
        self.ledger = Ledger()
        self.url = ""
        self.up = threading.Event()
        self.moved = threading.Semaphore(0)
        self.last_match = threading.Event()
        self.abandoned = threading.Event()
        self.cookies: dict[str, httpx.Cookies] = {}

    def ask(self, client: httpx.Client, method: str, path: str, body: object = None) -> View:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and not self.abandoned.is_set():
            if not self.up.wait(1):
                continue
            try:
                reply = client.request(method, self.url + path, json=body, headers=AS_THE_PAGE)
            except httpx.TransportError:
                self.ledger.cut_off.append(path)
                continue
            if reply.status_code != 200:
                raise CheckError(f"{method} {path} {body} got {reply.status_code}: {reply.text}")
            answer: View = reply.json()
            return answer
        raise CheckError(f"{method} {path} was never answered")

    def play(self, table: dict[str, Any]) -> None:
        with httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False) as client:
            while not self.last_match.is_set():
                client.cookies = httpx.Cookies()
                self.ask(client, "PUT", "/api/me", {"name": "Robin"})
                view = self.ask(client, "POST", "/api/matches", table)
                self.cookies[view["id"]] = client.cookies
                self.finish(client, view)

    def finish(self, client: httpx.Client, view: View) -> None:
        acknowledged = self.ledger.acknowledged.setdefault(view["id"], {})
        while not view["over"]:
            move = next_move(view)
            view = self.ask(client, "POST", f"/api/matches/{view['id']}/moves", move)
            acknowledged[move["ply"]] = move["move"]
            self.moved.release()
            told = [event for event in view["events"] if event["type"] == "move"]
            self.ledger.shown.update((view["id"], event["ply"], event["move"]) for event in told)

    def await_moves(self, count: int, playing: list[Future[None]]) -> None:
        """Raises the fault of any player who has met one."""
        self.moved = threading.Semaphore(0)
        while count:
            count -= self.moved.acquire(timeout=1)
            for player in filter(Future.done, playing):
                player.result()

    def finish_unseen(self, database: Database) -> None:
        """A server that died before it could answer may have dealt a match that its player never saw."""
        with database.reading() as connection:
            seated = sa.select(seats.c.match_id, seats.c.player_id).where(seats.c.player_id.is_not(None))
            owners = {row.match_id: row.player_id for row in connection.execute(seated)}
        jars = {owners[match_id]: jar for match_id, jar in self.cookies.items()}
        for match_id in owners.keys() - self.cookies.keys():
            with httpx.Client(
                cookies=jars[owners[match_id]], timeout=PATIENCE_SECONDS, trust_env=False
            ) as client:
                self.finish(client, self.ask(client, "GET", f"/api/matches/{match_id}"))


def serve(database: str, output: Connection) -> None:
    os.dup2(output.fileno(), sys.stdout.fileno())
    sys.argv[1:] = serve_arguments(database)
    cli.main()


@contextmanager
def doomed_server(database: str) -> Iterator[str]:
    """The URL of a server that gets SIGKILL when the block ends. It is forked with its imports done."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["httpx", "cassino.cli", "cassino.web.app", "cassino.web.server.running", *ROUTES]
    )
    reading, writing = context.Pipe(duplex=False)
    server = context.Process(target=serve, args=(database, writing))
    with writing:
        server.start()
    try:
        with reading, open(reading.fileno(), closefd=False) as output:
            yield announced_url(output)
    finally:
        server.kill()
        server.join()


def stored_matches(database: Database) -> dict[str, StoredMatch]:
    with database.reading() as connection:
        if (verdict := connection.exec_driver_sql("PRAGMA integrity_check").scalar()) != "ok":
            raise CheckError(f"The database is damaged: {verdict}")
        ids = connection.scalars(sa.select(matches.c.id)).all()
    return {match_id: stored for match_id in ids if (stored := find_match(database, match_id))}


def check(ledger: Ledger, kept: dict[str, StoredMatch]) -> None:
    if differing := kept.keys() ^ ledger.acknowledged.keys():
        raise CheckError(f"These matches were lost, or never played: {differing}")
    rows = {(stored.id, row.ply, row.move) for stored in kept.values() for row in stored.moves}
    if lost := ledger.shown - rows:
        raise CheckError(f"These moves were shown and not kept: {lost}")
    for stored in kept.values():
        own = [(row.ply, row.move) for row in stored.moves if stored.seats[row.seat].player_id]
        if own != sorted(ledger.acknowledged[stored.id].items()):
            raise CheckError(
                f"The player's moves in {stored.id} are not exactly those that were acknowledged"
            )
        match = Match(Rules.from_stored(stored.rules), stored.seed)
        for row in stored.moves:
            if (row.ply, row.seat) != (match.ply, match.turn):
                raise CheckError(f"In {stored.id}, {row} is out of turn")
            match.play(row.move)
        if not (match.over and stored.finished_at):
            raise CheckError(f"{stored.id} is not finished")


def main(kills: int = 100) -> None:
    players = Players()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(TABLES) + 1) as pool:
        url = f"sqlite:///{folder}/games.db"
        playing = [pool.submit(players.play, table) for table in TABLES]
        try:
            for left in range(kills, 0, -1):
                if left == HARD_KILLS:
                    playing.append(pool.submit(players.play, HARD))
                with doomed_server(url) as players.url:
                    players.up.set()
                    players.await_moves(random.randint(*MOVES_A_LIFE), playing)
                    time.sleep(random.uniform(0, 0.02))
                    players.up.clear()
            players.last_match.set()
            with doomed_server(url) as players.url, closing(open_database(url)) as database:
                players.up.set()
                for player in playing:
                    player.result()
                players.finish_unseen(database)
                kept = stored_matches(database)
        finally:
            players.abandoned.set()
    check(players.ledger, kept)
    cut_off = Counter(path.endswith("/moves") for path in players.ledger.cut_off)
    if not cut_off[True]:
        raise CheckError("No kill caught a move on its way, so nothing was shown")
    moves = sum(map(len, players.ledger.acknowledged.values()))
    print(f"{kills} kills cut off {cut_off[True]} moves and {cut_off[False]} other requests.")
    print(f"All {moves} acknowledged moves were kept, once each, and all {len(kept)} matches were finished.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
