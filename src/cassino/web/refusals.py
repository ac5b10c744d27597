"""Every way of saying no, in one form: a sentence, as JSON for programs and as a page for people."""

import logging
import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import Scope

from cassino.game.errors import RecordError
from cassino.hosting.errors import (
    STATUSES,
    DatabaseAwayError,
    TooSoonError,
    status_of,
)
from cassino.text import Message, WordedError, Words, either
from cassino.web.assets import templates
from cassino.web.guards.headers import DEFAULT_HEADERS
from cassino.web.language import language_of
from cassino.web.people.visitor import remember_enrolled

logger = logging.getLogger(__name__)


class Refusal(BaseModel):
    error: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, with a sentence for a player"},
    503: {"model": Refusal, "description": "The database is away; the same request can be sent again"},
}

NOT_JSON = Message("The request must be a JSON object, sent as application/json.")
HTTP_SENTENCES = {400: NOT_JSON, 404: Message("There is nothing at this address.")}


def handle_refusals(app: FastAPI) -> None:
    for kind in STATUSES:
        app.exception_handler(kind)(_in_its_own_words)
    app.exception_handler(RequestValidationError)(_invalid_request)
    app.exception_handler(HTTPException)(_http_error)
    app.exception_handler(DatabaseAwayError)(database_away)
    app.exception_handler(Exception)(_fault)


def turn_away(scope: Scope, status: int, sentence: Words, wait_seconds: int = 1) -> Response:
    """The refusal of a request that has reached no route."""
    headers = {"retry-after": str(wait_seconds)} if status == 429 else None
    return _refuse(Request(scope), status, sentence, headers)


def _in_its_own_words(request: Request, error: WordedError) -> Response:
    status = status_of(error)
    line = error.line if isinstance(error, RecordError) else None
    wait_seconds = error.wait_seconds if isinstance(error, TooSoonError) else 1
    headers = {"retry-after": str(wait_seconds)} if status == 429 else None
    return _refuse(request, status, error.message, headers, line)


def _invalid_request(request: Request, error: RequestValidationError) -> Response:
    problem = error.errors()[0]
    field, limits = ".".join(map(str, problem["loc"][1:])), problem.get("ctx", {})
    if isinstance(limits.get("error"), WordedError):
        return _refuse(request, 422, limits["error"].message)
    if not field:
        return _refuse(request, 422, NOT_JSON)
    return _refuse(request, 422, _why_invalid(problem["type"], field, limits))


def _why_invalid(kind: str, field: str, limits: Mapping[str, Any]) -> Message:
    """`kind` and `limits` are the type and the context of one of pydantic's errors."""
    # It lists the allowed values only in a phrase, where each is quoted or a number.
    allowed = re.findall(r"'[^']*'|\d+", limits.get("expected", "")) or [""]
    known = {
        "field": field[:40],
        "allowed": either(allowed),
        "least": limits.get("ge"),
        "most": limits.get("max_length"),
    }
    sentences = {
        "json_invalid": Message(
            "The request must be a JSON object, but its syntax breaks at character {field}.", **known
        ),
        "missing": Message('The request needs "{field}".', **known),
        "extra_forbidden": Message('The request has a field that Cassino does not know: "{field}".', **known),
        **dict.fromkeys(["literal_error", "enum"], Message('"{field}" should be {allowed}.', **known)),
        "greater_than_equal": Message('"{field}" should be greater than or equal to {least}.', **known),
        "int_type": Message('"{field}" should be a valid integer.', **known),
        "int_parsing": Message(
            '"{field}" should be a valid integer, unable to parse string as an integer.', **known
        ),
        "bool_type": Message('"{field}" should be a valid boolean.', **known),
        "bool_parsing": Message('"{field}" should be a valid boolean, unable to interpret input.', **known),
        "string_type": Message('"{field}" should be a valid string.', **known),
        "string_unicode": Message(
            '"{field}" should be a valid string, unable to parse raw data as a unicode string.', **known
        ),
        "string_too_long": Message('"{field}" should have at most {most} characters.', **known),
        "list_type": Message('"{field}" should be a valid list.', **known),
        "dict_type": Message('"{field}" should be a valid dictionary.', **known),
    }
    return sentences.get(kind, Message('"{field}" can\'t be read.', **known))


def _http_error(request: Request, error: HTTPException) -> Response:
    sentence: Words = error.detail  # A route gives a Message, and the framework its status's name.
    if error.status_code == 405:
        sentence = Message("This address does not answer {method} requests.", method=request.method)
    return _refuse(request, error.status_code, HTTP_SENTENCES.get(error.status_code, sentence), error.headers)


def database_away(request: Request, error: DatabaseAwayError) -> Response:
    logger.error("The database is away: %s", error)
    sentence = Message(
        "The server can't reach its database just now. Nothing is lost, so try again in a moment."
    )
    return _refuse(request, 503, sentence, {"retry-after": "1"})


def _fault(request: Request, _error: Exception) -> Response:
    sentence = Message("Something went wrong on the server. Reload to see where your match stands.")
    return _refuse(request, 500, sentence, DEFAULT_HEADERS)  # This reply passes through no middleware.


def _refuse(
    request: Request,
    status: int,
    sentence: Words,
    headers: Mapping[str, str] | None = None,
    line: int | None = None,
) -> Response:
    """`line` is that of an uploaded record, and is private to the review pages."""
    # A sentence may quote the request, and JSON can carry half of a character, which UTF-8 can't.
    said = language_of(request).say(sentence).encode(errors="replace").decode()
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        context = {"status": status, "message": said}
        reply: Response = templates.TemplateResponse(request, "site/error.html", context, status, headers)
    else:
        reply = JSONResponse({"error": said, **({"line": line} if line else {})}, status, headers)
    remember_enrolled(request, reply)
    return reply
