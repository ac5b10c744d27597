"""Cassino: the classic game and twenty-one, with their house rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cassino.game.cards import ALL_CARDS, CARD_BY_CODE, HIGH_ACE, PACK, cards_in, mask_of
from cassino.game.families.family import Deal, Each, Family, Line, Most, Sweeps, Switch, Taking, Tally
from cassino.game.families.styles import FRENCH
from cassino.text import InContext, Message, Plural

if TYPE_CHECKING:
    from cassino.game.rules import Rules

BIG_CASINO = CARD_BY_CODE["TD"]
LITTLE_CASINO = CARD_BY_CODE["2S"]
_SPADES = mask_of(card for card in PACK if card.suit == "S")
_ACES = [card for card in PACK if card.rank == "A"]

CARDS_WON = Tally("cards", lambda count: Plural("{count} card", "{count} cards", count), ALL_CARDS)
SPADES_WON = Tally("spades", lambda count: Plural("{count} spade", "{count} spades", count), _SPADES)
_SWEEPS_MADE = Tally("sweeps", lambda count: Plural("{count} sweep", "{count} sweeps", count), None)

SWEEPS = Sweeps(Message("Sweeps"), _SWEEPS_MADE)
_BIG_CASINO_WON = Each(Message("Big casino"), {BIG_CASINO: 2})
SCORING_CARDS = (
    _BIG_CASINO_WON,
    Each(Message("Little casino"), {LITTLE_CASINO: 1}),
    Each(Message("Aces"), dict.fromkeys(_ACES, 1)),
)

_SWITCHES = {
    "count_out": Switch(
        "CountOut",
        Message("Count out"),
        Message("The first side to reach the target wins at once, even in mid-round."),
    ),
    "royal": Switch(
        "Royal",
        Message("Royal"),
        Message("Jacks count 11, queens 12 and kings 13, and play like any other number."),
    ),
    "aces_high": Switch(
        "AcesHigh", Message("Aces high"), Message("An ace takes as 1 or as 14, and builds go up to 14.")
    ),
    "spade": Switch(
        "Spade",
        Message("Spade"),
        Message("Each spade scores 1, or 2 for the ace, two and jack, and most spades scores nothing."),
        target=61,
    ),
    "draw": Switch(
        "Draw",
        InContext("house rule", "Draw"),
        Message("There is one deal. After that you draw a card each time you play, while any are left."),
    ),
    "matching_courts": Switch(
        "MatchingCourts",
        Message("Matching courts"),
        Message("A jack, queen or king takes one of its rank or three, never two."),
    ),
    "builds_in_sums": Switch(
        "BuildsInSums", Message("Builds in sums"), Message("A single build can be taken as part of a sum.")
    ),
    "last_to_add_owns": Switch(
        "LastToAddOwns",
        Message("Last to add owns"),
        Message("Whoever adds to a build last is its only owner."),
    ),
    "owners_may_trail": Switch(
        "OwnersMayTrail",
        Message("Owners may trail"),
        Message("You may trail while you own a build, if you keep its card."),
    ),
}


def _conflicts(rules: "Rules") -> Iterator[Message]:
    if rules.aces_high and not rules.royal:
        yield Message("Aces high needs Royal: an ace can count 14 only when the courts count 11 to 13.")
    if rules.matching_courts and rules.royal:
        yield Message("Matching courts can't go with Royal, where courts already take like numerals.")


def _taking(rules: "Rules") -> Taking:
    highest = 13 if rules.royal else 10
    return Taking(
        values={card: card // 4 + 1 if card // 4 < highest else 0 for card in PACK},
        takes_as=dict.fromkeys(_ACES, (1, HIGH_ACE)) if rules.aces_high else {},
        of_own_rank=(1, 3) if rules.matching_courts else (1,),
        highest_build=HIGH_ACE if rules.aces_high else highest,
    )


def _count(rules: "Rules") -> list[Line]:
    lines: list[Line] = [Most(Message("most cards"), CARDS_WON, 3)]
    if rules.spade:
        spades = {card: 2 if card.rank in "A2J" else 1 for card in cards_in(_SPADES)}
        other_aces = {ace: 1 for ace in _ACES if ace not in spades}
        lines += [
            Each(Message("Spades"), spades, SPADES_WON),
            _BIG_CASINO_WON,
            Each(Message("Other aces"), other_aces),
        ]
    else:
        lines += [Most(Message("most spades"), SPADES_WON, 1), *SCORING_CARDS]
    return lines if rules.sweeps == "unscored" else [*lines, SWEEPS]


CLASSIC = Family(
    name="classic",
    title=Message("Classic"),
    pack=PACK,
    style=FRENCH,
    seats=(2, 3, 4),
    deal=Deal(opening=4, first_hand=4, later_hands=4, call=InContext("dealer's call", "Last")),
    taking=_taking,
    count=_count,
    prize_suit=_SPADES,
    target=21,
    sweeps="scored",
    sweeps_settable=True,
    sweep_name=InContext("sweep", "sweep"),
    a_sweep=Message("a sweep"),
    sweep_cry=Message("Sweep!"),
    switches=_SWITCHES,
    conflicts=_conflicts,
    nicknames={BIG_CASINO: Message("big casino"), LITTLE_CASINO: Message("little casino")},
)
TWENTY_ONE = replace(
    CLASSIC,
    name="twenty-one",
    title=Message("Twenty-one"),
    seats=(2,),
    deal=Deal(opening=0, first_hand=6, later_hands=5, call=InContext("dealer's call", "Cards")),
    sweeps="unscored",
)
PRESETS = {
    "Classic": (CLASSIC, None),
    "Twenty-one": (TWENTY_ONE, None),
    "Royal": (CLASSIC, "royal"),
    "Spade": (CLASSIC, "spade"),
    "Draw": (CLASSIC, "draw"),
}
"""Games that people know by name: a rule set, and the house rule that makes it. Browsers store the keys."""
