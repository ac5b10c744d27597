"""The bodies of requests and replies, from which the OpenAPI document is made."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from cassino.game.choices import Choice
from cassino.game.events import BuildData, Event, PileData
from cassino.game.score import ScoreLine

LONGEST_MOVE = 1000  # Room for a take of the whole pack, however it is spelt.


class NewMatch(BaseModel):
    # A misspelt field would otherwise deal a match that was not asked for.
    model_config = ConfigDict(extra="forbid")

    mode: Literal["solo"] = "solo"
    level: Literal["easy", "medium", "hard"] = "easy"
    rules: Literal["classic", "twenty-one"] = "classic"


class NewMove(BaseModel):
    ply: int = Field(ge=0, strict=True, description="The `ply` of the view that the move was chosen in")
    move: str = Field(max_length=LONGEST_MOVE, examples=["KH trail", "8S take 3D 5C [8]"])


class MatchView(BaseModel):
    """All that one player may know of a match."""

    id: str
    rules: str
    seats: int
    partners: bool
    seat: int = Field(description="The viewer's seat, counted from 0")
    hand: list[str]
    table: list[str] = Field(description="The loose cards")
    builds: list[BuildData]
    ply: int = Field(description="The number of moves played in the match")
    turn: int | None = Field(description="The seat to move; null once the match is over")
    scores: list[int] = Field(description="Points from finished rounds, by seat")
    over: bool
    score: int | None = Field(description="The player's score, once the match is over")


class Player(BaseModel):
    name: str
    level: str | None
    side: int
    cards: int


class Result(BaseModel):
    outcome: Literal["won", "lost", "drawn"]
    winners: list[int]
    lines: list[ScoreLine]


class TableView(MatchView):
    """A view, with the private fields that the table page draws."""

    mode: str
    level: str | None
    target: int | None
    round: int
    dealer: int
    deals_left: int
    call: str | None
    players: list[Player]
    piles: list[PileData]
    values: dict[str, int]
    points: dict[str, int]
    choices: dict[str, Choice]
    events: list[Event]
    result: Result | None
