"""What the benchmarks of a real server share: starting one, measuring it, and choosing a move from a view."""

import argparse
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

View = dict[str, Any]
AS_THE_PAGE = {"Cassino-View": "table"}
"""The pages' views cost more than a program's, and list the legal moves."""


def add_database_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", metavar="URL", help="a new, empty database; by default a SQLite file")


@contextmanager
def scratch_database(url: str | None = None) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        yield url or f"sqlite:///{folder}/games.db"


def serve_arguments(database: str) -> list[str]:
    return ["serve", "--host", "127.0.0.1", "--port", "0", "--database", database]


def announced_url(output: IO[str]) -> str:
    urls = [word for word in output.readline().split() if word.startswith("http")]
    if not urls:
        sys.exit("The server did not start.")
    return urls[0]


@contextmanager
def serving(
    database: str, *options: str, source: Path | None = None
) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """A server on a free loopback port, and its URL. `source` is the folder of another release."""
    environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    command = [sys.executable, "-m", "cassino", *serve_arguments(database), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout is not None
            yield server, announced_url(server.stdout)
        finally:
            server.terminate()


class Usage(NamedTuple):
    megabytes: float
    cpu_seconds: float


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = (int(child) for path in lists for child in path.read_text().split())
    return [pid, *(each for child in children for each in family(child))]


def usage(pid: int, *, niced: bool = True) -> Usage:
    """Of a process with all that it started, or all but those that are `niced` to work in the background."""
    stats = [Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in family(pid)]
    stats = [stat for stat in stats if niced or stat[16] == stats[0][16]]
    pages, ticks = sum(int(stat[21]) for stat in stats), sum(int(n) for stat in stats for n in stat[11:15])
    return Usage(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK"))


def next_move(view: View) -> dict[str, Any]:
    """A request's body. It takes when it can, or the table would grow too crowded to list moves for."""
    actions = [action for choice in view["choices"].values() for action in choice["actions"] or []]
    if actions:
        chosen = random.choice([action for action in actions if action["kind"] == "take"] or actions)
        return {"ply": view["ply"], "move": max(chosen["moves"].values(), key=len)}
    card, best = next((card, choice["best"]) for card, choice in view["choices"].items() if choice["best"])
    taken = [*best["loose"], *(f"[{total}]" for total in best["builds"])]
    return {"ply": view["ply"], "move": " ".join([card, "take", *taken])}
