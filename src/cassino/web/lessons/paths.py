"""Where a habit is taught."""

from cassino.coach.lessons.courses import COURSES
from cassino.coach.themes import Theme
from cassino.hosting.games import FIRST_GAME, GAME_OF


def lesson_path(theme: Theme, rule_set: str = FIRST_GAME.rules) -> str:
    """A theme's own word may be the slug of a lesson on the rules."""
    game = GAME_OF[rule_set].principal
    lesson = COURSES[game.rules].strategy.get(theme)
    return game.at(f"/learn#{lesson.slug}" if lesson else "/learn")
