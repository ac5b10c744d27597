"""Every way of saying no, in one form: a sentence, as JSON for programs and as a page for people."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import Scope

from cassino.game.errors import CassinoError
from cassino.hosting.errors import (
    BusyError,
    DailyRefusedError,
    NoSuchDayError,
    NoSuchMatchError,
    NotAllowedError,
    OutOfStepError,
)
from cassino.store.database.transactions import DatabaseAwayError
from cassino.web.assets import templates
from cassino.web.guards.headers import DEFAULT_HEADERS
from cassino.web.matches.schemas import OWN_SENTENCE
from cassino.web.people.visitor import remember_enrolled

logger = logging.getLogger(__name__)


class Refusal(BaseModel):
    error: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, with a sentence for a player"},
    503: {"model": Refusal, "description": "The database is away; the same request can be sent again"},
}

STATUSES = {
    CassinoError: 422,
    NotAllowedError: 403,
    NoSuchMatchError: 404,
    NoSuchDayError: 404,
    OutOfStepError: 409,
    DailyRefusedError: 409,
    BusyError: 429,
}
NOT_JSON = "The request must be a JSON object, sent as application/json."
HTTP_SENTENCES = {400: NOT_JSON, 404: "There is nothing at this address."}


def handle_refusals(app: FastAPI) -> None:
    for kind in STATUSES:
        app.exception_handler(kind)(_in_its_own_words)
    app.exception_handler(RequestValidationError)(_invalid_request)
    app.exception_handler(HTTPException)(_http_error)
    app.exception_handler(DatabaseAwayError)(_database_away)
    app.exception_handler(Exception)(_fault)


def turn_away(scope: Scope, status: int, sentence: str, wait_seconds: int = 1) -> Response:
    """The refusal of a request that has reached no route."""
    headers = {"retry-after": str(wait_seconds)} if status == 429 else None
    return _refuse(Request(scope), status, sentence, headers)


def _in_its_own_words(request: Request, error: Exception) -> Response:
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return _refuse(request, status, str(error), {"retry-after": "1"} if status == 429 else None)


def _invalid_request(request: Request, error: RequestValidationError) -> Response:
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"][1:]))
    if problem["type"] == OWN_SENTENCE:
        sentence = problem["msg"]
    elif problem["type"] == "json_invalid":
        sentence = f"The request must be a JSON object, but its syntax breaks at character {field}."
    elif not field:
        sentence = NOT_JSON
    elif problem["type"] == "missing":
        sentence = f'The request needs "{field}".'
    elif problem["type"] == "extra_forbidden":
        sentence = f'The request has a field that Cassino does not know: "{field[:40]}".'
    else:
        _, should, rest = problem["msg"].partition(" should ")
        sentence = f'"{field}"{should}{rest}.' if should else f'"{field}" can\'t be read.'
    return _refuse(request, 422, sentence)


def _http_error(request: Request, error: HTTPException) -> Response:
    if error.status_code == 405:
        sentence = f"This address does not answer {request.method} requests."
    else:
        sentence = HTTP_SENTENCES.get(error.status_code, error.detail)
    return _refuse(request, error.status_code, sentence, error.headers)


def _database_away(request: Request, error: DatabaseAwayError) -> Response:
    logger.error("The database is away: %s", error)
    sentence = "The server can't reach its database just now. Nothing is lost, so try again in a moment."
    return _refuse(request, 503, sentence, {"retry-after": "1"})


def _fault(request: Request, _error: Exception) -> Response:
    sentence = "Something went wrong on the server. Reload to see where your match stands."
    return _refuse(request, 500, sentence, DEFAULT_HEADERS)  # This reply passes through no middleware.


def _refuse(
    request: Request, status: int, sentence: str, headers: Mapping[str, str] | None = None
) -> Response:
    # A sentence may quote the request, and JSON can carry half of a character, which UTF-8 can't.
    sentence = sentence.encode(errors="replace").decode()
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        context = {"status": status, "message": sentence}
        reply: Response = templates.TemplateResponse(request, "site/error.html", context, status, headers)
    else:
        reply = JSONResponse(Refusal(error=sentence).model_dump(), status, headers)
    remember_enrolled(request, reply)
    return reply
