import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cassino.store.database.backup import restore


@pytest.fixture
def version_1_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "version-1.db")) as connection:
        connection.executescript(Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))
    return tmp_path / "version-1.db"


@pytest.fixture
def version_1(version_1_file, database_url):
    """Fills the test's database with every kind of row."""
    restore(version_1_file, database_url)


@pytest.fixture(params=["to-sqlite", "to-postgres"])
def empty_url(request, tmp_path):
    """A database that Cassino has never opened."""
    if request.param == "to-sqlite":
        yield f"sqlite:///{tmp_path}/empty.db"
    else:
        with request.getfixturevalue("postgres").database("template0") as url:
            yield url
