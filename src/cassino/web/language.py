"""The language that a request is answered in: the player's choice, or else their browser's."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, Request

from cassino.text import Language
from cassino.text.languages import TAGS, language_named, preferred_tag

LANGUAGE_COOKIE = "cassino_language"
LONGEST_WISHES = 500
_CHOSEN = re.compile(rf"\b{LANGUAGE_COOKIE}=([a-z]+)".encode())


def language_of(request: Request) -> Language:
    return language_in(request.scope["headers"])


def language_in(headers: Iterable[tuple[bytes, bytes]]) -> Language:
    chosen = accepted = b""
    for name, value in headers:
        if name == b"accept-language":
            accepted += value + b","
        elif name == b"cookie" and (found := _CHOSEN.search(value)):
            chosen = found[1]
    return _negotiated(chosen[:8], accepted[:LONGEST_WISHES])


@lru_cache(maxsize=1024)
def _negotiated(chosen: bytes, accepted: bytes) -> Language:
    tag = chosen.decode()
    return language_named(tag if tag in TAGS else preferred_tag(accepted.decode("latin-1")))


async def _language(request: Request) -> Language:
    return language_of(request)


TheLanguage = Annotated[Language, Depends(_language)]
