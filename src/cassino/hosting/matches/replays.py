"""Playing a stored match's rows out, and remembering the latest so that only new rows need be."""

import threading
from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple, get_args

from cachetools import LRUCache

from cassino.game.match import Cause, Match
from cassino.game.notation import read_move
from cassino.game.rules import Rules
from cassino.store.stored import UNDO, StoredMatch, StoredMove

MOST_ROWS = 250_000
ROWS_A_MATCH = 40
"""A match with no moves takes about as much memory as this many rows."""
_FORFEITS: dict[str, Cause] = {cause: cause for cause in get_args(Cause)}


def not_undone(rows: Iterable[StoredMove], earlier: Sequence[StoredMove] = ()) -> list[StoredMove]:
    """An undo takes back its seat's last move, and all that followed. A forfeit is no move."""
    kept = list(earlier)
    for row in rows:
        if row.move == UNDO:
            while kept.pop().seat != row.seat:
                pass
        elif row.move not in _FORFEITS:
            kept.append(row)
    return kept


class Replay(NamedTuple):
    """It is never changed, so threads can share one. To play on, `copy` its match."""

    match: Match
    kept: Sequence[StoredMove] = ()
    """The row of each of `match.moves`."""
    undos: int = 0

    def after(self, rows: Sequence[StoredMove]) -> "Replay":
        kept, undos = not_undone(rows, self.kept), sum(row.move == UNDO for row in rows)
        match = Match(self.match.rules, self.match.seed) if undos else copy(self.match)
        for row in kept[0 if undos else len(self.kept) :]:
            match.follow(read_move(row.move))
        if rows and (cause := _FORFEITS.get(rows[-1].move)):
            match.concede(rows[-1].seat, cause)
        return Replay(match, kept, self.undos + undos)


def replay_of(stored: StoredMatch) -> Replay:
    return Replay(Match(Rules.from_stored(stored.rules), stored.seed)).after(stored.moves)


def replayed(stored: StoredMatch) -> Match:
    return replay_of(stored).match


class _Remembered(NamedTuple):
    stored: StoredMatch
    replay: Replay


class Replays:
    """Those used last. Any may be stale, so each use is checked against the store."""

    def __init__(self, most_rows: int = MOST_ROWS) -> None:
        self._lock = threading.Lock()
        self._latest: LRUCache[str, _Remembered] = LRUCache(most_rows, getsizeof=_size)

    def known(self, match_id: str) -> StoredMatch | None:
        """As it was last seen."""
        with self._lock:
            remembered = self._latest.get(match_id)
        return remembered.stored if remembered else None

    def of(self, stored: StoredMatch) -> Replay:
        with self._lock:
            before = self._latest.get(stored.id)
        if before and before.stored is stored:
            return before.replay
        if before is None or not _leads_to(before.stored, stored):
            replay = replay_of(stored)
        else:
            new_rows = stored.moves[len(before.stored.moves) :]
            replay = before.replay.after(new_rows) if new_rows else before.replay
        self.remember(stored, replay)
        return replay

    def remember(self, stored: StoredMatch, replay: Replay) -> None:
        remembered = _Remembered(stored, replay)
        if _size(remembered) <= self._latest.maxsize:
            with self._lock:
                self._latest[stored.id] = remembered


def _size(remembered: _Remembered) -> int:
    return ROWS_A_MATCH + len(remembered.stored.moves)


def _leads_to(before: StoredMatch, now: StoredMatch) -> bool:
    return (before.seed, before.rules, before.moves) == (now.seed, now.rules, now.moves[: len(before.moves)])
