"""Clocks, resignations and the queue, with a second host standing for another server."""

import asyncio
import queue
import threading
from collections import Counter
from functools import partial

import pytest

from cassino.hosting.clocks import timekeeper
from cassino.hosting.clocks.allowance import deadline, misses
from cassino.hosting.clocks.timekeeper import Timekeeper, keeping_time
from cassino.hosting.errors import DatabaseAwayError, OutOfStepError
from cassino.hosting.friends import seating
from cassino.hosting.host import Host
from cassino.hosting.matches.records import record_text
from cassino.hosting.matches.resigning import resign
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.people.profile import profile_of
from cassino.hosting.quick.seeking import seek
from cassino.players.candidates import candidates
from tests.store.hosted import every_row, play
from tests.store.test_changes import woken
from tests.store.test_races import newcomers, race


@pytest.fixture
def other_server(host, clock):
    return Host(host.database, clock=clock)


@pytest.fixture
def keeper(other_server):
    keeper = Timekeeper(other_server.matches)
    keeper.tick()
    return keeper


def quick_match(host):
    """Gives each seat's sitting, as it is at that moment."""
    pair = newcomers(host, 2)
    [match_id] = {seek(host.matches, player, "classic").id for player in pair}
    return lambda seat: host.matches.find(match_id, pair[seat])


def test_a_stand_in_moves_and_the_third_time_running_loses(host, keeper, clock):
    seat = quick_match(host)
    clock.advance(seconds=29)
    keeper.tick()
    assert seat(0).ply == 0
    for missed in (1, 2, 0, 1, 2):
        if missed:
            clock.advance(seconds=30)
            keeper.tick()
        else:
            play(host, seat(0))
        assert (misses(seat(0), 0), seat(0).turn) == (missed, 1)
        play(host, seat(1))
    with pytest.raises(OutOfStepError, match="Your time ran out"):
        host.matches.play(seat(0).id, seat(0).player, 8, "KH build 2")
    clock.advance(seconds=30)
    keeper.tick()
    assert (seat(1).match.forfeit, deadline(seat(1))) == ((0, "time"), None)
    assert [misses(seat(1), each) for each in (0, 1)] == [3, 0]
    record = record_text(seat(1), "Ann")
    assert '[Ending "seat 1 ran out of time"]' in record
    assert '[StandIn1 "4 moves by easy"]' in record
    profiles = [profile_of(host.database, host.daily, seat(n).player) for n in (0, 1)]
    assert [[match.outcome for match in profile.counted] for profile in profiles] == [["lost"], ["won"]]


@pytest.mark.parametrize("fault", ["restart", "outage", "sleep"])
def test_time_in_which_nobody_could_move_costs_nothing(host, keeper, clock, monkeypatch, fault):
    def away(_database):
        raise DatabaseAwayError("away")

    seat = quick_match(host)
    clock.advance(minutes=10)
    with monkeypatch.context() as patch:
        if fault == "outage":
            patch.setattr(timekeeper, "clocked_matches", away)
            with pytest.raises(DatabaseAwayError):
                keeper.tick()
        elif fault == "sleep":
            patch.setattr(timekeeper, "STALLED_SECONDS", -1)
            keeper.tick()
        else:
            keeper = Timekeeper(host.matches)
    keeper.tick()
    clock.advance(seconds=29)
    keeper.tick()
    assert seat(0).ply == 0
    clock.advance(seconds=1)
    keeper.tick()
    assert seat(0).ply == 1


@pytest.mark.only_on("sqlite")
def test_time_is_kept_only_while_the_server_takes_moves(host, clock, monkeypatch):
    monkeypatch.setattr(timekeeper, "TICK_SECONDS", 0)
    monkeypatch.setattr(timekeeper, "STALLED_SECONDS", 600)
    seat, asked, answers = quick_match(host), queue.Queue(), queue.Queue()
    is_done = threading.Event()

    def takes_moves():
        asked.put(None)
        return not is_done.is_set() and answers.get(timeout=20)

    plies = []
    with keeping_time(host.matches, takes_moves):
        asked.get(timeout=20)
        for is_serving in (True, False, True):
            clock.advance(seconds=30)
            answers.put(is_serving)
            asked.get(timeout=20)
            plies.append(seat(0).ply)
        is_done.set()
        answers.put(False)
    assert plies == [0, 0, 1]


@pytest.mark.only_on("sqlite")
def test_a_friends_clock_waits_for_their_first_move(host, keeper, clock):
    maker, guest = newcomers(host, 2)
    table = host.matches.start(maker, agree_set_up("friends", "easy", "classic", clock=15))
    seating.join(host.matches, table.id, guest)
    for player in (maker, guest):
        clock.advance(hours=1)
        keeper.tick()
        play(host, host.matches.find(table.id, player))
    clock.advance(seconds=15)
    keeper.tick()
    assert [row.stand_in for row in host.matches.stored(table.id).moves] == [None, None, "clock"]


def test_a_move_against_two_servers_clocks_has_one_outcome(host, keeper, clock):
    second = Timekeeper(host.matches)
    second.tick()
    seat = quick_match(host)
    for ply in range(4):
        sitting = seat(ply % 2)
        move = str(candidates(sitting.match.view(sitting.seat))[-1])
        clock.advance(seconds=30)
        answer, *_ = race(
            [partial(host.matches.play, sitting.id, sitting.player, ply, move), keeper.tick, second.tick]
        )
        [row] = seat(0).rows[ply:]
        assert (row.move == move) == (answer is not None)


def test_two_resignations_against_a_move_have_one_outcome(host, other_server):
    for _ in range(3):
        seat = quick_match(host)
        resigning = [partial(resign, other_server.matches, seat(n).id, seat(n).player) for n in (0, 1)]
        moved, *resigned = race([partial(play, host, seat(0)), *resigning])
        loser = seat(0).match.forfeit.seat
        assert [answer is not None for answer in resigned] == [loser == 0, loser == 1]
        assert (seat(0).match.ply, seat(0).ply) == ((1, 2) if moved else (0, 1))
        outcomes = {
            row.seat: row.outcome for row in every_row(host.database)["seats"] if row.match_id == seat(0).id
        }
        assert outcomes == {loser: "lost", 1 - loser: "won"}


def test_a_crowd_that_asks_twice_at_once_is_paired_off(host, other_server):
    crowd = newcomers(host, 5)
    asked = race(
        partial(seek, each.matches, player, "classic") for each in (host, other_server) for player in crowd
    )
    told = {(sitting.player, sitting.id) for sitting in asked}
    assert sorted(Counter(match_id for _, match_id in told).values()) == [1, 2, 2]
    assert len(every_row(host.database)["quick_queue"]) == 1


def test_another_server_hears_of_a_quick_match(host, other_server):
    first, second = newcomers(host, 2)
    waiting = seek(host.matches, first, "classic")

    async def watch():
        with other_server.changes.watching(waiting.id) as changed:
            await woken(changed)
            seek(host.matches, second, "classic")
            await woken(changed)
            play(host, host.matches.find(waiting.id, first))
            await woken(changed)

    asyncio.run(watch())
