"""The tutor, who looks at a move before it is played."""

from fastapi import APIRouter
from pydantic import BaseModel

from cassino.hosting.matches import aids
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import NewMove
from cassino.web.matches.views import AnyView, AskedView
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/matches")


class TutorsWord(BaseModel):
    blunder: aids.Blunder | None


@router.put("/{match_id}/tutor")
def engage_tutor(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """Private to the table page: make the match practice, as the tutor is switched on."""
    return view_of(aids.engage_tutor(host.matches, host.thinker, match_id, visitor))


@router.post("/{match_id}/tutor")
def ask_tutor(
    match_id: str, body: NewMove, host: TheHost, visitor: Visitor, language: TheLanguage
) -> TutorsWord:
    """Private to the table page: whether a move would be a blunder. Makes the match practice."""
    found = aids.ask_tutor(host.matches, host.thinker, match_id, visitor, body.ply, body.move)
    return TutorsWord(blunder=aids.blunder_told(found, language) if found else None)
