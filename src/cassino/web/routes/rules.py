"""The rules for people: the page that teaches them, and any house rules in plain words."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Json

from cassino.game.house_rules import SWITCHES, summary, with_house_rules
from cassino.hosting.errors import NoSuchMatchError
from cassino.hosting.returning import left_unfinished
from cassino.web.assets import templates
from cassino.web.routes.pages import METHODS
from cassino.web.visitor import TheHost, Visitor

router = APIRouter(include_in_schema=False)


class Game(BaseModel):
    rules: str = "classic"
    seats: int = 2
    partners: bool = False
    house: Json[dict[str, Any]] | None = None


@router.get("/api/rules/summary")
def summarise(game: Annotated[Game, Query()]) -> dict[str, list[str]]:
    """Private to the page that sets up a table."""
    rules = with_house_rules(game.rules, game.house or {}, seats=game.seats, partners=game.partners)
    return {"summary": summary(rules)}


@router.api_route("/rules", methods=METHODS)
def rules_page(request: Request, host: TheHost, visitor: Visitor) -> Response:
    """Opened from a match, it shows that match's rules first and leads back there."""
    just_left = None
    with suppress(NoSuchMatchError):
        just_left = host.find(request.headers.get("referer", "").rpartition("/")[2], visitor)
    latest = left_unfinished(host, visitor, limit=1) if visitor and not just_left else []
    return_to = just_left or next((sitting for sitting, _ in latest if not sitting.dismissed), None)
    context = {
        "agreed": just_left and summary(just_left.match.rules),
        "way_back": return_to and f"/match/{return_to.id}",
        "switches": SWITCHES,
    }
    return templates.TemplateResponse(request, "rules.html", context)
