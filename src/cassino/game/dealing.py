"""Who gets which cards in a round."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from cassino.game.cards import Cards, repeated
from cassino.game.errors import PositionError
from cassino.game.position import check_in_pack
from cassino.game.rules import Rules
from cassino.game.shuffle import shuffles
from cassino.game.view import Midway
from cassino.text import counted


@dataclass(frozen=True)
class Dealing:
    """The opening table, and `deals[deal][seat]`. A hand that is not known is empty."""

    table: Cards
    deals: tuple[tuple[Cards, ...], ...]
    midway: Midway | None = None


def deal_round(rules: Rules, dealer: int, seed: bytes, round_number: int) -> Dealing:
    """The first deal from the seed that the rules let stand."""
    packs = shuffles(rules.family.pack, seed, round_number)
    return deal_pack(rules, dealer, next(pack for pack in packs if not rules.redeals(pack[: rules.opening])))


def deal_pack(rules: Rules, dealer: int, pack: Cards) -> Dealing:
    """The table comes off the top; then each deal gives a whole hand to each seat, from the dealer's left."""
    cards = iter(pack)
    table = tuple(sorted(islice(cards, rules.opening)))
    deals = []
    for size in rules.deal_sizes:
        in_turn = [tuple(sorted(islice(cards, size))) for _ in range(rules.seats)]
        deals.append(tuple(in_turn[(seat - dealer - 1) % rules.seats] for seat in range(rules.seats)))
    return Dealing(table, tuple(deals))


def known_to(seat: int, rules: Rules, table: Cards, hands: Iterable[Cards]) -> Dealing:
    """A dealing of which only one seat's hands are known."""
    seats = range(rules.seats)
    return Dealing(table, tuple(tuple(hand if other == seat else () for other in seats) for hand in hands))


def check_dealing(rules: Rules, dealing: Dealing, known_seat: int | None = None) -> None:
    """Refuse cards that could not have been dealt. With `known_seat`, only its hands so far are given."""
    if len(dealing.table) != rules.opening:
        raise PositionError(f"The table opens with {rules.opening} cards, not {len(dealing.table)}.")
    sizes = rules.deal_sizes
    if len(dealing.deals) > len(sizes) or (known_seat is None and len(dealing.deals) < len(sizes)):
        raise PositionError(f"A round has {len(sizes)} deals, not {len(dealing.deals)}.")
    for number, (hands, size) in enumerate(zip(dealing.deals, sizes, strict=False), start=1):
        if len(hands) != rules.seats:
            raise PositionError(f"Deal {number} needs a hand for each of {rules.seats} seats.")
        for seat, hand in enumerate(hands):
            if len(hand) != size and known_seat in (None, seat):
                raise PositionError(
                    f"Deal {number} gives each seat {counted(size, 'card')}, not {len(hand)}."
                )
    dealt = [card for hands in dealing.deals for hand in hands for card in hand]
    if twice := repeated([*dealing.table, *dealt]):
        raise PositionError(f"The {twice.label} is dealt twice.")
    check_in_pack(rules, [*dealing.table, *dealt])
    check_opening(rules, dealing.table)


def check_opening(rules: Rules, table: Cards) -> None:
    if (redeal := rules.family.deal.redeal) and rules.redeals(table):
        raise PositionError(redeal.rule)
