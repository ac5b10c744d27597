"""The bodies of requests and replies, from which the OpenAPI document is made."""

import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from cassino.display.pieces import BuildData
from cassino.display.result import Result
from cassino.game.errors import CassinoError
from cassino.game.families import FAMILIES
from cassino.hosting.daily.days import DAILY_LEVEL, require_daily
from cassino.hosting.games import FIRST_GAME
from cassino.hosting.matches.fields import Aids, ForfeitView, MatchPlayer, NextRival
from cassino.text import Message

LONGEST_MOVE = 1000  # Room for a take of the whole pack, however it is spelt.


def _read_day(written: object) -> datetime.date:
    try:
        if isinstance(written, str):
            return datetime.date.fromisoformat(written)
    except ValueError:
        pass
    raise CassinoError(Message('"date" should be a real date, written like 2026-12-25.'))


Day = Annotated[datetime.date, BeforeValidator(_read_day)]
LevelName = Literal["beginner", "easy", "casual", "medium", "sharp", "hard"]
if TYPE_CHECKING:
    RuleSetName = str
else:
    RuleSetName = Literal[tuple(FAMILIES)]


class NewMatch(BaseModel):
    # A misspelt field would otherwise deal a match that was not asked for.
    model_config = ConfigDict(extra="forbid")

    mode: Literal["solo", "friends", "quick", "local", "daily", "archive", "challenge"] = "solo"
    level: LevelName = "easy"
    levels: list[LevelName | None] | None = Field(None, description="From seat 1 on; null for a person")
    names: list[str | None] | None = Field(None, description="Of the two people, in the mode `local`")
    rules: RuleSetName = FIRST_GAME.rules
    seats: int = Field(2, strict=True, description="2, 3 or 4. Left out, the fewest that the rule set allows")
    partners: bool = Field(False, strict=True)
    house: dict[str, Any] | None = Field(None, description="House rules; `target` is the length")
    clock: int | None = Field(None, strict=True, ge=10, le=600, description="Seconds a move, among friends")
    date: Day | None = Field(None, description="The closed day to play, in the mode `archive`")
    challenge: str | None = Field(None, description="The token of the one to take, in the mode `challenge`")

    @model_validator(mode="after")
    def _suit_the_mode(self) -> Self:
        if (self.mode == "archive") != (self.date is not None):
            raise CassinoError(Message('The mode "archive" needs a "date", and no other takes one.'))
        if (self.mode == "challenge") != (self.challenge is not None):
            raise CassinoError(Message('The mode "challenge" needs a "challenge", and no other takes one.'))
        if self.mode == "challenge" and self.model_dump(exclude={"mode", "challenge"}, exclude_defaults=True):
            raise CassinoError(
                Message("A challenge has the rules and level of the match that it was made of.")
            )
        if self.mode == "quick" and self.model_dump(exclude={"mode", "rules"}, exclude_defaults=True):
            raise CassinoError(Message('A quick match is for two people, and takes only "rules".'))
        other_level = "level" in self.model_fields_set and self.level != DAILY_LEVEL
        other_set_up = (
            self.seats != 2 or self.partners or self.house or self.levels or self.names or self.clock
        )
        if self.mode in ("daily", "archive"):
            require_daily(self.rules)
            if other_level or other_set_up:
                raise CassinoError(
                    Message("A daily is always a match for two against medium, with no house rule.")
                )
        return self


class NewMove(BaseModel):
    ply: int = Field(ge=0, strict=True, description="The `ply` of the view that the move was chosen in")
    move: str = Field(max_length=LONGEST_MOVE, examples=["KH trail", "8S take 3D 5C [8]"])


class DailyView(BaseModel):
    date: datetime.date
    ranked: bool = Field(description="Whether the match is on the leaderboard, or would be if it ended now")
    closes_at: datetime.datetime
    share: str | None = Field(description="The result with no spoilers, once the match is over")


class ClockView(BaseModel):
    seconds: int = Field(description="Allowed for each move")
    left: float | None = Field(
        description="Seconds left to the seat to move, as this was sent, if it is timed"
    )
    misses: list[int] = Field(description="By seat, how many times running its time has run out")


class MatchView(BaseModel):
    """All that one player may know of a match."""

    id: str
    rules: str
    seats: int
    partners: bool
    house: dict[str, bool | str] = Field(description="The house rules that differ from the rule set's")
    target: int | None = Field(description="The points that win the match; null for one round")
    seat: int = Field(description="The viewer's seat, counted from 0")
    hand: list[str]
    table: list[str] = Field(description="The loose cards")
    builds: list[BuildData]
    dealer: int = Field(default=0, description="The seat that dealt this round")
    opening: list[str] = Field(default=[], description="The cards that were dealt to the table this round")
    hands: list[list[str]] = Field(default=[], description="The viewer's cards in each deal of this round")
    moves: list[str] = Field(default=[], description="Every seat's, this round")
    ply: int = Field(description="The number of moves and undos made in the match, so it never goes back")
    turn: int | None = Field(description="The seat to move; null before play starts and once it is over")
    scores: list[int] = Field(description="Points from finished rounds, by seat")
    over: bool
    score: int | None = Field(description="The player's score, once a match against the computer is over")
    seed_hash: str = Field(description="The SHA-256 of the shuffle's seed, in hex")
    seed: str | None = Field(description="In hex, once the match is over and its day, if any, has closed")
    daily: DailyView | None = Field(description="Null unless the match has the deals of a daily")
    practice: bool = Field(default=False, description="Whether it had any help, or is a second try")
    summary: list[str] = Field(default=[], description="The rules in plain words")
    standard: bool = Field(default=False, description="Whether it counts toward best scores")
    waiting: bool = Field(default=False, description="Whether a seat is free, so that no card is shown yet")
    host: int = Field(default=0, description="The seat that may give free seats to the computer")
    rematch: str | None = Field(default=None, description="The id of the rematch, once someone has begun it")
    clock: ClockView | None = None
    forfeit: ForfeitView | None = Field(
        default=None, description="Who resigned or lost on time, if anyone did"
    )
    version: int = Field(default=0, description="Rises whenever anything but `clock.left` changes")


class PageView(MatchView):
    """Private to the pages: a view, these fields, and all those of the table as it is drawn."""

    model_config = ConfigDict(extra="allow")

    mode: str
    level: str | None
    players: list[MatchPlayer]
    result: Result | None
    next_rival: NextRival | None
    rematch_open: bool
    yet_to_allow: list[int]
    repeated: bool
    aids: Aids | None
    undos: int
    unseen: dict[str, int] | None
    bookmark: str | None
    continues: bool
