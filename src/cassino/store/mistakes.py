"""Which of a player's graded errors are due for practice, and how their tries have gone."""

from datetime import date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert
from cassino.store.people import lock_person
from cassino.store.schema.matches import matches
from cassino.store.schema.mistakes import mistake_progress as progress
from cassino.store.schema.rating import graded_errors as errors


class Progress(NamedTuple):
    tries: int
    right_in_a_row: int
    due_at: datetime | None


class MistakeKey(NamedTuple):
    match_id: str
    step: int


class MistakeCounts(NamedTuple):
    due: int = 0
    resting: int = 0
    learned: int = 0
    sealed: int = 0
    """In a daily that is still open."""
    next_due_at: datetime | None = None


_PROGRESS = [progress.c[name] for name in Progress._fields]


def _mistakes(player_id: int, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    same = sa.and_(*(progress.c[name] == errors.c[name] for name in ("player_id", *MistakeKey._fields)))
    return (
        sa.select(*columns)
        .select_from(errors.join(matches, matches.c.id == errors.c.match_id).outerjoin(progress, same))
        .where(errors.c.player_id == player_id, errors.c.grave)
    )


def _is_closed(last_closed: date) -> sa.ColumnElement[bool]:
    return matches.c.day.is_(None) | (matches.c.day <= last_closed)


def _is_due(now: datetime, last_closed: date) -> sa.ColumnElement[bool]:
    return _is_closed(last_closed) & (progress.c.tries.is_(None) | (progress.c.due_at <= now))


def count_mistakes(database: Database, player_id: int, now: datetime, last_closed: date) -> MistakeCounts:
    resting, learned = progress.c.due_at > now, progress.c.due_at.is_(None) & (progress.c.tries > 0)
    counts = map(
        sa.func.count().filter, (_is_due(now, last_closed), resting, learned, ~_is_closed(last_closed))
    )
    query = _mistakes(player_id, *counts, sa.func.min(progress.c.due_at).filter(resting))
    return MistakeCounts(*database.look_up(query, {})[0])


def first_due(database: Database, player_id: int, now: datetime, last_closed: date) -> MistakeKey | None:
    """Those that have come back go first, and then the latest match's costliest."""
    query = (
        _mistakes(player_id, errors.c.match_id, errors.c.step)
        .where(_is_due(now, last_closed))
        .order_by(progress.c.due_at.nulls_last(), matches.c.finished_at.desc(), errors.c.match_id)
        .order_by(errors.c.throws_match.desc(), errors.c.loss.desc(), errors.c.step)
        .limit(1)
    )
    return next((MistakeKey._make(row) for row in database.look_up(query, {})), None)


def find_progress(database: Database, player_id: int, key: MistakeKey, now: datetime) -> Progress | None:
    """None unless that move is one of the player's mistakes. One that has never been set is due `now`."""
    query = _mistakes(player_id, *_PROGRESS).where(
        errors.c.match_id == key.match_id, errors.c.step == key.step
    )
    rows = database.look_up(query, {})
    return next((Progress(0, 0, now) if row.tries is None else Progress._make(row) for row in rows), None)


def keep_progress(database: Database, player_id: int, key: MistakeKey, made: Progress) -> None:
    """Unless another request has stored that try first, or the player has just deleted their data."""
    graded = sa.select(errors.c.step).filter_by(player_id=player_id, **key._asdict())
    with database.writing() as connection:
        lock_person(connection, player_id)
        if connection.execute(graded).first():
            adding = upsert(connection, progress).values(
                player_id=player_id, **key._asdict(), **made._asdict()
            )
            connection.execute(
                adding.on_conflict_do_update(
                    index_elements=progress.primary_key,
                    set_=made._asdict(),
                    where=progress.c.tries < made.tries,
                )
            )


def progress_of(database: Database, player_id: int) -> dict[MistakeKey, Progress]:
    query = (
        sa.select(progress.c.match_id, progress.c.step, *_PROGRESS)
        .where(progress.c.player_id == player_id)
        .order_by(progress.c.match_id, progress.c.step)
    )
    return {
        MistakeKey(row.match_id, row.step): Progress(row.tries, row.right_in_a_row, row.due_at)
        for row in database.look_up(query, {})
    }
