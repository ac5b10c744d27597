"""Hard's search: try each promising move in many likely worlds, where everyone then plays by instinct.

Unlike the sampler's, these players never see each other's cards, so risk is priced as it really is. Where
nothing is hidden, the solver takes over.
"""

from dataclasses import dataclass
from operator import mul

from cassino.game.engine.board import Board
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.chance import chance_for
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct
from cassino.players.network.weights import network_for
from cassino.players.search.analysis import Analysis
from cassino.players.search.beliefs import Beliefs
from cassino.players.search.endgame import solve_last_deal
from cassino.players.search.sampler import Sampler

_MOST_TRIED = 6
_WORTH_TRYING = 700  # How far below instinct's favourite a move may be.
_BATCH = 24
_INSTINCT_AS_WORLDS = 16  # How many worlds instinct's own opinion counts for.


class Trial:
    """A move's results in the worlds so far."""

    def __init__(self, move: Move, hunch: int, kept: bool) -> None:
        self.move = move
        self.hunch = hunch
        self.kept = kept
        self.results: list[int] = []

    @property
    def value(self) -> int:
        return (self.hunch * _INSTINCT_AS_WORLDS + sum(self.results)) // (
            _INSTINCT_AS_WORLDS + len(self.results)
        )

    def is_beaten_by(self, leader: "Trial") -> bool:
        """Whether it trails by over two standard errors, or so nearly ties that the choice can't matter."""
        gaps = [ahead - own for ahead, own in zip(leader.results, self.results, strict=True)]
        count = len(gaps)
        variance = (sum(map(mul, gaps, gaps)) - sum(gaps) ** 2 // count + 500**2) // count
        return (leader.value - self.value + 15) ** 2 * count > 5 * variance


@dataclass(frozen=True)
class Search:
    worlds: int
    budget: int
    """In boards valued."""

    def choose(self, view: View, seed: int) -> Move:
        moves = candidates(view)
        return moves[0] if len(moves) == 1 else self._analyse(view, seed, moves, None).best

    def analyse(self, view: View, seed: int, played: Move) -> Analysis:
        """As `choose` thinks, but `played` and the best move are tried in every world, to compare them."""
        return self._analyse(view, seed, list(dict.fromkeys([*candidates(view), played])), played)

    def _analyse(self, view: View, seed: int, moves: list[Move], kept: Move | None) -> Analysis:
        knowledge = Knowledge(view)
        if knowledge.is_complete():
            return solve_last_deal(view, knowledge, moves)
        if view.rules.draw:  # Deals never end there, and the network has not learned such a game.
            sampler = Sampler(samples=60, budget=1_500_000, depth=2 * view.rules.seats)
            return Analysis(sampler.values_over(view, sampler.imagine(view, seed), moves, kept), exact=False)
        instinct = Instinct(view.rules, network_for(view.rules))
        trials = [
            Trial(move, instinct.value_of(knowledge.board, *move.packed), move == kept) for move in moves
        ]
        trials.sort(key=lambda trial: -trial.hunch)
        lowest = trials[0].hunch - _WORTH_TRYING
        trials = [
            trial
            for place, trial in enumerate(trials)
            if trial.kept or (place < _MOST_TRIED and trial.hunch >= lowest)
        ]
        if len(trials) > 1 or kept:
            beliefs = Beliefs(view, knowledge, instinct)
            worlds = beliefs.worlds(self.worlds, self.budget // 2, chance_for(view, seed))
            trials = self._race(trials, worlds, instinct)
        return Analysis({trial.move: trial.value for trial in trials}, exact=False)

    def _race(self, trials: list[Trial], worlds: list[Board], instinct: Instinct) -> list[Trial]:
        """Every move meets the same worlds, so luck cancels. Those clearly behind drop out."""
        for start in range(0, len(worlds), _BATCH):
            batch = worlds[start : start + _BATCH]
            for trial in trials:
                head, loose = trial.move.packed
                trial.results += [instinct.play_out(world, head, loose) for world in batch]
            leader, *rest = sorted(trials, key=lambda trial: -trial.value)
            trials = [leader, *(trial for trial in rest if trial.kept or not trial.is_beaten_by(leader))]
            if (len(trials) == 1 and not leader.kept) or instinct.work > self.budget:
                break
        return trials
