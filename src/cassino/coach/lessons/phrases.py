"""Sentences that the lessons of several games share."""

from cassino.game.notation import read_card
from cassino.text import Message

NOTHING_FITS = Message(
    "Nothing fits, but you must play a card. Laying it down is called trailing. "
    "Tap one, then *Trail*, or drag it onto the felt."
)
NOW_ON_THE_TABLE = Message(
    "That's it. Your card now lies on the table, and either player may take it on a later turn."
)
FOUR_SUITS = Message(
    "Well done. This pack has 40 cards, in four suits: coins ♦, cups ♥, swords ♠ and clubs ♣."
)
COURTS = Message("The courts")
COURT_VALUES = Message("The knave counts 8, the knight 9 and the king 10. One of your cards can take. Which?")
ONE_SET = Message("One set only")
MUST_TAKE_TITLE = Message("Must take")
TRAIL_THIS_TIME = Message("That is a fair take, but trail this time.")
LEAVES_THE_SEVEN = Message("That leaves the 7♦ for the computer.")
MUST_TAKE = Message(
    "You may play any card, but one that can take must. So only one of yours can be trailed. Trail it."
)
KEPT_FOR_LATER = Message("Yes. You never have to play the card that takes. Sometimes it is better kept.")
NO_COINS = Message("That set has no coins.")
MOST_COINS = Message(
    "Good choice. Winning the most coins scores a point, and so does winning the most cards."
)
LAST_TAKE = Message(
    "The round's last card! Whoever takes last also wins all that is left on the table. Play it."
)


def to_take(card: str) -> Message:
    return Message("Tap your {card}, then *Take*.", card=read_card(card).label)


def to_trail(card: str) -> Message:
    return Message("Tap your {card}, then *Trail*.", card=read_card(card).label)
