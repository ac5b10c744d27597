"""The ladder, as the store has it."""

from cassino.game.rules import Rules
from cassino.hosting.matches.set_up import AGAINST_THE_COMPUTER
from cassino.hosting.people.ladder import Ladder, is_plain
from cassino.store.database.transactions import Database
from cassino.store.ladder import unaided_wins


def ladder_of(database: Database, player: int | None) -> Ladder:
    wins = unaided_wins(database, player, AGAINST_THE_COMPUTER) if player else []
    return Ladder(frozenset(level for level, rules in wins if is_plain(Rules.from_stored(rules))))
