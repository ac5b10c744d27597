import pytest

from cassino.hosting.errors import DailyRefusedError
from cassino.hosting.friends import seating as friends
from cassino.hosting.matches.set_up import agree_table
from cassino.store import expiry
from cassino.store.expiry import expire_matches
from tests.store.hosted import every_row, play, play_out, start_solo


def test_only_unfinished_matches_with_no_move_for_30_days_expire(host, database, clock, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 1)
    player, _ = host.welcome()
    finished, left, resumed = (start_solo(host, player) for _ in range(3))
    _, joined = (host.start_table(player, agree_table("friends", "easy", "classic")) for _ in range(2))
    play_out(host, finished)
    play(host, left)
    clock.advance(days=29, hours=23)
    assert expire_matches(database, clock()) == 0
    play(host, resumed)
    friends.join(host, joined.id, host.welcome()[0])
    clock.advance(hours=1)
    assert expire_matches(database, clock()) == 2
    rows = every_row(database)
    assert {row.id for row in rows["matches"]} == {finished.id, resumed.id, joined.id}
    assert {row.match_id for row in rows["seats"] + rows["moves"]} == {finished.id, resumed.id, joined.id}


def test_an_expired_daily_is_still_the_days_attempt(host, database, clock):
    player, _ = host.welcome()
    host.start_daily(player)
    assert expire_matches(database, clock() + expiry.ABANDONED_AFTER) == 1
    with pytest.raises(DailyRefusedError):
        host.start_daily(player)
