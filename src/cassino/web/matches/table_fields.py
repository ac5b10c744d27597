"""The fields of a reply that a seat's `View` settles, in a match, a review or a set position alike."""

from collections.abc import Iterable
from typing import Any, TypedDict

from cassino.display.events import BuildData, PileData, build_data, pile_data
from cassino.display.rules_summary import house_names
from cassino.game.cards import PACK, Card, codes, mask_of
from cassino.game.position import board_of
from cassino.game.view import View


class PositionFields(TypedDict):
    rules: str
    seats: int
    partners: bool
    house: dict[str, Any]
    target: int | None
    seat: int
    hand: list[str]
    table: list[str]
    builds: list[BuildData]


class TableFields(PositionFields):
    house_names: list[str]
    sweeps_score: bool
    piles: list[PileData]
    dealer: int
    deals_left: int
    call: str | None
    values: dict[str, int]
    points: dict[str, int]


def position_fields(view: View) -> PositionFields:
    rules = view.rules
    return {
        "rules": rules.name,
        "seats": rules.seats,
        "partners": rules.partners,
        "house": rules.house,
        "target": rules.target,
        "seat": view.seat,
        "hand": codes(view.hand),
        "table": codes(view.table),
        "builds": [build_data(build) for build in view.builds],
    }


def table_fields(view: View, priced: Iterable[Card] = PACK) -> TableFields:
    """`priced` are the cards whose points are given."""
    rules, board = view.rules, board_of(view)
    return {
        **position_fields(view),
        "house_names": house_names(rules),
        "sweeps_score": rules.sweeps != "unscored",
        "piles": [pile_data(board, mask_of(pile.cards), pile.sweeps) for pile in view.piles],
        "dealer": view.dealer,
        "deals_left": view.deals_left,
        "call": view.call,
        "values": {card.rank: rules.value(card) for card in PACK if rules.value(card)},
        "points": {str(card): rules.points(card) for card in priced if rules.points(card)},
    }
