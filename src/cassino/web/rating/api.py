"""A player's rating, and what one match did to it."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from cassino.coach.rating.scale import Rating, rating_json
from cassino.game.rules import Rules
from cassino.hosting.rating.grader import Grader
from cassino.hosting.rating.progress import grade_of, progress_by_rules
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter()


class RatingView(BaseModel):
    rating: int | None = Field(description="Elo on matches to the usual target, with medium at 1500")
    plus_minus: int | None = Field(description="Half of its 95% interval")
    rounds: int = Field(description="How many rounds have been rated")


class GradeView(BaseModel):
    waiting: bool = Field(description="Whether the match is still to be graded; if so, ask again")
    accuracy: float | None = Field(description="Null if the match has no grade")
    rating: int | None = Field(description="After this match; null if the match did not count")
    change: int | None = Field(description="Null too after the first rated match")
    provisional: bool


def grader_of(request: Request) -> Grader | None:
    grader: Grader | None = request.app.state.grader
    return grader


@router.get("/api/me/rating")
def own_rating(host: TheHost, visitor: Visitor, rules: str = "classic") -> RatingView:
    """The player's rating in a rule set, from their moves."""
    name = Rules.named(rules).name
    progress = None if visitor is None else progress_by_rules(host.database, visitor).get(name)
    rating: Rating | None = progress.rating if progress else None
    return RatingView.model_validate(rating_json(rating))


@router.get("/api/matches/{match_id}/grade")
def match_grade(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> GradeView:
    """A finished match's accuracy, and the rating after it."""
    waiting, accuracy, before, after = grade_of(host.database, host.matches.find(match_id, visitor))
    grader = grader_of(request)
    if waiting and grader:
        grader.wake()
    return GradeView(
        waiting=waiting and grader is not None,
        accuracy=accuracy,
        rating=after.rating if after else None,
        change=after.rating - before.rating if before and after else None,
        provisional=after is not None and after.provisional,
    )
