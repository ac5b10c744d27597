"""The analysis board thinks in the same queue as the computer's moves."""

from collections.abc import Callable

from cassino.coach.analysis.advice import Advice, advise
from cassino.coach.analysis.study import Study
from cassino.coach.reviews.judging import Verdict, judge
from cassino.coach.set_position import COMPUTER, PLAYER
from cassino.hosting.errors import BusyError, OutOfStepError
from cassino.hosting.processes.thinking import Answer, Thinker
from cassino.players.levels import HARD
from cassino.text import Message

_SEED = 0


def let_computer_play(thinker: Thinker, study: Study) -> None:
    if study.round.turn == COMPUTER:
        study.play(_thought(thinker, HARD.choose, study.round.view(COMPUTER), _SEED))


def advice_on(thinker: Thinker, study: Study) -> Advice:
    if study.round.turn != PLAYER:
        raise OutOfStepError(Message("It is not your turn."))
    return _thought(thinker, advise, study.round.view(PLAYER))


def last_move_judged(thinker: Thinker, study: Study) -> Verdict | None:
    return study.last_turn and _thought(thinker, judge, *study.last_turn, HARD)


def _thought(thinker: Thinker, function: Callable[..., Answer], *args: object) -> Answer:
    try:
        return thinker.run(function, *args)
    except BusyError as error:
        raise BusyError(
            Message("The computer is too busy to analyse this. Try again in a moment.")
        ) from error
