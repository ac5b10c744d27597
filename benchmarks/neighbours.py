"""Run each careless client beside 200 ordinary players: python benchmarks/neighbours.py [CLIENT ...]

Each gets a fresh server on loopback, with the default settings, and shares its address with the players.
The script fails if their p99 or the server's memory passes its target, or if any of them is refused.
"""

import argparse
import asyncio
import multiprocessing
import random
import resource
import shutil
import sys
import time
from collections.abc import Awaitable
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from load import played_daily, under_way
from load_players import PACE_SECONDS, Browser, Tally, play
from neighbours_careless import AS_A_FILE, CLIENTS, LONG_RECORD_MOVES, Careless, misbehave
from serving import serving, usage

from cassino.game.match import Match
from cassino.game.record import write_record
from cassino.game.rules import Rules
from cassino.hosting.host import Host
from cassino.hosting.matches.set_up import agree_set_up
from cassino.players.levels import LEVELS
from cassino.store.database.opening import open_database
from cassino.store.schema.matches import matches, moves, seats
from cassino.store.schema.rating import grades
from cassino.web.people.cookies import COOKIE

P99_MS = 250
MEGABYTES = 500
LATECOMERS = 20
"""So many of the players open their match while the careless client runs. The rest are already playing."""


@dataclass
class Stage:
    """What is made once, for every run."""

    file: Path
    hoarded_file: Path
    cookies: list[str]
    careless: Careless


def record_of(rules: Rules, least_moves: int) -> bytes:
    match = Match(rules, bytes(32))
    while match.turn is not None:
        match.play(LEVELS["easy"].choose(match.view(match.turn), match.ply))
    assert match.ply >= least_moves
    return write_record(match).encode()


def opened(file: Path) -> Host:
    return Host(open_database(f"sqlite:///{file}"), daily_secret=lambda: bytes(32))


def prepare(folder: Path, options: argparse.Namespace) -> Stage:
    file, hoarded_file = folder / "players.db", folder / "hoarded.db"
    with closing(opened(file)) as host:
        models = [played_daily(host, seed) for seed in range(2)]
        # None finishes in a run: a newcomer at the same address can't be told from a client with no cookie.
        models = [replace(model, moves=model.moves[: len(model.moves) * 3 // 4]) for model in models]
        cookies = [under_way(host, model) for model in random.choices(models, k=options.players)]
        hoarder, token = host.people.welcome()
        with host.database.writing() as connection:
            connection.execute(grades.delete())  # The models', which are no part of the load.
    if "deletion" in options.clients:
        with closing(opened(shutil.copyfile(file, hoarded_file))) as host:
            hoard(host, hoarder, options.hoard)
    long_record = record_of(Rules.named(seats=4, target=121), LONG_RECORD_MOVES)
    short_record = record_of(Rules.named(target=None), 1)
    return Stage(file, hoarded_file, cookies, Careless("", f"{COOKIE}={token}", long_record, short_record))


def hoard(host: Host, player: int, count: int) -> None:
    """Copies of one finished match of a round."""
    sitting = host.matches.start(player, agree_set_up("solo", "easy", "classic"))
    while not sitting.match.over:
        move = LEVELS["easy"].choose(sitting.match.view(sitting.seat), 0)
        sitting = host.matches.play(sitting.id, player, sitting.ply, str(move))
    numbers = sa.select(sa.literal(1).label("n")).cte(recursive=True)
    numbers = numbers.union_all(sa.select(numbers.c.n + 1).where(numbers.c.n < count - 1))
    with host.database.writing() as connection:
        connection.execute(grades.delete())
        for key in (matches.c.id, seats.c.match_id, moves.c.match_id):
            rest = [column for column in key.table.c if column is not key]
            copies = sa.select(sa.func.printf("%016d", numbers.c.n), *rest)
            copies = copies.join_from(numbers, key.table, key == sitting.id)
            connection.execute(key.table.insert().from_select([key, *rest], copies))


async def upload_once(stage: Stage, url: str, tally: Tally, seconds: float) -> None:
    await asyncio.sleep(seconds / 2)
    due = time.monotonic()
    with closing(Browser(url, stage.cookies[0])) as browser:
        status, _ = await browser.ask("POST", "/api/reviews?seat=0", stage.careless.short_record, AS_A_FILE)
    tally.note("upload", status, due)


async def run(name: str, stage: Stage, url: str, server: int, apart: Executor, seconds: float) -> bool:
    """Print a row, and say whether it met the targets."""
    daily, others = Tally(), Tally()
    delays = [0.0] * (len(stage.cookies) - LATECOMERS)
    delays += [random.uniform(PACE_SECONDS, seconds) for _ in range(LATECOMERS)]
    playing: list[Awaitable[None]] = [
        asyncio.create_task(play(Browser(url, cookie), daily, PACE_SECONDS + seconds, late=delay))
        for cookie, delay in zip(stage.cookies, delays, strict=True)
    ]
    await asyncio.sleep(PACE_SECONDS)
    daily.seconds.clear()
    if name == "advice":
        playing += [play(Browser(url), others, seconds, {"level": "hard"}, "hard") for _ in range(4)]
    if name == "uploads":
        playing.append(upload_once(stage, url, others, seconds))
    careless = asyncio.wrap_future(apart.submit(misbehave, name, replace(stage.careless, url=url), seconds))
    everyone, peak = asyncio.gather(careless, *playing), 0.0
    while not everyone.done():
        with suppress(OSError):  # A process ended while it was being read.
            peak = max(peak, usage(server).megabytes)
        await asyncio.wait([everyone], timeout=0.5)
    await everyone
    answers = careless.result()
    daily.seconds["all"] = [each for times in daily.seconds.values() for each in times]
    p99, errors = daily.ms(0.99, "all"), daily.errors + others.errors
    told = ", ".join(f"{number} × {answer}" for answer, number in answers.most_common())
    cells = [name, f"{daily.ms(0.5, 'all'):.0f} ms", f"{p99:.0f} ms", errors.total(), f"{peak:.0f} MB", told]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    for (kind, status), number in errors.items():
        print(f"{kind}: {number} failed with status {status}", file=sys.stderr)
    return p99 < P99_MS and not errors and peak < MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "clients", nargs="*", metavar="CLIENT", help=f"of {', '.join(CLIENTS)}; by default all but nobody"
    )
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=15, help="for each client")
    parser.add_argument("--hoard", type=int, default=15_000, help="the matches of the player who is deleted")
    options = parser.parse_args()
    if unknown := set(options.clients) - set(CLIENTS):
        parser.error(f"There is no client called {min(unknown)}. There are: {', '.join(CLIENTS)}.")
    options.clients = options.clients or [name for name in CLIENTS if name != "nobody"]
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    missed = []
    # The careless client has a process of its own, so that its work is not in the players' times.
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as apart:
        apart.submit(int).result()  # Forked now, before there is anything to inherit.
        stage = prepare(Path(folder), options)
        print("| Client | Median | p99 | Errors | Memory | Its own answers |\n|---|---|---|---|---|---|")
        for name in options.clients:
            file = shutil.copy(
                stage.hoarded_file if name == "deletion" else stage.file, f"{folder}/{name}.db"
            )
            with serving(f"sqlite:///{file}") as (server, url):
                if not asyncio.run(run(name, stage, url, server.pid, apart, options.seconds)):
                    missed.append(name)
                server.kill()  # It would otherwise finish what it was asked.
    if missed:
        sys.exit(f"Beside {', '.join(missed)}, the players missed {P99_MS} ms, no errors and {MEGABYTES} MB.")


if __name__ == "__main__":
    main()
