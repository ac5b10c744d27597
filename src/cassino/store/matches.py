"""Matches as they are kept: rules, a secret seed, who sits where, and the moves so far."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date, datetime
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.direct import Query
from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert
from cassino.store.leaderboards import add_score
from cassino.store.schema.daily import closed_days
from cassino.store.schema.matches import deals_begun, matches, moves, seats
from cassino.store.schema.people import people
from cassino.store.schema.rating import grades
from cassino.store.stored import UNDO, Seat, StoredMatch, StoredMove

_MATCH_COLUMNS = (
    *("id", "mode", "rules", "seed", "day", "engine", "finished_at", "practice", "copied"),
    *(
        "standard",
        "revision",
        "started_at",
        "rematch_id",
        "second_try",
        "repeated",
        "clock",
        "turn_restarted_at",
    ),
)
_SEAT_COLUMNS = (
    *("player_id", "level", "seen_at", "has_left", "stand_in", "dismissed"),
    *("bot", "given_name", "allows_watching", "reaction", "reacted_at", "known_as"),
)

# Every request reads a match, so that is one statement, built once, with its new moves in one text.
# The driver gives up the GIL for each row that it fetches, and a busy server is slow to hand it back.
_OWN_MOVES = moves.c.match_id == matches.c.id
_MOVE_LINE = (
    sa.cast(moves.c.ply, sa.Text)
    + ("," + sa.cast(moves.c.seat, sa.Text))
    + ("," + sa.func.coalesce(moves.c.stand_in, ""))
    + ("," + moves.c.move)
)
LAST_MOVED_AT = (
    sa.select(moves.c.played_at).where(_OWN_MOVES).order_by(moves.c.ply.desc()).limit(1).scalar_subquery()
)
_KNOWN_PLY: sa.BindParameter[int] = sa.bindparam("known_ply", 0)
_MATCH_BY_SEAT = Query(
    sa.select(
        *(matches.c[name] for name in _MATCH_COLUMNS),
        sa.select(sa.func.aggregate_strings(_MOVE_LINE, ";"))
        .where(_OWN_MOVES, moves.c.ply >= _KNOWN_PLY)
        .scalar_subquery(),
        sa.select(moves.c.played_at).where(_OWN_MOVES, moves.c.ply == _KNOWN_PLY).scalar_subquery(),
        LAST_MOVED_AT,
        sa.exists().where(closed_days.c.day == matches.c.day),
        *(seats.c[name] for name in _SEAT_COLUMNS),
        people.c.name,
        people.c.name_hidden,
    )
    .select_from(matches.join(seats).outerjoin(people))
    .where(matches.c.id == sa.bindparam("match_id", ""))
    .order_by(seats.c.seat)
)
_KNOWN_AS = Query(sa.select(seats.c.match_id).where(seats.c.known_as == sa.bindparam("other_id", "")))
# A job for each person in a match that has just ended. On a shared device, nobody knows who played.
_QUEUE_GRADES = grades.insert().from_select(
    ["match_id", "player_id", "seat", "finished_at"],
    sa.select(matches.c.id, seats.c.player_id, seats.c.seat, matches.c.finished_at)
    .join_from(matches, seats)
    .where(matches.c.id == sa.bindparam("ended"), ~matches.c.practice, matches.c.mode != "local")
    .where(seats.c.player_id.is_not(None), ~seats.c.bot),
)


@dataclass(frozen=True)
class SeatResult:
    """Kept beside the moves, so that lists need no replay."""

    score: int
    outcome: str


@dataclass(frozen=True)
class Ending:
    """What is kept together with a match's last row."""

    results: dict[int, SeatResult]
    """By seat."""
    ranked_on: tuple[str, date] | None = None
    """The rule set and the day of the board that it goes on."""
    forfeit: str | None = None


def add_match(database: Database, match: StoredMatch, now: datetime) -> None:
    with database.writing() as connection:
        insert_match(connection, match, now)


def add_match_once(database: Database, match: StoredMatch, now: datetime) -> None:
    """If another request has just kept a match with the same id, that stands instead."""
    with suppress(IntegrityError):
        add_match(database, match, now)


def insert_match(connection: sa.Connection, match: StoredMatch, now: datetime) -> None:
    row = {name: getattr(match, name) for name in _MATCH_COLUMNS}
    if match.day or match.second_try or match.mode == "challenge":
        row["repeated"] = _note_deals(connection, match)
    connection.execute(matches.insert(), {**row, "created_at": now})
    connection.execute(seats.insert(), seat_rows(match))
    if match.moves:
        rows = [{"match_id": match.id, "played_at": now, **vars(row)} for row in match.moves]
        connection.execute(moves.insert(), rows)


def _note_deals(connection: sa.Connection, match: StoredMatch) -> bool:
    """Whether its player has begun these deals before."""
    player_id = next((seat.player_id for seat in match.seats if seat.player_id), None)
    noting = upsert(connection, deals_begun).on_conflict_do_nothing().returning(deals_begun.c.player_id)
    if player_id is None or connection.scalar(noting, {"player_id": player_id, "seed": match.seed}):
        return False
    # What this match shows could be used in one that is still in play.
    own = matches.c.id.in_(sa.select(seats.c.match_id).where(seats.c.player_id == player_id))
    in_play = revising(
        own, matches.c.seed == match.seed, matches.c.finished_at.is_(None), ~matches.c.repeated
    )
    connection.execute(in_play.values(repeated=True))
    return True


def seat_rows(match: StoredMatch) -> list[dict[str, Any]]:
    return [
        {"match_id": match.id, "seat": n, **{name: getattr(seat, name) for name in _SEAT_COLUMNS}}
        for n, seat in enumerate(match.seats)
    ]


def revising(*where: sa.ColumnElement[bool]) -> sa.Update:
    return matches.update().where(*where).values(revision=matches.c.revision + 1)


def add_move(
    database: Database,
    match_id: str,
    move: StoredMove,
    now: datetime,
    ending: Ending | None = None,
    replies: Sequence[StoredMove] = (),
) -> bool:
    """Keep a row, with any replies and ending, or nothing. False if that ply is already taken."""
    rows = (move, *replies)
    insert = _inserting_moves(len(rows))
    values = {f"{name}{n}": value for n, row in enumerate(rows) for name, value in vars(row).items()}
    values |= {"match_id": match_id, "played_at": now}
    try:
        if move.move != UNDO and not ending:
            database.write_at_once(insert, values)
            return True
        with database.writing() as connection:
            connection.execute(insert, values)
            if move.move == UNDO:
                connection.execute(_as_practice(match_id))
            if ending:
                _finish(connection, match_id, ending, now)
    except IntegrityError:
        return False
    return True


@cache
def _inserting_moves(count: int) -> sa.TextClause:
    """As text, because SQLAlchemy compiles an insert of several rows anew each time."""
    rows = (f"(:match_id, :played_at, :ply{n}, :seat{n}, :move{n}, :stand_in{n})" for n in range(count))
    insert = f"INSERT INTO moves (match_id, played_at, ply, seat, move, stand_in) VALUES {', '.join(rows)}"
    return sa.text(insert).bindparams(sa.bindparam("played_at", type_=moves.c.played_at.type))


def mark_practice(database: Database, match_id: str) -> None:
    """A match that has ended meanwhile was played without the help, and stays as it is."""
    with database.writing() as connection:
        connection.execute(_as_practice(match_id))


def _as_practice(match_id: str) -> sa.Update:
    in_play = revising(matches.c.id == match_id, matches.c.finished_at.is_(None), ~matches.c.practice)
    return in_play.values(practice=True)


def _finish(connection: sa.Connection, match_id: str, ending: Ending, now: datetime) -> None:
    finishing = matches.update().where(matches.c.id == match_id)
    connection.execute(finishing.values(finished_at=now, forfeit=ending.forfeit))
    connection.execute(_QUEUE_GRADES, {"ended": match_id})
    # A seat whose player has just deleted their data keeps no result.
    is_taken = sa.or_(seats.c.player_id.is_not(None), seats.c.given_name.is_not(None))
    for number, result in ending.results.items():
        seat = seats.update().where(seats.c.match_id == match_id, seats.c.seat == number, is_taken)
        player_id = connection.scalar(seat.values(asdict(result)).returning(seats.c.player_id))
        if ending.ranked_on and player_id:
            add_score(connection, player_id, *ending.ranked_on, result.score)


def find_match(database: Database, match_id: str, known: StoredMatch | None = None) -> StoredMatch | None:
    """Given the match as it was `known` before, only the moves since are read. All else always is."""
    earlier = known.moves[:-1] if known else ()
    by_seat = database.ask(_MATCH_BY_SEAT, {"match_id": match_id, "known_ply": len(earlier)})
    if not by_seat:
        return None
    first_of_seat = len(_MATCH_COLUMNS) + 4
    *columns, lines, known_at, moved_at, day_closed = by_seat[0][:first_of_seat]
    later = tuple(sorted(map(_stored_move, lines.split(";")), key=attrgetter("ply"))) if lines else ()
    # Moves are only ever added, but an id can be used again after a deletion, and a backup can be restored.
    if known and earlier and (later[:1], known_at) != (known.moves[-1:], known.moved_at):
        return find_match(database, match_id)
    return StoredMatch(
        **dict(zip(_MATCH_COLUMNS, columns, strict=True)),
        seats=tuple(Seat(*row[first_of_seat:]) for row in by_seat),
        moves=earlier + later,
        moved_at=moved_at,
        day_closed=day_closed,
    )


def id_known_as(database: Database, other_id: str) -> str | None:
    return next((match_id for (match_id,) in database.ask(_KNOWN_AS, {"other_id": other_id})), None)


@lru_cache(maxsize=32768)
def _stored_move(line: str) -> StoredMove:
    ply, seat, stand_in, move = line.split(",")
    return StoredMove(int(ply), int(seat), move, stand_in or None)
