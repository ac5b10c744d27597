"""Clubs and their members. Each change locks the club, which is what holds its limits under races."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.errors import DatabaseAwayError
from cassino.store.leaderboards import best_totals
from cassino.store.people import lock_person
from cassino.store.schema.clubs import clubs, members, wins
from cassino.store.schema.people import people

MOST_MEMBERS = 200
MOST_CLUBS = 20
WEEK = timedelta(days=7)

Obstacle = Literal["gone", "full", "too many clubs"]


@dataclass(frozen=True)
class StoredClub:
    number: int
    link: str
    name: str
    name_hidden: bool
    open_week: date
    size: int
    keeper_id: int


@dataclass(frozen=True)
class StoredMember:
    number: int
    club: int
    player_id: int
    joined_at: datetime
    name: str
    name_hidden: bool


@dataclass(frozen=True)
class StoredWin:
    club: int
    rules: str
    last_day: date
    player_id: int
    score: int
    name: str
    name_hidden: bool


_ITS_OWN = members.c.club == clubs.c.number
_KEEPER = sa.select(members.c.player_id).where(_ITS_OWN).order_by(members.c.number).limit(1).scalar_subquery()
_CLUBS = sa.select(clubs, sa.select(sa.func.count()).where(_ITS_OWN).scalar_subquery(), _KEEPER)


def week_end(day: date) -> date:
    """A club's week runs from Monday to Sunday."""
    return day + timedelta(days=7 - day.isoweekday())


def players_in(club: int) -> sa.Select[Any]:
    return sa.select(members.c.player_id).where(members.c.club == club)


def _joined_by(player_id: int) -> sa.ColumnElement[bool]:
    own = members.alias()
    return clubs.c.number.in_(sa.select(own.c.club).where(own.c.player_id == player_id))


def _clubs(database: Database, *where: sa.ColumnElement[bool]) -> list[StoredClub]:
    with database.reading() as connection:
        return [StoredClub(*row) for row in connection.execute(_CLUBS.where(*where).order_by(clubs.c.number))]


def find_club(database: Database, link: str) -> StoredClub | None:
    return next(iter(_clubs(database, clubs.c.link == link)), None)


def clubs_of(database: Database, player_id: int) -> list[StoredClub]:
    return _clubs(database, _joined_by(player_id))


def all_clubs(database: Database) -> list[StoredClub]:
    return _clubs(database)


def _members(database: Database, where: sa.ColumnElement[bool]) -> list[StoredMember]:
    query = sa.select(members, people.c.name, people.c.name_hidden).join_from(members, people).where(where)
    with database.reading() as connection:
        return [StoredMember(*row) for row in connection.execute(query.order_by(members.c.number))]


def members_of(database: Database, club: int) -> list[StoredMember]:
    """In the order in which they joined."""
    return _members(database, members.c.club == club)


def memberships_of(database: Database, player_id: int) -> list[StoredMember]:
    return _members(database, members.c.player_id == player_id)


def _wins(database: Database, where: sa.ColumnElement[bool]) -> list[StoredWin]:
    query = sa.select(wins, people.c.name, people.c.name_hidden).join_from(wins, people).where(where)
    latest_first = query.order_by(wins.c.last_day.desc(), wins.c.club, wins.c.rules, wins.c.player_id)
    with database.reading() as connection:
        return [StoredWin(*row) for row in connection.execute(latest_first)]


def wins_in(database: Database, club: int, rules: str) -> list[StoredWin]:
    return _wins(database, sa.and_(wins.c.club == club, wins.c.rules == rules))


def wins_by(database: Database, player_id: int) -> list[StoredWin]:
    return _wins(database, wins.c.player_id == player_id)


def add_club(database: Database, link: str, name: str, maker_id: int, now: datetime) -> Obstacle | None:
    row = {"link": link, "name": name, "name_hidden": _is_hidden(maker_id), "open_week": week_end(now.date())}
    with database.writing() as connection:
        lock_person(connection, maker_id)
        if _count(connection, members.c.player_id == maker_id) >= MOST_CLUBS:
            return "too many clubs"
        club = connection.scalar(clubs.insert().values(row).returning(clubs.c.number))
        connection.execute(members.insert(), {"club": club, "player_id": maker_id, "joined_at": now})
    return None


def add_member(
    database: Database, link: str, player_id: int, now: datetime, last_closed: date
) -> Obstacle | None:
    """A member stays as they are."""
    with database.writing() as connection:
        lock_person(connection, player_id)
        for club in _lock_and_settle(connection, clubs.c.link == link, last_closed):
            if _count(connection, members.c.club == club, members.c.player_id == player_id):
                return None
            if _count(connection, members.c.club == club) >= MOST_MEMBERS:
                return "full"
            if _count(connection, members.c.player_id == player_id) >= MOST_CLUBS:
                return "too many clubs"
            connection.execute(members.insert(), {"club": club, "player_id": player_id, "joined_at": now})
            return None
    return "gone"


def leave_club(database: Database, club: int, player_id: int, last_closed: date) -> None:
    with database.writing() as connection:
        _leave(connection, clubs.c.number == club, player_id, last_closed)


def forget_clubs(connection: sa.Connection, player_id: int, last_closed: date) -> None:
    """A week that the player won is then left with no winner, and goes to nobody else."""
    own_wins = wins.c.player_id == player_id
    won = clubs.c.number.in_(sa.select(wins.c.club).where(own_wins))
    _leave(connection, sa.or_(_joined_by(player_id), won), player_id, last_closed)
    connection.execute(wins.delete().where(own_wins))


def _leave(
    connection: sa.Connection, which: sa.ColumnElement[bool], player_id: int, last_closed: date
) -> None:
    """A club goes with its last member."""
    left = _lock_and_settle(connection, which, last_closed)
    connection.execute(members.delete().where(members.c.club.in_(left), members.c.player_id == player_id))
    connection.execute(clubs.delete().where(clubs.c.number.in_(left), ~sa.exists().where(_ITS_OWN)))


def remove_member(database: Database, club: StoredClub, member: int, last_closed: date) -> bool:
    """Like each change by a keeper, False if the link or the keeper has changed since the club was read."""
    with database.writing() as connection:
        _lock_and_settle(connection, clubs.c.number == club.number, last_closed)
        if not connection.scalar(sa.select(clubs.c.number).where(_as_read(club))):
            return False
        other = sa.and_(members.c.club == club.number, members.c.player_id != club.keeper_id)
        connection.execute(members.delete().where(other, members.c.number == member))
    return True


def rename_club(database: Database, club: StoredClub, name: str) -> bool:
    return _change(database, club, name=name, name_hidden=clubs.c.name_hidden | _is_hidden(club.keeper_id))


def replace_link(database: Database, club: StoredClub, link: str) -> bool:
    return _change(database, club, link=link)


def _change(database: Database, club: StoredClub, **values: object) -> bool:
    with database.writing() as connection:
        connection.execute(clubs.select().where(clubs.c.number == club.number).with_for_update())
        return connection.execute(clubs.update().where(_as_read(club)).values(values)).rowcount == 1


def set_club_name_hidden(database: Database, club: int, *, hidden: bool) -> None:
    with database.writing() as connection:
        connection.execute(clubs.update().where(clubs.c.number == club).values(name_hidden=hidden))


def settle_weeks(database: Database, club: StoredClub, last_closed: date) -> None:
    """If the database takes no writes, the club can still be read, and is settled at a later visit."""
    if club.open_week <= last_closed:
        with suppress(DatabaseAwayError), database.writing() as connection:
            _lock_and_settle(connection, clubs.c.number == club.number, last_closed)


def _lock_and_settle(
    connection: sa.Connection, which: sa.ColumnElement[bool], last_closed: date
) -> list[int]:
    """Enter the winners of the weeks that have closed, and return the clubs' numbers.

    This comes before each change of members, so the present ones are those who saw each such week out.
    """
    locked = connection.execute(clubs.select().where(which).order_by(clubs.c.number).with_for_update()).all()
    for club in locked:
        if club.open_week > last_closed:
            continue
        ends = [club.open_week + WEEK * later for later in range((last_closed - club.open_week) // WEEK + 1)]
        if won := best_totals(connection, WEEK.days, ends, players_in(club.number)):
            connection.execute(wins.insert(), [{"club": club.number, **win._asdict()} for win in won])
        connection.execute(
            clubs.update().where(clubs.c.number == club.number).values(open_week=ends[-1] + WEEK)
        )
    return [club.number for club in locked]


def _as_read(club: StoredClub) -> sa.ColumnElement[bool]:
    return sa.and_(clubs.c.link == club.link, sa.literal(club.keeper_id) == _KEEPER)


def _is_hidden(player_id: int) -> sa.ColumnElement[bool]:
    """A name that a hidden player gives to a club is hidden too, or the operator's hiding could be dodged."""
    return sa.exists().where(people.c.id == player_id, people.c.name_hidden)


def _count(connection: sa.Connection, *where: sa.ColumnElement[bool]) -> int:
    count: int = connection.execute(sa.select(sa.func.count()).where(*where)).scalar_one()
    return count
