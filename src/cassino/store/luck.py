"""Tallies of what was dealt, kept so that a player's page need replay each match only once."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.transactions import Database
from cassino.store.schema.luck import tallies
from cassino.store.schema.matches import RULE_SET, matches, seats


@dataclass(frozen=True)
class Dealt:
    """The cards that came to a hand, over some rounds, and how many were of each kind that is sought."""

    rounds: int
    cards: int
    first_kind: int
    second_kind: int
    third_kind: int

    @property
    def kinds(self) -> tuple[int, ...]:
        return self.first_kind, self.second_kind, self.third_kind


def untallied_matches(database: Database, player_id: int, rule_sets: Collection[str]) -> list[str]:
    """The player's finished standard matches that have no tally yet, newest first."""
    query = (
        sa.select(matches.c.id)
        .join(seats)
        .where(seats.c.player_id == player_id, matches.c.finished_at.is_not(None), matches.c.standard)
        .where(RULE_SET.in_(rule_sets), ~sa.exists().where(tallies.c.match_id == matches.c.id))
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


def totals(database: Database, player_id: int, rule_sets: Collection[str]) -> tuple[Dealt, Dealt]:
    """All that was dealt to the player, and all that was dealt to one opponent in each of their matches.

    Second tries and archive replays repeat a seed's deals, so each seed counts once.
    """
    in_order = sa.func.row_number().over(
        partition_by=matches.c.seed, order_by=(matches.c.created_at, matches.c.id)
    )
    own = (
        sa.select(seats.c.match_id, seats.c.seat, in_order.label("playing"))
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, sa.exists().where(tallies.c.match_id == matches.c.id))
        .where(RULE_SET.in_(rule_sets))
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
        computer = connection.execute(sums.where(dealt_to.c.seat == 1 - own.c.seat % 2)).one()
    return Dealt(*player), Dealt(*computer)
