"""The strategy lessons, one for each theme. Their figures come from benchmarks/strategy.py."""

from cassino.coach.lessons.exercise import Exercise, FromPlay, StrategyLesson
from cassino.coach.themes import Theme
from cassino.text import Message

_SWEEPS = (
    Exercise(
        FromPlay(58, 11),
        Message(
            "Leave one card, or cards that add up to 10 or less, and you are swept 1 time in 9. You must "
            "trail here: leave a table that no card can clear."
        ),
        ("KH trail",),
        {
            "7H trail": Message("2 + 7 = 9, and any of three unseen nines would sweep."),
            "AC trail": Message("1 + 2 = 3, so a 3 would sweep, and win your ace too."),
        },
        Message("Which card is never part of a sum?"),
        Message(
            "Yes. No card takes both a king and a 2, so this table can't be swept. Add up what you leave "
            "before every move."
        ),
    ),
    Exercise(
        FromPlay(462, 5),
        Message("Now you can take. But first see what the take would leave behind."),
        ("QS trail",),
        {
            "7C take 7H": Message("That leaves 2 + 6 = 8, and all four eights are unseen."),
            "7C trail": Message("That throws away the card that can win the 7♥."),
        },
        Message("Nobody has to take. Can the sevens wait?"),
        Message(
            "Right. With a queen on the table nobody can sweep, and your 7♣ will probably still win its "
            "pair next turn."
        ),
    ),
)

_POINTS = (
    Exercise(
        FromPlay(445, 0),
        Message(
            "The aces, the 2♠ and the 10♦ are 7 of a round's 11 points. A trailed ace is lost 59 times in "
            "100, so give such cards a better way home."
        ),
        ("2S take 2H",),
        {
            "TC take 2H 8D": Message("Three cards, but no point, and your 2♠ has lost its partner."),
            "2S build 10 with 8D": Message("Three tens are unseen, and each would steal your point."),
        },
        Message("A card that takes goes straight to your pile."),
        Message("Yes. The 2♠ is a sure point now, and that is worth far more than one extra card."),
    ),
    Exercise(
        FromPlay(405, 24),
        Message(
            "There is a point on the table, and another in your hand. Neither can be taken yet. Can you go "
            "after both?"
        ),
        ("AC build 3 with 2S",),
        {
            "QD take QS": Message("Two queens score nothing, and the 2♠ is left lying."),
            "AC trail": Message("That leaves two points lying loose."),
        },
        Message("What do the two add up to?"),
        Message(
            "1 + 2 = 3, and only one other 3 is unseen. An ace played into a build is lost only 17 "
            "times in 100."
        ),
    ),
    Exercise(
        FromPlay(140, 13),
        Message("Nothing here can be taken, so one card must go down. Which?"),
        ("6S trail",),
        {"TD trail": Message("That lays down 2 points, with three tens unseen.")},
        Message("Hold a scoring card for as long as you can."),
        Message(
            "Right. The computer has one card left, and may yet lay down something that your 10♦ can take."
        ),
    ),
)

_TAKING = (
    Exercise(
        FromPlay(407, 0),
        Message(
            "Whoever wins most cards wins the round 9 times in 10, and 4 rounds in 10 end within two cards "
            "of a tie. Find the take that wins the most."
        ),
        ("8D take 3S 5H",),
        {
            "5C take 5H": Message("A pair is two cards, and it spoils a sum."),
            "JH take JD": Message("A pair is two cards, and only a jack could take that jack from you."),
            "5C build 8 with 3S": Message("Three eights are unseen, and you can win as many cards at once."),
        },
        Message("Try each of your cards against every sum."),
        Message(
            "3 + 5 = 8: three cards, and one is a spade. The jacks will probably still be there next turn."
        ),
    ),
    Exercise(
        FromPlay(729, 24),
        Message("Pairs catch the eye, and sums hide. Look again before you play."),
        ("7H take 3D 4S",),
        {
            **dict.fromkeys(
                ("6H take 6D", "6S take 6D"),
                Message("Two cards, and you leave the 3♦ and the 4♠ to the computer."),
            ),
            **dict.fromkeys(
                ("6H build 6 with 6D", "6S build 6 with 6D"),
                Message("The sixes can wait. Small cards fit many sums, and go first."),
            ),
        },
        Message("What can your 7♥ take?"),
        Message(
            "Yes. Take the small cards first, since the computer can use them in most ways. You still hold "
            "two sixes for the 6♦."
        ),
    ),
)

_TRAILING = (
    Exercise(
        FromPlay(407, 4),
        Message(
            "A trailed ace to 6 is taken or built on at once 27 times in 100. A higher card is used only "
            "half as often. Trail the card that gives least."
        ),
        ("KC trail",),
        {"5C trail": Message("That makes two new sums: 5 + 2 = 7 and 5 + 4 = 9.")},
        Message("Which card adds no sum?"),
        Message("Yes. Only a king can take a king, and you keep a card that may yet take a sum."),
    ),
    Exercise(
        FromPlay(646, 29),
        Message(
            "The row above the table counts the cards of each rank that you haven't seen. Use it: what "
            "could take each of your cards?"
        ),
        ("JH trail",),
        {"6S trail": Message("6 + 4 = 10, so either unseen ten would win two spades.")},
        Message("How many jacks are unseen?"),
        Message("Right. One unseen card can take the jack, but three could have taken the 6♠."),
    ),
)

_BUILDING = (
    Exercise(
        FromPlay(493, 18),
        Message(
            "A plain take wins 2.2 cards on average. A build wins 3.7, and comes home 83 times in 100. Can "
            "you do better than the pair here?"
        ),
        ("AH build 8 with 2C 5C",),
        {"5H take 5C": Message("Two cards, and your ace is left with nothing to take.")},
        Message("You hold an 8, and no other is unseen."),
        Message("1 + 2 + 5 = 8. Next turn your 8♣ wins four cards, and one is your own ace."),
    ),
    Exercise(
        FromPlay(613, 0),
        Message("A build can hold several sets. Make the biggest that you can."),
        ("AS build 8 with 4D 4S 7D",),
        {
            "8D take 4D 4S": Message("Three cards now, but a turn's wait wins five."),
            "AS build 8 with 7D": Message(
                "A good start, but a single build can be raised, and a second set of 8 is lying there."
            ),
        },
        Message("Find two sets of 8, one with your ace."),
        Message("1 + 7 and 4 + 4: five cards with your 8♦, and nobody can raise a multiple build."),
    ),
    Exercise(
        FromPlay(124, 17),
        Message("The computer has built 6 with an ace in it, and you have no 6. Must you let it go?"),
        ("4S raise 6 to 10",),
        {"QS take QC": Message("Two queens for you, and the ace for the computer.")},
        Message("A single build can be raised to a card that you hold."),
        Message("6 + 4 = 10. The ace is in your build now, and the computer's 6 can't touch it."),
    ),
)

_GUARDING = (
    Exercise(
        FromPlay(177, 24),
        Message(
            "A single build is lost 1 time in 4 while a card that takes it is unseen, and 1 time in 30 once "
            "none is. Count in the row above the table, then play."
        ),
        ("TD take AD 9S",),
        {
            "2C build 10 with AD 7S": Message(
                "Three tens are unseen. Any of them would win the ace, and strand your 10♦."
            )
        },
        Message("What can you make sure of now?"),
        Message("Yes. Three points are safe in your pile. A bigger haul is not worth staking them."),
    ),
    Exercise(
        FromPlay(713, 16),
        Message("There are two ways to build with the A♠. Count the takers of each."),
        ("5C build 6 with AS",),
        {
            "2C build 5 with AS 2H": Message("That is a card more, but three fives are unseen."),
            **dict.fromkeys(
                ("2C take 2H", "QS take QC"), Message("That is safe, but it leaves the ace lying.")
            ),
        },
        Message("Which of your ranks has none unseen?"),
        Message(
            "Right. You hold the last 6, so no card can take this build as it stands. Only a raise could "
            "spoil it."
        ),
    ),
)

_KEEPING = (
    Exercise(
        FromPlay(667, 18),
        Message(
            "A trailed card ends in the other pile 58 times in 100, but only 23 if you keep its twin. Trail "
            "a card that you can win back."
        ),
        ("2C trail", "2D trail"),
        {"8S trail": Message("You hold nothing that could win that spade back.")},
        Message("Which rank do you hold twice?"),
        Message(
            "Yes. Your other 2 can take it next turn, so two cards that took nothing now win each other."
        ),
    ),
    Exercise(
        FromPlay(28, 3),
        Message("Your 7♣ can take now. But you have three cards to play, so plan all three."),
        ("6S trail",),
        {
            "7C take 7H": Message("Two cards, and then you must trail your ace."),
            "AD trail": Message("The right plan, but it lays the ace down first."),
        },
        Message("Your other two cards add up to 7."),
        Message(
            "Yes. Next your ace builds sevens with the 6♠ and the 7♥. Then the 7♣ that you kept takes them "
            "all."
        ),
    ),
    Exercise(
        FromPlay(663, 26),
        Message("Nothing can be taken yet. Which card goes first, so that the other two can win it back?"),
        ("8C trail",),
        {
            "TH trail": Message("That is the last ten, and the card to keep."),
            "2H trail": Message("The right plan, but a 2 fits more of the computer's sums."),
        },
        Message("8 + 2 = 10, and no ten is unseen."),
        Message("Right. Next build 10 with your 2♥, and then take it. One trail has set up the whole hand."),
    ),
)

_ENDGAME = (
    Exercise(
        FromPlay(280, 45),
        Message(
            "The last take wins what is left: 5 cards on average, which decide most cards in 1 round in 3. "
            "Make sure that the last take is yours."
        ),
        ("9S trail",),
        {
            "KS take KD": Message("Then the computer's ace takes last, and wins all that is left."),
            "KS trail": Message("That throws away your one sure take."),
        },
        Message("Nobody can take the K♦ from you."),
        Message(
            "Yes. Whatever the computer does, your king takes last, and collects the rest. Save a sure take "
            "for the end."
        ),
    ),
    Exercise(
        FromPlay(195, 44),
        Message(
            "In the last deal, the cards that you haven't seen are the computer's. It plays last here. Work "
            "out its moves before yours."
        ),
        ("3C trail",),
        {
            "TC take TS": Message("Then it trails one 9, and takes last with the other."),
            "TC trail": Message("Then you have no take left."),
        },
        Message("What could your 10♣ do to a trailed 9?"),
        Message(
            "Right. It must trail a 9, and your 10♣ takes that with the ace. Its other 9 finds nothing, and "
            "the rest is yours."
        ),
    ),
    Exercise(
        FromPlay(226, 43),
        Message("Now both ideas at once. Keep your last take, and give the computer nothing meanwhile."),
        ("7H trail",),
        {
            "KC take KS": Message("Then the computer's jack takes last."),
            "8D trail": Message("2 + 8 = 10, so its 10♦ takes and scores 2."),
        },
        Message("Keep the king. Which trail makes no 10?"),
        Message(
            "Yes. Its 10♦ has nothing to take yet, and your king waits for the last take. Try the puzzles "
            "for more like this."
        ),
    ),
)

STRATEGY: dict[Theme, StrategyLesson] = {
    "sweeps": StrategyLesson("watching-sweeps", _SWEEPS),
    "points": StrategyLesson("points", _POINTS),
    "taking": StrategyLesson("taking", _TAKING),
    "trailing": StrategyLesson("leaving-little", _TRAILING),
    "building": StrategyLesson("building-more", _BUILDING),
    "guarding": StrategyLesson("guarding", _GUARDING),
    "keeping": StrategyLesson("keeping", _KEEPING),
    "endgame": StrategyLesson("endgame", _ENDGAME),
}
