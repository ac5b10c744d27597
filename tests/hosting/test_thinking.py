"""Hard's queue is shared."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from cassino.hosting.errors import BusyError
from cassino.hosting.fairness.turns import Turns
from cassino.hosting.processes import thinking
from cassino.hosting.processes.thinking import ADVICE_PLACES, MOVE_PLACES, Thinker
from tests.askers import asked_from


def test_no_player_or_address_can_take_every_place_for_a_move():
    def taken(address, cookies):
        count = 0
        for cookie in cookies:
            with asked_from(address, cookie), suppress(BusyError):
                places.enter_context(thinker.place_for(["hard"]))
                count += 1
        return count

    thinker = Thinker()
    with ExitStack() as places:
        assert taken("school", "a" * 30) == MOVE_PLACES.player
        assert taken("school", map(str, range(30))) == MOVE_PLACES.address - MOVE_PLACES.player
        assert taken("home", map(str, range(30))) == MOVE_PLACES.in_all - MOVE_PLACES.address > 0


def test_a_move_and_anothers_hint_pass_a_flood_of_hints_and_one_whose_client_has_gone_is_dropped(monkeypatch):
    monkeypatch.setattr(thinking, "WORKERS", 1)
    thinker, done, go_on = Thinker(), [], threading.Event()
    monkeypatch.setattr(thinker, "_in_worker", lambda _job, name, *_: go_on.wait(30) and done.append(name))
    queued, add = threading.Semaphore(0), Turns.add
    monkeypatch.setattr(Turns, "add", lambda *given: (add(*given), queued.release()))

    def ask(cookie, name, gone=False):
        with asked_from("home", cookie, gone=gone):
            thinker.choose(name, None, 0) if name == "hard" else thinker.run(None, name)

    with ThreadPoolExecutor(10) as pool:
        for job in [
            *[("a", "flood")] * ADVICE_PLACES.player,
            ("b", "hint"),
            ("c", "lost", True),
            ("d", "hard"),
        ]:
            pool.submit(ask, *job)
            assert queued.acquire(timeout=30)
        with pytest.raises(BusyError):
            ask("a", "flood")
        go_on.set()
    assert done == ["flood", "hard", "flood", "hint", "flood", "flood"]
