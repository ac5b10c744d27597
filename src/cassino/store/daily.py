"""The daily's secret, and each player's one ranked attempt at each game's daily of a day."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import count

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert
from cassino.store.leaderboards import remove_scores
from cassino.store.matches import insert_match
from cassino.store.schema.daily import attempts, closed_days, daily_source, totals
from cassino.store.stored import StoredMatch


@dataclass(frozen=True)
class DailySource:
    secret: bytes = field(repr=False)
    first_day: date


@dataclass(frozen=True)
class Attempt:
    match_id: str | None
    """None once the player has deleted the match."""


def settle_source(database: Database, offered: DailySource) -> DailySource:
    """The source that the first server to start offered. It never changes."""
    row = {"id": 1, "secret": offered.secret, "first_day": offered.first_day}
    with database.writing() as connection:
        connection.execute(upsert(connection, daily_source).on_conflict_do_nothing(), row)
        kept = connection.execute(daily_source.select()).one()
    return DailySource(kept.secret, kept.first_day)


def close_day(database: Database, day: date) -> None:
    with database.writing() as connection:
        connection.execute(upsert(connection, closed_days).on_conflict_do_nothing(), {"day": day})


def was_closed(database: Database, day: date) -> bool:
    with database.reading() as connection:
        return connection.scalar(closed_days.select().where(closed_days.c.day == day)) is not None


def add_attempt(database: Database, player_id: int, match: StoredMatch, now: datetime) -> Attempt | None:
    """Keep the match as the player's attempt at its day. If they have one already, that stands instead."""
    assert match.day is not None
    rules = match.rules["name"]
    try:
        with database.writing() as connection:
            insert_match(connection, match, now)
            connection.execute(
                attempts.insert(),
                {"player_id": player_id, "rules": rules, "day": match.day, "match_id": match.id},
            )
    except IntegrityError:
        return find_attempt(database, player_id, rules, match.day)
    return Attempt(match.id)


def find_attempt(database: Database, player_id: int, rules: str, day: date) -> Attempt | None:
    query = sa.select(attempts.c.match_id).filter_by(player_id=player_id, rules=rules, day=day)
    with database.reading() as connection:
        row = connection.execute(query).first()
    return Attempt(row.match_id) if row else None


def ranked_scores(database: Database, player_id: int, rules: str) -> dict[date, int]:
    """The player's score on each day whose board they are on."""
    query = sa.select(totals).filter_by(player_id=player_id, rules=rules, span=1)
    with database.reading() as connection:
        return {row.last_day: row.score for row in connection.execute(query)}


def streak_to(database: Database, player_id: int, rules: str, day: date) -> int:
    """How many days in a row, ending on this one, have the player on their boards."""
    ranked = ranked_scores(database, player_id, rules)
    return next(back for back in count() if day - timedelta(days=back) not in ranked)


def forget_dailies(connection: sa.Connection, player_id: int, last_closed: date) -> None:
    """Take a player off every board. An open day's attempt stays used, so the player's row must stay too."""
    remove_scores(connection, player_id)
    own = attempts.c.player_id == player_id
    connection.execute(attempts.delete().where(own, attempts.c.day <= last_closed))
