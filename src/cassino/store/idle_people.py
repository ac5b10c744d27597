"""Deleting the people who have nothing, and have stopped coming.

A person is first marked as idle, and deleted only if the mark stands for 30 days. Looking up their token
lifts it, and a server remembers a token for only a day. So nobody is deleted whom a server takes to exist.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

import sqlalchemy as sa

from cassino.store.challenges import forget_challenges
from cassino.store.database.transactions import Database
from cassino.store.schema import whole_schema
from cassino.store.schema.challenges import entries
from cassino.store.schema.daily import attempts
from cassino.store.schema.matches import deals_begun
from cassino.store.schema.people import device_links, devices, people

IDLE_FOR = timedelta(days=30)
PAGE = 50

# These only guard a second attempt or let the person in. Any daily in them closed long before they go.
_LEFTOVERS = (attempts, deals_begun, devices, device_links)
_HAS_NOTHING = sa.and_(
    ~people.c.name_hidden,
    *(
        ~sa.exists().where(key.parent == people.c.id)
        for table in whole_schema().sorted_tables
        for key in table.foreign_keys
        # An entry whose match is there has a seat in it.
        if key.references(people) and table not in (*_LEFTOVERS, entries)
    ),
)


def expire_people(database: Database, now: datetime, is_generated: Callable[[str], bool]) -> int:
    """Mark those who have nothing, not even a chosen name. Delete those long marked, and count them."""
    unmarked = people.c.idle_since.is_(None)
    due = sa.and_(_HAS_NOTHING, sa.or_(unmarked, people.c.idle_since <= now - IDLE_FOR))
    query = sa.select(people.c.id, people.c.name).where(due).order_by(people.c.id).limit(PAGE)
    expired = last = 0
    while page := database.look_up(query.where(people.c.id > last), {}):
        last = page[-1].id
        if ids := [row.id for row in page if is_generated(row.name)]:
            # Asked again, since any of them may have come back meanwhile.
            locking = sa.select(people.c.id, people.c.idle_since).where(people.c.id.in_(ids), due)
            with database.writing() as connection:
                locked = connection.execute(locking.with_for_update(skip_locked=True)).all()
                marking = people.update().where(people.c.id.in_([row.id for row in locked]), unmarked)
                connection.execute(marking.values(idle_since=now))
                expired += _delete(connection, [row.id for row in locked if row.idle_since])
    return expired


def _delete(connection: sa.Connection, ids: Sequence[int]) -> int:
    entered = sa.select(entries.c.player_id).where(entries.c.player_id.in_(ids)).distinct()
    for player_id in connection.scalars(entered).all():
        forget_challenges(connection, player_id)
    for table in _LEFTOVERS:
        connection.execute(table.delete().where(table.c.player_id.in_(ids)))
    return connection.execute(people.delete().where(people.c.id.in_(ids))).rowcount
