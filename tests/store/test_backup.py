import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.hosting.host import Host
from cassino.store.database.opening import open_database
from cassino.store.schema.people import people
from tests.store.hosted import every_row, play, play_out, start_solo


def cassino(*arguments, **environment):
    return CliRunner().invoke(app, list(map(str, arguments)), env=environment)


def refusal(*arguments):
    result = cassino(*arguments)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/a ?#%41 copy.db"


def test_a_backup_made_while_serving_restores_whole_and_plays_on(
    version_1, database, database_url, empty_url, file, clock
):
    with closing(Host(database, clock=clock)) as host:
        player, token = host.people.welcome()
        solo = play(host, start_solo(host, player))
        before = every_row(database)
        with database.writing() as under_way:
            under_way.execute(people.update().values(name="Not yet committed"))
            assert cassino("backup", file, "--database", database_url).exit_code == 0
    assert file.stat().st_mode & 0o777 == 0o600
    assert cassino("restore", file, CASSINO_DATABASE=empty_url).exit_code == 0
    assert list(file.parent.iterdir()) == [file]
    with closing(open_database(empty_url)) as restored:
        assert every_row(restored) == before
        with closing(Host(restored, clock=clock)) as host:
            assert host.people.welcome()[0] == player + 1
            assert play(host, host.matches.find(solo.id, host.people.holder(token))).ply == 4


def test_nothing_is_overwritten(host, database, database_url, file):
    play_out(host, host.daily.start(host.people.welcome()[0]))
    assert cassino("backup", file, CASSINO_DATABASE=database_url).exit_code == 0
    host.people.welcome()
    before = file.read_bytes(), every_row(database)
    assert "exists already" in refusal("backup", file, "--database", database_url)
    assert "has been used" in refusal("restore", file, "--database", database_url)
    assert (file.read_bytes(), every_row(database)) == before


def test_a_mistaken_database_or_folder_makes_no_backup(empty_url, file):
    assert "Check" in refusal("backup", file, "--database", empty_url)
    assert "No such file" in refusal("backup", file / "deeper.db", "--database", empty_url)
    assert list(file.parent.iterdir()) == []


@pytest.mark.only_on("sqlite")
def test_only_a_backup_that_this_release_knows_is_restored(database, database_url, file, tmp_path):
    into = ("--database", f"sqlite:///{tmp_path}/new.db")
    assert "no Cassino database" in refusal("restore", file, *into)
    assert "no Cassino database" in refusal("restore", __file__, *into)
    cassino("backup", file, "--database", database_url)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    before = file.read_bytes()
    assert "newer Cassino" in refusal("restore", file, *into)
    assert file.read_bytes() == before
    assert not (tmp_path / "new.db").exists()
