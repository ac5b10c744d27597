"""A reviewed match, one step at a time, in the form that the table page draws."""

from pydantic import BaseModel

from cassino.coach.reviews.review import shown_label
from cassino.display.choices import choices
from cassino.display.events import Teller, events
from cassino.display.rules_summary import summary
from cassino.game.cards import codes
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.record import computer_tag
from cassino.game.words import capitalised
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.matches.practice import can_deal_again
from cassino.hosting.matches.seat_names import recorded_names, seat_names
from cassino.hosting.reviews.reading import Reading
from cassino.web.matches.schemas import Player, TableView
from cassino.web.matches.table_fields import table_fields


class ToldMove(BaseModel):
    move: str
    words: str


class Verdict(BaseModel):
    label: str
    loss: float
    exact: bool
    forced: bool
    throws_match: bool
    best: ToldMove
    why: str
    can_retry: bool


class Step(BaseModel):
    """A position and the move that was made in it. The last step has no move."""

    view: TableView
    played: ToldMove | None
    verdict: Verdict | None


def names_in(reading: Reading) -> list[str]:
    """A match's stored record names nobody, so that only its own player sees who their friends are."""
    sitting = reading.sitting
    names = seat_names(sitting.stored, reading.stored.seat) if sitting else recorded_names(reading.record)
    if reading.stored.match_id:
        names[reading.stored.seat] = "You" if reading.is_own else "Player"
    return names


def step_of(reading: Reading, step: int, *, face_up: bool) -> Step:
    moves = reading.record.match.moves
    judged = {move["step"]: move for move in reading.require_result()["moves"]}.get(step)
    if step > len(moves):
        raise OutOfStepError(f"This match has only {len(moves)} moves.")
    if face_up:
        reading.require_revealed()
    match = reading.record.match.before(step)
    verdict = None
    if judged:
        best = told_move(reading, match, read_move(judged["best"]))
        verdict = Verdict(
            label=shown_label(judged),
            loss=judged["loss"],
            exact=judged["exact"],
            forced=judged["forced"],
            throws_match=judged["throws_match"],
            best=best,
            why=judged["why"],
            can_retry=not reading.sealed_until and can_deal_again(reading.record.match),
        )
    played = None if match.over else told_move(reading, match, moves[step])
    return Step(view=_view(reading, match, face_up), played=played, verdict=verdict)


def told_move(reading: Reading, match: Match, move: Move) -> ToldMove:
    """The reviewed seat's moves, made or not, are told as orders: "Trail 5♣"."""
    current = match.rounds[-1]
    copy = current.restarted()
    for earlier in current.moves:
        copy.replay(earlier)
    seat, names = reading.stored.seat, names_in(reading)
    names[seat] = "You"  # Whoever reads it: "Ann trails 5♣" would be false of a move that she did not make.
    words = next(Teller(copy, len(match.rounds), seat, names).carry_on([move]))["text"]
    if match.rules.sweeps == "unscored":
        words = words.removesuffix(": a sweep!")
    if match.turn == seat:
        words = capitalised(words.removeprefix("You "))
    return ToldMove(move=str(move), words=words.removesuffix("."))


def _view(reading: Reading, match: Match, face_up: bool) -> TableView:
    rules, seat, names = match.rules, reading.stored.seat, names_in(reading)
    view = match.view(seat)
    players = [
        Player(
            name=name,
            level=reading.record.tags.get(computer_tag(other)),
            side=rules.side_of(other),
            cards=view.hand_sizes[other],
            hand=codes(match.view(other).hand) if face_up else None,
        )
        for other, name in enumerate(names)
    ]
    return TableView(
        **table_fields(view),
        id="review",
        mode="review",
        summary=summary(rules),
        players=players,
        turn=match.turn,
        ply=match.ply,
        round=len(match.rounds),
        scores=list(match.scores),
        over=match.over,
        events=events(match, seat, names),
        choices=choices(view) if match.turn == seat else {},
        # The review's own page tells how the match ended.
        seed=None,
        seed_hash="",
        daily=None,
        result=None,
        score=None,
        level=None,
    )
