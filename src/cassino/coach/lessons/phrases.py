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


ADD_UP = Message("Add up the table that each move leaves.")
THREE_CARDS_NO_SEVEN = Message("Three cards, but a seven is left lying.")
WHICH_WINS_A_SEVEN = Message("Which move wins a seven?")
GUARD_THE_SEVEN = Message("You must trail. Keep the 7♦ off the table, and give it something to take.")
WHAT_WOULD_IT_TAKE = Message("What could your 7♦ take next turn?")
COINS_ADD_UP = Message(
    "Coins and cards are won one or two at a time. When a card can take in two ways, look at both."
)
COUNT_WHAT_HAS_GONE = Message(
    "Count what has gone: the numbers on the felt show how many of each card are unseen. Which "
    "trail can't be swept?"
)
WHICH_HAS_GONE = Message("Which card would sweep what you leave?")
PLAN_A_TAKE = Message("Nothing fits. So trail a card that another of yours can take next turn.")
TAKE_LAST = Message(
    "In the last deal, the cards that you haven't seen are the computer's. Make sure that you take last."
)
CAN_IT_WAIT = Message("Can your take wait?")
