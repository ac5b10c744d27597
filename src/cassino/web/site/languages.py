"""Choosing a language, and the installed app's manifest in each."""

import json
from urllib.parse import urlsplit

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from cassino.text import Language, Message
from cassino.text.languages import TAGS, language_named
from cassino.web.assets import STATIC
from cassino.web.language import LANGUAGE_COOKIE
from cassino.web.people.cookies import COOKIE_SECONDS

router = APIRouter(include_in_schema=False)
MANIFEST = STATIC / "manifest.json"
_IN_THE_MANIFEST = {
    words.id: words
    for words in (
        Message("The classic card game of sums, against a computer that never cheats."),
        Message("The daily"),
        Message("Leaderboard"),
    )
}


@router.post("/language/{tag}")
def choose_language(tag: str, request: Request) -> Response:
    reply = RedirectResponse(_page_behind(request), 303)
    secure = request.url.scheme == "https"
    reply.set_cookie(LANGUAGE_COOKIE, _offered(tag).tag, COOKIE_SECONDS, httponly=True, secure=secure)
    return reply


def _page_behind(request: Request) -> str:
    """Only its path and query, so that this never leads to another site."""
    try:
        page = urlsplit(request.headers.get("referer", ""))
    except ValueError:
        return "/"
    return "/" + page.path.lstrip("/\\") + (f"?{page.query}" if page.query else "")


@router.get("/manifest/{tag}.json")
def manifest(tag: str) -> Response:
    """The language is in the address, because a browser asks for this without its cookies."""
    language, fields = _offered(tag), json.loads(MANIFEST.read_bytes())
    for holder, name in [(fields, "description"), *((each, "name") for each in fields["shortcuts"])]:
        holder[name] = language.say(_IN_THE_MANIFEST[holder[name]])
    return JSONResponse(fields | {"lang": tag})


def _offered(tag: str) -> Language:
    if tag not in TAGS:
        raise HTTPException(404)
    return language_named(tag)
