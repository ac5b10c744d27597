"""The pages of a review: its summary, its table, and the form that takes a record."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import RedirectResponse

from cassino.coach.reviews.review import has_accuracy
from cassino.game.record import MAX_BYTES, TOO_LONG, player_tag
from cassino.hosting.errors import BusyError, NoSuchReviewError
from cassino.hosting.games import GAME_OF
from cassino.hosting.reviews.reading import Reading, open_review, review_of_match, uploads_of
from cassino.web.assets import templates
from cassino.web.language import language_of
from cassino.web.people.visitor import Visitor
from cassino.web.reviews.account import account_of
from cassino.web.reviews.ladder import ladder_of
from cassino.web.reviews.steps import step_of, viewer_of
from cassino.web.reviews.summary import MARKS, chart_of, label_counts, outcome, turning_points
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)


@router.api_route("/review", methods=PAGE_METHODS)
def upload_page(request: Request, host: TheHost, visitor: Visitor) -> Response:
    uploads = uploads_of(host.database, visitor)
    context = {"uploads": uploads, "has_accuracy": has_accuracy, "max_bytes": MAX_BYTES, "too_long": TOO_LONG}
    return templates.TemplateResponse(request, "reviews/upload.html", context)


@router.api_route("/match/{match_id}/review", methods=PAGE_METHODS)
def match_review_page(
    match_id: str, request: Request, host: TheHost, visitor: Visitor, seat: int | None = None
) -> Response:
    source = f"/api/matches/{match_id}/review" + ("" if seat is None else f"?seat={seat}")
    try:
        reading = review_of_match(host.matches, match_id, visitor, seat)
    except BusyError:  # The queue is full, and the page will ask until there is room.
        return _waiting(request, source)
    return _summary(request, reading) if reading.result else _waiting(request, source, reading)


@router.api_route("/review/{key}", methods=PAGE_METHODS)
def review_page(key: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    reading = open_review(host.matches, key, visitor)
    return _summary(request, reading) if reading.result else _waiting(request, f"/api/reviews/{key}", reading)


@router.api_route("/review/{key}/table", methods=PAGE_METHODS)
def table_page(key: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    reading = open_review(host.matches, key, visitor)
    if reading.result is None:
        return RedirectResponse(f"/review/{key}")
    return templates.TemplateResponse(request, "reviews/table.html", _shared_context(request, reading))


@router.api_route("/review/{key}/tries/{step}/{match_id}", methods=PAGE_METHODS)
def second_try_page(
    key: str,
    step: Annotated[int, Path(ge=0)],
    match_id: str,
    request: Request,
    host: TheHost,
    visitor: Visitor,
) -> Response:
    sitting = host.matches.find(match_id, visitor)
    try:
        reading = open_review(host.matches, key, visitor)
        first_try = step_of(reading, step, language_of(request), face_up=False)
    except NoSuchReviewError:  # The match outlives a review that is deleted or no longer shared.
        return RedirectResponse(f"/match/{sitting.id}")
    context = {"key": key, "step": step, "match_id": sitting.id, "first_try": first_try, "marks": MARKS}
    return templates.TemplateResponse(request, "reviews/second-try.html", context | _game_in(reading))


def _waiting(request: Request, source: str, reading: Reading | None = None) -> Response:
    context = {"source": source, "reading": reading, **(_game_in(reading) if reading else {})}
    return templates.TemplateResponse(request, "reviews/waiting.html", context)


def _game_in(reading: Reading) -> dict[str, object]:
    rules = reading.record.match.rules
    return {"game": GAME_OF[rules.name], "family": rules.family}


def _summary(request: Request, reading: Reading) -> Response:
    review = reading.require_result()
    tags, seats = reading.record.tags, range(reading.record.match.rules.seats)
    context = {
        "turning_points": turning_points(reading, language_of(request)),
        "ladder": ladder_of(review, reading.record.match.rules),
        "counts": label_counts(review),
        "written_names": [name for seat in seats if (name := tags.get(player_tag(seat)))],
    }
    return templates.TemplateResponse(
        request, "reviews/summary.html", context | _shared_context(request, reading)
    )


def _shared_context(request: Request, reading: Reading) -> dict[str, object]:
    viewer = viewer_of(reading, language_of(request))
    return {
        "account": account_of(reading.require_result(), viewer),
        "is_you": viewer.is_you(viewer.seat),
        "reading": reading,
        "review": reading.require_result(),
        "unjudged": not has_accuracy(reading.require_result()),
        "outcome": outcome(reading.record.match, viewer),
        "chart": chart_of(reading),
        "marks": MARKS,
        **_game_in(reading),
    }
