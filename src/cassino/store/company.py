"""Whom a person has played with."""

from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import RULE_SET, matches, seats
from cassino.store.schema.people import people
from cassino.store.stored import LIVE_MODES, Seat

_SEAT_COLUMNS = (
    *(seats.c.player_id, seats.c.level, seats.c.bot, seats.c.given_name),
    *(people.c.name, people.c.name_hidden),
)


class Gathering(NamedTuple):
    """A finished match between people."""

    id: str
    mode: str
    rules: str
    partners: bool
    finished_at: datetime
    rematch_id: str | None
    seats: tuple[Seat, ...]
    outcomes: tuple[str | None, ...]
    """By seat."""


def last_given_names(database: Database, player_id: int) -> list[str | None]:
    """Of the two people in the player's latest match on one device, if there is one."""
    own = sa.select(matches.c.id).join(seats).where(seats.c.player_id == player_id, matches.c.mode == "local")
    latest = own.order_by(matches.c.created_at.desc()).limit(1).correlate(None).scalar_subquery()
    query = sa.select(seats.c.given_name).where(seats.c.match_id == latest, seats.c.level.is_(None))
    with database.reading() as connection:
        return list(connection.scalars(query.order_by(seats.c.seat)))


def gatherings_of(database: Database, player_id: int) -> list[Gathering]:
    """Oldest first."""
    own = sa.select(seats.c.match_id).where(seats.c.player_id == player_id)
    partners = matches.c.rules["partners"].as_boolean().label("partners")
    query = (
        sa.select(matches.c.id, matches.c.mode, partners, matches.c.finished_at, matches.c.rematch_id)
        .add_columns(RULE_SET.label("rules"), seats.c.outcome, *_SEAT_COLUMNS)
        .select_from(matches.join(seats).outerjoin(people))
        .where(matches.c.id.in_(own), matches.c.mode.in_((*LIVE_MODES, "local")))
        .where(matches.c.finished_at.is_not(None))
        .order_by(matches.c.finished_at, matches.c.id, seats.c.seat)
    )
    with database.reading() as connection:
        rows = connection.execute(query).all()
    found = []
    for _, of_one in groupby(rows, attrgetter("id")):
        first, *_ = by_seat = list(of_one)
        places = tuple(
            Seat(**{each.name: getattr(row, each.name) for each in _SEAT_COLUMNS}) for row in by_seat
        )
        about = first.id, first.mode, first.rules, bool(first.partners), first.finished_at, first.rematch_id
        found.append(Gathering(*about, places, tuple(row.outcome for row in by_seat)))
    return found
