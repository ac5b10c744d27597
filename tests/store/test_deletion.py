import pytest

from cassino.hosting.errors import DailyRefusedError
from cassino.hosting.friends import seating
from cassino.hosting.matches.set_up import agree_set_up
from cassino.store import deletion
from cassino.store.deletion import expire_matches
from tests.store.hosted import every_row, play, play_out, start_solo


def test_only_unfinished_matches_with_no_move_for_30_days_expire(host, database, clock, monkeypatch):
    monkeypatch.setattr(deletion, "BATCH", 1)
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
