"""Keeping moves in SQLite from an event loop. Those that arrive together share one trip to the disk."""

import asyncio
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from queue import SimpleQueue
from typing import NamedTuple

from cassino.store.database.direct import SQLITE
from cassino.store.database.transactions import Database
from cassino.store.schema.matches import moves
from cassino.store.stored import StoredMatch, StoredMove

_INSERT = "INSERT INTO moves (match_id, played_at, ply, seat, move) VALUES "
# The match's id if it is still as it was read, or else a null, which the table refuses.
_FIRST_ROW = """((
    SELECT id FROM matches WHERE id = ? AND revision = ?
    AND (SELECT played_at FROM moves WHERE match_id = matches.id AND ply = ?) IS ?
    AND EXISTS (SELECT 1 FROM closed_days WHERE day = matches.day) = ?
), ?, ?, ?, ?)"""
_FURTHER_ROW = ", (?, ?, ?, ?, ?)"
_as_stored = moves.c.played_at.type.dialect_impl(SQLITE).bind_processor(SQLITE) or str


class _Waiting(NamedTuple):
    rows: str
    values: list[object]
    kept: asyncio.Future[bool]


class MoveWriter:
    """For one loop. It has a thread of its own, since an executor's futures cost as much as the insert."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._gathering: list[_Waiting] = []
        self._queue: SimpleQueue[list[_Waiting]] = SimpleQueue()
        self._thread: threading.Thread | None = None

    async def add(self, match: StoredMatch, rows: Sequence[StoredMove], now: datetime) -> bool:
        """True once they are on disk. False, and none is kept, if the match has changed in any way."""
        at, (first, *further) = _as_stored(now), rows
        values: list[object] = [match.id, match.revision, first.ply - 1, _as_stored(match.moved_at)]
        values += [match.day_closed, at, first.ply, first.seat, first.move]
        for row in further:
            values += [match.id, at, row.ply, row.seat, row.move]
        loop = asyncio.get_running_loop()
        if not self._gathering:
            loop.call_soon(self._hand_over)  # After the other requests that are ready to run.
        kept: asyncio.Future[bool] = loop.create_future()
        self._gathering.append(_Waiting(_FIRST_ROW + _FURTHER_ROW * len(further), values, kept))
        return await kept

    def close(self) -> None:
        if self._thread:
            self._queue.put([])
            self._thread.join()
            self._thread = None

    def _hand_over(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
            self._thread.start()
        self._queue.put(self._gathering)
        self._gathering = []

    def _serve(self) -> None:
        while group := self._queue.get():
            while not self._queue.empty():
                if not (more := self._queue.get()):
                    self._queue.put(more)  # The word to stop, which comes last.
                    break
                group += more
            outcomes: Sequence[bool | Exception]
            try:
                outcomes = self._write(group)
            except Exception as error:
                outcomes = [error] * len(group)
            with suppress(RuntimeError):  # The loop has closed.
                group[0].kept.get_loop().call_soon_threadsafe(_tell, group, outcomes)

    def _write(self, group: Sequence[_Waiting]) -> list[bool]:
        """A statement keeps all or none. So if one match's rows are refused, each tries alone."""
        values = [value for each in group for value in each.values]
        try:
            self._database.write_directly(_INSERT + ", ".join(each.rows for each in group), values)
        except sqlite3.IntegrityError:
            return [False] if len(group) == 1 else [self._write([each])[0] for each in group]
        return [True] * len(group)


def _tell(group: Sequence[_Waiting], outcomes: Sequence[bool | Exception]) -> None:
    for each, outcome in zip(group, outcomes, strict=True):
        if each.kept.cancelled():
            continue
        if isinstance(outcome, bool):
            each.kept.set_result(outcome)
        else:
            each.kept.set_exception(outcome)
