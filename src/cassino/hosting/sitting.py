"""One player's place at a match, replayed from the store for the length of one request."""

from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.hosting.errors import NoSuchMatchError, OutOfStepError
from cassino.store.matches import StoredMatch


class Sitting:
    def __init__(self, stored: StoredMatch | None, player: int | None) -> None:
        people = [seat.player_id for seat in stored.seats] if stored else []
        if stored is None or player is None or player not in people:
            raise NoSuchMatchError
        self.id = stored.id
        self.mode = stored.mode
        self.player = player
        self.seat = people.index(player)
        self.levels = [seat.level for seat in stored.seats]
        self.moves = list(stored.moves)
        self.match = Match.replay(
            Rules.from_dict(stored.rules), stored.seed, [row.move for row in self.moves]
        )

    @property
    def level(self) -> str | None:
        """The level of the computer that is played against."""
        return next(filter(None, self.levels), None)

    def require_turn(self) -> None:
        if self.match.over:
            raise OutOfStepError("This match is over.")
        if self.match.turn != self.seat:
            raise OutOfStepError("It is not your turn.")
