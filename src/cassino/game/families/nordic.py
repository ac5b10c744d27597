"""Finnish and Swedish Cassino: every card has a value, and nobody builds."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cassino.game.cards import ACES, HIGH_ACE, PACK, cards_in
from cassino.game.families.cassino import (
    BIG_CASINO,
    CARDS_WON,
    CLASSIC,
    LITTLE_CASINO,
    SCORING_CARDS,
    SPADES_WON,
)
from cassino.game.families.family import LastTake, Most, Sweeping, Sweeps, Taking, Tally
from cassino.text import InContext, Message, Plural

if TYPE_CHECKING:
    from cassino.game.rules import Rules

_VALUES = {card: card // 4 + 1 for card in PACK}
_COUNT = (
    Most(Message("most cards"), CARDS_WON, 1),
    Most(Message("most spades"), SPADES_WON, 2),
    *SCORING_CARDS,
)
_MOKKIS_MADE = Tally("sweeps", lambda count: Plural("{count} mökki", "{count} mökkis", count), None)
_TABBES_MADE = Tally("sweeps", lambda count: Plural("{count} tabbe", "{count} tabbes", count), None)


def _finnish_taking(rules: "Rules") -> Taking:
    in_hand = dict.fromkeys(cards_in(ACES), HIGH_ACE) | {LITTLE_CASINO: 15, BIG_CASINO: 16}
    return Taking(values=_VALUES, takes_as={card: (total,) for card, total in in_hand.items()})


def _swedish_taking(rules: "Rules") -> Taking:
    return Taking(values=_VALUES, takes_as=dict.fromkeys(cards_in(ACES), (1, HIGH_ACE)))


_NORDIC = replace(CLASSIC, target=16, sweeps_settable=False, switches={})

FINNISH = replace(
    _NORDIC,
    name="finnish",
    title=Message("Finnish Cassino"),
    taking=_finnish_taking,
    count=lambda rules: [*_COUNT, Sweeps(Message("Mökkis"), _MOKKIS_MADE)],
    sweeps="cancelling",
    sweeping=Sweeping(barred="last deal", stop_at=10),
    sweep_name=InContext("sweep", "mökki"),
    a_sweep=Message("a mökki"),
    sweep_cry=Message("Mökki!"),
)
SWEDISH = replace(
    _NORDIC,
    name="swedish",
    title=Message("Swedish Cassino"),
    taking=_swedish_taking,
    count=lambda rules: [*_COUNT, Sweeps(Message("Tabbes"), _TABBES_MADE), LastTake(Message("Last take"), 1)],
    sweep_name=InContext("sweep", "tabbe"),
    a_sweep=Message("a tabbe"),
    sweep_cry=Message("Tabbe!"),
)
