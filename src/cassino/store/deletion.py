"""Deleting abandoned matches, and a person's data."""

from datetime import date, datetime, timedelta

import sqlalchemy as sa

from cassino.store.challenges import forget_challenges
from cassino.store.clubs import forget_clubs
from cassino.store.daily import forget_dailies
from cassino.store.database.transactions import Database
from cassino.store.friends import locking_matches_of, revise_friends_matches_of
from cassino.store.people import forget_link, lock_person
from cassino.store.rating import forget_grades
from cassino.store.reviews import forget_reviews
from cassino.store.schema.matches import deals_begun, matches, moves, seats
from cassino.store.schema.mistakes import mistake_progress
from cassino.store.schema.people import people
from cassino.store.schema.puzzles import puzzle_results

ABANDONED_AFTER = timedelta(days=30)
BATCH = 100


def expire_matches(database: Database, now: datetime) -> int:
    """Delete unfinished matches with no move for 30 days, and count them. Any server may, at any time."""
    cutoff = now - ABANDONED_AFTER
    abandoned = sa.and_(
        matches.c.finished_at.is_(None),
        matches.c.created_at <= cutoff,
        sa.func.coalesce(matches.c.started_at, matches.c.created_at) <= cutoff,
        ~sa.exists().where(moves.c.match_id == matches.c.id, moves.c.played_at > cutoff),
    )
    batch = sa.select(matches.c.id).where(abandoned).limit(BATCH).with_for_update(skip_locked=True)
    expired = 0
    while True:
        with database.writing() as connection:
            found = connection.scalars(batch).all()
            # Asked again, since a move may have been committed just before the lock was taken.
            expired += connection.execute(matches.delete().where(matches.c.id.in_(found), abandoned)).rowcount
        if len(found) < BATCH:
            return expired


def forget_person(
    database: Database, player_id: int, new_name: str, now: datetime, last_closed: date
) -> list[str]:
    """Delete a player's name and matches, and return the ids of those that others still have.

    Their tokens stay, or they could attempt today's daily again.
    """
    own = seats.c.player_id == player_id
    others = seats.alias()
    shared = sa.exists().where(others.c.match_id == seats.c.match_id, others.c.player_id != player_id)
    played_alone = sa.select(seats.c.match_id).where(own, ~shared)
    with database.writing() as connection:
        lock_person(connection, player_id)
        # Or two friends who did this at once would each leave their match to the other.
        connection.execute(locking_matches_of(player_id))
        forget_link(connection, player_id)
        forget_reviews(connection, player_id)
        forget_grades(connection, player_id)
        forget_challenges(connection, player_id)
        # While their scores are there, so that a week which they won does not go to the runner-up.
        forget_clubs(connection, player_id, last_closed)
        connection.execute(matches.delete().where(matches.c.id.in_(played_alone)))
        # After the matches, so that none can end meanwhile and leave its score on a board.
        forget_dailies(connection, player_id, last_closed)
        for table in (deals_begun, puzzle_results, mistake_progress):
            connection.execute(table.delete().where(table.c.player_id == player_id))
        # What is left is other people's too, so it only loses this player.
        revise_friends_matches_of(connection, player_id)
        started = sa.exists().where(matches.c.id == seats.c.match_id, matches.c.started_at.is_not(None))
        vacating = seats.update().where(own).returning(seats.c.match_id)
        nobody: dict[str, object] = dict.fromkeys(
            ("player_id", "score", "outcome", "seen_at", "reaction", "reacted_at", "known_as")
        )
        nobody |= dict.fromkeys(("dismissed", "allows_watching"), False)
        left = list(connection.scalars(vacating.values(has_left=started, **nobody)))
        afresh = {"name": new_name, "created_at": now}
        connection.execute(people.update().where(people.c.id == player_id).values(afresh))
    return left
