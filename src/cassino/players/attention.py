"""What a player who is still learning notices on the table."""

from collections.abc import Callable
from dataclasses import dataclass

from cassino.game.moves import Move
from cassino.players.chance import Chance


@dataclass(frozen=True)
class Attention:
    """Of a hundred turns, on how many it sees a sum of two, three and more table cards, and a build."""

    sums: tuple[int, int, int]
    builds: int

    def this_turn(self, chance: Chance) -> Callable[[Move], bool]:
        dullness = chance.below(100)
        thinks_of_building = chance.below(100) < self.builds

        def noticed(move: Move) -> bool:
            summed = sum(card.rank != move.card.rank for card in move.loose)
            seen = summed < 2 or dullness < self.sums[min(summed, 4) - 2]
            return seen and (thinks_of_building or not move.total)

        return noticed
