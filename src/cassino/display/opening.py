"""What may happen before a round's first move: a table is dealt again, or the dealer takes it."""

from functools import lru_cache

from cassino.display.viewer import Viewer
from cassino.game.cards import Cards
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.shuffle import shuffles
from cassino.text import Message


@lru_cache(maxsize=2048)
def thrown_in(rules: Rules, seed: bytes, number: int, table: Cards) -> tuple[Cards, ...]:
    """The opening tables that came before this one. None are known unless the seed dealt it."""
    if not rules.family.deal.redeal:
        return ()
    tables = (tuple(sorted(pack[: rules.opening])) for pack in shuffles(rules.family.pack, seed, number))
    thrown = []
    while rules.redeals(dealt := next(tables)):
        thrown.append(dealt)
    return tuple(thrown) if dealt == table else ()


def told_dealers_take(played: Round, viewer: Viewer) -> Message:
    family, sweeps = played.rules.family, played.opening_sweeps
    (tally,) = (tally for tally in played.rules.tallies if tally.among is None)
    facts = {"total": sweeps * family.deal.dealer_takes, "sweeps": tally.counted(sweeps)}
    if viewer.is_you(played.dealer):
        # Translators: {sweeps} is "1 escoba" or "2 escobas".
        return Message("The table adds up to {total}, so you take it as dealer, for {sweeps}.", **facts)
    name = viewer.names[played.dealer]
    return Message(
        "The table adds up to {total}, so {name} takes it as dealer, for {sweeps}.", name=name, **facts
    )
