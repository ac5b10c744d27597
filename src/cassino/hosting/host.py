"""The host deals matches, takes players' moves and has the computer reply.

It remembers no match: every request replays its own from the store, and holds no transaction while the
computer thinks. So a server may die at any moment, and any number of them may share one database.
"""

import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from weakref import WeakValueDictionary

from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.shuffle import computer_seed, new_seed
from cassino.hosting import moments
from cassino.hosting.daily import days as daily
from cassino.hosting.errors import DailyRefusedError, OutOfStepError
from cassino.hosting.friends import presence
from cassino.hosting.friends.changes import Changes
from cassino.hosting.matches.set_up import Table, agree_table
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.people.tokens import Tokens
from cassino.hosting.processes.thinking import SLOW_LEVELS, Thinker
from cassino.store import dailies, matches, players, seating
from cassino.store.database.transactions import Database
from cassino.store.matches import Ending, StoredMatch, StoredMove
from cassino.store.results import seat_result


class Host:
    def __init__(
        self,
        database: Database,
        *,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        seeds: Callable[[], bytes] = new_seed,
        daily_secret: Callable[[], bytes] = new_seed,
    ) -> None:
        self.database = database
        self.thinker = Thinker()
        self.changes = Changes()
        self.tokens = Tokens(database)
        self.new_seed = seeds
        self._clock = clock
        self._replying: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        offered = dailies.DailySource(daily_secret(), self.today())
        self._daily_source = dailies.settle_source(database, offered)
        self.first_day = self._daily_source.first_day

    def now(self) -> datetime:
        return self._clock()

    def today(self) -> date:
        return daily.day_of(self.now())

    def close(self) -> None:
        self.thinker.close()
        self.database.close()

    def welcome(self) -> tuple[int, str]:
        """A new player, and the secret token that they are known by."""
        token = secrets.token_urlsafe(32)
        return players.add_player(self.database, token, self.now()), token

    def start_table(self, player: int, table: Table) -> Sitting:
        return self.start(player, table.dealt(player, self.new_seed(), self.now()))

    def start_daily(self, player: int) -> Sitting:
        """The player's one attempt at today's daily, begun now if it was not before."""
        today = self.today()
        next_opens = moments.written(daily.opens_at(today + daily.DAY))
        attempt = dailies.find_attempt(self.database, player, today)
        if attempt is None:
            if self.has_closed(today):
                raise DailyRefusedError(f"Today's daily has already closed. The next opens at {next_opens}.")
            attempt = dailies.add_attempt(
                self.database, player, self._of_day(player, "daily", today), self.now()
            )
        if attempt is None or attempt.match_id is None:
            raise DailyRefusedError(
                f"You have had your attempt at today's daily. The next opens at {next_opens}."
            )
        return self.resume(attempt.match_id, player)

    def start_archive(self, player: int, day: date) -> Sitting:
        """A closed day's deals, unranked."""
        self.require_archived(day)
        return self.start(player, self._of_day(player, "archive", day))

    def require_archived(self, day: date) -> None:
        daily.require_dealt(day, self.first_day, self.now())
        if not self.has_closed(day):
            opening = moments.written(daily.closes_at(day))
            raise DailyRefusedError(f"The daily of {day} is still open. It joins the archive at {opening}.")

    def has_closed(self, day: date) -> bool:
        """By this clock, or by any that has given out the day's seed."""
        return self.now() >= daily.closes_at(day) or dailies.was_closed(self.database, day)

    def _of_day(self, player: int, mode: str, day: date) -> StoredMatch:
        seed = daily.daily_seed(self._daily_source.secret, day)
        return agree_table(mode, daily.DAILY_LEVEL, daily.DAILY_RULES).dealt(player, seed, self.now(), day)

    def start(self, player: int, stored: StoredMatch) -> Sitting:
        matches.add_match(self.database, stored, self.now())
        return self.resume(stored.id, player)

    def stored(self, match_id: str) -> StoredMatch | None:
        # PostgreSQL would fail on a NUL, where it should find nothing.
        return matches.find_match(self.database, match_id) if match_id.isalnum() else None

    def find(self, match_id: str, player: int | None) -> Sitting:
        """The match as it is stored, in which the computer may still owe a move."""
        sitting = Sitting(self.stored(match_id), player, self.now())
        self._record_closing(sitting)
        if sitting.stored.rematch_id and (again := self.stored(sitting.stored.rematch_id)):
            has_place = again.waiting or again.seat_of(player) is not None
            sitting.rematch_open = has_place and not again.finished_at
        return sitting

    def _record_closing(self, sitting: Sitting) -> None:
        """Before a reply can show the day's seed."""
        if sitting.day and sitting.day_closed and not sitting.stored.day_closed:
            dailies.close_day(self.database, sitting.day)

    def attend(self, match_id: str, player: int | None) -> Sitting:
        """Find the match, and let any friends there know that the player is present."""
        sitting = self.find(match_id, player)
        own = sitting.stored.seats[sitting.seat]
        silence = presence.silence(own, sitting.now)
        if silence < presence.HEARTBEAT:
            return sitting
        is_back = silence >= presence.MAY_SEEM_AWAY
        seating.mark_seen(self.database, match_id, sitting.seat, sitting.now, revise=is_back)
        if is_back:
            self.changes.announce(match_id)
            return self.find(match_id, player)
        sitting.stored = sitting.stored.with_seat(sitting.seat, replace(own, seen_at=sitting.now))
        return sitting

    def resume(self, match_id: str, player: int | None) -> Sitting:
        return self._catch_up(self.attend(match_id, player))

    def play(self, match_id: str, player: int | None, ply: int, written: str) -> Sitting:
        """Play the player's move at `ply`, unless that same move is there already, then the replies."""
        sitting = self.resume(match_id, player)
        move = read_move(written)
        if ply >= sitting.ply:
            sitting.require_turn()
            if ply > sitting.ply:
                raise OutOfStepError("The match has not got that far yet. Reload to see where it stands.")
            sitting = self._keep(sitting, sitting.seat, move)
            sitting = self._brought_back(sitting)
        row = sitting.rows[ply]
        if row.seat not in sitting.own_seats or row.move != str(move):
            raise OutOfStepError("That turn has already been played, perhaps in another tab.")
        return self._catch_up(sitting)

    def _brought_back(self, sitting: Sitting) -> Sitting:
        """To move in a match that one had left or dismissed is to come back."""
        seat = sitting.own_seats[0]
        while ((own := sitting.stored.seats[seat]).has_left or own.dismissed) and not own.stand_in:
            back = replace(own, has_left=False, dismissed=False)
            seating.reseat(self.database, sitting.stored.with_seat(seat, back))
            self.changes.announce(sitting.id)
            sitting = self.find(sitting.id, sitting.player)
        return sitting

    def _catch_up(self, sitting: Sitting) -> Sitting:
        if not sitting.level_to_move:
            return sitting
        levels = [seat.level or seat.stand_in for seat in sitting.stored.seats]
        # The lock only saves work: a whole table's requests would otherwise each think about the same move.
        with self.thinker.place_for(levels), self._replying.setdefault(sitting.id, threading.Lock()):
            sitting = self.find(sitting.id, sitting.player)
            while (seat := sitting.turn) is not None and (level := sitting.level_to_move):
                move = self._choose(sitting, seat, level)
                if sitting.stored.seats[seat].stand_in:  # Its owner may have come back meanwhile.
                    asked_at, sitting = sitting.ply, self.find(sitting.id, sitting.player)
                    if (sitting.ply, sitting.level_to_move) != (asked_at, level):
                        continue
                sitting = self._keep(sitting, seat, move)
        return sitting

    def _choose(self, sitting: Sitting, seat: int, level: str) -> Move:
        return self.thinker.choose(level, sitting.match.view(seat), computer_seed(sitting.match.seed))

    def _quick_replies(self, sitting: Sitting) -> list[StoredMove]:
        """Play on while quick levels are to move, so that one commit keeps a move and its replies."""
        replies: list[StoredMove] = []
        while (seat := sitting.turn) is not None and (level := sitting.levels[seat]):
            if level in SLOW_LEVELS:
                break
            move = self._choose(sitting, seat, level)
            sitting.match.play(move)
            replies.append(StoredMove(sitting.ply + 1 + len(replies), seat, str(move)))
        return replies

    def _keep(self, sitting: Sitting, seat: int, move: Move) -> Sitting:
        """Play and store a move. If another request stored that ply first, its move stands instead."""
        seats = sitting.stored.seats
        row = StoredMove(sitting.ply, seat, str(move), seats[seat].stand_in)
        sitting.match.play(move)
        replies = self._quick_replies(sitting)
        sitting.now = max(sitting.now, self.now())
        self._record_closing(sitting)
        ending = None
        if sitting.match.over:
            sitting.finished_at = sitting.now
            results = {
                each.player_id: seat_result(sitting.match, n)
                for n, each in enumerate(seats)
                if each.player_id
            }
            ending = Ending(results, sitting.day if sitting.ranked else None)
        kept = matches.add_move(self.database, sitting.id, row, sitting.now, ending, replies)
        self.changes.announce(sitting.id)
        if not kept or sitting.mode == "friends":  # Where seats may have changed hands too.
            return self.find(sitting.id, sitting.player)
        sitting.rows += [row, *replies]
        return sitting
