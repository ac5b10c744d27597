"""Escoba's strategy lessons, one for each theme that it has."""

from cassino.coach.lessons import phrases
from cassino.coach.lessons.escoba.basics import ESCOBA
from cassino.coach.lessons.exercise import Exercise, FromPlay, StrategyLesson
from cassino.coach.themes import Theme
from cassino.text import Message

_SWEEPS = (
    Exercise(
        FromPlay(189, 2, ESCOBA),
        Message(
            "One card can sweep any table that adds up to between 5 and 14. Both your cards can take. "
            "Leave more than that."
        ),
        ("QD take 6C",),
        {"5H take KD": Message("That leaves 14, and all four aces are unseen.")},
        phrases.ADD_UP,
        Message("Yes. That leaves 18, so there can be no escoba. Add up what you leave before every move."),
    ),
    Exercise(
        FromPlay(48, 1, ESCOBA),
        Message("You can't leave 15 or more here. But a very small table is safe too."),
        ("AH trail",),
        {
            "7H trail": Message("That leaves 8, and three sevens are unseen."),
            "KD trail": Message("That leaves 11, and all four fours are unseen."),
        },
        phrases.ADD_UP,
        Message("Right. Even a king can't make 15 with a table of 4 or less."),
    ),
)

_POINTS = (
    Exercise(
        FromPlay(1379, 0, ESCOBA),
        Message(
            "There are only four sevens, and they decide a point. So one of them is worth several other "
            "cards."
        ),
        ("JS take 7D",),
        {"JS take AS 6H": phrases.THREE_CARDS_NO_SEVEN},
        phrases.WHICH_WINS_A_SEVEN,
        Message("Yes. An eight and a seven make 15, so an eight is a good card to hold."),
    ),
    Exercise(
        FromPlay(26, 21, ESCOBA),
        phrases.GUARD_THE_SEVEN,
        ("6C trail",),
        {"7D trail": Message("Any eight or six would take it.")},
        phrases.WHAT_WOULD_IT_TAKE,
        Message("Yes: 6 + 2 + 7 = 15. If those stay on the table, your 7♦ takes them and is safe."),
    ),
)

_TAKING = (
    Exercise(
        FromPlay(539, 6, ESCOBA),
        phrases.COINS_ADD_UP,
        ("6D take AD JH",),
        {"6D take QS": Message("That leaves a coin behind.")},
        Message("Your 6♦ needs 9. There are two ways to make it."),
        Message("Yes, two coins. Six of the ten make sure of that point."),
    ),
)

_TRAILING = (
    Exercise(
        FromPlay(57, 20, ESCOBA),
        phrases.COUNT_WHAT_HAS_GONE,
        ("6D trail",),
        {"JC trail": Message("That leaves 11, and three fours are unseen.")},
        phrases.WHICH_HAS_GONE,
        Message("Yes. A table of 9 needs a six, and all the others have gone. So it is safe."),
    ),
    Exercise(
        FromPlay(23, 6, ESCOBA),
        Message("Now leave a table that only you can sweep."),
        ("6H trail",),
        dict.fromkeys(("5D trail", "5S trail"), Message("That leaves 9, and three sixes are unseen.")),
        Message("Where are the fives?"),
        Message("Right. A table of 10 needs a five, and you hold the last two."),
    ),
)

_KEEPING = (
    Exercise(
        FromPlay(85, 0, ESCOBA),
        phrases.PLAN_A_TAKE,
        ("KS trail",),
        {"5C trail": Message("Right idea, but a low card makes 15 in more ways, for the computer too.")},
        Message("Two of your cards make 15."),
        Message("Yes. If the king is still there next turn, your 5♣ takes it."),
    ),
)

_ENDGAME = (
    Exercise(
        FromPlay(58, 33, ESCOBA),
        phrases.TAKE_LAST,
        ("KH trail",),
        dict.fromkeys(
            ("AH take 6C JS", "AH take 6H JS"), Message("Then the computer takes the other 6, for an escoba.")
        ),
        phrases.CAN_IT_WAIT,
        Message("Yes. Its Q♥ must take a 6. Then your ace takes last, and wins all that is left."),
    ),
)

STRATEGY: dict[Theme, StrategyLesson] = {
    "sweeps": StrategyLesson("watching-sweeps", _SWEEPS),
    "points": StrategyLesson("points", _POINTS),
    "taking": StrategyLesson("taking", _TAKING),
    "trailing": StrategyLesson("leaving-little", _TRAILING),
    "keeping": StrategyLesson("keeping", _KEEPING),
    "endgame": StrategyLesson("endgame", _ENDGAME),
}
