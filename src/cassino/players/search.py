"""Hard's search: try each promising move in many likely worlds, where everyone then plays by instinct.

Unlike the sampler's, these players never see each other's cards, so risk is priced as it really is. Where
nothing is hidden, the solver takes over.
"""

from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from cassino.game.board import Board
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.beliefs import Beliefs
from cassino.players.candidates import candidates
from cassino.players.chance import chance_for
from cassino.players.endgame import solve_last_deal
from cassino.players.instinct import Instinct
from cassino.players.knowledge import Knowledge
from cassino.players.sampler import Sampler
from cassino.players.weights import network_for

_MOST_TRIED = 6
_WORTH_TRYING = 700  # How far below instinct's favourite a move may be.
_BATCH = 24
_INSTINCT_AS_WORLDS = 16  # How many worlds instinct's own opinion counts for.


class Judged(NamedTuple):
    move: Move
    value: int
    """The lead expected at the round's end, in thousandths of a point."""


class Trial:
    """A move's results in the worlds so far."""

    def __init__(self, move: Move, hunch: int) -> None:
        self.move = move
        self.hunch = hunch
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
        if len(moves) == 1:
            return moves[0]
        knowledge = Knowledge(view)
        if knowledge.is_complete():
            return solve_last_deal(view, knowledge, moves).best
        if view.rules.draw:  # No deal ever ends, and the network has not learned that game.
            return Sampler(samples=60, budget=1_500_000, depth=2 * view.rules.seats).choose(view, seed)
        return self.judge(view, knowledge, moves, seed)[0].move

    def judge(self, view: View, knowledge: Knowledge, moves: list[Move], seed: int) -> list[Judged]:
        """The moves that were worth trying, the best first."""
        instinct = Instinct(view.rules, network_for(view.rules))
        trials = [Trial(move, instinct.value_of(knowledge.board, *move.packed)) for move in moves]
        trials.sort(key=lambda trial: -trial.hunch)
        trials = [trial for trial in trials[:_MOST_TRIED] if trial.hunch >= trials[0].hunch - _WORTH_TRYING]
        if len(trials) > 1:
            worlds = Beliefs(view, knowledge, instinct).worlds(self.worlds, chance_for(view, seed))
            trials = self._race(trials, worlds, instinct)
        return [Judged(trial.move, trial.value) for trial in trials]

    def _race(self, trials: list[Trial], worlds: list[Board], instinct: Instinct) -> list[Trial]:
        """Every move meets the same worlds, so luck cancels; those clearly behind drop out."""
        dropped: list[Trial] = []
        for start in range(0, len(worlds), _BATCH):
            for trial in trials:
                head, loose = trial.move.packed
                trial.results += [
                    instinct.play_out(world, head, loose) for world in worlds[start : start + _BATCH]
                ]
            leader, *rest = sorted(trials, key=lambda trial: -trial.value)
            beaten = [trial for trial in rest if trial.is_beaten_by(leader)]
            dropped = beaten + dropped
            trials = [leader, *(trial for trial in rest if trial not in beaten)]
            if len(trials) == 1 or instinct.work > self.budget:
                break
        return trials + dropped
