"""Each level as people meet it: a fishing bird. Its face is `static/img/rivals/LEVEL.svg`."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.text import InContext, Message, Words, listed


@dataclass(frozen=True)
class Rival:
    name: Message
    kin: tuple[Message, Message, Message]
    """Birds of its kind, who take any further seats at its level."""
    label: Message
    """Goes with its name, so that nobody takes it for a person."""
    title: Message
    """Its level and its name, within a sentence."""
    manner: Message


RIVALS = {
    "beginner": Rival(
        InContext("bird", "Duckling"),
        (InContext("bird", "Teal"), InContext("bird", "Eider"), InContext("bird", "Smew")),
        Message("beginner computer"),
        Message("beginner Duckling"),
        Message("Grabs the most cards it spots, whatever they are worth."),
    ),
    "easy": Rival(
        InContext("bird", "Gull"),
        (InContext("bird", "Tern"), InContext("bird", "Skua"), InContext("bird", "Noddy")),
        Message("easy computer"),
        Message("easy Gull"),
        Message("Snatches points, and never thinks of your reply."),
    ),
    "casual": Rival(
        InContext("bird", "Puffin"),
        (InContext("bird", "Auk"), InContext("bird", "Murre"), InContext("bird", "Dovekie")),
        Message("casual computer"),
        Message("casual Puffin"),
        Message("Thinks of your reply, but forgets what has gone."),
    ),
    "medium": Rival(
        InContext("bird", "Heron"),
        (InContext("bird", "Egret"), InContext("bird", "Bittern"), InContext("bird", "Squacco")),
        Message("medium computer"),
        Message("medium Heron"),
        Message("Counts the cards, and weighs up your best reply."),
    ),
    "sharp": Rival(
        InContext("bird", "Kingfisher"),
        (InContext("bird", "Halcyon"), InContext("bird", "Alcedo"), InContext("bird", "Ceryle")),
        Message("sharp computer"),
        Message("sharp Kingfisher"),
        Message("Dives by instinct, and works out the ending."),
    ),
    "hard": Rival(
        InContext("bird", "Osprey"),
        (InContext("bird", "Erne"), InContext("bird", "Kite"), InContext("bird", "Harrier")),
        Message("hard computer"),
        Message("hard Osprey"),
        Message("Guesses your hand from your play, and plans ahead."),
    ),
}


def rival_titles(levels: Sequence[str]) -> Words:
    return listed(RIVALS[level].title for level in levels)


def rival_names(levels: Sequence[str | None]) -> dict[int, Message]:
    """By seat, for each that has a level. No two are alike, unless a record names levels that we lack."""
    names = {}
    for seat, level in enumerate(levels):
        if level in RIVALS:
            names[seat] = (RIVALS[level].name, *RIVALS[level].kin)[levels[:seat].count(level)]
        elif level:
            names[seat] = Message("Computer")
    return names
