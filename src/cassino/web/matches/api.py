"""Starting a match, and all that a program can ask of one other than a move."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from cassino.display.choices import SelectionChoice, choose_selection
from cassino.game.notation import read_card, read_cards, read_totals
from cassino.hosting.challenges.attempts import find_challenge, take_challenge
from cassino.hosting.matches import aids
from cassino.hosting.matches.records import record_text
from cassino.hosting.matches.rematch import rematch
from cassino.hosting.matches.resigning import resign
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.matches.unfinished import dismiss, put_back
from cassino.hosting.people.names import choose_name
from cassino.hosting.quick.seeking import quick_set_up, seek
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import NewMatch
from cassino.web.matches.views import AnyView, AskedView
from cassino.web.people.visitor import Enrol, Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/matches")


class AtPly(BaseModel):
    ply: int = Field(ge=0, strict=True, description="The `ply` of the view that the request is about")


class HintView(BaseModel):
    move: str
    why: str = Field(description="A sentence for a player")


class Dismissal(BaseModel):
    dismissed: bool


@router.post("")
def start_match(body: NewMatch, host: TheHost, enrol: Enrol, view_of: AskedView) -> AnyView:
    """Deal a new match, or return today's daily if it has been begun. Sets the player's cookie."""
    # A refusal makes no player, so each request is judged before its visitor is enrolled.
    if body.mode == "daily":
        return view_of(host.daily.of(body.rules).start(enrol()))
    if body.mode == "quick":
        quick_set_up(body.rules)
        return view_of(seek(host.matches, enrol(), body.rules))
    if body.date is not None:
        host.daily.require_archived(body.date)
        return view_of(host.daily.of(body.rules).start_archive(enrol(), body.date))
    if body.challenge is not None:
        find_challenge(host.database, body.challenge)
        return view_of(take_challenge(host.matches, body.challenge, enrol()))
    options = body.model_dump(
        include={"seats", "partners", "house", "levels", "names", "clock"}, exclude_unset=True
    )
    set_up = agree_set_up(body.mode, body.level, body.rules, **options, choose_name=choose_name)
    return view_of(host.matches.start(enrol(), set_up))


@router.get("/{match_id}")
def view_match(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """The player's view, after any move that the computer still owed."""
    return view_of(host.matches.resume(match_id, visitor))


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
    sitting = host.matches.resume(match_id, visitor)
    sitting.require_turn()
    position = sitting.match.view(sitting.seat)
    return choose_selection(position, read_card(card), read_cards(loose), read_totals(builds), language)


@router.post("/{match_id}/hint")
def give_hint(match_id: str, body: AtPly, host: TheHost, visitor: Visitor, language: TheLanguage) -> HintView:
    """A good move, judged on what the player can see. Makes the match practice."""
    hint = aids.give_hint(host.matches, host.thinker, match_id, visitor, body.ply)
    return HintView(move=str(hint.move), why=language.say(hint.why))


@router.post("/{match_id}/undo")
def undo_move(match_id: str, body: AtPly, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """Go back to before the player's last move. Makes the match practice. Safe to send again."""
    return view_of(aids.undo(host.matches, match_id, visitor, body.ply))


@router.post("/{match_id}/resign")
def resign_match(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """End the match as this player's loss, on any turn. Safe to send again."""
    return view_of(resign(host.matches, match_id, visitor))


@router.post("/{match_id}/rematch")
def start_rematch(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """A match with a finished one's seats and rules: one for all who ask, waiting for any who have gone."""
    return view_of(rematch(host.matches, match_id, visitor))


# Declared as a PlainTextResponse, its refusals would be described as text too.
@router.get(
    "/{match_id}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
def download_record(match_id: str, host: TheHost, visitor: Visitor) -> Response:
    """A finished match as text; a daily's only once its day has closed."""
    sitting = host.matches.resume(match_id, visitor)
    text = record_text(sitting, host.people.read(sitting.player).name)
    saving = f'attachment; filename="cassino-{sitting.id}.txt"'
    return PlainTextResponse(text, headers={"content-disposition": saving})


@router.put("/{match_id}/dismissal")
def dismiss_match(match_id: str, host: TheHost, visitor: Visitor) -> Dismissal:
    """Private to the lists of unfinished matches: take one off the front page, and leave one with friends."""
    dismiss(host.matches, match_id, visitor)
    return Dismissal(dismissed=True)


@router.delete("/{match_id}/dismissal")
def put_match_back(match_id: str, host: TheHost, visitor: Visitor) -> Dismissal:
    """Private to the lists of unfinished matches: offer one on the front page again."""
    put_back(host.matches, match_id, visitor)
    return Dismissal(dismissed=False)
