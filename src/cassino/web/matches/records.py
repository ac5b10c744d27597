"""A match's record, and the page that checks its deals."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from cassino.game.cards import codes
from cassino.game.round import Round
from cassino.game.shuffle import seed_hash
from cassino.hosting.matches.records import record_text, when_revealed
from cassino.hosting.matches.seat_names import seat_names
from cassino.hosting.matches.sitting import Sitting
from cassino.store.players import read_player
from cassino.web.assets import templates
from cassino.web.people.visitor import TheHost, Visitor
from cassino.web.site.pages import METHODS

router = APIRouter()


# Declared as a PlainTextResponse, its refusals would be described as text too.
@router.get(
    "/api/matches/{match_id}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
def download_record(match_id: str, host: TheHost, visitor: Visitor) -> Response:
    """A finished match as text; a daily's only once its day has closed."""
    sitting = host.resume(match_id, visitor)
    text = record_text(sitting, read_player(host.database, sitting.player).name)
    saving = f'attachment; filename="cassino-{sitting.id}.txt"'
    return PlainTextResponse(text, headers={"content-disposition": saving})


@router.api_route("/match/{match_id}/verify", methods=METHODS, include_in_schema=False)
def verify_page(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    sitting = host.find(match_id, visitor)
    match = sitting.match
    context: dict[str, object] = {"match_id": sitting.id, "seed_hash": seed_hash(match.seed)}
    if sitting.revealed:
        context |= {"seed": match.seed.hex(), "rounds": [_dealt(sitting, played) for played in match.rounds]}
    else:
        context["opens"] = when_revealed(sitting)
    return templates.TemplateResponse(request, "verify/page.html", context)


def _dealt(sitting: Sitting, played: Round) -> list[tuple[str, str]]:
    """Who got which cards, in the order in which they came off the pack."""
    seats = played.rules.seats
    in_turn = [(played.dealer + step) % seats for step in range(1, seats + 1)]
    names = seat_names(sitting.stored, sitting.seat)
    lots = [("Table", played.dealing.table)] + [
        (f"Deal {number}: {names[seat]}", hands[seat])
        for number, hands in enumerate(played.dealing.deals, start=1)
        for seat in in_turn
    ]
    return [(receiver, " ".join(codes(cards))) for receiver, cards in lots if cards]
