"""Hints, undo and the tutor. Each makes a match practice, which keeps it out of best scores."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from typing_extensions import TypedDict

from cassino.coach.hints.hint import Hint, hint
from cassino.coach.reviews.judging import Verdict
from cassino.coach.reviews.tutor import blunder_in, wake
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.notation import read_move
from cassino.game.shuffle import computer_seed
from cassino.hosting.errors import NotAllowedError, OutOfStepError
from cassino.hosting.matches.playing import Matches
from cassino.hosting.matches.sitting import Sitting
from cassino.store.stored import UNDO, StoredMove
from cassino.text import Language, Message

MOST_UNDOS = 1000

MOVED_ON = Message("The match has moved on since then, perhaps in another tab.")
NO_AIDS = Message("Hints and undo are for solo and archive matches, so this one has neither.")
NO_TUTOR = Message("The tutor is for solo and archive matches, so this one has none.")


Answer = TypeVar("Answer")


class Runner(Protocol):
    """Where the coach thinks."""

    def run(self, function: Callable[..., Answer], *args: object) -> Answer: ...


class Blunder(TypedDict):
    loss: float
    throws_match: bool
    why: str


def give_hint(matches: Matches, thinker: Runner, match_id: str, player: int | None, ply: int) -> Hint:
    sitting = _on_turn(_aided(matches, match_id, player), ply)
    # With the computer's own seed, a hint would know how the computer is going to choose.
    seed = computer_seed(b"hint" + sitting.match.seed)
    found = thinker.run(hint, sitting.match.view(sitting.seat), seed, matches.search)
    # Only now, so that a request which a busy computer refuses costs nothing.
    matches.mark_practice(sitting)
    return found


def engage_tutor(matches: Matches, thinker: Runner, match_id: str, player: int | None) -> Sitting:
    sitting = _aided(matches, match_id, player, NO_TUTOR)
    thinker.run(wake)
    matches.mark_practice(sitting)
    return matches.find(match_id, player)


def ask_tutor(
    matches: Matches, thinker: Runner, match_id: str, player: int | None, ply: int, written: str
) -> Verdict | None:
    """The verdict on a move if it would be a blunder. The move is never played."""
    sitting = _on_turn(_aided(matches, match_id, player, NO_TUTOR), ply)
    view, move = sitting.match.view(sitting.seat), read_move(written)
    if fault := why_illegal(view, move):
        raise IllegalMoveError(fault)
    found = thinker.run(blunder_in, view, move, matches.search)
    matches.mark_practice(sitting)  # To hear nothing is help too.
    return found


def blunder_told(found: Verdict, language: Language) -> Blunder:
    return Blunder(loss=found.loss, throws_match=found.throws_match, why=language.say(found.why))


def undo(matches: Matches, match_id: str, player: int | None, ply: int) -> Sitting:
    """Go back to before the player's last move, unless the undo at `ply` is there already."""
    sitting = _aided(matches, match_id, player)
    row = StoredMove(ply, sitting.seat, UNDO)
    if ply == sitting.ply:
        sitting.require_turn()
        if not sitting.has_moved:
            raise OutOfStepError(Message("You have no move to undo."))
        if sitting.undos >= MOST_UNDOS:
            raise OutOfStepError(
                Message("A match has at most {most} undos, and you have used them all.", most=MOST_UNDOS)
            )
        matches.keep_undo(sitting, row)
        sitting = matches.resume(match_id, player)
    if row not in sitting.rows:
        raise OutOfStepError(MOVED_ON)
    return sitting


def _on_turn(sitting: Sitting, ply: int) -> Sitting:
    sitting.require_turn()
    if ply != sitting.ply:
        raise OutOfStepError(MOVED_ON)
    return sitting


def _aided(matches: Matches, match_id: str, player: int | None, refusal: Message = NO_AIDS) -> Sitting:
    sitting = matches.resume(match_id, player)
    if not sitting.aided:
        raise NotAllowedError(refusal)
    return sitting
