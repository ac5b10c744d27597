"""The rules for people: the page that teaches them, and any house rules in plain words."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Json

from cassino.display.rules_summary import summary
from cassino.game.rules import Rules
from cassino.hosting.errors import NoSuchMatchError
from cassino.hosting.matches.unfinished import left_unfinished
from cassino.web.assets import templates
from cassino.web.games import TheGame, page_of_each_game
from cassino.web.language import TheLanguage
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(include_in_schema=False)


class AskedRules(BaseModel):
    rules: str = "classic"
    seats: int = 2
    partners: bool = False
    house: Json[dict[str, Any]] | None = None


@router.get("/api/rules/summary")
def summarise(asked: Annotated[AskedRules, Query()], language: TheLanguage) -> dict[str, list[str]]:
    """Private to the page that sets up a friends' match."""
    rules = Rules.with_house(asked.rules, asked.house or {}, seats=asked.seats, partners=asked.partners)
    return {"summary": list(map(language.say, summary(rules)))}


@page_of_each_game(router, "/rules")
def rules_page(request: Request, host: TheHost, game: TheGame, visitor: Visitor) -> Response:
    """Opened from a match, it shows that match's rules first and leads back there."""
    just_left = None
    with suppress(NoSuchMatchError):
        just_left = host.matches.find(request.headers.get("referer", "").rpartition("/")[2], visitor)
    latest = left_unfinished(host.matches, visitor, limit=1) if visitor and not just_left else []
    return_to = just_left or next((sitting for sitting, _ in latest if not sitting.dismissed), None)
    context = {
        "agreed": just_left and summary(just_left.match.rules),
        "way_back": return_to and f"/match/{return_to.id}",
        "rules": Rules.named(game.rules),
    }
    return templates.TemplateResponse(request, f"rules/{game.key}.html", context)
