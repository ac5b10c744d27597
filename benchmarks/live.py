"""Time moves on their way to friends, and hard's replies for three seats: python benchmarks/live.py

The server is a process of its own, and everything crosses loopback.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

import httpx

ROUNDS = 3
PARTNERSHIP_ROUND = {"seats": 4, "partners": True, "house": {"target": None}}

View = dict[str, Any]


def play(client: httpx.Client, view: View) -> View:
    """Takes when it can, or the table would grow too crowded for the view to list moves."""
    actions = [action for choice in view["choices"].values() for action in choice["actions"] or []]
    chosen = max(actions, key=lambda action: action["kind"] == "take")
    move = {"ply": view["ply"], "move": max(chosen["moves"].values(), key=len)}
    answer: View = client.post(f"/api/matches/{view['id']}/moves", json=move).raise_for_status().json()
    return answer


def views_of(reply: httpx.Response) -> Iterator[View]:
    return (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))


def arrival(stream: Iterator[View], ply: int) -> tuple[float, View]:
    view = next(view for view in stream if view["ply"] == ply)
    return time.perf_counter(), view


def delays(clients: list[httpx.Client], pool: ThreadPoolExecutor) -> Iterator[float]:
    """From sending each move of a round until the last of the four streams has it."""
    table = clients[0].post("/api/matches", json={"mode": "friends", **PARTNERSHIP_ROUND}).json()
    path = f"/api/matches/{table['id']}"
    for client in clients[1:]:
        client.post(f"{path}/join").raise_for_status()
    with ExitStack() as stack:
        streams = [views_of(stack.enter_context(each.stream("GET", f"{path}/stream"))) for each in clients]
        views = [next(stream) for stream in streams]
        while (seat := views[0]["turn"]) is not None:
            awaited = [pool.submit(arrival, stream, views[0]["ply"] + 1) for stream in streams]
            sent = time.perf_counter()
            play(clients[seat], views[seat])
            arrivals = [future.result() for future in awaited]
            views = [view for _, view in arrivals]
            yield max(moment for moment, _ in arrivals) - sent


def hard_replies(client: httpx.Client) -> Iterator[float]:
    view = client.post("/api/matches", json={"level": "hard", **PARTNERSHIP_ROUND}).json()
    while not view["over"]:
        sent = time.perf_counter()
        view = play(client, view)
        yield time.perf_counter() - sent


def report(subject: str, seconds: list[float]) -> None:
    median, most = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{subject}: median {median:.0f} ms, slowest {most:.0f} ms, of {len(seconds)}")


def main() -> None:
    # The pool is closed last, because its threads wait on streams until the server has stopped.
    with ThreadPoolExecutor(4) as pool, ExitStack() as stack:
        database = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
        command = [sys.executable, "-m", "cassino", "serve", "--port", "0", "--database", database]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        assert server.stdout is not None
        url = next(word for word in server.stdout.readline().split() if word.startswith("http"))
        clients = [
            stack.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False)) for _ in range(4)
        ]
        report("A move reaches all four", [delay for _ in range(ROUNDS) for delay in delays(clients, pool)])
        report("Three hard seats reply", list(hard_replies(clients[0])))


if __name__ == "__main__":
    main()
