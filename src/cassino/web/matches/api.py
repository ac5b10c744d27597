"""Starting a match, looking at it, and playing in it."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from cassino.display.choices import SelectionChoice, choose_selection
from cassino.game.notation import read_card, read_cards, read_totals
from cassino.hosting.matches.set_up import agree_table
from cassino.web.language import TheLanguage
from cassino.web.matches.asked_view import AnyView, AskedView
from cassino.web.matches.schemas import NewMatch, NewMove
from cassino.web.people.visitor import TheHost, Visitor, enrol

router = APIRouter(prefix="/api/matches")


@router.post("")
def start_match(
    body: NewMatch, request: Request, response: Response, host: TheHost, visitor: Visitor, view_of: AskedView
) -> AnyView:
    """Deal a new match, or return today's daily if it has been begun. Sets the player's cookie."""
    # A refusal makes no player, so each request is judged before its visitor is enrolled.
    if body.mode == "daily":
        return view_of(host.start_daily(enrol(host, visitor, request, response)))
    if body.date is not None:
        host.require_archived(body.date)
        return view_of(host.start_archive(enrol(host, visitor, request, response), body.date))
    options = body.model_dump(include={"seats", "partners", "house", "levels"})
    table = agree_table(body.mode, body.level, body.rules, **options)
    return view_of(host.start_table(enrol(host, visitor, request, response), table))


@router.get("/{match_id}")
def view_match(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """The player's view, after any move that the computer still owed."""
    return view_of(host.resume(match_id, visitor))


@router.post("/{match_id}/moves")
async def play_move(
    match_id: str, body: NewMove, host: TheHost, visitor: Visitor, view_of: AskedView
) -> AnyView:
    """Play a move, and get the view after the computer's replies. Safe to send again."""
    # A plain function would be handed to a thread twice, the second time only to check its answer's type.
    return await run_in_threadpool(lambda: view_of(host.play(match_id, visitor, body.ply, body.move)))


@router.get("/{match_id}/selection")
def judge_selection(
    match_id: str,
    card: str,
    host: TheHost,
    visitor: Visitor,
    language: TheLanguage,
    loose: str = "",
    builds: str = "",
) -> SelectionChoice:
    """Private to the table page: what a hand card can do with exactly these loose cards and builds."""
    sitting = host.resume(match_id, visitor)
    sitting.require_turn()
    position = sitting.match.view(sitting.seat)
    return choose_selection(position, read_card(card), read_cards(loose), read_totals(builds), language)
