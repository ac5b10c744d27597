"""Find endgame puzzles in medium's play against itself. A puzzle is a pure function of its name."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count

from cassino.coach.set_position import CLASSIC_ROUND, COMPUTER, NOTHING_HIDDEN, PLAYER, SetPosition
from cassino.game.cards import cards_in, mask_of
from cassino.game.dealing import Dealing, deal_pack
from cassino.game.round import Round
from cassino.game.shuffle import shuffled_pack
from cassino.players.chance import Chance
from cassino.players.greedy import greedy_moves
from cassino.players.levels import LEVELS
from cassino.players.search.ending import Ending

MOST_ON_TABLE = 6  # More is a chore to work out, and slow to solve.
_WIDEST_LEAD = 3  # A round that is further apart before its last deal is seldom still open.
_LAST_DEALS_A_ROUND = 30


def find_puzzle(name: str) -> SetPosition:
    last_deals = (played for number in count() for played in _last_deals(f"puzzle {name} {number}"))
    return SetPosition.reached_in(next(filter(_is_puzzle, last_deals)), NOTHING_HIDDEN)


def _last_deals(seed: str) -> Iterator[Round]:
    """One round at the player's first turn of the last deal, with the last cards shared out in many ways.

    Medium never sees those cards before they are dealt, so it would have played up to each in the same way.
    """
    chance = Chance(seed)
    dealer = chance.below(2)
    pack = shuffled_pack(sha256(seed.encode()).digest(), 1)
    early = Round(CLASSIC_ROUND, dealer, deal_pack(CLASSIC_ROUND, dealer, pack))
    while early.deals_left:
        _play_medium(early)
    if abs(early.points[PLAYER] - early.points[COMPUTER]) > _WIDEST_LEAD or _is_crowded(early):
        return
    for _ in range(_LAST_DEALS_A_ROUND):
        played = Round(CLASSIC_ROUND, dealer, _last_cards_redealt(early.dealing, chance))
        for move in early.moves:
            played.replay(move)
        if played.turn == COMPUTER:
            _play_medium(played)
        yield played


def _play_medium(played: Round) -> None:
    played.replay(LEVELS["medium"].choose(played.view(played.mover), 0))


def _last_cards_redealt(dealing: Dealing, chance: Chance) -> Dealing:
    *earlier, (first, second) = dealing.deals
    cards, drawn = mask_of(first + second), 0
    for _ in first:
        drawn |= chance.card_from(cards & ~drawn)
    return replace(dealing, deals=(*earlier, (cards_in(drawn), cards_in(cards & ~drawn))))


def _is_crowded(played: Round) -> bool:
    return len(played.position().table) > MOST_ON_TABLE


def _is_puzzle(played: Round) -> bool:
    ending = Ending.of(played)
    if _is_crowded(played) or (ending.solved_margin() or 0) <= 0:
        return False
    position = ending.position()
    if any(ending.after(move).margin() > 0 for move in greedy_moves(position)):
        return False
    return (
        len(
            {move.essence(played.rules) for move in position.legal_moves() if ending.after(move).margin() > 0}
        )
        == 1
    )
