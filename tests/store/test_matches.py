from dataclasses import replace

import pytest

from cassino.store import history, matches, people
from cassino.store.matches import Ending
from cassino.store.stored import Seat, StoredMatch, StoredMove

TRAIL = StoredMove(0, 0, "KH trail")


@pytest.fixture
def stored(database, clock):
    seats = (Seat(player_id=people.add_person(database, "token", "Ann", clock())), Seat(level="easy"))
    match = StoredMatch("a", "solo", {"name": "classic", "target": None}, bytes(range(32)), seats, engine="1")
    matches.add_match(database, match, clock())
    return match


def test_a_match_reads_back_as_it_was_written(database, stored, clock):
    played = (TRAIL, StoredMove(1, 1, "KS take KH"))
    for move in played:
        assert matches.add_move(database, "a", move, clock())
    assert matches.find_match(database, "a") == replace(stored, moves=played)
    assert matches.find_match(database, "b") is None


def test_the_second_move_for_a_ply_changes_nothing(database, stored, clock):
    matches.add_move(database, "a", TRAIL, clock())
    assert not matches.add_move(database, "a", StoredMove(0, 0, "2C trail"), clock(), Ending({}))
    assert matches.find_match(database, "a") == replace(stored, moves=(TRAIL,))


def test_unfinished_matches_are_the_players_own_newest_first(database, stored, clock):
    stranger = Seat(player_id=people.add_person(database, "other", "Bob", clock()))
    for match in [*(replace(stored, id=id) for id in "bcd"), replace(stored, id="e", seats=(stranger,))]:
        clock.advance(seconds=1)
        matches.add_match(database, match, clock())
    matches.add_move(database, "c", TRAIL, clock(), Ending({}))
    found = history.unfinished_matches(database, stored.seats[0].player_id, limit=2)
    assert list(found) == ["d", "b"]
