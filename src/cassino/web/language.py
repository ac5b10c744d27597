"""The language that a request is answered in."""

from typing import Annotated

from fastapi import Depends, Request

from cassino.text import Language


def language_of(request: Request) -> Language:
    language: Language = request.app.state.language
    return language


async def _language(request: Request) -> Language:
    return language_of(request)


TheLanguage = Annotated[Language, Depends(_language)]
