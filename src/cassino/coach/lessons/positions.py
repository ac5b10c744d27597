"""Short ways to write the lessons' positions."""

from cassino.coach.set_position import (
    CLASSIC_ROUND,
    COMPUTER,
    PLAYER,
    SetPosition,
)
from cassino.game.dealing import Dealing, deal_round
from cassino.game.moves import Move
from cassino.game.notation import read_cards, read_move
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import Midway, Pile
from cassino.players.levels import LEVELS


def _moves(written: str) -> tuple[Move, ...]:
    return tuple(read_move(move.strip()) for move in written.split(";") if move)


def laid_out(
    history: str = "",
    *,
    yours: str,
    theirs: str,
    table: str,
    leader: int = PLAYER,
    rules: Rules = CLASSIC_ROUND,
) -> SetPosition:
    hands = (read_cards(yours), read_cards(theirs))
    return SetPosition(Dealing(read_cards(table), (hands,)), leader, _moves(history), rules)


def last_card(rules: Rules, *, yours: str, table: str, won: str, sweeps: tuple[int, int]) -> SetPosition:
    """The player is about to end a round. The computer has won all the other cards."""
    hand, loose, own = map(read_cards, (yours, table, won))
    other = tuple(card for card in rules.family.pack if card not in (*hand, *loose, *own))
    deal = len(rules.deal_sizes) - 1
    midway = Midway(rules.plays - 1, deal, (), tuple(map(Pile, (own, other), sweeps)), COMPUTER)
    return SetPosition(Dealing(loose, (*[((), ())] * deal, (hand, ())), midway), COMPUTER, (), rules)


def medium_round(number: int, moves: int | None = None, rules: Rules = CLASSIC_ROUND) -> Round:
    """One of medium's rounds against itself, or its first `moves`. Medium's play never changes."""
    dealer = number % 2
    played = Round(rules, dealer, deal_round(rules, dealer, number.to_bytes(32), 1))
    for _ in range(rules.plays if moves is None else moves):
        played.replay(LEVELS["medium"].choose(played.view(played.mover), 0))
    return played


# A whole round but for its last card, so that the count which follows is a true one.
LAST_CARD = SetPosition(
    deal_round(CLASSIC_ROUND, PLAYER, (1344).to_bytes(32), 1),
    COMPUTER,
    _moves(
        """8C take AC 2S 5H; 6D build 10 with 4H; KC trail; TS take [10]; QC trail; 7C trail; QD take QC;
        JS trail; 4C trail; JC take JS; 4S take 4C; KH take KC; 6C trail; 9D trail; AH trail; AD take AH;
        7H take 7C; JH trail; TC trail; QH trail; 4D trail; 8S trail; 3S trail; AS trail; 5C take AS 4D;
        3H take 3S; 8H take 8S; 9S take 9D; 6H take 6C; 9H trail; 3D trail; 5S trail; 5D take 5S;
        7S build 10 with 3D TC; JD take JH; TH take [10]; 2C trail; QS take QH; 6S trail; 2H take 2C;
        3C trail; 9C take 3C 6S 9H; KD trail; 2D trail; KS take KD; 7D trail; 8D trail"""
    ),
)
