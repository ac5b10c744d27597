"""The table as one viewer sees it, in a match, a lesson, a puzzle or a review alike."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NotRequired

from typing_extensions import TypedDict

from cassino.display.brief import brief
from cassino.display.choices import Choice, choices
from cassino.display.events import Event, call_of
from cassino.display.packs import hand_values, marked_cards, rank_values
from cassino.display.pieces import BuildData, PileData, TallyData, build_data, pile_data, tally_data
from cassino.display.rivals import RIVALS
from cassino.display.rules_summary import house_names, summary
from cassino.display.viewer import Viewer
from cassino.game.cards import CARD_BY_CODE, codes
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.text import Language


class PlayerData(TypedDict):
    name: str
    you: bool
    level: str | None
    label: str | None
    """Says that the seat is a computer's, and at which level."""
    side: int
    cards: int
    hand: NotRequired[list[str]]
    """Only where it lies face up."""


class BriefEntry(TypedDict):
    term: str
    text: str


class RulesData(TypedDict):
    target: int | None
    round_points: int
    """All that a round can give, sweeps and runs aside."""
    deal_size: int
    """How many cards each later deal takes from the stock."""
    summary: list[str]
    house_names: list[str]
    sweeps_score: bool
    tally: list[TallyData]
    values: dict[str, int]
    """By rank."""
    suits: str
    deals: int
    brief: list[BriefEntry]
    sweep_cry: str
    building: bool
    must_take: bool
    """A card takes just one set, and must if it can."""
    together: int
    """What a played card and its set add up to, or 0 if that depends on the card."""
    prime: str | None
    """The name of the point for the best card of each suit."""


class TableView(RulesData):
    id: str
    ply: int
    round: int
    seat: int
    turn: int | None
    dealer: int
    deals_left: int
    call: str | None
    hand: list[str]
    table: list[str]
    builds: list[BuildData]
    players: list[PlayerData]
    scores: list[int]
    """By seat."""
    piles: list[PileData]
    """By side."""
    points: dict[str, int]
    nicknames: dict[str, str]
    """Like `points` and the next two, only for cards that the view shows."""
    marked: list[str]
    hand_values: dict[str, list[int]]
    choices: dict[str, Choice]
    events: list[Event]


def table_view(
    table_id: str,
    played: Round,
    viewer: Viewer,
    events: list[Event],
    *,
    levels: Sequence[str | None] = (),
    face_up: Container[int] = (),
    paused: bool = False,
    number: int | None = None,
    view: View | None = None,
) -> TableView:
    """`events` lead up to the round as it stands, whose `number` is by default the last one's.

    While it is `paused`, it is nobody's turn. A caller who has made the viewer's `view` may pass it.
    """
    rules, view = played.rules, view or played.view(viewer.seat)
    number = number or (events[-1]["round"] if events else 1)
    turn = None if paused else played.turn
    players: list[PlayerData] = [
        {
            "name": viewer.say(viewer.name_of(seat)),
            "you": viewer.is_you(seat),
            "level": level,
            "label": viewer.say(RIVALS[level].label) if level else None,
            "side": rules.side_of(seat),
            "cards": cards,
        }
        for seat, (cards, level) in enumerate(zip_longest(view.hand_sizes, levels))
    ]
    builds = [build_data(build) for build in view.builds]
    piles = [pile_data(rules, pile) for pile in view.piles]
    shown = {code for event in events for code in _named_in(event)}
    shown.update(*(build["cards"] for build in builds), *(pile["prizes"] for pile in piles))
    for seat, player in enumerate(players):
        if seat in face_up:
            player["hand"] = codes(played.view(seat).hand)
            shown.update(player["hand"])
    cards = {CARD_BY_CODE[code] for code in shown}
    won = played.points if played.over else (0,) * rules.seats
    return {
        **rules_data(rules, viewer.language),
        "id": table_id,
        "ply": (number - 1) * rules.plays + len(played.moves),
        "round": number,
        "seat": view.seat,
        "turn": turn,
        "dealer": view.dealer,
        "deals_left": view.deals_left,
        "call": call_of(played, viewer.language),
        "hand": codes(view.hand),
        "table": codes(view.table),
        "builds": builds,
        "players": players,
        "scores": [before + points for before, points in zip(view.scores, won, strict=True)],
        "piles": piles,
        "points": {str(card): points for card, points in rules.scoring_cards.items() if card in cards},
        "nicknames": {
            str(card): viewer.say(name) for card, name in rules.family.nicknames.items() if card in cards
        },
        "marked": codes(sorted(marked_cards(rules) & cards)),
        "hand_values": {
            str(card): list(totals) for card, totals in hand_values(rules).items() if card in cards
        },
        "choices": choices(view, viewer.language) if turn == view.seat else {},
        "events": events,
    }


@lru_cache(maxsize=256)
def rules_data(rules: Rules, language: Language) -> RulesData:
    return {
        "target": rules.target,
        "round_points": rules.round_points,
        "deal_size": rules.seats * rules.deal_sizes[-1],
        "summary": [language.say(line) for line in summary(rules)],
        "house_names": [language.say(name) for name in house_names(rules)],
        "sweeps_score": rules.sweeps != "unscored",
        "tally": tally_data(rules, language),
        "values": rank_values(rules),
        "suits": rules.family.style.key,
        "deals": len(rules.deal_sizes),
        "brief": [{"term": language.say(term), "text": language.say(text)} for term, text in brief(rules)],
        "sweep_cry": language.say(rules.family.sweep_cry),
        "building": rules.builds,
        "must_take": rules.must_take,
        "together": rules.taking.together,
        "prime": language.say(rules.prime.label) if rules.prime else None,
    }


def unseen_ranks(view: View) -> dict[str, int]:
    """By rank: the cards that this round has yet to show the seat."""
    pack = view.rules.family.pack
    seen = {*view.opening, *chain(*view.hands), *(move.card for move in view.moves)}
    counts = Counter(card.rank for card in pack if card not in seen)
    return {card.rank: counts[card.rank] for card in pack}


def _named_in(event: Event) -> Iterator[str]:
    if event["type"] == "deal":
        yield from (*event["hand"], *event["table"])
        return
    for pile in event["piles"]:
        yield from pile["prizes"]
    if event["type"] == "count":
        yield from event["leftovers"]["cards"]
        return
    yield event["card"]
    for cards in (event["result"]["cards"] if event["result"] else (), *event["sets"]):
        yield from cards
