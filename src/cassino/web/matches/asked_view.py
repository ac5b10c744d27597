"""Which view a request gets. Only the pages ask for private fields, so no program comes to rely on them."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from cassino.hosting.matches.sitting import Sitting
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import MatchView, PageView
from cassino.web.matches.views import match_view, page_view

AnyView = PageView | MatchView
Viewing = Callable[[Sitting], AnyView]


async def _viewing(request: Request, language: TheLanguage) -> Viewing:
    # An EventSource can't send a header.
    asked = request.headers.get("cassino-view") or request.query_params.get("view")
    return partial(page_view if asked == "table" else match_view, language=language)


AskedView = Annotated[Viewing, Depends(_viewing)]
