"""Entering a game with real cards. Nothing is stored: the page sends all that it has with each request."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from cassino.coach.analysis.address import read_rules
from cassino.coach.analysis.entering import Entry, Wanted
from cassino.coach.set_position import COMPUTER, PLAYER
from cassino.display.choices import SelectionChoice, choose_selection
from cassino.display.table import TableView
from cassino.game.cards import codes
from cassino.game.notation import read_card, read_cards, read_totals
from cassino.game.rules import Rules
from cassino.web.language import TheLanguage

router = APIRouter(prefix="/api/analysis/game", include_in_schema=False)

Name = Annotated[str, Field(max_length=40)]


class Game(BaseModel):
    rules: str = "classic"
    house: str = ""
    sweeps: str = ""
    length: Literal["round", "match"] = "round"
    dealer: Literal["you", "them"] = "them"
    your_name: Name = ""
    their_name: Name = ""
    entered: list[str] = []

    def entry(self) -> Entry:
        rules = read_rules({"rules": self.rules, "house": self.house, "sweeps": self.sweeps})
        if self.length == "match":
            rules = replace(rules, target=Rules.named(rules.name, **rules.house).target)
        dealer = PLAYER if self.dealer == "you" else COMPUTER
        return Entry(rules, dealer, self.entered, [self.your_name.strip(), self.their_name.strip()])


class EntryView(TypedDict):
    view: TableView
    wanted: Wanted
    count: int
    """How many cards are wanted."""
    unnamed: list[str]
    """The cards that they may be."""
    likely: str | None
    """What the other side would usually do with the `card` that was asked about."""
    record: str
    can_review: bool


@router.post("")
def view_entry(game: Game, language: TheLanguage, card: str = "") -> EntryView:
    """With a `card`, the table on which to say what the other side did with it."""
    entry, theirs = game.entry(), read_card(card) if card else None
    return EntryView(
        view=entry.shown(language, theirs),
        wanted=entry.next.wanted,
        count=entry.next.cards,
        unnamed=codes(entry.unnamed),
        likely=None if theirs is None else str(entry.likely_move(theirs)),
        record=entry.record,
        can_review=entry.has_own_move,
    )


@router.post("/selection")
def judge_entry_selection(
    game: Game, language: TheLanguage, card: str, loose: str = "", builds: str = ""
) -> SelectionChoice:
    entry, played = game.entry(), read_card(card)
    return choose_selection(
        entry.position(played), played, read_cards(loose), read_totals(builds), entry.of_the_mover(language)
    )
