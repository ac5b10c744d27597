"""Short ways to write the lessons' positions."""

from cassino.coach.set_position import (
    CLASSIC_ROUND,
    COMPUTER,
    LAID_OUT,
    NOTHING_HIDDEN,
    PLAYER,
    SEATS,
    SetPosition,
)
from cassino.game.dealing import Dealing, deal_pack
from cassino.game.moves import Move
from cassino.game.notation import read_cards, read_move
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.shuffle import shuffled_pack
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


def midway(
    rules: Rules,
    *,
    yours: str,
    theirs: str,
    table: str,
    won: str = "",
    lost: str | None = None,
    sweeps: tuple[int, int] = (0, 0),
    last_taker: int = COMPUTER,
) -> SetPosition:
    """The player's turn in a round under way. `lost` is the computer's pile: by default, all the rest."""
    hands, loose, own = (read_cards(yours), read_cards(theirs)), read_cards(table), read_cards(won)
    rest = tuple(card for card in rules.family.pack if card not in (*hands[0], *hands[1], *loose, *own))
    other = rest if lost is None else read_cards(lost)
    ply = len(loose + own + other) - rules.opening
    deal = ply // (len(SEATS) * rules.deal_sizes[0])
    piles = tuple(map(Pile, (own, other), sweeps))
    dealing = Dealing(
        loose, (*[((), ())] * deal, hands), Midway(ply, deal, (), piles, last_taker if own or other else None)
    )
    return SetPosition(
        dealing, SEATS[ply % 2], (), rules, NOTHING_HIDDEN if lost is None and theirs else LAID_OUT
    )


def medium_round(number: int, moves: int = CLASSIC_ROUND.plays) -> Round:
    """One of medium's rounds against itself, after so many moves. Medium's play never changes."""
    dealer = number % 2
    played = Round(
        CLASSIC_ROUND, dealer, deal_pack(CLASSIC_ROUND, dealer, shuffled_pack(number.to_bytes(32), 1))
    )
    for _ in range(moves):
        played.replay(LEVELS["medium"].choose(played.view(played.mover), 0))
    return played


# A whole round but for its last card, so that the count which follows is a true one.
LAST_CARD = SetPosition(
    deal_pack(CLASSIC_ROUND, PLAYER, shuffled_pack((1344).to_bytes(32), 1)),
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
