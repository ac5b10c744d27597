"""The habits that errors are sorted by. Reviews store their words, which may never change."""

from typing import Literal, NamedTuple

from cassino.game.rules import Rules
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


def habit_of(theme: Theme, rules: Rules) -> Habit:
    """In the game's own terms."""
    usual, family = THEMES[theme], rules.family
    if theme == "sweeps" and not rules.builds:
        # Translators: {a_sweep} is like "a scopa".
        usual = usual._replace(title=Message("Watching for {a_sweep}", a_sweep=family.a_sweep))
    if not rules.must_take:
        return usual
    if theme == "points":
        return Habit(
            Message("Minding the sevens"),
            Message("Win the sevens, above all the 7 of coins, and leave none where it can be taken."),
        )
    totals = [total for card in family.pack for total in rules.takes_as(card)]
    descriptions: dict[Theme, Message] = {
        # Translators: {a_sweep} is "a scopa" or "an escoba".
        "sweeps": Message(
            "Add up what you would leave: one card makes {a_sweep} of any total from {least} to {most}.",
            a_sweep=family.a_sweep,
            least=min(totals),
            most=max(totals),
        ),
        "keeping": Message("Plan the whole hand: a card that can take must, and your last has no choice."),
    }
    return usual._replace(description=descriptions.get(theme, usual.description))
