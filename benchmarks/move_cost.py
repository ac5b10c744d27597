"""A move's CPU, against the first release's and late in a match: python benchmarks/move_cost.py

What is compared takes turns in short bursts, so the ratios hold on a busy machine. Grading is off.
"""

import argparse
import asyncio
import random
import sqlite3
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from first_release import first_release
from load_players import DAILY, Browser, as_the_page_after
from serving import AS_THE_PAGE, View, serving, usage

from cassino.game.errors import TooManyMovesError
from cassino.game.notation import read_cards
from cassino.game.position import Build, Position
from cassino.game.rules import Rules
from cassino.game.suggest import best_take

TARGETS = {"the page": 3.0, "the public route": 2.5}
MOVES_A_BURST = 6
BURSTS_A_DAILY = 12
LONG = {"level": "easy", "house": {"draw": True, "target": 121}}
UNDOS = 500


def chosen(view: View, chance: random.Random) -> str:
    """From the public fields alone. It takes when it can, as people do."""
    rules = Rules.with_house(view["rules"], view["house"], target=view["target"])
    builds = tuple(
        Build(each["total"], read_cards(" ".join(each["cards"])), each["multiple"], tuple(each["owners"]))
        for each in view["builds"]
    )
    hand, table = (read_cards(" ".join(view[name])) for name in ("hand", "table"))
    position = Position(rules, view["seat"], hand, table, builds)
    try:
        legal = position.legal_moves(3000)
    except TooManyMovesError:
        legal = [take for card in hand if (take := best_take(position, card))]
    return chance.choice(sorted(map(str, [move for move in legal if move.kind == "take"] or legal)))


class Player:
    """With the same seed, plays the same daily on either server."""

    def __init__(self, url: str, seed: str, as_the_page: bool, table: Mapping[str, object] = DAILY) -> None:
        self._browser, self._chance = Browser(url), random.Random(seed)
        self._as_the_page, self._table = as_the_page, table
        self.view: View = {}

    async def _post(self, path: str, body: object, headers: Mapping[str, str] = AS_THE_PAGE) -> None:
        status, view = await self._browser.ask("POST", path, body, headers if self._as_the_page else {})
        if status != 200:
            sys.exit(f"{path} {body} got {status}")
        self.view |= view

    async def start(self) -> None:
        self._browser.cookie = ""
        await self._post("/api/matches", self._table)

    async def move(self, times: int = 1) -> int:
        """The moves made, which are fewer if the match ends."""
        for made in range(times):
            if self.view["over"]:
                return made
            body = {"ply": self.view["ply"], "move": chosen(self.view, self._chance)}
            await self._post(f"/api/matches/{self.view['id']}/moves", body, as_the_page_after(self.view))
        return times

    async def undo(self) -> None:
        await self._post(f"/api/matches/{self.view['id']}/undo", {"ply": self.view["ply"]})


@dataclass
class Meter:
    """Counts a server's CPU while these players move, but not that of the par, which is once a day."""

    server: int
    players: list[Player] = field(default_factory=list)
    cpu_seconds: float = 0
    moves: int = 0

    async def burst(self) -> None:
        await asyncio.gather(*(each.start() for each in self.players if each.view.get("over", True)))
        before = usage(self.server, niced=False).cpu_seconds
        self.moves += sum(await asyncio.gather(*(each.move(MOVES_A_BURST) for each in self.players)))
        self.cpu_seconds += usage(self.server, niced=False).cpu_seconds - before

    @property
    def ms(self) -> float:
        return 1000 * self.cpu_seconds / self.moves


async def take_turns(meters: Sequence[Meter], bursts: int, warming: int = 1) -> None:
    for meter in meters:
        for _ in range(warming):
            await meter.burst()
        meter.cpu_seconds = meter.moves = 0
    for _ in range(bursts):
        for meter in meters:
            await meter.burst()


async def against_the_first(servers: Sequence[tuple[Any, str]], options: argparse.Namespace) -> bool:
    met = True
    for route, target in TARGETS.items():
        seeds = [f"{route} {number}" for number in range(options.players)]
        first, now = (
            Meter(server.pid, [Player(url, seed, route == "the page") for seed in seeds])
            for server, url in servers
        )
        await take_turns([first, now], options.moves // (options.players * MOVES_A_BURST), BURSTS_A_DAILY)
        if [each.view["hand"] for each in first.players] != [each.view["hand"] for each in now.players]:
            sys.exit("The two servers did not play the same matches.")
        times = first.ms / now.ms
        print(
            f"A daily move by {route}: {now.ms:.2f} ms, and {first.ms:.2f} ms in the first release, "
            f"which is {times:.2f} times as much (target {target}), over {now.moves} moves"
        )
        met &= times >= target
    return met


async def late_against_early(server: Any, url: str) -> None:
    """Two rounds of each, since a move's cost varies within a round."""
    early, late, undone = (
        Meter(server.pid, [Player(url, f"{kind} {number}", True, LONG) for number in range(players)])
        for kind, players in (("early", 6), ("late", 6), ("undone", 3))
    )
    for player in (*late.players, *undone.players):
        await player.start()
    for player in late.players:
        while max(player.view["scores"]) < 90:
            await player.move()
    for player in undone.players:
        for _ in range(UNDOS):
            await player.move()
            await player.undo()
    fresh = Meter(server.pid, [Player(url, f"fresh {number}", True, LONG) for number in range(3)])
    ply = sum(player.view["ply"] for player in late.players) // len(late.players)
    await take_turns([early, late, fresh, undone], 8)
    print(f"Draw to 121: {early.ms:.2f} ms a move at the start, and {late.ms:.2f} ms from ply {ply}")
    print(f"With no undo {fresh.ms:.2f} ms a move, and after {UNDOS} undos {undone.ms:.2f} ms")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=8, help="who move at once, without a pause")
    parser.add_argument("--moves", type=int, default=1800, help="by each route to each server")
    parser.add_argument("--late", action="store_true", help="compare late moves with early ones instead")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        old, new = Path(folder, "first.db"), Path(folder, "now.db")
        if options.late:
            asyncio.run(late_against_early(*stack.enter_context(serving(f"sqlite:///{new}", "--no-grading"))))
            return
        first = stack.enter_context(serving(f"sqlite:///{old}", source=first_release()))
        # A copy has the same secret, and so the same daily.
        with closing(sqlite3.connect(old)) as source, closing(sqlite3.connect(new)) as copy:
            source.backup(copy)
        now = stack.enter_context(serving(f"sqlite:///{new}", "--no-grading"))
        if not asyncio.run(against_the_first([first, now], options)):
            sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
