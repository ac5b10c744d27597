"""Scopa, Scopone and Escoba: the games of the 40-card pack, in which a card takes one set, and must."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cassino.game.cards import CARD_BY_CODE, PACK, cards_in, mask_of
from cassino.game.families.cassino import CARDS_WON
from cassino.game.families.family import (
    Deal,
    Each,
    Family,
    Line,
    Most,
    Prime,
    Redeal,
    Run,
    Sweeping,
    Sweeps,
    Switch,
    Taking,
    Tally,
)
from cassino.game.families.styles import LATIN
from cassino.text import InContext, Message, Plural

if TYPE_CHECKING:
    from cassino.game.rules import Rules

_RANKS = "A234567JQK"
_PACK = tuple(card for card in PACK if card.rank in _RANKS)
_VALUES = {card: _RANKS.index(card.rank) + 1 for card in _PACK}
_PRIME_WORTH = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12, "J": 10, "Q": 10, "K": 10}
_ESCOBA_TOTAL = 15

_SEVEN_OF_COINS = CARD_BY_CODE["7D"]
_KING_OF_COINS = CARD_BY_CODE["KD"]
_COINS = mask_of(card for card in _PACK if card.suit == "D")
_ACES, _SEVENS, _KINGS = (mask_of(card for card in _PACK if card.rank == rank) for rank in "A7K")

_CARDS_WON = replace(CARDS_WON, among=mask_of(_PACK))
_COINS_WON = Tally("coins", lambda count: Plural("{count} coin", "{count} coins", count), _COINS)
_SEVENS_WON = Tally("sevens", lambda count: Plural("{count} seven", "{count} sevens", count), _SEVENS)
_SCOPAS_MADE = Tally("sweeps", lambda count: Plural("{count} scopa", "{count} scopas", count), None)
_ESCOBAS_MADE = Tally("sweeps", lambda count: Plural("{count} escoba", "{count} escobas", count), None)

_MAJORITIES = (Most(Message("most cards"), _CARDS_WON, 1), Most(Message("most coins"), _COINS_WON, 1))
_PRIMIERA = Prime(Message("the primiera"), Message("Primiera"), {c: _PRIME_WORTH[c.rank] for c in _PACK}, 1)


def _scopa_taking(rules: "Rules") -> Taking:
    return Taking(
        values=_VALUES,
        one_set=True,
        pair_first=True,
        fewest_cards=rules.fewest_cards,
        takes_all=cards_in(_ACES) if rules.ace_takes_all else (),
    )


def _scopa_count(rules: "Rules") -> list[Line]:
    lines: list[Line] = [*_MAJORITIES, Each(Message("Settebello"), {_SEVEN_OF_COINS: 1}), _PRIMIERA]
    if rules.re_bello:
        lines.append(Each(Message("Re bello"), {_KING_OF_COINS: 1}))
    if rules.napola:
        lines.append(Run(Message("Napola"), cards_in(_COINS), 3))
    return [*lines, Sweeps(Message("Scopas"), _SCOPAS_MADE)]


def _escoba_taking(rules: "Rules") -> Taking:
    lacking = {card: (_ESCOBA_TOTAL - value,) for card, value in _VALUES.items()}
    return Taking(values=_VALUES, takes_as=lacking, one_set=True, together=_ESCOBA_TOTAL)


def _escoba_count(rules: "Rules") -> list[Line]:
    setenta = replace(_PRIMIERA, prize=Message("the setenta"), label=Message("Setenta"))
    return [
        *_MAJORITIES,
        Each(Message("Seven of coins"), {_SEVEN_OF_COINS: 1}),
        setenta if rules.setenta else Most(Message("most sevens"), _SEVENS_WON, 1),
        Sweeps(Message("Escobas"), _ESCOBAS_MADE),
    ]


_DEAL = Deal(opening=4, first_hand=3, later_hands=3, call=InContext("dealer's call", "Last"))

SCOPA = Family(
    name="scopa",
    title=InContext("game", "Scopa"),
    pack=_PACK,
    style=LATIN,
    seats=(2, 3, 4),
    deal=replace(
        _DEAL, redeal=Redeal(_KINGS, 3, Message("A table with three or four kings is dealt again."))
    ),
    taking=_scopa_taking,
    count=_scopa_count,
    prize_suit=_COINS,
    prize_rank=_SEVENS,
    target=11,
    sweeps="scored",
    sweeping=Sweeping(barred="last card"),
    sweep_name=InContext("sweep", "scopa"),
    a_sweep=Message("a scopa"),
    sweep_cry=Message("Scopa!"),
    switches={
        "napola": Switch(
            "Napola",
            Message("Napola"),
            Message("The ace, 2 and 3 of coins score 3, and 1 more for each next coin in the run."),
        ),
        "re_bello": Switch("ReBello", Message("Re bello"), Message("The king of coins scores 1.")),
        "fewest_cards": Switch(
            "FewestCards",
            Message("Fewest cards"),
            Message("When there are several sets to take, you must take one with the fewest cards."),
        ),
        "ace_takes_all": Switch(
            "AceTakesAll",
            Message("Ace takes all"),
            Message("An ace takes the whole table, unless an ace lies there. That is no scopa."),
        ),
    },
    nicknames={_SEVEN_OF_COINS: Message("settebello")},
)
SCOPONE = replace(
    SCOPA,
    name="scopone",
    title=InContext("game", "Scopone"),
    seats=(4,),
    partners=True,
    deal=replace(_DEAL, opening=0, first_hand=10, later_hands=10),
)
ESCOBA = replace(
    SCOPA,
    name="escoba",
    title=InContext("game", "Escoba"),
    deal=replace(_DEAL, dealer_takes=_ESCOBA_TOTAL),
    taking=_escoba_taking,
    count=_escoba_count,
    target=21,
    sweeping=Sweeping(),
    sweep_name=InContext("sweep", "escoba"),
    a_sweep=Message("an escoba"),
    sweep_cry=Message("Escoba!"),
    switches={
        "setenta": Switch(
            "Setenta",
            Message("Setenta"),
            Message("The best card of each suit counts, as in Scopa's primiera, in place of most sevens."),
        )
    },
    nicknames={},
)
