"""The rules of Cassino, a lesson at a time."""

from cassino.coach.lessons.lesson import Lesson, Step
from cassino.coach.lessons.phrases import NOTHING_FITS, NOW_ON_THE_TABLE
from cassino.coach.lessons.positions import LAST_CARD, laid_out
from cassino.coach.set_position import COMPUTER
from cassino.text import Message

_TAKING = (
    Lesson(
        "pairs",
        Message("Pairs"),
        laid_out(yours="7H KS", theirs="3D 9C", table="4S 7C 9D KD"),
        (
            Step(
                Message(
                    "The aim is to win cards from the table. Tap the 7♥ in your hand, at the bottom. "
                    "It picks the 7♣ for you. Then press *Take*."
                ),
                ("7H take 7C",),
                Message("Tap your 7♥, then *Take*."),
                slips={"KS take KD": Message("Well spotted! The kings come next.")},
            ),
            Step(
                Message(
                    "Both sevens are yours! Then the computer played one card. Now a quicker way to take: "
                    "drag your K♠ onto the K♦."
                ),
                ("KS take KD",),
                Message("Tap your K♠, then *Take*."),
                lead_in="3D trail",
            ),
        ),
        Message(
            "Well done. A jack, queen or king takes just one card of its own kind. Number cards can do more."
        ),
    ),
    Lesson(
        "sums",
        Message("Sums"),
        laid_out(yours="9H JC", theirs="8D QS", table="2C 4D 5S QH"),
        (
            Step(
                Message(
                    "A number card also takes cards that add up to it. "
                    "Tap your 9♥, see which two it picks, then tap it again to take them."
                ),
                ("9H take 4D 5S",),
                Message("Tap your 9♥, then *Take*."),
            ),
        ),
        Message(
            "Yes: 4 + 5 = 9. A sum can have any number of cards. Jacks, queens and kings are never part of "
            "one."
        ),
    ),
    Lesson(
        "sets",
        Message("Several sets"),
        laid_out(yours="8S QD", theirs="4C JH", table="AD 3H 5C 7S 8H JD"),
        (
            Step(
                Message(
                    "One card can take several sets at once, and an ace counts 1. "
                    "Tap your 8♠, and take all three sets that make 8."
                ),
                ("8S take AD 3H 5C 7S 8H",),
                Message("Tap your 8♠, then *Take*. The sets are 8, 5 + 3 and 7 + 1."),
            ),
        ),
        Message("Six cards in one turn, counting your own! Whoever wins the most cards scores 3 points."),
    ),
    Lesson(
        "trailing",
        Message("Trailing"),
        laid_out(yours="4D QC", theirs="5H JS", table="7D 9S KH"),
        (
            Step(
                NOTHING_FITS,
                ("4D trail", "QC trail"),
                Message("Tap your 4♦, then *Trail*."),
            ),
        ),
        NOW_ON_THE_TABLE,
    ),
)

_BUILDING = (
    Lesson(
        "building",
        Message("Building"),
        laid_out(yours="3D 8S", theirs="4H JC", table="5C 9H QD"),
        (
            Step(
                Message(
                    "A build is a stack that you make now to take later. You hold an 8, so make 8: "
                    "tap your 3♦, then the 5♣, then *Build 8*."
                ),
                ("3D build 8 with 5C",),
                Message("Tap your 3♦, then the 5♣, then *Build 8*."),
            ),
            Step(
                Message(
                    "Your build survived! While you own one you can't trail, and must keep a card to take "
                    "it. "
                    "Take it now with your 8♠."
                ),
                ("8S take [8]",),
                Message("Tap your 8♠, then *Take*."),
                lead_in="JC trail",
            ),
        ),
        Message("Three cards, where you could take none before. Remember: to build 8, you must hold an 8."),
    ),
    Lesson(
        "stealing",
        Message("Stealing a build"),
        laid_out(yours="9D KC", theirs="2S 9C", table="6H 7D KH", leader=COMPUTER),
        (
            Step(
                Message(
                    "The computer has built 9, to take next turn. But anyone with a 9 may take that build. "
                    "Steal it!"
                ),
                ("9D take [9]",),
                Message("Tap your 9♦, then *Take*."),
                lead_in="2S build 9 with 7D",
                slips={"KC take KH": Message("The king can wait. The computer's build won't.")},
            ),
        ),
        Message(
            "Stolen! Your own builds run the same risk. Only a card of its exact number can take a build."
        ),
    ),
    Lesson(
        "raising",
        Message("Raising"),
        laid_out(yours="3S 9H", theirs="2D 6C QS", table="4C 8D JH", leader=COMPUTER),
        (
            Step(
                Message(
                    "The computer has built 6. You have no 6, but you can raise it to your 9. "
                    "Tap your 3♠, then the build, then *Raise to 9*."
                ),
                ("3S raise 6 to 9",),
                Message("Tap your 3♠, then the build, then *Raise to 9*."),
                lead_in="2D build 6 with 4C",
            ),
            Step(
                Message(
                    "6 + 3 = 9. The build is yours now, and the computer's 6 can't take it. "
                    "Take it with your 9♥."
                ),
                ("9H take [9]",),
                Message("Tap your 9♥, then *Take*."),
                lead_in="6C trail",
            ),
        ),
        Message("Nicely done. You raise with one card from your hand, and you must hold the new number."),
    ),
    Lesson(
        "multiple-builds",
        Message("Multiple builds"),
        laid_out(yours="5H 5S TC", theirs="3C 9D QH", table="5D 8C KS"),
        (
            Step(
                Message(
                    "A 5 on a 5 can be ten, or two sets of five: a multiple build. You hold another 5. "
                    "Tap your 5♥, which picks the 5♦, then *Build 5s*."
                ),
                ("5H build 5 with 5D", "5S build 5 with 5D"),
                Message("Tap your 5♥, then *Build 5s*."),
                slips={
                    **dict.fromkeys(
                        ("5H build 10 with 5D", "5S build 10 with 5D"),
                        Message("Ten is just one set: a single build."),
                    ),
                    **dict.fromkeys(
                        ("5H take 5D", "5S take 5D"),
                        Message("That wins two fives, but a build can win all three."),
                    ),
                },
            ),
        ),
        Message("Your other 5 can take them both next turn. Best of all, nobody can raise a multiple build."),
    ),
    Lesson(
        "defending",
        Message("Defending a build"),
        laid_out("3C build 7 with 4D; QC trail", yours="AH 3C 7S", theirs="2H 9S QC", table="4D 6D"),
        (
            Step(
                Message(
                    "The computer could raise your build of 7. Lock it with a second set of 7: "
                    "tap your ace, then the 6♦, then *Build 7s*."
                ),
                ("AH build 7 with 6D",),
                Message("Tap your A♥, then the 6♦, then *Build 7s*."),
                slips={"7S take [7]": Message("That is safe, but locking it first wins two more cards.")},
            ),
            Step(
                Message(
                    "The computer wanted to raise it with that 2, but it is locked. Take it with your 7♠."
                ),
                ("7S take [7]",),
                Message("Tap your 7♠, then *Take*."),
                lead_in="2H trail",
            ),
        ),
        Message("Five cards! Once your build was multiple, only another 7 could have stolen it."),
    ),
)

_SCORING = (
    Lesson(
        "sweeps",
        Message("Sweeps"),
        laid_out(yours="6S TH", theirs="8C JD", table="AS 3D 6H"),
        (
            Step(
                Message(
                    "Taking everything on the table is a sweep, and scores a point. "
                    "One of your cards can do it. Which?"
                ),
                ("TH take AS 3D 6H",),
                Message("Tap your 10♥, then *Take*. The whole table is 1 + 3 + 6 = 10."),
                slips={"6S take 6H": Message("A good pair, but it leaves two cards.")},
            ),
        ),
        Message(
            "A clean sweep, and a point for you! The computer has nothing to take, so it will have to trail."
        ),
    ),
    Lesson(
        "the-count",
        Message("The count"),
        LAST_CARD,
        (
            Step(
                Message(
                    "The last card! Each ace scores 1, as does the 2♠ (little casino). "
                    "Your 10♦ (big casino) scores 2. Tap it, then *Take*."
                ),
                ("TD take 2D 8D",),
                Message("Tap your 10♦, then *Take*."),
            ),
        ),
        Message("You won, 9 to 3. You can play Cassino! A match is played with just the same taps."),
    ),
)

BASICS = (*_TAKING, *_BUILDING, *_SCORING)
