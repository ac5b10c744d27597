"""A query that every request makes, compiled once, so that SQLite's driver can run it without SQLAlchemy."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

SQLITE = sqlite.dialect(paramstyle="named")


class Query:
    """Its parameters must be plain text or numbers, and have defaults."""

    def __init__(self, select: sa.Select[Any]) -> None:
        self.select = select
        compiled = select.compile(dialect=SQLITE, compile_kwargs={"render_postcompile": True})
        self.sql, self.defaults = str(compiled), compiled.params
        kinds = (column.type.dialect_impl(SQLITE) for column in select.selected_columns)
        readers = enumerate(kind.result_processor(SQLITE, None) for kind in kinds)
        self._readers = [(index, reader) for index, reader in readers if reader]

    def read(self, row: Sequence[Any]) -> list[Any]:
        """One of the driver's rows, with the values that SQLAlchemy would give."""
        values = list(row)
        for index, reader in self._readers:
            if values[index] is not None:
                values[index] = reader(values[index])
        return values
