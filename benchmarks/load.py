"""Load a server of its own with real daily matches over loopback: python benchmarks/load.py --locust PATH

Locust makes the requests, from an environment of its own. Memory and CPU are read from Linux's /proc.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import sqlalchemy as sa
from serving import add_database_option, scratch_database, serving

from cassino.hosting.host import Host
from cassino.hosting.matches.set_up import new_id
from cassino.players.levels import LEVELS
from cassino.store.daily import add_attempt
from cassino.store.database.opening import open_database
from cassino.store.matches import Seat, StoredMatch, add_match, insert_match
from cassino.store.schema.matches import moves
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


def prepare(database: str, options: argparse.Namespace) -> dict[str, object]:
    """Fill the database, and say who is to play."""
    with closing(Host(open_database(database), daily_secret=lambda: bytes(32))) as host:
        models = [played_daily(host, seed) for seed in range(MODELS)]
        store_finished(host, models, options.stored)
        return {
            "daily": [under_way(host, model) for model in random.choices(models, k=options.players)],
            "reviews": [to_review(host, model) for model in random.choices(models, k=options.reviews)],
            "hard": options.hard,
        }


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(each for path in lists for child in path.read_text().split() for each in family(int(child))),
    ]


def usage(pid: int) -> tuple[float, float]:
    """Resident megabytes and CPU seconds of a process, with all that it started."""
    stats = [Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in family(pid)]
    pages, ticks = sum(int(stat[21]) for stat in stats), sum(int(n) for stat in stats for n in stat[11:15])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")


def watch(server: int, locust: subprocess.Popen[bytes]) -> float:
    """Print the peak of memory, and return the server's CPU seconds while Locust ran."""
    before, peak = usage(server)[1], (0.0, 0.0)
    while locust.poll() is None:
        with suppress(OSError):  # A process ended while it was being read.
            peak = max(peak, (usage(server)[0], usage(locust.pid)[0]), key=sum)
        time.sleep(0.5)
    print(f"Memory at its peak: {sum(peak):.0f} MB (server {peak[0]:.0f}, Locust {peak[1]:.0f})")
    return usage(server)[1] - before


def report(folder: Path, cpu_seconds: float) -> None:
    *rows, total = csv.DictReader((folder / "run_stats.csv").read_text().splitlines())
    for row in rows:
        counts = f"{row['Request Count']} requests, {row['Failure Count']} errors"
        print(f"{row['Name']}: {counts}; median {row['50%']} ms, p99 {row['99%']}, slowest {row['100%']}")
    each = 1000 * cpu_seconds / int(total["Request Count"])
    print(
        f"{float(total['Requests/s']):.0f} requests a second, and {each:.1f} ms of the server's CPU for each"
    )
    if int(total["Failure Count"]):
        sys.exit((folder / "run_failures.csv").read_text())


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--locust", default="locust", help="the Locust program")
    parser.add_argument("--players", type=int, default=500, help="daily players, each moving every 4 s")
    parser.add_argument("--hard", type=int, default=0, help="further players, against hard")
    parser.add_argument("--reviews", type=int, default=0, help="further players, each waiting for a review")
    parser.add_argument("--stored", type=int, default=1000, help="finished matches in the database")
    parser.add_argument("--workers", default="1", help="the server's processes")
    parser.add_argument("--seconds", type=int, default=60)
    add_database_option(parser)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    with tempfile.TemporaryDirectory() as name, scratch_database(options.database) as database:
        folder = Path(name)
        (folder / "plan.json").write_text(json.dumps(prepare(database, options)))
        users = str(options.players + options.hard + options.reviews)
        with serving(database, "--workers", options.workers) as (server, url):
            command = [
                *(options.locust, "-f", str(Path(__file__).with_name("load_players.py")), "--host", url),
                *("--headless", "--users", users, "--spawn-rate", users, "--run-time", str(options.seconds)),
                *("--stop-timeout", "30", "--only-summary", "--loglevel", "ERROR", "--csv", f"{name}/run"),
            ]
            environment = os.environ | {"LOAD_PLAN": str(folder / "plan.json")}
            with (
                (folder / "log").open("w") as log,
                subprocess.Popen(command, env=environment, stdout=log, stderr=log) as locust,
            ):
                cpu_seconds = watch(server.pid, locust)
        if "Traceback" in (said := (folder / "log").read_text()):
            sys.exit(said)
        report(folder, cpu_seconds)


if __name__ == "__main__":
    main()
