"""The habits that errors are sorted by. Reviews store their words, which may never change."""

from typing import Literal, NamedTuple

from cassino.text import Message

Theme = Literal["sweeps", "points", "taking", "trailing", "building", "guarding", "keeping", "endgame"]


class Habit(NamedTuple):
    title: Message
    description: Message


THEMES: dict[Theme, Habit] = {
    "sweeps": Habit(
        Message("Watching for sweeps"),
        Message("Sweep when it pays, and leave no table that one card can clear."),
    ),
    "points": Habit(
        Message("Minding the scoring cards"),
        Message("Win the cards that score, and keep them off the table until you can."),
    ),
    "taking": Habit(
        Message("Taking the most"),
        Message("Look for every sum before you play: the majorities are won a card at a time."),
    ),
    "trailing": Habit(
        Message("Leaving little"),
        Message("Leave a table from which the unseen cards can take the least."),
    ),
    "building": Habit(
        Message("Building for more"),
        Message("Build when one card can then win several, and spoil the other side's builds."),
    ),
    "guarding": Habit(
        Message("Guarding your builds"),
        Message("Count the cards that could take or raise a build before you make it or leave it."),
    ),
    "keeping": Habit(
        Message("Keeping the right card"),
        Message("Plan the whole hand, and hold back the card that will take more later."),
    ),
    "endgame": Habit(
        Message("Playing the last deal"),
        Message("Work out the last cards, and make the last take: it wins all that is left."),
    ),
}
