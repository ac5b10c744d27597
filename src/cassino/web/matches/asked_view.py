"""Which view a request gets. Only the pages ask for private fields, so no program comes to rely on them."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request

from cassino.hosting.matches.sitting import Sitting
from cassino.web.matches.schemas import MatchView, TableView
from cassino.web.matches.views import match_view, table_view

AnyView = TableView | MatchView
Viewing = Callable[[Sitting], AnyView]


async def _viewing(request: Request) -> Viewing:
    # An EventSource can't send a header.
    asked = request.headers.get("cassino-view") or request.query_params.get("view")
    return table_view if asked == "table" else match_view


AskedView = Annotated[Viewing, Depends(_viewing)]
