"""The page that a quick match has until an opponent is found."""

from fastapi import Request, Response

from cassino.hosting.games import GAME_OF
from cassino.hosting.host import Host
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.quick.seeking import waited
from cassino.web.assets import templates


def waiting_page(request: Request, host: Host, sitting: Sitting) -> Response:
    name = sitting.stored.seats[sitting.seat].name
    context: dict[str, object] = {
        "sitting": sitting,
        "name": name,
        "waited": waited(host.matches, sitting.player),
    }
    context["game"] = GAME_OF[sitting.match.rules.name]
    return templates.TemplateResponse(request, "quick/waiting.html", context)
