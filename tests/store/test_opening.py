import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cassino.store import opening
from cassino.store.opening import OpeningError, open_database
from cassino.store.tables import whole_schema


def test_the_migrations_make_exactly_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []


@pytest.mark.parametrize(
    ("pragma", "value"),
    [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1), ("secure_delete", 1)],
)
def test_sqlite_is_set_up_to_lose_nothing_and_keep_nothing_deleted(database, pragma, value):
    with database.reading() as connection:
        assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_an_interrupted_migration_leaves_nothing_half_made(database_url, monkeypatch):
    migrate = opening._migrate

    def interrupted(connection):
        migrate(connection)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(opening, "_migrate", interrupted)
        with pytest.raises(KeyboardInterrupt):
            open_database(database_url)
    assert sa.inspect(sa.create_engine(database_url, poolclass=sa.NullPool)).get_table_names() == []
    open_database(database_url).close()


def test_a_database_from_a_newer_release_is_refused_untouched(database_url, database_file):
    open_database(database_url).close()
    with closing(sqlite3.connect(database_file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    before = database_file.read_bytes()
    with pytest.raises(OpeningError, match="newer Cassino"):
        open_database(database_url)
    assert database_file.read_bytes() == before


def test_the_default_database_is_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    open_database(None).close()
    assert (tmp_path / "data/cassino/cassino.db").is_file()
