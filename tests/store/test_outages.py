"""Whatever befalls the database: a 503 that says so, nothing lost, and recovery without help."""

import pytest
import sqlalchemy as sa

from tests.web.playing import finish, look, offered_moves, refusal, send, start

# A test can't fill a disk, so this raises the error that a full one does, and as late: at the commit.
FILL_THE_DISK = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON moves INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION no_room()
"""


def move(client, view):
    return send(client, view, offered_moves(view)[0])


@pytest.mark.only_on("postgres")
def test_postgres_is_killed_and_started_again(client, postgres):
    view = move(client, start(client)).json()
    postgres.stop("immediate")
    try:
        assert refusal(move(client, view))[0] == 503
    finally:
        postgres.start()
    assert look(client, view).json() == view
    assert move(client, view).json()["ply"] == 4


@pytest.mark.only_on("postgres")
def test_postgres_is_full(client, database):
    view = start(client)
    with database.writing() as connection:
        connection.exec_driver_sql(FILL_THE_DISK)
    assert refusal(move(client, view))[0] == 503
    assert look(client, view).json() == view
    with database.writing() as connection:
        connection.exec_driver_sql("DROP FUNCTION no_room CASCADE")
    assert move(client, view).json()["ply"] == 2


@pytest.mark.only_on("sqlite")
def test_sqlite_is_full(client, database):
    pages = 1  # SQLite takes a limit below the file's size to mean its size.

    @sa.event.listens_for(database._engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    view = start(client)
    for _ in range(500):
        if (reply := move(client, view)).is_error:
            break
        view = start(client) if reply.json()["over"] else reply.json()
    assert refusal(reply)[0] == 503
    assert look(client, view).json() == view
    pages = 10**6
    assert finish(client, view)["over"]
