"""Time moves on their way to friends, and hard's replies for three seats: python benchmarks/live.py

Each server is a process of its own, and everything crosses loopback.
"""

import argparse
import json
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
from serving import AS_THE_PAGE, View, add_database_option, next_move, scratch_database, serving

ROUNDS = 3
PARTNERSHIP_ROUND = {"seats": 4, "partners": True, "house": {"target": None}}


def play(client: httpx.Client, view: View) -> View:
    reply = client.post(f"/api/matches/{view['id']}/moves", json=next_move(view))
    answer: View = reply.raise_for_status().json()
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


def wait_at_a_table(url: str, stack: ExitStack) -> None:
    """A player who only keeps a stream open, which costs the server its looks and heartbeats."""
    client = stack.enter_context(client_of(url))
    table = client.post("/api/matches", json={"mode": "friends"}).raise_for_status().json()
    stack.enter_context(client.stream("GET", f"/api/matches/{table['id']}/stream")).raise_for_status()


def client_of(url: str) -> httpx.Client:
    return httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False, headers=AS_THE_PAGE)


def report(subject: str, seconds: list[float]) -> None:
    median, most = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{subject}: median {median:.0f} ms, slowest {most:.0f} ms, of {len(seconds)}")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=1, help="on one database, sharing the four friends")
    parser.add_argument("--idle", type=int, default=0, help="further players, each with a stream open")
    add_database_option(parser)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    # The pool is closed last, because its threads wait on streams until the servers have stopped.
    with ThreadPoolExecutor(4) as pool, ExitStack() as stack:
        database = stack.enter_context(scratch_database(options.database))
        urls = [stack.enter_context(serving(database))[1] for _ in range(options.servers)]
        for number in range(options.idle):
            wait_at_a_table(urls[number % len(urls)], stack)
        clients = [stack.enter_context(client_of(urls[seat % len(urls)])) for seat in range(4)]
        report("A move reaches all four", [delay for _ in range(ROUNDS) for delay in delays(clients, pool)])
        report("Three hard seats reply", list(hard_replies(clients[0])))


if __name__ == "__main__":
    main()
