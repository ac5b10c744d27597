"""Challenges and clubs under races, with half of the requests on a second server."""

from contextlib import closing
from functools import partial
from itertools import cycle

import pytest

from cassino.hosting.challenges.attempts import make_challenge, take_challenge
from cassino.hosting.clubs import membership, notices
from cassino.hosting.errors import NoSuchMatchError
from cassino.hosting.host import Host
from cassino.hosting.matches.set_up import agree_set_up
from cassino.store import clubs
from cassino.store.database.backup import back_up, restore
from cassino.store.database.opening import open_database
from tests.store.hosted import every_row, play_out, start_solo
from tests.store.test_races import newcomers, race


@pytest.fixture
def servers(host, database_url, clock):
    with closing(Host(open_database(database_url), clock=clock)) as second:
        yield cycle([host, second])


def test_one_challenge_of_a_match_and_one_attempt_at_it(host, servers):
    maker, taker = newcomers(host, 2)
    solo = play_out(host, start_solo(host, maker))
    (token,) = set(race(partial(make_challenge, next(servers).matches, solo.id, maker) for _ in range(6)))
    taken = race(partial(take_challenge, next(servers).matches, token, taker) for _ in range(6))
    assert {row.id for row in every_row(host.database)["matches"]} == {solo.id, taken[0].id}
    assert len({sitting.id for sitting in taken}) == 1


def test_a_challenge_outlives_its_maker_only_if_it_was_taken_in_time(host, servers):
    maker, taker = newcomers(host, 2)
    token = make_challenge(host.matches, play_out(host, start_solo(host, maker)).id, maker)
    jobs = [
        partial(take_challenge, next(servers).matches, token, taker),
        partial(next(servers).people.forget, maker),
    ]
    taken, _ = race(jobs, NoSuchMatchError)
    rows = every_row(host.database)
    assert {len(rows[table]) for table in ("challenges", "challenge_entries", "matches")} == {
        int(bool(taken))
    }


def test_a_club_never_passes_its_size(host, servers, monkeypatch):
    monkeypatch.setattr(clubs, "MOST_MEMBERS", 4)
    maker, *others = newcomers(host, 9)
    club = membership.make_club(host.daily, maker, "Ours")
    joined = race(partial(membership.join_club, next(servers).daily, club.id, other) for other in others)
    assert (joined.count(None), len(every_row(host.database)["club_members"])) == (5, 4)


def test_a_player_never_passes_twenty_clubs(host, servers):
    player, other = newcomers(host, 2)
    for _ in range(18):
        membership.make_club(host.daily, player, "Mine")
    theirs = [membership.make_club(host.daily, other, "Theirs").id for _ in range(4)]
    joining = [partial(membership.join_club, next(servers).daily, club, player) for club in theirs]
    making = [partial(membership.make_club, next(servers).daily, player, "More") for _ in range(4)]
    assert race(joining + making).count(None) == 6
    assert len(clubs.clubs_of(host.database, player)) == 20


def test_members_who_all_go_at_once_leave_nothing_behind(host, servers):
    players = newcomers(host, 6)
    made = [membership.make_club(host.daily, maker, "Ours").id for maker in players[:2]]
    jobs = []
    for player, server in zip(players, servers, strict=False):
        table = host.matches.start(player, agree_set_up("friends", "easy", "classic"))
        for club_id in made:
            club = membership.join_club(host.daily, club_id, player)
            jobs.append(partial(notices.show, server.matches, club, "tables", table.id))
        jobs += [
            partial(membership.leave_club, server.daily, made[0], player),
            partial(server.people.forget, player),
        ]
    race(jobs, NoSuchMatchError)
    rows = every_row(host.database)
    assert rows["clubs"] == rows["club_members"] == rows["club_tables"] == []


@pytest.mark.only_on("sqlite")
def test_clubs_can_be_made_after_a_restore(host, database_url, empty_url, tmp_path):
    (player,) = newcomers(host, 1)
    membership.make_club(host.daily, player, "Before")
    back_up(database_url, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", empty_url)
    with closing(Host(open_database(empty_url))) as restored:
        assert membership.make_club(restored.daily, player, "After").member == 2
