"""A player's challenges, the results that are news to their maker, and the matches that could become one."""

from cassino.hosting.challenges.board import Board, boards
from cassino.store import challenges
from cassino.store.database.transactions import Database
from cassino.store.history import PastMatch, past_matches


def mark_seen(database: Database, board: Board) -> None:
    if board.news:
        challenges.mark_results_seen(database, board.token, [result.entry.player_id for result in board.news])


def _tokens_with_news(database: Database, visitor: int | None) -> list[str]:
    """The visitor's challenges that others have finished since they last looked, the latest first."""
    unseen = challenges.unseen_results(database, visitor) if visitor else []
    return list(dict.fromkeys(entry.token for entry in reversed(unseen)))


def latest_news(database: Database, visitor: int | None) -> Board | None:
    return next(iter(boards(database, _tokens_with_news(database, visitor)[:1], visitor)), None)


def tokens_entered(database: Database, visitor: int | None) -> list[str]:
    """Those with news come first, and then the latest."""
    own = challenges.entries_by(database, visitor) if visitor else []
    latest_first = [entry.token for entry in sorted(own, key=lambda entry: entry.entered_at, reverse=True)]
    return list(dict.fromkeys([*_tokens_with_news(database, visitor), *latest_first]))


def matches_to_offer(database: Database, visitor: int | None, limit: int) -> list[PastMatch]:
    """The visitor's latest matches that could become challenges."""
    if visitor is None:
        return []
    used = {entry.match_id for entry in challenges.entries_by(database, visitor)}
    past = past_matches(database, visitor)
    fit = [each for each in past if each.mode == "solo" and not each.practice and each.id not in used]
    return fit[:limit]
