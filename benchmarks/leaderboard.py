"""Time the leaderboard on a crowded day: python benchmarks/leaderboard.py [ENTRIES]

The boards are filled directly, each with that many players. One of the weakest then finishes the daily
and looks at them.
"""

import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial

from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.daily.offer import daily_offer
from cassino.hosting.host import Host
from cassino.store.database.opening import open_database
from cassino.store.leaderboards import SPANS, add_score
from cassino.store.schema.daily import score_counts, totals
from cassino.store.schema.people import people

REPEATS = 50
TARGET_MS = 50


def fill(host: Host, entries: int) -> None:
    chance = random.Random(0)
    ids = range(1, entries + 1)
    with host.database.writing() as connection:
        rows = [{"token_hash": n.to_bytes(32), "name": f"Player {n}", "created_at": host.now()} for n in ids]
        connection.execute(people.insert(), rows)
        for span in SPANS:
            board = {"rules": "classic", "span": span, "last_day": host.daily.today()}
            # Spread evenly, for the most distinct scores.
            scores = {player: 10 * chance.randint(5, 55 * span) for player in ids}
            rows = [{**board, "player_id": n, "score": score, "played": span} for n, score in scores.items()]
            connection.execute(totals.insert(), rows)
            counts = [
                {**board, "score": score, "players": n} for score, n in Counter(scores.values()).items()
            ]
            connection.execute(score_counts.insert(), counts)


def finish_daily(host: Host) -> tuple[int, str]:
    player, token = host.people.welcome()
    sitting = host.daily.start(player)
    while not sitting.match.over:
        trail = f"{sitting.match.view(sitting.seat).hand[0]} trail"
        sitting = host.matches.play(sitting.id, player, sitting.match.ply, trail)
    return player, token


def page_queries(host: Host, token: str, days: int) -> None:
    viewer = host.people.holder(token)
    assert leaderboard(host.daily, viewer, days=days).you is not None
    daily_offer(host.daily, viewer)


def write_score(host: Host, player: int) -> None:
    with host.database.writing() as connection:
        add_score(connection, player, "classic", host.daily.today(), 100)


def report(name: str, work: Callable[[], None]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
    return max(times)


def main(entries: int) -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Host(open_database(f"sqlite:///{folder}/games.db"))) as host,
    ):
        fill(host, entries)
        player, token = finish_daily(host)
        slowest = max(report(f"{days}-day page", partial(page_queries, host, token, days)) for days in SPANS)
        report("Adding a score", partial(write_score, host, player))
    return 0 if slowest < TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
