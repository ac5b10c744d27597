"""The analysis board. Nothing is stored: each request has a position's address, and the moves since."""

from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, Query
from typing_extensions import TypedDict

from cassino.coach.analysis.address import read_address, read_moves
from cassino.coach.analysis.study import Study
from cassino.coach.set_position import PLAYER
from cassino.display.choices import SelectionChoice
from cassino.display.narration import AS_AN_ORDER, ToldMove, told
from cassino.display.table import TableView
from cassino.game.effect import describe
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.hosting.analysis import advice_on, last_move_judged, let_computer_play
from cassino.text import Language
from cassino.web.language import TheLanguage
from cassino.web.lessons.api import SelectionJudge
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/analysis", include_in_schema=False)

Text = Annotated[str, Query(max_length=4000)]


class Assumed(TypedDict):
    assumptions: list[str]


class StudyView(Assumed):
    view: TableView
    moves: list[str]
    """With the computer's reply."""
    undo_to: int | None
    """How many of them came before the player's last."""
    position: str
    """The address of the one that they lead to."""


class RatedMove(ToldMove):
    value: float
    why: str


class LastMove(TypedDict):
    words: str
    label: str
    loss: float
    best: str | None
    why: str


class AdviceView(TypedDict):
    moves: list[RatedMove]
    exact: bool
    last: LastMove | None


def _study(position: Text = "", moves: Text = "") -> Study:
    return Study(read_address(parse_qsl(position)), read_moves(moves))


TheStudy = Annotated[Study, Depends(_study)]


@router.get("/position")
def check_position(study: TheStudy, language: TheLanguage) -> Assumed:
    return Assumed(assumptions=list(map(language.say, study.assumptions)))


@router.get("/table")
def view_study(study: TheStudy, host: TheHost, language: TheLanguage) -> StudyView:
    let_computer_play(host.thinker, study)
    return StudyView(
        **check_position(study, language),
        view=study.shown(language),
        moves=list(map(str, study.round.moves)),
        undo_to=len(study.last_turn[0].moves) if study.last_turn else None,
        position=study.address(),
    )


@router.get("/advice")
def view_advice(study: TheStudy, host: TheHost, language: TheLanguage) -> AdviceView:
    answer = AdviceView(moves=[], exact=False, last=None)
    if not study.round.over:
        advice, view = advice_on(host.thinker, study), study.round.view(PLAYER)
        answer["exact"] = advice.exact
        answer["moves"] = [
            RatedMove(move=str(move), words=_words(view, move, language), value=value, why=language.say(why))
            for move, value, why in advice.moves
        ]
    if study.last_turn and (verdict := last_move_judged(host.thinker, study)):
        view, played = study.last_turn
        answer["last"] = LastMove(
            words=_words(view, played, language),
            label="forced" if verdict.forced else verdict.label,
            loss=verdict.loss,
            best=_words(view, verdict.best, language) if verdict.is_error else None,
            why=language.say(verdict.why),
        )
    return answer


@router.get("/selection")
def judge_study_selection(study: TheStudy, judge: SelectionJudge) -> SelectionChoice:
    return judge(study.round.view(PLAYER))


def _words(view: View, move: Move, language: Language) -> str:
    return language.say(told(describe(view, move), AS_AN_ORDER))
