"""The rules of Scopa, a lesson at a time."""

from functools import partial

from cassino.coach.lessons import phrases
from cassino.coach.lessons.lesson import Lesson, Step
from cassino.coach.lessons.phrases import to_take, to_trail
from cassino.coach.lessons.positions import laid_out, last_card
from cassino.coach.set_position import one_round
from cassino.text import Message

SCOPA = one_round("scopa")
_laid_out = partial(laid_out, rules=SCOPA)

_TAKING = (
    Lesson(
        "pairs",
        Message("Pairs"),
        _laid_out(yours="2S 7H", theirs="3D 5C", table="2D 6S 7C"),
        (
            Step(
                Message(
                    "The aim is to win cards from the table. Tap the 7♥ in your hand, at the bottom. "
                    "It picks the 7♣ for you. Then press *Take*."
                ),
                ("7H take 7C",),
                to_take("7H"),
                slips={"2S take 2D": Message("Well spotted! The twos come next.")},
            ),
            Step(
                Message(
                    "Both sevens are yours! Then the computer played one card. Now a quicker way to take: "
                    "drag your 2♠ onto the 2♦."
                ),
                ("2S take 2D",),
                to_take("2S"),
                lead_in="3D trail",
            ),
        ),
        phrases.FOUR_SUITS,
    ),
    Lesson(
        "sums",
        Message("Sums"),
        _laid_out(yours="3C 6H", theirs="AD 5S", table="2C 4D 7S"),
        (
            Step(
                Message("A card also takes cards that add up to it. Tap your 6♥ to see which, then *Take*."),
                ("6H take 2C 4D",),
                to_take("6H"),
            ),
        ),
        Message("Yes: 2 + 4 = 6. A sum can have any number of cards, and an ace counts 1."),
    ),
    Lesson(
        "courts",
        phrases.COURTS,
        _laid_out(yours="JC QH", theirs="2D 3S", table="4D 5S KH"),
        (
            Step(
                phrases.COURT_VALUES,
                ("QH take 4D 5S",),
                to_take("QH"),
            ),
        ),
        Message("Yes: 4 + 5 = 9. The courts play like any other number, and each shows what it counts."),
    ),
    Lesson(
        "single-card",
        Message("Single card first"),
        _laid_out(yours="2H 7S", theirs="5D JS", table="3D 4H 7C"),
        (
            Step(
                Message(
                    "3 + 4 = 7. But when a single card matches yours, you must take that one, and not a sum. "
                    "Play your 7♠."
                ),
                ("7S take 7C",),
                to_take("7S"),
            ),
        ),
        Message("Right. A card takes a sum only when no card of its own value is on the table."),
    ),
    Lesson(
        "one-set",
        phrases.ONE_SET,
        _laid_out(yours="AC JH", theirs="4S KC", table="2D 3S 5C 6D"),
        (
            Step(
                Message(
                    "Your J♥ can take 2 + 6 or 3 + 5, never both. Tap table cards to change its pick. "
                    "Take the two coins."
                ),
                ("JH take 2D 6D",),
                to_take("JH"),
                slips={"JH take 3S 5C": phrases.NO_COINS},
            ),
        ),
        phrases.MOST_COINS,
    ),
    Lesson(
        "trailing",
        Message("Trailing"),
        _laid_out(yours="4S QC", theirs="5H JS", table="6H 7S KH"),
        (Step(phrases.NOTHING_FITS, ("4S trail", "QC trail"), to_trail("4S")),),
        phrases.NOW_ON_THE_TABLE,
    ),
    Lesson(
        "must-take",
        phrases.MUST_TAKE_TITLE,
        _laid_out(yours="5H KC", theirs="3H JS", table="3C 5S"),
        (Step(phrases.MUST_TAKE, ("KC trail",), to_trail("KC"), otherwise=phrases.TRAIL_THIS_TIME),),
        phrases.KEPT_FOR_LATER,
    ),
)

_SCORING = (
    Lesson(
        "scopa",
        Message("The scopa"),
        _laid_out(yours="6S KH", theirs="2C JD", table="AS 3D 6H"),
        (
            Step(
                Message(
                    "Taking everything on the table is a scopa, and scores a point. "
                    "One of your cards can do it. Which?"
                ),
                ("KH take AS 3D 6H",),
                to_take("KH"),
                slips={"6S take 6H": Message("A good pair, but it leaves two cards.")},
            ),
        ),
        Message("Scopa! 1 + 3 + 6 = 10. Only the round's very last card can't score one."),
    ),
    Lesson(
        "settebello",
        Message("Settebello"),
        _laid_out(yours="4H QS", theirs="3H 5C", table="2C 4S 7D KH"),
        (
            Step(
                Message("The 7♦ is the settebello, worth a point by itself. You hold no 7. Can you win it?"),
                ("QS take 2C 7D",),
                to_take("QS"),
                otherwise=phrases.LEAVES_THE_SEVEN,
            ),
        ),
        Message("Yes: 7 + 2 = 9. It is the best card in the pack: a point, a coin and a seven."),
    ),
    Lesson(
        "primiera",
        Message("Primiera"),
        _laid_out(yours="7H KS", theirs="3H 4C", table="5S 6H 7C KH"),
        (
            Step(
                Message(
                    "The primiera is a point for having the best cards in all four suits. Sevens count most, "
                    "and courts least. Which pair?"
                ),
                ("7H take 7C",),
                to_take("7H"),
                slips={"KS take KH": Message("In the primiera a king counts 10, and a seven 21.")},
            ),
        ),
        Message("Yes. Next best are sixes, then aces. The count adds it up for you, so just collect sevens."),
    ),
    Lesson(
        "the-count",
        Message("The count"),
        last_card(
            SCOPA,
            yours="5H",
            table="5D 6C QS",
            won="AD AS 2D 2C 3H 3S 4C 4D 4H 5C 7D 7H JC JS QD KH KC",
            sweeps=(1, 1),
        ),
        (Step(phrases.LAST_TAKE, ("5H take 5D",), to_take("5H")),),
        Message("You won, 4 to 2. You can play Scopa! A full match is several rounds, to 11 points."),
    ),
)

BASICS = (*_TAKING, *_SCORING)
