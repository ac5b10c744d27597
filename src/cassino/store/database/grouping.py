"""Inserts from an event loop. Those that arrive together share one statement, and one trip to the disk."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

from cassino.store.database.direct import Insertion, Row
from cassino.store.database.transactions import Database

MOST_IN_A_GROUP = 32


class GroupedInserts:
    """For one loop."""

    def __init__(self, database: Database, insertion: Insertion) -> None:
        self._database, self._insertion = database, insertion
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Sequence[Row], asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def insert(self, rows: Sequence[Row]) -> bool:
        """As `Database.insert_at_once`."""
        kept: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((rows, kept))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await kept

    async def _write_all(self) -> None:
        loop = asyncio.get_running_loop()
        while group := self._waiting[:MOST_IN_A_GROUP]:
            try:
                outcomes = await loop.run_in_executor(self._thread, self._write, [rows for rows, _ in group])
            except Exception as error:
                # Those behind would only wait as long again, to be told the same.
                failed, self._waiting = self._waiting, []
                for _, kept in failed:
                    if not kept.cancelled():
                        kept.set_exception(error)
                return
            del self._waiting[: len(group)]
            for (_, kept), outcome in zip(group, outcomes, strict=True):
                if not kept.cancelled():
                    kept.set_result(outcome)

    def _write(self, group: Sequence[Sequence[Row]]) -> list[bool]:
        """A statement keeps all or none. So if someone has lost a race, each tries alone."""
        if len(group) > 1 and self._database.insert_at_once(self._insertion, list(chain(*group))):
            return [True] * len(group)
        return [self._database.insert_at_once(self._insertion, rows) for rows in group]
