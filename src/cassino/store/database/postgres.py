"""What only PostgreSQL needs: its connections, and locks that SQLite's single writer makes needless."""

from enum import IntEnum
from typing import TYPE_CHECKING

import sqlalchemy as sa

if TYPE_CHECKING:
    import psycopg

# A connection is held only while its queries run, so ten serve the server's forty threads.
CONNECTIONS = 10
WAIT_SECONDS = 5


class Turn(IntEnum):
    """Work that only one transaction may do at a time. Every release must use the same numbers."""

    SCHEMA = 0xCA551
    REVIEW_QUEUE = 0xCA552
    QUICK_QUEUE = 0xCA553


def postgres_engine(url: sa.URL) -> sa.Engine:
    patience = {
        "connect_timeout": str(WAIT_SECONDS),
        "keepalives_idle": "30",
        "tcp_user_timeout": "30000",
        "client_encoding": "utf8",
    }
    address = url.set(drivername="postgresql+psycopg", query={**patience, **url.query})
    engine = sa.create_engine(
        address,
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
    )

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: "psycopg.Connection", record: sa.pool.ConnectionPoolEntry) -> None:
        # A pooler greets each client with a process id of its own making.
        serving = connection.execute("SELECT pg_backend_pid()").fetchone()
        record.info["pooled"] = serving != (connection.info.backend_pid,)
        if record.info["pooled"]:
            connection.prepare_threshold = None
        else:
            connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.commit()

    return engine


def is_pooled(connection: sa.Connection) -> bool:
    """Behind a pooler such as PgBouncer, nothing that is set, prepared or listened for outlasts a commit."""
    return bool(connection.info.get("pooled"))


def limit_waits(connection: sa.Connection) -> None:
    """For this transaction alone."""
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")


def is_postgres(connection: sa.Connection) -> bool:
    return connection.dialect.name == "postgresql"


def take_turn(connection: sa.Connection, turn: Turn) -> None:
    """Wait for other transactions that took the same turn, and hold it until this one ends."""
    if is_postgres(connection):
        if turn is Turn.SCHEMA:  # A migration may take long.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(turn.value)))
