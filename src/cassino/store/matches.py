"""Matches as they are kept: rules, a secret seed, who sits where, and the moves so far."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.players.levels import ENGINE_VERSION
from cassino.store.database import Database
from cassino.store.results import SeatResult
from cassino.store.standings import add_score
from cassino.store.tables.matches import matches, moves, seats

UNDO = "undo"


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
    """Every row, undos and undone moves too."""
    day: date | None = None
    engine: str = ENGINE_VERSION
    finished_at: datetime | None = None
    practice: bool = False


@dataclass(frozen=True)
class Ending:
    """What is kept together with a match's last move."""

    results: dict[int, SeatResult]
    """By player."""
    ranked_on: date | None = None


def standing(rows: Iterable[StoredMove]) -> list[StoredMove]:
    """The moves that no undo took back. An undo takes back its seat's last move, and all that followed."""
    stand: list[StoredMove] = []
    for row in rows:
        if row.move != UNDO:
            stand.append(row)
            continue
        while stand.pop().seat != row.seat:
            pass
    return stand


def add_match(database: Database, match: StoredMatch, now: datetime) -> None:
    with database.writing() as connection:
        insert_match(connection, match, now)


def insert_match(connection: sa.Connection, match: StoredMatch, now: datetime) -> None:
    columns = ("id", "mode", "rules", "seed", "day", "engine", "practice")
    row = {name: getattr(match, name) for name in columns}
    connection.execute(matches.insert(), {**row, "created_at": now})
    connection.execute(
        seats.insert(),
        [{"match_id": match.id, "seat": n, **asdict(seat)} for n, seat in enumerate(match.seats)],
    )
    if match.moves:
        played = [{"match_id": match.id, "played_at": now, **asdict(move)} for move in match.moves]
        connection.execute(moves.insert(), played)


def add_move(
    database: Database, match_id: str, move: StoredMove, now: datetime, ending: Ending | None = None
) -> bool:
    """Keep a move or an undo, and the ending if it is the last. False if that ply is already taken."""
    try:
        with database.writing() as connection:
            connection.execute(moves.insert(), {"match_id": match_id, "played_at": now, **asdict(move)})
            if move.move == UNDO:
                connection.execute(_as_practice(match_id))
            if ending:
                _finish(connection, match_id, ending, now)
    except IntegrityError:
        return False
    return True


def mark_practice(database: Database, match_id: str) -> None:
    """A match that has ended meanwhile was played without the help, and stays as it is."""
    with database.writing() as connection:
        connection.execute(_as_practice(match_id))


def _as_practice(match_id: str) -> sa.Update:
    in_play = matches.update().where(matches.c.id == match_id, matches.c.finished_at.is_(None))
    return in_play.values(practice=True)


def _finish(connection: sa.Connection, match_id: str, ending: Ending, now: datetime) -> None:
    connection.execute(matches.update().where(matches.c.id == match_id).values(finished_at=now))
    for player_id, result in ending.results.items():
        seat = seats.update().where(seats.c.match_id == match_id, seats.c.player_id == player_id)
        connection.execute(seat.values(asdict(result)))
        if ending.ranked_on:
            add_score(connection, player_id, ending.ranked_on, result.score)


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
        day=row["day"],
        engine=row["engine"],
        finished_at=row["finished_at"],
        practice=row["practice"],
        seats=tuple(Seat(*seat) for seat in connection.execute(seated.order_by(seats.c.seat))),
        moves=tuple(StoredMove(*move) for move in connection.execute(played.order_by(moves.c.ply))),
    )
