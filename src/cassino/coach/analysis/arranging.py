"""From a sketch to a whole round: refuse what can't be, assume what was not said, and deal the rest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from cassino.coach.analysis.sketch import Sketch, SketchedBuild
from cassino.coach.set_position import COMPUTER, PLAYER, SEATS, SetPosition
from cassino.game.card_names import a_card_of
from cassino.game.cards import Card, Cards
from cassino.game.dealing import Dealing
from cassino.game.errors import PositionError
from cassino.game.legality import NO_COURTS_IN_BUILDS
from cassino.game.position import Build
from cassino.game.sums.sets import split
from cassino.game.view import Midway, Pile
from cassino.players.chance import Chance
from cassino.text import Message, Plural, Words, listed

_FEW = 12
"""Up to so many cards, those assumed to be won are the least telling. More are a fair sample of the pack."""


@dataclass(frozen=True)
class Arrangement:
    start: SetPosition
    assumptions: list[Message]


class _Moment(NamedTuple):
    """A point in the round at which the player would hold so many cards."""

    deal: int
    dealer: int
    dealt: int
    held: tuple[int, int]
    ply: int
    unnamed: int
    """How many cards have been played that the sketch does not name. They must have been won."""


def arrange(sketch: Sketch) -> Arrangement:
    """A sketch always gets the same cards, so that its link plays the same for everyone."""
    if not sketch.hand:
        raise PositionError(Message("Put at least one card in your hand."))
    builds = _builds(sketch)
    moment = _moment(sketch, builds)
    chance, named = Chance(sketch.cards), set(sketch.cards)
    spare = [card for card in sketch.rules.family.pack if card not in named]
    spare.sort(key=lambda _: chance.below(1 << 30))
    theirs = _their_hand(sketch, builds, spare, moment.held[COMPUTER])
    piles = _piles(sketch, _taken_from(spare, _to_be_won(sketch, spare, moment)))
    stock = iter(spare)
    sizes = sketch.rules.deal_sizes
    deals = [
        *[((), ())] * moment.deal,
        (sketch.hand, _sorted([*theirs, *islice(stock, moment.held[COMPUTER] - len(theirs))])),
        *(tuple(_sorted(list(islice(stock, size))) for _ in SEATS) for size in sizes[moment.deal + 1 :]),
    ]
    midway = Midway(moment.ply, moment.deal, builds, piles, _last_taker(sketch, piles))
    start = SetPosition(Dealing(sketch.table, tuple(deals), midway), 1 - moment.dealer, rules=sketch.rules)
    return Arrangement(start, list(_assumptions(sketch, moment, piles)))


def _sorted(cards: list[Card]) -> Cards:
    return tuple(sorted(cards))


def _labels(cards: Cards) -> Words:
    return listed(card.label for card in cards)


def _builds(sketch: Sketch) -> tuple[Build, ...]:
    builds = sorted((_build(sketch, each) for each in sketch.builds), key=lambda build: build.total)
    totals = [build.total for build in builds]
    if twice := next((total for total in totals if totals.count(total) > 1), None):
        raise PositionError(Message("There are two builds of {total}, which would be one.", total=twice))
    hand = list(sketch.hand)
    for total in (build.total for build in builds if PLAYER in build.owners):
        if not _taken_from(hand, _taker(sketch, hand, total)):
            raise PositionError(
                Message(
                    "To own a build of {total} you must hold {a_card}.", total=total, a_card=a_card_of(total)
                )
            )
    return tuple(builds)


def _build(sketch: Sketch, sketched: SketchedBuild) -> Build:
    rules, cards = sketch.rules, sketched.cards
    values = [rules.value(card) for card in cards]
    if len(cards) < 2:
        raise PositionError(Message("A build needs at least two cards."))
    if 0 in values:
        raise PositionError(NO_COURTS_IN_BUILDS)
    totals = [total for total in range(rules.highest_build, 0, -1) if split(values, total)]
    if not totals:
        raise PositionError(
            Message(
                "{cards} don't split into equal sets of {highest} or less, so they are no build.",
                cards=_labels(cards),
                highest=rules.highest_build,
            )
        )
    if sketched.total is not None and sketched.total not in totals:
        raise PositionError(
            Message("{cards} don't make a build of {total}.", cards=_labels(cards), total=sketched.total)
        )
    hand = list(sketch.hand if PLAYER in sketched.owners else sketch.their_hand)
    total = sketched.total or next((each for each in totals if _taker(sketch, hand, each)), totals[0])
    return Build(total, cards, sum(values) > total, sketched.owners)


def _taker(sketch: Sketch, cards: list[Card], total: int) -> list[Card]:
    """The first of the cards that could take a build, if any could."""
    return [card for card in cards if total in sketch.rules.takes_as(card)][:1]


def _taken_from(heap: list[Card], cards: list[Card]) -> list[Card]:
    for card in cards:
        heap.remove(card)
    return cards


def _moments(sketch: Sketch) -> Iterator[_Moment]:
    """The likeliest first."""
    rules, mine = sketch.rules, len(sketch.hand)
    held = {dealer: (mine, mine + (sketch.turn == COMPUTER) - (dealer == PLAYER)) for dealer in SEATS}
    said_in_full = [dealer for dealer in SEATS if 0 < len(sketch.their_hand) == held[dealer][COMPUTER]]
    dealers = [sketch.dealer] if sketch.dealer is not None else said_in_full or [COMPUTER, PLAYER]
    for deal, dealt in enumerate(rules.deal_sizes):
        for dealer in dealers:
            ply = len(SEATS) * sum(rules.deal_sizes[: deal + 1]) - sum(held[dealer])
            yield _Moment(deal, dealer, dealt, held[dealer], ply, rules.opening + ply - len(sketch.played))


def _moment(sketch: Sketch, builds: tuple[Build, ...]) -> _Moment:
    moments, last = list(_moments(sketch)), len(sketch.rules.deal_sizes) - 1
    owned = [sum(seat in build.owners for build in builds) for seat in SEATS]
    won = sum(len(pile.cards) for pile in sketch.piles)

    def require(holds: Callable[[_Moment], object], otherwise: Message) -> None:
        moments[:] = filter(holds, moments)
        if not moments:
            raise PositionError(otherwise)

    require(
        lambda moment: sketch.deals_left in (None, last - moment.deal),
        Message("At most {most} deals can be still to come.", most=last),
    )
    require(
        lambda moment: max(moment.held) <= moment.dealt,
        Message("A hand has at most {most} cards.", most=moments[0].dealt)
        if len(sketch.hand) > moments[0].dealt
        else Message("The dealer plays second, so it can't be their turn while your hand is full."),
    )
    most = max(moment.held[COMPUTER] for moment in moments)
    require(
        lambda moment: len(sketch.their_hand) <= moment.held[COMPUTER],
        Plural(
            "Turns alternate, so they can hold at most {count} card now.",
            "Turns alternate, so they can hold at most {count} cards now.",
            most,
        ),
    )
    require(
        lambda moment: owned[COMPUTER] <= moment.held[COMPUTER],
        Message("They hold too few cards to take their builds with."),
    )
    require(
        lambda moment: all(owned[seat] <= moment.dealt - moment.held[seat] for seat in SEATS),
        Message("Each build cost its owner a card from this deal, so that hand can't be so full."),
    )
    require(
        lambda moment: moment.unnamed >= 0,
        Plural(
            "Too many cards are on the table or won: only {count} can have been laid down by then.",
            "Too many cards are on the table or won: only {count} can have been laid down by then.",
            max(moment.unnamed for moment in moments) + len(sketch.played),
        ),
    )
    require(
        lambda moment: (
            moment.deal < last or not moment.unnamed or len(sketch.their_hand) == moment.held[COMPUTER]
        ),
        Message("This is the last deal, where every card is known. Add their hand, or all the cards won."),
    )
    # A take wins two cards at least, so another moment is likelier than one with a single card won.
    return min(moments, key=lambda moment: won + moment.unnamed == 1)


def _their_hand(sketch: Sketch, builds: tuple[Build, ...], spare: list[Card], size: int) -> list[Card]:
    """The cards that are said, and those that their builds prove."""
    hand, free = list(sketch.their_hand), list(sketch.their_hand)
    for total in (build.total for build in builds if COMPUTER in build.owners):
        if _taken_from(free, _taker(sketch, free, total)):
            continue
        proven = _taken_from(spare, _taker(sketch, spare, total))
        hand += proven
        if not proven or len(hand) > size:
            raise PositionError(
                Message(
                    "To own a build of {total} they must hold {a_card}.", total=total, a_card=a_card_of(total)
                )
            )
    return hand


def _to_be_won(sketch: Sketch, spare: list[Card], moment: _Moment) -> list[Card]:
    rules, in_sight = sketch.rules, {card.rank for card in sketch.cards}

    def telling(card: Card) -> tuple[object, ...]:
        return (
            rules.points(card),
            rules.family.prize_rank >> card & 1,
            rules.family.prize_suit >> card & 1,
            card.rank in in_sight,
            rules.prime.worth[card] if rules.prime else 0,
            rules.value(card) > 0,
        )

    return (sorted(spare, key=telling) if moment.unnamed <= _FEW else spare)[: moment.unnamed]


def _piles(sketch: Sketch, assumed: list[Card]) -> tuple[Pile, ...]:
    """The smaller pile gets the assumed cards, two at a time as a take would give them."""
    piles = [list(pile.cards) for pile in sketch.piles]
    first = COMPUTER if sketch.last_taker is None else sketch.last_taker
    while assumed:
        seat = min((first, 1 - first), key=lambda each: len(piles[each]) - 2 * sketch.piles[each].sweeps)
        take = 3 if len(assumed) == 3 else 2
        piles[seat] += assumed[:take]
        assumed = assumed[take:]
    if any(2 * pile.sweeps > len(cards) for pile, cards in zip(sketch.piles, piles, strict=True)):
        raise PositionError(
            Message("A sweep wins at least two cards, and too few are won for so many sweeps.")
        )
    return tuple(replace(pile, cards=_sorted(cards)) for pile, cards in zip(sketch.piles, piles, strict=True))


def _last_taker(sketch: Sketch, piles: tuple[Pile, ...]) -> int | None:
    if sketch.last_taker is None:
        return next((seat for seat in (COMPUTER, PLAYER) if piles[seat].cards), None)
    if not piles[sketch.last_taker].cards:
        raise PositionError(Message("Whoever took last must have won some cards."))
    return sketch.last_taker


def _assumptions(sketch: Sketch, moment: _Moment, piles: tuple[Pile, ...]) -> Iterator[Message]:
    yield Message("It is deal {deal} of {deals}.", deal=moment.deal + 1, deals=len(sketch.rules.deal_sizes))
    held = moment.held[COMPUTER]
    if moment.dealer == PLAYER:
        yield Plural(
            "You dealt, and they hold {count} card.", "You dealt, and they hold {count} cards.", held
        )
    else:
        yield Plural("They dealt, and hold {count} card.", "They dealt, and hold {count} cards.", held)
    yours, theirs = (
        tuple(card for card in pile.cards if card not in said.cards)
        for pile, said in zip(piles, sketch.piles, strict=True)
    )
    if yours:
        yield Message("You are taken to have won {cards}.", cards=_labels(yours))
    if theirs:
        yield Message("They are taken to have won {cards}.", cards=_labels(theirs))
    if sketch.last_taker is None and all(pile.cards for pile in piles):
        yield Message("They took last.")
