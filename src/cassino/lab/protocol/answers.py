"""The engine protocol: one JSON request a line, one JSON answer a line, and no state between them."""

import json
from collections.abc import Callable
from typing import BinaryIO, TextIO

from pydantic import ValidationError

from cassino.game.cards import codes
from cassino.game.dealing import Dealing, check_dealing, known_to
from cassino.game.errors import CassinoError, IllegalMoveError, PositionError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.notation import read_card, read_move
from cassino.game.position import check_seat
from cassino.game.round import Round
from cassino.game.suggest import best_take, reach
from cassino.game.view import View
from cassino.lab.protocol.requests import REQUEST, Check, Choose, Legal, Request, Score, Suggest, cards_from
from cassino.lab.protocol.witness import Witness
from cassino.players.levels import level_named
from cassino.text import counted, quoted

Answer = dict[str, object]


def serve(requests: BinaryIO, answers: TextIO) -> None:
    for line in requests:
        answers.write(json.dumps(answer(line)) + "\n")
        answers.flush()


def answer(line: bytes | str) -> Answer:
    if isinstance(line, bytes):
        line = line.removeprefix(b"\xef\xbb\xbf")
    try:
        return _answer(REQUEST.validate_json(line))
    except ValidationError as error:
        return {"error": _first_problem(error)}
    except CassinoError as error:
        return {"error": str(error)}


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"][1:]))
    if problem["type"].startswith("union_tag"):
        return 'The field "ask" must be legal, check, suggest, score or choose.'
    if problem["type"] == "missing":
        return f'The field "{field}" is missing.'
    if field:
        return f'The field "{field}" is wrong: {problem["msg"]}.'
    return f"A request is one JSON object on one line. {problem['msg']}."


def _answer(request: Request) -> Answer:
    match request:
        case Legal():
            return {"moves": [str(move) for move in request.position().legal_moves()]}
        case Check():
            why = why_illegal(request.position(), read_move(request.move))
            return {"legal": False, "why": str(why)} if why else {"legal": True}
        case Suggest():
            return _suggest(request)
        case Score():
            return _score(request)
        case Choose():
            return {"move": str(level_named(request.level).choose(view_from(request), request.seed))}


def _suggest(request: Suggest) -> Answer:
    position, card = request.position(), read_card(request.card)
    if card not in position.hand:
        raise PositionError(f"The {card.label} is not in the hand.")
    take = best_take(position, card)
    return {"move": str(take) if take else None, "lit": codes(reach(position, card).loose)}


def _score(request: Score) -> Answer:
    rules = request.round_rules()
    deals = tuple(tuple(map(cards_from, hands)) for hands in request.deals)
    dealing = Dealing(cards_from(request.table), deals)
    check_dealing(rules, dealing)
    played = Round(rules, request.dealer, dealing, request.scores or ())
    _play_all(request.moves, played.play)
    if not played.over:
        raise PositionError(f"A whole round has {rules.plays} moves, not {len(request.moves)}.")
    return {"points": list(played.points)}


def _play_all(moves: list[str], play: Callable[[Move], None]) -> None:
    for number, text in enumerate(moves, start=1):
        try:
            play(read_move(text))
        except CassinoError as error:
            raise IllegalMoveError(f"Move {number}, {quoted(text)}: {error}") from error


def view_from(request: Choose) -> View:
    """The view that a `choose` request describes, if some deal could have led to it."""
    rules, seat = request.round_rules(), request.seat
    check_seat(rules, seat)
    hands = [cards_from(hand) for hand in request.hands]
    dealing = known_to(seat, rules, cards_from(request.table), hands)
    check_dealing(rules, dealing, known_seat=seat)
    seen = Round(rules, request.dealer, dealing, request.scores or ())
    _play_all(request.moves, Witness(seen, seat).play)
    if seen.turn != seat:
        raise PositionError(
            "The round is over." if seen.over else f"It is seat {seen.turn}'s turn, not {seat}'s."
        )
    if len(hands) != seen.deals_received[seat]:
        due = counted(seen.deals_received[seat], "hand")
        raise PositionError(f'The field "hands" needs {due} by now, not {len(hands)}.')
    return seen.view(seat)
