"""A daily's result: how it compares, and a form of it to share with people who have yet to play."""

from dataclasses import dataclass

from cassino.game.score import outcome_for, player_score
from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.daily.par import days_in_hand
from cassino.hosting.games import GAME_OF
from cassino.hosting.matches.sitting import Sitting
from cassino.store.par import par_of
from cassino.text import Joined, Message, Plural, Words

SQUARES = 5
OWN, SHARED, THEIRS = "🟩", "🟨", "⬜"


@dataclass(frozen=True)
class DailyPlace:
    rank: int
    players: int
    percentile: int
    streak: int


@dataclass(frozen=True)
class DailyEnding:
    place: DailyPlace | None
    """None if the match is unranked."""
    par: int | None
    par_is_coming: bool


def daily_ending(daily: Dailies, sitting: Sitting) -> DailyEnding | None:
    """Only for a finished match, since even the par tells something of the cards."""
    if sitting.day is None or not sitting.match.over:
        return None
    daily, place = daily.of(sitting.match.rules.name), None
    if sitting.ranked and (board := leaderboard(daily, sitting.player, sitting.day)).you:
        place = DailyPlace(board.you.rank, board.players, board.you.percentile, sitting.streak)
    par = par_of(daily.database, daily.rules, sitting.day)
    is_coming = par is None and sitting.mode == "daily" and sitting.day in days_in_hand(daily)
    return DailyEnding(place, par, is_coming)


def squares(own: int, theirs: int) -> str:
    """A round's share of the points. All rows are as long, so that none tells of a sweep."""
    if own == theirs:
        return OWN * (SQUARES // 2) + SHARED + THEIRS * (SQUARES // 2)
    filled = round(SQUARES * own / (own + theirs))
    return OWN * filled + THEIRS * (SQUARES - filled)


def grid(sitting: Sitting) -> list[str]:
    """A row for each round that was counted."""
    return [squares(*played.points) for played in sitting.match.rounds if played.over]


def spoiler_free(sitting: Sitting) -> Message:
    """Names no card and no move."""
    named = {"game": GAME_OF[sitting.match.rules.name].title, "day": sitting.day}
    if sitting.ranked:
        # Translators: {game} is the name of a game, such as Cassino or Scopa.
        heading = Message("{game} daily {day}", **named)
    elif sitting.practice:
        heading = Message("{game} daily {day} (practice)", **named)
    else:
        heading = Message("{game} daily {day} (unranked)", **named)
    own, computer = sitting.match.scores
    figures = {"own": own, "computer": computer, "score": player_score(sitting.match, sitting.seat)}
    results = {
        "won": Message("Won {own}–{computer} · score {score}", **figures),
        "lost": Message("Lost {own}–{computer} · score {score}", **figures),
        "drawn": Message("Drawn {own}–{computer} · score {score}", **figures),
        "resigned": Message("Resigned at {own}–{computer} · score {score}", **figures),
    }
    result = results["resigned" if sitting.match.forfeit else outcome_for(sitting.match, sitting.seat)]
    lines: list[Words] = [heading, result, *grid(sitting)]
    if sitting.streak:
        lines.append(Plural("🔥 Streak: {count} day", "🔥 Streak: {count} days", sitting.streak))
    return Joined("\n", lines)
