"""What cards are worth at a glance, in hundredths of a point, to players that do not look ahead."""

from cassino.game.cards import Card
from cassino.game.moves import Move
from cassino.game.position import Position, cards_moved
from cassino.game.rules import Rules


def card_worth(rules: Rules, card: Card) -> int:
    return 100 * rules.points(card) + 20 + 13 * (card.suit == "S")


def move_worth(position: Position, move: Move) -> int:
    """The worth of the cards moved, and of a sweep."""
    clears = len(move.loose) == len(position.table) and len(move.builds) == len(position.builds)
    sweep = move.kind == "take" and clears and position.rules.sweeps != "unscored"
    return sum(card_worth(position.rules, card) for card in cards_moved(position, move)) + 100 * sweep
