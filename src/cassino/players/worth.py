"""What cards are worth at a glance, in hundredths of a point, to players that do not look ahead."""

from cassino.game.cards import Card
from cassino.game.moves import Move
from cassino.game.position import Position, board_of, cards_moved
from cassino.game.rules import Rules

_MIDDLING_PRIME = 15


def card_worth(rules: Rules, card: Card) -> int:
    family = rules.family
    worth = 100 * rules.points(card) + 20 + 13 * (family.prize_suit >> card & 1)
    if rules.prime:
        return worth + 5 * max(rules.prime.worth[card] - _MIDDLING_PRIME, 0)
    return worth + 30 * (family.prize_rank >> card & 1)


def move_worth(position: Position, move: Move) -> int:
    """The worth of the cards moved, and of a sweep."""
    scores_sweeps = move.kind == "take" and position.rules.sweeps != "unscored"
    sweep = scores_sweeps and board_of(position).is_sweep(*move.packed)
    return sum(card_worth(position.rules, card) for card in cards_moved(position, move)) + 100 * sweep
