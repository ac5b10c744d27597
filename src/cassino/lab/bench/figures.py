"""How fast the engine and the levels are on one core, by processor time."""

import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import count

from typing_extensions import TypedDict

from cassino import _compiled
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.lab.bench.random_play import RandomDealer, play_random_rounds
from cassino.players.chance import Chance
from cassino.players.levels import LEVELS, Player
from cassino.players.search.solver import Solver

CLASSIC = Rules.named("classic", target=None)


class LevelTimes(TypedDict):
    mean_ms: float
    max_ms: float
    crowded_max_ms: float
    peak_memory_mb: float | None


class Figures(TypedDict):
    compiled: bool
    random_rounds_per_second: float
    random_moves_per_second: float
    search_nodes_per_second: float
    hearts_moves_per_second: float | None
    levels: dict[str, LevelTimes]
    peak_memory_mb: float | None


def measure(seconds: float) -> Figures:
    """Spend about `seconds` on each figure."""
    chance = Chance("bench")
    batch = 2000 if _compiled.extensions() else 20

    def random_rounds() -> int:
        play_random_rounds(CLASSIC, batch, chance)
        return batch

    rounds = _rate(random_rounds, seconds)
    return {
        "compiled": bool(_compiled.extensions()),
        "random_rounds_per_second": rounds,
        "random_moves_per_second": rounds * CLASSIC.plays,
        "search_nodes_per_second": _search_rate(seconds),
        "levels": {name: _level_times(level.choose, seconds) for name, level in LEVELS.items()},
        "peak_memory_mb": _peak_memory(),
        "hearts_moves_per_second": _hearts_rate(seconds),  # Last, so that its memory is not counted.
    }


def _rate(work: Callable[[], float], seconds: float) -> float:
    started, done = time.process_time(), 0.0
    while (spent := time.process_time() - started) < seconds or not done:
        done += work()
    return done / spent


def _search_rate(seconds: float) -> float:
    dealer = RandomDealer(CLASSIC, Chance("search"))
    solver = Solver(dealer.board.rulebook, 0, 1 << 60, False)

    def solve_a_deal() -> int:
        before = solver.nodes
        dealer.start_round()
        dealer.board.deal(dealer.deals)
        solver.solve(dealer.board)
        return solver.nodes - before

    return _rate(solve_a_deal, seconds)


def _crowded_views() -> Iterator[View]:
    """The start of each later deal, and its second move, when both seats have only trailed."""
    for number in count():
        match = Match(
            Rules.named("twenty-one" if number % 2 else "classic", target=None), number.to_bytes(32)
        )
        while (seat := match.turn) is not None:
            view = match.view(seat)
            if match.ply >= 12 and len(view.hand) == len(view.hands[-1]):
                yield view
            match.play(f"{view.hand[0]} trail")


def _level_times(choose: Player, seconds: float) -> LevelTimes:
    times: list[float] = []
    crowded: list[float] = []
    match, numbers = Match(CLASSIC, bytes(32)), count(1)
    while sum(times) < 1000 * seconds and len(times) < 5000:
        if match.turn is None:
            match = Match(CLASSIC, next(numbers).to_bytes(32))
        view = match.view(match.rounds[-1].board.turn)
        started = time.process_time()
        match.play(choose(view, 0))
        times.append(1000 * (time.process_time() - started))
    views = _crowded_views()
    while sum(crowded) < 1000 * seconds and len(crowded) < 200:
        view = next(views)
        started = time.process_time()
        choose(view, 0)
        crowded.append(1000 * (time.process_time() - started))
    return {
        "mean_ms": sum(times) / len(times),
        "max_ms": max(times),
        "crowded_max_ms": max(crowded),
        "peak_memory_mb": _peak_memory(),
    }


def _peak_memory() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e6 / 1024
    )


def _hearts_rate(seconds: float) -> float | None:
    """OpenSpiel's Hearts, dealt and played at random wholly in C++. As with ours, dealing is timed."""
    if not find_spec("pyspiel"):
        return None
    pyspiel = import_module("pyspiel")
    game = pyspiel.load_game("hearts", {"pass_cards": False})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    seeds = count()

    def play() -> float:
        for _ in range(100):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds))
        return 100 * 52

    return _rate(play, seconds)
