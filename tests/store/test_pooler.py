"""Behind a real PgBouncer in transaction mode, where no two transactions need share a session."""

import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa

from cassino.hosting.friends import seating
from cassino.hosting.matches.changes import Changes
from cassino.hosting.matches.set_up import agree_set_up
from cassino.store.database import postgres as settings
from cassino.store.database.backup import back_up
from cassino.store.errors import DatabaseAwayError
from cassino.store.schema.people import people
from tests.postgres import OWNER
from tests.programs import installed
from tests.web.playing import look, offered_moves, send, start

pytestmark = pytest.mark.only_on("postgres")

# Wiping the session after each transaction makes certain what a busy pool does by chance.
CONFIGURATION = """
[databases]
* = host={folder} user=cassino
[pgbouncer]
unix_socket_dir = {folder}
auth_type = any
pool_mode = transaction
server_reset_query_always = 1
log_connections = 0
log_disconnections = 0
"""


@pytest.fixture
def direct_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def database_url(direct_url):
    folder = sa.make_url(direct_url).query["host"]
    file = Path(folder, "pgbouncer.ini")
    file.write_text(CONFIGURATION.format(folder=folder))
    with subprocess.Popen([installed("pgbouncer"), file], user=OWNER, stderr=subprocess.PIPE) as pooler:
        assert any(b"process up" in line for line in pooler.stderr)
        yield f"{direct_url}&port=6432"
        pooler.kill()


def test_a_match_is_played_and_backed_up(client, database_url, tmp_path):
    view = start(client)
    while not view["over"]:
        reply = send(client, view, offered_moves(view)[0])
        assert reply.status_code == 200
        view = reply.json()
    assert look(client, view).json() == view
    back_up(database_url, tmp_path / "backup.db")


def test_no_query_waits_for_ever_for_a_lock(host, direct_url, monkeypatch):
    monkeypatch.setattr(settings, "WAIT_SECONDS", 0.05)
    waits = [
        host.people.welcome,
        host.database.ping,
        lambda: host.database.look_up(people.select(), {}),
        lambda: host.database.write_at_once(people.delete(), {}),
    ]
    with ThreadPoolExecutor() as background, psycopg.connect(direct_url) as other:
        other.execute("LOCK players")
        for wait in waits:
            with pytest.raises(DatabaseAwayError, match="lock timeout"):
                background.submit(wait).result(10)


def test_another_server_hears_of_a_change(host):
    table = host.matches.start(host.people.welcome()[0], agree_set_up("friends", "easy", "classic"))

    async def watch():
        with Changes(host.database).watching(table.id) as changed:
            await asyncio.wait_for(changed.wait(), 10)
            changed.clear()
            seating.join(host.matches, table.id, host.people.welcome()[0])
            await asyncio.wait_for(changed.wait(), 10)

    asyncio.run(watch())
