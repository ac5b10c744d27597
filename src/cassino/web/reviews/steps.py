"""A reviewed match, one step at a time, in the form that the table page draws."""

from typing_extensions import TypedDict

from cassino.coach.analysis.address import board_link
from cassino.coach.reviews.review import ReviewedMove, shown_label, why_of
from cassino.coach.themes import Theme, habit_of
from cassino.display.events import events
from cassino.display.narration import AS_AN_ORDER, SOMEONE_DOES, ToldMove, told
from cassino.display.table import TableView, table_view
from cassino.display.viewer import Viewer
from cassino.game.effect import describe
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.rules import Rules
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.matches.practice import can_deal_again
from cassino.hosting.matches.seat_names import recorded_names, seat_names
from cassino.hosting.reviews.reading import Reading
from cassino.text import Language, Message, Plural
from cassino.web.lessons.paths import lesson_path


class Habit(TypedDict):
    title: str
    lesson: str
    """The path of the lesson that teaches it."""


class Judgement(TypedDict):
    label: str
    loss: float
    exact: bool
    forced: bool
    throws_match: bool
    why: str
    theme: Habit | None


class Alternative(ToldMove):
    value: float | None
    """The round's expected lead after it, which the first release did not store."""


class Verdict(Judgement):
    best: ToldMove
    alternatives: list[Alternative]
    has_lines: bool
    can_retry: bool
    analysis: str | None
    """The position's path on the analysis board."""


class Step(TypedDict):
    """A position and the move that was made in it. The last step has no move."""

    view: TableView
    played: ToldMove | None
    verdict: Verdict | None


def viewer_of(reading: Reading, language: Language) -> Viewer:
    """A match's stored record names nobody, so that only its own player sees who their friends are."""
    sitting, stored = reading.sitting, reading.stored
    names = seat_names(sitting.stored, stored.seat) if sitting else recorded_names(reading.record)
    if stored.match_id:
        names[stored.seat] = Message("Player")
    return Viewer(stored.seat, names, language, by_name=not (stored.match_id and reading.is_own))


def shown_habit(theme: Theme | None, rules: Rules, language: Language) -> Habit | None:
    if theme is None:
        return None
    return Habit(title=language.say(habit_of(theme, rules).title), lesson=lesson_path(theme, rules.name))


def step_of(reading: Reading, step: int, language: Language, *, face_up: bool) -> Step:
    record, viewer = reading.record, viewer_of(reading, language)
    moves, seats = record.match.moves, range(record.match.rules.seats)
    judged = {move["step"]: move for move in reading.require_result()["moves"]}.get(step)
    if step > len(moves):
        raise OutOfStepError(
            Plural("This match has only {count} move.", "This match has only {count} moves.", len(moves))
        )
    if face_up:
        reading.require_revealed()
    match = record.match.before(step)
    verdict = None
    if judged:
        verdict = Verdict(
            label=shown_label(judged),
            loss=judged["loss"],
            exact=judged["exact"],
            forced=judged["forced"],
            throws_match=judged["throws_match"],
            best=told_move(viewer, match, read_move(judged["best"])),
            why=language.say(why_of(judged, match.view(viewer.seat))),
            theme=shown_habit(judged.get("theme"), match.rules, language),
            alternatives=_alternatives(viewer, match, judged),
            has_lines="line" in judged,
            analysis=board_link(match.rounds[-1], viewer.seat),
            can_retry=not reading.sealed_until and can_deal_again(record.match),
        )
    view = table_view(
        str(reading.key),
        match.rounds[-1],
        viewer,
        events(match, viewer),
        levels=reading.levels,
        face_up=seats if face_up else (),
    )
    return Step(
        view=view,
        played=None if step == len(moves) else told_move(viewer, match, moves[step]),
        verdict=verdict,
    )


def _alternatives(viewer: Viewer, match: Match, judged: ReviewedMove) -> list[Alternative]:
    values = {each["move"]: each["value"] for each in judged.get("alternatives", [])}
    return [
        Alternative(**told_move(viewer, match, read_move(move)), value=values.get(move))
        for move in values or dict.fromkeys([judged["best"], judged["played"]])
    ]


def told_move(viewer: Viewer, match: Match, move: Move) -> ToldMove:
    """The reviewed seat's are told as orders, since "Ann trails 5♣" is false of one she did not make."""
    mover = match.rounds[-1].mover
    effect = describe(match.view(mover), move)
    words = told(effect, AS_AN_ORDER if mover == viewer.seat else SOMEONE_DOES, viewer.names[mover])
    if effect.sweep and match.rules.sweeps != "unscored":
        # Translators: {a_sweep} is like "a sweep" or "a scopa".
        words = Message("{move}: {a_sweep}!", move=words, a_sweep=match.rules.family.a_sweep)
    return ToldMove(move=str(move), words=viewer.say(words))
