"""The requests of the engine protocol, and their translation into the game's own types."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cassino.game.cards import Cards
from cassino.game.notation import read_card
from cassino.game.position import Build, Position, check_position
from cassino.game.rules import STANDARD_TARGET, Rules

Codes = Annotated[list[str], Field(max_length=52)]


def cards_from(codes: list[str]) -> Cards:
    return tuple(sorted(map(read_card, codes)))


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class _Request(_Strict):
    rules: str
    seats: int = 2
    partners: bool = False

    def game_rules(self, **settings: object) -> Rules:
        return Rules.named(self.rules, seats=self.seats, partners=self.partners, **settings)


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


class Score(_AboutRound):
    ask: Literal["score"]
    deals: list[list[Codes]]


class Choose(_AboutRound):
    ask: Literal["choose"]
    level: str
    seed: int
    seat: int
    scores: list[Annotated[int, Field(ge=0, le=10_000)]]
    hands: list[Codes]
    target: int | None = STANDARD_TARGET


Request = Legal | Check | Suggest | Score | Choose
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="ask")])
