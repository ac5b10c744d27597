"""The routes that the pages of matches, lessons and puzzles use, answered as a server would."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from cassino.coach.lessons.courses import COURSES
from cassino.coach.lessons.lesson import Attempt
from cassino.coach.lessons.showing import lesson_view
from cassino.coach.puzzles.names import number_after, number_or_day
from cassino.coach.puzzles.showing import puzzle_view, record_view
from cassino.coach.puzzles.solving import Solving
from cassino.display.choices import SelectionChoice, choose_selection
from cassino.display.rules_summary import summary
from cassino.game.moves import Move
from cassino.game.notation import read_card, read_cards, read_move, read_totals
from cassino.game.position import Position
from cassino.game.rules import Rules
from cassino.hosting.errors import NoSuchMatchError, status_of
from cassino.hosting.matches import aids
from cassino.hosting.matches.fields import table_fields
from cassino.hosting.matches.records import record_text
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.people.shown_names import LONGEST_NAME
from cassino.offline.matches import KeptMatches
from cassino.offline.puzzles import KeptPuzzles
from cassino.offline.shelf import OWNER, Shelf
from cassino.text import Language, Message, WordedError
from cassino.text.languages import language_named


class NothingHereError(NoSuchMatchError):
    sentence = Message("There is nothing at this address.")


@dataclass(frozen=True)
class Asked:
    name: str
    """Of the match, lesson or puzzle in the address."""
    given: dict[str, Any]
    """The body's fields and the query's."""
    bookmark: str | None
    language: Language
    shelf: Shelf
    now: datetime

    @property
    def matches(self) -> KeptMatches:
        return KeptMatches(self.shelf, self.now)

    @property
    def sitting(self) -> Sitting:
        return self.matches.resume(self.name, OWNER)

    @property
    def puzzles(self) -> KeptPuzzles:
        return KeptPuzzles(self.shelf, self.given["rules"])

    @property
    def moves(self) -> Iterator[Move]:
        return (read_move(move) for move in self.given.get("moves", "").split(";") if move)

    def view_of(self, sitting: Sitting) -> dict[str, Any]:
        unhosted: dict[str, Any] = {"daily": None, "clock": None, "yet_to_allow": []}
        return table_fields(sitting, self.language, self.bookmark) | unhosted

    def judge(self, position: Position) -> SelectionChoice:
        card, loose, builds = (self.given.get(part, "") for part in ("card", "loose", "builds"))
        return choose_selection(
            position, read_card(card), read_cards(loose), read_totals(builds), self.language
        )


def _start(asked: Asked) -> object:
    options = dict(asked.given)
    set_up = agree_set_up(
        options.pop("mode"),
        options.pop("level", "easy"),
        options.pop("rules"),
        **options,
        choose_name=lambda typed: typed.strip()[:LONGEST_NAME],  # Nobody else sees it.
    )
    return {"id": asked.matches.start(set_up).id}


def _play(asked: Asked) -> object:
    return asked.view_of(asked.matches.play(asked.name, OWNER, asked.given["ply"], asked.given["move"]))


def _judge_selection(asked: Asked) -> object:
    sitting = asked.sitting
    sitting.require_turn()
    return asked.judge(sitting.match.view(sitting.seat))


def _hint(asked: Asked) -> object:
    hint = aids.give_hint(asked.matches, asked.matches, asked.name, OWNER, asked.given["ply"])
    return {"move": str(hint.move), "why": asked.language.say(hint.why)}


def _undo(asked: Asked) -> object:
    return asked.view_of(aids.undo(asked.matches, asked.name, OWNER, asked.given["ply"]))


def _engage_tutor(asked: Asked) -> object:
    return asked.view_of(aids.engage_tutor(asked.matches, asked.matches, asked.name, OWNER))


def _ask_tutor(asked: Asked) -> object:
    ply, move = asked.given["ply"], asked.given["move"]
    found = aids.ask_tutor(asked.matches, asked.matches, asked.name, OWNER, ply, move)
    return {"blunder": found and aids.blunder_told(found, asked.language)}


def _summarise(asked: Asked) -> object:
    seats, partners, house = (json.loads(asked.given[name]) for name in ("seats", "partners", "house"))
    rules = Rules.with_house(asked.given["rules"], house, seats=seats, partners=partners)
    return {"summary": list(map(asked.language.say, summary(rules)))}


def _attempt(asked: Asked) -> Attempt:
    if not (lesson := COURSES[asked.given["rules"]].lesson(asked.name)):
        raise NothingHereError
    return Attempt(lesson, asked.moves)


def _choose_puzzle(asked: Asked) -> object:
    """What a server settles before it sends the page: the puzzle's name, and the number that follows it."""
    wanted, puzzles, today = asked.given.get("at"), asked.puzzles, asked.now.date()
    if wanted == "next":
        first, grade = int(asked.given.get("first", 1)), asked.given.get("grade")
        wanted = str(puzzles.record_of(OWNER).untried(first, grade, puzzles.named))
    if not (name := number_or_day(wanted) if wanted else today):
        raise NothingHereError
    title = Message("Puzzle {number}", number=name) if isinstance(name, int) else Message("Puzzle of the day")
    return {"name": str(name), "title": asked.language.say(title), "following": number_after(name)}


def _view_puzzle(asked: Asked) -> object:
    start, grade = asked.puzzles.named(asked.name)
    return puzzle_view(asked.name, grade, Solving(start), asked.language)


def _reveal_answer(asked: Asked) -> object:
    move, words = asked.puzzles.reveal(OWNER, asked.name, asked.moves)
    return {"move": str(move), "words": asked.language.say(words)}


_ROUTES: dict[str, Callable[[Asked], object]] = {
    "POST /api/matches": _start,
    "GET /api/matches/*": lambda asked: asked.view_of(asked.sitting),
    "POST /api/matches/*/moves": _play,
    "GET /api/matches/*/selection": _judge_selection,
    "POST /api/matches/*/hint": _hint,
    "POST /api/matches/*/undo": _undo,
    "PUT /api/matches/*/tutor": _engage_tutor,
    "POST /api/matches/*/tutor": _ask_tutor,
    "POST /api/matches/*/resign": lambda asked: asked.view_of(asked.matches.resign(asked.sitting)),
    "POST /api/matches/*/rematch": lambda asked: {"id": asked.matches.rematch(asked.sitting).id},
    "GET /api/matches/*/ending": lambda _asked: {"best": None, "daily": None, "clubs": []},
    "GET /api/matches/*/record": lambda asked: record_text(asked.sitting, "Player 1"),
    "GET /api/rules/summary": _summarise,
    "GET /api/lessons/*": lambda asked: lesson_view(_attempt(asked), asked.language),
    "GET /api/lessons/*/selection": lambda asked: asked.judge(_attempt(asked).position()),
    "GET /api/puzzles": _choose_puzzle,
    "GET /api/puzzles/*": _view_puzzle,
    "POST /api/puzzles/*": lambda asked: asked.puzzles.played(OWNER, asked.name, asked.moves, asked.language),
    "POST /api/puzzles/*/answer": _reveal_answer,
    "GET /api/puzzles/*/record": lambda asked: record_view(asked.puzzles.record_of(OWNER), asked.name),
    "GET /api/puzzles/*/selection": lambda asked: asked.judge(
        Solving(asked.puzzles.named(asked.name).start, asked.moves).position()
    ),
}


def _route(method: str, path: str) -> tuple[Callable[[Asked], object], str]:
    for pattern, route in _ROUTES.items():
        if found := re.fullmatch(pattern.replace("*", "([^/]+)"), f"{method} {path}"):
            return route, "".join(found.groups())
    raise NothingHereError


def answer(written: str) -> str:
    """From a request to its reply, both in JSON: see static/js/offline/python.js."""
    request = json.loads(written)
    address, shelf = urlsplit(request["path"]), Shelf(request["kept"])
    language = language_named(request["language"])
    given = dict(parse_qsl(address.query)) | request.get("body", {})
    try:
        route, name = _route(request["method"], address.path)
        status, body = (
            200,
            route(Asked(name, given, request.get("bookmark"), language, shelf, datetime.now(UTC))),
        )
    except WordedError as error:
        status, body = status_of(error), {"error": language.say(error.message)}
    return json.dumps({"status": status, "body": body, "changes": shelf.changes})
