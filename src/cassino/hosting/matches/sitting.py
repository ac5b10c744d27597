"""One player's place at a match, as the store has it, for the length of one request."""

from collections.abc import Callable, Sequence
from copy import copy
from datetime import datetime
from itertools import chain

from cassino.display.viewer import Viewer
from cassino.hosting.daily.days import closes_at
from cassino.hosting.errors import NoSuchMatchError, OutOfStepError
from cassino.hosting.friends import presence
from cassino.hosting.matches.replays import Replay, not_undone, replay_of
from cassino.hosting.matches.seat_names import seat_names
from cassino.hosting.matches.set_up import AGAINST_THE_COMPUTER
from cassino.store.stored import StoredMatch, StoredMove
from cassino.text import Language, Message

VERSIONS_A_CHANGE = 10


class Sitting:
    def __init__(
        self,
        stored: StoredMatch | None,
        player: int | None,
        now: datetime,
        replaying: Callable[[StoredMatch], Replay] = replay_of,
    ) -> None:
        if stored is None or player is None or (seat := stored.seat_of(player)) is None:
            raise NoSuchMatchError
        self.stored = stored
        self.id = stored.id
        self.known_as = stored.seats[seat].known_as or stored.id
        """The id that this player is shown."""
        self.mode = stored.mode
        self.day = stored.day
        self.engine = stored.engine
        self.finished_at = stored.finished_at
        # A clock that is put back must not reopen a day.
        self.now = max(now, closes_at(stored.day)) if stored.day and stored.day_closed else now
        self.rematch_open = False
        """Whether a rematch is unfinished, and has this player in it or room for them."""
        self.streak = 0
        """Once a ranked daily is over, the days in a row that it makes."""
        self.player = player
        self.levels = [seat.level for seat in stored.seats]
        people = tuple(number for number, level in enumerate(self.levels) if not level)
        self.own_seats = people if stored.mode == "local" else (seat,)
        self.practice = stored.practice
        replay = replaying(stored)
        self.found = replay.match
        """The match before this request played on it. Other requests share it."""
        self.match = copy(replay.match)
        self.kept = replay.kept
        """The row of each of `match.moves`."""
        self.undos = replay.undos

    def add(self, rows: Sequence[StoredMove]) -> None:
        """Rows that have been played on `match`, and stored."""
        self.stored = self.stored.with_moves(rows, self.now)
        self.kept = not_undone(rows, self.kept)

    def after(self, row: StoredMove) -> "Sitting":
        """The same sitting with one more row, were nothing else to change."""
        stored = self.stored.with_moves([row], self.now)
        replay = Replay(self.match, self.kept, self.undos).after([row])
        return Sitting(stored, self.player, self.now, lambda _: replay)

    @property
    def rows(self) -> tuple[StoredMove, ...]:
        return self.stored.moves

    @property
    def seat(self) -> int:
        """On a shared device, that of the person to move, or else of the last who moved."""
        if len(self.own_seats) == 1:
            return self.own_seats[0]
        latest_first = chain([self.turn], (row.seat for row in reversed(self.rows)))
        return next(seat for seat in latest_first if seat is not None and seat in self.own_seats)

    @property
    def turn(self) -> int | None:
        return None if self.stored.waiting else self.match.turn

    @property
    def level_to_move(self) -> str | None:
        """The level that owes a move, in its own seat or as a stand-in."""
        if self.turn is None:
            return None
        return self.levels[self.turn] or self.stored.seats[self.turn].stand_in

    @property
    def version(self) -> int:
        """Rises with each stored change. Between two, time only makes these true, so they count too."""
        timed = [self.is_away(seat) for seat in range(len(self.levels))]
        timed += [
            self._turn_is_overdue,
            self.day_closed,
            bool(self.stored.rematch_id) and not self.rematch_open,
        ]
        return (self.ply + self.stored.revision) * VERSIONS_A_CHANGE + sum(timed)

    @property
    def host_seat(self) -> int:
        """The first seat whose player is here, so that nobody waits on an absent host."""
        taken = [number for number, seat in enumerate(self.stored.seats) if seat.player_id]
        return min(taken, key=self.is_away, default=0)

    def is_away(self, seat: int) -> bool:
        return presence.is_away(self.stored.seats[seat], self.now)

    def may_hand_over(self, seat: int) -> bool:
        """Whether this player may give that seat to the computer now. Someone is always left playing."""
        own, other = self.stored.seats[self.seat], self.stored.seats[seat]
        if self.mode != "friends":
            return False
        if self.stored.waiting:
            return seat in self.stored.free_seats and self.seat == self.host_seat and bool(own.player_id)
        if seat == self.seat or self.match.over or own.has_left or own.stand_in or other.stand_in:
            return False
        return other.has_left or (seat == self.turn and self._turn_is_overdue)

    @property
    def turn_began(self) -> datetime:
        stored = self.stored
        return max(
            filter(None, (stored.started_at, stored.moved_at, stored.turn_restarted_at)), default=self.now
        )

    @property
    def _turn_is_overdue(self) -> bool:
        seat = self.turn
        return seat is not None and presence.is_overdue(self.stored.seats[seat], self.turn_began, self.now)

    @property
    def dismissed(self) -> bool:
        return self.stored.seats[self.own_seats[0]].dismissed

    @property
    def scored(self) -> bool:
        """Whether the match ends in a score for the player."""
        return self.mode in (*AGAINST_THE_COMPUTER, "challenge")

    @property
    def ply(self) -> int:
        """Counts undos, undone moves and a forfeit too, so unlike `match.ply` it never goes back."""
        return len(self.rows)

    @property
    def plies(self) -> list[int]:
        """The stored ply of each of `match.moves`."""
        return [row.ply for row in self.kept]

    @property
    def has_moved(self) -> bool:
        """Whether the player has made a move that still stands."""
        return any(row.seat in self.own_seats for row in self.kept)

    def viewer(self, language: Language) -> Viewer:
        """On a shared device nobody is "you"."""
        return Viewer(self.seat, seat_names(self.stored, self.seat), language, by_name=self.mode == "local")

    @property
    def aided(self) -> bool:
        """Whether hints and undo are allowed."""
        return self.mode in ("solo", "archive")

    @property
    def level(self) -> str | None:
        """The level of the first computer that is played against, or else of a partner."""
        return next(filter(None, [*self.rival_levels, *self.levels]), None)

    @property
    def rival_levels(self) -> list[str]:
        """Each level that is played against, once."""
        side_of = self.match.rules.side_of
        rivals = (each for n, each in enumerate(self.levels) if each and side_of(n) != side_of(self.seat))
        return list(dict.fromkeys(rivals))

    @property
    def day_closed(self) -> bool:
        return self.day is not None and self.now >= closes_at(self.day)

    @property
    def revealed(self) -> bool:
        """Whether the seed, the record and all else that shows unseen cards may be given out."""
        return self.match.over and (self.day is None or self.day_closed)

    @property
    def ranked(self) -> bool:
        """Whether the match is on its day's leaderboard, or would be if it ended now."""
        if self.mode != "daily" or self.day is None:
            return False
        return (self.finished_at or self.now) < closes_at(self.day)

    def require_turn(self) -> None:
        if self.match.over:
            raise OutOfStepError(Message("This match is over."))
        if self.stored.waiting:
            raise OutOfStepError(Message("Play starts when every seat is taken."))
        if self.turn != self.seat:
            raise OutOfStepError(Message("It is not your turn."))
