"""Hints and undo."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from cassino.hosting.matches import practice
from cassino.web.language import TheLanguage
from cassino.web.matches.asked_view import AnyView, AskedView
from cassino.web.people.visitor import TheHost, Visitor

router = APIRouter(prefix="/api/matches")


class AtPly(BaseModel):
    ply: int = Field(ge=0, strict=True, description="The `ply` of the view that the request is about")


class HintView(BaseModel):
    move: str
    why: str = Field(description="A sentence for a player")


@router.post("/{match_id}/hint")
def give_hint(match_id: str, body: AtPly, host: TheHost, visitor: Visitor, language: TheLanguage) -> HintView:
    """A good move, judged on what the player can see. Makes the match practice."""
    hint = practice.give_hint(host, match_id, visitor, body.ply)
    return HintView(move=str(hint.move), why=language.say(hint.why))


@router.post("/{match_id}/undo")
def undo_move(match_id: str, body: AtPly, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """Go back to before the player's last move. Makes the match practice. Safe to send again."""
    return view_of(practice.undo(host, match_id, visitor, body.ply))
