"""Load a server of its own with real daily matches over loopback: python benchmarks/load.py

The server has its default settings. Memory and CPU are read from Linux's /proc.
"""

import argparse
import asyncio
import gc
import random
import resource
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace

import sqlalchemy as sa
from load_players import PACE_SECONDS, Browser, Tally, play
from serving import add_database_option, scratch_database, serving, usage

from cassino.hosting.host import Host
from cassino.hosting.matches.set_up import new_id
from cassino.players.levels import LEVELS
from cassino.store.daily import add_attempt
from cassino.store.database.opening import open_database
from cassino.store.matches import add_match, insert_match
from cassino.store.schema.matches import moves
from cassino.store.schema.rating import grades
from cassino.store.stored import Seat, StoredMatch
from cassino.web.people.cookies import COOKIE

MODELS = 8


def played_daily(host: Host, seed: int) -> StoredMatch:
    player, _ = host.people.welcome()
    sitting = host.daily.start(player)
    while not sitting.match.over:
        move = LEVELS["easy"].choose(sitting.match.view(sitting.seat), seed)
        sitting = host.matches.play(sitting.id, player, sitting.ply, str(move))
    return host.matches.find(sitting.id, player).stored


def copied(model: StoredMatch, player: int | None) -> StoredMatch:
    return replace(model.with_seat(0, Seat(player)), id=new_id())


def under_way(host: Host, model: StoredMatch) -> str:
    """The cookie of a player at a random turn of the daily: a short run would else see only first rounds."""
    player, token = host.people.welcome()
    ply = random.choice([row.ply for row in model.moves if row.seat == 0])
    begun = replace(copied(model, player), moves=model.moves[:ply], finished_at=None)
    add_attempt(host.database, player, begun, host.now())
    return f"{COOKIE}={token}"


def to_review(host: Host, model: StoredMatch) -> tuple[str, str]:
    player, token = host.people.welcome()
    finished = replace(copied(model, player), mode="solo", day=None)
    add_match(host.database, finished, host.now())
    return f"{COOKIE}={token}", finished.id


def store_finished(host: Host, models: list[StoredMatch], count: int) -> None:
    others = [column for column in moves.c if column is not moves.c.match_id]
    source = sa.select(sa.bindparam("copy", type_=sa.Text), *others).where(
        moves.c.match_id == sa.bindparam("model")
    )
    copy_moves = moves.insert().from_select([moves.c.match_id, *others], source)
    with host.database.writing() as connection:
        for model in random.choices(models, k=count):
            copy = replace(copied(model, model.seats[0].player_id), moves=())
            insert_match(connection, copy, host.now())
            connection.execute(copy_moves, {"copy": copy.id, "model": model.id})


def prepare(database: str, options: argparse.Namespace) -> tuple[list[str], list[tuple[str, str]]]:
    """Fill the database. Returns the daily players' cookies, and the reviewers' with their matches."""
    with closing(Host(open_database(database), daily_secret=lambda: bytes(32))) as host:
        models = [played_daily(host, seed) for seed in range(MODELS)]
        store_finished(host, models, options.stored)
        with host.database.writing() as connection:
            connection.execute(grades.delete())  # The models', which are no part of the load.
        return (
            [under_way(host, model) for model in random.choices(models, k=options.players)],
            [to_review(host, model) for model in random.choices(models, k=options.reviews)],
        )


async def await_review(browser: Browser, match_id: str, tally: Tally, seconds: float) -> None:
    for _ in range(int(seconds / PACE_SECONDS)):
        due = time.monotonic()
        status, _ = await browser.ask("GET", f"/api/matches/{match_id}/review")
        tally.note("review", status, due)
        await asyncio.sleep(PACE_SECONDS)


async def load(
    url: str, server: int, daily: list[str], reviews: list[tuple[str, str]], options: argparse.Namespace
) -> Tally:
    """Everyone joins, and only then are requests timed. Errors count from the start."""
    tally, seconds, joining = Tally(), options.seconds, len(daily) / options.joining
    longest = joining + PACE_SECONDS + seconds
    everyone = asyncio.gather(
        *(
            play(Browser(url, cookie), tally, longest, late=number / options.joining)
            for number, cookie in enumerate(daily)
        ),
        *(play(Browser(url), tally, longest, {"level": "hard"}, "hard") for _ in range(options.hard)),
        *(await_review(Browser(url, cookie), match_id, tally, longest) for cookie, match_id in reviews),
    )
    await asyncio.sleep(joining + PACE_SECONDS)
    tally.seconds.clear()
    before, answering = usage(server).cpu_seconds, usage(server, niced=False).cpu_seconds
    peak = 0.0
    while not everyone.done():
        with suppress(OSError):  # A process ended while it was being read.
            peak = max(peak, usage(server).megabytes)
        await asyncio.wait([everyone], timeout=1)
    await everyone
    requests = sum(map(len, tally.seconds.values()))
    in_all = 1000 * (usage(server).cpu_seconds - before) / requests
    each = 1000 * (usage(server, niced=False).cpu_seconds - answering) / requests
    print(*tally.lines(), sep="\n")
    print(f"{requests / seconds:.0f} requests a second, and {tally.errors.total()} errors")
    print(f"CPU a request: {each:.1f} ms, or {in_all:.1f} ms with the work in the background")
    print(f"The memory of the server's processes at its peak: {peak:.0f} MB")
    return tally


def watch_grading(url: str, seconds: int) -> None:
    """How far grading has fallen behind, and how fast it catches up once the players have gone."""
    finishing = sa.select(sa.func.count()).select_from(grades)
    waiting = finishing.where(grades.c.waiting)
    with closing(open_database(url)) as database:
        began = time.monotonic()
        finished, behind = (database.look_up(query, {})[0][0] for query in (finishing, waiting))
        left = behind
        while left and time.monotonic() - began < seconds:
            time.sleep(0.5)
            left = database.look_up(waiting, {})[0][0]
    print(f"Grading: {behind} of {finished} finished matches were waiting as the load ended")
    print(f"{time.monotonic() - began:.0f} s later, {left} were")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1500, help="daily players, each moving every 4 s")
    parser.add_argument("--joining", type=int, default=50, help="players who arrive each second")
    parser.add_argument("--hard", type=int, default=0, help="further players, against hard")
    parser.add_argument("--reviews", type=int, default=0, help="further players, each waiting for a review")
    parser.add_argument("--stored", type=int, default=1000, help="finished matches in the database")
    parser.add_argument("--workers", help="the server's processes, if not its default")
    parser.add_argument("--seconds", type=int, default=36)
    parser.add_argument("--catch-up", type=int, default=20, help="the most seconds to wait for grading after")
    add_database_option(parser)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    with scratch_database(options.database) as database:
        daily, reviews = prepare(database, options)
        gc.disable()  # A pause of this script would be counted against the server.
        with serving(database, *(["--workers", options.workers] if options.workers else [])) as (server, url):
            tally = asyncio.run(load(url, server.pid, daily, reviews, options))
            watch_grading(database, options.catch_up)
    if any(kind.startswith("daily") for kind, _ in tally.errors):
        sys.exit("Some of the daily's requests failed.")


if __name__ == "__main__":
    main()
