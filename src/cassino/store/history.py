"""All the matches of one player: listing them, and deleting them."""

from datetime import date, datetime
from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.dailies import forget_dailies
from cassino.store.database.transactions import Database
from cassino.store.devices import forget_link
from cassino.store.generated_names import generated_name
from cassino.store.players import lock_player
from cassino.store.reviews import forget_reviews
from cassino.store.schema.matches import deals_begun, matches, moves, seats
from cassino.store.schema.players import players
from cassino.store.seating import locking_matches_of, revise_tables_of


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
    """Whether the computer made any of the player's moves."""

    @property
    def counts(self) -> bool:
        """Only a first attempt at its deals does, played to the end with no help."""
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
        moves.c.match_id == matches.c.id, moves.c.seat == seats.c.seat, moves.c.stand_in.is_not(None)
    )
    stood_in = sa.case((matches.c.mode == "friends", stand_ins), else_=sa.false())
    rules = matches.c.rules["name"].as_string()
    query = (
        sa.select(matches.c.id, matches.c.finished_at, matches.c.mode, matches.c.day, rules, level)
        .add_columns(seats.c.score, seats.c.outcome, matches.c.practice, matches.c.standard)
        .add_columns(matches.c.rules["seats"].as_integer(), partners)
        .add_columns(matches.c.second_try, matches.c.repeated, stood_in)
        .join_from(matches, seats)
        .where(seats.c.player_id == player_id, seats.c.score.is_not(None))
        .order_by(matches.c.finished_at.desc(), matches.c.id)
    )
    with database.reading() as connection:
        return [PastMatch(*row) for row in connection.execute(query).all()]


def forget_player(database: Database, player_id: int, now: datetime, last_closed: date) -> list[str]:
    """Delete a player's name and matches, and return the ids of those that others still have.

    Their tokens stay, or they could attempt today's daily again.
    """
    own = seats.c.player_id == player_id
    others = seats.alias()
    shared = sa.exists().where(others.c.match_id == seats.c.match_id, others.c.player_id != player_id)
    played_alone = sa.select(seats.c.match_id).where(own, ~shared)
    with database.writing() as connection:
        lock_player(connection, player_id)
        # Or two friends who did this at once would each leave their match to the other.
        connection.execute(locking_matches_of(player_id))
        forget_link(connection, player_id)
        forget_reviews(connection, player_id)
        connection.execute(matches.delete().where(matches.c.id.in_(played_alone)))
        # After the matches, so that none can end meanwhile and leave its score on a board.
        forget_dailies(connection, player_id, last_closed)
        connection.execute(deals_begun.delete().where(deals_begun.c.player_id == player_id))
        # What is left is other people's too, so it only loses this player.
        revise_tables_of(connection, player_id)
        started = sa.exists().where(matches.c.id == seats.c.match_id, matches.c.started_at.is_not(None))
        vacating = seats.update().where(own).returning(seats.c.match_id)
        nobody = dict.fromkeys(("player_id", "score", "outcome", "seen_at"))
        left = list(connection.scalars(vacating.values(has_left=started, dismissed=False, **nobody)))
        afresh = {"name": generated_name(), "created_at": now}
        connection.execute(players.update().where(players.c.id == player_id).values(afresh))
    return left
