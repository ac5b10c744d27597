"""A player's statistics. Only finished matches count, so they tell nothing of one in play."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.offer import daily_offer
from cassino.hosting.games import FIRST_GAME, GAME_OF, GAMES, Game
from cassino.players.levels import LEVELS
from cassino.store.database.transactions import Database
from cassino.store.history import PastMatch as PastMatch
from cassino.store.history import has_finished, past_matches

BEST_SHOWN = 5


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int


@dataclass(frozen=True)
class LevelResults:
    played: int
    won: int
    lost: int
    drawn: int
    best: int | None


@dataclass(frozen=True)
class Profile:
    """Of one game."""

    game: Game
    games: list[Game]
    """All that have been played."""
    history: list[PastMatch]
    """Of every game, newest first."""
    matches: list[PastMatch]
    counted: list[PastMatch]
    """Those that count toward wins, streaks and scores."""
    won: int
    best: list[PastMatch]
    levels: dict[str, LevelResults]
    daily_streak: Streak | None
    """None if the game has no daily."""
    winning_streak: Streak


def has_played(database: Database, player: int | None) -> bool:
    return player is not None and has_finished(database, player, 1)


def profile_of(database: Database, daily: Dailies, player: int, game: Game = FIRST_GAME) -> Profile | None:
    """None until the player has finished a match. If none was of that game, it is of the last one played."""
    history = past_matches(database, player)
    if not history:
        return None
    played = {GAME_OF[match.rules] for match in history}
    game = game if game in played else GAME_OF[history[0].rules]
    past = [match for match in history if match.rules in game.rule_sets]
    counted = [match for match in past if match.counts]
    # On a shared device the player sat on both sides, so neither result is theirs.
    wins = [match.outcome == "won" for match in reversed(counted) if match.mode != "local"]
    standard = [match for match in counted if match.standard]
    return Profile(
        game=game,
        games=[each for each in GAMES.values() if each in played],
        history=history,
        matches=past,
        counted=counted,
        won=sum(wins),
        best=_best_first(standard)[:BEST_SHOWN],
        levels={level: _results([match for match in standard if match.level == level]) for level in LEVELS},
        daily_streak=None if game.relative else _streak_in(daily.of(game.rules), player),
        winning_streak=_streak(wins),
    )


def _streak_in(daily: Dailies, player: int) -> Streak:
    overdue = daily_offer(daily, player).overdue
    return daily_streak(daily.scores_of(player), daily.today(), overdue.day if overdue else None)


def daily_streak(ranked_days: Collection[date], today: date, in_play: date | None = None) -> Streak:
    """Days in a row on the leaderboard. Today breaks no streak, nor does a day that is still `in_play`."""
    first = min(ranked_days, default=today)
    last = max(today, *ranked_days, first)  # The clock may have been put back.
    days = (first + timedelta(days=later) for later in range((last - first).days + 1))
    return _streak(day in ranked_days for day in days if day in ranked_days or day not in (today, in_play))


def _streak(oldest_first: Iterable[bool]) -> Streak:
    current = longest = 0
    for kept in oldest_first:
        current = current + 1 if kept else 0
        longest = max(longest, current)
    return Streak(current, longest)


def _best_first(past: list[PastMatch]) -> list[PastMatch]:
    return sorted(past, key=lambda match: -match.score)


def _results(past: list[PastMatch]) -> LevelResults:
    outcomes = Counter(match.outcome for match in past)
    best = next((match.score for match in _best_first(past)), None)
    return LevelResults(len(past), outcomes["won"], outcomes["lost"], outcomes["drawn"], best)
