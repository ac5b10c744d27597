"""What the first release stored opens in this one, where it lies or restored to either database."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command

from cassino.coach.reviews.review import Review, ReviewedMove
from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.friends import seating
from cassino.hosting.host import Host
from cassino.hosting.matches.unfinished import left_unfinished
from cassino.hosting.people import devices
from cassino.store.database.opening import connect, open_database
from cassino.store.database.revisions import migrations, revision_of
from tests.store.hosted import every_row, play
from tests.web.reviewing import check_new_fields, when_made

TABLES = """attempts daily_source device_links devices matches moves players reviews score_counts seats
standings tallies"""


def test_opening_keeps_every_row(version_1_file):
    def contents(columns):
        with closing(sqlite3.connect(version_1_file)) as connection:
            cursors = {name: connection.execute(f"SELECT {columns[name]} FROM {name}") for name in columns}
            names = {name: ", ".join(f'"{c[0]}"' for c in rows.description) for name, rows in cursors.items()}
            return names, {name: set(rows) for name, rows in cursors.items()}

    columns, before = contents(dict.fromkeys(TABLES.split(), "*"))
    assert all(before.values())
    open_database(f"sqlite:///{version_1_file}").close()
    assert contents(columns)[1] == before
    with closing(sqlite3.connect(version_1_file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.fixture
def host(version_1, database, clock):
    clock.advance(days=2)
    with closing(Host(database, clock=clock)) as host:
        yield host


def test_its_players_are_known_and_play_on(host):
    player = host.people.holder("first-token")
    assert (player, host.people.holder("device-token"), host.people.holder("second-token")) == (1, 1, 2)
    assert devices.read_link(host.people, "unused-link", None).name == "Otter ♠"
    assert leaderboard(host.daily, player, host.daily.first_day).you.rank == 1
    unfinished = [sitting for sitting, _ in left_unfinished(host.matches, player, 9)]
    assert sorted(each.mode for each in unfinished) == ["archive", "friends", "friends", "local", "solo"]
    for sitting in unfinished:
        for _ in sitting.stored.free_seats:
            seating.join(host.matches, sitting.id, host.people.welcome()[0])
        assert play(host, host.matches.resume(sitting.id, player)).ply > sitting.ply


def test_its_dailies_keep_their_deals_and_boards_beside_the_other_games(host):
    day = host.daily.first_day
    stored = {row.seed for row in every_row(host.database)["matches"] if row.mode == "daily"}
    assert stored == {host.daily.unplayed(day).seed}
    scopa = host.daily.of("scopa")
    assert scopa.unplayed(day).seed not in stored
    assert (leaderboard(host.daily, 1, day).you.rank, leaderboard(scopa, 1, day).players) == (1, 0)
    assert not scopa.start_archive(1, day).stored.repeated


def test_its_record_review_and_pages_open(host, client):
    client.cookies.set("cassino_player", "first-token")
    (review,) = every_row(host.database)["reviews"]
    for path in (f"/review/{review.id}", f"/review/{review.id}/table", f"/api/reviews/{review.id}/steps/0"):
        assert client.get(path).status_code == 200, path
    sent = client.get(f"/api/matches/{review.match_id}/review").json()
    check_new_fields(sent)
    assert [(move["loss"], move["why"]) for move in sent["moves"]] == [
        (move["loss"], move["why"]) for move in review.result["moves"]
    ]
    assert len(sent["moves"]) == len(
        [move for move in host.matches.stored(review.match_id).moves if move.seat == 0]
    )
    assert review.result.keys() == Review.__required_keys__ | {"margin", "luck", "skill"}
    assert review.result["moves"][0].keys() == ReviewedMove.__required_keys__
    for path in ("/", "/me", f"/api/matches/{review.match_id}/record", f"/review/{review.share_id}"):
        assert client.get(path).status_code == 200, path

    assert "Review it afresh" in client.get(f"/review/{review.id}").text
    client.post(f"/api/reviews/{review.id}/attempts", json={})
    fresh = when_made(client, f"/api/reviews/{review.id}")
    assert "Review it afresh" not in client.get(f"/review/{review.id}").text
    client.post(f"/api/reviews/{review.id}/attempts", json={})
    assert client.get(f"/api/reviews/{review.id}").json() == fresh


def fill_at_version_1(url, file):
    """Restoring would migrate the rows while they are still in SQLite."""
    source, tables = sa.create_engine(f"sqlite:///{file}", poolclass=sa.NullPool), sa.MetaData()
    with closing(connect(url)) as database, database.writing() as writer, source.connect() as reader:
        command.upgrade(migrations(writer), "v1")
        tables.reflect(reader, only=TABLES.split())
        for table in tables.sorted_tables:
            writer.execute(table.insert(), reader.execute(table.select()).mappings().all())
        assert revision_of(writer) == "v1"


def test_what_it_did_not_store_is_worked_out(version_1_file, empty_url, clock):
    with closing(sqlite3.connect(version_1_file)) as connection, connection:
        connection.execute("UPDATE matches SET copied = 2 WHERE mode = 'solo'")
        connection.execute("DELETE FROM matches WHERE id = '34270d3eeb59ad73'")  # Player 2's daily.
        for table in ("seats", "moves"):
            connection.execute(f"DELETE FROM {table} WHERE match_id = '34270d3eeb59ad73'")
        connection.execute("UPDATE attempts SET match_id = NULL WHERE player_id = 2")
    fill_at_version_1(empty_url, version_1_file)
    with closing(Host(open_database(empty_url), clock=clock)) as host:
        stored = every_row(host.database)["matches"]
        assert [row.mode for row in stored if row.repeated] == ["archive"]
        assert [row.mode for row in stored if row.second_try] == ["solo"]
        assert host.daily.has_closed(host.daily.today())
        assert host.daily.start_archive(2, host.daily.first_day).stored.repeated
