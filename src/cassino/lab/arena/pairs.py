"""Mirrored pairs: the same packs are played once with A on each side, so that luck cancels."""

import hashlib
import multiprocessing
import signal
import time
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from multiprocessing.synchronize import Event
from multiprocessing.util import Finalize

from cassino.game.errors import CassinoError, IllegalMoveError
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed
from cassino.lab.arena.entrants import Entrant, entrant, is_built_in


@dataclass(frozen=True)
class Contest:
    players: tuple[str, str]
    rules: Rules
    level: str = "hard"
    patience: float = 10


@dataclass
class Timing:
    moves: int = 0
    total: float = 0
    longest: float = 0

    def add(self, other: "Timing") -> None:
        self.moves += other.moves
        self.total += other.total
        self.longest = max(self.longest, other.longest)


@dataclass
class Pair:
    lead: float = 0
    """A's lead in points a round, over the average of the other sides."""
    wins: float = 0
    """A's share of the games; a draw is shared among all sides."""
    timings: tuple[Timing, Timing] = field(default_factory=lambda: (Timing(), Timing()))


class ForfeitError(Exception):
    """Its arguments are the player, 0 for A or 1 for B, and the reason."""


class _Referee:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.cleanup = ExitStack()
        self.entrants: dict[int, Entrant] = {}
        # Our own players are timed by the processor, so that a busy machine does not count against them.
        self.clocks = [
            time.process_time if is_built_in(name) else time.perf_counter for name in contest.players
        ]

    def play_pair(self, number: int) -> Pair:
        sides = self.contest.rules.sides
        pair = Pair()
        rounds = 0
        for side in range(sides):
            match = Match(self.contest.rules, hashlib.sha256(f"arena {number}".encode()).digest())
            while (seat := match.turn) is not None:
                self._move(match, int(match.rules.side_of(seat) != side), pair, number)
            scores = match.scores[:sides]
            pair.lead += scores[side] - (sum(scores) - scores[side]) / (sides - 1)
            pair.wins += (side in match.winners if match.winners else 1 / sides) / sides
            rounds += len(match.rounds)
        pair.lead /= rounds
        return pair

    def _move(self, match: Match, player: int, pair: Pair, number: int) -> None:
        contest = self.contest
        where = f"(Seed {number}, move {match.ply + 1}.)"
        try:
            if starting := player not in self.entrants:
                self.entrants[player] = entrant(
                    contest.players[player], contest.level, contest.patience, self.cleanup
                )
            started = self.clocks[player]()
            move = self.entrants[player](match.rounds[-1], computer_seed(match.seed))
            seconds = self.clocks[player]() - started
            match.play(move)
        except IllegalMoveError as error:
            raise ForfeitError(player, f'It played "{move}", which is illegal: {error} {where}') from error
        except CassinoError as error:
            raise ForfeitError(player, f"{error} {where}") from error
        if not starting:  # A first move includes starting a process or loading weights.
            pair.timings[player].add(Timing(1, seconds, seconds))


_referee: _Referee
_stop: Event


def _start_worker(contest: Contest, stop: Event) -> None:
    global _referee, _stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _referee, _stop = _Referee(contest), stop
    Finalize(None, _referee.cleanup.close, exitpriority=0)


def _play_in_worker(number: int) -> Pair | None:
    return None if _stop.is_set() else _referee.play_pair(number)


def play_pairs(contest: Contest, seeds: range, jobs: int) -> Generator[Pair, None, None]:
    """In the order of their seeds, so that a result does not depend on the number of jobs."""
    context = multiprocessing.get_context("spawn")
    stop = context.Event()
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), context, _start_worker, (contest, stop))
    try:
        for start in range(0, len(seeds), 1000):
            yield from filter(None, pool.map(_play_in_worker, seeds[start : start + 1000]))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
