"""The same site under /offline/, for a browser to keep. It is made when it is first asked for."""

import asyncio
import gzip
import mimetypes
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from cassino.hosting.games import Game
from cassino.text import Language
from cassino.text.languages import language_named
from cassino.web.guards.headers import POLICY
from cassino.web.offline import pyodide
from cassino.web.offline.pages import file_at, suffix_of
from cassino.web.offline.site import Site

router = APIRouter(include_in_schema=False)
WORKER = "/js/offline/python.js"
WORKER_POLICY = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"
_TAG = re.compile(r"\b(\w\w)\.(?:html|json|txt)$")
_maker = ThreadPoolExecutor(1, "offline")
"""A language's files take seconds to make, and those who wait for them hold no thread and no lane."""


def offered_site() -> Site | None:
    """None without Pyodide."""
    return Site(pyodide.home(), served=True) if pyodide.is_in(pyodide.home()) else None


def offer_of(request: Request, game: Game, language: Language) -> dict[str, object] | None:
    """What a front page needs for "Keep for offline"."""
    site: Site | None = request.app.state.offline_site
    if site is None:
        return None
    front = file_at(game.at("/"), language)
    return {"megabytes": site.megabytes, "front": front, "suffix": suffix_of(language)}


@router.get("/offline/{name:path}")
async def offline_file(name: str, request: Request) -> Response:
    site: Site | None = request.app.state.offline_site
    if site is None:
        raise HTTPException(404)
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_maker, _reply, site, name or "index.html", takes_gzip)


def _reply(site: Site, name: str, takes_gzip: bool) -> Response:
    tag = _TAG.search(name)
    if not (content := site.of_language(language_named(tag[1] if tag else "")).get(name)):
        raise HTTPException(404)
    headers = {"cache-control": "max-age=31536000, immutable" if "/" in name else "no-cache"}
    if takes_gzip:
        content = _compressed(content)
        headers |= {"content-encoding": "gzip", "vary": "accept-encoding"}
    if name.endswith(WORKER):
        headers["content-security-policy"] = WORKER_POLICY
    return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])


@cache
def _compressed(content: bytes) -> bytes:
    """Once, and not in the server's loop, which Pyodide's largest file would hold up for half a second."""
    return gzip.compress(content, 6)
