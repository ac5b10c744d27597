"""What a puzzle is in each game. Shared links and stored grades rest on all of this but the words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from cassino.coach.set_position import CLASSIC_ROUND, one_round
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.players.chance import Chance
from cassino.players.levels import LEVELS
from cassino.text import InContext, Message

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


@dataclass(frozen=True)
class Kind:
    rules: Rules
    seed: str
    lead_up: Callable[[Round, Chance], Move]
    """Plays both seats up to the puzzle. It may not look at the last deal before that is dealt."""
    last_deals: int
    """In how many ways a round's last cards are shared out, in search of one."""
    fewest_choices: int | None
    """Where hands are so small that a move is easily guessed. The second move must then be found too."""
    deepest: Mapping[Grade, int]
    """In moves, the player's and the computer's together."""
    races: tuple[Message, ...]
    stakes: Message


def _medium(played: Round, _chance: Chance) -> Move:
    return LEVELS["medium"].choose(played.view(played.mover), 0)


def _any_take(played: Round, chance: Chance) -> Move:
    """Where a card must take, that leaves piles like anyone's, and no change to a level moves a puzzle."""
    moves = sorted(played.position().legal_moves(), key=str)
    takes = [move for move in moves if move.loose] or moves
    return takes[chance.below(len(takes))]


_CARDS, _COINS = Message("Cards"), InContext("suit", "Coins")
KINDS = {
    kind.rules.name: kind
    for kind in (
        Kind(
            CLASSIC_ROUND,
            "puzzle",
            _medium,
            last_deals=30,
            fewest_choices=None,
            deepest={"easy": 2, "medium": 6, "hard": 8},
            races=(_CARDS, Message("Spades")),
            stakes=Message(
                "27 cards win 3 points, and 7 spades win 1. Whoever takes last gets the leftovers."
            ),
        ),
        Kind(
            one_round("scopa"),
            "scopa puzzle",
            _any_take,
            last_deals=12,
            fewest_choices=3,
            deepest={"easy": 3, "medium": 5, "hard": 6},
            races=(_CARDS, _COINS),
            stakes=Message(
                "21 cards, 6 coins, the 7♦ and the primiera win 1 each. The last card makes no scopa."
            ),
        ),
        Kind(
            one_round("escoba"),
            "escoba puzzle",
            _any_take,
            last_deals=12,
            fewest_choices=4,
            deepest={"easy": 3, "medium": 5, "hard": 6},
            races=(_CARDS, _COINS, Message("Sevens")),
            stakes=Message("21 cards, 6 coins, 3 sevens and the 7♦ win 1 each, as does an escoba."),
        ),
    )
}
