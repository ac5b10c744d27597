"""Grades, and the queue of those still to be made. All servers on a database work from that one queue."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.people import lock_person
from cassino.store.schema.matches import matches
from cassino.store.schema.rating import graded_errors, grades

STALE_AFTER = timedelta(seconds=30)


class Job(NamedTuple):
    match_id: str
    player_id: int
    seat: int
    attempt: int


class StoredGrade(NamedTuple):
    match_id: str
    finished_at: datetime
    rules: str
    repeated: bool
    waiting: bool
    engine: str | None
    rounds: Any
    """None while it waits, and if there was nothing to judge."""


def claim(database: Database, now: datetime) -> Job | None:
    """Take a job that nobody holds, or has held too long. Newest first, since its player may be waiting."""
    free = sa.or_(grades.c.claimed_at.is_(None), grades.c.claimed_at < now - STALE_AFTER)
    query = sa.select(*(grades.c[name] for name in Job._fields)).where(grades.c.waiting == sa.true(), free)
    while found := database.look_up(query.order_by(grades.c.finished_at.desc()).limit(1), {}):
        job = Job._make(found[0])
        with database.writing() as connection:
            taking = _updating(job).where(grades.c.attempt == job.attempt, grades.c.waiting)
            if connection.execute(taking.values(attempt=job.attempt + 1, claimed_at=now)).rowcount:
                return job._replace(attempt=job.attempt + 1)
    return None


def release(database: Database, job: Job, *, tried: bool) -> None:
    """Hand a job back. Unless it was `tried` to its end, the attempt does not count."""
    still_held = _updating(job).where(grades.c.attempt == job.attempt)
    with database.writing() as connection:
        connection.execute(still_held.values(claimed_at=None, attempt=job.attempt - (not tried)))


def pass_over(database: Database, job: Job) -> None:
    with database.writing() as connection:
        connection.execute(_updating(job).values(waiting=False))


def finish(
    database: Database, job: Job, engine: str, rounds: object, errors: Sequence[Mapping[str, object]]
) -> None:
    """Nothing is kept if another server was first, or the player has deleted their data."""
    made = _updating(job).where(grades.c.rounds.is_(None)).values(waiting=False, engine=engine, rounds=rounds)
    whose = {"player_id": job.player_id, "match_id": job.match_id}
    with database.writing() as connection:
        lock_person(connection, job.player_id)
        if connection.execute(made).rowcount and errors:
            connection.execute(graded_errors.insert(), [{**whose, **error} for error in errors])


def _updating(job: Job) -> sa.Update:
    return grades.update().where(grades.c.match_id == job.match_id, grades.c.player_id == job.player_id)


def grades_of(database: Database, player_id: int, match_id: str | None = None) -> list[StoredGrade]:
    """Oldest first."""
    query = (
        sa.select(grades.c.match_id, grades.c.finished_at, matches.c.rules["name"].as_string())
        .add_columns(matches.c.repeated, grades.c.waiting, grades.c.engine, grades.c.rounds)
        .join_from(grades, matches)
        .where(grades.c.player_id == player_id, grades.c.match_id == match_id if match_id else sa.true())
        .order_by(grades.c.finished_at, matches.c.created_at, grades.c.match_id)
    )
    return [StoredGrade._make(row) for row in database.look_up(query, {})]


def errors_in(database: Database, player_id: int, match_id: str) -> list[dict[str, Any]]:
    about = (graded_errors.c[name] for name in ("step", "loss", "throws_match", "theme", "best"))
    own = sa.select(*about).filter_by(player_id=player_id, match_id=match_id)
    return [row._asdict() for row in database.look_up(own.order_by(graded_errors.c.step), {})]
