import time

from cassino.hosting.processes.tidying import tidying
from cassino.store.errors import DatabaseAwayError
from tests.store.hosted import start_solo


def test_tidying_goes_on_after_a_failure(host, clock, monkeypatch):
    match_id = start_solo(host, host.people.welcome()[0]).id
    clock.advance(days=31)

    def away_once():
        monkeypatch.undo()
        raise DatabaseAwayError

    monkeypatch.setattr(host.database, "writing", away_once)
    deadline = time.monotonic() + 30
    with tidying(host.database, host.now, every_seconds=0.01):
        while host.matches.stored(match_id):
            assert time.monotonic() < deadline
            time.sleep(0.01)
