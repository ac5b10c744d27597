"""The rules for people: the page that teaches them, and any house rules in plain words."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Json

from cassino.display.rules_summary import summary
from cassino.game.families.cassino import CLASSIC
from cassino.game.rules import Rules
from cassino.hosting.errors import NoSuchMatchError
from cassino.hosting.matches.unfinished import left_unfinished
from cassino.web.assets import templates
from cassino.web.language import TheLanguage
from cassino.web.people.visitor import TheHost, Visitor
from cassino.web.site.pages import METHODS

router = APIRouter(include_in_schema=False)


class Game(BaseModel):
    rules: str = "classic"
    seats: int = 2
    partners: bool = False
    house: Json[dict[str, Any]] | None = None


@router.get("/api/rules/summary")
def summarise(game: Annotated[Game, Query()], language: TheLanguage) -> dict[str, list[str]]:
    """Private to the page that sets up a table."""
    rules = Rules.with_house(game.rules, game.house or {}, seats=game.seats, partners=game.partners)
    return {"summary": list(map(language.say, summary(rules)))}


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
        "switches": CLASSIC.switches,
    }
    return templates.TemplateResponse(request, "rules/page.html", context)
