"""What a player is sent. Every card in it comes from their seat's `View` or their seat's events."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import chain

from cassino.game.cards import CARD_BY_CODE, PACK, Card, codes, mask_of
from cassino.game.choices import choices
from cassino.game.events import Event, build_data, events, pile_data
from cassino.game.house_rules import summary as rules_summary
from cassino.game.position import board_of
from cassino.game.score import player_score, score_lines
from cassino.game.shuffle import seed_hash
from cassino.game.view import View
from cassino.hosting.daily import closes_at
from cassino.hosting.daily_result import spoiler_free
from cassino.hosting.seat_names import seat_names
from cassino.hosting.sitting import Sitting
from cassino.store.matches import UNDO
from cassino.store.results import seat_result
from cassino.web.schemas import Aids, DailyView, Player, Result, TableView


@dataclass(frozen=True)
class Summary:
    """A match as the front page offers it. The player's own score comes first."""

    id: str
    level: str | None
    rules: str
    round: int
    scores: tuple[int, ...]
    day: date | None
    ranked: bool
    hand: list[str]
    waited: timedelta
    mode: str
    names: list[str]
    """Of each side, in the order of `scores`."""
    waiting: bool
    your_turn: bool


def summary(sitting: Sitting, waited: timedelta) -> Summary:
    match, rules, names = sitting.match, sitting.match.rules, seat_names(sitting.stored, sitting.seat)
    in_turn = [(sitting.seat + step) % rules.seats for step in range(rules.seats)]
    sides = [in_turn[first :: rules.sides] for first in range(rules.sides)]
    hidden = sitting.stored.waiting or sitting.mode == "local"
    return Summary(
        id=sitting.id,
        level=sitting.level,
        rules=match.rules.name,
        round=len(match.rounds),
        scores=tuple(match.scores[side[0]] for side in sides),
        day=sitting.day,
        ranked=sitting.ranked,
        hand=[] if hidden else codes(match.view(sitting.seat).hand),
        waited=waited,
        mode=sitting.mode,
        names=[" and ".join(names[seat] for seat in side) for side in sides],
        waiting=sitting.stored.waiting,
        your_turn=sitting.turn == sitting.seat,
    )


def match_view(sitting: Sitting) -> TableView:
    match, rules, seat = sitting.match, sitting.match.rules, sitting.seat
    view = match.view(seat)
    board = board_of(view)
    players, waiting = _players(sitting, view), sitting.stored.waiting
    told = [] if waiting else events(match, seat, [player.name for player in players])
    # Validating would copy every event, and all of it is this program's own typed data.
    return TableView.model_construct(
        id=sitting.id,
        rules=rules.name,
        seats=rules.seats,
        partners=rules.partners,
        seat=seat,
        hand=[] if waiting else codes(view.hand),
        table=[] if waiting else codes(view.table),
        builds=[build_data(build) for build in view.builds],
        ply=sitting.ply,
        turn=sitting.turn,
        scores=list(match.scores),
        over=match.over,
        score=player_score(match, seat) if match.over and sitting.scored else None,
        seed_hash=seed_hash(match.seed),
        seed=match.seed.hex() if sitting.revealed else None,
        daily=_daily(sitting),
        mode=sitting.mode,
        level=sitting.level,
        target=rules.target,
        round=len(match.rounds),
        dealer=view.dealer,
        deals_left=view.deals_left,
        call=view.call,
        players=players,
        piles=[pile_data(board, mask_of(pile.cards), pile.sweeps) for pile in view.piles],
        values={card.rank: rules.value(card) for card in PACK if rules.value(card)},
        points={str(card): rules.points(card) for card in sorted(_shown(told)) if rules.points(card)},
        choices=choices(view) if sitting.turn == seat else {},
        events=told,
        result=_result(sitting) if match.over else None,
        practice=sitting.practice,
        aids=_aids(sitting),
        undos=sum(row.move == UNDO for row in sitting.rows),
        unseen=None if sitting.ranked or match.over or not sitting.scored else _unseen(view),
        summary=rules_summary(rules),
        standard=sitting.stored.standard and not sitting.practice,
        waiting=waiting,
        host=sitting.host_seat,
        rematch=sitting.stored.rematch_id,
        version=sitting.version,
    )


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
