"""Grading without a process, for tests that are not about the grader itself."""

from cassino.coach.rating.grading import grade_match
from cassino.game.match import Match
from cassino.hosting.rating.grader import attempt
from cassino.store import rating


def grade_all(host, grade=None):
    def by_the_coach(played):
        match = Match.replay(played.rules, played.seed, played.moves)
        return grade_match(match, played.seat, played.stand_in_steps)

    while job := rating.claim(host.database, host.now()):
        assert attempt(host.database, job, grade or by_the_coach)
