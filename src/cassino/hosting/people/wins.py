"""The ladder, as the store has it."""

from cassino.game.rules import Rules
from cassino.hosting.games import Game
from cassino.hosting.matches.set_up import AGAINST_THE_COMPUTER, is_plain
from cassino.hosting.people.ladder import Ladder
from cassino.store.database.transactions import Database
from cassino.store.ladder import unaided_wins


def ladder_of(database: Database, player: int | None, game: Game) -> Ladder:
    wins = unaided_wins(database, player, AGAINST_THE_COMPUTER) if player else []
    own = [(level, Rules.from_stored(rules)) for level, rules in wins if rules["name"] in game.rule_sets]
    return Ladder(frozenset(level for level, rules in own if is_plain(rules)))
