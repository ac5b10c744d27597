"""What is kept of a player in challenges, for the download of their data."""

from cassino.store.challenges import entries_by, find_challenges
from cassino.store.database.transactions import Database


def challenges_data(database: Database, player: int) -> list[dict[str, object]]:
    entries = entries_by(database, player)
    found = find_challenges(database, [entry.token for entry in entries])
    return [
        {
            "challenge": entry.token,
            "maker": entry.token in found and found[entry.token].maker_id == player,
            "match": entry.match_id,
            "entered_at": entry.entered_at.isoformat(),
            "score": entry.score,
        }
        for entry in entries
    ]
