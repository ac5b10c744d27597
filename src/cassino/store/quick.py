"""The queue for quick matches. Only one transaction at a time pairs people, on however many servers."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.clocks import CLOCKED
from cassino.store.database.postgres import Turn, take_turn
from cassino.store.database.transactions import Database
from cassino.store.matches import insert_match
from cassino.store.people import lock_person
from cassino.store.schema.matches import matches, seats
from cassino.store.schema.quick import quick_queue
from cassino.store.stored import StoredMatch

WAITER, JOINER = 0, 1
"""Their seats."""

_QUICK_AND_IN_PLAY = (*CLOCKED, matches.c.mode == "quick")
_OWN_SEAT = sa.and_(seats.c.match_id == quick_queue.c.match_id, seats.c.seat == WAITER)


class Seeker(NamedTuple):
    player_id: int
    match_id: str
    rules: str
    rating: int
    since: datetime


class Pairing(NamedTuple):
    """How an opponent is picked."""

    now: datetime
    seen_after: datetime
    """Whoever was last heard from earlier has gone."""
    choose: Callable[[Seeker, list[Seeker]], Seeker | None]


def enter_queue(database: Database, seeker: Seeker, match: StoredMatch, pairing: Pairing) -> str:
    """The id of the player's quick match: one that they have, another seeker's, or else `match`."""
    with database.writing() as connection:
        earlier = _begin_pairing(connection, seeker.player_id)
        if in_play := connection.scalar(_in_play(seeker.player_id)):
            return str(in_play)
        if earlier and earlier.rules == seeker.rules:
            had_gone = sa.exists().where(_OWN_SEAT, seats.c.seen_at <= pairing.seen_after)
            afresh = quick_queue.update().where(quick_queue.c.player_id == seeker.player_id, had_gone)
            connection.execute(afresh.values(rating=seeker.rating, since=seeker.since))
            return earlier.match_id
        other = _opponent(connection, seeker, pairing)
        standing = _lock_matches(connection, earlier, other)
        if earlier:
            connection.execute(matches.delete().where(matches.c.id == earlier.match_id))
        if other and other.match_id in standing:
            _sit_down(connection, seeker, other, pairing.now, standing[other.match_id])
            return other.match_id
        insert_match(connection, match, pairing.now)
        connection.execute(quick_queue.insert(), seeker._asdict())
    return match.id


def pair_waiting(database: Database, player_id: int, pairing: Pairing) -> str | None:
    """Move a waiting player to another's match, if one now suits, and return its id."""
    with database.reading() as connection:  # Mostly there is nobody, which needs no lock to see.
        own = _seeker(connection, player_id)
        if not own or not _opponent(connection, own, pairing):
            return None
    with database.writing() as connection:
        own = _begin_pairing(connection, player_id)
        other = _opponent(connection, own, pairing) if own else None
        standing = _lock_matches(connection, own, other)
        if not own or not other or standing.keys() != {own.match_id, other.match_id}:
            return None
        connection.execute(matches.delete().where(matches.c.id == own.match_id))
        _sit_down(connection, own, other, pairing.now, max(standing.values()), known_as=own.match_id)
    return other.match_id


def _begin_pairing(connection: sa.Connection, player_id: int) -> Seeker | None:
    lock_person(connection, player_id)
    take_turn(connection, Turn.QUICK_QUEUE)
    return _seeker(connection, player_id)


def _seeker(connection: sa.Connection, player_id: int) -> Seeker | None:
    row = connection.execute(quick_queue.select().where(quick_queue.c.player_id == player_id)).first()
    return Seeker(*row) if row else None


def _in_play(player_id: int) -> sa.Select[tuple[str]]:
    own = sa.select(sa.func.coalesce(seats.c.known_as, matches.c.id)).join_from(seats, matches)
    return own.where(seats.c.player_id == player_id, *_QUICK_AND_IN_PLAY)


def _opponent(connection: sa.Connection, seeker: Seeker, pairing: Pairing) -> Seeker | None:
    others = (
        quick_queue.select()
        .join(seats, _OWN_SEAT)
        .where(quick_queue.c.rules == seeker.rules, quick_queue.c.player_id != seeker.player_id)
        .where(seats.c.seen_at > pairing.seen_after)
    )
    return pairing.choose(seeker, [Seeker(*row) for row in connection.execute(others)])


def _lock_matches(connection: sa.Connection, *seekers: Seeker | None) -> dict[str, int]:
    """By id, the revisions of those that their players have not just left."""
    ids = [seeker.match_id for seeker in seekers if seeker]
    query = sa.select(matches.c.id, matches.c.revision).where(matches.c.id.in_(ids)).order_by(matches.c.id)
    return {row.id: row.revision for row in connection.execute(query.with_for_update())}


def _sit_down(
    connection: sa.Connection,
    joiner: Seeker,
    waiter: Seeker,
    now: datetime,
    revision: int,
    known_as: str | None = None,
) -> None:
    """`revision` is the highest that either has been shown, so that both their views' versions rise."""
    started = matches.update().where(matches.c.id == waiter.match_id)
    connection.execute(started.values(started_at=now, revision=revision + 1))
    seat = seats.update().where(seats.c.match_id == waiter.match_id, seats.c.seat == JOINER)
    connection.execute(seat.values(player_id=joiner.player_id, seen_at=now, known_as=known_as))
    connection.execute(quick_queue.delete().where(quick_queue.c.match_id == waiter.match_id))


def find_seeker(database: Database, player_id: int) -> Seeker | None:
    with database.reading() as connection:
        return _seeker(connection, player_id)


def count_present(database: Database, seen_after: datetime, but: int | None) -> tuple[int, int]:
    """How many people other than that one are looking for a quick match, and how many are playing one."""
    others = sa.select(sa.func.count()).where(
        seats.c.seen_at > seen_after, seats.c.player_id.is_distinct_from(but)
    )
    with database.reading() as connection:
        looking = connection.execute(others.select_from(quick_queue.join(seats, _OWN_SEAT))).scalar_one()
        playing = connection.execute(others.select_from(matches.join(seats)).where(*_QUICK_AND_IN_PLAY))
        return looking, playing.scalar_one()
