"""The requests of the engine protocol, and their translation into the game's own types."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cassino.game.cards import Cards, codes
from cassino.game.errors import PositionError
from cassino.game.notation import read_card
from cassino.game.position import Build, Position, check_position, check_seat
from cassino.game.rules import Rules
from cassino.game.view import View

Codes = Annotated[list[str], Field(max_length=52)]
_SEATING = ("seats", "partners")


def cards_from(written: list[str]) -> Cards:
    return tuple(sorted(map(read_card, written)))


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class _Request(_Strict):
    rules: str
    seats: int = 2
    partners: bool = False
    house: dict[str, bool | int | str | None] = {}

    def game_rules(self, **settings: object) -> Rules:
        """Seating that is left out is the rule set's own."""
        seating = {name: getattr(self, name) if name in self.model_fields_set else None for name in _SEATING}
        return Rules.with_house(self.rules, self.house, **seating, **settings)


class _Build(_Strict):
    total: int
    cards: Codes
    multiple: bool
    owners: list[int]


class _AboutPosition(_Request):
    seat: int
    hand: Codes
    table: Codes
    builds: list[_Build] = []

    def position(self) -> Position:
        builds = [
            Build(build.total, cards_from(build.cards), build.multiple, tuple(sorted(set(build.owners))))
            for build in sorted(self.builds, key=lambda build: build.total)
        ]
        hand, table = cards_from(self.hand), cards_from(self.table)
        position = Position(self.game_rules(), self.seat, hand, table, tuple(builds))
        check_position(position)
        return position


class Legal(_AboutPosition):
    ask: Literal["legal"]


class Check(_AboutPosition):
    ask: Literal["check"]
    move: str


class Suggest(_AboutPosition):
    ask: Literal["suggest"]
    card: str


class _AboutRound(_Request):
    dealer: int
    table: Codes
    moves: list[str]
    target: int | None = None
    scores: list[Annotated[int, Field(ge=0, le=10_000)]] | None = None

    def round_rules(self) -> Rules:
        """A target that is left out is the rules' own, while null is a single round."""
        rules = self.game_rules(**self.model_dump(include={"target"}, exclude_unset=True))
        check_seat(rules, self.dealer)
        if self.scores is not None and len(self.scores) != rules.seats:
            raise PositionError(f'The field "scores" needs one score for each of {rules.seats} seats.')
        return rules


class Score(_AboutRound):
    ask: Literal["score"]
    deals: list[list[Codes]]


class Choose(_AboutRound):
    ask: Literal["choose"]
    level: str
    seed: int
    seat: int
    hands: list[Codes]


Request = Legal | Check | Suggest | Score | Choose
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="ask")])


def choose_request(view: View, level: str, seed: int) -> Choose:
    rules = view.rules
    return Choose(
        ask="choose",
        level=level,
        seed=seed,
        rules=rules.name,
        seats=rules.seats,
        partners=rules.partners,
        target=rules.target,
        house=rules.house,
        seat=view.seat,
        dealer=view.dealer,
        scores=list(view.scores),
        table=codes(view.opening),
        hands=[codes(hand) for hand in view.hands],
        moves=[str(move) for move in view.moves],
    )
