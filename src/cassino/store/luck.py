"""Tallies of what was dealt, kept so that a player's page need replay each match only once."""

from contextlib import suppress
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.transactions import Database
from cassino.store.schema.luck import tallies
from cassino.store.schema.matches import matches, seats


@dataclass(frozen=True)
class Dealt:
    """The cards that came to a hand, over some rounds."""

    rounds: int
    cards: int
    aces: int
    big_casinos: int
    little_casinos: int


def untallied_matches(database: Database, player_id: int) -> list[str]:
    """The player's finished standard matches that have no tally yet, newest first."""
    query = (
        sa.select(matches.c.id)
        .join(seats)
        .where(seats.c.player_id == player_id, matches.c.finished_at.is_not(None), matches.c.standard)
        .where(~sa.exists().where(tallies.c.match_id == matches.c.id))
        .order_by(matches.c.finished_at.desc())
    )
    with database.reading() as connection:
        return list(connection.scalars(query))


def add_tallies(database: Database, by_match: dict[str, list[Dealt]]) -> None:
    """Keep each match's tallies, by seat, unless another request has just kept them or deleted a match."""
    rows = [
        {"match_id": match_id, "seat": seat, **asdict(tally)}
        for match_id, by_seat in sorted(by_match.items())
        for seat, tally in enumerate(by_seat)
    ]
    if rows:
        with suppress(IntegrityError), database.writing() as connection:
            connection.execute(tallies.insert(), rows)


def totals(database: Database, player_id: int) -> tuple[Dealt, Dealt]:
    """All that was dealt to the player, and all that was dealt to the computer in their matches.

    Second tries and archive replays repeat a seed's deals, so each seed counts once.
    """
    in_order = sa.func.row_number().over(
        partition_by=matches.c.seed, order_by=(matches.c.created_at, matches.c.id)
    )
    own = (
        sa.select(seats.c.match_id, seats.c.seat, in_order.label("playing"))
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, sa.exists().where(tallies.c.match_id == matches.c.id))
        .subquery()
    )
    dealt_to = seats.alias()
    sums = (
        sa.select(*(sa.func.coalesce(sa.func.sum(tallies.c[field.name]), 0) for field in fields(Dealt)))
        .select_from(own)
        .join(dealt_to, dealt_to.c.match_id == own.c.match_id)
        .join(tallies, sa.and_(tallies.c.match_id == dealt_to.c.match_id, tallies.c.seat == dealt_to.c.seat))
        .where(own.c.playing == 1)
    )
    with database.reading() as connection:
        player = connection.execute(sums.where(dealt_to.c.seat == own.c.seat)).one()
        computer = connection.execute(sums.where(dealt_to.c.level.is_not(None))).one()
    return Dealt(*player), Dealt(*computer)
