"""Cassino, the classic fishing card game. What is listed here is the Python API; see docs/python.md."""

from cassino import _compiled

_compiled.install()  # Before any of the modules that it replaces is imported.

from cassino._api import Hint, computer_move, hint, new_match, review
from cassino.game.cards import Card
from cassino.game.errors import CassinoError, IllegalMoveError, NotationError, RecordError, TooManyMovesError
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.position import Build
from cassino.game.record import Record, read_record, write_record
from cassino.game.rules import Rules
from cassino.game.view import Pile, View

__all__ = [
    "Build",
    "Card",
    "CassinoError",
    "Hint",
    "IllegalMoveError",
    "Match",
    "Move",
    "NotationError",
    "Pile",
    "Record",
    "RecordError",
    "Rules",
    "TooManyMovesError",
    "View",
    "computer_move",
    "hint",
    "new_match",
    "read_record",
    "review",
    "write_record",
]
