"""A daily's result, to share with people who have yet to play it."""

from cassino.game.score import outcome_for, player_score
from cassino.hosting.matches.sitting import Sitting
from cassino.text import Joined, Message


def spoiler_free(sitting: Sitting) -> Message:
    """Names no card and no move, and does not say which rounds went well."""
    if sitting.ranked:
        heading = Message("Cassino daily {day}", day=sitting.day)
    elif sitting.practice:
        heading = Message("Cassino daily {day} (practice)", day=sitting.day)
    else:
        heading = Message("Cassino daily {day} (unranked)", day=sitting.day)
    own, computer = sitting.match.scores
    figures = {"own": own, "computer": computer, "score": player_score(sitting.match, sitting.seat)}
    results = {
        "won": Message("♠ Won {own}–{computer} · score {score}", **figures),
        "lost": Message("♠ Lost {own}–{computer} · score {score}", **figures),
        "drawn": Message("♠ Drawn {own}–{computer} · score {score}", **figures),
    }
    return Joined("\n", [heading, results[outcome_for(sitting.match, sitting.seat)]])
