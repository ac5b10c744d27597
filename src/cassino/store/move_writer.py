"""Keeping moves in SQLite from an event loop. Those that arrive together share one trip to the disk."""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import NamedTuple

from cassino.store.database.direct import SQLITE
from cassino.store.database.transactions import Database
from cassino.store.matches import StoredMatch, StoredMove
from cassino.store.schema.matches import moves

MOST_IN_A_GROUP = 32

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
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    async def add(self, match: StoredMatch, rows: Sequence[StoredMove], now: datetime) -> bool:
        """True once they are on disk. False, and none is kept, if the match has changed in any way."""
        at, (first, *further) = _as_stored(now), rows
        values: list[object] = [match.id, match.revision, first.ply - 1, _as_stored(match.moved_at)]
        values += [match.day_closed, at, first.ply, first.seat, first.move]
        for row in further:
            values += [match.id, at, row.ply, row.seat, row.move]
        kept: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(_FIRST_ROW + _FURTHER_ROW * len(further), values, kept))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await kept

    async def _write_all(self) -> None:
        while group := self._waiting[:MOST_IN_A_GROUP]:
            try:
                outcomes = await asyncio.get_running_loop().run_in_executor(self._thread, self._write, group)
            except Exception as error:
                # Those behind would only wait as long again, to be told the same.
                failed, self._waiting = self._waiting, []
                for each in failed:
                    if not each.kept.cancelled():
                        each.kept.set_exception(error)
                return
            del self._waiting[: len(group)]
            for each, outcome in zip(group, outcomes, strict=True):
                if not each.kept.cancelled():
                    each.kept.set_result(outcome)

    def _write(self, group: Sequence[_Waiting]) -> list[bool]:
        """A statement keeps all or none. So if one match's rows are refused, each tries alone."""
        values = [value for each in group for value in each.values]
        try:
            self._database.write_directly(_INSERT + ", ".join(each.rows for each in group), values)
        except sqlite3.IntegrityError:
            return [False] if len(group) == 1 else [self._write([each])[0] for each in group]
        return [True] * len(group)
