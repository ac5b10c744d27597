"""The rules of Escoba, a lesson at a time."""

from functools import partial

from cassino.coach.lessons import phrases
from cassino.coach.lessons.lesson import Lesson, Step
from cassino.coach.lessons.phrases import to_take, to_trail
from cassino.coach.lessons.positions import laid_out, last_card
from cassino.coach.set_position import one_round
from cassino.text import Message

ESCOBA = one_round("escoba")
_laid_out = partial(laid_out, rules=ESCOBA)

_TAKING = (
    Lesson(
        "fifteen",
        Message("Making 15"),
        _laid_out(yours="2H 7H", theirs="AD 4C", table="3S 5C 6D"),
        (
            Step(
                Message(
                    "You win cards from the table by making 15 with them. Tap the 7♥ in your hand, at the "
                    "bottom. It picks 3 + 5. Press *Take*."
                ),
                ("7H take 3S 5C",),
                to_take("7H"),
            ),
        ),
        phrases.FOUR_SUITS,
    ),
    Lesson(
        "courts",
        phrases.COURTS,
        _laid_out(yours="2C 6H", theirs="AD 3S", table="JC QS KH"),
        (Step(phrases.COURT_VALUES, ("6H take QS",), to_take("6H")),),
        Message("Yes: 6 + 9 = 15. The courts play like any other number, and each shows what it counts."),
    ),
    Lesson(
        "no-pairs",
        Message("No pairs"),
        _laid_out(yours="4H KS", theirs="3D 6C", table="2S 3H 4C KD"),
        (
            Step(
                Message("Matching cards mean nothing here: only 15 takes. Which card makes it?"),
                ("KS take 2S 3H",),
                to_take("KS"),
            ),
        ),
        Message("Yes: 10 + 2 + 3 = 15. A sum can have any number of cards, and an ace counts 1."),
    ),
    Lesson(
        "one-set",
        phrases.ONE_SET,
        _laid_out(yours="AC QH", theirs="3H 7C", table="2D 4D 6S"),
        (
            Step(
                Message(
                    "Your Q♥ can take the 6 or 2 + 4, never both. Tap table cards to change its pick. "
                    "Take the two coins."
                ),
                ("QH take 2D 4D",),
                to_take("QH"),
                slips={"QH take 6S": phrases.NO_COINS},
            ),
        ),
        phrases.MOST_COINS,
    ),
    Lesson(
        "trailing",
        Message("Trailing"),
        _laid_out(yours="2S 4C", theirs="3H JS", table="QH KH"),
        (Step(phrases.NOTHING_FITS, ("2S trail", "4C trail"), to_trail("2S")),),
        phrases.NOW_ON_THE_TABLE,
    ),
    Lesson(
        "must-take",
        phrases.MUST_TAKE_TITLE,
        _laid_out(yours="2C 5H", theirs="3H JS", table="QC KS"),
        (Step(phrases.MUST_TAKE, ("2C trail",), to_trail("2C"), otherwise=phrases.TRAIL_THIS_TIME),),
        phrases.KEPT_FOR_LATER,
    ),
)

_SCORING = (
    Lesson(
        "escoba",
        Message("The escoba"),
        _laid_out(yours="JH KS", theirs="2C 6D", table="AS 2H 4D"),
        (
            Step(
                Message(
                    "Taking everything on the table is an escoba, and scores a point. "
                    "One of your cards can do it. Which?"
                ),
                ("JH take AS 2H 4D",),
                to_take("JH"),
                slips={"KS take AS 4D": Message("That makes 15, but it leaves a card.")},
            ),
        ),
        Message("Escoba! The table made 7, and your 8 did the rest. Add up the table on every turn."),
    ),
    Lesson(
        "seven-of-coins",
        Message("The seven of coins"),
        _laid_out(yours="5H 6S", theirs="3H 4C", table="2C 7D KH"),
        (
            Step(
                Message("The 7♦ is worth a point by itself. Can you win it?"),
                ("6S take 2C 7D",),
                to_take("6S"),
                otherwise=phrases.LEAVES_THE_SEVEN,
            ),
        ),
        Message("Yes: 6 + 2 + 7 = 15. It is the best card in the pack: a point, a coin and a seven."),
    ),
    Lesson(
        "sevens",
        Message("Most sevens"),
        _laid_out(yours="5S 7H", theirs="3H 4C", table="AC 7C QS KH"),
        (
            Step(
                Message("Winning the most sevens scores a point too. Can you win two at once?"),
                ("7H take AC 7C",),
                to_take("7H"),
                otherwise=Message("That wins no seven."),
            ),
        ),
        Message("Yes. Three sevens make sure of the point. With two each, nobody scores it."),
    ),
    Lesson(
        "the-count",
        Message("The count"),
        last_card(
            ESCOBA,
            yours="5H",
            table="4S 6C KD",
            won="AS 2C 3C 3H 3S 4D 4H 5C 6H 7C 7D 7H JC JS QD KH KC",
            sweeps=(1, 1),
        ),
        (Step(phrases.LAST_TAKE, ("5H take KD", "5H take 4S 6C"), to_take("5H")),),
        Message("You won, 4 to 2. You can play Escoba! A full match is several rounds, to 21 points."),
    ),
)

BASICS = (*_TAKING, *_SCORING)
