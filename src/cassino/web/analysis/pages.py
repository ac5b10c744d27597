"""The pages on which a position is set up, studied, or entered as a game goes on."""

from fastapi import APIRouter, Request, Response

from cassino.coach.analysis.address import RULE_SETS, address_of, house_rules, read_address, read_moves
from cassino.coach.analysis.study import Study
from cassino.game.families.family import Switch
from cassino.game.rules import Rules
from cassino.hosting.games import GAME_OF, Game
from cassino.web.assets import templates
from cassino.web.games import TheGame
from cassino.web.routing import PAGE_METHODS

router = APIRouter(include_in_schema=False)


def _offered() -> dict[str, tuple[Switch, list[str]]]:
    """Each house rule, with the rule sets that have it."""
    offered: dict[str, tuple[Switch, list[str]]] = {}
    for rules in RULE_SETS:
        for name in house_rules(rules.family):
            offered.setdefault(name, (rules.family.switches[name], []))[1].append(rules.name)
    return offered


_CHOICES = {"rule_sets": RULE_SETS, "offered": _offered()}


def _for_two(game: Game) -> str:
    return game.rules if Rules.named(game.rules) in RULE_SETS else game.principal.rules


def _game_in(rules: Rules) -> dict[str, object]:
    return {"game": GAME_OF[rules.name], "family": rules.family}


@router.api_route("/analysis", methods=PAGE_METHODS)
def editor_page(request: Request, game: TheGame) -> Response:
    sketch = read_address(request.query_params.multi_items() or [("rules", _for_two(game))])
    context = {"address": address_of(sketch), **_CHOICES, **_game_in(sketch.rules)}
    return templates.TemplateResponse(request, "analysis/editor.html", context)


@router.api_route("/analysis/table", methods=PAGE_METHODS)
def study_page(request: Request) -> Response:
    query = request.query_params
    study = Study(read_address(query.multi_items()), read_moves(query.get("moves", "")))
    context = {"address": address_of(study.sketch), "moves": ";".join(map(str, study.round.moves))}
    return templates.TemplateResponse(request, "analysis/study.html", context | _game_in(study.sketch.rules))


@router.api_route("/analysis/game", methods=PAGE_METHODS)
def entry_page(request: Request, game: TheGame) -> Response:
    return templates.TemplateResponse(request, "analysis/entry.html", {"usual": _for_two(game), **_CHOICES})
