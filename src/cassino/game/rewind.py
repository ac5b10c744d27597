"""Look back at a match."""

from cassino.game.match import Match


def match_before(match: Match, step: int) -> Match:
    """The match as it stood when `step` moves had been played."""
    dealings = [played.dealing for played in match.rounds]
    earlier = Match(match.rules, match.seed, dealings=dealings, dealer=match.rounds[0].dealer)
    for move in match.moves[:step]:
        earlier.play(move)
    return earlier
