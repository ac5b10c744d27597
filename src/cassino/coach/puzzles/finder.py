"""Find endgame puzzles in the computer's play against itself. A puzzle is a pure function of its name."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count

from cassino.coach.puzzles.kinds import KINDS, Kind
from cassino.coach.set_position import CLASSIC_ROUND, COMPUTER, NOTHING_HIDDEN, PLAYER, SetPosition
from cassino.game.cards import cards_in, mask_of
from cassino.game.dealing import Dealing, deal_round
from cassino.game.position import Position
from cassino.game.round import Round
from cassino.players.chance import Chance
from cassino.players.greedy import greedy_moves
from cassino.players.search.ending import Ending

MOST_ON_TABLE = 6  # More is a chore to work out, and slow to solve.
FEWEST_ON_TABLE = 2
_WIDEST_LEAD = 3  # A round that is further apart before its last deal is seldom still open.


def find_puzzle(name: str, rule_set: str = CLASSIC_ROUND.name) -> SetPosition:
    kind = KINDS[rule_set]
    last_deals = (
        played for number in count() for played in _last_deals(kind, f"{kind.seed} {name} {number}")
    )
    return SetPosition.reached_in(next(each for each in last_deals if _is_puzzle(kind, each)), NOTHING_HIDDEN)


def _last_deals(kind: Kind, seed: str) -> Iterator[Round]:
    """One round at the player's first turn of the last deal, with the last cards shared out in many ways.

    Nobody sees those cards before they are dealt, so the play up to each would have been the same.
    """
    chance = Chance(seed)
    dealer = chance.below(2)
    early = Round(kind.rules, dealer, deal_round(kind.rules, dealer, sha256(seed.encode()).digest(), 1))
    while early.deals_left:
        early.replay(kind.lead_up(early, chance))
    if abs(early.points[PLAYER] - early.points[COMPUTER]) > _WIDEST_LEAD or _is_crowded(early):
        return
    for _ in range(kind.last_deals):
        played = Round(kind.rules, dealer, _last_cards_redealt(early.dealing, chance))
        for move in early.moves:
            played.replay(move)
        if played.turn == COMPUTER:
            played.replay(kind.lead_up(played, chance))
        yield played


def _last_cards_redealt(dealing: Dealing, chance: Chance) -> Dealing:
    *earlier, (first, second) = dealing.deals
    cards, drawn = mask_of(first + second), 0
    for _ in first:
        drawn |= chance.card_from(cards & ~drawn)
    return replace(dealing, deals=(*earlier, (cards_in(drawn), cards_in(cards & ~drawn))))


def _is_crowded(played: Round) -> bool:
    return len(played.position().table) > MOST_ON_TABLE


def _is_bare(played: Round, fewest_choices: int) -> bool:
    return played.loose_cards < FEWEST_ON_TABLE or _choices(played.position()) < fewest_choices


def _is_puzzle(kind: Kind, played: Round) -> bool:
    if _is_crowded(played) or (kind.fewest_choices and _is_bare(played, kind.fewest_choices)):
        return False
    ending = Ending.of(played)
    if (ending.solved_margin() or 0) <= 0:
        return False
    if any(ending.after(move).margin() > 0 for move in greedy_moves(ending.position())):
        return False
    return _has_one_way(ending) and (not kind.fewest_choices or _needs_a_second_move(ending))


def _has_one_way(ending: Ending) -> bool:
    moves = ending.position().legal_moves()
    return len({move.essence(ending.rules) for move in moves if ending.after(move).margin() > 0}) == 1


def _needs_a_second_move(ending: Ending) -> bool:
    """After the reply there is a choice again, and again just one move wins."""
    played = ending.after(ending.best_move())
    answered = played.after(played.best_move())
    return _choices(answered.position()) > 1 and _has_one_way(answered)


def _choices(position: Position) -> int:
    return len({move.essence(position.rules) for move in position.legal_moves()})
