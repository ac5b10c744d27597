"""What can go wrong. The text of each error is a sentence for a player."""

from cassino.text import Message, WordedError, Words


class CassinoError(WordedError, ValueError):
    """Any input that the game refuses."""


class NotationError(CassinoError):
    """Text that is not a card or a move."""


class IllegalMoveError(CassinoError):
    """A move that the rules do not allow here."""


class RulesError(CassinoError):
    """Rules that do not exist or make no sense together."""


class PositionError(CassinoError):
    """Cards that could not have been dealt, or could not lie this way."""


class TooManyMovesError(CassinoError):
    """A table so crowded that its moves cannot be listed."""


class NoCardsError(CassinoError):
    """A match whose cards were given has reached a round for which none were."""


class RecordError(CassinoError):
    """A record that cannot be read or written. `line` counts from 1."""

    def __init__(self, cause: Words, line: int | None = None) -> None:
        super().__init__(Message("Line {line}: {cause}", line=line, cause=cause) if line else cause)
        self.cause = cause
        self.line = line
