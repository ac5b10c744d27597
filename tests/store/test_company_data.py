"""All that playing with people stores survives a backup, and goes when its players delete their data."""

from contextlib import closing

import pytest

from cassino.hosting.challenges.attempts import make_challenge, take_challenge
from cassino.hosting.clubs import membership, notices, standings
from cassino.hosting.company.reactions import react
from cassino.hosting.company.watching import allow_watching
from cassino.hosting.friends.seating import join
from cassino.hosting.matches.resigning import resign
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.quick.seeking import seek
from cassino.store.database.backup import back_up, restore
from cassino.store.database.opening import open_database
from tests.store.hosted import every_row, start_solo

TABLES = {
    *("challenges", "challenge_entries", "quick_queue"),
    *("clubs", "club_members", "club_wins", "club_tables", "club_challenges"),
}


@pytest.fixture
def players(host, clock):
    matches = host.matches
    ann, bob = (host.people.welcome()[0] for _ in range(2))
    club = membership.make_club(host.daily, ann, "Us")
    membership.join_club(host.daily, club.id, bob)
    resign(matches, host.daily.start(ann).id, ann)
    token = make_challenge(matches, resign(matches, start_solo(host, ann).id, ann).id, ann)
    take_challenge(matches, token, bob)
    notices.show(matches, club, "challenges", token)
    notices.show(matches, club, "tables", matches.start(ann, agree_set_up("friends", "easy", "classic")).id)
    table = matches.start(bob, agree_set_up("friends", "easy", "classic", clock=60))
    react(matches, join(matches, table.id, ann, bot=True).id, ann, "luck")
    allow_watching(matches, table.id, bob, True)
    matches.start(bob, agree_set_up("local", "easy", "classic", names=["Cy", "Di"]))
    seek(matches, ann, "classic")
    clock.advance(days=8)
    standings.honours(host.daily, club)
    return ann, bob


def filled(database):
    return {table for table, rows in every_row(database).items() if rows}


def test_it_is_restored_whole(players, database, database_url, empty_url, tmp_path):
    assert filled(database) >= TABLES
    back_up(database_url, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", empty_url)
    with closing(open_database(empty_url)) as restored:
        assert every_row(restored) == every_row(database)


def test_it_goes_with_its_players(players, host, database):
    for player in players:
        host.people.forget(player)
    assert not filled(database) & {*TABLES, "matches", "seats", "moves", "deals_begun"}
