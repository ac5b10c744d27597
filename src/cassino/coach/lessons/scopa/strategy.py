"""Scopa's strategy lessons, one for each theme that it has."""

from cassino.coach.lessons import phrases
from cassino.coach.lessons.exercise import Exercise, FromPlay, StrategyLesson
from cassino.coach.lessons.scopa.basics import SCOPA
from cassino.coach.themes import Theme
from cassino.text import Message

_SWEEPS = (
    Exercise(
        FromPlay(193, 2, SCOPA),
        Message(
            "One card can sweep any table that adds up to 10 or less. You must trail here. Leave more "
            "than that."
        ),
        ("6D trail",),
        {"AD trail": Message("That leaves 9, and all four nines are unseen.")},
        phrases.ADD_UP,
        Message("Yes. No card takes 14, so there can be no scopa. Add up what you leave before every move."),
    ),
    Exercise(
        FromPlay(209, 14, SCOPA),
        Message("Now you can take. But first see what the take would leave behind."),
        ("4D trail",),
        {"6C take 6H": Message("That leaves the 7♥ alone, and three sevens are unseen.")},
        Message("Can the sixes wait?"),
        Message("Right. Two cards are not worth the risk of a scopa, and your 6♣ may still take next turn."),
    ),
)

_POINTS = (
    Exercise(
        FromPlay(2027, 18, SCOPA),
        Message(
            "Sevens win the primiera, so one of them is worth several other cards. All your cards can "
            "take. Choose."
        ),
        ("7S take 7H",),
        {"QS take 4H 5H": phrases.THREE_CARDS_NO_SEVEN},
        phrases.WHICH_WINS_A_SEVEN,
        Message("Yes. Two sevens go to your pile, where nobody can get at them."),
    ),
    Exercise(
        FromPlay(1, 14, SCOPA),
        phrases.GUARD_THE_SEVEN,
        ("2S trail",),
        {"7D trail": Message("Three sevens are unseen, and each would take it.")},
        phrases.WHAT_WOULD_IT_TAKE,
        Message("Yes: 2 + 5 = 7. If those stay on the table, your settebello takes them and is safe."),
    ),
)

_TAKING = (
    Exercise(
        FromPlay(533, 6, SCOPA),
        phrases.COINS_ADD_UP,
        ("KC take AD QD",),
        {"KC take AD QS": Message("That leaves a coin behind.")},
        Message("Which nine is a coin?"),
        Message("Yes, two coins. Six of the ten make sure of that point."),
    ),
)

_TRAILING = (
    Exercise(
        FromPlay(373, 14, SCOPA),
        phrases.COUNT_WHAT_HAS_GONE,
        ("3S trail",),
        {"6C trail": Message("That leaves 8, and all four eights are unseen.")},
        phrases.WHICH_HAS_GONE,
        Message("Yes. That leaves 5, and all the fives have gone. So this small table is safe."),
    ),
    Exercise(
        FromPlay(329, 6, SCOPA),
        Message("Either take leaves a single card. One of those is quite safe."),
        ("QC take 2S 7C",),
        dict.fromkeys(
            ("3D take AD 2S", "3S take AD 2S"),
            Message("That leaves the 7♣ alone, and three sevens are unseen."),
        ),
        phrases.WHICH_HAS_GONE,
        Message("Right. Only an ace could take that ace, and the other three have gone."),
    ),
)

_KEEPING = (
    Exercise(
        FromPlay(264, 7, SCOPA),
        phrases.PLAN_A_TAKE,
        ("7C trail",),
        {
            "7D trail": Message("Right idea, but that risks the settebello."),
            "6D trail": Message("That gives up a coin, and your sevens still have nothing to take."),
        },
        Message("You hold a pair."),
        Message("Yes. Only two sevens are unseen, so your 7♦ will probably take that one next turn."),
    ),
)

_ENDGAME = (
    Exercise(
        FromPlay(35, 32, SCOPA),
        phrases.TAKE_LAST,
        ("5D trail",),
        {"QS take AH JS": Message("Then the computer takes the K♠ last, and wins the leftovers.")},
        phrases.CAN_IT_WAIT,
        Message("Yes. Its first king must take the K♠. Then your Q♠ takes last, and wins all that is left."),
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
