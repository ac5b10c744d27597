import multiprocessing
import sqlite3
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cassino.store.database import opening
from cassino.store.database.opening import open_database
from cassino.store.errors import OpeningError
from cassino.store.schema import whole_schema

START = "from cassino.store.database.opening import open_database; open_database(url).close()"


def test_the_migrations_make_exactly_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []
        for table in whole_schema().sorted_tables:  # Alembic does not compare these.
            key = sa.inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == [column.name for column in table.primary_key], table.name


@pytest.mark.parametrize(
    ("pragma", "value"),
    [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1), ("secure_delete", 1)],
)
@pytest.mark.only_on("sqlite")
def test_sqlite_is_set_up_to_lose_nothing_and_keep_nothing_deleted(database, pragma, value):
    with database.reading() as connection:
        assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


@pytest.mark.only_on("sqlite")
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


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_database_from_a_newer_release_is_refused_untouched(database_url, database_file, journal):
    open_database(database_url).close()
    with closing(sqlite3.connect(database_file)) as connection, connection:
        connection.execute(f"PRAGMA journal_mode = {journal}")
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    before = database_file.read_bytes()
    with pytest.raises(OpeningError, match="newer Cassino"):
        open_database(database_url)
    assert database_file.read_bytes() == before
    assert list(database_file.parent.iterdir()) == [database_file]


def test_a_newer_release_that_is_running_is_refused(database, database_url):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(OpeningError, match="newer Cassino"):
        open_database(database_url)


def test_a_missing_driver_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(OpeningError, match=r"-m pip install 'psycopg\[binary\]'"):
        open_database(f"postgresql:///cassino?host={tmp_path}")


def test_servers_that_start_together_migrate_once(empty_url):
    """Each is a process, as Alembic can run only one migration in each."""
    together = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(3, together, together.Barrier(3).wait) as servers:
        starts = [servers.submit(exec, START, {"url": empty_url}) for _ in range(3)]
    assert [start.exception() for start in starts] == [None] * 3


def test_only_its_owner_can_read_a_new_database(database, database_file):
    modes = {file.name: file.stat().st_mode & 0o777 for file in database_file.parent.iterdir()}
    assert modes == {f"games.db{suffix}": 0o600 for suffix in ("", "-wal", "-shm")}


def test_the_default_database_is_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    open_database(None).close()
    assert (tmp_path / "data/cassino/cassino.db").is_file()
