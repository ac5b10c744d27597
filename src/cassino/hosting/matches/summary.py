"""An unfinished match, as the front page offers it."""

from dataclasses import dataclass
from datetime import date, timedelta

from cassino.display.viewer import Viewer
from cassino.game.cards import codes
from cassino.hosting.matches.sitting import Sitting
from cassino.text import InContext, Language, Words, listed


@dataclass(frozen=True)
class Summary:
    """The player's own score comes first."""

    id: str
    levels: list[str]
    rules: str
    round: int
    scores: tuple[int, ...]
    day: date | None
    ranked: bool
    hand: list[str]
    waited: timedelta
    mode: str
    names: list[str]
    """Of each side, in the order of `scores`, as they stand inside a sentence."""
    waiting: bool
    your_turn: bool
    practice: bool
    second_try: bool
    dismissed: bool


def summary(sitting: Sitting, language: Language, waited: timedelta = timedelta()) -> Summary:
    match, rules, viewer = sitting.match, sitting.match.rules, sitting.viewer(language)
    in_turn = [(sitting.seat + step) % rules.seats for step in range(rules.seats)]
    own, *others = (in_turn[first :: rules.sides] for first in range(rules.sides))
    sides = [own, *map(sorted, others)]  # As the table names them.
    hidden = sitting.stored.waiting or sitting.mode == "local"
    # If the round is the match, its points are the score, as at the table.
    by_seat = match.rounds[-1].points if rules.target is None and not sitting.stored.waiting else match.scores
    return Summary(
        id=sitting.id,
        levels=sitting.rival_levels,
        rules=match.rules.name,
        round=len(match.rounds),
        scores=tuple(by_seat[side[0]] for side in sides),
        day=sitting.day,
        ranked=sitting.ranked,
        hand=[] if hidden else codes(match.view(sitting.seat).hand),
        waited=waited,
        mode=sitting.mode,
        names=[viewer.say(_side_name(sitting, viewer, side)) for side in sides],
        waiting=sitting.stored.waiting,
        your_turn=sitting.turn == sitting.seat and not sitting.level_to_move,
        practice=sitting.practice,
        second_try=sitting.stored.second_try,
        dismissed=sitting.dismissed,
    )


def _side_name(sitting: Sitting, viewer: Viewer, side: list[int]) -> Words:
    if len(side) == 1 and viewer.is_you(side[0]):
        return InContext("inside a sentence", "you")
    if len(side) == 1 and side == [seat for seat, level in enumerate(sitting.levels) if level]:
        return InContext("inside a sentence", "computer")
    return listed(map(viewer.name_of, side))
