"""The work in flight is bounded, and starts in turns."""

import asyncio
import socket
import threading
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from cassino.hosting.fairness.askers import Bounds, Shares
from cassino.web.guards import admission, lanes
from cassino.web.guards.admission import OTHERS
from cassino.web.guards.lanes import IN_FLIGHT, Lane, Width
from tests.askers import asking
from tests.store.hosted import every_row
from tests.web.playing import offered_moves, refusal, send, start

pytestmark = pytest.mark.only_on("sqlite")

ONE_AT_A_TIME = Width(fresh=1, player=1, in_all=1)


def test_addresses_take_turns_and_so_do_the_players_at_each():
    order = []

    async def ask(lane, address, cookie):
        place = await lane.enter(asking(address, cookie))
        order.append(cookie)
        await asyncio.sleep(0)
        lane.leave(place)

    async def all_ask():
        lane = Lane(ONE_AT_A_TIME)
        askers = [*[("school", "F")] * 5, ("school", "p"), ("home", "h"), ("home", "h")]
        await asyncio.gather(*(ask(lane, *asker) for asker in askers))

    asyncio.run(all_ask())
    assert "".join(order) == "FFhphFFF"


def test_a_request_that_is_held_up_lets_others_start_but_only_so_many_of_its_own_player(monkeypatch):
    monkeypatch.setattr(lanes, "FRESH_SECONDS", 0.001)
    monkeypatch.setattr(lanes, "WAITING_SECONDS", 0.3)

    async def started(cookies):
        lane = Lane(Width(fresh=1, player=2, in_all=3))
        return list(map(bool, await asyncio.gather(*(lane.enter(asking("home", each)) for each in cookies))))

    assert asyncio.run(started("aaa")) == [True, True, False]
    assert asyncio.run(started("abcd")) == [True, True, True, False]


def test_while_threads_compute_a_player_has_only_two_running(monkeypatch):
    monkeypatch.setattr(lanes, "WAITING_SECONDS", 0.01)
    monkeypatch.setattr(lanes.ThreadLoad, "is_high", lambda _self: True)

    async def started(cookies):
        lane = Lane(Width(fresh=9, player=9, in_all=9))
        return list(map(bool, await asyncio.gather(*(lane.enter(asking("home", each)) for each in cookies))))

    assert asyncio.run(started("aaab")) == [True, True, False, True]


def test_load_is_the_processor_time_of_threads_other_than_the_loops(monkeypatch):
    def is_high(now, in_all, on_the_loop):
        clocks = Mock(monotonic=lambda: now, process_time=lambda: in_all, thread_time=lambda: on_the_loop)
        monkeypatch.setattr(lanes, "time", clocks)
        return load.is_high()

    load = lanes.ThreadLoad()
    assert [is_high(1, 1, 0.9), is_high(2, 2, 1), is_high(3, 2.1, 1)] == [False, True, False]


def test_each_bound_leaves_room_for_others_and_is_given_back():
    def taken(address, cookies):
        return sum(shares.take(asking(address, cookie).asker) for cookie in cookies)

    shares = Shares(Bounds(player=2, address=6, in_all=8, cookieless=3))
    assert [taken("a", "xxx"), taken("a", [""] * 4), taken("a", "yz"), taken("b", "xyz")] == [2, 3, 1, 2]
    shares.give_back(asking("a", "x").asker)
    assert taken("a", "xx") == 1


def test_500_newcomers_may_wait_at_one_address_with_1500_players():
    shares = Shares(IN_FLIGHT)
    assert all(
        shares.take(asking("school", cookie).asker) for cookie in [""] * 500 + list(map(str, range(1500)))
    )


def test_a_flood_of_new_matches_delays_nobody_and_is_dropped_with_its_client(
    client, new_client, host, database, monkeypatch
):
    def held_up(language):
        begun.release()
        assert go_on.wait(30)
        return welcome(language)

    begun, go_on, welcome = threading.Semaphore(0), threading.Event(), host.people.welcome
    view, address = start(client), (client.base_url.host, client.base_url.port)
    monkeypatch.setattr(host.people, "welcome", held_up)
    with ExitStack() as flood:
        for _ in range(IN_FLIGHT.cookieless):
            connection = flood.enter_context(socket.create_connection(address))
            connection.sendall(b"POST /api/matches HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}")
        assert all(begun.acquire(timeout=30) for _ in range(OTHERS.player))
        refused = new_client().post("/api/matches", json={})
        assert (refusal(refused), refused.headers["retry-after"]) == ((429, str(admission.TOO_MUCH)), "1")
        assert send(client, view, offered_moves(view)[0]).json()["ply"] == 2
        assert new_client().get("/").status_code == 200
        start(client)
    assert client.get("/healthz").status_code == 200  # By now the server has seen them close.
    go_on.set()
    newcomer = new_client()
    while (status := newcomer.post("/api/matches", json={}).status_code) == 429:
        pass
    assert status == 200  # It has waited behind what was left of them.
    assert len(every_row(database)["players"]) <= 2 + OTHERS.player
