"""A round as one seat saw it happen: deals, moves and the count, ready for a page to play back."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from cassino.display.count import CountLine, count_line
from cassino.display.narration import SOMEONE_DOES, YOU_DO, sums, told, why_no_sweep
from cassino.display.opening import thrown_in, told_dealers_take
from cassino.display.pieces import BuildData, PileData, build_data, pile_data
from cassino.display.viewer import Viewer
from cassino.game.cards import Cards, codes
from cassino.game.effect import Effect
from cassino.game.match import Match
from cassino.game.moves import Kind, Move
from cassino.game.round import Round
from cassino.text import InContext, Joined, Language, Message, Plural, Words, listed


class _Event(TypedDict):
    step: int
    round: int
    text: str


class Redealt(TypedDict):
    tables: list[list[str]]
    rule: str


class DealersTake(TypedDict):
    text: str
    piles: list[PileData]
    earned: list[int]


class DealEvent(_Event):
    type: Literal["deal"]
    hand: list[str]
    table: list[str]
    cards: list[int]
    dealer: int
    deals_left: int
    call: str | None
    stock: int | None
    builds: NotRequired[list[BuildData]]
    """Only where a position is laid out."""
    redealt: NotRequired[Redealt]
    taken: NotRequired[DealersTake]
    """The dealer takes the `table` before the first move."""


class _Description(TypedDict):
    text: str
    move: str
    kind: Kind
    card: str
    loose: list[str]
    builds: list[int]
    sets: list[list[str]]
    sums: str
    result: BuildData | None
    sweep: bool
    no_sweep: NotRequired[str]
    """Why not, if it cleared the table."""


class MoveEvent(_Description):
    type: Literal["move"]
    step: int
    round: int
    ply: int
    seat: int
    piles: list[PileData]
    earned: list[int]


class Leftovers(TypedDict):
    seat: int | None
    cards: list[str]


class CountEvent(_Event):
    type: Literal["count"]
    counted_out: bool
    leftovers: Leftovers
    piles: list[PileData]
    lines: list[CountLine]
    points: list[int]
    scores: list[int]


Event = DealEvent | MoveEvent | CountEvent


def events(match: Match, viewer: Viewer) -> list[Event]:
    """This round's events. Until the viewer has moved in it, the last round's ending comes first."""
    number = len(match.rounds)
    current = round_events(match, number, viewer)
    if is_past_opening(match, viewer.seat, len(match.rounds[-1].moves)):
        return current
    previous = match.rounds[-2]
    own_plies = range(
        (viewer.seat - previous.dealer - 1) % match.rules.seats, len(previous.moves), match.rules.seats
    )
    return round_events(match, number - 1, viewer, previous.before(own_plies[-1])) + current


def is_past_opening(match: Match, seat: int, moves: int) -> bool:
    """Whether, that many moves into this round, the seat's `events` are this round's alone."""
    return len(match.rounds) == 1 or moves > (seat - match.rounds[-1].dealer - 1) % match.rules.seats


def round_events(match: Match, number: int, viewer: Viewer, since: Round | None = None) -> list[Event]:
    """All of them, or those `since` an earlier state of the round, which is played on."""
    rules, played = match.rules, match.rounds[number - 1]
    deals_a_hand = rules.seats if rules.draw else 1
    first_step = (number - 1) * (rules.plays + (len(rules.deal_sizes) - 1) * deals_a_hand + 2)
    teller = Teller(since or played.restarted(), number, viewer)
    if since:
        first_step += 1 + len(since.moves) + sum(since.deals_received[:deals_a_hand]) - deals_a_hand
        found = list(teller.carry_on(played.moves[len(since.moves) :]))
    else:
        opening = teller.opening(thrown_in(rules, match.seed, number, played.dealing.table))
        found = [opening, *teller.carry_on(played.moves)]
    for step, event in enumerate(found, start=first_step):
        event["step"] = step
    return found


def call_of(played: Round, language: Language) -> str | None:
    """What the dealer has called, once the last of several deals is made."""
    return (
        None
        if played.deals_left or len(played.rules.deal_sizes) == 1
        else language.say(played.rules.family.deal.call)
    )


@lru_cache(maxsize=8192)
def _described(effect: Effect, name: Words | None, a_sweep: Message, language: Language) -> _Description:
    """With no `name`, the mover is "you". Each view tells its whole round again, so most are told already."""
    move, words = effect.move, told(effect, YOU_DO) if name is None else told(effect, SOMEONE_DOES, name)
    # Translators: {a_sweep} is "a sweep", "a scopa", "an escoba", "a mökki" or "a tabbe".
    swept = Message("{move}: {a_sweep}!", move=words, a_sweep=a_sweep)
    text = swept if effect.sweep else Message("{move}.", move=words)
    return {
        "text": language.say(text),
        "move": str(move),
        "kind": move.kind,
        "card": str(move.card),
        "loose": codes(move.loose),
        "builds": list(move.builds),
        "sets": [[str(card) for part in parts for card in part.cards] for parts in effect.sets],
        "sums": language.say(sums(effect.sets)),
        "result": build_data(effect.left) if effect.left else None,
        "sweep": effect.sweep,
    }


class Teller:
    """Plays moves on a round, and tells them as the viewer sees them. The caller numbers the steps."""

    def __init__(self, played: Round, number: int, viewer: Viewer) -> None:
        self._round = played
        self._number = number
        self._viewer = viewer
        self._sides = range(played.rules.sides)
        self._piles = self._all_piles()

    def carry_on(self, moves: Sequence[Move]) -> Iterator[Event]:
        for move in moves:
            received = list(self._round.deals_received)
            yield self._move(move)
            if self._round.deals_received != received:
                yield self.deal(received)
        if self._round.over:
            yield self._count()

    def _all_piles(self) -> list[PileData]:
        return [pile_data(self._round.rules, self._round.pile(side)) for side in self._sides]

    def _of(self, seat: int, if_you: Message, if_another: Message, **parameters: object) -> Message:
        sentence = if_you if self._viewer.is_you(seat) else if_another
        return Message(sentence.id, name=self._viewer.names[seat], **parameters)

    def opening(self, thrown: Sequence[Cards]) -> DealEvent:
        """The first deal, after any tables that were `thrown` in."""
        played, say = self._round, self._viewer.say
        event = self.deal([0] * played.rules.seats)
        text: list[Words] = [event["text"]]
        if thrown and (redeal := played.rules.family.deal.redeal):
            event["redealt"] = {"tables": list(map(codes, thrown)), "rule": say(redeal.rule)}
            cards = listed(card.label for card in thrown[-1])
            text[:0] = [Message("The table was {cards}.", cards=cards), redeal.rule]
        if played.opening_sweeps:
            text.append(told_dealers_take(played, self._viewer))
            event["taken"] = {"text": say(text[-1]), "piles": self._piles, "earned": played.side_points}
        event["text"] = say(Joined(" ", text))
        return event

    def deal(self, before: list[int]) -> DealEvent:
        """`before` is how many deals each seat had received until this one."""
        played, rules, seat = self._round, self._round.rules, self._viewer.seat
        received = played.deals_received
        sizes = [sum(rules.deal_sizes[old:new]) for old, new in zip(before, received, strict=True)]
        if all(sizes):
            dealt = Message("You deal {size} cards each."), Message("{name} deals {size} cards each.")
            text = [self._of(played.dealer, *dealt, size=sizes[0])]
        else:
            text = [self._of(sizes.index(1), Message("You draw a card."), Message("{name} draws a card."))]
        if call := call_of(played, self._viewer.language):
            called = Message("You call “{call}”."), Message("{name} calls “{call}”.")
            text.append(self._of(played.dealer, *called, call=call))
        return {
            "type": "deal",
            "step": 0,
            "round": self._number,
            "text": self._viewer.say(Joined(" ", text)),
            "hand": codes(played.dealing.deals[before[seat]][seat]) if sizes[seat] else [],
            "table": [] if played.moves else codes(played.dealing.table),
            "cards": sizes,
            "dealer": played.dealer,
            "deals_left": played.deals_left,
            "call": call,
            "stock": rules.plays - sum(sum(rules.deal_sizes[:got]) for got in received)
            if rules.draw
            else None,
        }

    def _move(self, move: Move) -> MoveEvent:
        played, rules, viewer = self._round, self._round.rules, self._viewer
        seat = played.mover
        effect = played.replay_described(move)
        if move.kind == "take":
            side = rules.side_of(seat)
            self._piles = list(self._piles)
            self._piles[side] = pile_data(rules, played.pile(side, with_leftovers=False))
        name = None if viewer.is_you(seat) else viewer.names[seat]
        event: MoveEvent = {
            **_described(effect, name, rules.family.a_sweep, viewer.language),
            "type": "move",
            "step": 0,
            "round": self._number,
            "ply": (self._number - 1) * rules.plays + len(played.moves) - 1,
            "seat": seat,
            "piles": self._piles,
            "earned": played.side_points,
        }
        if not (effect.sweep or played.loose_cards or rules.builds):
            event["no_sweep"] = viewer.say(why_no_sweep(played))
            event["text"] = viewer.say(Joined(" ", [event["text"], event["no_sweep"]]))
        return event

    def _count(self) -> CountEvent:
        played, cards = self._round, self._round.leftovers
        taker, points = None if cards is None else played.last_taker, played.side_points
        shares = (
            Message("{side} {points}", side=self._side_name(side), points=points[side])
            for side in self._sides
        )
        text = filter(None, [self._ending(), Message("The count: {shares}.", shares=listed(shares))])
        return {
            "type": "count",
            "step": 0,
            "round": self._number,
            "text": self._viewer.say(Joined(" ", text)),
            "counted_out": cards is None,
            "leftovers": {"seat": taker, "cards": codes(cards or ())},
            "piles": self._all_piles(),
            "lines": [count_line(played, line, self._viewer.language) for line in played.rules.count],
            "points": points,
            "scores": [played.scores_before[side] + points[side] for side in self._sides],
        }

    def _ending(self) -> Message | None:
        cards, taker = self._round.leftovers, self._round.last_taker
        if cards is None:
            return Message("{target} is reached, so play stops.", target=self._round.rules.target)
        if not (left := len(cards)):
            return None
        if taker is None:
            return Plural(
                "Nobody gets the {count} leftover card.", "Nobody gets the {count} leftover cards.", left
            )
        if self._viewer.is_you(taker):
            return Plural("You get the {count} leftover card.", "You get the {count} leftover cards.", left)
        name = self._viewer.names[taker]
        return Plural(
            "{name} gets the {count} leftover card.",
            "{name} gets the {count} leftover cards.",
            left,
            name=name,
        )

    def _side_name(self, side: int) -> Words:
        viewer, rules = self._viewer, self._round.rules
        seats = sorted(range(side, rules.seats, rules.sides), key=lambda seat: not viewer.is_you(seat))
        you = InContext("inside a sentence", "you")
        return Joined(" & ", (you if viewer.is_you(seat) else viewer.names[seat] for seat in seats))
