"""What a player is sent. Every card in it comes from their seat's `View` or their seat's events."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

from cassino.display.choices import choices
from cassino.display.events import Event, events
from cassino.display.rules_summary import summary
from cassino.game.cards import CARD_BY_CODE, PACK, Card
from cassino.game.score import player_score, score_lines
from cassino.game.shuffle import seed_hash
from cassino.game.view import View
from cassino.hosting.daily.days import closes_at
from cassino.hosting.daily.result import spoiler_free
from cassino.hosting.matches.seat_names import seat_names
from cassino.hosting.matches.sitting import Sitting
from cassino.store.matches import UNDO
from cassino.store.results import seat_result
from cassino.web.matches.schemas import Aids, DailyView, MatchView, Player, Result, TableView
from cassino.web.matches.table_fields import PositionFields, position_fields, table_fields


def match_view(sitting: Sitting) -> MatchView:
    return MatchView(**_with_match_fields(sitting, position_fields(sitting.match.view(sitting.seat))))


def table_view(sitting: Sitting) -> TableView:
    match, seat = sitting.match, sitting.seat
    view = match.view(seat)
    players = _players(sitting, view)
    told = [] if sitting.stored.waiting else events(match, seat, [player.name for player in players])
    # Validating would copy every event, and all of it is this program's own typed data.
    return TableView.model_construct(
        **_with_match_fields(sitting, table_fields(view, sorted(_shown(told)))),
        mode=sitting.mode,
        level=sitting.level,
        round=len(match.rounds),
        players=players,
        choices=choices(view) if sitting.turn == seat else {},
        events=told,
        result=_result(sitting) if match.over else None,
        rematch_open=sitting.rematch_open,
        repeated=sitting.stored.repeated,
        aids=_aids(sitting),
        undos=sum(row.move == UNDO for row in sitting.rows),
        unseen=None if sitting.ranked or match.over or not sitting.scored else _unseen(view),
    )


def _with_match_fields(sitting: Sitting, position: PositionFields) -> dict[str, Any]:
    match, stored = sitting.match, sitting.stored
    return {
        **position,
        **({"hand": [], "table": []} if stored.waiting else {}),
        "id": sitting.id,
        "ply": sitting.ply,
        "turn": sitting.turn,
        "scores": list(match.scores),
        "over": match.over,
        "score": player_score(match, sitting.seat) if match.over and sitting.scored else None,
        "seed_hash": seed_hash(match.seed),
        "seed": match.seed.hex() if sitting.revealed else None,
        "daily": _daily(sitting),
        "practice": sitting.practice,
        "summary": summary(match.rules),
        "standard": stored.standard and not sitting.practice and not stored.repeated,
        "waiting": stored.waiting,
        "host": sitting.host_seat,
        "rematch": stored.rematch_id,
        "version": sitting.version,
    }


def _players(sitting: Sitting, view: View) -> list[Player]:
    stored, names = sitting.stored, seat_names(sitting.stored, sitting.seat)
    return [
        Player(
            name=names[seat],
            level=place.level,
            side=view.rules.side_of(seat),
            cards=0 if stored.waiting else view.hand_sizes[seat],
            free=seat in stored.free_seats,
            away=sitting.is_away(seat),
            left=place.has_left,
            stand_in=place.stand_in is not None,
            may_hand_over=sitting.may_hand_over(seat),
        )
        for seat, place in enumerate(stored.seats)
    ]


def _aids(sitting: Sitting) -> Aids | None:
    if not sitting.aided or sitting.match.over:
        return None
    on_turn = sitting.match.turn == sitting.seat
    return Aids(hint=on_turn, undo=on_turn and bool(sitting.own_plies))


def _unseen(view: View) -> dict[str, int]:
    """By rank: the cards that this round has yet to show the seat."""
    seen = {*view.opening, *chain(*view.hands), *(move.card for move in view.moves)}
    counts = Counter(card.rank for card in PACK if card not in seen)
    return {card.rank: counts[card.rank] for card in PACK}


def _daily(sitting: Sitting) -> DailyView | None:
    if sitting.day is None:
        return None
    share = spoiler_free(sitting) if sitting.match.over else None
    return DailyView(date=sitting.day, ranked=sitting.ranked, closes_at=closes_at(sitting.day), share=share)


def _shown(told: list[Event]) -> set[Card]:
    """The cards named in a view. Its events name them all, those in hand and on the table too."""
    return {CARD_BY_CODE[code] for event in told for code in _named_in(event)}


def _named_in(event: Event) -> Iterator[str]:
    if event["type"] == "deal":
        yield from (*event["hand"], *event["table"])
    elif event["type"] == "count":
        yield from event["leftovers"]["cards"]
    else:
        yield from (event["card"], *event["loose"])
        yield from event["result"]["cards"] if event["result"] else ()
        for cards in (*event["sets"], *(pile["scoring"] for pile in event["piles"])):
            yield from cards


def _result(sitting: Sitting) -> Result:
    match, seat = sitting.match, sitting.seat
    return Result(
        outcome=seat_result(match, seat).outcome,
        winners=list(match.winners),
        lines=score_lines(match, seat) if sitting.scored else [],
    )
