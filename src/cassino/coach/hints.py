"""Hard's move for a seat, and one sentence that says why."""

from dataclasses import dataclass

from cassino.coach.claims import Claim
from cassino.coach.reasons import board_after, reasons_for
from cassino.game.errors import CassinoError
from cassino.game.moves import Move
from cassino.game.narration import move_text, taken_sets
from cassino.game.position import build_on, cards_moved
from cassino.game.suggest import best_take
from cassino.game.view import View
from cassino.game.words import capitalised
from cassino.players.analysis import Analysis
from cassino.players.knowledge import Knowledge
from cassino.players.levels import HARD
from cassino.players.search import Search


@dataclass(frozen=True)
class Hint:
    move: Move
    why: str
    claims: tuple[Claim, ...]
    """All that `why` asserts."""

    @property
    def reason(self) -> str:
        """`why` without the move, for a place that has just named it."""
        return capitalised(_joined(self.claims))


def hint(view: View, seed: int, search: Search = HARD) -> Hint:
    if view.turn != view.seat:
        raise CassinoError("There is a hint only when it is your turn.")
    move = search.choose(view, seed)
    rival = _tempting_take(view) or move
    return explain(view, move, search.analyse(view, seed, rival), rival)


def explain(view: View, move: Move, analysis: Analysis, rival: Move) -> Hint:
    claims = tuple(reasons_for(view, move, analysis, rival))
    return Hint(move, f"{_order(view, move)}: {_joined(claims)}", claims)


def _joined(claims: tuple[Claim, ...]) -> str:
    return ", and ".join(claim.text for claim in claims) + "."


def _tempting_take(view: View) -> Move | None:
    """The take that wins the most at once: a player will wonder why any other move is better."""

    def haul(take: Move) -> tuple[int, int]:
        cards = cards_moved(view, take)
        return sum(map(view.rules.points, cards)), len(cards)

    return max(filter(None, (best_take(view, card) for card in view.hand)), key=haul, default=None)


def _order(view: View, move: Move) -> str:
    """The move in the table's own words, as an order: `Build 9 with 4♣ and 5♦`."""
    taken = [build for build in view.builds if build.total in move.builds]
    sets = taken_sets(view.rules, move, taken) if move.kind == "take" else []
    left = build_on(board_after(Knowledge(view), move), move.total) if move.total else None
    return capitalised(move_text("", True, move, sets, left).removeprefix("You "))
