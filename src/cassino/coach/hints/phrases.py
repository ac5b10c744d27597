"""The parts that claims share: names for cards, moves and chances. Cards come as their stored codes."""

from collections.abc import Iterable, Sequence

from cassino.game.card_names import build_name, rank_name
from cassino.game.cards import CARD_BY_CODE, Card, mask_of
from cassino.game.effect import describe
from cassino.game.moves import Move
from cassino.game.position import Position
from cassino.game.rules import Rules
from cassino.text import Message, Plural, Words, either, listed

_MOST_NAMED = 4
_MOST_RANKS = 5
_HIGHEST_NUMERAL = 10


def both(first: Message, second: Message) -> Message:
    return Message("{claim}; {contrast}", claim=first, contrast=second)


def how_often(tenths: int) -> Message:
    if tenths in (0, 10):
        return Message("almost always") if tenths else Message("almost never")
    return Plural("about {count} time in 10", "about {count} times in 10", tenths)


def labels(codes: Sequence[str]) -> Words:
    return listed(CARD_BY_CODE[code].label for code in codes)


def prize_name(position: Position, card: Card) -> Words:
    """With its nickname, where it is the one card that a game turns on."""
    nickname = position.rules.family.nicknames.get(card)
    if not nickname or not position.rules.taking.one_set or not position.rules.points(card):
        return card.label
    return Message("{card} ({nickname})", card=card.label, nickname=nickname)


def rank_prize(rules: Rules) -> Message:
    """What the cards of the prize rank are collected for."""
    races = (race for race in rules.races.values() if race.tally.among == rules.family.prize_rank)
    return (rules.prime or next(races)).prize


def with_stake(position: Position, take: Message, cards: Iterable[Card]) -> Message:
    """Says what a take of these cards is good for, in a game where few cards score by themselves."""
    rules, mask = position.rules, mask_of(cards)
    if not rules.family.prize_rank:
        return take
    if count := (mask & rules.family.prize_rank).bit_count():
        # Translators: {take} is a clause, and {prize} is "the primiera" or "most sevens".
        return Plural(
            "{take} ({count} seven toward {prize})",
            "{take} ({count} sevens toward {prize})",
            count,
            take=take,
            prize=rank_prize(rules),
        )
    race = next(race for race in rules.races.values() if race.tally.among == rules.family.prize_suit)
    if count := (mask & rules.family.prize_suit).bit_count():
        # Translators: {take} is a clause, {cards} is like "2 coins", and {prize} is "most coins".
        return Message(
            "{take} ({cards} toward {prize})",
            take=take,
            cards=race.tally.counted(count),
            prize=race.prize,
        )
    return take


def total_on(position: Position) -> int:
    return sum(map(position.rules.value, position.table))


def haul(position: Position, codes: Sequence[str]) -> Words:
    if len(codes) <= _MOST_NAMED:
        return labels(codes)
    cards = Plural("{count} card", "{count} cards", len(codes))
    prizes = [code for code in codes if CARD_BY_CODE[code] in position.rules.prizes]
    if not 0 < len(prizes) <= _MOST_NAMED:
        return cards
    return Message("{cards} (with {prizes})", cards=cards, prizes=labels(prizes))


def any_of(
    position: Position, codes: Sequence[str], *, known: bool = False, counted: bool = False
) -> Message:
    """Unseen cards, by rank. `known` says that the other hand must hold them."""
    cards = [CARD_BY_CODE[code] for code in codes]
    if known:
        return Message("their {cards}", cards=either(card.label for card in cards))
    if len(cards) == 1:
        return Message("the unseen {card}", card=cards[0].label)
    if len({card.rank for card in cards}) > _MOST_RANKS:
        return Message("any of {number} unseen cards", number=len(cards))
    ranks = Message("any {ranks}", ranks=either(_taker_names(position, cards)))
    return Message("{any_rank} ({number} unseen)", any_rank=ranks, number=len(cards)) if counted else ranks


def _taker_names(position: Position, cards: Sequence[Card]) -> list[Words]:
    """A card that takes unlike the rest of its rank is named alone, after the ranks."""
    rules = position.rules

    def is_odd(card: Card) -> bool:
        others = (other for other in rules.family.pack if other.rank == card.rank and other != card)
        return all(rules.takes_as(other) != rules.takes_as(card) for other in others)

    ranks = _rank_names(position, [card for card in cards if not is_odd(card)])
    return [*ranks, *(card.label for card in cards if is_odd(card))]


def _rank_names(position: Position, cards: Sequence[Card]) -> list[Words]:
    """A court that counts as a numeral is called by that, whichever pack is on show."""
    values = {card.rank: (card, position.rules.value(card)) for card in cards}.values()
    return [str(value) if 1 < value <= _HIGHEST_NUMERAL else rank_name(card) for card, value in values]


def any_rank(position: Position, codes: Sequence[str]) -> Message:
    return Message("any {ranks}", ranks=either(_rank_names(position, [CARD_BY_CODE[code] for code in codes])))


def only(count: int) -> Message:
    """The lesser of two numbers of unseen cards."""
    if not count:
        return Message("no unseen card")
    return Plural("only {count} unseen card", "only {count} unseen cards", count)


def short_name(position: Position, move: Move) -> Message:
    effect = describe(position, move)
    if effect.left:
        build = build_name(effect.left.total, effect.left.multiple)
        if move.kind == "raise":
            return Message("raising to {build}", build=build)
        return Message("building {build}", build=build)
    if move.kind == "trail":
        return Message("trailing {card}", card=move.card.label)
    return Message("taking with {card}", card=move.card.label)
