from unittest.mock import Mock

import pytest

from cassino.hosting.challenges.attempts import make_challenge, take_challenge
from cassino.hosting.clubs.membership import make_club
from cassino.hosting.errors import DailyRefusedError
from cassino.hosting.friends import seating
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.people.devices import follow_link, make_link
from cassino.hosting.people.generated_names import is_generated
from cassino.store import batches, deletion
from cassino.store.deletion import expire_matches
from cassino.store.errors import DatabaseAwayError
from cassino.store.idle_people import expire_people
from cassino.store.people import set_name_hidden
from tests.store.hosted import every_row, play, play_out, start_solo


def test_only_unfinished_matches_with_no_move_for_30_days_expire(host, database, clock, monkeypatch):
    monkeypatch.setattr(batches, "FIRST_BATCH", 1)
    player, _ = host.people.welcome()
    finished, left, resumed = (start_solo(host, player) for _ in range(3))
    _, joined = (host.matches.start(player, agree_set_up("friends", "easy", "classic")) for _ in range(2))
    play_out(host, finished)
    play(host, left)
    clock.advance(days=29, hours=23)
    assert expire_matches(database, clock()) == 0
    play(host, resumed)
    seating.join(host.matches, joined.id, host.people.welcome()[0])
    clock.advance(hours=1)
    assert expire_matches(database, clock()) == 2
    rows = every_row(database)
    assert {row.id for row in rows["matches"]} == {finished.id, resumed.id, joined.id}
    assert {row.match_id for row in rows["seats"] + rows["moves"]} == {finished.id, resumed.id, joined.id}


def test_an_expired_daily_is_still_the_days_attempt(host, database, clock):
    player, _ = host.people.welcome()
    host.daily.start(player)
    assert expire_matches(database, clock() + deletion.ABANDONED_AFTER) == 1
    with pytest.raises(DailyRefusedError):
        host.daily.start(player)


def test_a_player_with_nothing_expires_30_days_after_they_were_last_seen(host, database, clock):
    def tidy(days):
        clock.advance(days=days)
        expire_matches(database, clock())
        return expire_people(database, clock(), is_generated)

    people = [host.people.welcome() for _ in range(7)]
    (_, gone), (_, returning), (lapsed, lapsed_token), (named, _), (hidden, _), (keeper, _), (done, _) = (
        people
    )
    host.daily.start(lapsed)
    host.people.rename(named, "Ann")
    set_name_hidden(database, hidden, hidden=True)
    make_club(host.daily, keeper, "Club")
    token = make_challenge(host.matches, play_out(host, start_solo(host, done)).id, done)
    take_challenge(host.matches, token, lapsed)
    follow_link(host.people, make_link(host.people, lapsed), None, replace=False)
    assert host.people.holders([gone, returning])
    assert [tidy(0), tidy(29)] == [0, 0]
    assert not host.people.remembered([gone])
    assert host.people.holder(returning)
    assert [tidy(1), tidy(29)] == [1, 0]
    assert host.people.holder(gone) is None
    assert tidy(1) == 2
    assert host.people.holder(lapsed_token) is None
    assert {row.id for row in every_row(database)["players"]} == {named, hidden, keeper, done}


def test_an_idle_player_is_known_even_when_the_mark_cannot_be_lifted(host, database, clock, monkeypatch):
    player, token = host.people.welcome()
    expire_people(database, clock(), is_generated)
    clock.advance(days=2)
    monkeypatch.setattr(database, "writing", Mock(side_effect=DatabaseAwayError))
    assert (host.people.holder(token), host.people.remembered([token])) == (player, {})
