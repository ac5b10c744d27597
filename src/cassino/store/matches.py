"""Matches as they are kept: rules, a secret seed, who sits where, and the moves so far."""

from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database import Database
from cassino.store.tables.matches import matches, moves, seats


@dataclass(frozen=True)
class Seat:
    """Who plays a seat: a person, or a level of the computer."""

    player_id: int | None = None
    level: str | None = None


@dataclass(frozen=True)
class StoredMove:
    ply: int
    seat: int
    move: str


@dataclass(frozen=True)
class StoredMatch:
    id: str
    mode: str
    rules: dict[str, Any]
    seed: bytes = field(repr=False)
    seats: tuple[Seat, ...]
    moves: tuple[StoredMove, ...] = ()


def add_match(database: Database, match: StoredMatch, now: datetime) -> None:
    with database.writing() as connection:
        connection.execute(
            matches.insert(),
            {"id": match.id, "mode": match.mode, "rules": match.rules, "seed": match.seed, "created_at": now},
        )
        connection.execute(
            seats.insert(),
            [{"match_id": match.id, "seat": n, **asdict(seat)} for n, seat in enumerate(match.seats)],
        )


def add_move(database: Database, match_id: str, move: StoredMove, now: datetime, *, last: bool) -> bool:
    """Keep a move, and end the match if it is the last. False if another request got that ply first."""
    try:
        with database.writing() as connection:
            connection.execute(moves.insert(), {"match_id": match_id, "played_at": now, **asdict(move)})
            if last:
                connection.execute(matches.update().where(matches.c.id == match_id).values(finished_at=now))
    except IntegrityError:
        return False
    return True


def find_match(database: Database, match_id: str) -> StoredMatch | None:
    with database.reading() as connection:
        row = connection.execute(matches.select().where(matches.c.id == match_id)).mappings().first()
        return None if row is None else _with_seats_and_moves(connection, row)


def unfinished_matches(database: Database, player_id: int, limit: int) -> list[StoredMatch]:
    """The player's matches that are still in play, newest first."""
    query = (
        matches.select()
        .join(seats)
        .where(seats.c.player_id == player_id, matches.c.finished_at.is_(None))
        .order_by(matches.c.created_at.desc())
        .limit(limit)
    )
    with database.reading() as connection:
        return [_with_seats_and_moves(connection, row) for row in connection.execute(query).mappings().all()]


def _with_seats_and_moves(connection: sa.Connection, row: sa.RowMapping) -> StoredMatch:
    seated = sa.select(seats.c.player_id, seats.c.level).where(seats.c.match_id == row["id"])
    played = sa.select(moves.c.ply, moves.c.seat, moves.c.move).where(moves.c.match_id == row["id"])
    return StoredMatch(
        id=row["id"],
        mode=row["mode"],
        rules=row["rules"],
        seed=row["seed"],
        seats=tuple(Seat(*seat) for seat in connection.execute(seated.order_by(seats.c.seat))),
        moves=tuple(StoredMove(*move) for move in connection.execute(played.order_by(moves.c.ply))),
    )
