"""Hard's search: try each promising move in many likely worlds, where everyone then plays by instinct.

Unlike the sampler's, these players never see each other's cards, so risk is priced as it really is. Where
nothing is hidden, the solver takes over.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import mul

from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.chance import chance_for
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct
from cassino.players.network.layers import Network
from cassino.players.network.weights import network_for
from cassino.players.search.analysis import Analysis
from cassino.players.search.beliefs import Beliefs
from cassino.players.search.endgame import BUDGET, solve_last_deal
from cassino.players.search.foresight import Foresight
from cassino.players.search.values import last_deal_is_foreseen
from cassino.players.search.worlds import PlayOuts, World

_MOST_TRIED = 6
_WORTH_TRYING = 900  # How far below instinct's favourite a move may be.
_LEAST_TO_FORESEE = 10_000  # A smaller budget would go on a world or two.
_INSTINCT_AS_WORLDS = 8  # How many worlds instinct's own opinion counts for.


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
    network: Callable[[Rules], Network] = network_for
    batch: int = 24
    """How many worlds are tried between two looks at the budget."""
    last_deal: int = BUDGET
    """The solver's budget."""

    def choose(self, view: View, seed: int) -> Move:
        moves = candidates(view)
        return moves[0] if len(moves) == 1 else self._analyse(view, seed, moves, None).best

    def analyse(self, view: View, seed: int, played: Move) -> Analysis:
        """As `choose` thinks, but `played` and the best move are tried in every world, to compare them."""
        return self._analyse(view, seed, list(dict.fromkeys([*candidates(view), played])), played)

    def _analyse(self, view: View, seed: int, moves: list[Move], kept: Move | None) -> Analysis:
        knowledge = Knowledge(view)
        if knowledge.is_complete():
            return solve_last_deal(view, knowledge, moves, self.last_deal)
        instinct = Instinct(view.rules, self.network(view.rules))
        beliefs = Beliefs(view, knowledge, instinct)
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
            foresees = self.budget >= _LEAST_TO_FORESEE and last_deal_is_foreseen(view.rules)
            foresight = Foresight(knowledge.board.rulebook, view.seat) if foresees else None
            play_outs = PlayOuts(knowledge, instinct, beliefs.tells, foresight)
            chance = chance_for(view, seed)
            # Every move meets the same worlds, so luck cancels. Those clearly behind drop out.
            for tried in range(0, self.worlds, self.batch):
                count = min(self.batch, self.worlds - tried)
                trials = _race(trials, beliefs.worlds(count, 2 * count, chance), play_outs)
                if (len(trials) == 1 and not trials[0].kept) or instinct.work > self.budget:
                    break
        return Analysis({trial.move: trial.value for trial in trials}, exact=False)


def _race(trials: list[Trial], worlds: list[World], play_outs: PlayOuts) -> list[Trial]:
    for trial in trials:
        head, loose = trial.move.packed
        trial.results += [play_outs.value(world, head, loose) for world in worlds]
    leader, *rest = sorted(trials, key=lambda trial: -trial.value)
    return [leader, *(trial for trial in rest if trial.kept or not trial.is_beaten_by(leader))]
