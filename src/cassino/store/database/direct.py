"""The statements of every move, compiled once, so that SQLite's driver can run them without SQLAlchemy."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.pool import PoolProxiedConnection

from cassino.store.errors import DatabaseAwayError

_SQLITE = sqlite.dialect(paramstyle="named")

Row = Mapping[str, object]


class Query:
    """Its parameters must be plain text or numbers, and have defaults."""

    def __init__(self, select: sa.Select[Any]) -> None:
        self.select = select
        compiled = select.compile(dialect=_SQLITE, compile_kwargs={"render_postcompile": True})
        self._sql, self._constants = str(compiled), compiled.params
        kinds = (column.type.dialect_impl(_SQLITE) for column in select.selected_columns)
        readers = enumerate(kind.result_processor(_SQLITE, None) for kind in kinds)
        self._readers = [(index, reader) for index, reader in readers if reader]

    def run(self, connection: PoolProxiedConnection, parameters: Row) -> list[list[Any]]:
        cursor = connection.cursor()
        cursor.execute(self._sql, {**self._constants, **parameters})
        return [self._read(row) for row in cursor.fetchall()]

    def _read(self, row: Sequence[Any]) -> list[Any]:
        """With the values that SQLAlchemy would give."""
        values = list(row)
        for index, reader in self._readers:
            if values[index] is not None:
                values[index] = reader(values[index])
        return values


class Insertion:
    """Whole rows of a table, any number of them in one statement."""

    def __init__(self, table: sa.Table) -> None:
        self._table = table
        self._head = f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) VALUES "
        self._statements: dict[int, sa.TextClause] = {}
        self._writers: dict[str, Callable[[Any], object] | None] = {
            column.name: column.type.dialect_impl(_SQLITE).bind_processor(_SQLITE) for column in table.c
        }

    def statement(self, count: int) -> sa.TextClause:
        """For PostgreSQL. As text, because SQLAlchemy compiles an insert of several rows anew each time."""
        if count not in self._statements:
            columns = self._table.c
            rows = (", ".join(f":{column.name}{n}" for column in columns) for n in range(count))
            sql = self._head + ", ".join(f"({row})" for row in rows)
            typed = (
                sa.bindparam(f"{each.name}{n}", type_=each.type) for n in range(count) for each in columns
            )
            self._statements[count] = sa.text(sql).bindparams(*typed)
        return self._statements[count]

    def values(self, rows: Sequence[Row]) -> dict[str, object]:
        return {f"{name}{n}": value for n, row in enumerate(rows) for name, value in row.items()}

    def run(self, connection: PoolProxiedConnection, rows: Sequence[Row]) -> None:
        values = [
            writer(row[name]) if writer else row[name]
            for row in rows
            for name, writer in self._writers.items()
        ]
        one_row = f"({', '.join('?' * len(self._writers))})"
        connection.cursor().execute(self._head + ", ".join([one_row] * len(rows)), values)


class ImpatientReader:
    """For an event loop, which must not wait. In WAL mode a writer holds up no reader, so it seldom fails."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._connection: PoolProxiedConnection | None = None

    def ask(self, query: Query, parameters: Row) -> Sequence[Sequence[Any]]:
        try:
            if self._connection is None:
                self._connection = self._engine.raw_connection()
                self._connection.detach()
                self._connection.cursor().execute("PRAGMA busy_timeout = 0")
            return query.run(self._connection, parameters)
        except sqlite3.Error as error:
            raise DatabaseAwayError(str(error)) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
