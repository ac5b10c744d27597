"""The pages on which a position is set up, studied, or entered as a game goes on."""

from fastapi import APIRouter, Request, Response

from cassino.coach.analysis.address import address_of, house_rules, read_address, read_moves
from cassino.coach.analysis.sketch import Sketch
from cassino.coach.analysis.study import Study
from cassino.game.families import FAMILIES
from cassino.web.assets import templates
from cassino.web.routing import PAGE_METHODS

router = APIRouter(include_in_schema=False)

_USUAL = Sketch.rules
_CHOICES = {
    "families": FAMILIES,
    "switches": {name: _USUAL.family.switches[name] for name in house_rules(_USUAL.family)},
}


@router.api_route("/analysis", methods=PAGE_METHODS)
def editor_page(request: Request) -> Response:
    address = address_of(read_address(request.query_params.multi_items()))
    return templates.TemplateResponse(request, "analysis/editor.html", {"address": address, **_CHOICES})


@router.api_route("/analysis/table", methods=PAGE_METHODS)
def study_page(request: Request) -> Response:
    query = request.query_params
    study = Study(read_address(query.multi_items()), read_moves(query.get("moves", "")))
    context = {"address": address_of(study.sketch), "moves": ";".join(map(str, study.round.moves))}
    return templates.TemplateResponse(request, "analysis/study.html", context)


@router.api_route("/analysis/game", methods=PAGE_METHODS)
def entry_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "analysis/entry.html", _CHOICES)
