"""What is kept of a player in clubs, for the download of their data."""

from cassino.hosting.clubs.membership import own_clubs
from cassino.hosting.daily.days import last_closed_day
from cassino.hosting.matches.live import LiveMatches
from cassino.store.club_notices import notices_by
from cassino.store.clubs import memberships_of, settle_weeks, wins_by


def clubs_data(matches: LiveMatches, player: int) -> dict[str, object]:
    database = matches.database
    clubs = {club.stored.number: club for club in own_clubs(database, player)}
    for club in clubs.values():
        settle_weeks(database, club.stored, last_closed_day(matches.now()))
    tables, challenges = notices_by(database, player, "tables"), notices_by(database, player, "challenges")
    joined = [
        {
            "id": clubs[own.club].id,
            "name": str(clubs[own.club].name),
            "keeper": clubs[own.club].is_kept_by_visitor,
            "joined_at": own.joined_at.isoformat(),
            "tables": sorted(key for number, key in tables if number == own.club),
            "challenges": sorted(key for number, key in challenges if number == own.club),
        }
        for own in memberships_of(database, player)
        if own.club in clubs
    ]
    # The link of a club that the player has left may have been replaced to keep them out.
    won = [
        {
            "club": clubs[win.club].id if win.club in clubs else None,
            "rules": win.rules,
            "last_day": str(win.last_day),
            "score": win.score,
        }
        for win in wins_by(database, player)
    ]
    return {"clubs": joined, "club_wins": won}
