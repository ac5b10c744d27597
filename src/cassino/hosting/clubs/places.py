"""Where a daily's score stands in its player's clubs."""

from cassino.hosting.clubs.membership import Club, own_clubs
from cassino.hosting.clubs.standings import club_board
from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.matches.sitting import Sitting

CLUBS_SHOWN = 2
"""A result has room for no more."""


def places_in_clubs(daily: Dailies, sitting: Sitting) -> list[tuple[Club, int, int]]:
    """Each club, the player's rank on its board of that day, and how many are on the board."""
    clubs = own_clubs(daily.database, sitting.player)[:CLUBS_SHOWN]
    daily = daily.of(sitting.match.rules.name)
    boards = [(club, club_board(daily, club, sitting.stored.day)) for club in clubs]
    return [(club, board.you.rank, board.players) for club, board in boards if board.you]
