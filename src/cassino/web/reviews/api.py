"""Asking for a review, stepping through it, and sharing it."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from cassino.coach.themes import Theme
from cassino.game.position import check_seat
from cassino.hosting.host import Host
from cassino.hosting.matches.practice import judge_second_try, retry_reviewed
from cassino.hosting.matches.seat_names import recorded_names
from cassino.hosting.reviews.outdated import with_every_field
from cassino.hosting.reviews.reading import (
    Reading,
    ask_again,
    delete_review,
    open_own_review,
    open_review,
    read_upload,
    review_of_match,
    review_upload,
    share_review,
    stop_sharing,
)
from cassino.hosting.reviews.reviewer import Reviewer
from cassino.text import Message
from cassino.web.language import TheLanguage
from cassino.web.people.visitor import Enrol, Visitor
from cassino.web.reviews.lines import ShownLines, lines_at
from cassino.web.reviews.second_try import SecondTry, second_verdict
from cassino.web.reviews.steps import Step, step_of
from cassino.web.routing import TheHost

FILE_TYPE = "application/octet-stream"

router = APIRouter(prefix="/api")


class ReviewedMove(BaseModel):
    ply: int = Field(description="The `ply` at which the move was sent")
    played: str
    best: str
    loss: float = Field(description="In points")
    label: str
    exact: bool
    why: str


class ReviewedError(ReviewedMove):
    """An inaccuracy or worse."""

    theme: Theme
    line: list[str] = Field(description="The played move, then legal moves of all seats that show its cost")


class JudgedMoves(BaseModel):
    moves: list[ReviewedError | ReviewedMove]
    accuracy: float


class MatchReview(JudgedMoves):
    margin: float
    luck: float
    skill: float
    own_errors: float
    their_errors: float
    unexplained: float = Field(description="margin = luck - own_errors + their_errors + unexplained")


class Progress(BaseModel):
    progress: float = Field(description="From 0 to 1")
    queued: bool = Field(description="Whether it has yet to be begun")


class Seats(BaseModel):
    names: list[str]


class Link(BaseModel):
    path: str


class AtStep(BaseModel):
    step: int = Field(ge=0, strict=True)


def _waking(request: Request) -> None:
    reviewer: Reviewer = request.app.state.reviewer
    reviewer.wake()


async def _record_sent(request: Request) -> bytes:
    if request.headers.get("content-type") != FILE_TYPE:
        raise HTTPException(415, Message("Send the record itself, as {type}.", type=FILE_TYPE))
    return await request.body()


def _own_review(key: str, host: TheHost, visitor: Visitor) -> Reading:
    return open_own_review(host.matches, key, visitor)


OwnReview = Annotated[Reading, Depends(_own_review)]
RecordSent = Annotated[bytes, Depends(_record_sent)]
WHILE_WORKING: dict[int | str, dict[str, object]] = {202: {"model": Progress, "description": "Being made"}}


def _answer(host: Host, reading: Reading) -> JudgedMoves | Response:
    reading.require_alive()
    if reading.result is None:
        progress = Progress(progress=reading.stored.percent / 100, queued=reading.stored.attempt == 0)
        return JSONResponse(progress.model_dump(), 202, {"retry-after": "1"})
    reading = with_every_field(host.database, host.thinker, reading)
    review = reading.require_result()
    plies = reading.sitting.plies if reading.sitting else None
    moves = [{**move, "ply": plies[move["step"]] if plies else move["step"]} for move in review["moves"]]
    return (MatchReview if "margin" in review else JudgedMoves).model_validate({**review, "moves": moves})


@router.get("/matches/{match_id}/review", response_model=MatchReview, responses=WHILE_WORKING)
def review_match(
    match_id: str, request: Request, host: TheHost, visitor: Visitor, seat: int | None = None
) -> JudgedMoves | Response:
    """The player's moves in a finished match, judged. The first request starts the work."""
    try:
        return _answer(host, review_of_match(host.matches, match_id, visitor, seat))
    finally:
        _waking(request)  # After a refusal too: a full queue may be one that a dead server left.


@router.post("/reviews/seats")
def read_seats(saved: RecordSent, language: TheLanguage) -> Seats:
    """Private to the review pages: check a record, and say who sat where."""
    return Seats(names=list(map(language.say, recorded_names(read_upload(saved)))))


@router.post("/reviews")
def review_record(
    saved: RecordSent, seat: Annotated[int, Query(ge=0)], request: Request, host: TheHost, enrol: Enrol
) -> Link:
    """Private to the review pages: start the review of one seat of a record. Sets the player's cookie."""
    record = read_upload(saved)
    check_seat(record.match.rules, seat)
    player = enrol()
    try:
        return Link(path=f"/review/{review_upload(host.matches, player, record, seat)}")
    finally:
        _waking(request)


@router.get("/reviews/{key}", response_model=MatchReview | JudgedMoves, responses=WHILE_WORKING)
def read_review(key: str, request: Request, host: TheHost, visitor: Visitor) -> JudgedMoves | Response:
    """Private to the review pages: a review, by its own id or its shared link's."""
    reading = open_review(host.matches, key, visitor)
    if reading.result is None:
        _waking(request)
    return _answer(host, reading)


@router.delete("/reviews/{key}", name="delete_review")
def discard_review(host: TheHost, reading: OwnReview) -> Link:
    """Private to the review pages: delete a review and its link. Answers with the page to go to."""
    delete_review(host.database, reading)
    return Link(path="/review")


@router.get("/reviews/{key}/steps/{step}")
def read_step(
    key: str,
    step: Annotated[int, Path(ge=0)],
    host: TheHost,
    visitor: Visitor,
    language: TheLanguage,
    face_up: bool = False,
) -> Step:
    """Private to the review pages: the table after `step` moves, and the next move."""
    return step_of(open_review(host.matches, key, visitor), step, language, face_up=face_up)


@router.get("/reviews/{key}/steps/{step}/lines")
def read_lines(key: str, step: int, host: TheHost, visitor: Visitor, language: TheLanguage) -> ShownLines:
    """Private to the review pages: what follows the error at `step`, and what follows the best move."""
    return lines_at(open_review(host.matches, key, visitor), step, language)


@router.post("/reviews/{key}/attempts")
def make_afresh(key: str, request: Request, host: TheHost, reading: OwnReview) -> Link:
    """Private to the review pages: start again on a review that the coach gave up, or an outdated one."""
    try:
        ask_again(host.matches, reading)
    finally:
        _waking(request)
    return Link(path=f"/review/{key}")


@router.post("/reviews/{key}/tries")
def try_move_again(key: str, body: AtStep, host: TheHost, visitor: Visitor, enrol: Enrol) -> Link:
    """Private to the review pages: start a practice match after `step` moves. Sets the player's cookie."""
    reading = open_review(host.matches, key, visitor)
    sitting = retry_reviewed(host.matches, reading, enrol(), body.step)
    return Link(path=f"/review/{key}/tries/{body.step}/{sitting.id}")


@router.get("/reviews/{key}/tries/{step}/{match_id}")
def judge_try(
    key: str, step: int, match_id: str, host: TheHost, visitor: Visitor, language: TheLanguage
) -> SecondTry:
    """Private to the review pages: the verdict on the move made at `step` in a second try."""
    reading = open_review(host.matches, key, visitor)
    first = reading.require_judged(step)
    tried = judge_second_try(host.thinker, reading, host.matches.find(match_id, visitor), step)
    rules = reading.record.match.rules
    return SecondTry(verdict=second_verdict(first, *tried, rules, language) if tried else None)


@router.put("/reviews/{key}/link")
def make_link(host: TheHost, reading: OwnReview) -> Link:
    """Private to the review pages: the link by which anyone may see the review."""
    return Link(path=f"/review/{share_review(host.database, reading)}")


@router.delete("/reviews/{key}/link")
def break_link(key: str, host: TheHost, reading: OwnReview) -> Link:
    """Private to the review pages: stop sharing. Answers with the player's own page for the review."""
    stop_sharing(host.database, reading)
    return Link(path=f"/review/{key}")
