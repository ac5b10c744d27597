"""What a player is sent: a match's fields, and those that only a server has."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache, partial
from typing import Annotated, Any

from fastapi import Depends, Request

from cassino.hosting.clocks.allowance import deadline, misses
from cassino.hosting.company.watching import yet_to_allow
from cassino.hosting.daily.days import closes_at
from cassino.hosting.daily.result import spoiler_free
from cassino.hosting.matches.fields import (
    match_fields,
    table_fields,
)
from cassino.hosting.matches.sitting import Sitting
from cassino.text import Language
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import ClockView, DailyView, MatchView, PageView

AnyView = PageView | MatchView
Viewing = Callable[[Sitting], AnyView]


def is_from_the_page(request: Request) -> bool:
    """Only the pages ask for private fields, so no program comes to rely on them."""
    # An EventSource can't send a header.
    asked = request.headers.get("cassino-view")
    return (asked or (request.scope["query_string"] and request.query_params.get("view"))) == "table"


async def _viewing(request: Request, language: TheLanguage) -> Viewing:
    return partial(page_view if is_from_the_page(request) else match_view, language=language)


AskedView = Annotated[Viewing, Depends(_viewing)]


def match_view(sitting: Sitting, language: Language) -> MatchView:
    return MatchView(**public_fields(sitting, language))


def page_view(sitting: Sitting, language: Language) -> PageView:
    # Validating would copy every event, and all of it is this program's own typed data.
    return PageView.model_construct(**page_fields(sitting, language))


def public_fields(sitting: Sitting, language: Language) -> dict[str, Any]:
    return match_fields(sitting, language) | _hosted(sitting, language)


def page_fields(sitting: Sitting, language: Language, bookmark: str | None = None) -> dict[str, Any]:
    unasked = yet_to_allow(sitting.stored) if sitting.mode == "friends" else []
    return table_fields(sitting, language, bookmark) | _hosted(sitting, language) | {"yet_to_allow": unasked}


def _hosted(sitting: Sitting, language: Language) -> dict[str, Any]:
    return {"daily": _daily(sitting, language), "clock": clock_view(sitting)}


def clock_view(sitting: Sitting) -> ClockView | None:
    """It tells the time left, and not the deadline, since a browser's own time may be wrong."""
    if not sitting.stored.clock:
        return None
    due = deadline(sitting)
    return ClockView(
        seconds=sitting.stored.clock,
        left=None if due is None else max(0, round((due - sitting.now).total_seconds(), 1)),
        misses=[misses(sitting, seat) for seat in range(len(sitting.levels))],
    )


def _daily(sitting: Sitting, language: Language) -> DailyView | None:
    if sitting.day is None:
        return None
    share = language.say(spoiler_free(sitting)) if sitting.match.over else None
    return _daily_view(sitting.day, sitting.ranked, share)


@lru_cache(maxsize=64)
def _daily_view(day: date, ranked: bool, share: str | None) -> DailyView:
    return DailyView(date=day, ranked=ranked, closes_at=closes_at(day), share=share)
