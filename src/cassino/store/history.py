"""All the matches of one person, finished or not."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import RULE_SET, deals_begun, matches, moves, seats
from cassino.store.stored import BY_THE_CLOCK


class PastMatch(NamedTuple):
    id: str
    finished_at: datetime
    mode: str
    day: date | None
    rules: str
    level: str | None
    """Of the computer, if it was played against and had one level in those seats."""
    score: int
    outcome: str
    practice: bool = False
    standard: bool = True
    seats: int = 2
    partners: bool = False
    second_try: bool = False
    repeated: bool = False
    stood_in: bool = False
    """Whether the player's seat was handed to the computer for any move."""
    forfeit: str | None = None

    @property
    def counts(self) -> bool:
        """Only a first attempt at its deals does, played with no help."""
        return not (self.practice or self.repeated or self.stood_in)


def match_ids(database: Database, player_id: int) -> list[str]:
    """Finished or not, oldest first."""
    query = sa.select(matches.c.id).join(seats).where(seats.c.player_id == player_id)
    with database.reading() as connection:
        return list(connection.scalars(query.order_by(matches.c.created_at, matches.c.id)))


def seeds_begun(database: Database, player_id: int) -> list[bytes]:
    with database.reading() as connection:
        return list(
            connection.scalars(sa.select(deals_begun.c.seed).where(deals_begun.c.player_id == player_id))
        )


def past_matches(database: Database, player_id: int) -> list[PastMatch]:
    """The player's finished matches, newest first."""
    others = seats.alias()
    alike = sa.case((sa.func.count(others.c.level.distinct()) == 1, sa.func.max(others.c.level)))
    partners = matches.c.rules["partners"].as_boolean()
    is_rival = sa.or_(partners.is_not(True), (others.c.seat + seats.c.seat) % 2 == 1)
    level = sa.select(alike).where(others.c.match_id == matches.c.id, is_rival).scalar_subquery()
    stand_ins = sa.exists().where(
        moves.c.match_id == matches.c.id, moves.c.seat == seats.c.seat, moves.c.stand_in != BY_THE_CLOCK
    )
    stood_in = sa.case((matches.c.mode == "friends", stand_ins), else_=sa.false())
    query = (
        sa.select(matches.c.id, matches.c.finished_at, matches.c.mode, matches.c.day, RULE_SET, level)
        .add_columns(seats.c.score, seats.c.outcome, matches.c.practice, matches.c.standard)
        .add_columns(matches.c.rules["seats"].as_integer(), partners)
        .add_columns(matches.c.second_try, matches.c.repeated, stood_in, matches.c.forfeit)
        .join_from(matches, seats)
        .where(seats.c.player_id == player_id, seats.c.score.is_not(None))
        .order_by(matches.c.finished_at.desc(), matches.c.id)
    )
    with database.reading() as connection:
        return [PastMatch(*row) for row in connection.execute(query).all()]


def _unfinished(player_id: int, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    own = sa.select(*columns).join_from(seats, matches).where(seats.c.player_id == player_id)
    only_queued = sa.and_(matches.c.mode == "quick", matches.c.started_at.is_(None))
    return own.where(matches.c.finished_at.is_(None), ~only_queued)


def unfinished_matches(
    database: Database, player_id: int, limit: int, offset: int = 0
) -> dict[str, datetime]:
    """When each was last played, by id. Second tries follow the rest, and dismissed matches come last."""
    own_moves = sa.select(moves.c.played_at).where(moves.c.match_id == matches.c.id)
    latest_move = own_moves.order_by(moves.c.ply.desc()).limit(1).scalar_subquery()
    played = sa.func.coalesce(latest_move, matches.c.created_at).label("played")
    query = _unfinished(player_id, matches.c.id, played).order_by(
        seats.c.dismissed, matches.c.second_try, played.desc(), matches.c.id
    )
    with database.reading() as connection:
        return {row.id: row.played for row in connection.execute(query.limit(limit).offset(offset))}


def count_unfinished(database: Database, player_id: int) -> int:
    with database.reading() as connection:
        count: int = connection.execute(_unfinished(player_id, sa.func.count())).scalar_one()
    return count


def first_attempts_in_play(database: Database, player_id: int, rules: str) -> dict[date, str]:
    """By day, the ids of the matches that would stop counting if the player began the same deals again."""
    query = _unfinished(player_id, matches.c.day, matches.c.id).where(
        matches.c.day.is_not(None), rules == RULE_SET, ~matches.c.repeated, ~matches.c.practice
    )
    with database.reading() as connection:
        return {row.day: row.id for row in connection.execute(query)}


def has_finished(database: Database, player_id: int, count: int, rule_sets: Collection[str] = ()) -> bool:
    """Whether the player has finished at least `count` matches: by these rule sets, if any are given."""
    query = (
        sa.select(matches.c.id)
        .join(seats)
        .where(seats.c.player_id == player_id, matches.c.finished_at.is_not(None))
        .limit(count)
    )
    if rule_sets:
        query = query.where(RULE_SET.in_(rule_sets))
    with database.reading() as connection:
        return len(connection.execute(query).all()) == count
