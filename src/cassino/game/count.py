"""The count at the end of a round, line by line."""

from typing_extensions import TypedDict

from cassino.game.cards import ACES, ALL_CARDS, BIG_CASINO, LITTLE_CASINO, SPADES
from cassino.game.round import Round


class CountLine(TypedDict):
    label: str
    noun: str
    counts: list[int]
    points: list[int]


def count_lines(finished: Round) -> list[CountLine]:
    """Each line gives, by side, how many of its `noun` it has and what they score."""
    rules, board = finished.rules, finished.board
    sides = range(rules.sides)

    def counts(among: int) -> list[int]:
        return [(board.pile(side) & among).bit_count() for side in sides]

    def majority(noun: str, among: int, prize: int) -> CountLine:
        points = [prize * board.has_most(side, among) for side in sides]
        return {"label": f"Most {noun}s", "noun": noun, "counts": counts(among), "points": points}

    def scoring(label: str, among: int, noun: str = "") -> CountLine:
        points = [board.terms.card_points(board.pile(side) & among) for side in sides]
        return {"label": label, "noun": noun, "counts": counts(among), "points": points}

    lines = [majority("card", ALL_CARDS, rules.most_cards_points)]
    big_casino = scoring("Big casino", 1 << BIG_CASINO)
    if rules.spade:
        lines += [scoring("Spades", SPADES, "spade"), big_casino, scoring("Other aces", ACES & ~SPADES)]
    else:
        lines.append(majority("spade", SPADES, rules.most_spades_points))
        lines += [big_casino, scoring("Little casino", 1 << LITTLE_CASINO), scoring("Aces", ACES)]
    if rules.sweeps != "unscored":
        points = [board.sweep_points(side) for side in sides]
        lines.append(
            {"label": "Sweeps", "noun": "sweep", "counts": board.sweeps[: rules.sides], "points": points}
        )
    return lines
