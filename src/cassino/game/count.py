"""The count of a round, by its family's lines."""

from cassino.game.cards import mask_of
from cassino.game.families.family import Each, LastTake, Line, Most, Prime, Run, Sweeps, Tally
from cassino.game.round import Round
from cassino.game.view import Pile


def tallied(tally: Tally, pile: Pile) -> int:
    return pile.sweeps if tally.among is None else (mask_of(pile.cards) & tally.among).bit_count()


def number_in(line: Line, pile: Pile) -> int:
    """How many a pile has of what the line is about."""
    match line:
        case Most() | Sweeps():
            return tallied(line.tally, pile)
        case Each():
            return sum(card in line.points for card in pile.cards)
        case Prime():
            return line.total(pile.cards)
        case Run():
            return len(line.held(pile.cards))
        case LastTake():
            return 0


def line_points(played: Round, line: Line, side: int) -> int:
    """What a side has made sure of on this line so far."""
    match line:
        case Most():
            return line.points * played.board.has_most(side, line.tally.among or 0)
        case Each():
            return sum(line.points.get(card, 0) for card in played.pile(side).cards)
        case Sweeps():
            return played.board.sweep_points(side)
        case Prime():
            return line.points * played.board.has_prime(side)
        case Run():
            return number_in(line, played.pile(side))
        case LastTake():
            return line.points * played.board.took_last(side)
