"""The tables and challenges that members have chosen to show to their clubs."""

from contextlib import suppress
from typing import Literal

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert
from cassino.store.schema.challenges import challenges
from cassino.store.schema.clubs import members, shown_challenges, shown_tables
from cassino.store.schema.matches import matches, seats

Kind = Literal["tables", "challenges"]

# Each kind's key where it is shown, and where the thing itself is kept.
_KEYS = {
    "tables": (shown_tables.c.match_id, matches.c.id),
    "challenges": (shown_challenges.c.token, challenges.c.token),
}


def add_notice(database: Database, member: int, kind: Kind, key: str) -> None:
    """Nothing is added if the member has just left, or the thing has just been deleted."""
    shown, kept = _KEYS[kind]
    with suppress(IntegrityError), database.writing() as connection:
        # Matches and challenges are locked before anything of a club's.
        connection.execute(sa.select(kept).where(kept == key).with_for_update(read=True, key_share=True))
        adding = upsert(connection, shown.table).on_conflict_do_nothing()
        connection.execute(adding, {"member": member, shown.name: key})


def remove_notice(database: Database, member: int, kind: Kind, key: str) -> None:
    shown, _ = _KEYS[kind]
    with database.writing() as connection:
        connection.execute(shown.table.delete().where(shown.table.c.member == member, shown == key))


def notices_by(database: Database, player_id: int, kind: Kind) -> list[tuple[int, str]]:
    """The number of the club and the key of each."""
    shown, _ = _KEYS[kind]
    query = sa.select(members.c.club, shown).join_from(members, shown.table)
    with database.reading() as connection:
        return [
            (club, key) for club, key in connection.execute(query.where(members.c.player_id == player_id))
        ]


def open_tables_in(database: Database, club: int, limit: int) -> list[str]:
    """Those that are waiting, with a member who shows them still seated. The newest come first."""
    showing = (
        sa.select(shown_tables.c.match_id)
        .join_from(shown_tables, members)
        .join(
            seats,
            sa.and_(seats.c.match_id == shown_tables.c.match_id, seats.c.player_id == members.c.player_id),
        )
        .where(members.c.club == club)
    )
    query = sa.select(matches.c.id).where(matches.c.id.in_(showing), matches.c.started_at.is_(None))
    with database.reading() as connection:
        return list(
            connection.scalars(query.order_by(matches.c.created_at.desc(), matches.c.id).limit(limit))
        )


def challenges_in(database: Database, club: int, limit: int) -> list[str]:
    """The newest come first."""
    query = (
        sa.select(challenges.c.token)
        .join_from(challenges, shown_challenges)
        .join(members, members.c.number == shown_challenges.c.member)
        .where(members.c.club == club)
        .order_by(challenges.c.created_at.desc(), challenges.c.token)
    )
    with database.reading() as connection:
        return list(connection.scalars(query.limit(limit)))
