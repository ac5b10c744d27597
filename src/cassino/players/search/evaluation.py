"""What a board is worth to a side, in thousandths of a point ahead of the best other side."""

from array import array
from math import sqrt

from cassino.game import bits
from cassino.game.engine.board import Board
from cassino.players.search import collecting

POINT = 1000
MATCH = 200 * POINT


def _majority_odds(spread: float) -> "array[int]":
    """A smooth guess at who wins a majority, from -POINT to POINT, by cards still out and by lead."""
    odds = array("q")
    for out in range(53):
        for lead in range(-52, 53):
            settled = abs(lead) > out or not lead
            odds.append(((lead > 0) - (lead < 0)) * POINT if settled else _smooth(lead, spread * out))
    return odds


def _smooth(lead: int, variance: float) -> int:
    return round(POINT * lead / sqrt(lead * lead + variance))


# Cards are won several at a time, so a lead in cards is less safe than the same lead in the prize suit.
CARD_ODDS = _majority_odds(4.0)
SUIT_ODDS = _majority_odds(1.8)


def lead(board: Board, side: int, with_builds: bool) -> int:
    """Points in the piles plus the odds of the rest of the count; exact once the round is over.

    `with_builds` looks at every hand, and gives each build to the first seat in turn that can take it.
    """
    rulebook = board.rulebook
    over = board.over()
    if not (over or rulebook.builds):
        return _lead_in_every_line(board, side)
    own = _expected_pile(board, side) if with_builds else board.piles[side]
    untaken_cards = 52 - bits.size(own)
    untaken_suit = 13 - bits.size(own & rulebook.prize_suit)
    points = cards = suited = 0
    for other in range(rulebook.sides):
        if other != side:
            pile = _expected_pile(board, other) if with_builds else board.piles[other]
            points = max(points, board.points(other) if over else _points_in(board, other, pile))
            cards = max(cards, bits.size(pile))
            suited = max(suited, bits.size(pile & rulebook.prize_suit))
            untaken_cards -= bits.size(pile)
            untaken_suit -= bits.size(pile & rulebook.prize_suit)
    if over:
        return (board.points(side) - points) * POINT
    card_race = untaken_cards * 105 + 52 + bits.size(own) - cards
    suit_race = untaken_suit * 105 + 52 + bits.size(own & rulebook.prize_suit) - suited
    return (_points_in(board, side, own) - points) * POINT + majorities(board, card_race, suit_race)


def _lead_in_every_line(board: Board, side: int) -> int:
    rulebook = board.rulebook
    open_cards = rulebook.pack & ~(board.piles[0] | board.piles[1] | board.piles[2] | board.piles[3])
    points = 0
    for other in range(rulebook.sides):
        if other != side:
            points = max(points, _points_in(board, other, board.piles[other]))
    value = (_points_in(board, side, board.piles[side]) - points) * POINT
    for race in range(rulebook.races):
        among = rulebook.race_cards[race]
        value += race_odds(board, race, bits.size(open_cards & among), ahead_in(board, side, among))
    if rulebook.prime_points or rulebook.run_cards:
        value += collecting.lead(board, side, open_cards)
    return value


def ahead_in(board: Board, side: int, among: int) -> int:
    """How many more of these cards a side has than the best other."""
    most = 0
    for other in range(board.rulebook.sides):
        if other != side:
            most = max(most, bits.size(board.piles[other] & among))
    return bits.size(board.piles[side] & among) - most


def race_odds(board: Board, race: int, out: int, ahead: int) -> int:
    """What one of the majorities is worth, with so many of its cards still out."""
    at = out * 105 + 52 + ahead
    odds = CARD_ODDS[at] if board.rulebook.race_cards[race] == board.rulebook.pack else SUIT_ODDS[at]
    return odds * board.rulebook.race_points[race]


def majorities(board: Board, card_race: int, suit_race: int) -> int:
    """What the two majorities are worth. A race is 105 × its cards still out + 52 + the lead."""
    rulebook = board.rulebook
    return (
        CARD_ODDS[card_race] * rulebook.most_cards_points + SUIT_ODDS[suit_race] * rulebook.most_suit_points
    )


def match_bonus(board: Board, side: int) -> int:
    """Winning or losing the match outweighs any number of points."""
    winner = board.winner() if board.rulebook.target and board.over() else -1
    if winner < 0:
        return 0
    return MATCH if winner == side else -MATCH


def _points_in(board: Board, side: int, pile: int) -> int:
    return board.rulebook.card_points(pile) + board.sweeps[side] * board.rulebook.sweep_points


def _expected_pile(board: Board, side: int) -> int:
    pile = board.piles[side]
    builds = board.built
    seat = board.turn
    for _ in range(board.rulebook.seats if builds else 0):
        taken = builds & (board.owned[seat] | board.rulebook.totals_held(board.hands[seat]))
        if seat % board.rulebook.sides == side:
            pile |= board.cards_in_builds(taken)
        builds &= ~taken
        seat = (seat + 1) % board.rulebook.seats
    return pile
