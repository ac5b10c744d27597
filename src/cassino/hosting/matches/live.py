"""Matches in play: dealing one, finding it, and keeping its moves.

Every request reads its match from the store, and holds no transaction while the computer thinks. So a
server may die at any moment, and any number of them may share one database.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace

from cassino.game.match import Cause
from cassino.game.moves import Move
from cassino.game.score import outcome_for, player_score
from cassino.hosting.errors import DatabaseAwayError
from cassino.hosting.fairness.room import Room
from cassino.hosting.friends import presence
from cassino.hosting.matches.changes import Changes
from cassino.hosting.matches.computer import Computer
from cassino.hosting.matches.playing import Matches
from cassino.hosting.matches.replays import Replay, Replays
from cassino.hosting.matches.set_up import SetUp
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.moments import Clock
from cassino.hosting.quick.pairing import pairing_at
from cassino.store.daily import close_day, streak_to
from cassino.store.database.transactions import Database
from cassino.store.friends import mark_seen, reseat
from cassino.store.matches import (
    Ending,
    SeatResult,
    add_match,
    add_move,
    find_match,
    id_known_as,
    mark_practice,
)
from cassino.store.quick import pair_waiting
from cassino.store.stored import StoredMatch, StoredMove


@dataclass
class LiveMatches(Matches):
    database: Database
    now: Clock
    new_seed: Callable[[], bytes]
    computer: Computer
    changes: Changes
    room: Room
    replays: Replays = field(default_factory=Replays)

    def start(self, player: int, set_up: SetUp, seed: bytes | None = None) -> Sitting:
        self.room.for_match(player)
        stored = set_up.dealt(player, seed or self.new_seed(), self.now())
        add_match(self.database, stored, self.now())
        return self.resume(stored.id, player)

    def stored(self, match_id: str) -> StoredMatch | None:
        """Its own id may differ from the one asked for, if it is a quick match."""
        if not match_id.isalnum():  # PostgreSQL would fail on a NUL, where it should find nothing.
            return None
        if stored := self._read(match_id):
            return stored
        own_id = id_known_as(self.database, match_id)
        return self._read(own_id) if own_id else None

    def _read(self, match_id: str) -> StoredMatch | None:
        return find_match(self.database, match_id, self.replays.known(match_id))

    def sit(self, stored: StoredMatch | None, player: int | None) -> Sitting:
        return Sitting(stored, player, self.now(), self.replays.of)

    def find(self, match_id: str, player: int | None) -> Sitting:
        sitting = self.sit(self.stored(match_id), player)
        self._record_closing(sitting)
        if sitting.stored.rematch_id and (again := self.stored(sitting.stored.rematch_id)):
            has_place = again.waiting or again.seat_of(player) is not None
            sitting.rematch_open = has_place and not again.finished_at
        if sitting.day and sitting.ranked and sitting.match.over:
            sitting.streak = streak_to(self.database, sitting.player, sitting.match.rules.name, sitting.day)
        return sitting

    def attend(self, match_id: str, player: int | None) -> Sitting:
        """Find the match, and let any friends there know that the player is present."""
        sitting = self.find(match_id, player)
        own = sitting.stored.seats[sitting.seat]
        silence = presence.silence(own, sitting.now)
        if silence < presence.HEARTBEAT:
            return sitting
        is_back = silence >= presence.MAY_SEEM_AWAY
        mark_seen(self.database, sitting.id, sitting.seat, sitting.now, revise=is_back)
        if is_back:
            self.changes.announce(sitting.id)
            return self.find(match_id, player)
        sitting.stored = sitting.stored.with_seat(sitting.seat, replace(own, seen_at=sitting.now))
        return sitting

    def look(self, match_id: str, player: int | None) -> Sitting:
        """Attend. Someone who is waiting for a quick match may now be within reach of an opponent."""
        sitting = self.attend(match_id, player)
        if sitting.mode != "quick" or not sitting.stored.waiting:
            return sitting
        if joined := pair_waiting(self.database, sitting.player, pairing_at(sitting.now)):
            self.changes.announce(joined)
            self.changes.announce(sitting.id)
        return self.find(match_id, player)

    def resume(self, match_id: str, player: int | None) -> Sitting:
        """Look, and have the computer make any move that it owes."""
        return self.catch_up(self.look(match_id, player))

    def reseat(self, stored: StoredMatch) -> bool:
        """Keep a change of seats. False if the match has been revised since it was read."""
        kept = reseat(self.database, stored)
        self.changes.announce(stored.id)
        return kept

    def keep(self, sitting: Sitting, seat: int, move: Move, stand_in: str | None = None) -> Sitting:
        """Play and store a move."""
        row = StoredMove(sitting.ply, seat, str(move), stand_in or sitting.stored.seats[seat].stand_in)
        sitting.match.play(move)
        return self._commit(sitting, row, self.computer.quick_replies(sitting))

    def keep_own(self, sitting: Sitting, move: Move) -> Sitting:
        return self._brought_back(self.keep(sitting, sitting.seat, move))

    def keep_undo(self, sitting: Sitting, row: StoredMove) -> None:
        add_move(self.database, sitting.id, row, self.now())
        self.changes.announce(sitting.id)

    def mark_practice(self, sitting: Sitting) -> None:
        mark_practice(self.database, sitting.id)

    def forfeit(self, sitting: Sitting, seat: int, cause: Cause) -> Sitting:
        sitting.match.concede(seat, cause)
        return self._commit(sitting, StoredMove(sitting.ply, seat, cause))

    def _commit(self, sitting: Sitting, row: StoredMove, replies: Sequence[StoredMove] = ()) -> Sitting:
        """If another request or a clock stored that ply first, its row stands instead."""
        sitting.now = max(sitting.now, self.now())
        self._record_closing(sitting)
        ending = None
        if sitting.match.over:
            sitting.finished_at = sitting.now
            ending = _ending(sitting)
        kept = add_move(self.database, sitting.id, row, sitting.now, ending, replies)
        self.changes.announce(sitting.id)
        # At a live table seats may have changed hands too, and a daily's end has lengthened a streak.
        if not kept or sitting.stored.is_live or (ending and sitting.ranked):
            return self.find(sitting.id, sitting.player)
        sitting.add((row, *replies))
        self.replays.remember(sitting.stored, Replay(copy(sitting.match), sitting.kept, sitting.undos))
        return sitting

    def catch_up(self, sitting: Sitting) -> Sitting:
        if not sitting.level_to_move:
            return sitting
        with self.computer.replying(sitting):
            sitting = self.find(sitting.id, sitting.player)
            while (seat := sitting.turn) is not None and (level := sitting.level_to_move):
                move = self.computer.choose(sitting, seat, level)
                if sitting.stored.seats[seat].stand_in:  # Its owner may have come back meanwhile.
                    asked_at, sitting = sitting.ply, self.find(sitting.id, sitting.player)
                    if (sitting.ply, sitting.level_to_move) != (asked_at, level):
                        continue
                sitting = self.keep(sitting, seat, move)
        return sitting

    def _brought_back(self, sitting: Sitting) -> Sitting:
        """To move in a match that one had left or dismissed is to come back."""
        seat = sitting.own_seats[0]
        while ((own := sitting.stored.seats[seat]).has_left or own.dismissed) and not own.stand_in:
            back = replace(own, has_left=False, dismissed=False)
            self.reseat(sitting.stored.with_seat(seat, back))
            sitting = self.find(sitting.id, sitting.player)
        return sitting

    def _record_closing(self, sitting: Sitting) -> None:
        """Before a reply can show the day's seed."""
        if sitting.day and sitting.day_closed and not sitting.stored.day_closed:
            try:
                close_day(self.database, sitting.day)
            except DatabaseAwayError:
                if sitting.match.over:  # One in play shows no seed, and so can be listed on a full disk.
                    raise


def _ending(sitting: Sitting) -> Ending:
    results = {
        seat: SeatResult(player_score(sitting.match, seat), outcome_for(sitting.match, seat))
        for seat, place in enumerate(sitting.stored.seats)
        if place.player_id or place.given_name
    }
    forfeit = sitting.match.forfeit
    board = (sitting.match.rules.name, sitting.day) if sitting.day and sitting.ranked else None
    return Ending(results, board, forfeit.cause if forfeit else None)
