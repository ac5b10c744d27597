"""The leaderboards, kept as running totals.

A score is added at once to every board that will ever include its day, future ones too. So nothing has to
happen at midnight, and reading a board costs the same however many have played.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert_in
from cassino.store.schema.daily import score_counts, totals
from cassino.store.schema.people import people

SPANS = (1, 7, 30)


@dataclass(frozen=True)
class Total:
    player_id: int
    name: str
    name_hidden: bool
    score: int
    played: int


@dataclass(frozen=True)
class StoredBoard:
    leaders: list[Total]
    own: Total | None
    counts: dict[int, int]
    """The number of players with each score, the highest score first."""


@cache
def _adding(dialect: str) -> sa.Executable:
    """Built once, since that takes longer than it does to run."""
    insert = upsert_in(dialect, totals)
    return insert.on_conflict_do_update(
        index_elements=totals.primary_key,
        set_={"score": totals.c.score + insert.excluded.score, "played": totals.c.played + 1},
    ).returning(totals)


@cache
def _counting(dialect: str) -> sa.Executable:
    insert = upsert_in(dialect, score_counts)
    return insert.on_conflict_do_update(
        index_elements=score_counts.primary_key,
        set_={"players": score_counts.c.players + insert.excluded.players},
    )


def add_score(connection: sa.Connection, player_id: int, rules: str, day: date, score: int) -> None:
    rows = [
        {
            "player_id": player_id,
            "rules": rules,
            "span": span,
            "last_day": day + timedelta(later),
            "score": score,
            "played": 1,
        }
        for span in SPANS
        for later in range(span)
    ]
    changes: Counter[tuple[str, int, date, int]] = Counter()
    for total in connection.execute(_adding(connection.dialect.name), rows).all():
        changes[rules, total.span, total.last_day, total.score] += 1
        if total.played > 1:
            changes[rules, total.span, total.last_day, total.score - score] -= 1
    _recount(connection, changes)


def remove_scores(connection: sa.Connection, player_id: int) -> None:
    removal = totals.delete().where(totals.c.player_id == player_id).returning(totals)
    removed = connection.execute(removal).all()
    if removed:
        _recount(connection, {(each.rules, each.span, each.last_day, each.score): -1 for each in removed})


def _recount(connection: sa.Connection, changes: dict[tuple[str, int, date, int], int]) -> None:
    # Taking rows in one order keeps two servers from deadlocking.
    rows = [
        {"rules": rules, "span": span, "last_day": last_day, "score": score, "players": change}
        for (rules, span, last_day, score), change in sorted(changes.items())
    ]
    connection.execute(_counting(connection.dialect.name), rows)


def _board(rules: str, span: int, last_day: date) -> "sa.Select[Any, Any, Any, Any, Any]":
    return (
        sa.select(people.c.id, people.c.name, people.c.name_hidden, totals.c.score, totals.c.played)
        .join_from(totals, people)
        .where(totals.c.rules == rules, totals.c.span == span, totals.c.last_day == last_day)
        .order_by(totals.c.score.desc(), totals.c.player_id.desc())
    )


def read_board(
    database: Database, rules: str, span: int, last_day: date, viewer: int | None, limit: int
) -> StoredBoard:
    board = _board(rules, span, last_day)
    leaders = board.limit(limit)
    counts = (
        sa.select(score_counts.c.score, score_counts.c.players)
        .filter_by(rules=rules, span=span, last_day=last_day)
        .where(score_counts.c.players > 0)
        .order_by(score_counts.c.score.desc())
    )
    with database.reading() as connection:
        own = connection.execute(board.where(totals.c.player_id == viewer)).first() if viewer else None
        return StoredBoard(
            leaders=[Total(*row) for row in connection.execute(leaders)],
            own=Total(*own) if own else None,
            counts={row.score: row.players for row in connection.execute(counts)},
        )


def read_board_among(
    database: Database, rules: str, span: int, last_day: date, viewer: int | None, players: sa.Select[Any]
) -> StoredBoard:
    """For players who are few enough to list them all."""
    query = _board(rules, span, last_day).where(totals.c.player_id.in_(players))
    with database.reading() as connection:
        listed = [Total(*row) for row in connection.execute(query)]
    own = next((total for total in listed if total.player_id == viewer), None)
    return StoredBoard(listed, own, Counter(total.score for total in listed))


def best_totals(
    connection: sa.Connection, span: int, last_days: Collection[date], players: sa.Select[Any]
) -> "Sequence[sa.Row[Any, Any, Any, Any]]":
    """The `rules`, `last_day`, `player_id` and `score` of whoever leads each such board among them."""
    rank = sa.func.rank().over(
        partition_by=(totals.c.rules, totals.c.last_day), order_by=totals.c.score.desc()
    )
    ranked = (
        sa.select(totals, rank.label("rank"))
        .where(totals.c.span == span, totals.c.last_day.in_(last_days), totals.c.player_id.in_(players))
        .subquery()
    )
    leaders = sa.select(ranked.c.rules, ranked.c.last_day, ranked.c.player_id, ranked.c.score)
    return connection.execute(leaders.where(ranked.c.rank == 1)).all()
