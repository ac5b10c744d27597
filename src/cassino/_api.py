"""The public functions that join the game to its players and its coach."""

import hashlib
from dataclasses import dataclass
from typing import Any

from cassino.coach.hints.hint import hint as hint_for
from cassino.coach.reviews.review import review as review_of
from cassino.game.errors import CassinoError, IllegalMoveError
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.game.shuffle import SEED_BYTES, new_seed
from cassino.game.view import View
from cassino.players.levels import level_named


@dataclass(frozen=True)
class Hint:
    move: Move
    why: str


def new_match(rules: Rules | str = "classic", *, seed: int | bytes | None = None) -> Match:
    """Deal a match. The same `seed` deals the same cards; with none they are unpredictable."""
    if isinstance(seed, int):
        seed = hashlib.sha256(str(seed).encode()).digest()
    if seed is not None and not (isinstance(seed, bytes) and len(seed) == SEED_BYTES):
        raise CassinoError(f"A seed is a whole number or {SEED_BYTES} bytes.")
    return Match(rules if isinstance(rules, Rules) else Rules.named(rules), seed or new_seed())


def computer_move(view: View, level: str = "hard", *, seed: int = 0) -> Move:
    """The move that a level makes from this view: always the same for the same arguments."""
    _check_turn(view)
    return level_named(level).choose(view, seed)


def hint(view: View, *, seed: int = 0) -> Hint:
    """Hard's move from this view, and an English sentence that names it and says why."""
    _check_turn(view)
    given = hint_for(view, seed)
    return Hint(given.move, str(given.why))


def review(match: Match, seat: int) -> dict[str, Any]:
    """The coach's review of one seat's play in a finished match, as `cassino review --json` prints it."""
    if not isinstance(match, Match):
        raise CassinoError("A review is of a match, such as read_record(text).match.")
    return dict(review_of(match, seat))


def _check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise CassinoError("The computer is given only a view, such as match.view(match.turn).")
    if view.turn != view.seat:
        raise IllegalMoveError(f"It is not seat {view.seat}'s turn.")
