"""INSERT ... ON CONFLICT, which both databases spell alike but SQLAlchemy offers for each apart."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return upsert_in(connection.dialect.name, table)


def upsert_in(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
