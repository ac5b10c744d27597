"""Each daily's par. One server claims a daily and works it out, and all read it from here."""

from datetime import date, datetime, timedelta

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert
from cassino.store.schema.daily import attempts, pars

STALE_AFTER = timedelta(minutes=10)


def _is(rules: str, day: date) -> sa.ColumnElement[bool]:
    return sa.and_(pars.c.rules == rules, pars.c.day == day)


def claim(database: Database, rules: str, day: date, now: datetime) -> bool:
    """Take a day that someone has begun, unless it has its par, or another server is at work on it."""
    abandoned = sa.and_(pars.c.score.is_(None), pars.c.claimed_at < now - STALE_AFTER)
    taken = sa.select(pars.c.day).where(_is(rules, day), ~abandoned)
    begun = sa.select(attempts.c.day).filter_by(rules=rules, day=day).limit(1)
    if database.look_up(taken, {}) or not database.look_up(begun, {}):
        return False
    with database.writing() as connection:
        taking = upsert(connection, pars).values(rules=rules, day=day, claimed_at=now)
        taking = taking.on_conflict_do_update(
            index_elements=pars.primary_key, set_={"claimed_at": now}, where=abandoned
        )
        return connection.execute(taking.returning(pars.c.day)).first() is not None


def release(database: Database, rules: str, day: date) -> None:
    with database.writing() as connection:
        connection.execute(pars.delete().where(_is(rules, day), pars.c.score.is_(None)))


def keep(database: Database, rules: str, day: date, score: int) -> None:
    """The first score stands."""
    with database.writing() as connection:
        connection.execute(pars.update().where(_is(rules, day), pars.c.score.is_(None)).values(score=score))


def par_of(database: Database, rules: str, day: date) -> int | None:
    with database.reading() as connection:
        score: int | None = connection.scalar(sa.select(pars.c.score).where(_is(rules, day)))
    return score
