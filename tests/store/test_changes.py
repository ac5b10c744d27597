"""The watcher has its own `Changes`, as another server would, so only the database can wake it."""

import asyncio

import pytest

from cassino.hosting.friends import seating
from cassino.hosting.matches.changes import Changes
from cassino.hosting.matches.set_up import agree_set_up
from tests.store.hosted import play, start_solo


async def woken(changed):
    await asyncio.wait_for(changed.wait(), 20)
    changed.clear()


@pytest.fixture
def table(host):
    return host.matches.start(host.people.welcome()[0], agree_set_up("friends", "easy", "classic"))


def test_another_server_hears_of_a_seat_a_move_and_nothing_else(host, table):
    async def watch():
        with Changes(host.database).watching(table.id) as changed:
            await woken(changed)
            seating.join(host.matches, table.id, host.people.welcome()[0])
            await woken(changed)
            play(host, start_solo(host, table.player))
            await asyncio.sleep(0.2)
            assert not changed.is_set()
            play(host, host.matches.find(table.id, table.player))
            await woken(changed)

    asyncio.run(watch())


@pytest.mark.only_on("postgres")
def test_hearing_resumes_after_a_restart(host, table, postgres):
    async def watch():
        with Changes(host.database).watching(table.id) as changed:
            await woken(changed)
            postgres.stop()
            postgres.start()
            await woken(changed)  # For whatever was missed meanwhile.
            seating.join(host.matches, table.id, host.people.welcome()[0])
            await woken(changed)

    asyncio.run(watch())
