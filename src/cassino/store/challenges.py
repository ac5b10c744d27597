"""Challenges, and each player's one entry in one."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.transactions import Database
from cassino.store.errors import DatabaseAwayError
from cassino.store.matches import insert_match
from cassino.store.people import lock_person
from cassino.store.schema.challenges import challenges, entries
from cassino.store.schema.matches import matches, seats
from cassino.store.schema.people import people
from cassino.store.stored import StoredMatch


@dataclass(frozen=True)
class StoredChallenge:
    token: str
    maker_id: int | None
    """None once they have deleted their data."""
    rules: dict[str, Any]
    levels: list[str | None]
    seed: bytes = field(repr=False)
    created_at: datetime


@dataclass(frozen=True)
class StoredEntry:
    token: str
    player_id: int
    match_id: str | None
    """None once the match has been deleted as abandoned."""
    entered_at: datetime
    maker_saw: bool
    name: str
    name_hidden: bool
    repeated: bool | None
    forfeit: str | None
    score: int | None
    """None until the match is over."""
    outcome: str | None


_OWN_SEAT = sa.and_(seats.c.match_id == entries.c.match_id, seats.c.player_id == entries.c.player_id)
_ENTRIES = (
    sa.select(
        entries,
        people.c.name,
        people.c.name_hidden,
        matches.c.repeated,
        matches.c.forfeit,
        seats.c.score,
        seats.c.outcome,
    )
    .join_from(entries, people)
    .outerjoin(matches, matches.c.id == entries.c.match_id)
    .outerjoin(seats, _OWN_SEAT)
    .order_by(matches.c.finished_at.nulls_last(), entries.c.player_id)
)


def add_challenge(database: Database, challenge: StoredChallenge, match_id: str) -> None:
    """Nothing is added if the maker's match is in a challenge already, or has just been deleted."""
    assert challenge.maker_id is not None
    with suppress(IntegrityError), database.writing() as connection:
        lock_person(connection, challenge.maker_id)
        connection.execute(challenges.insert(), asdict(challenge))
        entry = entries.insert().values(
            token=challenge.token, player_id=challenge.maker_id, match_id=match_id
        )
        connection.execute(entry.values(entered_at=challenge.created_at, maker_saw=True))


def add_entry(database: Database, token: str, player_id: int, match: StoredMatch, now: datetime) -> None:
    """Nothing is added if the player has an entry already, or the challenge has just been deleted."""
    with suppress(IntegrityError), database.writing() as connection:
        lock_person(connection, player_id)
        insert_match(connection, match, now)
        entry = entries.insert().values(token=token, player_id=player_id, match_id=match.id)
        connection.execute(entry.values(entered_at=now, maker_saw=False))


def find_challenges(database: Database, tokens: Collection[str]) -> dict[str, StoredChallenge]:
    with database.reading() as connection:
        found = connection.execute(challenges.select().where(challenges.c.token.in_(tokens)))
        return {row.token: StoredChallenge(*row) for row in found}


def entries_in(database: Database, tokens: Collection[str]) -> list[StoredEntry]:
    """In the order in which they finished."""
    return _entries(database, entries.c.token.in_(tokens))


def entries_by(database: Database, player_id: int) -> list[StoredEntry]:
    return _entries(database, entries.c.player_id == player_id)


def find_entry(database: Database, token: str, player_id: int) -> StoredEntry | None:
    return next(iter(_entries(database, entries.c.token == token, entries.c.player_id == player_id)), None)


def entry_of_match(database: Database, match_id: str) -> StoredEntry | None:
    return next(iter(_entries(database, entries.c.match_id == match_id)), None)


def unseen_results(database: Database, maker_id: int) -> list[StoredEntry]:
    """The finished entries in a player's challenges that they have not been shown."""
    made = sa.select(challenges.c.token).where(challenges.c.maker_id == maker_id)
    return _entries(database, entries.c.token.in_(made), ~entries.c.maker_saw, seats.c.score.is_not(None))


def _entries(database: Database, *where: sa.ColumnElement[bool]) -> list[StoredEntry]:
    with database.reading() as connection:
        return [StoredEntry(*row) for row in connection.execute(_ENTRIES.where(*where))]


def mark_results_seen(database: Database, token: str, player_ids: Collection[int]) -> None:
    shown = entries.update().where(entries.c.token == token, entries.c.player_id.in_(player_ids))
    # A page does this in passing, and can be shown without it.
    with suppress(DatabaseAwayError), database.writing() as connection:
        connection.execute(_locking(challenges.c.token == token))
        connection.execute(shown.values(maker_saw=True))


def forget_challenges(
    connection: sa.Connection,
    player_id: int,
    limit: int | None = None,
    of_matches: Collection[str] | None = None,
) -> int:
    """Counts them. A challenge that others have entered is theirs too, so it only loses this player."""
    own = entries.c.player_id == player_id
    which = own if of_matches is None else sa.and_(own, entries.c.match_id.in_(of_matches))
    entered = challenges.c.token.in_(sa.select(entries.c.token).where(which))
    tokens = connection.scalars(_locking(entered).limit(limit)).all()
    connection.execute(entries.delete().where(own, entries.c.token.in_(tokens)))
    made = challenges.update().where(challenges.c.token.in_(tokens), challenges.c.maker_id == player_id)
    connection.execute(made.values(maker_id=None))
    taken = sa.exists().where(entries.c.token == challenges.c.token)
    connection.execute(challenges.delete().where(challenges.c.token.in_(tokens), ~taken))
    return len(tokens)


def _locking(where: sa.ColumnElement[bool]) -> sa.Select[Any]:
    return sa.select(challenges.c.token).where(where).order_by(challenges.c.token).with_for_update()
