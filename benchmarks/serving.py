"""What the benchmarks of a real server share: starting one, and choosing a move from a view."""

import argparse
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import IO, Any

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
def serving(database: str, *options: str) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """A server in a process of its own on a free loopback port, and its URL."""
    command = [sys.executable, "-m", "cassino", *serve_arguments(database), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield server, announced_url(server.stdout)
        finally:
            server.terminate()


def next_move(view: View) -> dict[str, Any]:
    """A request's body. It takes when it can, or the table would grow too crowded to list moves for."""
    actions = [action for choice in view["choices"].values() for action in choice["actions"] or []]
    if actions:
        chosen = random.choice([action for action in actions if action["kind"] == "take"] or actions)
        return {"ply": view["ply"], "move": max(chosen["moves"].values(), key=len)}
    card, best = next((card, choice["best"]) for card, choice in view["choices"].items() if choice["best"])
    taken = [*best["loose"], *(f"[{total}]" for total in best["builds"])]
    return {"ply": view["ply"], "move": " ".join([card, "take", *taken])}
