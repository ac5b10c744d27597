"""What can go wrong. The text of each error is a sentence for a player."""


class CassinoError(ValueError):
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
